"""Whether two ways to mark some edges are twins: with either, a solution gives a second one.

Take one way's lines out of a loop and put in the other's. If both are paths that join the same
pairs of dots, and neither can touch the rest of the loop elsewhere, that is one loop again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from itertools import chain, combinations
from typing import TypeVar

from explainer.model.facts import Blank, Fact, Mark, Twins
from explainer.model.geometry import Cell, Dot, Edge, Grid

Place = TypeVar("Place", Cell, Edge)


class _Plane:
    """A grid with no border."""

    def __contains__(self, _: object) -> bool:
        return True


def flaw_of(twins: Twins, premises: Collection[Fact], grid: Grid | _Plane) -> str | None:
    edges = {mark.edge for mark in twins[0]}
    if any(sorted(mark.edge for mark in way) != sorted(edges) for way in twins):
        return "do not each mark the same edges once"
    if not all(edge in grid for edge in edges):
        return "run off the grid"
    one, other = ({mark.edge for mark in way if mark.line} for way in twins)
    if one == other:
        return "are the same"
    if not (ends := _ends(one)) or ends != _ends(other):
        return "are not paths between the same pairs of dots"
    for dot in sorted({dot for edge in one ^ other for dot in edge.dots}):
        is_shared = len(one.intersection(dot.edges)) == len(other.intersection(dot.edges))
        if not is_shared and any(edge in grid and edge not in edges for edge in dot.edges):
            return f"do not show that the rest of the loop keeps clear of {dot}"
    for cell in sorted({cell for edge in one ^ other for cell in edge.cells if cell in grid}):
        is_alike = len(one.intersection(cell.sides)) == len(other.intersection(cell.sides))
        if not is_alike and Blank(cell) not in premises:
            return f"give {cell} different counts, and it is not cited as blank"
    return None


def _ends(lines: Set[Edge]) -> set[frozenset[Dot]] | None:
    """None if the lines branch or close a ring."""
    if max(Counter(dot for edge in lines for dot in edge.dots).values(), default=0) > 2:
        return None
    far: dict[Dot, Dot] = {}
    for edge in lines:
        if far.get(edge.dots[0]) == edge.dots[1]:
            return None
        one, other = (far.pop(dot, dot) for dot in edge.dots)
        far[one], far[other] = other, one
    return set(map(frozenset, far.items()))


def ways_with_twins(
    cells: Sequence[Cell], premises: Collection[Fact]
) -> Iterator[tuple[Mark, ...]]:
    """Each way along the sides of some of these cells that fits the marks, and has a twin."""
    for flipped in filter(None, _subsets(cells)):
        counts = Counter(side for cell in flipped for side in cell.sides)
        outline = {side for side, count in counts.items() if count == 1}
        for one in map(set, _subsets(list(counts))):
            passed = [{dot for edge in way for dot in edge.dots} for way in (one, one ^ outline)]
            edges = sorted({*counts, *(e for dot in passed[0] ^ passed[1] for e in dot.edges)})
            way, twin = (tuple(Mark(e, e in each) for e in edges) for each in (one, one ^ outline))
            fits = not any(mark.flipped() in premises for mark in way)
            if fits and not flaw_of((way, twin), premises, _Plane()):
                yield way


def _subsets(items: Sequence[Place]) -> Iterable[tuple[Place, ...]]:
    return chain.from_iterable(combinations(items, size) for size in range(len(items) + 1))
