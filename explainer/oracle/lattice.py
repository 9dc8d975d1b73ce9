"""A grid as tables of numbers. Edges count from 1, so that an edge is its own SAT variable."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from explainer.model.geometry import Cell, Edge, Grid

Ring = frozenset[int]


class Lattice:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.edges = dict(enumerate(grid.edges(), 1))
        self.number = {edge: number for number, edge in self.edges.items()}
        self.sides = {cell: self.numbers(cell.sides) for cell in grid.cells()}
        self.dots = {dot: index for index, dot in enumerate(grid.dots())}
        self.spokes = [self.numbers(dot.edges) for dot in self.dots]
        self.ends = {
            number: tuple(self.dots[dot] for dot in edge.dots)
            for number, edge in self.edges.items()
        }

    def numbers(self, edges: Iterable[Edge]) -> tuple[int, ...]:
        """Edges off the grid are left out."""
        return tuple(self.number[edge] for edge in edges if edge in self.number)

    def named(self, numbers: Iterable[int]) -> frozenset[Edge]:
        return frozenset(self.edges[number] for number in numbers)

    def lines_round(self, cell: Cell, lines: Ring) -> int:
        return len(lines.intersection(self.sides[cell]))

    def rings(self, lines: Iterable[int]) -> Iterator[Ring]:
        """The connected pieces of some lines: rings, if each dot has two lines or none."""
        left = set(lines)
        for start in sorted(left):
            if start not in left:
                continue
            left.remove(start)
            ring = [start]
            for edge in ring:
                for dot in self.ends[edge]:
                    for spoke in self.spokes[dot]:
                        if spoke in left:
                            left.remove(spoke)
                            ring.append(spoke)
            yield frozenset(ring)


@lru_cache(maxsize=16)
def lattice_of(grid: Grid) -> Lattice:
    return Lattice(grid)
