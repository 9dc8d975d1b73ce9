"""Where supposed lines would have to go on, for as long as each end has only one way."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from attrs import frozen

from explainer.engine.board import Board
from explainer.engine.patterns import Pattern
from explainer.engine.slots import (
    ARMS,
    COL,
    CROSS,
    FIRST_CORNER,
    KIND,
    LINE,
    ROW,
    UNDECIDED,
    Literal,
    ends_of,
)

_TWO_LINES, _AT_MOST_ONE = 4, 3
# From a dot: the corner between each arm and the next one clockwise.
_BETWEEN = (
    FIRST_CORNER + 3 - ROW,
    FIRST_CORNER,
    FIRST_CORNER + 1 - COL,
    FIRST_CORNER + 2 - ROW - COL,
)
# For the arm that a line arrives by: each other arm, its far dot, and the corner of that turn.
_WAYS_ON = {
    ARMS[n][0]: (
        (*ARMS[(n + 1) % 4], _BETWEEN[n]),
        (*ARMS[(n + 2) % 4], None),
        (*ARMS[n - 1], _BETWEEN[n - 1]),
    )
    for n in range(4)
}


@frozen
class Route:
    """`forced` gives each added edge the one before it, and the facts that bar its other ways."""

    edges: list[int]
    forced: dict[int, tuple[int, list[Literal]]]
    gap: int | None

    @classmethod
    def grown(cls, board: Board, first: list[int], gap: int | None) -> Route:
        """`gap` is an edge that is supposed to be a cross."""
        route = cls(list(first), {}, gap)
        ends = [dot for edge in first for dot in ends_of(edge)]
        for edge in first:
            for dot in ends_of(edge):
                if ends.count(dot) == 1:
                    route._follow(board, edge, dot)
        return route

    def _follow(self, board: Board, edge: int, dot: int) -> None:
        values = board.values
        while True:
            way, bars, before = None, [], edge
            if dot in board.paths.other_end:
                dot = board.paths.other_end[dot]
                edge = next(dot + arm for arm, _ in ARMS if values[dot + arm] == LINE)
                bars.append((edge, LINE))
            for arm, step, corner in _WAYS_ON[edge - dot]:
                if dot + arm == self.gap:
                    continue
                if values[dot + arm] == CROSS:
                    bars.append((dot + arm, CROSS))
                elif corner is not None and not values[dot + corner] & _TWO_LINES:
                    bars.append((dot + corner, _AT_MOST_ONE))
                elif way or values[dot + arm] == LINE:
                    return
                else:
                    way = dot + arm, dot + step
            if not way or way[0] in self.edges:
                return
            self.forced[way[0]] = before, bars
            edge, dot = way
            self.edges.append(edge)

    def as_far_as(self, wanted: Collection[int]) -> tuple[list[int], list[Literal]]:
        """The added edges that lead to these, and what forces them."""
        needed: dict[int, list[Literal]] = {}
        for edge in wanted:
            while edge in self.forced and edge not in needed:
                before, needed[edge] = self.forced[edge]
                edge = before
        return sorted(needed), [bar for bars in needed.values() for bar in bars]


def starts(
    board: Board, pattern: Pattern, offsets: tuple[int, ...]
) -> Iterator[tuple[int, list[int]]]:
    """Each anchor, with the undecided edges to start from: the pattern's own, or else any one."""
    values, undecided = board.values, board.view(Board.undecided_edges)
    if not offsets:
        yield from ((edge & ~KIND, [edge]) for edge in undecided)
        return
    anchors = {
        edge - offset for edge in undecided for offset in offsets if not (edge ^ offset) & KIND
    }
    for anchor in sorted(anchors):
        if not any(values[anchor + slot] & ~mask for slot, mask in pattern.match):
            edges = [anchor + offset for offset in offsets]
            if all(values[edge] != CROSS for edge in edges):
                yield anchor, [edge for edge in edges if values[edge] == UNDECIDED]
