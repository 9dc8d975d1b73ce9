from random import Random

import pytest

from explainer.analysis.counting.loop import Loop
from explainer.analysis.counting.loops import list_loops
from explainer.analysis.generating.planting import planted_loop, plantings_of
from explainer.analysis.generating.winding import flipped, winding_loop
from explainer.model.facts import Clue
from explainer.model.geometry import Grid
from explainer.oracle.truth import is_one_loop
from explainer.rulebook.book import shipped_rules


@pytest.mark.parametrize(
    "size", [(1, 1), (1, 12), (9, 1), (2, 2), (2, 15), (3, 3), (7, 7), (20, 9)]
)
def test_a_loop_is_one_loop_that_fills_the_grid(size):
    grid = Grid(*size)
    for seed in range(8):
        lines = winding_loop(grid, Random(seed)).edges
        assert is_one_loop(grid, lines)
        dots = {dot for edge in lines for dot in edge.dots}
        assert len(dots) >= 0.65 * len(list(grid.dots()))
        assert {1, grid.rows + 1} <= {dot.row for dot in dots}
        assert {1, grid.cols + 1} <= {dot.col for dot in dots}


def test_loops_wind_and_differ():
    grid = Grid(10, 10)
    loops = {winding_loop(grid, Random(seed)) for seed in range(10)}
    assert len(loops) == 10
    for lines in (loop.edges for loop in loops):
        bends = sum(
            len({e.axis for e in lines.intersection(dot.edges)}) == 2 for dot in grid.dots()
        )
        assert bends > len(lines) / 3


def test_flips_reach_every_loop_and_nothing_else():
    grid, random = Grid(3, 3), Random(0)
    reached, waiting = set(), [Loop(("100", "000", "000"))]
    while waiting:
        if (loop := waiting.pop()) not in reached:
            reached.add(loop)
            waiting += (flipped(loop, [cell], 1, random) for cell in grid.cells())
    assert reached == set(list_loops(grid))


def test_a_planted_loop_holds_the_picture():
    grid, rule = Grid(6, 6), shipped_rules()["ones-between-threes"]
    pictures = [sorted(f.value for f in s.match if isinstance(f, Clue)) for s in rule.shapes]
    loop, cells = planted_loop(grid, plantings_of(rule, grid), Random(1))
    assert sorted(int(loop.clues[cell.row - 1][cell.col - 1]) for cell in cells) in pictures


def test_a_picture_is_planted_each_way_up_and_only_where_it_fits():
    rule = shipped_rules()["adjacent-threes"]
    assert len(plantings_of(rule, Grid(2, 3))) == 7
    assert planted_loop(Grid(1, 1), plantings_of(rule, Grid(1, 1)), Random(0)) == (Loop(("1",)), ())
