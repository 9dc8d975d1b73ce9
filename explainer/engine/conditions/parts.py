"""Parts of the open graph (all dots, and all edges but the crosses) that crosses nearly seal."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import partial

from attrs import frozen

from explainer.engine.board import Board
from explainer.engine.conditions.flooding import Neighbours, all_pieces, small_pieces
from explainer.engine.conditions.query import Found, Query
from explainer.engine.conditions.rings import nearest, nearest_clue
from explainer.engine.firing import Witness
from explainer.engine.phrases import clue_name, edge_names
from explainer.engine.slots import (
    ARMS,
    COL,
    CROSS,
    KIND,
    LINE,
    OUTSIDE,
    ROW,
    SIDES,
    UNDECIDED,
    ends_of,
    row_col,
)
from explainer.model.geometry import Cell, Dot


@frozen
class Part:
    """`edges` are the open edges at its dots. Those that lead out of it are its `doors`."""

    dots: Collection[int]
    edges: frozenset[int]
    doors: tuple[int, ...]


def part(query: Query) -> Iterator[Found]:
    board = query.board
    for dots in _SEARCHES[str(query["joined-by"])](board):
        arms = [(dot + arm, dot + step) for dot in dots for arm, step in ARMS]
        open_arms = [(edge, end) for edge, end in arms if board.values[edge] != CROSS]
        doors = tuple(sorted(edge for edge, end in open_arms if end not in dots))
        found = Part(dots, frozenset(edge for edge, _ in open_arms), doors)
        walls = sorted(edge for edge, end in arms if end not in dots and edge not in doors)
        values = {"part": found, "doors": doors, "edges": sorted(found.edges)}
        yield Found(values, partial(_part_witness, board, found, walls), min(dots))


def _part_witness(board: Board, found: Part, walls: list[int]) -> Witness:
    rows, cols = zip(*map(row_col, found.dots), strict=True)
    # The last row and column of dots lie at the far sides of their cells.
    first = board.grid.nearest_cell(Dot(min(rows), min(cols)))
    last = Cell(max(first.row, max(rows) - 1), max(first.col, max(cols) - 1))
    words = {
        "part": f"the area at {first}" if first == last else f"the area from {first} to {last}",
        "doors": edge_names(board, found.doors),
        "edges": edge_names(board, sorted(found.edges)),
    }
    return Witness([(edge, CROSS) for edge in walls], words)


def _open_without(board: Board, shut: Collection[int]) -> Neighbours:
    values = board.values
    return lambda dot: [
        dot + step for arm, step in ARMS if values[dot + arm] != CROSS and dot + arm not in shut
    ]


def _joined_by_nothing(board: Board) -> list[set[int]]:
    values = board.values
    dots = (edge & ~KIND for edge in board.view(Board.undecided_edges))
    # Parts that hold a line are left out, which spares walking every path.
    pieces = all_pieces(
        dots, lambda dot: [dot + s for a, s in ARMS if values[dot + a] == UNDECIDED]
    )
    return [
        piece
        for piece in pieces
        if piece.isdisjoint(board.paths.other_end)
        and not any(values[dot + arm] == LINE for dot in piece for arm, _ in ARMS)
    ]


def _joined_by_one_dot(board: Board) -> Iterator[set[int]]:
    patch, values = board.patches().label, board.values
    for dot in sorted({dot for edge in board.view(Board.undecided_edges) for dot in ends_of(edge)}):
        # Crosses lead from one cell at the dot round to the cell diagonally across it.
        south_east, south_west, north_east, north_west = (
            patch.get(cell, OUTSIDE) for cell in (dot, dot - COL, dot - ROW, dot - ROW - COL)
        )
        if south_east == north_west or south_west == north_east:
            arms = {dot + arm: dot + step for arm, step in ARMS if values[dot + arm] != CROSS}
            if len(arms) > 2:
                yield from all_pieces(arms.values(), _open_without(board, arms))


def _edges_between_patches(board: Board) -> dict[tuple[int, int], list[int]]:
    patch, beside = board.patches().label, board.layout.beside
    between = defaultdict(list)
    for edge in board.view(Board.undecided_edges):
        one, other = patch[beside[edge][0]], patch[beside[edge][1]]
        between[(one, other) if one < other else (other, one)].append(edge)
    return between


def _joined_by_one_edge(board: Board) -> Iterator[set[int]]:
    for (one, other), edges in board.view(_edges_between_patches).items():
        for edge in edges if one == other else ():
            yield from small_pieces(ends_of(edge), _open_without(board, (edge,)))


def _joined_by_two_edges(board: Board) -> Iterator[set[int]]:
    """The edges between two patches string parts together like beads, each with two doors."""
    for (one, other), edges in board.view(_edges_between_patches).items():
        if one == other or len(edges) < 2:
            continue
        dots = sorted({dot for edge in edges for dot in ends_of(edge)})
        if len(dots) > len(edges) + 1:
            neighbours = _open_without(board, edges)
            # Of two parts, the larger has the same doors as the other.
            pieces = small_pieces if len(edges) == 2 else all_pieces
            for piece in pieces(dots, neighbours):
                doors = [edge for edge in edges if sum(end in piece for end in ends_of(edge)) == 1]
                if len(piece) > 1 and len(doors) == 2:
                    yield piece


_SEARCHES = {
    "nothing": _joined_by_nothing,
    "one-dot": _joined_by_one_dot,
    "one-edge": _joined_by_one_edge,
    "two-edges": _joined_by_two_edges,
}


def visits(query: Query) -> Found | None:
    """A line, or a clue that needs one, shows that the loop uses an edge of a part, or another."""
    board = query.board
    found: Part = query.subject
    within = query["where"] == "within"
    origin = (found.doors or tuple(found.dots))[0] & ~KIND

    def counts(edge: int) -> bool:
        return (edge in found.edges) == within

    def needs_one(cell: int) -> bool:
        sides = [cell + side for side, _ in SIDES]
        others = [side for side in sides if not counts(side) and board.values[side] != CROSS]
        return board.clues[cell] > len(others)

    if within:
        lines = [edge for edge in found.edges if board.values[edge] == LINE]
        beside = {cell for edge in found.edges for cell in board.layout.beside[edge]}
        holds = bool(lines) or any(needs_one(cell) for cell in beside if cell in board.clues)
    else:
        lines = board.paths.lines
        holds = any(map(counts, lines)) or any(map(needs_one, board.clues))
    if not holds:
        return None

    def witness() -> Witness:
        if (line := nearest(origin, filter(counts, lines))) is not None:
            return Witness([(line, LINE)], {"because": f"the line on {edge_names(board, [line])}"})
        cell = nearest_clue(board, origin, needs_one)
        assert cell is not None
        sides = (cell + side for side, _ in SIDES)
        crosses = [(side, CROSS) for side in sides if board.values[side] == CROSS]
        return Witness([(cell, board.values[cell]), *crosses], {"because": clue_name(board, cell)})

    return Found({}, witness)
