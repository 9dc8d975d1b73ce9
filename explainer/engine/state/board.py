"""The facts known so far, each with its reason."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from explainer.engine.state.groups import Partition, Paths
from explainer.engine.state.layout import layout_of
from explainer.engine.state.slots import (
    CROSS,
    KIND,
    LEFT,
    LINE,
    NEAR_STEP,
    OPPOSITE,
    OUTSIDE,
    PAIR,
    SAME,
    TO_OUTSIDE,
    UNDECIDED,
    UNRELATED,
    Literal,
    literal_of,
    near_slot,
    pair_of,
    pair_slot,
)
from explainer.model.puzzle import Puzzle

if TYPE_CHECKING:
    from explainer.engine.state.firing import Firing

# The slot, its value before, the mask put on it, the reason, and the slot's previous entry or -1.
# Only what the puzzle gives, and a copy of a relation known elsewhere, has no reason.
Entry = tuple[int, int, int, "Firing | None", int]
View = TypeVar("View")


@lru_cache(maxsize=1)
def _kept_by_clues(_: tuple[str, ...]) -> dict[object, dict[int, Any]]:
    return defaultdict(dict)


class Board:
    """Time is the length of the trail. `depth` counts the suppositions in force."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.grid = puzzle.grid
        self.layout = layout_of(puzzle.rows, puzzle.cols)
        self.values = bytearray(self.layout.blank)
        self.latest: dict[int, int] = {}
        self.paths = Paths()
        self.colours = Partition(self.layout.cells)
        self.colours_follow_edges = self.colours_follow_notes = False
        self.relation_notes: dict[int, list[tuple[int, int]]] = {}
        # What a search keeps from one time to the next, under a key of its own.
        self.kept: dict[object, Any] = {}
        # The same for what depends on the clues alone, which boards of one puzzle share.
        self.by_clues = _kept_by_clues(puzzle.clues)
        self.undecided = len(self.layout.edges)
        self.depth = 0
        self.clues: dict[int, int] = {}
        for cell, symbol in zip(self.layout.cells, "".join(puzzle.clues), strict=True):
            if symbol.isdigit():
                self.clues[cell] = int(symbol)
                self.values[cell] = 1 << int(symbol)
        self.trail: list[Entry] = [
            (cell, self.values[cell], self.values[cell], None, -1) for cell in self.clues
        ]
        self.trail += self.layout.rim
        self.first_mark = self.coloured_until = self._patched_until = len(self.trail)
        self._once_undecided: Sequence[int] = self.layout.edges
        self._patches = Partition(self.layout.cells)
        self._views: dict[object, Any] = {}
        self._views_time = -1
        for mark in dict.fromkeys(puzzle.marks):
            self.add(literal_of(mark), None)

    def add(self, literal: Literal, reason: Firing | None) -> None:
        """Record a fact that is news and does not clash. Nothing else changes what is known."""
        slot, mask = literal
        kind = slot & KIND
        if kind >= TO_OUTSIDE:
            self._add_relation(self.pair(slot), mask, reason)
            return
        values, latest, trail = self.values, self.latest, self.trail
        trail.append((slot, values[slot], mask, reason, latest.get(slot, -1)))
        values[slot] &= mask
        latest[slot] = len(trail) - 1
        if kind <= LEFT:
            self.undecided -= 1
            if mask == LINE:
                self.paths.add(slot)

    def add_if_open(self, literal: Literal, reason: Firing) -> None:
        """The same for any fact: nothing is done if it is known to hold, or not to."""
        slot, mask = literal
        value = self.values[slot] if slot & KIND < TO_OUTSIDE else self.value(slot)
        if value & ~mask and value & mask:
            self.add(literal, reason)

    def _add_relation(self, cells: tuple[int, int], mask: int, reason: Firing | None) -> None:
        one, other = cells
        slot = pair_slot(one, other)
        time = self.latest[slot] = len(self.trail)
        self.trail.append((slot, UNRELATED, mask, reason, -1))
        self.relation_notes.setdefault(one, []).append((other, time))
        self.relation_notes.setdefault(other, []).append((one, time))
        copies = [near_slot(one, other)]
        if OUTSIDE in cells:
            cell, on_grid = one + other, self.layout.on_grid
            around = (cell + sign * step for step in NEAR_STEP.values() for sign in (1, -1))
            copies = [cell + TO_OUTSIDE, *(near_slot(cell, c) for c in around if c not in on_grid)]
        unknown = (copy for copy in copies if copy and self.values[copy] == UNRELATED)
        self.copy_relations([(copy, UNRELATED, mask, None, -1) for copy in unknown])

    def copy_relations(self, copies: list[Entry]) -> None:
        """Show known relations in the slots where patterns look for them."""
        values = self.values
        for slot, _, mask, _, _ in copies:
            values[slot] = mask
        self.trail += copies

    def pair(self, slot: int) -> tuple[int, int]:
        """The two cells of a relation; any off the grid is the outside."""
        one, other = pair_of(slot)
        on_grid = self.layout.on_grid
        return one if one in on_grid else OUTSIDE, other if other in on_grid else OUTSIDE

    def stated(self, literal: Literal) -> Literal:
        """The literal as a step states it: a relation is given by its pair slot."""
        slot, mask = literal
        return (pair_slot(*self.pair(slot)), mask) if slot & KIND >= TO_OUTSIDE else literal

    def value(self, slot: int) -> int:
        if slot & KIND < TO_OUTSIDE:
            return self.values[slot]
        one, other = self.pair(slot)
        difference = self.colours.label[one] ^ self.colours.label[other]
        if difference < 2:
            return OPPOSITE if difference else SAME
        noted = self.latest.get(pair_slot(one, other))
        return UNRELATED if noted is None else self.trail[noted][2]

    def undecided_edges(self) -> list[int]:
        values = self.values
        edges = [edge for edge in self._once_undecided if values[edge] == UNDECIDED]
        if not self.depth:
            self._once_undecided = edges
        return edges

    def edges_since(self, time: int) -> list[Literal]:
        return [(slot, mask) for slot, _, mask, _, _ in self.trail[time:] if slot & KIND <= LEFT]

    def patches(self) -> Partition:
        """Cells grouped by the crosses between them."""
        patches, beside = self._patches, self.layout.beside
        label = patches.label
        for slot, _, mask, _, _ in self.trail[self._patched_until :]:
            if mask == CROSS and slot in beside:
                one, other = beside[slot]
                if label[one] != label[other]:
                    patches.merge(one, other, 0)
        self._patched_until = len(self.trail)
        return patches

    def view(self, build: Callable[[Board], View]) -> View:
        """`build(board)`, kept until the board changes."""
        if self._views_time != len(self.trail):
            self._views, self._views_time = {}, len(self.trail)
        if build not in self._views:
            self._views[build] = build(self)
        view: View = self._views[build]
        return view

    def drop_views(self) -> None:
        """They point back at the board, which could then be freed only by the garbage collector."""
        self._views, self._views_time = {}, -1

    @contextmanager
    def supposing(self, depth: int = 1) -> Iterator[None]:
        """Whatever is added within is gone afterwards. At no `depth`, that may only be notes."""
        time, undecided, line_count = len(self.trail), self.undecided, len(self.paths.lines)
        patch_count, colour_count = len(self.patches().merges), len(self.colours.merges)
        coloured_until = self.coloured_until
        self.depth += depth
        try:
            yield
        finally:
            self.depth -= depth
            self._rewind_trail(time)
            self.paths.rewind(line_count)
            self._patches.rewind(patch_count)
            self.colours.rewind(colour_count)
            self.undecided, self.coloured_until = undecided, coloured_until
            self._patched_until, self._views_time = time, -1

    def _rewind_trail(self, time: int) -> None:
        values, latest = self.values, self.latest
        for slot, before, _, _, previous in reversed(self.trail[time:]):
            if slot & KIND < TO_OUTSIDE:
                values[slot] = before
                if previous < 0:
                    del latest[slot]
                else:
                    latest[slot] = previous
            elif slot & KIND != PAIR:
                values[slot] = before
            else:
                latest.pop(slot, None)
                for cell in pair_of(slot):
                    self.relation_notes[cell].pop()
        del self.trail[time:]
