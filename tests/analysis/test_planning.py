from functools import cache

import pytest
from attrs import evolve

from explainer import (
    InputError,
    Notes,
    Puzzle,
    parse_edge,
    read,
    read_all,
    solve,
    verify,
    walkthrough,
)
from explainer.analysis import planning
from explainer.model.trace import every_step, marks_of
from explainer.resources import data_folder
from tests.analysis.auditing.samples import NONE, SEVERAL, SOUND
from tests.engine.test_soundness import assert_each_note_is_used
from tests.sizes import sized

GALLERY = data_folder("lessons") / "puzzles" / "gallery"
MOST = sized(36, 49)
SMALL = [p for file in sorted(GALLERY.iterdir()) for p in read_all(file) if p.rows * p.cols <= MOST]
THORN = read(GALLERY / "30-thorn.txt")
planned, logged = cache(walkthrough), cache(solve)


def hard_steps(trace):
    return [step for step in every_step(trace.steps) if step.tier not in ("basics", "patterns")]


@pytest.mark.parametrize("puzzle", [*SOUND, *SMALL, THORN], ids=lambda puzzle: puzzle.id)
def test_it_ends_where_the_log_does_at_the_same_tier(puzzle):
    trace, log = planned(puzzle), logged(puzzle)
    assert (trace.status, trace.position()) == (log.status, log.position())
    assert max(trace.steps, key=lambda step: step.tier == log.tier).tier == trace.tier == log.tier
    assert verify(trace).verdict == "valid"
    assert_each_note_is_used(trace.steps)


def test_it_takes_far_fewer_hard_steps_than_the_log():
    planned_steps, logged_steps = (
        sum(len(hard_steps(make(puzzle))) for puzzle in SMALL) for make in (planned, logged)
    )
    assert planned_steps < 0.8 * logged_steps


def test_no_key_move_can_be_left_out():
    for puzzle in SMALL:
        keys = [
            s for s in planned(puzzle).steps if s in hard_steps(planned(puzzle)) and not s.is_note
        ]
        if keys:
            without_last = evolve(puzzle, marks=marks_of(keys[:-1]))
            assert solve(without_last, max_tier="patterns").status == "stuck"


def test_the_same_puzzle_gives_the_same_walkthrough():
    assert walkthrough(SOUND[8], log=logged(SOUND[8])) == planned(SOUND[8])


@pytest.mark.parametrize(
    ("puzzle", "options"),
    [(SEVERAL, {}), (NONE, {}), (SOUND[8], {"max_tier": "corners"}), (THORN, {"time_limit": 0})],
)
def test_it_ends_as_solve_does_on_a_puzzle_that_is_stuck_or_unsound(puzzle, options):
    trace, log = walkthrough(puzzle, **options), solve(puzzle, **options)
    assert trace.status != "solved"
    assert evolve(trace, steps=log.steps, techniques=log.techniques, is_planned=False) == log
    assert trace.position() == log.position()
    assert verify(trace).verdict == "valid"


@pytest.mark.parametrize(
    "rule", ["edge-refutation", "relation-refutation", "case-split", "nested-refutation"]
)
@pytest.mark.thorough(after=1)
def test_any_kind_of_what_if_can_be_planned_with(rule):
    only = [rule, "edge-to-colour", "colour-chain", "colour-to-edge"]
    trace = walkthrough(SOUND[5], only=only)
    assert (trace.status, verify(trace).verdict) == ("solved", "valid")
    assert rule in {step.rule for step in trace.steps}


def test_it_starts_from_the_marks():
    marks = marks_of(logged(SOUND[8]).steps)[::4]
    trace = walkthrough(evolve(SOUND[8], marks=marks))
    assert (trace.status, verify(trace).verdict) == ("solved", "valid")
    assert set(marks).isdisjoint(marks_of(trace.steps))


def test_with_no_budget_for_a_plan_the_log_is_told(monkeypatch):
    monkeypatch.setattr(planning, "WHAT_IF_BUDGET", 0)
    assert walkthrough(SOUND[8]).steps == logged(SOUND[8]).steps


def test_two_threes_side_by_side_are_dealt_with_at_once():
    rules = [step.rule for step in walkthrough(Puzzle(["....", ".33.", "...2"])).steps]
    assert abs(rules.index("adjacent-threes") - rules.index("adjacent-threes-middle")) == 1


def order_of(trace, *names):
    edges = [mark.edge for mark in marks_of(trace.steps)]
    return [edges.index(parse_edge(name)) for name in names]


@pytest.mark.parametrize("route", [("Hr4c5", "Hr1c1"), ("Hr1c1", "Hr4c5"), ("Vr2c3", "Hr1c3")])
def test_a_route_is_decided_first_and_in_its_order(route):
    demo = Puzzle(["3.3..", "....1", "13..3"])
    trace = walkthrough(demo, notes=Notes(route=tuple(map(parse_edge, route))))
    first, second = order_of(trace, *route)
    assert first < second
    assert first <= order_of(planned(demo), route[0])[0]
    assert (trace.status, trace.tier, verify(trace).verdict) == (
        "solved",
        logged(demo).tier,
        "valid",
    )


@pytest.mark.parametrize(
    ("puzzle", "notes", "message"),
    [
        (SOUND[0], Notes(route=(parse_edge("Hr9c9"),)), "Hr9c9 is off the"),
        (SOUND[0], Notes(remarks={parse_edge("Vr1c9"): "!"}), "Vr1c9 is off the"),
        (Puzzle(["...", "..."]), Notes(route=(parse_edge("Hr1c1"),)), "Hr1c1 is not decided"),
        (
            Puzzle(["0..", "..."]),
            Notes(route=tuple(map(parse_edge, ["Vr2c1", "Vr1c1"]))),
            "Vr2c1 is decided only after Vr1c1",
        ),
    ],
)
def test_notes_that_cannot_be_followed_name_the_edge(puzzle, notes, message):
    with pytest.raises(InputError, match=message):
        walkthrough(puzzle, notes=notes)
