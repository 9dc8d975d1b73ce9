"""The frontier method: visit the dots in order, and remember only what crosses the frontier.

At each dot the edge onwards and the edge down are decided. All that the dots still to come need
to know is one integer, the state. From its lowest bit:

- one bit: the loop has closed;
- a bit for each column: the clue just passed there needs its bottom side to be a line;
- two bits for each edge that crosses the frontier: empty, or the opening or closing end of a
  path. Paths cannot cross, so their ends pair up like brackets.

A grid wider than it is tall is swept on its side, which keeps the frontier short.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import product

from explainer.model.geometry import Cell, Edge
from explainer.model.puzzle import Puzzle

START = 0
CLOSED = 1

_EMPTY, _OPENING, _CLOSING = 0, 1, 2
_END = 0b11
_EITHER = (False, True)


class Stop:
    """One dot of the sweep, and the ways to get past it."""

    def __init__(self, puzzle: Puzzle, settled: Mapping[Edge, bool], row: int, col: int) -> None:
        """`row` and `col` count from 0, in the grid as it is swept."""
        grid = puzzle.grid
        on_side = grid.cols > grid.rows
        width = min(grid.rows, grid.cols)

        def cell(down: int, along: int) -> Cell:
            down, along = row + down + 1, col + along + 1
            return Cell(along, down) if on_side else Cell(down, along)

        def choices(edge: Edge) -> tuple[bool, ...]:
            if edge not in grid:
                return (False,)
            return (settled[edge],) if edge in settled else _EITHER

        here, below_behind = cell(0, 0), cell(1, -1)
        self._onward, self._down = (here.left, here.top) if on_side else (here.top, here.left)
        self._choices = tuple(product(choices(self._down), choices(self._onward)))
        self._clue_behind = puzzle.clue_at(cell(0, -1))
        self._last_sides = choices(below_behind.left if on_side else below_behind.top)
        self._clue_above = puzzle.clue_at(cell(-1, 0)) is not None
        self._starts_row = col == 0

        self._need = 2 << col if col < width else 0
        self._need_behind = 1 << col if col else 0
        self._all_ends = -1 << (width + 1)
        self._shift = width + 1 + 2 * col
        self._end_behind = _END << (self._shift - 2) if col else 0
        self._ends_here = 0b1111 << self._shift
        self._window = CLOSED | self._need | self._end_behind | self._ends_here
        self._ends_so_far = self._all_ends & ((4 << self._shift) - 1) if here in grid else 0
        self._changes: dict[int, tuple[int, ...]] = {}

    def successors(self, state: int) -> list[int]:
        if self._starts_row:
            ends = state & self._all_ends
            state ^= ends ^ ends << 2
        window = state & self._window
        changes = self._changes.get(window)
        if changes is None:
            changes = self._changes[window] = tuple(self._local_changes(window))
        if not changes:
            return []
        if len(changes) == 2:
            return [state ^ changes[0], state ^ changes[1]]
        arriving = window >> self._shift
        if arriving & _END and arriving >> 2:
            return self._joined(state ^ changes[0], arriving & _END, arriving >> 2)
        return [state ^ changes[0]]

    def lines(self, successor: int) -> tuple[Edge, ...]:
        """The lines that were drawn from this dot to reach a state."""
        ends = successor >> self._shift
        return (self._down,) * bool(ends & _END) + (self._onward,) * bool(ends >> 2 & _END)

    def encloses(self, successor: int) -> int:
        """1 if the cell between this dot's two new edges is inside the loop, else 0."""
        return (successor & self._ends_so_far).bit_count() & 1

    def _local_changes(self, window: int) -> Iterator[int]:
        """The bits to flip for each choice of edges that the dot and the clues allow."""
        from_behind, from_above = window >> self._shift & _END, window >> self._shift + 2
        arriving = bool(from_behind) + bool(from_above)
        for down, onward in self._choices:
            lines = arriving + down + onward
            if lines not in (0, 2) or (lines and window & CLOSED):
                continue
            if self._clue_above and onward != bool(window & self._need):
                continue
            change = window & (self._need | self._ends_here)
            if self._clue_behind is not None:
                drawn = bool(window & self._end_behind) + bool(from_behind) + down
                missing = self._clue_behind - drawn
                if missing not in self._last_sides:
                    continue
                change ^= self._need_behind * missing
            if down and onward:
                leaving = _OPENING | _CLOSING << 2
            else:
                leaving = (from_behind | from_above) * (down | onward << 2)
            yield change ^ leaving << self._shift

    def _joined(self, state: int, from_behind: int, from_above: int) -> list[int]:
        """Two ends have met at this dot, and are already gone from the state."""
        if from_behind == _OPENING and from_above == _CLOSING:
            return [] if state & self._all_ends else [state | CLOSED]
        if from_behind != from_above:
            return [state]
        # Two ends of one kind: the partner of the inner one takes that kind.
        stride = 2 if from_behind == _OPENING else -2
        shift, depth = self._shift, 1
        while depth:
            shift += stride
            end = state >> shift & _END
            if end != _EMPTY:
                depth += 1 if end == from_behind else -1
        return [state ^ _END << shift]


def stops_of(puzzle: Puzzle, settled: Mapping[Edge, bool]) -> list[Stop]:
    """The whole sweep. Each way through it from `START` to `CLOSED` is one solution."""
    width, length = sorted((puzzle.rows, puzzle.cols))
    return [Stop(puzzle, settled, *dot) for dot in product(range(length + 1), range(width + 1))]
