from random import Random

import pytest

from explainer import Grid, Puzzle, count_puzzles, parse_fact, solve, verify
from explainer.analysis.counting.puzzles import each_puzzle
from explainer.model.symmetry import TURNS
from explainer.model.trace import every_step
from tests.engine.loops import loops_of
from tests.sizes import sized

STATUS = {"none": "unsolvable", "one": "solved", "several": "ambiguous"}


def assert_each_premise_is_established(steps, known):
    for step in steps:
        assert known.issuperset(step.premises), step
        for case in step.cases:
            assert_each_premise_is_established(case.steps, {*step.premises, *case.assume})
        known.update(step.conclusions)


def assert_each_note_is_used(steps):
    for index, step in enumerate(steps):
        cited = {fact for later in steps[index + 1 :] for fact in later.premises}
        assert not step.is_note or cited.issuperset(step.conclusions), step
        for case in step.cases:
            assert_each_note_is_used(case.steps)


def test_each_step_holds_in_every_loop_that_fits_its_premises():
    loops, random, tiers = loops_of(Grid(4, 4)), Random(1), set()
    assert len(loops.loops) == 9349
    for solutions, status in STATUS.items():
        for _ in range(sized(30, 100)):
            puzzle = loops.random_puzzle(random, solutions)
            # With the last resorts, hardly any puzzle of this size takes a what-if.
            trace = solve(puzzle, without=random.choice(([], ["few-fillings", "clue-sum"])))
            assert trace.status == status, puzzle
            assert_each_premise_is_established(trace.steps, set(puzzle.clue_facts()))
            assert_each_note_is_used(trace.steps)
            for step in every_step(trace.steps):
                assert not loops.where(step.premises) & ~loops.where(step.conclusions), step
                tiers.add(step.tier)
    assert tiers >= {"basics", "patterns", "corners", "colouring", "loop", "what-if"}


def test_the_puzzles_on_3x3_are_solved():
    grid, seen, kinds = Grid(3, 3), set(), []
    for puzzle, loop in each_puzzle(grid):
        if puzzle.clues not in seen:
            seen.update(turn.puzzle(puzzle).clues for turn in TURNS)
            kinds.append((puzzle, loop))
    for puzzle, loop in kinds[:: sized(30, 1)]:
        trace = solve(puzzle)
        assert (trace.status, trace.lines()) == ("solved", loop.edges), puzzle
    assert len(seen) == count_puzzles(grid).count == 41_433


@pytest.mark.parametrize(
    ("rows", "facts"),
    [
        ("33", ["cross Vr1c2"]),
        ("33./..2", ["cross Hr1c2", "cross Hr2c1", "line Vr1c1", "line Vr1c2", "line Vr1c3"]),
        ("13/.3", ["cross Hr1c1", "cross Vr1c1", "line Vr1c2"]),
        ("1./33", ["cross Hr1c1", "cross Vr1c1", "line Hr2c1"]),
        ("323", ["line Hr1c2", "line Hr2c2", "cross Vr1c2", "cross Vr1c3"]),
    ],
)
def test_the_puzzles_that_popular_misstatements_get_wrong(rows, facts):
    trace = solve(Puzzle(rows.split("/")))
    assert trace.status == "solved"
    assert verify(trace).verdict == "valid"
    assert set(map(parse_fact, facts)) <= {f for step in trace.steps for f in step.conclusions}


def test_a_path_with_every_line_in_it_may_still_not_close():
    marks = ["line Vr1c1", "line Hr1c1", "line Hr1c2", "line Hr2c1", "line Hr2c2"]
    trace = solve(Puzzle(["323"], map(parse_fact, marks)))
    assert trace.status == "solved"
    assert parse_fact("cross Vr1c3").edge not in trace.lines()
