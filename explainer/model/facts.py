"""What can be known about a board. `str(fact)` and `parse_fact` are the notation."""

from __future__ import annotations

from attrs import frozen

from explainer.model.errors import InputError
from explainer.model.geometry import COMPASS, Cell, Corner, Edge, Grid, parse_cell, parse_edge

CORNER_COUNTS = ("0", "1", "2", "01", "02", "12")
# Those that leave both sides open, and so are worth a pencil note.
OPEN_COUNTS = ("1", "01", "02", "12")


@frozen(cache_hash=True)
class Clue:
    cell: Cell
    value: int

    def __str__(self) -> str:
        return f"clue {self.cell} {self.value}"


@frozen(cache_hash=True)
class Blank:
    """A cell with no clue."""

    cell: Cell

    def __str__(self) -> str:
        return f"blank {self.cell}"


@frozen(cache_hash=True)
class Mark:
    """A line or a cross."""

    edge: Edge
    line: bool

    def __str__(self) -> str:
        return f"{'line' if self.line else 'cross'} {self.edge}"

    def flipped(self) -> Mark:
        return Mark(self.edge, not self.line)


@frozen(cache_hash=True)
class CornerNote:
    """How many of a corner's two sides may be lines: one of `CORNER_COUNTS`."""

    corner: Corner
    counts: str

    def __str__(self) -> str:
        return f"corner {self.corner} {self.counts}"


@frozen(cache_hash=True)
class Relation:
    """Two cells on the same or on opposite sides of the loop. `None` is the outside."""

    first: Cell
    second: Cell | None
    same: bool

    def __str__(self) -> str:
        return f"{'same' if self.same else 'opposite'} {self.first} {self.second or 'outside'}"


@frozen
class Contradiction:
    def __str__(self) -> str:
        return "contradiction"


@frozen
class Unique:
    """The clues have only one solution."""

    def __str__(self) -> str:
        return "unique"


CONTRADICTION, UNIQUE = Contradiction(), Unique()

Fact = Clue | Blank | Mark | CornerNote | Relation | Contradiction | Unique
# One way to mark some edges.
Filling = tuple[Mark, ...]
# Two ways to mark the same edges. Either can take the other's place, and no clue would notice.
Twins = tuple[Filling, Filling]


def relation(one: Cell | None, other: Cell | None, same: bool) -> Relation:
    """The relation with its cells in reading order and the outside last."""
    cells = sorted(cell for cell in (one, other) if cell is not None)
    if not cells or one == other:
        raise InputError("a relation needs two different cells, or a cell and the outside")
    return Relation(cells[0], cells[1] if len(cells) == 2 else None, same)


def is_note(fact: Fact) -> bool:
    """Corner and colour facts are pencil notes: a means to an edge."""
    return isinstance(fact, CornerNote | Relation)


def cells_of(fact: Fact, grid: Grid) -> tuple[Cell, ...]:
    """The cells of the grid that a fact touches."""
    match fact:
        case Clue(cell, _) | Blank(cell):
            return (cell,)
        case Mark(edge, _):
            return tuple(cell for cell in edge.cells if cell in grid)
        case CornerNote(corner, _):
            return (grid.nearest_cell(corner.cell),)
        case Relation(first, second, _):
            return (first, second) if second else (first,)
    return ()


def parse_fact(text: str) -> Fact:
    match text.split():
        case ["contradiction"]:
            return CONTRADICTION
        case ["unique"]:
            return UNIQUE
        case ["blank", cell]:
            return Blank(parse_cell(cell))
        case ["line" | "cross" as kind, edge]:
            return Mark(parse_edge(edge), kind == "line")
        case ["clue", cell, value]:
            if value not in ("0", "1", "2", "3", "4"):
                raise InputError(f"{text!r}: clues run from 0 to 4")
            return Clue(parse_cell(cell), int(value))
        case ["corner", cell, compass, counts]:
            if compass not in COMPASS:
                raise InputError(f"{text!r}: a corner is one of {' '.join(COMPASS)}")
            if counts not in CORNER_COUNTS:
                raise InputError(f"{text!r}: a count is one of {' '.join(CORNER_COUNTS)}")
            return CornerNote(Corner(parse_cell(cell), compass), counts)
        case ["same" | "opposite" as kind, *names] if len(names) == 2:
            one, other = (None if name == "outside" else parse_cell(name) for name in names)
            return relation(one, other, kind == "same")
    raise InputError(
        f"{text!r} is not a fact; write one like 'clue r3c4 2', 'line Hr3c4', 'cross Vr3c4', "
        "'corner r3c4 NW 12', 'same r3c4 r5c6' or 'opposite r3c4 outside'"
    )
