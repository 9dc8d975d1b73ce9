import json
from random import Random

import pytest
from attrs import evolve
from click.testing import CliRunner

import explainer
from explainer import Puzzle, parse_edge, parse_fact, trace_from_json, trace_to_json
from explainer.analysis.rule_checking import check_rule, steps_of
from explainer.analysis.sample_positions import random_loop
from explainer.analysis.solutions import solutions
from explainer.analysis.user_rules import RefusedRuleError
from explainer.cli.main import main
from explainer.formats.hint_json import hint_to_json, moves_to_json
from explainer.model.facts import UNIQUE, Blank, Mark
from explainer.model.geometry import Grid
from explainer.model.trace import every_step
from explainer.oracle.truth import holds, is_one_loop
from explainer.render.board import board_svg, steps_scene
from explainer.resources import data_folder

DORMANT = explainer.shipped_rules().dormant
LONE_TWO = Puzzle(("..2.", "2.11", "..22", "2..3"))
AMBIGUOUS = Puzzle(("2..", "...", "..."))


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def typed(puzzle):
    return "/".join(puzzle.clues)


@pytest.fixture(scope="module")
def solved():
    rows = (
        ".3.3/12../2.../2.2.",
        ".2.1/2.22/2.2./..2.",
        "..../22.0/31.2/..1.",
        "3.../.13./3..2/....",
        "..2.2/312.2/.22../....1/.333.",
    )
    puzzles = [LONE_TWO, *(Puzzle(each.split("/")) for each in rows)]
    traces = [explainer.solve(puzzle, assume_unique=True) for puzzle in puzzles]
    bent = ("line Hr5c1", "line Vr4c1", "cross Hr4c1", "cross Vr4c2")
    position = evolve(LONE_TWO, marks=map(parse_fact, bent))
    traces.append(explainer.solve(position, without=["unique-lone-two"], assume_unique=True))
    # Without the harder rules, the shapes turn up inside what-ifs too.
    only = ["edge-refutation", "unique-bend", "unique-bump"]
    traces.append(explainer.solve(puzzles[3], only=only, assume_unique=True))
    return [(trace, solutions(trace.puzzle)[1][0]) for trace in traces]


@pytest.mark.parametrize("rule", DORMANT, ids=lambda rule: rule.id)
@pytest.mark.thorough(after=3)
def test_each_rule_is_sound_and_fires(rule, solved):
    assert check_rule(rule).passed
    assert any(step.rule == rule.id for trace, _ in solved for step in every_step(trace.steps))


def test_the_same_loop_is_reached_and_every_trace_is_verified(solved):
    for trace, loop in solved:
        assert (trace.status, trace.lines()) == ("solved", loop)
        assert explainer.verify(trace_from_json(trace_to_json(trace))).verdict == "valid"


def test_a_loop_that_takes_one_twin_can_take_the_other(solved):
    random, swapped = Random(1), 0
    loops = {random_loop(Grid(4, 4), random) for _ in range(400)}
    for step in (step for trace, _ in solved for step in every_step(trace.steps)):
        blanks = {fact.cell for fact in step.premises if isinstance(fact, Blank)}
        for one, other in step.twins:
            for loop in (loop for loop in loops if all(holds(mark, loop) for mark in one)):
                twin = loop - {mark.edge for mark in one} | {m.edge for m in other if m.line}
                assert is_one_loop(Grid(4, 4), twin)
                for cell in set(Grid(4, 4).cells()) - blanks:
                    assert len(twin.intersection(cell.sides)) == len(loop.intersection(cell.sides))
                swapped += 1
    assert swapped > 50


def test_nothing_is_assumed_unless_it_is_asked_for():
    assert "unique" not in json.dumps(trace_to_json(explainer.solve(LONE_TWO)))
    assert trace_to_json(explainer.solve(LONE_TWO, assume_unique=True))["assumes"] == ["unique"]
    assert "unique" not in run("audit", typed(LONE_TWO), "--json").stdout.replace('"unique"', "")
    assert "--assume-unique" in run("solve", typed(LONE_TWO), "--only", "unique-bend").output
    assert run("audit", typed(LONE_TWO), "--must-require", "unique-bend").exit_code == 2


@pytest.mark.parametrize(
    ("puzzle", "status", "cause"),
    [
        (AMBIGUOUS, "ambiguous", "more than one solution"),
        (Puzzle(("2..", "...", ".04")), "unsolvable", "has no solution"),
        (evolve(LONE_TWO, marks=[parse_fact("cross Hr5c4")]), "unsolvable", "marks do not fit"),
    ],
)
def test_the_rules_stay_off_without_one_solution(puzzle, status, cause):
    for make in (explainer.solve, explainer.walkthrough):
        trace = make(puzzle, assume_unique=True)
        assert (trace.status, trace.steps) == (status, make(puzzle).steps)
        assert cause in explainer.walkthrough_text(trace)
        assert cause in trace_to_json(trace)["caution"]
    assert cause in explainer.hint(puzzle, assume_unique=True).caution
    assert cause in explainer.moves(puzzle, assume_unique=True).caution


def test_the_rules_stay_off_if_there_is_no_time_to_count():
    trace = explainer.solve(LONE_TWO, assume_unique=True, time_limit=0)
    assert "could not be counted" in trace.caution


