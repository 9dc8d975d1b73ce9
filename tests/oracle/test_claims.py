from collections import Counter
from functools import cache
from random import Random

import pytest

from explainer.model.budget import Budget, OutOfBudgetError
from explainer.model.facts import (
    CONTRADICTION,
    CORNER_COUNTS,
    Clue,
    CornerNote,
    Mark,
    Relation,
    parse_fact,
    relation,
)
from explainer.model.geometry import COMPASS, Cell, Corner, Grid
from explainer.oracle.claims import CLAIM_BUDGET, Claim, counter_example, doubts
from explainer.oracle.truth import denial, holds
from tests.analysis.counting.plain import plain_loops


def facts(text):
    return tuple(parse_fact(each) for each in text.split(",") if each.strip())


def marks(kind, edges):
    return facts(",".join(f"{kind} {edge}" for edge in edges.split()))


@cache
def loops_with(grid, fact):
    loops = plain_loops(grid)
    if isinstance(fact, Relation):
        return {
            lines
            for lines, inside in loops.items()
            if ((fact.first in inside) == (fact.second in inside)) == fact.same
        }
    return {lines for lines in loops if holds(fact, lines)}


def random_fact(grid, random, clues=True):
    one, other = random.sample(list(grid.cells()), 2)
    ring = Cell(random.randint(0, grid.rows + 1), random.randint(0, grid.cols + 1))
    return random.choice(
        [
            *[Mark(random.choice(one.sides), random.random() < 0.5)] * 4,
            CornerNote(Corner(ring, random.choice(COMPASS)), random.choice(CORNER_COUNTS[3:])),
            relation(one, random.choice((other, None)), random.random() < 0.5),
            Clue(one, random.randint(1, 3)) if clues else CONTRADICTION,
        ]
    )


@pytest.mark.parametrize("grid", [Grid(1, 6), Grid(2, 5), Grid(3, 3)], ids=str)
def test_a_claim_is_true_just_when_it_holds_for_every_loop(grid):
    random, outcomes = Random(grid.rows), Counter()
    for _ in range(200):
        premises = tuple(random_fact(grid, random) for _ in range(random.randrange(9)))
        conclusion = random_fact(grid, random, clues=False)
        fitting = set(plain_loops(grid)).intersection(*(loops_with(grid, f) for f in premises))
        against = fitting - loops_with(grid, conclusion)
        found = counter_example(grid, Claim(premises, (conclusion,)), Budget(CLAIM_BUDGET))
        assert found.loop in against if against else found is None
        outcomes[bool(against)] += 1
    assert min(outcomes[True], outcomes[False]) > 15


def test_closing_a_ring_is_refuted_just_when_no_loop_allows_it():
    random, grid, outcomes = Random(5), Grid(3, 3), Counter()
    for ring in random.sample(sorted(plain_loops(grid), key=sorted), 100):
        gap, *path = random.sample(sorted(ring), len(ring))
        premises = (
            *(Mark(e, True) for e in path[random.randrange(2) :]),
            random_fact(grid, random),
        )
        fitting = set.intersection(*(loops_with(grid, fact) for fact in premises))
        against = any(gap in lines for lines in fitting)
        found = counter_example(grid, Claim(premises, (Mark(gap, False),)), Budget(CLAIM_BUDGET))
        assert bool(found) == against
        outcomes[against] += 1
    assert min(outcomes[True], outcomes[False]) > 15


def test_what_holds_at_a_border_is_not_remembered_for_the_middle():
    def follows(row, col):
        claim = Claim(facts(f"clue r{row}c{col} 3"), facts(f"line Hr{row}c{col}"))
        return not counter_example(Grid(6, 6), claim, Budget(CLAIM_BUDGET))

    assert [follows(1, 1), follows(2, 2), follows(1, 3), follows(1, 6)] == [1, 0, 0, 1]


BOX = " ".join(f"Hr5c{n} Hr15c{n} Vr{n}c5 Vr{n}c15" for n in range(5, 15))
FENCE = " ".join(f"Vr{row}c10" for row in range(1, 21))
SEAM = " ".join(f"Hr{row}c10" for row in range(1, 22))
WALL = facts(",".join(f"same r1c1 r{row}c10" for row in range(1, 21)))


@pytest.mark.parametrize(
    ("premises", "witness", "conclusion"),
    [
        (marks("line", BOX)[1:], "clue r19c2 1", "cross Hr5c5"),
        (marks("line", BOX)[1:], "line Hr9c9", "cross Hr5c5"),
        (marks("cross", SEAM), "clue r3c3 2", "cross Hr18c18"),
        (marks("cross", SEAM)[2:] + facts("line Hr9c2"), "clue r9c18 1", "line Hr1c10"),
        (marks("line", FENCE) + facts("line Hr21c10"), "line Hr1c9", "contradiction"),
        (WALL + facts("same r1c1 outside"), "line Hr9c2", "same r9c18 outside"),
        (WALL + facts("line Hr9c2"), "line Hr9c18", "opposite r1c1 outside"),
    ],
)
def test_steps_about_the_whole_loop_need_no_search_but_need_their_witness(
    premises, witness, conclusion
):
    grid = Grid(20, 20)
    claim = Claim(premises + facts(witness), facts(conclusion))
    assert not list(doubts(grid, claim, Budget(1_000_000)))
    found = counter_example(grid, Claim(premises, facts(conclusion)), Budget(CLAIM_BUDGET))
    assert all(holds(fact, found.loop) for fact in premises)
    assert not holds(parse_fact(conclusion), found.loop)


def test_out_of_budget_is_no_answer():
    claim = Claim(marks("cross", SEAM) + facts("clue r3c3 2"), facts("cross Hr18c18"))
    with pytest.raises(OutOfBudgetError):
        counter_example(Grid(20, 20), claim, Budget(100))


def test_a_loop_fits_either_a_fact_or_its_denial():
    random, grid = Random(4), Grid(2, 3)
    for _ in range(100):
        if (fact := random_fact(grid, random, clues=False)) != CONTRADICTION:
            assert all(holds(fact, each) != holds(denial(fact), each) for each in plain_loops(grid))
