"""What the generator promises is checked by the audit, the solver and the frontier count."""

import os
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from explainer import InputError, audit, count_solutions, shipped_rules, solve
from explainer.analysis.auditing import tier_of
from explainer.analysis.generating import GaveUpError, generate
from explainer.analysis.generating.candidates import Candidate
from explainer.analysis.generating.clue_choice import thinned
from explainer.analysis.generating.hardening import climb, leverage
from explainer.analysis.generating.plans import plan_of
from explainer.analysis.generating.winding import winding_loop
from explainer.analysis.generating.wishes import Wishes
from explainer.model.geometry import Grid
from explainer.model.tiers import TIERS
from explainer.model.trace import every_step


def finishes(puzzle):
    return (
        solve(puzzle, rules=shipped_rules().without_last_resorts(), max_tier="loop").status
        == "solved"
    )


def one(size, **wishes):
    (puzzle,) = generate(size, **wishes)
    assert count_solutions(puzzle) == 1
    return puzzle


def used(puzzle, **restrictions):
    trace = solve(puzzle, **restrictions)
    assert trace.status == "solved"
    return {step.rule for step in every_step(trace.steps)}


@pytest.mark.parametrize("tier", TIERS[:-1])
@pytest.mark.thorough(after=4)
def test_the_tier_is_exact(tier):
    puzzle = one("5x6", tier=tier)
    assert (puzzle.rows, puzzle.cols) == (5, 6)
    assert solve(puzzle).tier == tier


def test_by_default_there_is_no_guessing_and_no_clue_to_spare():
    puzzle = one("5x5")
    assert finishes(puzzle)
    for clue in puzzle.clue_facts():
        assert not finishes(puzzle.with_clues(removed=[clue]))


@pytest.mark.parametrize("size", ["1x1", "1x6", "5x1", "2x2", "2x7"])
def test_thin_grids(size):
    assert str(one(size).grid) == size


def test_a_large_loop_is_mended_until_the_basics_finish_it():
    (puzzle,) = generate("12x12", tier="basics", attempts=1)
    assert tier_of(puzzle, shipped_rules()) == "basics"


@pytest.mark.parametrize("rules", [["line-into-three"], ["sealed-three", "sealed-two"]])
def test_the_audit_agrees_on_what_is_required(rules):
    assert set(rules) <= set(audit(one("6x6", requires=rules)).required)


@pytest.mark.thorough
def test_required_at_a_higher_tier():
    found = audit(one("5x5", tier="corners", requires=["adjacent-threes"]))
    assert found.tier == "corners"
    assert "adjacent-threes" in found.required


@pytest.mark.parametrize(
    "rule", ["zero", "ones-between-threes", "corner-parity", "colour-chain", "edge-refutation"]
)
@pytest.mark.thorough(after=2)
def test_the_walkthrough_uses_a_featured_rule(rule):
    assert rule in used(one("5x6", features=[rule]))


def test_a_contradiction_is_featured_inside_a_what_if():
    only = ["edge-refutation"]
    assert "dot-branches" in used(one("4x4", features=["dot-branches"], only=only), only=only)


def test_a_lesson_stalls_without_its_technique():
    puzzle = one("5x5", only=["sealed-three"], needs=["sealed-two"])
    assert "sealed-two" in used(puzzle, only=["sealed-three", "sealed-two"])
    assert solve(puzzle, only=["sealed-three"]).status == "stuck"


def test_search_where_the_allowed_rules_stall():
    only = ["nested-refutation"]
    assert "nested-refutation" in used(one("4x4", features=only, only=[]), only=only)


def test_max_tier_and_without():
    limits = {"max_tier": "patterns", "without": ["sealed-three", "sealed-two"]}
    for puzzle in generate("6x6", count=3, **limits):
        assert solve(puzzle, **limits).status == "solved"


@pytest.mark.parametrize("span", [(0, 2), (2.5, 2.8), (4, 5)])
@pytest.mark.thorough(after=1)
def test_difficulty(span):
    assert span[0] <= audit(one("6x6", difficulty=span)).difficulty <= span[1]


@pytest.mark.parametrize("size", ["5x5", "4x7"])
def test_symmetry(size):
    clued = [cell != "." for cell in "".join(one(size, symmetry="rotational").clues)]
    assert clued == clued[::-1]
    assert not all(clued)


