from collections import Counter

import pytest

from explainer.analysis.counting.limits import OutOfReachError
from explainer.analysis.counting.loop import Loop
from explainer.analysis.counting.puzzles import count_puzzles, each_puzzle
from explainer.model.geometry import Grid, parse_size
from tests.analysis.counting.plain import full_clues, plain_loops, plain_puzzles


@pytest.mark.parametrize("size", ["1x1", "1x2", "5x1", "2x2", "2x4", "3x2", "3x3"])
def test_the_census_agrees_with_a_plain_scan(size):
    grid = parse_size(size)
    plain = plain_puzzles(grid)
    solutions = {loop: loop.edges for loop in count_puzzles(grid).by_loop}
    listed = list(each_puzzle(grid))
    assert {"".join(puzzle.clues): solutions[loop] for puzzle, loop in listed} == plain
    assert len({puzzle.id for puzzle, _ in listed}) == len(listed) == len(plain)

    census = count_puzzles(grid)
    assert Counter({loop.edges: n for loop, n in census.by_loop.items()}) == Counter(plain.values())
    assert Counter(census.by_area) == Counter(
        len(plain_loops(grid)[lines]) for lines in plain.values()
    )
    grids = Counter(full_clues(grid, lines) for lines in plain_loops(grid))
    assert {"".join(shared.clues): len(shared.loops) for shared in census.shared_grids} == {
        clues: loops for clues, loops in grids.items() if loops > 1
    }


@pytest.mark.parametrize(("size", "count"), [("2x2", 93), ("3x3", 41_433), ("3x4", 1_392_354)])
def test_known_counts(size, count):
    assert count_puzzles(parse_size(size)).count == count


def test_known_facts_of_3x3():
    census = count_puzzles(Grid(3, 3))
    assert census.ranking()[:3] == [
        (Loop(("100", "000", "000")), 402),
        (Loop(("010", "000", "000")), 377),
        (Loop(("000", "010", "000")), 366),
    ]
    assert sum(len(loop.images()) * count for loop, count in census.ranking()) == census.count
    assert [len(shared.loops) for shared in census.shared_grids] == [2, 2, 2]
    assert {loop for loop, count in census.by_loop.items() if not count} == {
        loop for shared in census.shared_grids for loop in shared.loops
    }


@pytest.mark.parametrize(
    ("task", "size", "limit"),
    [
        (count_puzzles, "4x5", "4x4 for a square"),
        (count_puzzles, "3x7", "3x6 at that width"),
        (each_puzzle, "5x3", "4x3 at that width"),
    ],
)
def test_a_size_out_of_reach_is_refused_before_any_work(task, size, limit):
    with pytest.raises(OutOfReachError, match=f"the limit is {limit}"):
        task(parse_size(size))
