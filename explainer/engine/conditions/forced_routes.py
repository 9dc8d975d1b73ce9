"""Where supposed lines would have to go on, for as long as each end has only one way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from attrs import define, field, frozen

from explainer.engine.compile.patterns import Pattern
from explainer.engine.conditions.query import Found, Query
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Witness
from explainer.engine.state.slots import (
    ARMS,
    AT_MOST_ONE,
    COL,
    CROSS,
    FIRST_CORNER,
    KIND,
    LINE,
    ROW,
    TWO_LINES,
    Literal,
    ends_of,
    is_edge,
)

_Link = tuple[int, list[Literal]]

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


@define
class Route:
    """It grows from `first`. `gap` is an edge that is supposed to be a cross.

    `forced` gives each added edge the one before it, and the facts that bar its other ways.
    `dead_end` is the same for a way on that does not exist.
    """

    board: Board
    anchor: int
    first: list[int]
    gap: int | None
    edges: list[int] = field(factory=list)
    forced: dict[int, _Link] = field(factory=dict)
    dead_end: _Link | None = None

    def grow(self) -> None:
        self.edges += self.first
        ends = [dot for edge in self.first for dot in ends_of(edge)]
        for edge in self.first:
            for dot in ends_of(edge):
                if ends.count(dot) == 1:
                    self._follow(edge, dot)

    def _follow(self, edge: int, dot: int) -> None:
        values, other_end = self.board.values, self.board.paths.other_end
        last, bars = edge, list[Literal]()
        while len(ways := self._ways_on(edge, dot, bars)) == 1 or (ways and dot in other_end):
            if dot in other_end and edge == last:
                if all(values[way] != LINE for way, _ in ways):
                    ways = []  # it may not turn into the line that ends here
                    bars.append((_line_at(values, dot), LINE))
                    break
                dot = other_end[dot]
                edge = _line_at(values, dot)
                bars = [(edge, LINE)]
                continue
            if len(ways) > 1 or ways[0][0] in self.edges or values[ways[0][0]] == LINE:
                return
            edge, dot = ways[0]
            self.edges.append(edge)
            self.forced[edge], last, bars = (last, bars), edge, []
        if not ways:
            self.dead_end = self.dead_end or (last, bars)

    def _ways_on(self, edge: int, dot: int, bars: list[Literal]) -> list[tuple[int, int]]:
        """Each edge that may follow, with its far dot. What rules out the rest joins `bars`."""
        values, ways = self.board.values, []
        for arm, step, corner in _WAYS_ON[edge - dot]:
            if dot + arm == self.gap:
                continue
            if values[dot + arm] == CROSS:
                bars.append((dot + arm, CROSS))
            elif corner is not None and not values[dot + corner] & TWO_LINES:
                bars.append((dot + corner, AT_MOST_ONE))
            else:
                ways.append((dot + arm, dot + step))
        return ways

    def witness(self, name: str, wanted: Iterable[int], bars: Iterable[Literal] = ()) -> Witness:
        """For the route as far as these edges. `name` is the condition's word for `first`."""
        needed: dict[int, list[Literal]] = {}
        for edge in wanted:
            while edge in self.forced and edge not in needed:
                before, needed[edge] = self.forced[edge]
                edge = before
        evidence = {
            name: Evidence("edges", edges=self.first),
            "way": Evidence("edges", edges=[*self.first, *sorted(needed)]),
        }
        return Witness([*(bar for each in needed.values() for bar in each), *bars], evidence)


def _line_at(values: bytearray, dot: int) -> int:
    return next(dot + arm for arm, _ in ARMS if values[dot + arm] == LINE)


def dead_end(query: Query) -> Iterator[Found]:
    for route in routes_of(query):
        if route.dead_end:
            last, bars = route.dead_end
            witness = partial(route.witness, "dead-end", [last], bars)
            yield Found({"dead-end": route.first}, witness, route.anchor)


def routes_of(query: Query) -> list[Route]:
    """From the condition's own edges wherever the pattern fits or, if it lists none, from any."""
    pattern = query.pattern
    return query.board.view(_Routes(pattern.match, pattern.then, query.offsets))


@frozen(cache_hash=True)
class _Routes:
    """A view of the board, for `Board.view`."""

    match: tuple[Literal, ...]
    then: tuple[Literal, ...]
    offsets: tuple[int, ...]

    def __call__(self, board: Board) -> list[Route]:
        undecided, offsets, values = board.view(Board.undecided_edges), self.offsets, board.values
        routes = [] if offsets else [Route(board, edge & ~KIND, [edge], None) for edge in undecided]
        # To show that one edge is a line, a rule may suppose that it is not.
        has_gap = len(self.then) == 1 and is_edge(self.then[0][0]) and self.then[0][1] == LINE
        anchors = {e - offset for e in undecided for offset in offsets if not (e ^ offset) & KIND}
        for slot, mask in self.match:
            anchors = {anchor for anchor in anchors if not values[anchor + slot] & ~mask}
        for anchor in sorted(anchors):
            if first := supposed_at(board, self, anchor, offsets):
                gap = anchor + self.then[0][0] if has_gap else None
                routes.append(Route(board, anchor, first, gap))
        for route in routes:
            route.grow()
        return routes


def supposed_at(
    board: Board, pattern: Pattern | _Routes, anchor: int, offsets: tuple[int, ...]
) -> list[int]:
    """The edges to suppose lines, if the pattern fits here and may have news.

    Crosses among them are supposed too, or a further fact would lose a conclusion.
    """
    values = board.values
    for slot, mask in pattern.match:
        if values[anchor + slot] & ~mask:
            return []
    if pattern.then and not [at for at, mask in pattern.then if values[anchor + at] & ~mask]:
        return []
    edges = [anchor + offset for offset in offsets if values[anchor + offset] != LINE]
    return edges if all(map(board.layout.beside.__contains__, edges)) else []
