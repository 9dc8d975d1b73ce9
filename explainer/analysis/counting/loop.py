"""One loop on a grid, known by the cells that it encloses."""

from __future__ import annotations

from collections.abc import Set
from functools import lru_cache

from attrs import frozen

from explainer.model.geometry import Cell, Edge, Grid

INSIDE, OUTSIDE = "1", "0"


@frozen(order=True)
class Loop:
    """`shading` has a string a row: `1` for a cell inside the loop, `0` for one outside."""

    shading: tuple[str, ...]

    @classmethod
    def from_edges(cls, grid: Grid, edges: Set[Edge]) -> Loop:
        rows = []
        for left_sides in _left_sides(grid):
            inside, row = False, ""
            for edge in left_sides:
                inside ^= edge in edges
                row += INSIDE if inside else OUTSIDE
            rows.append(row)
        return cls(tuple(rows))

    @property
    def grid(self) -> Grid:
        return Grid(len(self.shading), len(self.shading[0]))

    @property
    def area(self) -> int:
        return sum(row.count(INSIDE) for row in self.shading)

    @property
    def inside(self) -> frozenset[Cell]:
        shades = zip(self.grid.cells(), "".join(self.shading), strict=True)
        return frozenset(cell for cell, shade in shades if shade == INSIDE)

    @property
    def edges(self) -> frozenset[Edge]:
        lines: set[Edge] = set()
        for cell in self.inside:
            lines.symmetric_difference_update(cell.sides)
        return frozenset(lines)

    @property
    def clues(self) -> tuple[str, ...]:
        """The full grid of clues that it fits."""
        margin = OUTSIDE * (len(self.shading[0]) + 2)
        rows = [margin, *(OUTSIDE + row + OUTSIDE for row in self.shading), margin]
        return tuple(
            "".join(
                str(4 - (above[col] + below[col] + row[col - 1] + row[col + 1]).count(row[col]))
                for col in range(1, len(row) - 1)
            )
            for above, row, below in zip(rows, rows[1:], rows[2:], strict=False)
        )

    def images(self) -> frozenset[Loop]:
        """The loops on the same grid that it turns or mirrors into, itself included."""
        shadings = [self.shading]
        if self.grid.rows == self.grid.cols:
            shadings.append(tuple(map("".join, zip(*self.shading, strict=True))))
        shadings += [rows[::-1] for rows in shadings]
        shadings += [tuple(row[::-1] for row in rows) for rows in shadings]
        return frozenset(map(Loop, shadings))


@lru_cache(maxsize=4)
def _left_sides(grid: Grid) -> list[list[Edge]]:
    rows, cols = range(1, grid.rows + 1), range(1, grid.cols + 1)
    return [[Cell(row, col).left for col in cols] for row in rows]
