"""The conditions that take several clues at once: `fillings`, `sum` and `only-ring`."""

from itertools import combinations
from random import Random

import pytest
from attrs import evolve

from explainer import (
    Grid,
    Mark,
    Puzzle,
    engine,
    parse_fact,
    read,
    shipped_rules,
    solve,
    trace_from_json,
    trace_to_json,
    verify,
    walkthrough,
    walkthrough_text,
)
from explainer.analysis.rule_checking import example_step, steps_of
from explainer.model.errors import InputError
from explainer.model.trace import every_step
from explainer.render.page import walkthrough_page
from explainer.resources import data_folder
from explainer.rulebook.loading import parse_rule
from tests.engine.loops import loops_of

BOOK = shipped_rules()
NEEDING = {
    "few-fillings": ".2.3./1.3.1/..22./.1.../.232.",
    "clue-sum": ".1.22/3...2/...../1113./3...2",
    "last-ring": "000.00/00...0/0..0../0..0../00...0/000.00",
}


def needing(rule):
    return Puzzle(NEEDING[rule].split("/"))


def positions(seed, count):
    """Each with a few of its solution's marks, and all that the basics then add."""
    loops, random = loops_of(Grid(4, 4)), Random(seed)
    for _ in range(count):
        lines = random.choice(loops.loops)[0]
        counts = [str(len(lines.intersection(cell.sides))) for cell in loops.grid.cells()]
        clues = "".join(each if random.random() < 0.45 else "." for each in counts)
        marks = [Mark(e, e in lines) for e in loops.grid.edges() if random.random() < 0.1]
        puzzle = Puzzle([clues[start : start + 4] for start in range(0, 16, 4)], marks)
        yield evolve(puzzle, marks=engine.reach(puzzle, BOOK).to("basics").marks())


@pytest.mark.parametrize("rule", NEEDING)
def test_it_saves_a_what_if_in_the_log_and_in_the_plan(rule):
    assert solve(needing(rule), without=NEEDING).tier == "what-if"
    for trace in solve(needing(rule)), walkthrough(needing(rule)):
        assert (trace.status, trace.tier) == ("solved", "loop")
        assert rule in {step.rule for step in trace.steps}
        assert trace_from_json(trace_to_json(trace)).steps == trace.steps
        assert verify(trace).verdict == "valid"


def test_two_twos_with_their_far_sides_crossed_have_three_fillings():
    step = example_step(BOOK["few-fillings"])
    assert set(step.conclusions) == {parse_fact("cross Vr1c3"), parse_fact("cross Vr3c3")}
    assert sorted(sum(mark.line for mark in way) for way in step.fillings) == [3, 3, 4]


def test_every_loop_that_fits_a_steps_premises_takes_just_one_of_its_fillings():
    loops = loops_of(Grid(4, 4))
    steps = [step for each in positions(1, 40) for step in steps_of(BOOK["few-fillings"], each)]
    assert len(steps) > 10
    for step in steps:
        fitting = loops.where(step.premises)
        taking = [fitting & loops.where(way) for way in step.fillings]
        assert sum(taking) == fitting, step
        assert len(taking) <= 4
        assert all(set(step.conclusions) <= set(way) for way in step.fillings)


def test_a_filling_that_is_left_out_is_noticed():
    trace = solve(needing("few-fillings"))
    stored = trace_to_json(trace)
    step = next(step for step in stored["steps"] if len(step.get("fillings", ())) > 1)
    step["fillings"] = [[*step["fillings"][0], "cross Hr1c1", "line Hr1c1"]]
    assert "besides its fillings" in verify(trace_from_json(stored)).reason


def test_what_is_remembered_of_an_area_does_not_outlast_a_change():
    only = BOOK.restricted(only=["few-fillings", "edge-to-colour", "corner-from-clue"])
    for position in positions(2, 25):
        reached = engine.reach(position, only).to("loop").marks()
        assert engine.reach(evolve(position, marks=reached), only).to("loop").marks() == reached


def has_a_sum(position, size):
    """Whether so many clues fix an edge, in every marking that is even at each dot."""
    grid, known = position.grid, {mark.edge: mark.line for mark in position.marks}
    cells = list(grid.cells())
    bit = {cell: 1 << number for number, cell in enumerate(cells)}
    rows = {edge: sum(bit.get(cell, 0) for cell in edge.cells) for edge in grid.edges()}
    basis = []

    def reduced(row):
        for other in basis:
            row = min(row, row ^ other)
        return row

    for edge in known:
        basis += filter(None, [reduced(rows[edge])])
    targets = {reduced(rows[edge]) for edge in grid.edges() if edge not in known}
    if not targets:
        return False
    for clues in combinations(position.clue_facts(), size):
        total = 0
        for side in (side for clue in clues for side in clue.cell.sides):
            total ^= rows[side]
        if reduced(total) in targets:
            return True
    return False


def test_a_sum_takes_the_fewest_clues_that_there_can_be():
    sizes = set()
    for position in positions(3, 60):
        fewest = next((size for size in range(13) if has_a_sum(position, size)), None)
        found = {len(step.clues) for step in steps_of(BOOK["clue-sum"], position)}
        assert found == {fewest} - {None}, position
        sizes |= found
    assert len(sizes) >= 3


def test_no_last_resort_is_used_inside_a_what_if():
    trace = solve(read(data_folder("lessons") / "puzzles/gallery/30-thorn.txt"))
    inner = [each for step in trace.steps for case in step.cases for each in every_step(case.steps)]
    assert inner
    assert {step.rule for step in inner}.isdisjoint(["few-fillings", "clue-sum"])


def test_the_fillings_and_the_dots_of_a_sum_are_drawn():
    filled, summed = (walkthrough(needing(rule)) for rule in ("few-fillings", "clue-sum"))
    assert "All the ways to fill them:" in walkthrough_text(filled, level="expert")
    assert "in each way that it can be filled" in walkthrough_page(filled)
    assert "*   *" in walkthrough_text(summed, level="expert")


def test_a_theme_is_named():
    text = walkthrough_text(walkthrough(needing("last-ring")))
    assert "Every clue is a 0." in text
    assert "across the board" in text
    assert "Whole board: the only ring left" in text
    assert "very clue is" not in walkthrough_text(walkthrough(needing("clue-sum")))


def test_an_area_that_no_eye_could_take_in_is_refused():
    when = "{fillings: $c, most-clues: 4, most-ways: 7, lines: $l, crosses: $x}"
    with pytest.raises(InputError, match="'most-ways' may be up to 6"):
        parse_rule(f"{{id: a, name: A, tier: loop, when: [{when}], then: [line $l], say: So.}}")
