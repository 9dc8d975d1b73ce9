"""Finds the fixed patterns that a new fact completes, looking only round that fact."""

from __future__ import annotations

from collections.abc import Sequence

from explainer.engine.board import Board
from explainer.engine.decision_trees import Forest, Match, Tree
from explainer.engine.slots import COL, KIND, PAIR

__all__ = ["Match", "Matcher"]


class Matcher(dict[int, list[Tree]]):
    """The trees to run for a slot, by its value and kind."""

    def __init__(self, forests: Sequence[Forest]) -> None:
        self._forests = forests

    def __missing__(self, key: int) -> list[Tree]:
        value, kind = divmod(key, COL)
        self[key] = [tree for forest in self._forests if (tree := forest.tree(kind, value))]
        return self[key]

    def matches(self, board: Board, since: int) -> dict[Match, None]:
        """Each match, with news or a clash, that uses a fact from this time on."""
        values = board.values
        found: dict[Match, None] = {}
        for slot in {entry[0]: None for entry in board.trail[since:]}:
            if (kind := slot & KIND) != PAIR:
                for tree in self[values[slot] * COL + kind]:
                    tree(values, slot, found)
        return found
