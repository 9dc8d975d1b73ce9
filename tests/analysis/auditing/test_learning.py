import pytest

from explainer import shipped_rules, solve
from explainer.analysis.auditing import coverage_of
from explainer.analysis.auditing.learning import learning_of
from explainer.formats.audit_coverage import coverage_to_json
from tests.analysis.auditing.samples import NONE, SOUND, at_search, audited, audits, book_of


def finished_by(ids, rules=None):
    return sum(solve(each, rules=rules, only=ids).status == "solved" for each in SOUND)


@pytest.mark.thorough
def test_every_point_of_the_curve_is_what_solving_gives():
    learning = coverage_to_json(coverage_of([*audits(), audited(NONE), at_search()]))["learning"]
    ids = [each["id"] for each in learning["order"]]
    curve = [learning["basics"], *(each["finished"] for each in learning["order"])]
    assert curve == [finished_by(ids[:count]) for count in range(len(ids) + 1)]
    assert curve[-2] < curve[-1] == learning["puzzles"] == len(SOUND)
    assert learning["order"][-1]["share"] == 1


@pytest.mark.thorough
def test_it_takes_fewer_techniques_than_the_audits_name_and_beats_counting_uses():
    coverage = coverage_of(audits())
    order = coverage.learning.order
    assert len(order) < len({rule for each in audits() for rule in each.sufficient})
    most_used = sorted(coverage.techniques, key=lambda use: -use.used)[: len(order)]
    assert finished_by([use.technique.id for use in most_used]) < order[-1].finished


@pytest.mark.thorough
def test_what_ifs_come_last():
    tiers = ("patterns", "what-if")
    found = [audited(each, *tiers) for each in SOUND]
    order = learning_of(found, book_of(*tiers)).order
    first = [each.technique.tier for each in order].index("what-if")
    assert order[first - 1].finished == sum(each.tier != "what-if" for each in found)
    assert order[-1].finished == len(SOUND)


def test_with_nothing_sound_there_is_nothing_to_learn():
    learning = learning_of([audited(NONE)], shipped_rules())
    assert (learning.puzzles, learning.order) == (0, ())
