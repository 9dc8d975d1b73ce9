"""The condition `fillings`: the few ways to fill some clues that touch, and what they share.

An area grows a clue at a time, and only while few ways are left, so a reader can do the same.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice

from explainer.engine.conditions.objections import (
    DOT_BROKEN,
    KINDS,
    Objection,
    Objector,
    Way,
    tally_at,
)
from explainer.engine.conditions.query import Found, Query
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Witness
from explainer.engine.state.slots import (
    ARMS,
    AROUND,
    CROSS,
    DOTS,
    KIND,
    LEFT,
    LINE,
    TO_OUTSIDE,
    UNDECIDED,
    Literal,
    cell_at,
    marks_of,
    sides_of,
)

Cells = frozenset[int]

# A lone 2 has six fillings, and so may an area on its way to having few.
_KEPT_IN_MIND = 6


def fillings(query: Query) -> Iterator[Found]:
    """Only the smallest areas that decide anything."""
    board, most_clues, most_ways = query.board, query["most-clues"], query["most-ways"]
    assert isinstance(most_clues, int)
    assert isinstance(most_ways, int)
    filler, most_kept = _Filler(board), max(most_ways, _KEPT_IN_MIND)
    clues = {cell for cell in board.clues if filler.open_sides(cell)}
    areas: dict[Cells, list[Way]] = {frozenset(): [{}]}
    memory: _Memory = board.kept.setdefault((_Memory, most_kept), _Memory())
    known = memory.still_true(board)
    for _ in range(most_clues):
        grown: dict[Cells, list[Way]] = {}
        for area, ways in areas.items():
            near = {cell + step for cell in area for step in AROUND} - area
            # A finished clue adds no way, but must go on joining those on its two sides.
            for cell in sorted(near & board.clues.keys() if area else clues):
                if (larger := area | {cell}) not in known:
                    allowed = filler.extended(ways, larger, cell, filler.objector.allows)
                    known[larger] = list(islice(allowed, most_kept + 1))
                grown[larger] = known[larger]
        areas = {area: ways for area, ways in grown.items() if 0 < len(ways) <= most_kept}
        deciding: dict[frozenset[Literal], Cells] = {}
        for area in sorted(areas, key=lambda each: len(areas[each])):
            first, *others = ways = areas[area]
            if len(ways) <= most_ways:
                shared = frozenset(first.items()).intersection(*(way.items() for way in others))
                deciding.setdefault(shared, area)
        deciding.pop(frozenset(), None)
        for shared, area in deciding.items():
            values = {
                "lines": sorted(edge for edge, mask in shared if mask == LINE),
                "crosses": sorted(edge for edge, mask in shared if mask == CROSS),
            }
            yield Found(values, partial(_witness, board, area, values), min(area))
        if deciding:
            return


class _Memory:
    """The ways of each area, until something changes that they could depend on."""

    def __init__(self) -> None:
        self._states: dict[int, object] = {}
        self._ways: dict[Cells, list[Way]] = {}

    def still_true(self, board: Board) -> dict[Cells, list[Way]]:
        values, label, other_end = board.values, board.colours.label, board.paths.other_end
        states: dict[int, object] = {
            cell: (values[cell : cell + TO_OUTSIDE], label.get(cell), other_end.get(cell))
            for cell in {cell + step for cell in board.layout.cells for step in DOTS}
        }
        changed = [cell for cell, state in states.items() if self._states.get(cell) != state]
        # A cell holds its top, its left and its dot, so it speaks for those before it too.
        stale = {cell + step - dot for cell in changed for step in AROUND for dot in DOTS}
        self._states = states
        self._ways = {area: ways for area, ways in self._ways.items() if stale.isdisjoint(area)}
        return self._ways


class _Filler:
    """It tries marks on its own copy of the board's values."""

    def __init__(self, board: Board) -> None:
        self._clues, self._values = board.clues, bytearray(board.values)
        self.objector = Objector(board, self._values)

    def open_sides(self, cell: int) -> list[int]:
        return [side for side in sides_of(cell) if self._values[side] == UNDECIDED]

    def extended(
        self, ways: Iterable[Way], area: Cells, cell: int, allows: Callable[[Way, Way], bool]
    ) -> Iterator[Way]:
        """Each of the ways with one more cell filled, and with all that the area's dots force.

        `allows` is given the whole way and its new marks, while they stand in the values.
        """
        values, dots = self._values, {each + step for each in area for step in DOTS}
        for way in ways:
            self._put(way)
            sides = self.open_sides(cell)
            wanted = self._clues[cell] - [values[side] for side in sides_of(cell)].count(LINE)
            found = []
            for lines in combinations(sides, wanted) if wanted >= 0 else ():
                new = {side: LINE if side in lines else CROSS for side in sides}
                self._put(new)
                if self._settles(cell, dots, new) and allows(whole := way | new, new):
                    found.append(whole)
                self._take_back(new)
            self._take_back(way)
            yield from found

    def _settles(self, cell: int, dots: set[int], new: Way) -> bool:
        """Adds to `new` what the dots force. False at a branch or a dead end."""
        values, waiting = self._values, [cell + step for step in DOTS]
        for dot in waiting:
            if not (tally := tally_at(values, dot)):
                return False
            lines, spare = tally
            if spare == 1 or (spare and lines == 2):
                for arm, step in ARMS:
                    if values[dot + arm] == UNDECIDED:
                        values[dot + arm] = new[dot + arm] = LINE if lines == 1 else CROSS
                        if dot + step in dots:
                            waiting.append(dot + step)
        return True

    def _put(self, way: Way) -> None:
        values = self._values
        for edge, mask in way.items():
            values[edge] = mask

    def _take_back(self, way: Way) -> None:
        values = self._values
        for edge in way:
            values[edge] = UNDECIDED

    def judged(self, area: Cells) -> Iterator[tuple[Way, list[Objection]]]:
        """Every way that the area's own clues and dots allow, with all that speaks against it."""
        ways: list[Way] = [{}]
        for count, cell in enumerate(cells := sorted(area), 1):
            ways = list(self.extended(ways, frozenset(cells[:count]), cell, lambda *_: True))
        for way in ways:
            self._put(way)
            objections = list(self.objector.objections(way))
            self._take_back(way)
            yield way, objections


