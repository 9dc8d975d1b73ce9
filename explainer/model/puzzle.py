"""A puzzle, with any marks already made on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from attrs import evolve, field, frozen

from explainer.model.errors import InputError
from explainer.model.facts import Clue, Mark
from explainer.model.geometry import Cell, Edge, Grid, checked_grid

BLANK = "."
UNKNOWN_CLUE = "?"
_SYMBOLS = frozenset("01234" + BLANK + UNKNOWN_CLUE)


@frozen
class Puzzle:
    """`clues` has a string a row: 0 to 4, `.` for a blank, `?` for a clue that says nothing.

    A draft may list as `open` the blanks that can gain a clue.
    """

    clues: tuple[str, ...] = field(converter=tuple[str, ...])
    marks: tuple[Mark, ...] = field(default=(), converter=tuple[Mark, ...])
    id: str = "puzzle"
    title: str | None = None
    author: str | None = None
    label: str | None = None
    open: tuple[Cell, ...] | None = field(default=None, kw_only=True, repr=False)
    doubts: tuple[Cell | Edge, ...] | None = field(default=None, kw_only=True, eq=False, repr=False)
    """Of a puzzle that was read from a picture: the cells and edges to check."""

    def __attrs_post_init__(self) -> None:
        grid = checked_grid(len(self.clues), len(self.clues[0]) if self.clues else 0)
        for number, row in enumerate(self.clues, 1):
            if len(row) != grid.cols:
                raise InputError(f"row {number} has {len(row)} cells, but row 1 has {grid.cols}")
            if strays := set(row) - _SYMBOLS:
                raise InputError(
                    f"row {number} holds {min(strays)!r}; clues run from 0 to 4, and '.' is a blank"
                )
        marked: dict[Edge, bool] = {}
        for mark in self.marks:
            if mark.edge not in grid:
                raise InputError(f"the mark '{mark}' is off the {grid} grid")
            if marked.setdefault(mark.edge, mark.line) != mark.line:
                raise InputError(f"{mark.edge} is marked as both a line and a cross")

    @property
    def rows(self) -> int:
        return len(self.clues)

    @property
    def cols(self) -> int:
        return len(self.clues[0])

    @property
    def grid(self) -> Grid:
        return Grid(self.rows, self.cols)

    def clue_at(self, cell: Cell) -> int | None:
        if cell not in self.grid:
            return None
        symbol = self.clues[cell.row - 1][cell.col - 1]
        return int(symbol) if symbol.isdigit() else None

    def cells_with(self, symbol: str) -> Iterator[Cell]:
        cells = zip(self.grid.cells(), "".join(self.clues), strict=True)
        return (cell for cell, held in cells if held == symbol)

    def with_clues(self, added: Iterable[Clue] = (), removed: Iterable[Clue] = ()) -> Puzzle:
        rows = [list(row) for row in self.clues]
        for clue in removed:
            rows[clue.cell.row - 1][clue.cell.col - 1] = BLANK
        for clue in added:
            rows[clue.cell.row - 1][clue.cell.col - 1] = str(clue.value)
        return evolve(self, clues=tuple(map("".join, rows)))

    def clue_facts(self) -> Iterator[Clue]:
        for row, symbols in enumerate(self.clues, 1):
            for col, symbol in enumerate(symbols, 1):
                if symbol.isdigit():
                    yield Clue(Cell(row, col), int(symbol))
