"""Which near relations a board's patterns could ask about. Only those are copied to their slots."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from attrs import frozen

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.board import Board
from explainer.engine.state.slots import (
    CLUE,
    FIRST_NEAR,
    KIND,
    NEAR_STEP,
    OUTSIDE,
    TO_OUTSIDE,
    UNRELATED,
    Literal,
)


@frozen(eq=False)
class Interests:
    """`everywhere` holds kinds of slot. The rest are asked about only beside certain clues:
    from a clue's mask and the other clues needed, `by_clue` gives offsets from that clue.
    """

    everywhere: frozenset[int]
    by_clue: dict[int, dict[tuple[Literal, ...], set[int]]]


def interests_of(patterns: Iterable[Pattern]) -> Interests:
    everywhere: set[int] = set()
    by_clue: dict[int, dict[tuple[Literal, ...], set[int]]] = defaultdict(lambda: defaultdict(set))
    for pattern in patterns:
        relations = [slot for slot, _ in pattern.match if slot & KIND >= FIRST_NEAR]
        clues = [literal for literal in pattern.match if literal[0] & KIND == CLUE]
        if not clues:
            everywhere.update(slot & KIND for slot in relations)
        elif relations:
            (home, mask), *others = clues
            needed = tuple((slot - home, other) for slot, other in others)
            by_clue[mask][needed].update(slot - home for slot in relations)
    return Interests(frozenset(everywhere), dict(by_clue))


def watched_on(board: Board, interests: Interests) -> dict[int, list[tuple[int, int]]]:
    """For each cell, the slots of its watched relations, each with the other cell."""
    values, on_grid = board.values, board.layout.on_grid
    slots = {
        first + kind
        for cell in board.layout.cells
        for kind in interests.everywhere
        for first in (cell, cell - NEAR_STEP[kind])
    }
    for cell in board.clues:
        for needed, offsets in interests.by_clue.get(values[cell], {}).items():
            if not needed or all(values[cell + slot] == mask for slot, mask in needed):
                slots.update([cell + offset for offset in offsets])
    watched: dict[int, list[tuple[int, int]]] = {OUTSIDE: []}
    watched |= {cell: [(cell + TO_OUTSIDE, OUTSIDE)] for cell in on_grid}
    blank = board.layout.blank
    for slot in sorted(slots):
        if blank[slot] == UNRELATED:
            one = slot & ~KIND
            other = one + NEAR_STEP[slot & KIND]
            one, other = one if one in on_grid else OUTSIDE, other if other in on_grid else OUTSIDE
            watched[one].append((slot, other))
            watched[other].append((slot, one))
    return watched
