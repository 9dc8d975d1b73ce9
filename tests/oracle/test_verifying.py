from random import Random

import pytest
from attrs import evolve

from explainer.analysis.sample_positions import puzzle_of, random_loop
from explainer.analysis.solving import solve
from explainer.model.facts import Clue, Mark, parse_fact
from explainer.model.geometry import Edge, Grid
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Case, Step, Trace
from explainer.oracle.truth import Deniable, denial, holds
from explainer.oracle.verifying import verify


def facts(text):
    return tuple(parse_fact(each) for each in text.split(",") if each)


def step(number, premises, conclusions, *cases):
    tier = "search" if cases else "basics"
    return Step(number, tier, tier, "", facts(premises), facts(conclusions), cases)


def case(assume, *steps):
    return Case(facts(assume), steps)


def stuck(*steps):
    tier = "search" if any(each.cases for each in steps) else "basics"
    return Trace(Puzzle(["33..", "....", "...2"]), "stuck", tier, steps)


def fault(trace):
    finding = verify(trace)
    assert finding.verdict == "invalid"
    return finding.step and finding.step.id, finding.reason


CORNER = step(1, "clue r1c1 3", "line Hr1c1,line Vr1c1")
REST = step(3, "clue r1c2 3,cross Vr1c3", "line Hr1c2,line Vr1c2")
BRANCH = step(4, "line Hr1c1,line Hr1c2,line Vr1c2", "contradiction")
REFUTED = step(2, "line Hr1c1,clue r1c2 3", "line Vr1c3", case("cross Vr1c3", REST, BRANCH))
# The 2 in the bottom right corner bends one way or the other.
NEAR = case("line Hr4c4", step(2, "clue r3c4 2,line Hr4c4", "line Hr4c3"))
FAR = case("cross Hr4c4", step(3, "clue r3c4 2,cross Hr4c4", "line Hr4c3"))


def split(*cases):
    return stuck(step(1, "clue r3c4 2", "line Hr4c3", *cases))


def test_what_ifs_that_are_right():
    inner = evolve(REFUTED, id=5)
    clash = step(6, "line Vr1c3,cross Vr1c3", "contradiction")
    nested = evolve(REFUTED, cases=(case("cross Vr1c3", inner, clash),))
    for trace in (stuck(CORNER, REFUTED), split(NEAR, FAR), stuck(CORNER, nested)):
        assert verify(trace).verdict == "valid"


def refuted(**changes):
    return stuck(CORNER, evolve(REFUTED, **changes))


@pytest.mark.parametrize(
    ("trace", "number", "words"),
    [
        (stuck(step(1, "clue r1c1 2", "line Hr1c2")), 1, "cites 'clue r1c1 2'"),
        (stuck(REFUTED, CORNER), 2, "cites 'line Hr1c1'"),
        (stuck(step(1, "line Hr1c1", "line Hr1c1")), 1, "cites"),
        (stuck(step(1, "", "line Hr1c1")), 1, "'line Hr1c1' does not follow"),
        (stuck(step(1, "clue r1c1 3", "line Hr1c1,line Vr1c2")), 1, "'line Vr1c2' does not"),
        (stuck(step(1, "clue r1c1 3", "corner r1c1 SE 2")), 1, "does not follow"),
        (stuck(step(1, "clue r1c1 3", "same r1c1 outside")), 1, "does not follow"),
        (stuck(step(1, "clue r1c1 3,clue r1c2 3", "line Vr1c2")), 1, "does not follow"),
        (stuck(step(1, "clue r1c1 3", "contradiction")), 1, "no contradiction"),
        (stuck(step(1, "clue r1c1 3", "cross Hr0c1")), 1, "off the 3x4 grid"),
        (stuck(step(1, "clue r1c1 3", "clue r2c2 1")), 1, "no step may do"),
        (stuck(step(1, "clue r1c1 3", "")), 1, "concludes nothing"),
        (stuck(CORNER, CORNER), 1, "same id"),
        (refuted(premises=facts("clue r1c2 3")), 4, "cites 'line Hr1c1'"),
        (refuted(conclusions=facts("cross Vr1c3")), 2, "do not cover"),
        (refuted(conclusions=facts("line Vr1c3,line Hr3c3")), 2, "do not cover"),
        (refuted(cases=(case("cross Vr1c3", REST),)), 2, "case 1 reaches neither"),
        (refuted(cases=(case("cross Vr1c3,line Hr3c3", REST, BRANCH),)), 2, "do not cover"),
        (refuted(cases=(case("contradiction"),)), 2, "no step may do"),
        (refuted(cases=(case("clue r2c2 4"),)), 2, "no step may do"),
        (stuck(CORNER, REFUTED, step(5, "line Vr1c2", "line Vr1c2")), 5, "cites"),
        (split(NEAR), 1, "do not cover"),
        (split(NEAR, case("cross Hr4c4")), 1, "case 2 reaches neither"),
        (split(NEAR, case("cross Hr4c4", step(3, "line Hr4c3", "line Hr4c3"))), 3, "cites"),
    ],
)
def test_a_bad_step_is_named(trace, number, words):
    found, reason = fault(trace)
    assert found == number
    assert words in reason


