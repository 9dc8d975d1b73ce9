"""Which boards share a printed page, and how large each is. Lengths are in millimetres."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import frozen

from explainer.model.geometry import Grid

# What both A4 and US Letter have left inside margins of 14 mm.
WIDTH = 180
HEIGHT = 248
HEADER = 11
FOOTER = 11
CAPTION = 10
GAP = 6
# In cells, on each side of a board.
BOARD_MARGIN = 0.2

_BODY = HEIGHT - HEADER - FOOTER


@frozen
class Scale:
    """Boards stand abreast only while their cells stay at least `least_cell` wide."""

    least_cell: float
    greatest_cell: float
    most_abreast: int
    # Boards of bare dots run together unless they are well over a cell apart.
    gutter: float


PUZZLES = Scale(least_cell=7.5, greatest_cell=11, most_abreast=2, gutter=16)
ANSWERS = Scale(least_cell=3.4, greatest_cell=6, most_abreast=4, gutter=7)


@frozen
class Slot:
    """`index` counts the boards from 0; `width` and `height` are the board's own."""

    index: int
    abreast: int
    width: float
    height: float


Row = list[Slot]
Page = list[Row]


def paginate(grids: Sequence[Grid], scale: Scale) -> list[Page]:
    """The boards in their order, never split between pages."""
    pages: list[Page] = []
    room = 0.0
    for row in _rows([_slot(index, grid, scale) for index, grid in enumerate(grids)]):
        height = CAPTION + max(slot.height for slot in row)
        if height > room:
            pages.append([])
            room = _BODY
        pages[-1].append(row)
        room -= height + GAP
    return pages


def _rows(slots: list[Slot]) -> Iterator[Row]:
    for abreast, group in groupby(slots, lambda slot: slot.abreast):
        alike = list(group)
        yield from (alike[start : start + abreast] for start in range(0, len(alike), abreast))


def _slot(index: int, grid: Grid, scale: Scale) -> Slot:
    across, down = grid.cols + 2 * BOARD_MARGIN, grid.rows + 2 * BOARD_MARGIN
    abreast = int((WIDTH + scale.gutter) // (across * scale.least_cell + scale.gutter))
    abreast = min(max(abreast, 1), scale.most_abreast)
    column = (WIDTH + scale.gutter) / abreast - scale.gutter
    cell = min(scale.greatest_cell, column / across, (_BODY - CAPTION) / down)
    # Slightly smaller cells are worth it if one more row of boards then fits the page.
    stacked = (_BODY + GAP) // (down * scale.least_cell + CAPTION + GAP)
    if stacked > 1:
        cell = min(cell, ((_BODY + GAP) // min(stacked, abreast + 1) - CAPTION - GAP) / down)
    return Slot(index, abreast, round(across * cell, 1), round(down * cell, 1))
