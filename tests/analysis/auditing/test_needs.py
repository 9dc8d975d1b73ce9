"""Every claim of an audit, confirmed through `solve`, which shares none of its short cuts."""

import pytest

from explainer import shipped_rules, solve
from explainer.model.tiers import TIERS, height
from explainer.model.trace import every_step
from tests.analysis.auditing.samples import SOUND, at_search, audited, audits, book_of

CASES = [(each, ()) for each in SOUND] + [(SOUND[n], ("patterns", "what-if")) for n in (3, 5, 8)]
each_case = pytest.mark.parametrize(
    ("puzzle", "tiers"), CASES, ids=["-".join([each.id, *tiers]) for each, tiers in CASES]
)


def finishes(puzzle, book, **options):
    return solve(puzzle, rules=book, **options).status == "solved"


def rules_of(tiers):
    return book_of(*tiers) if tiers else shipped_rules()


def marks_after(trace):
    return set(trace.position().items())


@pytest.mark.thorough
def test_the_samples_give_every_claim_something_to_say():
    assert len({each.tier for each in audits()}) >= 4
    assert any(each.required for each in audits())
    assert any(each.needs.alternatives for each in audits())
    assert "what-if" in {audited(puzzle, *tiers).tier for puzzle, tiers in CASES}


@each_case
def test_the_tier_is_the_lowest_that_finishes(puzzle, tiers):
    tier, book = audited(puzzle, *tiers).tier, rules_of(tiers)
    assert finishes(puzzle, book, max_tier=tier)
    assert tier == "basics" or not finishes(puzzle, book, max_tier=TIERS[height(tier) - 1])


@each_case
def test_used_counts_the_steps_of_the_walkthrough(puzzle, tiers):
    rules = [step.rule for step in every_step(solve(puzzle, rules=rules_of(tiers)).steps)]
    assert audited(puzzle, *tiers).used == {rule: rules.count(rule) for rule in rules}


@each_case
@pytest.mark.thorough(after=6)
def test_required_is_exactly_what_the_tier_cannot_do_without(puzzle, tiers):
    found, book = audited(puzzle, *tiers), rules_of(tiers)
    assert set(found.required) <= set(found.used)
    for rule in found.used:
        if book[rule].tier == "basics":
            assert rule not in found.required
            continue
        trace = solve(puzzle, rules=book, max_tier=found.tier, without=[rule])
        assert trace.status == ("stuck" if rule in found.required else "solved"), rule
        if rule in found.required:
            stuck = found.needs.required[rule].marks()
            assert {(mark.edge, mark.line) for mark in stuck} == marks_after(trace)
            opened = {(mark.edge, mark.line) for mark in found.needs.openings[rule]}
            assert opened
            assert opened <= marks_after(solve(puzzle, rules=book)) - marks_after(trace)


@each_case
def test_sufficient_finishes_and_nothing_in_it_is_spare(puzzle, tiers):
    found, book = audited(puzzle, *tiers), rules_of(tiers)
    assert finishes(puzzle, book, only=found.sufficient)
    assert set(found.required) <= set(found.sufficient)
    for place, rule in enumerate(found.sufficient):
        # Not even all the easier techniques together would do in its place.
        easier = book.ids[: book.ids.index(rule)]
        assert not finishes(puzzle, book, only=[*easier, *found.sufficient[place + 1 :]]), rule


@each_case
@pytest.mark.thorough(after=7)
def test_a_solver_needs_one_of_the_alternatives_and_any_will_do(puzzle, tiers):
    found, book = audited(puzzle, *tiers), rules_of(tiers)
    assert found.required or found.needs.alternatives or found.tier == "basics"
    for rule, others in found.needs.alternatives.items():
        choice = {rule, *others}
        assert others
        assert not finishes(puzzle, book, max_tier=found.tier, without=choice)
        for one in choice:
            assert finishes(puzzle, book, max_tier=found.tier, without=choice - {one})


def test_at_search_nothing_is_called_required():
    found = at_search()
    assert (found.solutions, found.tier, found.band) == ("one", "search", "extreme")
    assert found.required is found.sufficient is None
