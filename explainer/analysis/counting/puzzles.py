"""Every puzzle of a small grid: the placements of clues that exactly one loop fits.

A puzzle is a loop and a choice of cells in which to show its clues. The choice fails if some
other loop has the same clues in all of those cells. So for each loop we take the set of cells on
which each rival agrees with it, and strike out every subset of those sets.

A choice of cells is a bit mask, in reading order. A family of choices is one long integer, with
bit `choice` set for each member, so all the subsets are struck out in one shift a cell.
"""

from __future__ import annotations

import sys
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from attrs import frozen

from explainer.analysis.counting.limits import check_reach
from explainer.analysis.counting.loop import Loop
from explainer.analysis.counting.loops import list_loops
from explainer.analysis.counting.sweep import Watch
from explainer.model.geometry import Grid
from explainer.model.puzzle import BLANK, Puzzle

MAX_CELLS = 18
MAX_LISTED_CELLS = 12
_MASK_TYPE = "I"  # of `array`: wide enough for MAX_CELLS bits


@frozen
class SharedGrid:
    """A full grid of clues that several loops fit. None of them has any puzzle."""

    clues: tuple[str, ...]
    loops: tuple[Loop, ...]


@frozen
class Census:
    """`by_loop` holds every loop of the grid, in the order of `list_loops`."""

    grid: Grid
    by_loop: Mapping[Loop, int]
    shared_grids: tuple[SharedGrid, ...]

    @property
    def count(self) -> int:
        return sum(self.by_loop.values())

    @property
    def by_area(self) -> dict[int, int]:
        """From the number of cells that the solution encloses to the number of puzzles."""
        counts: Counter[int] = Counter()
        for loop, puzzles in self.by_loop.items():
            counts[loop.area] += puzzles
        return dict(counts)

    def ranking(self) -> list[tuple[Loop, int]]:
        """One of each set of turned and mirrored loops, with its puzzles, the most first."""
        ranked = [(loop, self.by_loop[loop]) for loop in _unlike(list(self.by_loop))]
        return sorted(ranked, key=lambda entry: -entry[1])


def count_puzzles(grid: Grid, watch: Watch = iter) -> Census:
    _check_cells(grid, MAX_CELLS, "counting puzzles")
    loops = list_loops(grid)
    rivals = _Rivals(loops)
    counts: dict[Loop, int] = {}
    for loop in watch(_unlike(loops)):
        counts |= dict.fromkeys(loop.images(), rivals.unique_choices(loop).bit_count())
    return Census(grid, {loop: counts[loop] for loop in loops}, _shared_grids(loops))


def each_puzzle(grid: Grid) -> Iterator[tuple[Puzzle, Loop]]:
    """Every puzzle with its solution, loop by loop. The ids are numbered: `3x3-1`, `3x3-2`."""
    _check_cells(grid, MAX_LISTED_CELLS, "listing puzzles")
    return _puzzles_of(grid, list_loops(grid))


def _puzzles_of(grid: Grid, loops: Sequence[Loop]) -> Iterator[tuple[Puzzle, Loop]]:
    rivals = _Rivals(loops)
    row_choices = 1 << grid.cols
    number = 0
    for loop in loops:
        rows = [[_shown(row, choice) for choice in range(row_choices)] for row in loop.clues]
        for choice, bit in enumerate(reversed(f"{rivals.unique_choices(loop):b}")):
            if bit == "1":
                number += 1
                clues = tuple(
                    shown[(choice >> index * grid.cols) % row_choices]
                    for index, shown in enumerate(rows)
                )
                yield Puzzle(clues, id=f"{grid}-{number}"), loop


def _shown(clues: str, choice: int) -> str:
    return "".join(clue if choice >> cell & 1 else BLANK for cell, clue in enumerate(clues))


class _Rivals:
    """Compares one loop's clues with those of all the loops at once."""

    def __init__(self, loops: Sequence[Loop]) -> None:
        grids = ["".join(loop.clues) for loop in loops]
        self._place = {loop: index for index, loop in enumerate(loops)}
        self._cells = len(grids[0])
        self._bytes = len(grids) * array(_MASK_TYPE).itemsize
        # For each cell and clue, a mask for every loop, side by side in one integer.
        self._holders = {
            (cell, clue): int.from_bytes(
                array(_MASK_TYPE, [(other == clue) << cell for other in column]), sys.byteorder
            )
            for cell, column in enumerate(zip(*grids, strict=True))
            for clue in set(column)
        }
        self._choices_with = [
            int(("1" * 2**cell + "0" * 2**cell) * 2 ** (self._cells - cell - 1), 2)
            for cell in range(self._cells)
        ]

    def unique_choices(self, loop: Loop) -> int:
        """The family of choices of cells whose clues no other loop fits."""
        packed = 0
        for cell_and_clue in enumerate("".join(loop.clues)):
            packed |= self._holders[cell_and_clue]
        agreements = array(_MASK_TYPE, packed.to_bytes(self._bytes, sys.byteorder))
        del agreements[self._place[loop]]

        choices = 1 << self._cells
        flags = bytearray(choices // 8 + 1)
        for choice in set(agreements):
            flags[choice >> 3] |= 1 << (choice & 7)
        failing = int.from_bytes(flags, "little")
        for cell, choices_with in enumerate(self._choices_with):
            failing |= (failing & choices_with) >> (1 << cell)
        return failing ^ (1 << choices) - 1


def _unlike(loops: Sequence[Loop]) -> list[Loop]:
    """The first of each set of loops that turn or mirror into one another."""
    return [loop for loop in loops if loop == max(loop.images())]


def _shared_grids(loops: Sequence[Loop]) -> tuple[SharedGrid, ...]:
    fitting = defaultdict(list)
    for loop in loops:
        fitting[loop.clues].append(loop)
    return tuple(
        SharedGrid(clues, tuple(group)) for clues, group in fitting.items() if len(group) > 1
    )


def _check_cells(grid: Grid, most: int, task: str) -> None:
    check_reach(grid, lambda size: size.rows * size.cols <= most, f"{task} ({most} cells at most)")
