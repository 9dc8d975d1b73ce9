"""A grid as tables of numbers, which are also its SAT variables.

Edges count from 1, and are true for a line. Then come the outside and the cells, true for inside.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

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
        self.outside = len(self.edges) + 1
        self.cells = {cell: number for number, cell in enumerate(self.sides, self.outside + 1)}
        self.beside = {
            number: tuple(map(self.colour, edge.cells)) for number, edge in self.edges.items()
        }

    @cached_property
    def neighbours(self) -> dict[int, list[tuple[int, int]]]:
        """For each cell and the outside: its edges, each with the cell across it."""
        found: dict[int, list[tuple[int, int]]] = {}
        for edge, (one, other) in self.beside.items():
            found.setdefault(one, []).append((edge, other))
            found.setdefault(other, []).append((edge, one))
        return found

    def colour(self, cell: Cell | None) -> int:
        return self.outside if cell is None else self.cells.get(cell, self.outside)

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