def test_the_ring_round_one_cell_is_no_detour():
    trace = explainer.solve(Puzzle(("...", ".4.", "...")), assume_unique=True)
    assert trace.lines() == set(explainer.Cell(2, 2).sides)
    position = Puzzle(("...", "...", "..."), map(parse_fact, ("cross Hr4c1", "cross Hr4c3")))
    bump = explainer.shipped_rules().assuming_unique()["unique-bump"]
    assert steps_of(bump, position) == []


def test_hints_moves_and_why_may_use_them():
    only = explainer.shipped_rules().restricted(only=["unique-lone-two"])
    hint = explainer.hint(LONE_TWO, rules=only, assume_unique=True)
    assert hint_to_json(hint)["assumes"] == ["unique"]
    assert moves_to_json(explainer.moves(LONE_TWO, all=True, assume_unique=True))["assumes"]
    why = explainer.why(LONE_TWO, parse_edge("Hr5c1"), assume_unique=True)
    assert UNIQUE in why.steps[-1].premises
    assert "does not prove it" in run("why", typed(LONE_TWO), "Hr5c1", "--assume-unique").stdout


def test_verify_says_that_uniqueness_is_not_proved(tmp_path):
    saved = tmp_path / "trace.json"
    saved.write_text(run("walkthrough", typed(LONE_TWO), "--assume-unique", "--json").stdout)
    checked = run("verify", str(saved))
    assert (checked.exit_code, "does not prove it" in checked.stdout) == (0, True)
    assert json.loads(run("verify", str(saved), "--json").stdout)["assumes"] == ["unique"]


def without(step, kind):
    return evolve(step, premises=tuple(f for f in step.premises if not isinstance(f, kind)))


def with_ways(step, change):
    return evolve(step, twins=tuple(tuple(map(change, pair)) for pair in step.twins))


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (lambda step: evolve(step, twins=()), "does not follow"),
        (lambda step: without(step, Blank), "not cited as blank"),
        (lambda step: without(step, type(UNIQUE)), "does not cite 'unique'"),
        (lambda step: evolve(step, twins=((step.twins[0][0],) * 2,)), "are the same"),
        (lambda step: with_ways(step, lambda way: tuple(map(Mark.flipped, way))), "not paths"),
        (lambda step: with_ways(step, lambda way: tuple(m for m in way if m.line)), "same edges"),
        (
            lambda step: with_ways(
                step, lambda way: tuple(m for m in way if step.at in m.edge.cells)
            ),
            "keeps clear",
        ),
        (
            lambda step: evolve(step, premises=(*step.premises, parse_fact("blank r1c3"))),
            "it cites 'blank r1c3'",
        ),
    ],
)
def test_false_twins_are_caught(tamper, cause):
    trace = explainer.solve(LONE_TWO, assume_unique=True)
    steps = tuple(tamper(step) if step.twins else step for step in trace.steps)
    finding = explainer.verify(evolve(trace, steps=steps))
    assert finding.verdict == "invalid"
    assert cause in finding.reason


def test_a_trace_must_own_up_to_what_it_assumes():
    value = trace_to_json(explainer.solve(LONE_TWO, assume_unique=True))
    del value["assumes"]
    assert explainer.verify(trace_from_json(value)).verdict == "invalid"


def own_rule(folder, name, old, new):
    (source,) = data_folder("rules").rglob(f"{name}.yaml")
    text = source.read_text()
    assert old in text
    (folder / "mine.yaml").write_text(text.replace(f"id: {name}", "id: mine").replace(old, new))
    return [folder]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("unique-bend", "_ | . x _", "_ | . x ."),
        ("unique-lone-two", "line Hr2c2, line Vr2c2,", "cross Hr2c2,"),
        ("unique-bump", "not-the-loop: [r2c2]", "not-the-loop: [r1c1]"),
    ],
)
def test_an_unsound_rule_is_refused_with_a_puzzle_that_has_one_solution(tmp_path, name, old, new):
    with pytest.raises(RefusedRuleError) as refusal:
        explainer.load_rules(own_rule(tmp_path, name, old, new))
    found = refusal.value.check.counter_example
    clues = [fact for fact in found.premises if str(fact).startswith("clue")]
    puzzle = Puzzle(("." * found.grid.cols,) * found.grid.rows).with_clues(added=clues)
    assert solutions(puzzle) == ("one", (found.loop,))
    assert not holds(found.broken, found.loop)


def test_an_unsound_search_is_refused(tmp_path):
    with pytest.raises(RefusedRuleError):
        explainer.load_rules(own_rule(tmp_path, "unique-reroute", "[cross $e]", "[line $e]"))


def test_a_users_rule_wakes_with_the_others(tmp_path):
    book = explainer.load_rules(own_rule(tmp_path, "unique-lone-two", "rank: 65", "rank: 1"))
    for asked in (True, False):
        trace = explainer.solve(LONE_TWO, rules=book, assume_unique=asked)
        assert any(step.rule == "mine" for step in trace.steps) == asked


def test_the_list_of_rules_shows_which_need_the_option():
    lines = [line for line in run("rules", "list").stdout.splitlines() if "--assume-unique" in line]
    assert [line.split()[0] for line in lines] == [rule.id for rule in DORMANT]


def test_every_view_shows_the_two_ways():
    trace = explainer.solve(LONE_TWO, assume_unique=True)
    step = next(step for step in trace.steps if step.twins)
    assert ">or</text>" in board_svg(steps_scene(LONE_TWO, {}, [step]))
    assert "sl-twins" in explainer.walkthrough_page(trace).partition("</style>")[2]
    told = explainer.walkthrough_text(trace, level="learner")
    assert "No clue can tell these two ways apart" in told