def _witness(board: Board, area: Cells, shared: dict[str, list[int]]) -> Witness:
    """A way that is out needs one objection: that which adds least to those already cited."""
    values = board.values
    arms = (cell + step + arm for cell in sorted(area) for step in DOTS for arm, _ in ARMS)
    cited = dict.fromkeys((slot, values[slot]) for slot in (*sorted(area), *arms))
    cited = {fact: None for fact in cited if fact[0] in area or fact[1] != UNDECIDED}
    judged, raised = list(_Filler(board).judged(area)), []
    for objections in sorted((each for _, each in judged if each), key=len):
        raised.append(min(objections, key=lambda each: _cost(each.facts, cited)))
        cited.update(dict.fromkeys(raised[-1].facts))
    ways, focus = [way for way, objections in judged if not objections], map(cell_at, sorted(area))
    kinds = [each for each in KINDS if each in {DOT_BROKEN, *(one.kind for one in raised)}]
    others = sorted({each.clue for each in raised if each.clue})
    evidence = {
        "lines": Evidence("edges", edges=shared["lines"]),
        "crosses": Evidence("edges", edges=shared["crosses"]),
        "fillings": Evidence("clues", focus, together=sorted(area)),
        "ways": Evidence("few-ways" if ways[1:] else "single-way", count=len(ways)),
        "against": Evidence("objections", faults=(kinds, others)),
    }
    drawn = tuple(marks_of(sorted(way.items())) for way in ways)
    return Witness(list(cited), evidence, fillings=drawn)


def _cost(facts: Sequence[Literal], cited: dict[Literal, None]) -> tuple[int, int]:
    """A note has to be explained first, and so is dearer than any number of marks."""
    new = [slot for slot, mask in facts if (slot, mask) not in cited]
    return sum(slot & KIND > LEFT for slot in new), len(new)
