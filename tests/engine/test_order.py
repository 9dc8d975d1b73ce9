"""More facts never lose a conclusion, so where the rules end does not depend on the way."""

from random import Random

import pytest
from attrs import evolve

from explainer import (
    Grid,
    Puzzle,
    Rulebook,
    parse_fact,
    shipped_rules,
    solve,
    trace_to_json,
    verify,
)
from explainer.engine import stencils
from explainer.engine.single_rule import steps_of
from explainer.model.symmetry import TURNS
from explainer.model.tiers import height
from tests.engine.loops import loops_of

TIERS = ["basics", "patterns", "corners", "colouring", "loop"]


@pytest.fixture(scope="module")
def puzzles():
    random = Random(2)
    return [loops_of(Grid(4, 4)).random_puzzle(random, "one") for _ in range(30)]


def shuffled(book, random):
    return Rulebook(evolve(rule, rank=random.randrange(1, 99)) for rule in book)


@pytest.mark.parametrize("tier", TIERS)
def test_firing_order_does_not_change_the_position_reached(puzzles, tier):
    book = shuffled(shipped_rules(), Random(tier))
    for puzzle in puzzles:
        usual = solve(puzzle, max_tier=tier)
        assert solve(puzzle, rules=book, max_tier=tier).position() == usual.position()


def test_turning_a_puzzle_does_not_change_its_tier(puzzles):
    for puzzle in puzzles[:12]:
        assert len({solve(turn.puzzle(puzzle)).tier for turn in TURNS}) == 1


def test_a_tier_is_the_lowest_that_finishes(puzzles):
    for puzzle in puzzles:
        tier = solve(puzzle).tier
        for limit in TIERS:
            finished = solve(puzzle, max_tier=limit).status == "solved"
            assert finished == (height(limit) >= height(tier))


def test_reused_sentences_equal_fresh_ones(puzzles, monkeypatch):
    reused = [trace_to_json(solve(puzzle)) for puzzle in puzzles]
    monkeypatch.setattr(stencils, "_stencils_of", lambda pattern: None)
    assert [trace_to_json(solve(puzzle)) for puzzle in puzzles] == reused


def test_a_route_still_closes_after_easier_rules_have_crossed_part_of_it():
    only = ["sealed-two", "corner-to-edges", "corner-from-clue", "corner-across-clue"]
    only += ["corner-across-dot", "corner-parity", "filling-closes"]
    trace = solve(Puzzle(["22..", "1..2", "..12", "1.1."]), only=only)
    assert trace.status == "solved"
    assert verify(trace).verdict == "valid"


def test_an_island_is_found_after_crosses_have_cut_it_loose():
    spared = ["one-block-only", "linked-edges-close", "one-way-round", "filling-closes"]
    trace = solve(Puzzle(["....", "12.1", "2...", "1..3"]), max_tier="loop", without=spared)
    assert trace.status == "solved"


@pytest.mark.parametrize("further", [[], ["cross Hr2c2"], ["line Vr2c2"]])
def test_an_area_still_hangs_on_its_dot_when_more_is_known_there(further):
    marks = map(parse_fact, ["cross Hr1c2", "cross Vr2c1", *further])
    steps = steps_of(shipped_rules()["one-block-only"], Puzzle(["...", "...", "..2"], marks))
    assert any(parse_fact("cross Hr1c1") in step.conclusions for step in steps)
