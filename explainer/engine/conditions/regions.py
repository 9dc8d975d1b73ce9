"""Regions that cells of one colour, with the lines, wall off from the rest of the board.

The inside is one piece, and so is the outside. So of the regions that a wall of one colour
makes, only one can hold any of the other colour.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import partial
from itertools import combinations

from attrs import frozen

from explainer.engine.board import Board
from explainer.engine.conditions.flooding import Neighbours, all_pieces, small_pieces
from explainer.engine.conditions.query import Found, Query
from explainer.engine.conditions.strands import Joins
from explainer.engine.conditions.walled import Region
from explainer.engine.slots import OUTSIDE, ends_of

_INSIDE = OUTSIDE ^ 1


@frozen
class _Map:
    """Patches, as neighbours wherever an undecided edge lies between them.

    A junction is a dot, or a whole path: where patches touch without being neighbours.
    A colour's `outline` is its undecided edges, each as the two junctions that it joins.
    """

    colour: dict[int, int]
    neighbours: dict[int, list[int]]
    patches_of: dict[int, list[int]]
    colours_at: dict[int, set[int]]
    outline: dict[int, list[tuple[int, int]]]

    def past(self, walls: Collection[int]) -> Neighbours:
        colour, neighbours = self.colour, self.neighbours
        return lambda patch: [each for each in neighbours[patch] if colour[each] not in walls]

    def beside(self, wall: int, walls: Collection[int]) -> list[int]:
        past = self.past(walls)
        return [other for patch in self.patches_of[wall] for other in past(patch)]


def _map_of(board: Board) -> _Map:
    neighbours: dict[int, list[int]] = defaultdict(list)
    patches_of: dict[int, list[int]] = defaultdict(list)
    colours_at: dict[int, set[int]] = defaultdict(set)
    outline: dict[int, list[tuple[int, int]]] = defaultdict(list)
    patch, colour, beside = board.patches().label, board.colours.label, board.layout.beside
    other_end = board.paths.other_end
    if board.colours_follow_edges and board.coloured_until == len(board.trail):
        for edge in board.view(Board.undecided_edges):
            one, other = patch[beside[edge][0]], patch[beside[edge][1]]
            neighbours[one].append(other)
            neighbours[other].append(one)
            start, end = (min(dot, other_end.get(dot, dot)) for dot in ends_of(edge))
            for each in (colour[one], colour[other]):
                colours_at[start].add(each)
                colours_at[end].add(each)
                outline[each].append((start, end))
    for each in neighbours:
        patches_of[colour[each]].append(each)
    return _Map(colour, neighbours, patches_of, colours_at, outline)


def _is_asked(query: Query, wall: int) -> bool:
    """`side` names the colour that must stay in one piece, so the wall has the other."""
    return query["side"] == {OUTSIDE: "inside", _INSIDE: "outside"}.get(wall, "either")


def cut_off(query: Query) -> Iterator[Found]:
    for wall, region in query.board.view(_walled_regions):
        if _is_asked(query, wall) and region.beyond and (region.within or not query["holding"]):
            values = {
                "cut-off": region.cells,
                "wall": (region.reference(wall),),
                "edges": region.undecided_edges(),
            }
            yield Found(values, partial(region.witness, bool(query["holding"])), region.cells[0])


def _walled_regions(board: Board) -> list[tuple[int, Region]]:
    chart = board.view(_map_of)
    regions = []
    for wall, outline in chart.outline.items():
        # A wall with two regions has two rings in its outline.
        joins = Joins()
        if sum(not joins.join(*junctions) for junctions in outline) > 1:
            starts, past = chart.beside(wall, (wall,)), chart.past((wall,))
            if small_pieces(starts, past):
                regions += [
                    (wall, Region(board, piece, (wall,))) for piece in all_pieces(starts, past)
                ]
    return regions


def bottleneck(query: Query) -> Iterator[Found]:
    board = query.board
    chart = board.view(_map_of)
    for wall, neck in board.view(_touching_twice):
        if not _is_asked(query, wall):
            continue
        walls = (wall, neck)
        starts = min((chart.beside(each, walls) for each in walls[wall < 2 :]), key=len)
        for piece in small_pieces(starts, chart.past(walls)):
            region = Region(board, piece, walls)
            if region.within and region.beyond and region.touches(neck):
                values = {
                    "bottleneck": (region.reference(neck),),
                    "wall": (region.reference(wall),),
                }
                yield Found(values, partial(region.witness, True), region.reference(neck))
                break


def _touching_twice(board: Board) -> list[tuple[int, int]]:
    """Unrelated colours that meet in two places apart: as one colour they could form a ring."""
    chart = board.view(_map_of)
    meetings = Counter(
        pair for colours in chart.colours_at.values() for pair in combinations(sorted(colours), 2)
    )
    colour = chart.colour
    meetings.subtract(
        (colour[patch], colour[other])
        for patch, others in chart.neighbours.items()
        for other in others
        if colour[patch] < colour[other]
    )
    return [pair for pair, count in meetings.items() if count > 1 and pair[0] ^ pair[1] > 1]
