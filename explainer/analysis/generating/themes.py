"""Loops that keep a draft's digits, lines and crosses, and wind as far as those allow."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random

from explainer.analysis.counting.loop import INSIDE, OUTSIDE, Loop
from explainer.analysis.generating.winding import flipped, least_length, shortfall, winding_loop
from explainer.model.area import Area
from explainer.model.facts import Clue, Mark
from explainer.model.geometry import Cell, Grid
from explainer.oracle.solutions import DEFAULT_BUDGET, NONE, Oracle
from explainer.oracle.truth import holds

_RADII = (1, 2, 3, 5, 8, 13, 21)
# In the oracle's units. A window that is hard to redraw is better left for another.
_WINDOW_WORK = 300_000
# Past this share of the cells, facts leave little choice, and are not taken up one by one.
_DENSE = 0.25
_MOST_FLIPS = 8
_SLACK, _WINDING_SLACK = 0.6, 0.1
_SHARE_CLEARED, _CLEARING_PASSES = 0.25, 3
_PATIENCE_PER_CELL = 3


class Theme:
    """`frozen` cells cannot change sides alone. `leeway` is the greatest `shortfall` allowed.

    Searches scale their patience by `room`: the cells, or none if only one loop fits.
    """

    def __init__(self, grid: Grid, facts: Iterable[Clue | Mark], oracle: Oracle) -> None:
        self.grid, self.facts, self._oracle = grid, tuple(dict.fromkeys(facts)), oracle
        self.leeway, self.room = 0.0, 0
        self._cells, self._edges = list(grid.cells()), list(grid.edges())
        self.frozen = frozenset(
            cell
            for fact in self.facts
            for edge in (fact.cell.sides if isinstance(fact, Clue) else [fact.edge])
            for cell in edge.cells
        )

    def first_loop(self, give: float, random: Random) -> Loop | None:
        """Later loops may fall short by `give`, as a share of the usual length, or as this does."""
        if not (loop := self._fitted(winding_loop(self.grid, random), random)):
            return None
        clues, marks = _by_kind(self.facts)
        rivals = self._oracle.solutions(clues, marks, besides=[loop.edges], limit=1)
        self.room = 0 if rivals.verdict == NONE else len(self._cells)
        best = shortfall(loop)
        patience = full = _PATIENCE_PER_CELL * self.room
        while best and (patience := patience - 1) > 0:
            changed = self._changed(loop, random.choice(self._cells), _WINDING_SLACK, random)
            if (short := shortfall(changed)) <= best:
                loop, patience, best = changed, full if short < best else patience, short
        self.leeway = max(best, give * least_length(self.grid))
        return loop

    def reshaped(self, loop: Loop, near: Cell, random: Random, *, boldly: bool) -> Loop:
        """It may come back as it was."""
        if boldly and random.random() < _SHARE_CLEARED:
            changed = self._cleared(loop, near, random)
        else:
            changed = self._changed(loop, near, _SLACK, random)
        return changed if changed != loop and shortfall(changed) <= self.leeway else loop

    def _fitted(self, loop: Loop, random: Random) -> Loop | None:
        """Each fact is taken up in the smallest window that has room, so the rest still winds."""
        if sum(isinstance(fact, Clue) for fact in self.facts) > _DENSE * len(self._cells):
            return self._anywhere(self.facts)
        lines = loop.edges
        for fact in random.sample(self.facts, len(self.facts)):
            if holds(fact, lines):
                continue
            wanted = [fact, *(other for other in self.facts if holds(other, lines))]
            centre = fact.cell if isinstance(fact, Clue) else self.grid.nearest_cell(fact.edge)
            windows = dict.fromkeys(self._window(centre, radius) for radius in _RADII)
            tries = (self._redrawn(loop, window, wanted) for window in windows)
            if not (found := next(filter(None, tries), None)):
                return self._anywhere(self.facts)
            loop, lines = found, found.edges
        return loop

    def _changed(self, loop: Loop, near: Cell, slack: float, random: Random) -> Loop:
        cells = self._window(near, 1).cells()
        movable = [cell for cell in cells if cell not in self.frozen]
        if random.random() * len(cells) >= len(movable):
            edge = random.choice(near.sides)
            wanted = [*self.facts, Mark(edge, edge not in loop.edges)]
            loop = (
                self._redrawn(loop, self._window(near, random.choice(_RADII[:3])), wanted) or loop
            )
        flips = random.choices(movable, k=random.randint(1, _MOST_FLIPS)) if movable else ()
        return flipped(loop, flips, slack, random)

    def _cleared(self, loop: Loop, near: Cell, random: Random) -> Loop:
        """Pull the loop out of a window. Where clues are few, that may be the only sure shape."""
        window = self._window(near, random.choice(_RADII[:2])).cells()
        shade = random.choice((OUTSIDE, INSIDE, INSIDE))
        for _ in range(_CLEARING_PASSES):
            left = [c for c in window if loop.shading[c.row - 1][c.col - 1] == shade]
            random.shuffle(left)
            loop = flipped(loop, (cell for cell in left if cell not in self.frozen), 1, random)
        return loop

    def _window(self, centre: Cell, radius: int) -> Area:
        return Area.around([centre]).grown(radius, self.grid)

    def _redrawn(self, loop: Loop, window: Area, facts: Sequence[Clue | Mark]) -> Loop | None:
        free, lines = {side for cell in window.cells() for side in cell.sides}, loop.edges
        kept = (Mark(edge, edge in lines) for edge in self._edges if edge not in free)
        return self._anywhere([*facts, *kept], _WINDOW_WORK)

    def _anywhere(self, facts: Sequence[Clue | Mark], work: int = DEFAULT_BUDGET) -> Loop | None:
        loops = self._oracle.solutions(*_by_kind(facts), limit=1, budget=work).loops
        return Loop.from_edges(self.grid, loops[0]) if loops else None


def _by_kind(facts: Sequence[Clue | Mark]) -> tuple[list[Clue], list[Mark]]:
    return [f for f in facts if isinstance(f, Clue)], [f for f in facts if isinstance(f, Mark)]
