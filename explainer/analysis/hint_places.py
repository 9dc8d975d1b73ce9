"""The part of the board that a hint points to, drawn loosely enough to give no edge away."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.model.area import Area
from explainer.model.facts import Clue, cells_of
from explainer.model.geometry import Cell, Grid
from explainer.model.trace import Step, every_step

_ROUGH_SIDE = 4


def area_of(steps: Iterable[Step], at: Cell, grid: Grid) -> Area:
    """The cells round `at`, the clues that the steps use, and all that they conclude."""
    area = Area.around([at]).grown(1, grid)
    for step in every_step(steps):
        clues = (fact for fact in step.premises if isinstance(fact, Clue))
        for fact in (*clues, *step.conclusions):
            cells = cells_of(fact, grid)
            if cells and not any(cell in area for cell in cells):
                area = min(
                    (area.joined(Area.around([cell])) for cell in cells),
                    key=lambda joined: joined.rows * joined.cols,
                )
    return area


def roughly_around(cell: Cell, grid: Grid) -> Area:
    """One of a fixed set of overlapping squares, since one centred on the cell would betray it."""

    def span(place: int, size: int) -> tuple[int, int]:
        first = max(1, min(place - 1 - place % 2, size - _ROUGH_SIDE + 1))
        return first, min(size, first + _ROUGH_SIDE - 1)

    (top, bottom), (left, right) = span(cell.row, grid.rows), span(cell.col, grid.cols)
    return Area(top, left, bottom, right)
