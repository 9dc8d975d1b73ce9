"""Facts as integers.

Each cell owns 32 slots of one flat array: its clue, its top and left edges, its four corners,
and its relations to the outside and to near cells. A slot holds a mask of the values still
possible, and a literal `(slot, mask)` holds once no value outside the mask is left. Rows have
one width on every grid, so a rule compiles to the same offsets for all of them.

A cell is named by its first slot, and a dot by the cell whose top left it is.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import cast

from explainer.model.facts import Blank, Clue, CornerNote, Fact, Mark, Relation, relation
from explainer.model.geometry import COMPASS, Cell, Corner, Dot, Edge, Place
from explainer.rulebook.shapes import MAX_COORDINATE, MAX_RELATION_STEPS

Literal = tuple[int, int]

COL = 32
ROW = 256 * COL
MARGIN = 2 * MAX_COORDINATE + MAX_RELATION_STEPS
ORIGIN = MARGIN * (ROW + COL)
OUTSIDE = 0

# The kind of a slot is its place among the 32.
KIND = COL - 1
CLUE, TOP, LEFT, FIRST_CORNER, TO_OUTSIDE, FIRST_NEAR, PAIR = 0, 1, 2, 3, 7, 8, 31

CROSS, LINE, UNDECIDED = 1, 2, 3
SAME, OPPOSITE, UNRELATED = 1, 2, 3
NO_LINES, AT_MOST_ONE, TWO_LINES, ANY_COUNT = 1, 3, 4, 7
NO_CLUE = 32

_STEPS = range(-MAX_RELATION_STEPS, MAX_RELATION_STEPS + 1)
NEAR_STEP = dict(
    enumerate(
        (
            rows * ROW + cols * COL
            for rows in _STEPS
            for cols in _STEPS
            if (rows, cols) > (0, 0) and abs(rows) + abs(cols) <= MAX_RELATION_STEPS
        ),
        FIRST_NEAR,
    )
)
_NEAR_KIND = {step: kind for kind, step in NEAR_STEP.items()}
_PAIR_BASE = 1 << 22

# From a cell, clockwise from the top: (its side, the cell beyond).
SIDES = ((TOP, -ROW), (COL + LEFT, COL), (ROW + TOP, ROW), (LEFT, -COL))
# From a dot, clockwise from above: (an edge, the dot at its other end).
ARMS = ((LEFT - ROW, -ROW), (TOP, COL), (LEFT, ROW), (TOP - COL, -COL))
# From a cell: its four dots, and the cells that touch it, with itself.
DOTS = (0, COL, ROW, ROW + COL)
AROUND = tuple(down + across for down in (-ROW, 0, ROW) for across in (-COL, 0, COL))


def offset_of(place: Place) -> int:
    """Add `ORIGIN` for a place on the board, or an anchor for a place in a rule."""
    offset = place.row * ROW + place.col * COL
    return offset + (TOP if place.axis == "H" else LEFT) if isinstance(place, Edge) else offset


def literal_of(fact: Fact, anchor: int = ORIGIN) -> Literal:
    match fact:
        case Clue(cell, value):
            return anchor + offset_of(cell), 1 << value
        case Blank(cell):
            return anchor + offset_of(cell), NO_CLUE
        case Mark(edge, line):
            return anchor + offset_of(edge), LINE if line else CROSS
        case CornerNote(corner, counts):
            kind = FIRST_CORNER + COMPASS.index(corner.compass)
            return anchor + offset_of(corner.cell) + kind, sum(1 << int(n) for n in counts)
        case Relation(first, second, same):
            one, mask = anchor + offset_of(first), SAME if same else OPPOSITE
            if second is None:
                return one + TO_OUTSIDE, mask
            other = anchor + offset_of(second)
            near = _NEAR_KIND.get(other - one)
            return one + near if near else pair_slot(one, other), mask
    raise ValueError(f"'{fact}' has no slot")


@lru_cache(maxsize=1 << 16)
def fact_of(literal: Literal) -> Fact:
    """A relation must be given by its `pair_slot`."""
    slot, mask = literal
    kind = slot & KIND
    if kind == CLUE:
        cell = cell_at(slot)
        return Blank(cell) if mask == NO_CLUE else Clue(cell, mask.bit_length() - 1)
    if kind <= LEFT:
        return Mark(edge_at(slot), mask == LINE)
    if kind < TO_OUTSIDE:
        counts = "".join(str(count) for count in range(3) if mask >> count & 1)
        return CornerNote(Corner(cell_at(slot), COMPASS[kind - FIRST_CORNER]), counts)
    one, other = (cell_at(cell) if cell else None for cell in pair_of(slot))
    return relation(one, other, mask == SAME)


def marks_of(edges: Iterable[Literal]) -> tuple[Mark, ...]:
    return cast(tuple[Mark, ...], tuple(map(fact_of, edges)))


def negation(literal: Literal) -> Literal:
    slot, mask = literal
    return slot, mask ^ (ANY_COUNT if is_corner(slot) else UNDECIDED)


def is_edge(slot: int) -> bool:
    return TOP <= slot & KIND <= LEFT


def is_corner(slot: int) -> bool:
    return FIRST_CORNER <= slot & KIND < TO_OUTSIDE


def is_relation(slot: int) -> bool:
    return slot & KIND >= TO_OUTSIDE


def pair_slot(one: int, other: int) -> int:
    """A key for the relation of any two cells. It lies beyond the array."""
    return (max(one, other) * _PAIR_BASE + min(one, other)) | PAIR


def pair_of(slot: int) -> tuple[int, int]:
    kind = slot & KIND
    cell = slot - kind
    if kind == PAIR:
        return divmod(cell, _PAIR_BASE)
    return cell, OUTSIDE if kind == TO_OUTSIDE else cell + NEAR_STEP[kind]


def near_slot(one: int, other: int) -> int | None:
    kind = _NEAR_KIND.get(abs(one - other))
    return min(one, other) + kind if kind else None


def row_col(slot: int) -> tuple[int, int]:
    row, rest = divmod(slot, ROW)
    return row - MARGIN, rest // COL - MARGIN


def cell_at(slot: int) -> Cell:
    return Cell(*row_col(slot))


def dot_at(slot: int) -> Dot:
    return Dot(*row_col(slot))


@lru_cache(maxsize=1 << 16)
def edge_at(slot: int) -> Edge:
    return Edge("H" if slot & KIND == TOP else "V", *row_col(slot))


def ends_of(edge: int) -> tuple[int, int]:
    dot = edge & ~KIND
    return dot, dot + (COL if edge & KIND == TOP else ROW)


def sides_of(cell: int) -> tuple[int, int, int, int]:
    """In the order of `SIDES`."""
    return cell + TOP, cell + COL + LEFT, cell + ROW + TOP, cell + LEFT


def cells_beside(edge: int) -> tuple[int, int]:
    cell = edge & ~KIND
    return cell - (ROW if edge & KIND == TOP else COL), cell


@lru_cache(maxsize=1 << 16)
def centre_of(slot: int) -> tuple[int, int]:
    """Down and across, in half cells."""
    kind = slot & KIND
    if kind == PAIR:
        slot = pair_of(slot)[0]
    row, rest = divmod(slot, ROW)
    return 2 * row - (kind == TOP), 2 * (rest // COL) - (kind == LEFT)


def distance(origin: tuple[int, int], slot: int) -> int:
    """Squared, from a centre."""
    row, col = centre_of(slot)
    return (row - origin[0]) ** 2 + (col - origin[1]) ** 2
