import json
import re

import pytest
from click.testing import CliRunner

from explainer import load_rules, solve
from explainer.analysis.generating import generate
from explainer.cli.main import main
from explainer.formats.names import WRITE_FORMATS
from explainer.formats.puzzle_json import puzzle_from_json, puzzle_to_json

COPY_OF_A_RULE = """
id: my-threes
name: My 3s
tier: patterns
say: So $then.
match: [clue r1c1 3, clue r1c2 3]
then: [line Vr1c1, line Vr1c3]
"""


def run(line, *more, input=None):
    return CliRunner().invoke(main, [*line.split(), *map(str, more)], input=input)


def test_json_is_what_the_function_gives():
    result = run("generate 4x5 --tier patterns --count 2 --seed 5 --symmetry rotational --json")
    wanted = generate("4x5", tier="patterns", count=2, seed=5, symmetry="rotational")
    assert list(map(json.loads, result.stdout.splitlines())) == list(map(puzzle_to_json, wanted))
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize("format", WRITE_FORMATS)
@pytest.mark.parametrize("size", ["4x5", "3x7"])
@pytest.mark.thorough(after=6)
def test_every_format_reads_back(format, size):
    text = run(f"generate {size} --max-tier patterns --count 2 --seed 1 --to {format}").stdout
    lines = run("convert - --to json", input=text).stdout.splitlines()
    wanted = generate(size, max_tier="patterns", count=2, seed=1)
    assert [json.loads(line)["clues"] for line in lines] == [list(each.clues) for each in wanted]


def test_it_passes_the_audit_s_own_checks():
    checks = "--only sealed-two,sealed-three --difficulty 1..4"
    text = run(f"generate 5x5 --requires sealed-two --seed 2 {checks}").stdout
    assert run(f"audit - --must-require sealed-two {checks}", input=text).exit_code == 0


def test_a_seed_is_chosen_and_told():
    first = run("generate 4x4 --max-tier patterns")
    seed = re.fullmatch(r"Using --seed (\d+)\n", first.stderr)[1]
    assert run("generate 4x4 --max-tier patterns --seed", seed).stdout == first.stdout


def test_a_user_s_rule(tmp_path):
    (tmp_path / "mine.yaml").write_text(COPY_OF_A_RULE)
    result = run("generate 5x5 --only= --needs my-threes --seed 1 --json --rules", tmp_path)
    puzzle, book = puzzle_from_json(json.loads(result.stdout)), load_rules([tmp_path])
    assert solve(puzzle, rules=book, only=["my-threes"]).status == "solved"
    assert solve(puzzle, rules=book, only=[]).status == "stuck"

    refused = run("generate 5x5 --requires my-threes --rules", tmp_path)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert refused.stderr.startswith("explainer: adjacent-threes can always stand in for 'my-")
    assert "--features my-threes" in refused.stderr


def test_giving_up_is_a_negative_verdict():
    result = run("generate 2x2 --requires diagonal-ones --attempts 2 --seed 0")
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.fullmatch(r"explainer: found no .* 2 .*--features diagonal-ones.*\n", result.stderr)


@pytest.mark.parametrize(
    "arguments", ["0x5", "7", "5x5 --difficulty 4..2", "5x5 --json --to art", "5x5 --features no"]
)
def test_bad_input_gets_one_line(arguments):
    result = run(f"generate {arguments}")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)


def test_a_draft_is_completed_and_its_question_marks_are_never_blanks():
    result = run("generate --from - --seed 1 --json", input="3???\n????\n??1?\n")
    clues = "".join(json.loads(result.stdout)["clues"])
    assert re.fullmatch(r"3\d{9}1\d", clues)


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("generate --from 03./.../...", 1, "the 0 at r1c1 and the 3 at r1c2"),
        ("generate --from ?../.../... --symmetry flip", 2, "needs one at r3c1"),
        ("generate --from missing.txt", 2, "no such file"),
        ("generate 3x3 --from 3../.../...", 2, "either a SIZE"),
        ("generate", 2, "either a SIZE"),
        ("generate 3x4 --symmetry diagonal", 2, "square grid"),
    ],
)
def test_what_cannot_be_completed(line, status, said):
    result = run(line)
    assert (result.exit_code, result.stdout) == (status, "")
    assert said in result.stderr


def test_the_search_tier_is_warned_of_before_the_search():
    first, *_, last = run("generate 1x2 --tier search --attempts 1").stderr.splitlines()
    assert "minutes and find nothing" in first
    assert "gave up" in last
