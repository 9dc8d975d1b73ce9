import pytest

from explainer import InputError, shipped_rules
from explainer.analysis.auditing import Gates, parse_difficulty
from explainer.model.tiers import TIERS, height
from tests.analysis.auditing.samples import (
    SEVERAL,
    SOUND,
    at_search,
    audited,
    audits,
    with_required,
)


def test_each_gate_passes_and_fails():
    found = with_required()
    needed, score, lower = found.required[0], found.difficulty, TIERS[height(found.tier) - 1]
    rules = [rule.id for rule in shipped_rules() if rule.tier != "basics"]
    spare = next(rule for rule in rules if rule not in found.required)
    for name, good, bad in [
        ("expect_tier", found.tier, "search"),
        ("max_tier", found.tier, lower),
        ("must_require", (needed,), (needed, spare)),
        ("must_not_require", (spare,), (spare, needed)),
        ("only", found.sufficient, found.sufficient[:-1]),
        ("difficulty", (score, score), (0, score - 0.01)),
        ("difficulty", (0, 10), (score + 0.01, 10)),
    ]:
        assert Gates(**{name: good}).failures(found) == ()
        (failure,) = Gates(**{name: bad}).failures(found)
        assert failure.startswith(f"--{name.replace('_', '-')}")


def test_only_accepts_a_stand_in():
    found = next(each for each in audits() if each.needs.alternatives)
    rule = next(iter(found.needs.alternatives))
    allowed = shipped_rules().restricted(max_tier=found.tier, without=[rule])
    assert Gates(only=allowed.ids).failures(found) == ()


def test_the_longest_what_if_is_measured_in_steps():
    found = audited(SOUND[5], "patterns", "what-if")
    assert found.longest_what_if > 0
    assert Gates(max_what_if=found.longest_what_if).failures(found) == ()
    assert Gates(max_what_if=found.longest_what_if - 1).failures(found)
    assert Gates(max_what_if=0).failures(audited(SOUND[0])) == ()


def test_what_is_not_known_never_passes():
    rule = with_required().required[0]
    assert "the tier is search" in Gates(must_not_require=(rule,)).failures(at_search())[0]
    assert Gates(max_tier="search").failures(audited(SEVERAL))


@pytest.mark.parametrize(
    ("text", "span"), [("2..4.5", (2, 4.5)), ("..3", (0, 3)), ("3..", (3, float("inf")))]
)
def test_ranges(text, span):
    assert parse_difficulty(text) == span


@pytest.mark.parametrize("text", ["", "..", "3", "4..2", "nan..3", "-1..2", "1...2"])
def test_bad_ranges(text):
    with pytest.raises(InputError, match="write a rising range"):
        parse_difficulty(text)
