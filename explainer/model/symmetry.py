"""The eight rotations and reflections of the grid."""

from __future__ import annotations

from itertools import product
from typing import TypeVar, cast

from attrs import evolve, frozen

from explainer.model.facts import Blank, Clue, CornerNote, Fact, Mark, Relation, relation
from explainer.model.geometry import Cell, Corner, Dot, Edge, Grid, Place
from explainer.model.puzzle import Puzzle

SomePlace = TypeVar("SomePlace", bound=Place)

_HEADINGS = {
    north_south + west_east: (down, right)
    for north_south, down in (("N", -1), ("", 0), ("S", 1))
    for west_east, right in (("W", -1), ("", 0), ("E", 1))
    if down or right
}
_COMPASS_OF = {heading: compass for compass, heading in _HEADINGS.items()}


def half_cells(place: Place) -> tuple[int, int]:
    """A place's centre, down and across, in half cells: even for a cell, odd for a dot."""
    y, x = 2 * place.row, 2 * place.col
    if isinstance(place, Cell):
        return y, x
    if isinstance(place, Dot):
        return y - 1, x - 1
    return (y - 1, x) if place.axis == "H" else (y, x - 1)


def place_at(y: int, x: int) -> Place:
    row, col = (y + 1) // 2, (x + 1) // 2
    if y % 2 == x % 2:
        return Dot(row, col) if y % 2 else Cell(row, col)
    return Edge("H" if y % 2 else "V", row, col)


@frozen(cache_hash=True)
class Turn:
    """Swap rows with columns or not, then keep or reverse each axis, then shift by whole cells."""

    swap: bool = False
    down: int = 1
    right: int = 1
    shift: tuple[int, int] = (0, 0)

    def _vector(self, y: int, x: int) -> tuple[int, int]:
        if self.swap:
            y, x = x, y
        return y * self.down, x * self.right

    def place(self, place: SomePlace) -> SomePlace:
        y, x = self._vector(*half_cells(place))
        return cast(SomePlace, place_at(y + 2 * self.shift[0], x + 2 * self.shift[1]))

    def compass(self, compass: str) -> str:
        return _COMPASS_OF[self._vector(*_HEADINGS[compass])]

    def fact(self, fact: Fact) -> Fact:
        match fact:
            case Clue(cell, value):
                return Clue(self.place(cell), value)
            case Blank(cell):
                return Blank(self.place(cell))
            case Mark(edge, line):
                return Mark(self.place(edge), line)
            case CornerNote(corner, counts):
                turned = Corner(self.place(corner.cell), self.compass(corner.compass))
                return CornerNote(turned, counts)
            case Relation(first, second, same):
                return relation(self.place(first), self.place(second) if second else None, same)
        return fact

    def onto(self, grid: Grid) -> Turn:
        """This turn, shifted so that the turned grid starts at r1c1 again."""
        rows, cols = (grid.cols, grid.rows) if self.swap else (grid.rows, grid.cols)
        shift = (rows + 1 if self.down < 0 else 0, cols + 1 if self.right < 0 else 0)
        return evolve(self, shift=shift)

    def puzzle(self, puzzle: Puzzle) -> Puzzle:
        rows = (
            ["".join(col) for col in zip(*puzzle.clues, strict=True)] if self.swap else puzzle.clues
        )
        onto = self.onto(puzzle.grid)
        return evolve(
            puzzle,
            clues=tuple(row[:: self.right] for row in rows[:: self.down]),
            marks=tuple(Mark(onto.place(mark.edge), mark.line) for mark in puzzle.marks),
            open=puzzle.open and tuple(sorted(map(onto.place, puzzle.open))),
        )


TURNS = tuple(Turn(*choice) for choice in product((False, True), (1, -1), (1, -1)))
