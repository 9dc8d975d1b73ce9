import json

import pytest
from attrs import evolve
from click.testing import CliRunner

from explainer import Puzzle, moves, parse_fact, shipped_rules, solve
from explainer.analysis.rule_checking import steps_of
from explainer.cli.main import main
from explainer.model.tiers import height
from explainer.model.trace import marks_of
from explainer.oracle.verifying import StepChecker
from tests.analysis.auditing.samples import SOUND
from tests.sizes import sized


@pytest.fixture(scope="module")
def positions():
    """Each with the tier of the step that a solve takes there."""
    found = {}
    for puzzle in SOUND:
        steps = solve(puzzle).steps
        for index in range(len(steps)):
            position = evolve(puzzle, marks=marks_of(steps[:index]))
            if steps[index].tier != "basics" or index == 3:
                found.setdefault(steps[index].tier, {})[position] = None
    assert len(found) >= 5
    return [
        position
        for group in found.values()
        for position in list(group)[sized(slice(-1, None), slice(2))]
    ]


def test_every_move_passes_the_checker_and_opens_what_it_says(positions):
    for position in positions:
        found = moves(position, all=True)
        assert (
            len({(move.technique, frozenset(move.new_marks)) for move in found}) == len(found) > 0
        )
        for move in found[:: sized(8, 1)]:
            known = {*position.clue_facts(), *position.marks}
            assert known.isdisjoint(move.new_marks)
            assert not list(StepChecker(position.grid).faults(move.steps, known))
            after = evolve(position, marks=position.marks + move.new_marks)
            assert move.opens == len(marks_of(solve(after, max_tier="patterns").steps))


@pytest.mark.thorough
def test_by_default_they_are_of_the_easiest_tier_that_has_one(positions):
    for position in positions:
        (tier,) = {move.technique.tier for move in moves(position)}
        assert solve(position, max_tier=tier).steps
        assert min(height(move.technique.tier) for move in moves(position, all=True)) == height(
            tier
        )


@pytest.mark.thorough
def test_no_use_of_a_pattern_is_missed(positions):
    for position in positions[::3]:
        found = moves(position, all=True)
        for rule in shipped_rules().restricted(max_tier="patterns"):
            listed = {
                mark for move in found if move.technique.id == rule.id for mark in move.new_marks
            }
            assert listed == set(marks_of(steps_of(rule, position)))


def test_where_nothing_else_works_each_what_if_is_a_move():
    rules = shipped_rules().restricted(only=["edge-refutation", "case-split"])
    found = moves(solve_to_a_stop(SOUND[3]), rules=rules)
    assert {move.technique.id for move in found} == {"edge-refutation"}
    assert len(found) > 1


def solve_to_a_stop(puzzle):
    return evolve(puzzle, marks=marks_of(solve(puzzle, max_tier="basics").steps))


def test_two_shapes_of_one_idea_at_one_place_are_one_move():
    (move,) = [each for each in moves(Puzzle(["2..", "...", "..."])) if each.at.row == 1]
    assert set(map(str, move.new_marks)) == {"line Hr1c2", "line Vr2c1"}


@pytest.mark.parametrize(
    ("clues", "marks", "status"),
    [
        ("3.3../....1/13..3", ["cross Hr1c1"], "mistake"),
        ("4", ["line Hr1c1", "line Hr2c1", "line Vr1c1", "line Vr1c2"], "solved"),
        ("../..", [], "ambiguous"),
        ("3", [], "unsolvable"),
    ],
)
def test_where_there_is_no_move_the_status_says_why(clues, marks, status):
    found = moves(Puzzle(clues.split("/"), map(parse_fact, marks)))
    assert (found.status, list(found)) == (status, [])


def test_the_command_takes_a_batch():
    result = CliRunner().invoke(main, ["moves", "3.3../....1/13..3", ".2./...", "--json"])
    first, second = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert set(first["moves"][0]) == {"technique", "at", "steps", "new_marks", "opens"}
    assert (second["status"], second["moves"]) == ("ambiguous", [])
