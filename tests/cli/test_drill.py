import json

import pytest
from click.testing import CliRunner

from explainer.cli.main import main

TWO_ZEROS = """
id: my-zeros
name: Two 0s apart
tier: basics
rank: 5
say: Neither 0 takes a line, so $then.
match: [clue r1c1 0]
then: [cross Hr1c1, cross Hr2c1]
"""


def run(line, *more, input=None):
    return CliRunner().invoke(main, [*line.split(), *map(str, more)], input=input)


def test_the_json_is_a_position_whose_open_moves_give_the_answers():
    lines = run("drill corner-across-dot --count 2 --seed 3 --json").stdout.splitlines()
    assert len(lines) == 2
    for line in lines:
        drill = json.loads(line)
        assert drill["technique"]["id"] == "corner-across-dot"
        assert "corner-across-dot" in {step["rule"] for step in drill["steps"]}
        moves = json.loads(run("moves - --json", input=line).stdout)["moves"]
        assert {move["technique"]["tier"] for move in moves} == {"corners"}
        assert set() < {*drill["answers"]} <= {mark for each in moves for mark in each["new_marks"]}


def test_the_text_keeps_the_answer_back_until_it_is_asked_for():
    asked, told = (run(f"drill sealed-three --seed 1 {more}").stdout for more in ("", "--answers"))
    assert 'Use "A 3 in a corner"' in asked
    assert ("===" in asked, "===" in told, "cannot spare" in told) == (False, True, True)


def test_a_chosen_seed_is_shown_and_repeats():
    first = run("drill zero")
    assert run(f"drill zero --seed {first.stderr.split()[-1]}").stdout == first.stdout


def test_a_rule_of_ones_own_gets_drills_by_search(tmp_path):
    (tmp_path / "zeros.yaml").write_text(TWO_ZEROS)
    result = run("drill my-zeros --seed 1 --json --rules", tmp_path)
    assert {step["rule"] for step in json.loads(result.stdout)["steps"]} == {"my-zeros"}


def test_only_a_drill_of_uniqueness_assumes_it():
    assert json.loads(run("drill unique-lone-two --seed 1 --json").stdout)["assumes"] == ["unique"]
    assert "assumes" not in json.loads(run("drill two-door-cut --seed 1 --json").stdout)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("drill sealed-tree", 2, "did you mean 'sealed-three'?"),
        ("drill sealed-three --max-tier basics", 2, "leaves out 'sealed-three' itself"),
        ("drill no-loop --max-tier basics --attempts 1", 1, "found no position"),
    ],
)
def test_refusals(line, status, cause):
    result = run(line)
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr
