"""Conditions that count edges: over the whole board, or along one row or column."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial

from explainer.engine.conditions.query import Found, Query
from explainer.engine.conditions.rings import lines_round
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Witness
from explainer.engine.state.slots import (
    COL,
    CROSS,
    KIND,
    LEFT,
    LINE,
    ORIGIN,
    ROW,
    TOP,
    UNDECIDED,
    ends_of,
    row_col,
)


def every_edge(query: Query) -> Iterator[Found]:
    board = query.board
    if not board.undecided and not board.paths.lines:
        edges = board.layout.edges
        yield Found({}, lambda: Witness([(edge, CROSS) for edge in edges]), edges[0] & ~KIND)


def only_ring(query: Query) -> Iterator[Found]:
    """With no line drawn yet, the undecided edges, if they are one ring and nothing more."""
    board = query.board
    if board.paths.lines or not (edges := board.view(Board.undecided_edges)):
        return
    # A ring has as many dots as edges.
    if len({dot for edge in edges for dot in ends_of(edge)}) != len(edges):
        return
    drawn = board.values.replace(bytes([UNDECIDED]), bytes([LINE]))
    if len(lines_round(drawn, edges[0]) or ()) == len(edges):
        crosses = [(edge, CROSS) for edge in board.layout.edges if drawn[edge] == CROSS]
        witness = Witness(crosses, {"only-ring": Evidence("ring", length=len(edges))})
        yield Found({"only-ring": edges}, lambda: witness, edges[0] & ~KIND)


def undecided(query: Query) -> Found | None:
    board = query.board
    if not board.undecided:
        return None
    edges = board.undecided_edges()
    witness = Witness((), {"undecided": Evidence("edges", edges=edges)})
    return Found({"undecided": edges}, lambda: witness)


def last_in_line(query: Query) -> Iterator[Found]:
    """The one undecided edge among those that a walk straight across the grid steps over."""
    board = query.board
    for edge, along, others in board.view(_nearly_settled_lines):
        lines = sum(board.values[other] == LINE for other in others)
        if lines % 2 == (query["lines"] == "odd"):
            witness = partial(_line_witness, board, edge, along, others, lines)
            yield Found({"last-in-line": (edge,)}, witness, edge & ~KIND)


def _nearly_settled_lines(board: Board) -> list[tuple[int, Evidence, list[int]]]:
    line_of = {
        edge: (LEFT, edge // ROW) if edge & KIND == LEFT else (TOP, edge % ROW)
        for edge in board.view(Board.undecided_edges)
    }
    open_count = Counter(line_of.values())
    found = []
    for edge, line in line_of.items():
        if open_count[line] == 1:
            row, col = row_col(edge)
            if line[0] == LEFT:
                along = Evidence("row", number=row)
                edges = [ORIGIN + row * ROW + n * COL + LEFT for n in range(1, board.grid.cols + 2)]
            else:
                along = Evidence("column", number=col)
                edges = [ORIGIN + n * ROW + col * COL + TOP for n in range(1, board.grid.rows + 2)]
            found.append((edge, along, [other for other in edges if other != edge]))
    return found


def _line_witness(
    board: Board, edge: int, along: Evidence, others: list[int], lines: int
) -> Witness:
    evidence = {
        "last-in-line": Evidence("edges", edges=[edge]),
        "along": along,
        "crossing": Evidence("lines", lines=lines),
    }
    return Witness([(other, board.values[other]) for other in others], evidence)
