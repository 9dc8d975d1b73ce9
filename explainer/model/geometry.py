"""Cells, dots, edges and corners. Rows and columns count from 1."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from attrs import frozen

from explainer.model.errors import InputError
from explainer.model.plain_text import with_article

COMPASS = ("NW", "NE", "SE", "SW")
MAX_SIDE = 200


@frozen(order=True, cache_hash=True)
class Cell:
    row: int
    col: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.col}"

    @property
    def top(self) -> Edge:
        return Edge("H", self.row, self.col)

    @property
    def right(self) -> Edge:
        return Edge("V", self.row, self.col + 1)

    @property
    def bottom(self) -> Edge:
        return Edge("H", self.row + 1, self.col)

    @property
    def left(self) -> Edge:
        return Edge("V", self.row, self.col)

    @property
    def sides(self) -> tuple[Edge, Edge, Edge, Edge]:
        """Clockwise from the top."""
        return self.top, self.right, self.bottom, self.left


@frozen(order=True, cache_hash=True)
class Dot:
    """The dot at the top left of the cell with the same row and column."""

    row: int
    col: int

    def __str__(self) -> str:
        return f"Dr{self.row}c{self.col}"

    @property
    def edges(self) -> tuple[Edge, Edge, Edge, Edge]:
        """Clockwise from the one above. On the border some are off the grid."""
        row, col = self.row, self.col
        return (
            Edge("V", row - 1, col),
            Edge("H", row, col),
            Edge("V", row, col),
            Edge("H", row, col - 1),
        )


@frozen(order=True, cache_hash=True)
class Edge:
    """The top (`H`) or left (`V`) side of the cell with the same row and column."""

    axis: str
    row: int
    col: int

    def __str__(self) -> str:
        return f"{self.axis}r{self.row}c{self.col}"

    @property
    def dots(self) -> tuple[Dot, Dot]:
        row, col = self.row, self.col
        return Dot(row, col), Dot(row, col + 1) if self.axis == "H" else Dot(row + 1, col)

    @property
    def cells(self) -> tuple[Cell, Cell]:
        """The cells on either side, in reading order. On the border one is off the grid."""
        row, col = self.row, self.col
        return Cell(row - 1, col) if self.axis == "H" else Cell(row, col - 1), Cell(row, col)


@frozen(order=True, cache_hash=True)
class Corner:
    """The two sides of a cell that meet at one of its dots."""

    cell: Cell
    compass: str

    def __str__(self) -> str:
        return f"{self.cell} {self.compass}"

    @property
    def dot(self) -> Dot:
        return Dot(self.cell.row + ("S" in self.compass), self.cell.col + ("E" in self.compass))

    @property
    def sides(self) -> tuple[Edge, Edge]:
        """The horizontal side, then the vertical one."""
        cell = self.cell
        return (
            cell.top if "N" in self.compass else cell.bottom,
            cell.left if "W" in self.compass else cell.right,
        )


Place = Cell | Dot | Edge


@frozen
class Grid:
    rows: int
    cols: int

    def __str__(self) -> str:
        return f"{self.rows}x{self.cols}"

    def __contains__(self, place: Place) -> bool:
        rows, cols = self.rows, self.cols
        if isinstance(place, Dot):
            rows, cols = rows + 1, cols + 1
        elif isinstance(place, Edge):
            rows, cols = (rows + 1, cols) if place.axis == "H" else (rows, cols + 1)
        return 1 <= place.row <= rows and 1 <= place.col <= cols

    @property
    def edge_count(self) -> int:
        return 2 * self.rows * self.cols + self.rows + self.cols

    def cells(self) -> Iterator[Cell]:
        return (Cell(r, c) for r in range(1, self.rows + 1) for c in range(1, self.cols + 1))

    def dots(self) -> Iterator[Dot]:
        return (Dot(r, c) for r in range(1, self.rows + 2) for c in range(1, self.cols + 2))

    def edges(self) -> Iterator[Edge]:
        """The horizontal edges in reading order, then the vertical ones."""
        for axis, rows, cols in (("H", self.rows + 1, self.cols), ("V", self.rows, self.cols + 1)):
            yield from (Edge(axis, r, c) for r in range(1, rows + 1) for c in range(1, cols + 1))

    def cells_inside(self, lines: Iterable[Edge]) -> tuple[Cell, ...]:
        """Those with an odd number of lines to their left."""
        loop, cells, inside = frozenset(lines), [], False
        for cell in self.cells():
            inside = (inside and cell.col > 1) != (cell.left in loop)
            if inside:
                cells.append(cell)
        return tuple(cells)

    def nearest_cell(self, place: Place) -> Cell:
        """A cell of the grid that the place touches, or the closest to it."""
        return Cell(min(max(place.row, 1), self.rows), min(max(place.col, 1), self.cols))


_PLACE = re.compile(r"([HVD]?)r(-?[0-9]{1,4})c(-?[0-9]{1,4})")
_SIZE = re.compile(r"([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})")


def parse_place(text: str) -> Place:
    found = _PLACE.fullmatch(text)
    if not found:
        raise InputError(f"{text!r} is not a cell like r3c4 or an edge like Hr3c4 or Vr3c4")
    kind, row, col = found[1], int(found[2]), int(found[3])
    if not kind:
        return Cell(row, col)
    return Dot(row, col) if kind == "D" else Edge(kind, row, col)


def parse_cell(text: str) -> Cell:
    if _PLACE.fullmatch(text) and isinstance(cell := parse_place(text), Cell):
        return cell
    raise InputError(f"{text!r} is not a cell; write r3c4 for row 3, column 4")


def parse_edge(text: str) -> Edge:
    if _PLACE.fullmatch(text) and isinstance(edge := parse_place(text), Edge):
        return edge
    raise InputError(
        f"{text!r} is not an edge; write Hr3c4 for the top of r3c4, Vr3c4 for its left"
    )


def parse_size(text: str) -> Grid:
    found = _SIZE.fullmatch(text.strip())
    if not found:
        raise InputError(f"{text!r} is not a size; write ROWSxCOLS, such as 7x10")
    return checked_grid(int(found[1]), int(found[2]))


def checked_grid(rows: int, cols: int) -> Grid:
    if rows < 1 or cols < 1:
        raise InputError(f"{with_article(Grid(rows, cols))} grid has no cells")
    if rows > MAX_SIDE or cols > MAX_SIDE:
        raise InputError(
            f"{with_article(Grid(rows, cols))} grid "
            f"is past the limit of {MAX_SIDE}x{MAX_SIDE} cells"
        )
    return Grid(rows, cols)
