"""Edges that are the same in every solution, as far as short trials can tell.

The sweep knows nothing of the clues ahead of it, so it carries many states that they will rule
out. Settling edges first changes no count, but narrows the frontier enough for large puzzles.
"""

from __future__ import annotations

from collections.abc import Iterable

from explainer.model.budget import Budget
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle

_Choice = tuple[int, bool]  # an edge's number, and whether it is a line


class _Tallies:
    """Each dot and clue is a group of edges that must hold one of a few numbers of lines."""

    def __init__(self, puzzle: Puzzle, number: dict[Edge, int], budget: Budget) -> None:
        groups = [(dot.edges, (0, 2)) for dot in puzzle.grid.dots()]
        clues = [(clue.cell.sides, (clue.value,)) for clue in puzzle.clue_facts()]
        self.groups = [
            ([number[edge] for edge in edges if edge in number], totals)
            for edges, totals in (*groups, *clues)
        ]
        self.groups_of: list[list[int]] = [[] for _ in number]
        for group, (edges, _) in enumerate(self.groups):
            for edge in edges:
                self.groups_of[edge].append(group)
        self.state: list[bool | None] = [None] * len(number)
        self.budget = budget

    def settle(self, choices: Iterable[_Choice], made: list[_Choice]) -> bool:
        """Make the choices and all that they force, noting each in `made`. False on a clash."""
        state, waiting = self.state, list(choices)
        for edge, line in waiting:
            if state[edge] is not None:
                if state[edge] != line:
                    return False
                continue
            state[edge] = line
            made.append((edge, line))
            for group in self.groups_of[edge]:
                edges, totals = self.groups[group]
                values = [state[member] for member in edges]
                lines, open_edges = values.count(True), values.count(None)
                possible = [total - lines for total in totals if 0 <= total - lines <= open_edges]
                if not possible:
                    return False
                if open_edges and possible in ([0], [open_edges]):
                    forced = possible[0] > 0
                    waiting += [(member, forced) for member in edges if state[member] is None]
        return True

    def trial(self, choice: _Choice) -> set[_Choice] | None:
        """What a choice would force, or `None` if it clashes."""
        made: list[_Choice] = []
        holds = self.settle([choice], made)
        for edge, _ in made:
            self.state[edge] = None
        self.budget.spend(len(made) * 4)
        return set(made) if holds else None


def settled_edges(puzzle: Puzzle, budget: Budget) -> dict[Edge, bool] | None:
    """The marks and what follows, true for a line; `None` if there can be no solution."""
    number = {edge: index for index, edge in enumerate(puzzle.grid.edges())}
    tallies = _Tallies(puzzle, number, budget)
    if not tallies.settle([(number[mark.edge], mark.line) for mark in puzzle.marks], []):
        return None
    progress = True
    while progress:
        made: list[_Choice] = []
        for edge in number.values():
            if tallies.state[edge] is None:
                trials = (tallies.trial((edge, line)) for line in (True, False))
                outcomes = [outcome for outcome in trials if outcome is not None]
                if not outcomes or not tallies.settle(set.intersection(*outcomes), made):
                    return None
        progress = bool(made)
    return {
        edge: line for edge, line in zip(number, tallies.state, strict=True) if line is not None
    }
