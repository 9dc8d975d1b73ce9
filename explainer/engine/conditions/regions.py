"""Regions that cells of one colour, with the lines, wall off from the rest of the board.

The inside is one piece, and so is the outside. So of the regions that a wall of one colour
makes, only one can hold any of the other colour.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import partial
from itertools import combinations, product

from attrs import frozen

from explainer.engine.conditions.colouring import is_coloured
from explainer.engine.conditions.flooding import Joins, Neighbours, all_pieces, small_pieces
from explainer.engine.conditions.query import Found, Query
from explainer.engine.conditions.region_evidence import Region
from explainer.engine.conditions.strands import open_clues
from explainer.engine.state.board import Board
from explainer.engine.state.slots import CROSS, OUTSIDE, SIDES, ends_of, near_slot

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
    if is_coloured(board):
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
            named = region.reference(wall)
            witness = partial(region.witness, bool(query["holding"]), named, named)
            yield Found(values, witness, region.cells[0])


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
    for region in board.view(_necked_regions):
        wall, neck = region.walls
        if board.colours_follow_notes:
            pairs = [(region.reference(neck), region.reference(wall))] * _is_asked(query, wall)
        else:
            pairs = _each_pair(query, wall, neck)
        for pair in pairs:
            values = {"bottleneck": pair[:1], "wall": pair[1:]}
            yield Found(values, partial(region.witness, True, *pair), pair[0])


def _each_pair(query: Query, wall: int, neck: int) -> list[tuple[int, int]]:
    """Where no rule passes a note on to the cells of the same colour, each needs its own."""
    colours = query.board.colours
    necks, walls = (
        [cell for cell in colours.members[each & ~1] if cell and colours.label[cell] == each]
        for each in (neck, wall)
    )
    if query["side"] == "either":
        return [pair for pair in product(necks, walls) if near_slot(*pair)]
    return [(cell, OUTSIDE) for cell in necks if _is_asked(query, wall)]


def _necked_regions(board: Board) -> list[Region]:
    """For each two colours that cannot be one, a region that they would wall off together."""
    chart, regions = board.view(_map_of), {}
    for walls in _touching_twice(board):
        starts = min((chart.beside(each, walls) for each in walls[walls[0] < 2 :]), key=len)
        pieces = small_pieces(starts, chart.past(walls))
        # The line that a clue needs may lie in any of the pieces at its sides.
        for chosen in (
            each for count in range(len(SIDES)) for each in combinations(pieces, count + 1)
        ):
            region = Region(board, set().union(*chosen), walls)
            if region.within and region.beyond:
                regions[walls] = region
                break
    for cell in board.view(open_clues) if chart.neighbours else ():
        for walls in _starving(board, cell):
            regions.setdefault(walls, Region(board, set(), walls, (cell,)))
    return list(regions.values())


def _starving(board: Board, cell: int) -> Iterator[tuple[int, int]]:
    """The clue's colour and a neighbour's, if as one they would leave it too few sides."""
    label, beside, values = board.colours.label, board.layout.beside, board.values
    sides = [cell + side for side, _ in SIDES if values[cell + side] != CROSS]
    own, across = label[cell], [label[sum(beside[side]) - cell] for side in sides]
    spare = len(sides) - across.count(own) - board.clues[cell]
    for other in dict.fromkeys(across):
        if own ^ other > 1 and across.count(other) > spare:
            yield min(own, other), max(own, other)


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