def test_a_seed_gives_the_same_puzzles_whatever_the_count_and_jobs():
    three = list(generate("5x5", tier="patterns", count=3, seed=7))
    assert len({puzzle.clues for puzzle in three}) == len({puzzle.id for puzzle in three}) == 3
    assert list(generate("5x5", tier="patterns", count=2, seed=7, jobs=2)) == three[:2]
    assert list(generate("5x5", tier="patterns", seed=8)) != three[:1]


def test_a_seed_gives_the_same_puzzle_whatever_the_hashing():
    wishes = {"features": ["sealed-three", "sealed-two"], "seed": 3}
    code = f"from explainer.analysis.generating import *; print(*generate('5x5', **{wishes}))"
    environment = {**os.environ, "PYTHONHASHSEED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed == f"{one('5x5', **wishes)}\n"


def test_it_gives_up_after_handing_over_what_it_found():
    puzzles = generate("1x1", count=2, attempts=3)
    assert next(puzzles).clues == (".",)
    with pytest.raises(GaveUpError, match="found 1 of 2 puzzles, and gave up after 3 "):
        next(puzzles)


def test_a_climb_offers_unique_drafts_that_give_ever_less_away():
    grid, random = Grid(5, 5), Random(0)
    plan = plan_of(Wishes(grid, tier="search"))
    offers = list(islice(climb(Candidate(plan, winding_loop(grid, random)), random), 2))
    assert plan.is_steep
    assert [count_solutions(candidate.puzzle(shown)) for candidate, shown in offers] == [1, 1]
    assert leverage(*offers[0]) > leverage(*offers[1])


def test_a_puzzle_that_what_ifs_finish_does_not_pass_for_search():
    grid = Grid(4, 4)
    candidate = Candidate(plan_of(Wishes(grid, tier="search")), winding_loop(grid, Random(0)))
    shown = thinned(candidate.everything, sorted(candidate.everything), candidate.is_unique)
    assert tier_of(candidate.puzzle(shown), shipped_rules())
    assert candidate.finishes(shown)
    assert not candidate.is_done(shown)


def test_handfuls_end_where_single_removals_would():
    needed = {3, 17, 18, 39}
    assert thinned(frozenset(range(40)), range(40), needed.issubset) == needed


@pytest.mark.parametrize(
    ("wishes", "message"),
    [
        ({"size": "60x60"}, "limit of 2,500 cells"),
        ({"size": "big"}, "not a size"),
        ({"tier": "easy"}, "there is no tier"),
        ({"count": 0}, "at least 1"),
        ({"symmetry": "spiral"}, "both or diagonal"),
        ({"features": ["seeled-two"]}, "did you mean 'sealed-two'"),
        ({"only": ["seeled-two"]}, "did you mean 'sealed-two'"),
        ({"tier": "loop", "max_tier": "corners"}, "above --max-tier"),
        ({"tier": "corners", "only": ["sealed-two"]}, "needs a rule of that tier"),
        ({"tier": "patterns", "features": ["corner-parity"]}, "first used at the corners tier"),
        ({"tier": "loop", "features": ["clue-over"]}, "first used at the what-if tier"),
        ({"needs": ["sealed-two"], "without": ["sealed-two"]}, "both asked for and left out"),
        ({"requires": ["zero"]}, "one of the basics.*--features zero"),
        ({"requires": ["nested-refutation"]}, "search tier.*--features nested-refutation"),
        ({"needs": ["sealed-two"], "max_tier": "search"}, "search tier.*--features sealed-two"),
        ({"requires": ["sealed-three"], "tier": "corners"}, "corner-.* can always stand in for"),
        ({"difficulty": (11, 12)}, "--difficulty cannot be met"),
        ({"difficulty": (7, 8), "tier": "patterns"}, "--difficulty cannot be met"),
        ({"difficulty": (0, 5), "tier": "search"}, "--difficulty cannot be met"),
    ],
)
def test_impossible_wishes_are_refused_at_once(wishes, message):
    with pytest.raises(InputError, match=message):
        generate(**{"size": "5x5", **wishes})


def test_the_search_tier_of_a_small_rulebook():
    """With every shipped rule it takes minutes."""
    book = shipped_rules().restricted(only=["edge-refutation", "nested-refutation"])
    trace = solve(one("5x5", tier="search", rules=book), rules=book)
    assert (trace.status, trace.tier) == ("solved", "search")