def test_a_corner_off_the_grid_holds_real_edges():
    note = step(2, "line Hr1c1", "corner r0c1 SE 1")
    assert verify(stuck(CORNER, note, step(3, "corner r0c1 SE 1", "line Hr1c1"))).verdict == "valid"


def test_out_of_budget_is_never_a_pass():
    trace = stuck(step(1, "clue r1c1 3,clue r1c2 3,clue r3c4 2", "line Vr1c2"))
    assert verify(trace).verdict == "valid"
    assert verify(trace, budget=60).verdict == "undecided"


def test_false_statuses():
    solved, ambiguous = solve(Puzzle(["33"])), solve(Puzzle(["3.", ".."]))
    unsolvable = solve(Puzzle(["03.", "30."]))
    assert [each.status for each in (solved, ambiguous, unsolvable)] == [
        "solved",
        "ambiguous",
        "unsolvable",
    ]
    one, other = ambiguous.solutions
    elsewhere = (Edge("H", 2, 2), Edge("H", 3, 2), Edge("V", 2, 2), Edge("V", 2, 3))
    rings = Puzzle(["4.4"])
    rings = evolve(rings, marks=[Mark(e, e.axis == "V" or e.col != 2) for e in rings.grid.edges()])
    for trace, words in [
        (evolve(solved, steps=solved.steps[:-1]), "is undecided"),
        (evolve(solved, puzzle=rings, steps=()), "not one loop"),
        (evolve(solved, status="unsolvable"), "neither a contradiction nor a conflict"),
        (evolve(solved, status="ambiguous"), "two different solutions"),
        (evolve(solved, status="stuck"), "it finishes the puzzle"),
        (evolve(ambiguous, status="stuck"), "it lists solutions"),
        (evolve(unsolvable, status="stuck", steps=()), "it lists a conflict"),
        (evolve(ambiguous, solutions=(one, one[::-1])), "two different solutions"),
        (evolve(ambiguous, solutions=(one, other[1:])), "solution 2 is not one loop"),
        (evolve(ambiguous, solutions=(one, elsewhere)), "solution 2 breaks 'clue r1c1 3'"),
        (evolve(unsolvable, status="stuck"), "concludes a contradiction"),
        (evolve(unsolvable, conflict=facts("clue r1c2 3")), "can all hold"),
        (evolve(unsolvable, conflict=facts("clue r1c2 4")), "not a clue of the puzzle"),
    ]:
        number, reason = fault(trace)
        assert number is None
        assert words in reason
    for trace in (solved, ambiguous, unsolvable, evolve(unsolvable, steps=(), techniques=())):
        assert verify(trace).verdict == "valid"


@pytest.mark.parametrize("seed", range(8))
def test_a_real_trace_passes_until_a_conclusion_is_flipped(seed):
    random, grid = Random(seed), Grid(5, 5)
    loop = random_loop(grid, random)
    cells = random.sample(list(grid.cells()), 19)
    clues = tuple(Clue(cell, len(loop.intersection(cell.sides))) for cell in cells)
    trace = solve(puzzle_of((grid, clues))[0])
    assert verify(trace).verdict == "valid"
    for index, victim in random.sample(list(enumerate(trace.steps)), 5):
        assert isinstance(victim.conclusions[0], Deniable)
        flipped = evolve(victim, conclusions=(denial(victim.conclusions[0]),))
        finding = verify(evolve(trace, steps=(*trace.steps[:index], flipped)))
        assert (finding.verdict, finding.step) == ("invalid", flipped)
        if not victim.cases:
            assert all(holds(fact, finding.counter_example.loop) for fact in victim.premises)
