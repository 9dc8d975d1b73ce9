"""Rectangles of cells: where a move happens, and what a picture shows."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import frozen

from explainer.model.geometry import Cell, Grid


@frozen
class Area:
    """Both bounds are included."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def around(cls, cells: Iterable[Cell]) -> Area:
        rows, cols = zip(*((cell.row, cell.col) for cell in cells), strict=True)
        return cls(min(rows), min(cols), max(rows), max(cols))

    @classmethod
    def whole(cls, grid: Grid) -> Area:
        return cls(1, 1, grid.rows, grid.cols)

    @property
    def rows(self) -> int:
        return self.bottom - self.top + 1

    @property
    def cols(self) -> int:
        return self.right - self.left + 1

    def __contains__(self, cell: Cell) -> bool:
        return self.top <= cell.row <= self.bottom and self.left <= cell.col <= self.right

    def cells(self) -> list[Cell]:
        rows, cols = range(self.top, self.bottom + 1), range(self.left, self.right + 1)
        return [Cell(row, col) for row in rows for col in cols]

    def joined(self, other: Area) -> Area:
        return Area(
            min(self.top, other.top),
            min(self.left, other.left),
            max(self.bottom, other.bottom),
            max(self.right, other.right),
        )

    def grown(self, margin: int, grid: Grid) -> Area:
        return Area(
            max(1, self.top - margin),
            max(1, self.left - margin),
            min(grid.rows, self.bottom + margin),
            min(grid.cols, self.right + margin),
        )
