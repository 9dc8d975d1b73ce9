"""Relations between cells, as shades: inside and outside, or the pairs A and A′, B and B′."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from explainer.model.facts import Fact, Mark, Relation
from explainer.model.geometry import Cell, Edge, Grid

INSIDE, OUTSIDE = "in", "out"
PRIME = "′"


def walk_of(relation: Relation, premises: Sequence[Fact], grid: Grid) -> tuple[Mark, ...]:
    """The premises, if they are just the edges crossed on a walk between the relation's cells."""
    marks = tuple(fact for fact in premises if isinstance(fact, Mark))
    ends: set[Cell | None] = set()
    for mark in marks:
        ends ^= set(_sides(mark.edge, grid))
    return (
        marks if len(marks) == len(premises) and ends == {relation.first, relation.second} else ()
    )


def shades_of(
    relations: Iterable[Relation], carriers: Iterable[Mark], grid: Grid
) -> dict[Cell, str]:
    """Where relations clash, the earlier one stands."""
    links = [(each.first, each.second, not each.same) for each in relations]
    pairs: list[tuple[Cell | None, Cell | None, bool]] = [
        *links,
        *((*_sides(mark.edge, grid), mark.line) for mark in carriers),
    ]
    neighbours = defaultdict(list)
    for one, other, flips in pairs:
        neighbours[one].append((other, flips))
        neighbours[other].append((one, flips))

    shades: dict[Cell | None, str] = {}
    families = 0
    for root in (None, *(first for first, _, _ in links)):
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


def _sides(edge: Edge, grid: Grid) -> tuple[Cell | None, Cell | None]:
    one, other = (cell if cell in grid else None for cell in edge.cells)
    return one, other
