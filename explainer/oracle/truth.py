"""What facts mean: whether one is true of a given loop. Short enough to trust by reading."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence, Set

from explainer.model.facts import CONTRADICTION, Clue, CornerNote, Fact, Mark, Relation
from explainer.model.geometry import Cell, Edge, Grid
from explainer.oracle.lattice import lattice_of

Deniable = Mark | CornerNote | Relation

_SMALLEST_RING = 4


def holds(fact: Fact, lines: Set[Edge]) -> bool:
    """A fact that is about the puzzle alone rules no loop out."""
    match fact:
        case Clue(cell, value):
            return sum(side in lines for side in cell.sides) == value
        case Mark(edge, line):
            return (edge in lines) == line
        case CornerNote(corner, counts):
            return str(sum(side in lines for side in corner.sides)) in counts
        case Relation(first, second, same):
            return (is_inside(first, lines) == is_inside(second, lines)) == same
    return fact != CONTRADICTION


def is_inside(cell: Cell | None, lines: Set[Edge]) -> bool:
    """A walk from an inside cell to the left border crosses an odd number of lines."""
    if cell is None:
        return False
    return sum(Edge("V", cell.row, col) in lines for col in range(1, cell.col + 1)) % 2 == 1


def is_one_loop(grid: Grid, lines: Set[Edge]) -> bool:
    lattice = lattice_of(grid)
    numbers = set(lattice.numbers(lines))
    return (
        len(numbers) == len(lines)
        and all(len(numbers.intersection(spokes)) in (0, 2) for spokes in lattice.spokes)
        and len(list(lattice.rings(numbers))) == 1
    )


def closes_wrongly(grid: Grid, facts: Sequence[Fact]) -> bool:
    """Whether the facts' lines close a ring, which must be the whole loop, and it breaks one."""
    lines = [fact.edge for fact in facts if isinstance(fact, Mark) and fact.line]
    ring = next(rings_in(grid, lines), None)
    return ring is not None and not all(holds(fact, ring) for fact in facts)


def rings_in(grid: Grid, lines: Collection[Edge]) -> Iterator[frozenset[Edge]]:
    """A ring with a branch does not count."""
    if len(lines) >= _SMALLEST_RING:
        lattice = lattice_of(grid)
        for piece in lattice.rings(lattice.numbers(lines)):
            if set(Counter(dot for edge in piece for dot in lattice.ends[edge]).values()) == {2}:
                yield lattice.named(piece)


def denial(fact: Deniable) -> Deniable:
    if isinstance(fact, Mark):
        return fact.flipped()
    if isinstance(fact, Relation):
        return Relation(fact.first, fact.second, not fact.same)
    return CornerNote(fact.corner, "".join(count for count in "012" if count not in fact.counts))


def states(fact: Fact, wanted: Fact) -> bool:
    """The same fact or, of a corner, a narrower one."""
    if isinstance(fact, CornerNote) and isinstance(wanted, CornerNote):
        return fact.corner == wanted.corner and set(fact.counts) <= set(wanted.counts)
    return fact == wanted
