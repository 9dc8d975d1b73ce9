"""Which boards share a printed page, and where each stands. Lengths are in millimetres."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from attrs import frozen

from explainer.model.geometry import Grid

# In cells, on each side of a board.
BOARD_MARGIN = 0.2
# What the running head and the foot take, inside the margins.
HEADER, FOOTER = 11, 10
# In cells. Boards of bare dots run together unless they are well over a cell apart.
_GUTTER = 1.8
_STEP = 0.1
# A board is turned on its side only if its cells then grow by this much.
_WORTH_TURNING = 1.05


@frozen
class Paper:
    """`type` is the size of the text, in points."""

    width: float
    height: float
    margin: float
    type: float

    @property
    def room(self) -> tuple[float, float]:
        """Between the running head and the foot."""
        return self.width - 2 * self.margin, self.height - 2 * self.margin - HEADER - FOOTER


PAPERS = {
    "a4": Paper(210, 297, 14, 11),
    "a5": Paper(148, 210, 10, 9.5),
    "letter": Paper(215.9, 279.4, 14, 11),
}
# It prints on A4 and on US Letter alike.
EITHER_PAPER = Paper(208, 276, 14, 10.5)


@frozen
class Scale:
    """Boards share a page only while their cells stay at least `least_cell` wide."""

    least_cell: float
    greatest_cell: float
    most: int
    gap: float
    # However small a board is, its caption has this much.
    narrowest: float
    # A board whose cells are less than this on a whole page shares it with none.
    alone_below: float = 0


PUZZLES = Scale(least_cell=7.5, greatest_cell=12, most=6, gap=8, narrowest=55, alone_below=7.5)
ANSWERS = Scale(least_cell=3.4, greatest_cell=5.5, most=24, gap=6, narrowest=30)
# With less, there is no room for a pencil.
PENCIL_CELL = 5.0


class Slot(NamedTuple):
    """The place of a board with its caption. `number` counts the boards from 0.

    A `turned` one reads up the page; its `width` and `height` are as its reader has them.
    """

    number: int
    x: float
    y: float
    width: float
    height: float
    cell: float
    turned: bool = False


# The heights of the words above a board and below it, given its number and their width.
Captions = Callable[[int, float], tuple[float, float]]


def board_size(grid: Grid, cell: float) -> tuple[float, float]:
    return (grid.cols + 2 * BOARD_MARGIN) * cell, (grid.rows + 2 * BOARD_MARGIN) * cell


def paginate(
    grids: Sequence[Grid],
    scale: Scale,
    room: tuple[float, float],
    captions: Captions,
    drop: float = 0,
) -> Iterator[list[Slot]]:
    """The boards in their order. A page takes as many as it can, and draws them at one size.

    The top of the first page is left free, as far as `drop`.
    """
    start = 0
    while start < len(grids):
        page = _Packer(grids, scale, (room[0], room[1] - drop), captions).page(start)
        yield [slot._replace(y=slot.y + drop) for slot in page]
        start, drop = start + len(page), 0


@frozen
class _Packer:
    grids: Sequence[Grid]
    scale: Scale
    room: tuple[float, float]
    captions: Captions

    def page(self, start: int) -> list[Slot]:
        scale, end = self.scale, start + 1
        if self._is_large(start):
            return [self._alone(start)]
        last = min(len(self.grids), start + scale.most)
        while end < last and self._can_take(start, end):
            end += 1
        steps = range(round((scale.greatest_cell - scale.least_cell) / _STEP), -1, -1)
        sizes = (self._placed(range(start, end), scale.least_cell + n * _STEP) for n in steps)
        return next(filter(None, sizes), None) or [self._alone(start)]

    def _is_large(self, index: int) -> bool:
        return self._alone(index).cell < self.scale.alone_below

    def _can_take(self, start: int, index: int) -> bool:
        least = self.scale.least_cell
        return not self._is_large(index) and bool(self._placed(range(start, index + 1), least))

    def _placed(self, indexes: range, cell: float) -> list[Slot]:
        """Nothing, if they do not fit. The rows are spread out, but never far."""
        rows = list(self._rows(indexes, cell))
        spare = self.room[1] + self.scale.gap - sum(self._depth(r) + self.scale.gap for r in rows)
        if spare < 0 or any(slot.x < 0 for row in rows for slot in row):
            return []
        between = min(spare / (len(rows) + 0.5), 2 * self.scale.gap)
        slots, y = list[Slot](), between / 2 if rows[1:] else min(spare / 3, 4 * self.scale.gap)
        for row in rows:
            slots += (slot._replace(y=slot.y + y) for slot in row)
            y += self._depth(row) + self.scale.gap + between
        return slots

    def _rows(self, indexes: range, cell: float) -> Iterator[list[Slot]]:
        widths: dict[int, float] = {}
        for index in indexes:
            width = max(board_size(self.grids[index], cell)[0], self.scale.narrowest)
            if widths and self._spare([*widths.values(), width], cell) < 0:
                yield self._row(widths, cell)
                widths = {}
            widths[index] = width
        yield self._row(widths, cell)

    def _row(self, widths: dict[int, float], cell: float) -> list[Slot]:
        """The tops of its boards are level, whatever the heights of their captions."""
        share = self._spare(list(widths.values()), cell) / len(widths)
        captions = {index: self.captions(index, width + share) for index, width in widths.items()}
        slots, x = list[Slot](), min(share, 0)
        for index, width in widths.items():
            height = sum(captions[index]) + board_size(self.grids[index], cell)[1]
            drop = max(above for above, _ in captions.values()) - captions[index][0]
            slots.append(Slot(index, x, drop, width + share, height, cell))
            x += width + share + _GUTTER * cell
        return slots

    def _spare(self, widths: Sequence[float], cell: float) -> float:
        return self.room[0] - sum(widths) - _GUTTER * cell * (len(widths) - 1)

    def _depth(self, row: Sequence[Slot]) -> float:
        return max(slot.y + slot.height for slot in row)

    def _alone(self, index: int) -> Slot:
        """A board too large for the scale fills its page."""
        across, down = board_size(self.grids[index], 1)

        def filling(width: float, height: float, turned: bool) -> Slot:
            caption = sum(self.captions(index, width))
            cell = min(width / across, (height - caption) / down)
            return Slot(index, 0, 0, width, caption + down * cell, cell, turned)

        upright, turned = filling(*self.room, False), filling(*self.room[::-1], True)
        if turned.cell < upright.cell * _WORTH_TURNING:
            return upright
        return turned._replace(x=(self.room[0] - turned.height) / 2)
