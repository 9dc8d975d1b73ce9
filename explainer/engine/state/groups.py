"""What the decided edges join, with undo: cells into groups, and lines into paths."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.engine.state.slots import COL, LEFT, OUTSIDE, ROW, TOP, ends_of


class Partition:
    """Labels in one group differ at most in their last bit. The outside's is always 0."""

    def __init__(self, cells: Iterable[int]) -> None:
        self.label = {cell: cell for cell in (OUTSIDE, *cells)}
        self.members = {cell: [cell] for cell in self.label}
        self.merges: list[tuple[int, int, int]] = []

    def merge(self, one: int, other: int, unlike: int) -> list[int]:
        """Join two different groups, and return the cells whose labels changed."""
        label, members = self.label, self.members
        change = label[one] ^ label[other] ^ unlike
        kept, moved = label[one] & ~1, label[other] & ~1
        if moved == OUTSIDE or (kept != OUTSIDE and len(members[kept]) < len(members[moved])):
            kept, moved = moved, kept
        for cell in members[moved]:
            label[cell] ^= change
        members[kept] += members[moved]
        self.merges.append((kept, moved, change))
        return members[moved]

    def rewind(self, merge_count: int) -> None:
        label, members = self.label, self.members
        while len(self.merges) > merge_count:
            kept, moved, change = self.merges.pop()
            for cell in members[moved]:
                label[cell] ^= change
            del members[kept][-len(members[moved]) :]


class Paths:
    """Known by their ends. Sound only while no dot has three lines, which the basics notice.

    `gaps` has each edge that once lay between the two ends of a path, by the line that did that.
    """

    def __init__(self) -> None:
        self.other_end: dict[int, int] = {}
        self.lines: list[int] = []
        self.closing_lines: list[int] = []
        self.gaps: dict[int, int] = {}
        self._replaced: list[tuple[int, int, int, int]] = []

    def add(self, edge: int) -> None:
        other_end = self.other_end
        one, other = ends_of(edge)
        first, last = other_end.pop(one, one), other_end.pop(other, other)
        if first == other:
            self.closing_lines.append(edge)
        else:
            other_end[first], other_end[last] = last, first
            if (apart := abs(first - last)) in (COL, ROW) and (first != one or last != other):
                self.gaps[edge] = min(first, last) + (TOP if apart == COL else LEFT)
        self.lines.append(edge)
        self._replaced.append((one, first, other, last))

    def rewind(self, line_count: int) -> None:
        other_end = self.other_end
        while len(self.lines) > line_count:
            self.gaps.pop(self.lines.pop(), None)
            one, first, other, last = self._replaced.pop()
            if first == other:
                self.closing_lines.pop()
            else:
                del other_end[first], other_end[last]
            if one != first:
                other_end[one], other_end[first] = first, one
            if other != last:
                other_end[other], other_end[last] = last, other
