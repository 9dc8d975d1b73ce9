from random import Random

import pytest

from explainer.analysis.counting.frontier import stops_of
from explainer.analysis.counting.limits import Budget, OutOfReachError
from explainer.analysis.counting.loop import Loop
from explainer.analysis.counting.solutions import count_solutions, find_solutions
from explainer.analysis.counting.sweep import count_ways
from explainer.model.facts import Mark, parse_fact
from explainer.model.geometry import Grid, parse_size
from explainer.model.puzzle import Puzzle
from explainer.oracle.truth import is_one_loop
from tests.analysis.counting.plain import fits, full_clues, plain_loops


def draft(grid, random):
    """Some clues and marks of a real loop, now and then with a wrong one."""
    lines = random.choice(list(plain_loops(grid)))
    density = random.random()
    symbols = "".join(
        (clue if random.random() < 0.9 else random.choice("01234?"))
        if random.random() < density
        else "."
        for clue in full_clues(grid, lines)
    )
    marked = random.sample(list(grid.edges()), random.choice([0, 0, 1, 3]))
    marks = [Mark(edge, (edge in lines) == (random.random() < 0.9)) for edge in marked]
    return Puzzle([symbols[at : at + grid.cols] for at in range(0, len(symbols), grid.cols)], marks)


@pytest.mark.parametrize("size", ["1x1", "1x6", "6x1", "2x5", "5x2", "3x3", "3x4", "4x3"])
@pytest.mark.thorough(after=4)
def test_drafts_agree_with_plain_enumeration(size):
    grid, random = parse_size(size), Random(size)
    verdicts = set()
    for _ in range(40):
        puzzle = draft(grid, random)
        expected = {lines for lines in plain_loops(grid) if fits(puzzle, lines)}
        assert count_solutions(puzzle) == len(expected), puzzle
        found = find_solutions(puzzle, len(expected) + 1)
        assert (len(found), set(found)) == (len(expected), expected), puzzle
        # Settling would hide a fault of the sweep on the edges that it decides.
        marks = {mark.edge: mark.line for mark in puzzle.marks}
        assert count_ways(stops_of(puzzle, marks), Budget()) == len(expected), puzzle
        verdicts.add(bool(expected))
    assert verdicts == {False, True}


@pytest.mark.parametrize("clues", [["0"], ["00", "00"], ["4.4"], ["4..", "...", "..4"]])
def test_no_loop_and_two_loops_are_not_solutions(clues):
    assert count_solutions(Puzzle(clues)) == 0
    assert find_solutions(Puzzle(clues)) == []


def test_marks_that_close_a_loop_leave_only_that_loop():
    marks = [parse_fact(f"line {edge}") for edge in ("Hr2c2", "Hr3c2", "Vr2c2", "Vr2c3")]
    assert find_solutions(Puzzle(["....."] * 4, marks)) == [{mark.edge for mark in marks}]


def test_a_few_of_very_many_solutions_come_with_little_work():
    found = find_solutions(Puzzle(["." * 20] * 20), 5, budget=50_000)
    assert len(set(found)) == 5
    assert all(is_one_loop(Grid(20, 20), lines) for lines in found)


def test_clues_bring_a_large_grid_within_reach():
    comb = Loop(("1" * 41, *["10" * 20 + "1"] * 29))
    puzzle = Puzzle(comb.clues)
    assert count_solutions(puzzle, budget=200_000) == 1
    assert find_solutions(puzzle) == [comb.edges]


def test_counting_gives_up_when_the_budget_is_spent():
    with pytest.raises(OutOfReachError, match="100,000 states"):
        count_solutions(Puzzle(["." * 30] * 30), budget=100_000)


def test_finding_gives_up_rather_than_report_no_solution():
    # Only the last row shows that there would be two loops.
    puzzle = Puzzle([*["......."] * 6, "4.....4"])
    assert find_solutions(puzzle) == []
    with pytest.raises(OutOfReachError):
        find_solutions(puzzle, budget=5_000)
