"""Rings: closed runs of edges, drawn or supposed, and why one cannot be the whole loop."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import product
from math import hypot, inf

from attrs import frozen

from explainer.engine.conditions.query import Found, Query
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Witness
from explainer.engine.state.slots import (
    ARMS,
    COL,
    KIND,
    LEFT,
    LINE,
    ORIGIN,
    ROW,
    SIDES,
    TOP,
    centre_of,
    distance,
    ends_of,
    sides_of,
)

_NEARBY = [
    rows * ROW + cols * COL
    for rows, cols in sorted(product(range(-3, 4), repeat=2), key=lambda step: hypot(*step))
]
# In half cells, squared.
_IN_SIGHT, _BEYOND_NEARBY = 6**2, 8**2


@frozen
class Ring:
    """It takes all of `edges` and some of `maybe`. Witnesses are sought round the cell `near`."""

    edges: frozenset[int]
    near: int
    maybe: frozenset[int] = frozenset()


@frozen
class OnePath:
    """A ring of one path and one more edge. Any other path lies off it."""

    traced: Callable[[], Ring]


def closed(query: Query) -> Iterator[Found]:
    board = query.board
    for last in board.paths.closing_lines[:1]:
        if edges := lines_round(board.values, last):
            ring = Ring(frozenset(edges), last & ~KIND)
            yield Found({"closed": ring}, partial(_ring_witness, edges), ring.near)


def _ring_witness(edges: list[int]) -> Witness:
    ring = Evidence("ring", length=len(edges))
    return Witness([(edge, LINE) for edge in edges], {"closed": ring})


def lines_round(values: bytearray, first: int) -> list[int] | None:
    """None if the lines branch, which is a contradiction of its own."""
    start, dot = ends_of(first)
    edges = [first]
    while dot != start:
        onward = None
        for arm, step in ARMS:
            if values[dot + arm] == LINE and dot + arm != edges[-1]:
                if onward:
                    return None
                onward = dot + arm, dot + step
        if not onward:
            return None
        edge, dot = onward
        edges.append(edge)
    return edges


def not_the_loop(query: Query) -> Found | None:
    board = query.board
    ring: Ring | OnePath | None = query.subject
    if isinstance(ring, OnePath):
        traced = ring.traced
        if len(board.paths.other_end) > 2:
            return Found({}, lambda: why_not(board, traced()))
        ring = traced()
    if ring is None:
        cells = [query.anchor + offset for offset in query.offsets]
        if not board.layout.on_grid.issuperset(cells):
            return Found({}, lambda: Witness((), {"because": Evidence("off-grid")}))
        outline = (
            cell + side for cell in cells for side, step in SIDES if cell + step not in cells
        )
        ring = Ring(frozenset(outline), cells[0])
    return Found({}, partial(why_not, board, ring)) if cannot_be_the_loop(board, ring) else None


def cannot_be_the_loop(board: Board, ring: Ring) -> bool:
    values = board.values
    own_lines = [values[edge] for edge in ring.edges | ring.maybe].count(LINE)
    return own_lines < len(board.paths.lines) or any(_misses(board, ring, c) for c in board.clues)


def _lines_given(ring: Ring, cell: int) -> tuple[int, int]:
    """The fewest and the most lines that the ring gives a cell."""
    sides = sides_of(cell)
    sure = len(ring.edges.intersection(sides))
    return sure, sure + len(ring.maybe.intersection(sides))


def _misses(board: Board, ring: Ring, cell: int) -> bool:
    fewest, most = _lines_given(ring, cell)
    return not fewest <= board.clues[cell] <= most


def why_not(board: Board, ring: Ring) -> Witness:
    own, values, centre = ring.edges | ring.maybe, board.values, centre_of(ring.near)

    def plainly_missed(cell: int) -> bool:
        # A clue that has lines elsewhere would not look unmet.
        for side in sides_of(cell):
            if values[side] == LINE and side not in own:
                return False
        return _misses(board, ring, cell)

    # An unmet clue is the plainer reason, unless it must be looked for.
    close = (ring.near + step for step in _edges_near(ring.near & KIND))
    line = next((edge for edge in close if values[edge] == LINE and edge not in own), None)
    line = line or nearest(ring.near, [line for line in board.paths.lines if line not in own])
    sight = max(_IN_SIGHT, distance(centre, line)) if line else inf
    cell = nearest_clue(board, ring.near, plainly_missed, sight)
    if cell is None or distance(centre, cell) > sight:
        assert line is not None
        return Witness([(line, LINE)], {"because": Evidence("line-left-out", edge=line)})
    fewest, most = _lines_given(ring, cell)
    if fewest > board.clues[cell]:
        because = Evidence("clue-too-many", clue=cell, lines=fewest)
    else:
        kind = "clue-empty" if not most else "clue-too-few" if fewest == most else "clue-at-most"
        because = Evidence(kind, clue=cell, lines=most)
    return Witness([(cell, board.values[cell])], {"because": because})


@cache
def _edges_near(kind: int) -> list[int]:
    """Offsets from a slot of this kind to the edges in sight of it, as `nearest` orders them."""
    origin = ORIGIN + kind
    edges = (ORIGIN + step + side for step in _NEARBY for side in (TOP, LEFT))
    return [edge - origin for far, edge in sorted(_by_distance(origin, edges)) if far < _IN_SIGHT]


def nearest(origin: int, slots: Iterable[int]) -> int | None:
    return min(_by_distance(origin, slots), default=(0, None))[1]


def _by_distance(origin: int, slots: Iterable[int]) -> list[tuple[int, int]]:
    centre = centre_of(origin)
    return [(distance(centre, slot), slot) for slot in slots]


def nearest_clue(
    board: Board, origin: int, test: Callable[[int], bool], sight: float = inf
) -> int | None:
    """Beyond the cells nearby, it looks only as far as `sight`."""
    clues = board.clues
    for step in _NEARBY:
        if origin + step in clues and test(origin + step):
            return origin + step
    if sight < _BEYOND_NEARBY:
        return None
    further = sorted(each for each in _by_distance(origin, clues) if each[0] <= sight)
    return next((cell for _, cell in further if test(cell)), None)
