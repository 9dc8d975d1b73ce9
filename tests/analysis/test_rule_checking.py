import pytest
from attrs import evolve

from explainer.analysis.rule_checking import check_rule
from explainer.analysis.user_rules import RefusedRuleError, load_rules
from explainer.model.errors import InputError
from explainer.model.facts import CONTRADICTION, Mark
from explainer.oracle.truth import denial, holds, is_one_loop
from explainer.rulebook.book import shipped_rules
from explainer.rulebook.loading import parse_rule
from explainer.rulebook.rule import Template

BOOK = shipped_rules()
OPPOSITES = {"line": "cross", "cross": "line", "same": "opposite", "opposite": "same"}
THREES = "match: [clue r1c1 3, clue r1c2 3]\n"
BOARD = '"+   +   +   +\\n  {}   {}   {}\\n+   +   +   +"'


def source(body, tier="patterns"):
    return f"id: mine\nname: Mine\ntier: {tier}\nsay: It follows.\n{body}\n"


def checked(body, tier="patterns", **options):
    return check_rule(parse_rule(source(body, tier)), **options)


def assert_unsound(rule, shape):
    check = check_rule(evolve(rule, shapes=(shape,)), examples=False)
    assert check.verdict == "unsound"
    found = check.counter_example
    assert is_one_loop(found.grid, found.loop)
    assert all(holds(fact, found.loop) for fact in found.premises)
    assert not holds(found.broken, found.loop)


@pytest.mark.parametrize("rule_id", BOOK.ids)
def test_every_shipped_rule_passes(rule_id):
    check = check_rule(BOOK[rule_id])
    assert check.passed, (check.reason, check.problems)


def supposes_its_denial(shape):
    """Such a route is grown from the conclusion, so flipping that makes another rule of it."""
    is_route = any(each.arguments.get("by") == "route" for each in shape.when)
    return is_route and isinstance(shape.then[0], Mark)


def concludes_a_fact(rule):
    return not rule.lazy and any(fact != CONTRADICTION for fact in rule.shapes[0].then)


@pytest.mark.parametrize("rule_id", [rule.id for rule in BOOK if concludes_a_fact(rule)])
def test_a_flipped_conclusion_is_caught(rule_id):
    rule = BOOK[rule_id]
    shape = next(shape for shape in rule.shapes if not supposes_its_denial(shape))
    fact = shape.then[0]
    flipped = (
        evolve(fact, kind=OPPOSITES[fact.kind]) if isinstance(fact, Template) else denial(fact)
    )
    assert_unsound(rule, evolve(shape, then=(flipped, *shape.then[1:])))


@pytest.mark.parametrize(
    "rule_id", ["adjacent-threes", "line-into-two", "dot-branches", "three-twos-three"]
)
def test_a_missing_premise_is_caught(rule_id):
    rule = BOOK[rule_id]
    shape = rule.shapes[0]
    for dropped in shape.match:
        assert_unsound(rule, evolve(shape, match=tuple(f for f in shape.match if f != dropped)))


@pytest.mark.parametrize(
    "rule_id", ["adjacent-threes-middle", "no-early-close", "closed-early", "two-door-cut"]
)
def test_a_missing_condition_is_caught(rule_id):
    rule = BOOK[rule_id]
    assert_unsound(rule, evolve(rule.shapes[0], when=rule.shapes[0].when[:-1]))


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        (THREES + "then: [line Vr1c1]", "proved"),
        (THREES + "then: [line Vr1c2]", "unsound"),
        (THREES + "when: [{not-the-loop: [r1c1, r1c2]}]\nthen: [line Vr1c2]", "proved"),
        (THREES + "when: [{not-the-loop: [r1c1]}]\nthen: [line Vr1c2]", "unsound"),
        # True only in a corner of the grid.
        ("match: [clue r1c1 3]\nthen: [line Hr1c1]", "unsound"),
        # A 4 is the whole loop, however far away the edge is.
        ("match: [clue r1c1 4]\nthen: [cross Hr9c9, same r9c9 outside]", "proved"),
        # True on every grid that is one cell high.
        ("match: [line Hr1c1]\nthen: [opposite r1c1 outside]", "unsound"),
        ("match: [line Hr1c1, line Hr9c9]\nthen: [contradiction]", "unsound"),
        ("when: [{closes: $e, ring: $r}, {not-the-loop: $r}]\nthen: [cross $e]", "tested"),
        ("when: [{closes: $e, ring: $r}]\nthen: [line $e]", "unsound"),
    ],
)
def test_verdicts(body, verdict):
    assert checked(body).verdict == verdict


def test_a_split_must_cover_every_case():
    cases = "split: [cross Hr1c1, cross Hr2c1, cross Vr1c1, cross Vr1c2]"
    assert checked(f"match: [clue r1c1 3]\n{cases}", "what-if").verdict == "proved"
    assert checked(cases, "what-if").verdict == "unsound"


def test_a_rule_that_never_fires_is_not_tested():
    body = "match: [clue r1c1 3, clue r9c9 3]\nwhen: [{undecided: $e}]\nthen: [line $e]"
    assert checked(body).verdict == "undecided"


def test_out_of_budget_is_undecided():
    assert checked(THREES + "then: [line Vr1c1]", budget=10).verdict == "undecided"


@pytest.mark.parametrize(
    ("key", "clues", "problem"),
    [
        ("example", "33.", None),
        ("example", "32.", "in its example it does not conclude 'line Vr1c1'"),
        ("example", "330", "no loop fits the board of its example"),
        ("near-miss", "32.", None),
        ("near-miss", "33.", "in its near miss it concludes 'line Vr1c1'"),
    ],
)
def test_examples_are_run(key, clues, problem):
    example = f"{key}: {{board: {BOARD.format(*clues)}, then: [line Vr1c1]}}"
    check = checked(f"{THREES}then: [line Vr1c1]\n{example}")
    assert check.problems == ((problem,) if problem else ())
    assert check.passed == (problem is None)


def test_users_rules_are_checked_before_use(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(source(THREES + "then: [line Vr1c1]"))
    assert set(load_rules([tmp_path, path]).ids) == {*BOOK.ids, "mine"}
    path.write_text(source(THREES + "then: [line Vr1c2]"))
    with pytest.raises(RefusedRuleError, match=r"mine\.yaml.*unsound") as refusal:
        load_rules([tmp_path])
    assert isinstance(refusal.value.check.counter_example.broken, Mark)


def test_a_users_rule_cannot_pass_under_a_shipped_id(tmp_path):
    text = source(THREES + "then: [line Vr1c2]").replace("id: mine", "id: adjacent-threes")
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError, match="rename one"):
        load_rules([tmp_path])
