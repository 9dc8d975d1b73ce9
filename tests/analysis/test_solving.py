import json

import pytest

from explainer import (
    InputError,
    Puzzle,
    parse_fact,
    read_traces,
    solve,
    trace_to_json,
    verify,
)
from explainer.analysis import solutions, solving
from explainer.engine import Solving, policies


@pytest.fixture(scope="module")
def hard():
    """Puzzles that need a what-if."""
    grids = (".3.3/1..2/..2./3.23", "223./..../210./..1.", "..1./3.21/..../.31.")
    return [Puzzle(rows.split("/")) for rows in grids]


def test_a_puzzle_beyond_the_allowed_rules_is_stuck_at_the_position_reached(hard):
    for puzzle in hard:
        stuck, solved = solve(puzzle, max_tier="loop"), solve(puzzle)
        assert solved.status == "solved"
        assert stuck.position().items() < solved.position().items()
        assert "undecided" in stuck.reason


def test_the_oracle_does_not_change_the_steps(hard, monkeypatch):
    usual = [solve(puzzle) for puzzle in hard]
    monkeypatch.setattr(Solving, "expect", lambda self, loop: None)
    monkeypatch.setattr(solutions, "has_sat_solver", lambda: False)
    assert [solve(puzzle) for puzzle in hard] == usual


@pytest.mark.parametrize("rule", ["relation-refutation", "case-split", "nested-refutation"])
def test_each_kind_of_what_if_gives_a_valid_trace(hard, rule):
    trace = solve(hard[0], only=[rule, "edge-to-colour", "colour-chain", "colour-to-edge"])
    assert rule in {step.rule for step in trace.steps}
    assert verify(trace).verdict == "valid"


def test_search_takes_over_when_the_later_what_ifs_run_out_of_patience(monkeypatch):
    puzzle = Puzzle(["3...1.", "12..11", ".2..1.", "22.3.3", "...1..", ".33..3"])
    only = ["line-along-twos", "edge-refutation", "case-split", "nested-refutation"]
    assert solve(puzzle, only=only).tier == "what-if"
    monkeypatch.setattr(policies, "_PATIENCE", 0)
    trace = solve(puzzle, only=only)
    assert (trace.status, trace.tier, verify(trace).verdict) == ("solved", "search", "valid")


def test_a_search_may_lean_on_colours_from_the_case_around_it():
    puzzle = Puzzle(["3.1...", "...12.", "31221.", "2..2.2", ".3.2.2", "2..22."])
    colours = ["edge-to-colour", "parallel-sides", "opposite-pair-at-clue"]
    others = ["line-into-one", "corner-from-clue", "edge-refutation", "nested-refutation"]
    trace = solve(puzzle, only=colours + others)
    assert (trace.status, trace.tier, verify(trace).verdict) == ("solved", "search", "valid")


def test_a_trace_survives_json(hard):
    trace = solve(hard[0])
    assert list(read_traces(json.dumps(trace_to_json(trace)))) == [trace]


def test_running_out_of_work_is_stuck_and_says_why(hard, monkeypatch):
    monkeypatch.setattr(solving, "WHAT_IF_BUDGET", 1)
    trace = solve(hard[0])
    assert trace.status == "stuck"
    assert "budget" in trace.reason


def test_running_out_of_time_is_stuck_and_says_why(hard):
    trace = solve(hard[0], time_limit=0)
    assert trace.status == "stuck"
    assert "time limit" in trace.reason


def test_an_ambiguous_puzzle_gets_two_solutions_and_no_what_if():
    trace = solve(Puzzle(["3..", "...", "..."]))
    assert trace.status == "ambiguous"
    assert len(set(trace.solutions)) == 2
    assert trace.steps
    assert not any(step.cases for step in trace.steps)


def test_an_impossible_puzzle_names_only_the_clues_at_fault():
    trace = solve(Puzzle(["30...", ".....", "....2"]))
    assert trace.status == "unsolvable"
    assert trace.steps[-1].is_contradiction
    assert set(trace.conflict) == {parse_fact("clue r1c1 3"), parse_fact("clue r1c2 0")}


@pytest.mark.parametrize(
    ("rows", "status"),
    [
        ("4", "solved"),
        (".", "solved"),
        ("0", "unsolvable"),
        ("4.4", "unsolvable"),
        ("..", "ambiguous"),
    ],
)
def test_the_smallest_boards(rows, status):
    trace = solve(Puzzle([rows]))
    assert trace.status == status
    assert verify(trace).verdict == "valid"


def test_a_mistyped_rule_gets_the_nearest_match():
    with pytest.raises(InputError, match="did you mean 'adjacent-threes'"):
        solve(Puzzle(["33"]), without=["adjacent-3s"])


def test_the_basics_cannot_be_switched_off():
    with pytest.raises(InputError, match="cannot be switched off"):
        solve(Puzzle(["33"]), without=["dot-full"])
