"""Relations between cells, as shades: inside and outside, or the pairs A and A′, B and B′."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase

from explainer.model.facts import Fact, Mark, Relation
from explainer.model.geometry import Cell, Grid

INSIDE, OUTSIDE = "in", "out"
PRIME = "′"


def walk_of(relation: Relation, premises: Sequence[Fact], grid: Grid) -> tuple[Fact, ...]:
    """The premises, if they are just the edges and relations that join the relation's cells."""
    links = list(_links(premises, grid))
    ends: set[Cell | None] = set()
    for one, other, _ in links:
        ends ^= {one, other}
    joined = len(links) == len(premises) and ends == {relation.first, relation.second}
    return tuple(premises) if joined else ()


def shades_of(
    relations: Sequence[Relation], carriers: Iterable[Fact], grid: Grid
) -> dict[Cell, str]:
    """Where relations clash, the one nearer the outside stands."""
    neighbours = defaultdict(list)
    for one, other, flips in _links([*relations, *carriers], grid):
        neighbours[one].append((other, flips))
        neighbours[other].append((one, flips))

    shades: dict[Cell | None, str] = {}
    families = 0
    for root in (None, *(relation.first for relation in relations)):
        if root in shades:
            continue
        letter = ascii_uppercase[families % len(ascii_uppercase)]
        names = (letter, letter + PRIME) if root else (OUTSIDE, INSIDE)
        families += root is not None
        shades[root] = names[0]
        waiting = [(root, False)]
        for cell, flipped in waiting:
            for other, flips in neighbours[cell]:
                if other not in shades:
                    shades[other] = names[flipped != flips]
                    waiting.append((other, flipped != flips))
    return {cell: shade for cell, shade in shades.items() if cell and cell in grid}


def opposite_of(letter: str) -> str:
    return letter.removesuffix(PRIME) if letter.endswith(PRIME) else letter + PRIME


def _links(facts: Iterable[Fact], grid: Grid) -> Iterator[tuple[Cell | None, Cell | None, bool]]:
    """Two cells, and whether they are on opposite sides."""
    for fact in facts:
        if isinstance(fact, Relation):
            yield fact.first, fact.second, not fact.same
        elif isinstance(fact, Mark):
            one, other = (cell if cell in grid else None for cell in fact.edge.cells)
            yield one, other, fact.line
