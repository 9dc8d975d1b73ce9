"""Parts of the open graph (all dots, and all edges but the crosses) that crosses nearly seal."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import combinations, product

from attrs import frozen

from explainer.engine.conditions.flooding import Neighbours, all_pieces, small_pieces
from explainer.engine.conditions.query import Found, Query
from explainer.engine.conditions.rings import nearest, nearest_clue
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Witness
from explainer.engine.state.slots import (
    ARMS,
    COL,
    CROSS,
    KIND,
    LINE,
    OUTSIDE,
    ROW,
    SIDES,
    UNDECIDED,
    dot_at,
    ends_of,
    row_col,
)
from explainer.model.geometry import Dot


@frozen
class Part:
    """`edges` are the open edges at its dots. Those that lead out of it are its `doors`."""

    dots: Collection[int]
    edges: frozenset[int]
    doors: tuple[int, ...]


def part(query: Query) -> Iterator[Found]:
    board = query.board
    for dots in _SEARCHES[str(query["joined-by"])](board):
        found = part_of(board, dots)
        values = {"part": found, "doors": found.doors, "edges": sorted(found.edges)}
        yield Found(values, partial(_part_witness, board, found), min(dots))


def part_of(board: Board, dots: Collection[int]) -> Part:
    arms = ((dot + arm, dot + step) for dot in dots for arm, step in ARMS)
    open_arms = [(edge, end) for edge, end in arms if board.values[edge] != CROSS]
    doors = tuple(sorted(edge for edge, end in open_arms if end not in dots))
    return Part(dots, frozenset(edge for edge, _ in open_arms), doors)


def area_evidence(board: Board, dots: Collection[int]) -> Evidence:
    rows, cols = zip(*map(row_col, dots), strict=True)
    # The last row and column of dots lie at the far sides of their cells.
    first = board.grid.nearest_cell(Dot(min(rows), min(cols)))
    last = board.grid.nearest_cell(
        Dot(max(first.row, max(rows) - 1), max(first.col, max(cols) - 1))
    )
    fills_them = len(dots) == (last.row - first.row + 2) * (last.col - first.col + 2)
    kind = "area-at" if first == last else "area" if fills_them else "ragged-area"
    area = map(dot_at, sorted(dots))
    return Evidence(kind, area, cell=first, first=first, last=last, number=len(dots))


def _part_witness(board: Board, found: Part) -> Witness:
    dots = found.dots
    leaving = {dot + arm for dot in dots for arm, step in ARMS if dot + step not in dots}
    beyond = {dot for door in found.doors for dot in ends_of(door) if dot not in dots}
    evidence = {
        "part": area_evidence(board, dots),
        "doors": Evidence("edges", edges=found.doors),
        "edges": Evidence("edges", edges=sorted(found.edges)),
        "gate": Evidence("dots", dots=sorted(beyond)),
    }
    return Witness([(edge, CROSS) for edge in sorted(leaving - found.edges)], evidence)


def _open_without(board: Board, shut: Collection[int]) -> Neighbours:
    values = board.values
    return lambda dot: [
        dot + step for arm, step in ARMS if values[dot + arm] != CROSS and dot + arm not in shut
    ]


def undecided_without(board: Board, shut: Collection[int]) -> Neighbours:
    values = board.values
    return lambda dot: [
        dot + step for arm, step in ARMS if values[dot + arm] == UNDECIDED and dot + arm not in shut
    ]


def undecided_pieces(board: Board) -> list[set[int]]:
    dots = (edge & ~KIND for edge in board.view(Board.undecided_edges))
    return all_pieces(dots, undecided_without(board, ()))


def _joined_by_nothing(board: Board) -> list[set[int]]:
    values = board.values
    # Parts that hold a line are left out, which spares walking every path.
    return [
        piece
        for piece in undecided_pieces(board)
        if piece.isdisjoint(board.paths.other_end)
        and not any(values[dot + arm] == LINE for dot in piece for arm, _ in ARMS)
    ]


def _joined_by_one_dot(board: Board) -> Iterator[set[int]]:
    patch, values, beside = board.patches().label, board.values, board.layout.beside
    for dot in sorted({dot for edge in board.view(Board.undecided_edges) for dot in ends_of(edge)}):
        # Crosses lead from one cell at the dot round to the cell diagonally across it.
        south_east, south_west, north_east, north_west = (
            patch.get(cell, OUTSIDE) for cell in (dot, dot - COL, dot - ROW, dot - ROW - COL)
        )
        if south_east == north_west or south_west == north_east:
            arms = {dot + arm: dot + step for arm, step in ARMS if values[dot + arm] != CROSS}
            one, other = beside[next(iter(arms))]
            if len(arms) > 2 or patch[one] == patch[other]:
                yield from all_pieces(arms.values(), _open_without(board, arms))


def _between_patches(board: Board, edges: Iterable[int]) -> dict[tuple[int, int], list[int]]:
    patch, beside = board.patches().label, board.layout.beside
    between = defaultdict(list)
    for edge in edges:
        one, other = patch[beside[edge][0]], patch[beside[edge][1]]
        between[(one, other) if one < other else (other, one)].append(edge)
    return between


def _undecided_between_patches(board: Board) -> dict[tuple[int, int], list[int]]:
    return _between_patches(board, board.view(Board.undecided_edges))


def _joined_by_one_edge(board: Board) -> Iterator[set[int]]:
    for (one, other), edges in board.view(_undecided_between_patches).items():
        for edge in edges if one == other else ():
            yield from small_pieces(ends_of(edge), _open_without(board, (edge,)))


def _joined_by_two_edges(board: Board) -> Iterator[set[int]]:
    """Any two edges between the same two patches are the doors of a part, and of the rest."""
    lines = _between_patches(board, board.paths.lines)
    for patches, edges in board.view(_undecided_between_patches).items():
        # One line would serve as the second door, were it not also the only sign of the loop.
        drawn = lines.get(patches, ())[:2]
        if patches[0] == patches[1] or len(edges) + len(drawn) < 2:
            continue
        ends = Counter(dot for edge in edges for dot in ends_of(edge))
        within = {dot for dot, count in ends.items() if count == 2}
        neighbours = _open_without(board, edges)
        if len(ends) == len(edges) + 1 and not drawn and not any(map(neighbours, within)):
            yield within  # a corridor
            continue
        for doors in (*combinations(edges, 2), *product(edges, drawn)):
            yield from sorted(all_pieces(ends_of(doors[0]), _open_without(board, doors)), key=len)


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
            return Witness([(line, LINE)], {"because": Evidence("line", edge=line)})
        cell = nearest_clue(board, origin, needs_one)
        assert cell is not None
        sides = (cell + side for side, _ in SIDES)
        crosses = [(side, CROSS) for side in sides if board.values[side] == CROSS]
        because = Evidence("clue", clue=cell)
        return Witness([(cell, board.values[cell]), *crosses], {"because": because})

    return Found({}, witness)
