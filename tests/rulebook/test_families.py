from explainer import shipped_rules
from explainer.rulebook.families import families
from explainer.rulebook.loading import parse_rule
from tests.rulebook.test_loading import RULE


def test_every_shipped_rule_has_a_family_and_none_is_alone():
    found = families(shipped_rules())
    assert all(len(rules) > 1 and {r.family for r in rules} == {n} for n, rules in found.items())
    assert sum(map(len, found.values())) == len(shipped_rules())


def test_a_users_rule_joins_a_family_however_it_is_capitalised_or_stands_alone():
    alone, joining = parse_rule(RULE), parse_rule(f"{RULE}rank: 99\nfamily: 3S Together\n")
    assert families([*shipped_rules(), alone])[alone.name] == (alone,)
    assert families([*shipped_rules(), joining])["3s together"][-1] == joining
