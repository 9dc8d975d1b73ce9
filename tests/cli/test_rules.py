import json

import pytest
from click.testing import CliRunner

from explainer.cli.main import main
from explainer.rulebook.book import shipped_rules

RULE = """
id: mine
name: "Mine\\e[31m"
tier: patterns
say: It follows.
match: [clue r1c1 3, clue r1c2 3]
then: [line {}]
"""


def rules(*arguments):
    return CliRunner().invoke(main, ["rules", *map(str, arguments)])


@pytest.fixture
def unsound(tmp_path):
    (tmp_path / "mine.yaml").write_text(RULE.format("Vr1c2"))
    return tmp_path


def test_list(unsound):
    listed = list(map(json.loads, rules("list", "--json", "--rules", unsound).stdout.splitlines()))
    assert {each["id"] for each in listed} == {*shipped_rules().assuming_unique().ids, "mine"}
    assert listed[0].keys() == {"id", "name", "tier"}
    text = rules("list", "--rules", unsound).stdout
    assert text.startswith("basics\n")
    assert "Mine [31m" in text


@pytest.mark.thorough
def test_every_rule_can_be_shown():
    for rule in shipped_rules():
        result = rules("show", rule.id)
        assert result.stdout.startswith(f"{rule.name} ({rule.id})\n"), result.exception
        assert rule.why in " ".join(result.stdout.split())


def test_show_draws_before_and_after(unsound):
    assert "r1   3   3     =>   r1   3 # 3\n" in rules("show", "mine", "--rules", unsound).stdout


def test_a_mistyped_id_gets_the_nearest():
    result = rules("show", "adjacent-trees")
    assert result.exit_code == 2
    assert "did you mean 'adjacent-threes'?" in result.stderr


def test_check_says_which_check_it_made():
    result = rules("check", "adjacent-threes", "no-early-close", "--json")
    assert result.exit_code == 0
    assert [json.loads(line)["verdict"] for line in result.stdout.splitlines()] == [
        "proved",
        "tested",
    ]


def test_check_draws_a_counter_example(unsound):
    result = rules("check", "mine", "--rules", unsound)
    assert result.exit_code == 1
    assert result.stdout.startswith("mine  unsound")
    assert "| 3 X 3 |" in result.stdout
    found = json.loads(rules("check", "mine", "--rules", unsound, "--json").stdout)
    assert found["counter_example"]["broken"] == "line Vr1c2"
    assert len(found["counter_example"]["loop"]) == 6


def test_a_missing_folder_is_bad_input(tmp_path):
    result = rules("check", "--rules", tmp_path / "nowhere")
    assert result.exit_code == 2
    assert "no such folder" in result.stderr


def test_added_rules_are_checked_first(unsound):
    result = rules("check", "zero", "mine", "--rules", unsound, "--json")
    assert [json.loads(line)["id"] for line in result.stdout.splitlines()] == ["mine", "zero"]
