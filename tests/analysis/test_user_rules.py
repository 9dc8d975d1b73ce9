"""A rule that is only tested is checked again at each step, so no verdict rests on the test."""

from pathlib import Path

import pytest
from attrs import evolve
from click.testing import CliRunner

from explainer import Puzzle, audit, generate, hint, load_rules, shipped_rules, solve, verify, why
from explainer.analysis import solutions, user_rules
from explainer.analysis.rule_checking import example_step, is_provable
from explainer.analysis.user_rules import RefusedRuleError, guarded
from explainer.cli.main import main
from explainer.model.facts import Mark

FOLDER = Path(__file__).parent / "unsound"
CLUES = ".23./22../3..2/12.3"
PUZZLE = Puzzle(CLUES.split("/"))
NAMED = "the rule 'odd-two-as-link' is refused as unsound"


@pytest.fixture(scope="module")
def book():
    return load_rules([FOLDER])


@pytest.fixture(scope="module")
def trusting(book):
    """The false step, and the position just before it."""
    trace = solve(PUZZLE, rules=shipped_rules().plus([evolve(book["odd-two-as-link"], guard=None)]))
    assert (trace.status, verify(trace).verdict) == ("solved", "invalid")
    step = verify(trace).step
    made = (fact for each in trace.steps[: step.id - 1] for fact in each.conclusions)
    return step, evolve(PUZZLE, marks=[fact for fact in made if isinstance(fact, Mark)])


def test_no_question_is_answered_by_a_false_step(book, trusting):
    step, position = trusting
    questions = [
        lambda: solve(PUZZLE, rules=book),
        lambda: audit(PUZZLE, rules=book),
        lambda: hint(position, rules=book),
        lambda: why(PUZZLE, step.conclusions[0].edge, rules=book),
        lambda: list(generate("5x5", features=["odd-two-as-link"], count=50, rules=book)),
    ]
    for ask in questions:
        with pytest.raises(RefusedRuleError, match=NAMED) as refusal:
            ask()
        assert refusal.value.check.counter_example.loop


@pytest.mark.parametrize("command", [["solve"], ["audit"], ["audit", "--jobs", "2"]])
def test_a_command_stops_and_names_the_rule(command):
    result = CliRunner().invoke(main, [*command, CLUES, "--rules", str(FOLDER)])
    assert (result.exit_code, result.stdout) == (2, "")
    assert NAMED in result.stderr
    assert "A loop that fits them" in result.stderr


def test_a_step_that_cannot_be_checked_is_not_taken(book, monkeypatch):
    monkeypatch.setattr(user_rules, "has_sat_solver", lambda: False)
    monkeypatch.setattr(solutions, "has_sat_solver", lambda: False)
    user_rules._follows.cache_clear()
    trace = solve(PUZZLE, rules=book)
    user_rules._follows.cache_clear()
    assert (trace.status, verify(trace).verdict) == ("ambiguous", "valid")


@pytest.mark.thorough
def test_a_sound_rule_passes_its_guard():
    searching = [rule for rule in shipped_rules() if not is_provable(rule)]
    assert len(searching) > 10
    for rule in searching:
        mine = guarded(shipped_rules().plus([evolve(rule, id="mine")]))["mine"]
        assert mine.guard
        assert example_step(mine).conclusions == example_step(rule).conclusions
