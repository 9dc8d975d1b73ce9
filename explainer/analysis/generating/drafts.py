"""One loop, and the puzzles that show some of its clues."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.analysis.counting.loop import Loop
from explainer.analysis.generating.aims import Outcome, outcome_of
from explainer.analysis.generating.plans import Plan
from explainer.engine.slots import ORIGIN, offset_of
from explainer.model.geometry import Cell
from explainer.model.puzzle import BLANK, Puzzle

# A group is a cell or, with symmetry, a cell and its image. It goes by its first cell's index.
Shown = frozenset[int]


class Draft:
    """Answers are remembered, for a search often comes back to the same clues."""

    def __init__(self, plan: Plan, loop: Loop) -> None:
        self._plan = plan
        self._clues = "".join(loop.clues)
        cells = list(loop.grid.cells())
        last, paired = len(cells) - 1, plan.wishes.symmetry == "rotational"
        self._group_of = {
            cell: min(index, last - index) if paired else index for index, cell in enumerate(cells)
        }
        self._sides: dict[int, set[int]] = {}
        for cell, group in self._group_of.items():
            sides = (ORIGIN + offset_of(side) for side in cell.sides)
            self._sides.setdefault(group, set()).update(sides)
        self.everything: Shown = frozenset(self._sides)
        self._outcomes: dict[Shown, Outcome] = {}
        self._scores: dict[Shown, int] = {}

    def groups(self, cells: Iterable[Cell]) -> Shown:
        return frozenset(self._group_of[cell] for cell in cells)

    def puzzle(self, shown: Shown) -> Puzzle:
        pairs = zip(self._clues, self._group_of.values(), strict=True)
        text = "".join(clue if group in shown else BLANK for clue, group in pairs)
        cols = self._plan.wishes.grid.cols
        return Puzzle(tuple(text[at : at + cols] for at in range(0, len(text), cols)))

    def finishes(self, shown: Shown) -> bool:
        return not self._outcome(shown).open_edges

    def helpful(self, shown: Shown) -> list[int]:
        """The hidden groups that have a side which is still open."""
        open_edges = self._outcome(shown).open_edges
        hidden = sorted(self.everything - shown)
        return [group for group in hidden if not open_edges.isdisjoint(self._sides[group])]

    def score(self, shown: Shown) -> int:
        """How many of the aims are met, counting up to the first that is not."""
        if shown not in self._scores:
            puzzle, outcome, aims = self.puzzle(shown), self._outcome(shown), self._plan.aims
            missed = (n for n, aim in enumerate(aims) if not aim.is_met(puzzle, outcome))
            self._scores[shown] = next(missed, len(aims))
        return self._scores[shown]

    def is_done(self, shown: Shown) -> bool:
        return self.finishes(shown) and self.score(shown) == len(self._plan.aims)

    def _outcome(self, shown: Shown) -> Outcome:
        if shown not in self._outcomes:
            self._outcomes[shown] = outcome_of(self.puzzle(shown), self._plan.program)
        return self._outcomes[shown]
