"""Facts and the local rules of the game, as clauses over a lattice's numbers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from explainer.model.facts import CONTRADICTION, Clue, CornerNote, Fact, Mark, Relation
from explainer.oracle.lattice import Lattice
from explainer.oracle.sat import Clause, counting


def rules_of_the_game(lattice: Lattice, dots: Iterable[int]) -> Iterator[Clause]:
    """At these dots: two lines or none, and a line just where the cells differ in colour."""
    yield [-lattice.outside]
    edges: dict[int, None] = {}
    for dot in dots:
        yield from counting(lattice.spokes[dot], (0, 2))
        edges.update(dict.fromkeys(lattice.spokes[dot]))
    for edge in edges:
        yield from counting([edge, *lattice.beside[edge]], (0, 2))


def edges_of(lattice: Lattice, fact: Fact) -> tuple[int, ...]:
    """The edges of the grid that a fact counts."""
    match fact:
        case Clue(cell, _):
            return lattice.numbers(cell.sides)
        case Mark(edge, _):
            return lattice.numbers([edge])
        case CornerNote(corner, _):
            return lattice.numbers(corner.sides)
    return ()


def clauses_of(lattice: Lattice, fact: Fact) -> Iterator[Clause]:
    match fact:
        case Clue(_, value):
            return counting(edges_of(lattice, fact), (value,))
        case Mark(_, line):
            return counting(edges_of(lattice, fact), (int(line),))
        case CornerNote(_, counts):
            return counting(edges_of(lattice, fact), [int(count) for count in counts])
        case Relation(first, second, same):
            colours = lattice.colour(first), lattice.colour(second)
            return counting(colours, (0, 2) if same else (1,))
    return iter([[]] if fact == CONTRADICTION else [])
