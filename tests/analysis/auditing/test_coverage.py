from functools import partial

from attrs import evolve

from explainer import shipped_rules
from explainer.analysis import auditing
from explainer.analysis.auditing.ordering import LEEWAY
from explainer.model.audit import Needs
from explainer.model.symmetry import TURNS
from explainer.model.tiers import height
from tests.analysis.auditing.samples import EASY, NONE, SEVERAL, SOUND, audited, audits

coverage_of = partial(auditing.coverage_of, learning=False)
A, B, C = [rule.id for rule in shipped_rules() if rule.tier != "basics"][:3]


def graded(difficulty, *sufficient, label=None):
    found = audited(EASY)
    clues = [format(round(difficulty * 100), "b") + "3"]  # so that none repeats another
    return evolve(
        found,
        puzzle=evolve(EASY, clues=clues, label=label),
        grade=evolve(found.grade, difficulty=difficulty),
        needs=Needs({}, sufficient, {}, {}),
    )


def test_each_technique_is_counted_and_has_its_best_example():
    coverage = coverage_of([*audits(), audited(NONE)])
    for use in coverage.techniques:
        rule = use.technique.id
        assert use.technique.tier != "basics"
        assert use.used == sum(rule in each.used for each in audits())
        assert use.required == sum(rule in each.required for each in audits())
        assert (use.technique in coverage.unexercised) == (use.best_example is None)
        if use.used:
            best = coverage.audits[use.best_example]
            assert best.use_of(rule) == ("required" if use.required else "used")


def test_the_share_after_each_tier_is_of_the_sound_puzzles():
    for each in coverage_of([*audits(), audited(SEVERAL)]).tiers:
        within = sum(height(found.tier) <= height(each.tier) for found in audits())
        assert each.finished == within / len(SOUND)


def test_the_order_brings_in_one_technique_at_a_time():
    book = [graded(2.1, A, B, C), graded(2.3, A, B), graded(2.2, A), graded(1), audited(NONE)]
    order = coverage_of(book).order
    assert [(each.index, each.new) for each in order] == [(3, ()), (2, (A,)), (1, (B,)), (0, (C,))]


def test_the_order_never_leaps_in_difficulty_to_do_so():
    order = coverage_of([graded(2, A, B), graded(2.1 + LEEWAY, A)]).order
    assert [(each.index, each.new) for each in order] == [(0, (A, B)), (1, ())]


def test_duplicates_in_every_orientation():
    copies = [evolve(audited(EASY), puzzle=turn.puzzle(EASY)) for turn in TURNS]
    assert coverage_of([audited(SOUND[1]), *copies]).duplicates == (tuple(range(1, 9)),)
    assert coverage_of(audits()).duplicates == ()


def test_the_order_has_each_puzzle_once_and_prefers_a_finished_audit():
    copies = [evolve(audited(EASY), puzzle=turn.puzzle(EASY)) for turn in TURNS]
    ungraded, cut_short = evolve(copies[0], grade=None), evolve(copies[0], unfinished="time")
    assert [each.index for each in coverage_of([ungraded, cut_short, *copies]).order] == [2]


def test_a_label_is_judged_by_the_puzzles_that_bear_it():
    book = [graded(score, label="Hard") for score in (2.2, 2.3, 2.4, 2.5, 6)]
    assert [(each.index, each.expected) for each in coverage_of(book).mislabelled] == [(4, 2.4)]


def test_a_lone_label_has_its_usual_meaning_or_none():
    book = [graded(7, label="easy"), graded(5, label="hard"), graded(7, label="Tuesday")]
    assert [each.index for each in coverage_of(book).mislabelled] == [0]
