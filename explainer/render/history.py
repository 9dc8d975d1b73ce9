"""The marks at every moment of a solve, in the memory of one position."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterator, Mapping, MutableMapping
from itertools import islice, product
from typing import TypeVar, cast

from attrs import frozen

from explainer.model.area import Area
from explainer.model.geometry import Cell, Edge

Marks = Mapping[Edge, bool]
Key = TypeVar("Key")
Value = TypeVar("Value")


class History:
    """Marks in the order of their making. An edge keeps the first mark that it gets."""

    def __init__(self) -> None:
        self._made: dict[Edge, tuple[int, bool]] = {}
        self._lines = 0

    def add(self, marks: Marks) -> Marks:
        """Returns all the marks so far, which later ones do not change."""
        for edge, line in marks.items():
            if edge not in self._made:
                self._made[edge] = len(self._made), line
                self._lines += line
        return _Moment(self._made, len(self._made), self._lines)


@frozen(eq=False, repr=False)
class _Moment(Marks):
    """The first `count` marks of a history."""

    made: Mapping[Edge, tuple[int, bool]]
    count: int
    lines: int

    def __getitem__(self, edge: Edge) -> bool:
        number, line = self.made[edge]
        if number >= self.count:
            raise KeyError(edge)
        return line

    def __iter__(self) -> Iterator[Edge]:
        return islice(self.made, self.count)

    def __len__(self) -> int:
        return self.count


def laid_over(new: dict[Key, Value], old: Mapping[Key, Value]) -> ChainMap[Key, Value]:
    """Both as one, with no copy of `old`, which is never written to."""
    return ChainMap(new, cast(MutableMapping[Key, Value], old))


def line_count(marks: Marks) -> int:
    return marks.lines if isinstance(marks, _Moment) else sum(marks.values())


def marks_within(marks: Marks, area: Area) -> dict[Edge, bool]:
    """Those on the tops and lefts of these cells, in order. Of a history it reads no others."""
    if isinstance(marks, _Moment) and 2 * area.rows * area.cols < len(marks):
        rows, cols = range(area.top, area.bottom + 1), range(area.left, area.right + 1)
        edges = [edge for place in product("HV", rows, cols) if (edge := Edge(*place)) in marks]
        return {edge: marks[edge] for edge in sorted(edges, key=marks.made.__getitem__)}
    return {edge: line for edge, line in marks.items() if Cell(edge.row, edge.col) in area}
