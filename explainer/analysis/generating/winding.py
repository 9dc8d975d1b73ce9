"""Random loops that wind through the whole grid."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product
from random import Random

from explainer.analysis.counting.loop import INSIDE, OUTSIDE, Loop
from explainer.model.geometry import Cell, Grid

LEAST_SHARE_OF_DOTS = 0.65
_FLIPS_PER_CELL = 24
# How readily a flip may shorten the loop. The slacker loops leave room for 0s.
_SLACKS = (0.08, 0.15, 0.25, 0.35)
_TIGHTENING = 0.8


def _keeps_one_loop(ring: tuple[int, ...]) -> bool:
    """The eight cells round a cell, clockwise from above, form two arcs that each touch a side."""
    changes = sum(ring[index] != ring[index - 1] for index in range(8))
    return changes == 2 and 0 < sum(ring[::2]) < 4


_FLIPPABLE = frozenset(filter(_keeps_one_loop, product((0, 1), repeat=8)))


def winding_loop(grid: Grid, random: Random) -> Loop:
    cells, slack = list(grid.cells()), random.choice(_SLACKS)
    while True:
        flips = random.choices(cells, k=_FLIPS_PER_CELL * len(cells))
        if fills_the_grid(loop := flipped(_tree(grid, random), flips, slack, random)):
            return loop
        slack *= _TIGHTENING


def fills_the_grid(loop: Loop) -> bool:
    """It touches all four borders, and most of the dots."""
    return not shortfall(loop)


def least_length(grid: Grid) -> float:
    return LEAST_SHARE_OF_DOTS * (grid.rows + 1) * (grid.cols + 1)


def shortfall(loop: Loop) -> float:
    """How many more lines it would take to fill the grid."""
    rows, cols = loop.shading, ["".join(col) for col in zip(*loop.shading, strict=True)]
    missed = sum(INSIDE not in each for each in (*rows, *cols))
    changes = (f"{OUTSIDE}{each}".count(OUTSIDE + INSIDE) for each in (*rows, *cols))
    return 2 * missed + max(least_length(loop.grid) - 2 * sum(changes), 0)


def flipped(loop: Loop, cells: Iterable[Cell], slack: float, random: Random) -> Loop:
    """Move each cell in turn to the other side of the loop, wherever that leaves one loop."""
    width = loop.grid.cols + 2
    margin = OUTSIDE * (width + 1)
    inside = [int(shade) for shade in margin + (2 * OUTSIDE).join(loop.shading) + margin]
    for cell in cells:
        at = cell.row * width + cell.col
        up, down = at - width, at + width
        ring = (
            *(inside[up], inside[up + 1], inside[at + 1], inside[down + 1]),
            *(inside[down], inside[down - 1], inside[at - 1], inside[up - 1]),
        )
        if ring in _FLIPPABLE and (ring[::2].count(inside[at]) > 1 or random.random() < slack):
            inside[at] ^= 1
    shades = "".join(map(str, inside))
    starts = range(width + 1, len(shades) - width, width)
    return Loop(tuple(shades[start : start + width - 2] for start in starts))


def _tree(grid: Grid, random: Random) -> Loop:
    """The outline of a random tree on every other cell, so that a loop starts out everywhere."""
    rows = range(random.randint(1, min(2, grid.rows)), grid.rows + 1, 2)
    cols = range(random.randint(1, min(2, grid.cols)), grid.cols + 1, 2)
    shades = [[OUTSIDE] * grid.cols for _ in range(grid.rows)]
    ways = [(random.choice(rows), random.choice(cols), 0, 0)]
    while ways:
        row, col, down, right = ways.pop(random.randrange(len(ways)))
        if row in rows and col in cols and shades[row - 1][col - 1] == OUTSIDE:
            shades[row - 1][col - 1] = shades[row - 1 - down][col - 1 - right] = INSIDE
            headings = ((0, 1), (1, 0), (0, -1), (-1, 0))
            ways += [(row + 2 * y, col + 2 * x, y, x) for y, x in headings]
    return Loop(tuple(map("".join, shades)))
