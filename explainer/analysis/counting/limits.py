"""Refusals: of a size, before any work is done, and of a puzzle, when its budget is spent."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from explainer.model.budget import UNLIMITED, Budget, OutOfWorkError
from explainer.model.errors import InputError
from explainer.model.geometry import MAX_SIDE, Grid


class OutOfReachError(InputError):
    """The count is too much work. This says nothing against the puzzle."""


@contextmanager
def within(states: int | None) -> Iterator[Budget]:
    """A budget of so many states of the frontier, which refuses the puzzle when it is spent."""
    try:
        yield Budget(UNLIMITED if states is None else states)
    except OutOfWorkError:
        raise OutOfReachError(
            f"out of reach: the clues leave too much open for a budget of {states:,} states"
        ) from None


def check_reach(grid: Grid, fits: Callable[[Grid], bool], task: str) -> None:
    """Refuse a grid that does not fit, and name the nearest size that does.

    If a grid fits, so must every smaller one. `fits` is asked about no grid much wider than
    those that fit, so it may do real work.
    """
    width, length = sorted((grid.rows, grid.cols))

    def too_long(other_length: int) -> bool:
        return not fits(Grid(width, other_length))

    side = 1
    while side < MAX_SIDE and fits(Grid(side + 1, side + 1)):
        side += 1
    if width <= side and fits(grid):
        return
    limit = f"{side}x{side} for a square"
    if width <= side:
        longest = width - 1 + bisect_left(range(width, length), True, key=too_long)
        if longest > side:
            nearest = Grid(width, longest) if grid.rows == width else Grid(longest, width)
            limit = f"{nearest} at that width, and {limit}"
    raise OutOfReachError(f"{grid} is out of reach for {task}: the limit is {limit}")
