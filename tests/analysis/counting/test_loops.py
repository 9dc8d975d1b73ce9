from collections import Counter

import pytest

from explainer.analysis.counting.limits import OutOfReachError
from explainer.analysis.counting.loop import Loop
from explainer.analysis.counting.loops import count_loops, count_loops_by_area, list_loops
from explainer.model.geometry import Grid, parse_size
from tests.analysis.counting.plain import full_clues, plain_loops

SMALL = ["1x1", "1x6", "6x1", "2x2", "2x5", "5x2", "3x3", "3x4", "4x3"]


@pytest.mark.parametrize("grid", [parse_size(size) for size in SMALL], ids=str)
def test_the_frontier_method_agrees_with_plain_enumeration(grid):
    plain = plain_loops(grid)
    assert count_loops(grid) == len(plain)
    assert count_loops_by_area(grid) == Counter(map(len, plain.values()))
    loops = list_loops(grid)
    assert len(loops) == len(plain)
    assert {loop.edges: loop.inside for loop in loops} == plain
    assert all("".join(loop.clues) == full_clues(grid, loop.edges) for loop in loops)


@pytest.mark.parametrize(
    ("size", "count"),
    [
        ("2x2", 13),
        ("3x3", 213),
        ("3x4", 1_049),
        ("5x5", 1_222_363),
        ("7x7", 603_841_648_931),
        ("10x10", 988_808_811_046_283_595_068_099),
        ("1x200", 200 * 201 // 2),
    ],
)
def test_known_counts(size, count):
    assert count_loops(parse_size(size)) == count


def test_known_areas_come_smallest_first():
    by_area = count_loops_by_area(Grid(3, 3))
    assert list(by_area.items()) == list(enumerate([9, 12, 22, 36, 49, 48, 28, 8, 1], 1))


def test_large_counts_by_area_do_not_run_into_each_other():
    by_area = count_loops_by_area(Grid(6, 9))
    assert sum(by_area.values()) == count_loops(Grid(9, 6))
    assert (by_area[1], by_area[2], by_area[53], by_area[54]) == (54, 93, 26, 1)


def test_loops_are_listed_by_area_then_in_reading_order():
    assert [loop.shading for loop in list_loops(Grid(1, 3))] == [
        (row,) for row in ("100", "010", "001", "110", "011", "111")
    ]


def test_only_a_square_grid_allows_quarter_turns():
    assert len(Loop(("110", "000", "000")).images()) == 8
    assert len(Loop(("110", "000")).images()) == 4
    assert len(Loop(("010", "111", "010")).images()) == 1


@pytest.mark.parametrize(
    ("task", "size", "limit"),
    [
        (count_loops, "14x14", "13x13 for a square"),
        (count_loops, "200x200", "13x13 for a square"),
        (count_loops, "12x43", "12x42 at that width"),
        (count_loops, "200x12", "42x12 at that width"),
        (count_loops_by_area, "12x12", "11x11 for a square"),
        (list_loops, "13x13", "4x4 for a square"),
        (list_loops, "4x6", "4x5 at that width"),
    ],
)
def test_a_size_out_of_reach_is_refused_with_the_limit(task, size, limit):
    with pytest.raises(OutOfReachError, match=f"^{size} is out of reach .* the limit is {limit}"):
        task(parse_size(size))
