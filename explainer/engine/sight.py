"""How much must be seen for a step, where no reasons are kept.

It asks only how long the shortest way is, never which way that is, so the answer is the same
however the puzzle is turned.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from explainer.engine.compile.matching import Match
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing, firing_of
from explainer.engine.state.slots import (
    CLUE,
    KIND,
    LEFT,
    LINE,
    OUTSIDE,
    SIDES,
    TO_OUTSIDE,
    UNDECIDED,
    Literal,
    is_edge,
)
from explainer.model.effort import Effort

# A walk from cell to cell is followed over so many edges at most.
_LONGEST_WALK = 8
# Colours that no such walk relates take two walks and a step that joins them.
_CHAIN_OF_COLOURS = Effort(3, _LONGEST_WALK)
# What is cited of a region or a route depends on where its search began, so all count alike.
_REGION = Effort(2, 16)
_IN_VIEW = Effort(0, 0)


class Sight:
    """Show it each wave before that fires, so that it knows what lies behind every corner note."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._behind: dict[int, list[tuple[int, Effort]]] = defaultdict(list)

    def note(self, matches: Iterable[Match]) -> None:
        """Matches of plain patterns that only make notes."""
        made = (firing_of(self._board, each, at, each.then, at) for each, at in matches)
        self.weigh(firing for firing in made if firing and _notes_a_corner(firing))

    def weigh(self, firings: Iterable[Firing]) -> Effort:
        """The least that must be seen to decide an edge, or nothing if they only make notes."""
        weighed = [(firing, self._effort(firing)) for firing in firings]
        for firing, effort in weighed:
            for slot, mask in firing.conclusions:
                if _is_corner(slot):
                    self._behind[slot].append((mask, effort))
        deciding = (effort for firing, effort in weighed if firing.decides_an_edge)
        return min(deciding, key=_size, default=_IN_VIEW)

    def _effort(self, firing: Firing) -> Effort:
        pattern = firing.pattern
        premises = [(firing.anchor + slot, mask) for slot, mask in pattern.match]
        return _sum([Effort(1, len(premises)), self._found(firing), *map(self._known, premises)])

    def _found(self, firing: Firing) -> Effort:
        """Of a ring, the lines to trace, and a step for each clue that it passes through."""
        if not (finder := firing.pattern.finder):
            return _IN_VIEW
        if finder.name != "closes":
            return _REGION
        firing.take_witnesses(self._board)
        facts = set(firing.witnesses[0].facts)
        lines = sum(is_edge(slot) and mask == LINE for slot, mask in facts)
        return Effort(sum(slot & KIND == CLUE for slot, _ in facts), lines)

    def _known(self, literal: Literal) -> Effort:
        slot, mask = literal
        if slot & KIND >= TO_OUTSIDE:
            return self._walk(*self._board.pair(slot))
        if slot not in self._behind or not (start := self._board.layout.blank[slot]) & ~mask:
            return _IN_VIEW
        notes = self._behind[slot]
        enough = [effort for put, effort in notes if not start & put & ~mask]
        # What no one note gives, two give together.
        both = (
            _sum([a, b])
            for one, a in notes
            for other, b in notes
            if not start & one & other & ~mask
        )
        return min(enough or both, key=_size, default=_IN_VIEW)

    def _walk(self, start: int, goal: int) -> Effort:
        if start == goal:
            return _IN_VIEW
        out, back = (dict(self._distances(cell)) for cell in (start, goal))
        length = min((out[cell] + back[cell] for cell in out.keys() & back), default=None)
        return _CHAIN_OF_COLOURS if length is None else Effort(1, length)

    def _distances(self, start: int) -> Iterator[tuple[int, int]]:
        """The cells within half a walk over decided edges, which ends at the outside."""
        values, on_grid = self._board.values, self._board.layout.on_grid
        seen: set[int] = set()
        ring = {start}
        for distance in range(_LONGEST_WALK // 2 + 1):
            yield from ((cell, distance) for cell in ring)
            seen |= ring
            ring = {
                cell + step if cell + step in on_grid else OUTSIDE
                for cell in ring - {OUTSIDE}
                for side, step in SIDES
                if values[cell + side] != UNDECIDED
            } - seen


def _is_corner(slot: int) -> bool:
    return LEFT < slot & KIND < TO_OUTSIDE


def _notes_a_corner(firing: Firing) -> bool:
    return any(_is_corner(slot) for slot, _ in firing.conclusions)


def _sum(efforts: Sequence[Effort]) -> Effort:
    return Effort(*map(sum, zip(*efforts, strict=True)))


def _size(effort: Effort) -> tuple[int, Effort]:
    return effort.total, effort
