"""The paths that the lines form, known by their ends, with undo."""

from __future__ import annotations

from explainer.engine.slots import ends_of


class Paths:
    """Sound only while no dot has three lines; the basics notice that first."""

    def __init__(self) -> None:
        self.other_end: dict[int, int] = {}
        self.lines: list[int] = []
        self.closing_lines: list[int] = []
        self._replaced: list[tuple[int, int, int, int]] = []

    def add(self, edge: int) -> None:
        other_end = self.other_end
        one, other = ends_of(edge)
        first, last = other_end.pop(one, one), other_end.pop(other, other)
        if first == other:
            self.closing_lines.append(edge)
        else:
            other_end[first], other_end[last] = last, first
        self.lines.append(edge)
        self._replaced.append((one, first, other, last))

    def rewind(self, line_count: int) -> None:
        other_end = self.other_end
        while len(self.lines) > line_count:
            self.lines.pop()
            one, first, other, last = self._replaced.pop()
            if first == other:
                self.closing_lines.pop()
            else:
                del other_end[first], other_end[last]
            for near, far in ((one, first), (other, last)):
                if near != far:
                    other_end[near], other_end[far] = far, near
