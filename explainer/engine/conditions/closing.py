"""The condition `closes`: undecided edges that, as lines, would close a ring."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, pairwise

from explainer.engine.compile.patterns import Pattern
from explainer.engine.conditions.forced_routes import Route, routes_of, supposed_at
from explainer.engine.conditions.query import Found, Query
from explainer.engine.conditions.rings import OnePath, Ring
from explainer.engine.conditions.strands import Circuit, Strands, StrandsThrough
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Witness
from explainer.engine.state.slots import (
    ARMS,
    CROSS,
    KIND,
    LINE,
    OPPOSITE,
    SAME,
    SIDES,
    UNDECIDED,
    Literal,
    ends_of,
    pair_slot,
)
from explainer.rulebook.shapes import fixed_places, links_of

# Edges to try, the anchor, and what shows that the closers among them stand or fall together.
_Candidate = tuple[Sequence[int], int, Callable[[Circuit], list[Literal]] | None]


def closes(query: Query) -> Iterator[Found]:
    board = query.board
    through, offsets = _prepared(query.pattern)
    if query["by"] == "route":
        yield from _closing_routes(board.view(through), query)
        return
    if seeks_gaps(query.pattern):
        yield from (_gap_found(board, through, edge) for edge in gaps(board))
        return
    if offsets:
        candidates = _fixed(board.view(through), query.pattern, offsets)
    elif query["by"] == "linked":
        candidates = _linked(board)
    else:
        candidates = _corridors(board.view(through), query["by"] == "corridor")
    for edges, anchor, together in candidates:
        if circuit := board.view(through).circuit(edges):
            yield _found(board, circuit, anchor, together)


@lru_cache(maxsize=1024)
def _prepared(pattern: Pattern) -> tuple[StrandsThrough, tuple[int, ...]]:
    condition = pattern.shape.when[0]
    return StrandsThrough(tuple(links_of(condition))), pattern.offsets(fixed_places(condition))


@lru_cache(maxsize=1024)
def seeks_gaps(pattern: Pattern) -> bool:
    """Whether it asks only for one edge between the ends of a path, as the basics do."""
    (through, offsets), by = _prepared(pattern), pattern.shape.when[0].arguments.get("by")
    return not through.links and not offsets and by in (None, "edge")


def gaps(board: Board) -> list[int]:
    paths, values, found = board.paths, board.values, []
    for line, gap in list(paths.gaps.items()):
        one, other = ends_of(gap)
        if values[gap] == UNDECIDED and paths.other_end.get(one) == other:
            found.append(gap)
        elif not board.depth:
            del paths.gaps[line]
    return sorted(found)


def _gap_found(board: Board, through: StrandsThrough, edge: int) -> Found:
    """Its ring is traced only if that is asked for."""

    @cache
    def traced() -> Found:
        circuit = board.view(through).circuit((edge,))
        assert circuit
        return _found(board, circuit, edge & ~KIND, None)

    values = {"closes": [edge], "ring": OnePath(lambda: traced().values["ring"])}
    return Found(values, lambda: traced().witness(), edge & ~KIND)


def _fixed(strands: Strands, pattern: Pattern, offsets: tuple[int, ...]) -> Iterator[_Candidate]:
    dots = sorted({dot for offset in offsets for dot in ends_of(offset)})
    # Each strand in the ring begins and ends at these dots.
    anchors = {
        dot - first
        for first, second in combinations(dots, 2)
        for dot in strands.pairs_by_step.get(second - first, ())
    }
    for anchor in sorted(anchors):
        if edges := supposed_at(strands.board, pattern, anchor, offsets):
            yield edges, anchor, None


def _corridors(strands: Strands, follow: bool) -> Iterator[_Candidate]:
    values, strand_of = strands.board.values, strands.strand_of
    for start in sorted(strand_of):
        for arm, step in ARMS:
            if values[start + arm] != UNDECIDED:
                continue
            edges, dot, walls = [start + arm], start + step, []
            while follow and dot not in strand_of:
                arms = [
                    (dot + each, dot + onward) for each, onward in ARMS if dot + each != edges[-1]
                ]
                exits = [each for each in arms if values[each[0]] != CROSS]
                if len(exits) != 1 or values[exits[0][0]] != UNDECIDED:
                    break
                walls += [(edge, CROSS) for edge, _ in arms if values[edge] == CROSS]
                edges.append(exits[0][0])
                dot = exits[0][1]
            if strand_of.get(dot) == strand_of[start] and (start, edges[0]) <= (dot, edges[-1]):
                yield edges, edges[0] & ~KIND, partial(_walls_of, walls)


def _walls_of(walls: list[Literal], _: Circuit) -> list[Literal]:
    return walls


def _closing_routes(strands: Strands, query: Query) -> Iterator[Found]:
    board = strands.board
    for route in routes_of(query):
        if circuit := strands.circuit(route.edges):
            found = _found(board, circuit, route.anchor, None)
            witness = partial(_route_witness, found.witness, route, circuit.closers)
            yield Found({**found.values, "closes": route.first}, witness, route.anchor)


def _route_witness(of_ring: Callable[[], Witness], route: Route, closers: Sequence[int]) -> Witness:
    ring, way = of_ring(), route.witness("closes", closers)
    return Witness([*way.facts, *ring.facts], ring.evidence | way.evidence)


def _linked(board: Board) -> Iterator[_Candidate]:
    for edges in board.view(_edge_classes):
        yield edges, edges[0] & ~KIND, partial(_equalities, board)


def _edge_classes(board: Board) -> list[list[int]]:
    """Edges between the same two groups of colours, that are lines together or not at all."""
    label, beside = board.colours.label, board.layout.beside
    if board.colours.merges and board.coloured_until < len(board.trail):
        return []  # no rule in use is keeping the colours up
    classes = defaultdict(list)
    for edge in board.view(Board.undecided_edges):
        one, other = label[beside[edge][0]], label[beside[edge][1]]
        if one ^ other > 1:
            classes[min(one, other) >> 1, max(one, other) >> 1, (one ^ other) & 1].append(edge)
    return [edges for edges in classes.values() if len(edges) > 1]


def _equalities(board: Board, circuit: Circuit) -> list[Literal]:
    label = board.colours.label
    beside = [sorted(board.layout.beside[edge], key=label.__getitem__) for edge in circuit.closers]
    return [
        (pair_slot(one, other), OPPOSITE if label[one] != label[other] else SAME)
        for group in zip(*beside, strict=True)
        for one, other in pairwise(dict.fromkeys(group))
    ]


def _found(
    board: Board,
    circuit: Circuit,
    anchor: int,
    together: Callable[[Circuit], list[Literal]] | None,
) -> Found:
    edges = frozenset(circuit.closers + circuit.lines)
    sides = frozenset(joint.cell + side for joint in circuit.joints for side, _ in SIDES)
    ring = Ring(edges, circuit.closers[0] & ~KIND, sides - edges)

    def witness() -> Witness:
        facts = [fact for joint in circuit.joints for fact in joint.facts]
        facts += together(circuit) if together else []
        facts += [(edge, LINE) for edge in circuit.lines]
        clues = [joint.cell for joint in circuit.joints]
        evidence = {
            "closes": Evidence("edges", edges=sorted(circuit.closers)),
            "ring": Evidence("ring-through" if clues else "ring", clues=clues, length=len(edges)),
        }
        return Witness(facts, evidence)

    return Found({"closes": sorted(circuit.closers), "ring": ring}, witness, anchor)
