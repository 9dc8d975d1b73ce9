"""What can be seen to speak against some marks that are being tried."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from explainer.engine.conditions.rings import Ring, cannot_be_the_loop, lines_round, why_not
from explainer.engine.state.board import Board
from explainer.engine.state.layout import CORNER_SIDES
from explainer.engine.state.slots import (
    ANY_COUNT,
    ARMS,
    FIRST_CORNER,
    KIND,
    LINE,
    OUTSIDE,
    SIDES,
    UNDECIDED,
    Literal,
    ends_of,
    is_edge,
    pair_slot,
    sides_of,
)

# The mask of each edge that is tried.
Way = dict[int, int]

KINDS = ("dot", "clue", "ring", "fence", "corner", "colours")
DOT_BROKEN, CLUE_BROKEN, RING_CLOSED, END_SHUT_IN, CORNER_BROKEN, COLOURS_CLASH = KINDS
# The counts that a corner can still have, as a mask, by the masks of its two sides.
_COUNTS = {
    (one, other): sum({1 << a + b for a in (0, 1) for b in (0, 1) if one >> a & other >> b & 1})
    for one, other in product(range(1, 4), repeat=2)
}
_UP, _RIGHT, _DOWN, _LEFT = (arm for arm, _ in ARMS)


def tally_at(values: bytearray, dot: int) -> tuple[int, int] | None:
    """A dot's lines and its undecided edges; None at a branch or a dead end."""
    masks = values[dot + _UP], values[dot + _RIGHT], values[dot + _DOWN], values[dot + _LEFT]
    lines, spare = masks.count(LINE), masks.count(UNDECIDED)
    return None if lines > 2 or (lines == 1 and not spare) else (lines, spare)


class Objection(NamedTuple):
    kind: str
    facts: Sequence[Literal]
    clue: int = 0


class Objector:
    """The way that it is asked about stands in `values`, and not on the board."""

    def __init__(self, board: Board, values: bytearray) -> None:
        self._board, self._values, self._beside = board, values, board.layout.beside
        self._corners: dict[int, list[tuple[int, int, int]]] = {}

    def allows(self, way: Way, new: Way) -> bool:
        """The way was allowed before it had its `new` marks."""
        return not (
            self._broken_dots(new)
            or any(self._broken_clues(new))
            or any(self._broken_corners(new))
            or self._colours_clash(way.items())
            or self._ring(way)
        )

    def objections(self, way: Way) -> Iterator[Objection]:
        board = self._board
        for dot in self._broken_dots(way):
            yield Objection(DOT_BROKEN, self._decided(dot + arm for arm, _ in ARMS))
        for cell in self._broken_clues(way):
            sides = self._decided(cell + side for side, _ in SIDES)
            yield Objection(CLUE_BROKEN, [(cell, board.values[cell]), *sides], cell)
        for corner, *ends in self._broken_corners(way):
            yield Objection(CORNER_BROKEN, [(corner, board.values[corner]), *self._decided(ends)])
        if ring := self._ring(way):
            witness = why_not(board, ring)
            yield Objection(RING_CLOSED, [*self._decided(sorted(ring.edges)), *witness.facts])
        marks = list(way.items())
        for start in range(len(marks)) if self._colours_clash(marks) else ():
            clashing = marks[start:] + marks[:start]
            for mark in clashing:
                if self._colours_clash(fewer := [each for each in clashing if each != mark]):
                    clashing = fewer
            facts = list(self._relations(edge for edge, _ in clashing))
            is_fence = all(is_edge(slot) for slot, _ in facts)
            yield Objection(END_SHUT_IN if is_fence else COLOURS_CLASH, facts)

    def _decided(self, edges: Iterable[int]) -> list[Literal]:
        values = self._board.values
        return [(edge, values[edge]) for edge in edges if values[edge] != UNDECIDED]

    def _broken_dots(self, edges: Iterable[int]) -> list[int]:
        values, dots = self._values, {dot for edge in edges for dot in ends_of(edge)}
        return [dot for dot in dots if not tally_at(values, dot)]

    def _broken_clues(self, edges: Iterable[int]) -> Iterator[int]:
        values, clues = self._values, self._board.clues
        for cell in {cell for edge in edges for cell in self._beside[edge] if cell in clues}:
            top, right, bottom, left = sides_of(cell)
            masks = values[top], values[right], values[bottom], values[left]
            if not 0 <= clues[cell] - masks.count(LINE) <= masks.count(UNDECIDED):
                yield cell

    def _broken_corners(self, edges: Iterable[int]) -> Iterator[tuple[int, int, int]]:
        values = self._values
        for edge in edges:
            if (noted := self._corners.get(edge)) is None:
                noted = self._corners[edge] = self._noted_corners(edge)
            for corner, one, other in noted:
                if not values[corner] & _COUNTS[values[one], values[other]]:
                    yield corner, one, other

    def _noted_corners(self, edge: int) -> list[tuple[int, int, int]]:
        """Those at the edge's ends, each with its two sides."""
        return [
            (cell + kind, cell + one, cell + other)
            for cell in self._beside[edge]
            for kind, (one, other) in enumerate(CORNER_SIDES, FIRST_CORNER)
            if edge - cell in (one, other) and self._values[cell + kind] != ANY_COUNT
        ]

    def _ring(self, way: Way) -> Ring | None:
        """One that the way closes, and that cannot be the loop."""
        other_end, moved = self._board.paths.other_end, dict[int, int]()
        for edge, mask in way.items():
            if mask == LINE:
                one, other = ends_of(edge)
                first = moved.get(one) or other_end.get(one, one)
                last = moved.get(other) or other_end.get(other, other)
                if first == other and (edges := lines_round(self._values, edge)):
                    ring = Ring(frozenset(edges), edge & ~KIND)
                    return ring if cannot_be_the_loop(self._board, ring) else None
                moved[first], moved[last] = last, first
        return None

    def _colours_clash(self, marks: Iterable[Literal]) -> bool:
        """Labels differ in their last bit across a line, so each group hangs from another so."""
        label, beside, parent = self._board.colours.label, self._beside, dict[int, int]()
        for edge, mask in marks:
            one, other = beside[edge]
            one, other = label[one], label[other] ^ (mask == LINE)
            while one & ~1 in parent:
                one = parent[one & ~1] ^ one & 1
            while other & ~1 in parent:
                other = parent[other & ~1] ^ other & 1
            if one ^ other == 1:
                return True
            if one != other:
                parent[one & ~1] = other ^ one & 1
        return False

    def _relations(self, edges: Iterable[int]) -> Iterator[Literal]:
        """What is known of the cells beside these edges. Neighbours are related by their edge."""
        board, label = self._board, self._board.colours.label
        cells = sorted({cell for edge in edges for cell in self._beside[edge]})
        for one, other in combinations(cells, 2):
            if label[one] ^ label[other] < 2:
                sides = [other + side for side, _ in SIDES] if other != OUTSIDE else []
                between = self._decided(side for side in sides if one in self._beside[side])
                slot = pair_slot(one, other)
                yield between[0] if between else (slot, board.value(slot))
