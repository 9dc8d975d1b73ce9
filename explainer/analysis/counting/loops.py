"""The loops that fit on a grid with no clues."""

from __future__ import annotations

from math import comb

from explainer.analysis.counting.frontier import Stop, stops_of
from explainer.analysis.counting.limits import check_reach
from explainer.analysis.counting.loop import Loop
from explainer.analysis.counting.sweep import Watch, count_ways, count_ways_by_area, each_way
from explainer.model.budget import Budget
from explainer.model.geometry import Grid
from explainer.model.puzzle import BLANK, Puzzle

MAX_STATES = 64_000_000
MAX_LISTED = 100_000
# Adding integers of this many bits costs about as much as visiting a state.
_BITS_PER_STATE = 6_000


def count_loops(grid: Grid, watch: Watch = iter) -> int:
    check_reach(grid, lambda size: _states(size) <= MAX_STATES, "counting loops")
    return count_ways(watch(_stops(grid)), Budget())


def count_loops_by_area(grid: Grid, watch: Watch = iter) -> dict[int, int]:
    """From the number of cells enclosed to the number of loops, smallest area first."""
    check_reach(grid, _fits_by_area, "counting loops by area")
    return count_ways_by_area(watch(_stops(grid)), grid.rows * grid.cols)


def list_loops(grid: Grid) -> list[Loop]:
    """Smallest area first, then in reading order of the cells inside."""
    check_loops(grid, MAX_LISTED, "listing loops")
    loops = [Loop.from_edges(grid, edges) for edges in each_way(_stops(grid), Budget())]
    return sorted(loops, key=lambda loop: (-loop.area, loop.shading), reverse=True)


def check_loops(grid: Grid, most: int, task: str) -> None:
    """Refuse a grid that has too many loops for a task."""
    check_reach(grid, lambda size: count_loops(size) <= most, f"{task} ({most:,} at most)")


def _stops(grid: Grid) -> list[Stop]:
    return stops_of(Puzzle((BLANK * grid.cols,) * grid.rows), {})


def _states(grid: Grid) -> int:
    """At most how many states the sweep visits: at each dot, every way to pair up the ends."""
    crossings = min(grid.rows, grid.cols) + 2
    pairings = sum(
        comb(crossings, 2 * paths) * comb(2 * paths, paths) // (paths + 1)
        for paths in range(crossings // 2 + 1)
    )
    return pairings * (grid.rows + 1) * (grid.cols + 1)


def _fits_by_area(grid: Grid) -> bool:
    bits = (grid.rows * grid.cols) ** 2
    return _states(grid) * (_BITS_PER_STATE + bits) <= MAX_STATES * _BITS_PER_STATE
