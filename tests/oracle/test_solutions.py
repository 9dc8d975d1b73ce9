import time
from random import Random

import pytest
from attrs import evolve

from explainer.analysis.sample_positions import puzzle_of, random_loop
from explainer.model.facts import Clue, Mark
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle
from explainer.oracle.conflicts import conflicting_clues
from explainer.oracle.solutions import Oracle, solutions_of
from explainer.oracle.truth import is_one_loop
from tests.analysis.counting.plain import fits, plain_loops

GRID = Grid(3, 3)


def random_facts(random):
    lines = random_loop(GRID, random)
    if random.random() < 0.3:
        lines ^= random_loop(GRID, random)
    cells = random.sample(list(GRID.cells()), random.randrange(8))
    edges = random.sample(list(GRID.edges()), random.randrange(3))
    clues = [Clue(cell, len(lines.intersection(cell.sides))) for cell in cells]
    return clues, [Mark(edge, edge in lines) for edge in edges]


def fitting(clues, marks):
    puzzle, _ = puzzle_of((GRID, (*clues, *marks)))
    return {lines for lines in plain_loops(GRID) if fits(puzzle, lines)}


def test_verdicts_and_loops_are_those_of_plain_enumeration():
    random, verdicts = Random(1), set()
    for _ in range(50):
        clues, marks = random_facts(random)
        expected = fitting(clues, marks)
        answer = solutions_of(puzzle_of((GRID, (*clues, *marks)))[0], limit=300)
        assert sorted(map(sorted, answer.loops)) == sorted(map(sorted, expected))
        assert answer.verdict == ("none", "one", "several")[min(len(expected), 2)]
        verdicts.add(answer.verdict)
    assert len(verdicts) == 3


def test_one_question_leaves_no_trace_on_the_next():
    random, oracle = Random(2), Oracle(GRID)
    for _ in range(50):
        clues, marks = random_facts(random)
        expected = sorted(fitting(clues, marks), key=sorted)
        answer = oracle.solutions(clues, marks, besides=expected[:1], limit=300)
        assert set(answer.loops) == set(expected[1:])


@pytest.mark.parametrize(
    ("clues", "verdict"),
    [(["."], "one"), (["0"], "none"), (["00", "00"], "none"), (["4.4"], "none"), (["33"], "one")],
)
def test_no_lines_or_two_rings_are_no_solution(clues, verdict):
    assert solutions_of(Puzzle(clues)).verdict == verdict


@pytest.mark.parametrize("spacing", [100, 9, 4])
def test_a_large_sparse_grid_has_several_solutions_within_a_small_budget(spacing):
    random = Random(spacing)
    rows = [
        "".join(
            random.choice("123") if row % spacing == col % spacing == 0 else "."
            for col in range(1, 51)
        )
        for row in range(1, 51)
    ]
    puzzle = Puzzle(rows)
    answer = solutions_of(puzzle, budget=15_000_000)
    assert answer.verdict == "several"
    assert len(set(answer.loops)) == 2
    assert all(is_one_loop(puzzle.grid, loop) and fits(puzzle, loop) for loop in answer.loops)


def test_clues_on_both_sides_of_a_wall_have_no_solution():
    row = "." * 10 + "0" + "." * 10
    puzzle = Puzzle([f"3{row}3", *[f".{row}."] * 19])
    assert solutions_of(puzzle, budget=3_000_000).verdict == "none"


def test_out_of_budget_or_time_is_undecided():
    puzzle = Puzzle(["3...3", ".....", "3...3"])
    assert solutions_of(puzzle, budget=10).verdict == "undecided"
    assert solutions_of(puzzle, deadline=time.monotonic() - 1).verdict == "undecided"


def test_a_conflict_has_no_spare_clue():
    random, conflicts = Random(3), 0
    for _ in range(40):
        puzzle = Puzzle(["".join(random.choices("0123..", k=3)) for _ in range(3)])
        blamed = conflicting_clues(puzzle)
        assert bool(blamed) != bool(fitting(puzzle.clue_facts(), ()))
        if blamed:
            conflicts += 1
            assert not fitting(blamed, ())
            assert all(fitting(set(blamed) - {clue}, ()) for clue in blamed)
    assert conflicts > 10


def test_no_clue_is_blamed_for_bad_marks():
    puzzle = Puzzle(["3."])
    marks = [Mark(edge, False) for edge in puzzle.grid.edges()]
    assert conflicting_clues(evolve(puzzle, marks=marks)) == ()
