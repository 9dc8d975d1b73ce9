import re
from pathlib import Path

import pytest

import explainer
from explainer import InputError, Puzzle, parse_fact, shipped_rules, solve
from explainer.rulebook.book import rules_in
from explainer.rulebook.loading import MAX_BYTES, load_rule, parse_rule

RULE = """\
id: mine
name: Two 3s side by side
tier: patterns
say: The loop must wind around the 3s at $r1c1 and $r1c2, so $Vr1c1 and $Vr1c3 are lines.
match: |
  +   +   +
    3   3
  +   +   +
then: |
  +   +   +
  | 3   3 |
  +   +   +
"""
LAUGHS = "a: &a [x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 8)}]\n"
    for old, new in zip("abcde", "bcdef", strict=True)
)


def test_six_keys_make_a_rule_that_fires_any_way_up():
    book = shipped_rules().plus([parse_rule(RULE)])
    trace = solve(Puzzle(["1..", ".3.", ".3."]), rules=book, only=["mine"])
    step = next(step for step in trace.steps if step.rule == "mine")
    assert set(step.conclusions) == {parse_fact("line Hr2c2"), parse_fact("line Hr4c2")}
    assert "the top of r2c2" in step.text
    assert "the bottom of r3c2" in step.text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("tier: patterns", "tier: pattern", r"line 3: .*did you mean 'patterns'"),
        ("name:", "nmae:", r"line 2: .*did you mean 'name'"),
        ("id: mine\n", "", r"'id' is missing"),
        ("id: mine", "id: mine\nid: yours", r"line 2: .*appears twice"),
        ("id: mine", "id: ../mine", r"line 1: .*letters, digits and hyphens"),
        ("id: mine", "id: !!python/name:os.system", r"line 1: .*tags"),
        ("$r1c2", "$cell", r"line 4: .*\$cell means nothing"),
        ("    3   3\n", "    3   5\n", r"line 7: "),
        ("| 3   3 |", "  3   3", r"adds nothing"),
        ("| 3   3 |", "| 3   2 |", r"cannot conclude 'clue r1c2 2'"),
        ("match:", "when: [{closd: $p}]\nmatch:", r"line 5: .*did you mean 'closed'"),
        ("match:", "rank: first\nmatch:", r"line 5: .*whole number"),
        ("match:", "  match:", r"not YAML"),
        ("match:", f"aka: {'[' * 50}{']' * 50}\nmatch:", r"nested more than"),
        ("match:", f"{LAUGHS}match:", r"aliases included"),
        (RULE, "", r"empty"),
    ],
)
def test_a_bad_rule_is_refused_with_its_file_line_and_fix(old, new, message):
    with pytest.raises(InputError, match=rf"^mine\.yaml.*{message}"):
        parse_rule(RULE.replace(old, new), "mine.yaml")


def test_yaml_does_not_turn_words_into_booleans_or_octals():
    rule = parse_rule(RULE.replace("id: mine", "id: 013\naka: [no]"))
    assert (rule.id, rule.aka) == ("013", ("no",))


def test_an_oversized_file_is_refused(tmp_path):
    path = tmp_path / "big.yaml"
    path.write_text(RULE + "#" * MAX_BYTES)
    with pytest.raises(InputError, match="bytes"):
        load_rule(path)


def test_two_rules_cannot_share_an_id(tmp_path):
    (tmp_path / "mine.yaml").write_text(RULE.replace("id: mine", "id: zero"))
    with pytest.raises(InputError, match="'zero' is also that of"):
        shipped_rules().plus(rules_in(tmp_path))


def test_each_shipped_rule_is_ready_to_teach():
    assert len(shipped_rules()) >= 60
    for rule in shipped_rules():
        assert Path(rule.source).parts[-2:] == (rule.tier, f"{rule.id}.yaml")
        assert all((rule.why, rule.spot, rule.example, rule.near_miss)), rule.id


def test_python_names_no_rule():
    ids = "|".join(rule.id for rule in shipped_rules() if "-" in rule.id)
    for path in Path(explainer.__file__).parent.rglob("*.py"):
        assert not re.findall(rf"(?<![\w-])({ids})(?![\w-])", path.read_text()), path
