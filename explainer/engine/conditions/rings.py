"""Rings: closed runs of edges, drawn or supposed, and why one cannot be the whole loop."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from attrs import frozen

from explainer.engine.conditions.query import Found, Query
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Witness
from explainer.engine.state.slots import (
    ARMS,
    COL,
    KIND,
    LINE,
    ROW,
    SIDES,
    centre_of,
    distance,
    ends_of,
)

_NEARBY = sorted(
    ((rows, cols) for rows in range(-3, 4) for cols in range(-3, 4)),
    key=lambda step: step[0] ** 2 + step[1] ** 2,
)
# In half cells, squared.
_IN_SIGHT = 6**2


@frozen
class Ring:
    """It takes all of `edges` and some of `maybe`. Witnesses are sought round the cell `near`."""

    edges: frozenset[int]
    near: int
    maybe: frozenset[int] = frozenset()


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
        onward = [
            (dot + arm, dot + step)
            for arm, step in ARMS
            if values[dot + arm] == LINE and dot + arm != edges[-1]
        ]
        if len(onward) != 1:
            return None
        edge, dot = onward[0]
        edges.append(edge)
    return edges


def not_the_loop(query: Query) -> Found | None:
    board = query.board
    ring: Ring | None = query.subject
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
    own_lines = sum(board.values[edge] == LINE for edge in ring.edges | ring.maybe)
    return own_lines < len(board.paths.lines) or any(_misses(board, ring, c) for c in board.clues)


def _lines_given(ring: Ring, cell: int) -> tuple[int, int]:
    """The fewest and the most lines that the ring gives a cell."""
    sure = sum(cell + side in ring.edges for side, _ in SIDES)
    return sure, sure + sum(cell + side in ring.maybe for side, _ in SIDES)


def _misses(board: Board, ring: Ring, cell: int) -> bool:
    fewest, most = _lines_given(ring, cell)
    return not fewest <= board.clues[cell] <= most


def why_not(board: Board, ring: Ring) -> Witness:
    own = ring.edges | ring.maybe

    def plainly_missed(cell: int) -> bool:
        # A clue that has lines elsewhere would not look unmet.
        sides = (cell + side for side, _ in SIDES)
        has_other_lines = any(board.values[side] == LINE and side not in own for side in sides)
        return not has_other_lines and _misses(board, ring, cell)

    cell = nearest_clue(board, ring.near, plainly_missed)
    line = nearest(ring.near, (line for line in board.paths.lines if line not in own))
    centre = centre_of(ring.near)
    # An unmet clue is the plainer reason, unless it must be looked for.
    if cell is None or (line and distance(centre, cell) > max(_IN_SIGHT, distance(centre, line))):
        assert line is not None
        return Witness([(line, LINE)], {"because": Evidence("line-left-out", edge=line)})
    fewest, most = _lines_given(ring, cell)
    if fewest > board.clues[cell]:
        because = Evidence("clue-too-many", clue=cell, lines=fewest)
    else:
        kind = "clue-empty" if not most else "clue-too-few" if fewest == most else "clue-at-most"
        because = Evidence(kind, clue=cell, lines=most)
    return Witness([(cell, board.values[cell])], {"because": because})


def nearest(origin: int, slots: Iterable[int]) -> int | None:
    centre = centre_of(origin)
    return min(slots, key=lambda slot: (distance(centre, slot), slot), default=None)


def nearest_clue(board: Board, origin: int, test: Callable[[int], bool]) -> int | None:
    for rows, cols in _NEARBY:
        if (cell := origin + rows * ROW + cols * COL) in board.clues and test(cell):
            return cell
    return nearest(origin, filter(test, board.clues))
