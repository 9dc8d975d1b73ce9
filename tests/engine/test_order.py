"""More facts never lose a conclusion, so where the rules end does not depend on the way."""

from functools import cache
from random import Random

import pytest
from attrs import evolve

from explainer import (
    Grid,
    Mark,
    Puzzle,
    Rulebook,
    engine,
    parse_fact,
    shipped_rules,
    solve,
    trace_to_json,
    verify,
)
from explainer.analysis.generating.winding import winding_loop
from explainer.analysis.rule_checking import steps_of
from explainer.engine.telling import stencils
from explainer.model.symmetry import TURNS
from explainer.model.tiers import height
from tests.engine.loops import loops_of
from tests.sizes import sized

TIERS = ["basics", "patterns", "corners", "colouring", "loop"]


@pytest.fixture(scope="module")
def puzzles():
    random = Random(2)
    return [loops_of(Grid(4, 4)).random_puzzle(random, "one") for _ in range(sized(8, 30))]


def shuffled(book, random):
    return Rulebook(evolve(rule, rank=random.randrange(1, 99)) for rule in book)


@pytest.mark.parametrize("tier", TIERS)
def test_firing_order_does_not_change_the_position_reached(puzzles, tier):
    book = shuffled(shipped_rules(), Random(tier))
    for puzzle in puzzles:
        usual = solve(puzzle, max_tier=tier)
        assert solve(puzzle, rules=book, max_tier=tier).position() == usual.position()


@pytest.mark.thorough
def test_turning_a_puzzle_does_not_change_its_tier(puzzles):
    for puzzle in puzzles[: sized(4, 12)]:
        assert len({solve(turn.puzzle(puzzle)).tier for turn in TURNS}) == 1


def test_a_tier_is_the_lowest_that_finishes(puzzles):
    for puzzle in puzzles:
        tier = solve(puzzle).tier
        for limit in TIERS:
            finished = solve(puzzle, max_tier=limit).status == "solved"
            assert finished == (height(limit) >= height(tier))


@pytest.mark.thorough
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


SEARCHING = [
    rule.id
    for rule in shipped_rules()
    if rule.tier in TIERS[3:] and not rule.lazy and any(shape.when for shape in rule.shapes)
]
NOTE_TAKING = ["edge-to-colour", "colour-chain", "colour-to-edge", "corner-from-clue"]


def random_draft(random):
    """Some clues and marks of one loop, and all its marks."""
    grid = Grid(random.randint(3, 6), random.randint(3, 6))
    loop = winding_loop(grid, random)
    clues = ["".join(c if random.random() < 0.35 else "." for c in row) for row in loop.clues]
    marks = [Mark(edge, edge in loop.edges) for edge in grid.edges()]
    return Puzzle(clues, random.sample(marks, len(marks) // random.randint(4, 12))), marks


def random_subset(random, rule):
    share = random.choice((0, 0.15, 0.5))
    others = [each.id for each in shipped_rules() if each.tier in TIERS and random.random() < share]
    return [rule, *others, *(each for each in NOTE_TAKING if random.random() < 0.7)]


@cache
def reshuffled(number):
    return shuffled(shipped_rules(), Random(number))


@pytest.mark.parametrize("rule", SEARCHING)
def test_any_subset_stops_at_one_place_and_no_sooner_for_more_marks(rule):
    random = Random(rule)
    for number in range(sized(4, 15)):
        (puzzle, marks), only = random_draft(random), random_subset(random, rule)
        usual = reached(puzzle, only)
        assert reached(puzzle, only, reshuffled(number % 2)) == usual, (puzzle, only)
        more = evolve(puzzle, marks=(*puzzle.marks, *random.sample(marks, 3)))
        assert reached(more, only) >= usual, (more, only)
        before, after = (settled(each, only)._board for each in (puzzle, more))
        lost = [entry for entry in before.trail if after.value(entry[0]) & ~entry[2]]
        assert not (lost and after.undecided), (more, only)


def settled(puzzle, only, book=None):
    return engine.reach(puzzle, (book or shipped_rules()).restricted(only=only)).to("loop")


def reached(*arguments):
    return set(settled(*arguments).marks())


@pytest.mark.parametrize(
    ("clues", "marks", "further", "only", "kept"),
    [
        (
            "0.../1.../..../..../....",
            "+Hr4c4 +Vr3c4 +Vr3c5",
            "-Vr3c2",
            "colour-bottleneck colour-chain corner-colour corner-from-clue "
            "corner-to-edges edge-to-colour",
            "cross Hr3c1",
        ),
        ("..../201./..../.23./....", "-Vr3c3 -Vr3c5", "-Hr3c1", "two-door-cut", "line Vr3c4"),
        (
            "3.../22../2.../2.21/..../3...",
            "-Hr5c1 -Hr7c2 -Vr4c3 -Vr4c4 -Vr4c5",
            "-Vr5c3",
            "two-door-cut",
            "line Hr6c2",
        ),
    ],
)
def test_what_a_search_found_is_not_hidden_by_further_marks(clues, marks, further, only, kept):
    for given in (marks, f"{marks} {further}"):
        signed = [
            parse_fact(f"{'line' if m[0] == '+' else 'cross'} {m[1:]}") for m in given.split()
        ]
        assert parse_fact(kept) in reached(Puzzle(clues.split("/"), signed), only.split())
