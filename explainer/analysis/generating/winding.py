"""Random loops that wind through the whole grid."""

from __future__ import annotations

from itertools import product
from random import Random

from explainer.analysis.counting.loop import INSIDE, OUTSIDE, Loop
from explainer.model.geometry import Grid

_FLIPS_PER_CELL = 24
# How readily a flip may shorten the loop. The slacker loops leave room for 0s.
_SLACKS = (0.08, 0.15, 0.25, 0.35)
_LEAST_SHARE_OF_DOTS = 0.65


def _keeps_one_loop(ring: tuple[int, ...]) -> bool:
    """The eight cells round a cell, clockwise from above, form two arcs that each touch a side."""
    changes = sum(ring[index] != ring[index - 1] for index in range(8))
    return changes == 2 and 0 < sum(ring[::2]) < 4


_FLIPPABLE = frozenset(filter(_keeps_one_loop, product((0, 1), repeat=8)))


def winding_loop(grid: Grid, random: Random) -> Loop:
    """It touches all four borders, and most of the dots."""
    width = grid.cols + 2
    cells = [cell.row * width + cell.col for cell in grid.cells()]
    inside = [0] * (width * (grid.rows + 2))
    slack = random.choice(_SLACKS)
    _sow(inside, grid, width, random)
    while True:
        for cell in random.choices(cells, k=_FLIPS_PER_CELL * len(cells)):
            up, down = cell - width, cell + width
            ring = (
                *(inside[up], inside[up + 1], inside[cell + 1], inside[down + 1]),
                *(inside[down], inside[down - 1], inside[cell - 1], inside[up - 1]),
            )
            if ring in _FLIPPABLE and (
                ring[::2].count(inside[cell]) > 1 or random.random() < slack
            ):
                inside[cell] ^= 1
        shades = "".join(INSIDE if inside[cell] else OUTSIDE for cell in cells)
        loop = Loop(tuple(shades[at : at + grid.cols] for at in range(0, len(cells), grid.cols)))
        if fills_the_grid(loop):
            return loop
        slack *= 0.8


def fills_the_grid(loop: Loop) -> bool:
    rows, grid = loop.shading, loop.grid
    borders = (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
    dots = (grid.rows + 1) * (grid.cols + 1)
    return all(INSIDE in each for each in borders) and (
        len(loop.edges) >= _LEAST_SHARE_OF_DOTS * dots
    )


def _sow(inside: list[int], grid: Grid, width: int, random: Random) -> None:
    """Shade a random tree on every other cell, so that the loop starts out everywhere."""
    rows = range(random.randint(1, min(2, grid.rows)), grid.rows + 1, 2)
    cols = range(random.randint(1, min(2, grid.cols)), grid.cols + 1, 2)
    nodes = [row * width + col for row in rows for col in cols]
    unreached, ways = set(nodes), [(random.choice(nodes), 0)]
    while ways:
        node, step = ways.pop(random.randrange(len(ways)))
        if node in unreached:
            unreached.remove(node)
            inside[node] = inside[node - step] = 1
            ways += [(node + 2 * step, step) for step in (1, -1, width, -width)]
