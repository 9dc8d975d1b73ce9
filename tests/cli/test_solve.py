import json

import pytest
from click.testing import CliRunner

from explainer.cli.main import main

LINK = "https://puzz.link/p?slither/5/3/8dj11dd"


def solve(*arguments, text=None):
    return CliRunner().invoke(main, ["solve", *map(str, arguments)], input=text)


def test_the_default_is_a_walkthrough_that_ends_with_the_loop():
    result = solve(LINK)
    assert result.exit_code == 0
    assert "r1c1" in result.stdout
    assert "Hr1c1" not in result.stdout
    assert "+---+" in "".join(result.stdout.splitlines()[-10:])


@pytest.mark.parametrize("jobs", [1, 2])
def test_json_has_one_trace_a_line_in_input_order(jobs):
    puzzles = [{"id": "b", "clues": ["33"]}, {"id": "a", "clues": ["..", ".."]}]
    result = solve("-", "--json", "--jobs", jobs, text="\n".join(map(json.dumps, puzzles)))
    traces = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(t["puzzle"]["id"], t["status"]) for t in traces] == [
        ("b", "solved"),
        ("a", "ambiguous"),
    ]
    assert traces[0]["moves"]
    assert result.exit_code == 1


def test_a_puzzle_that_the_rules_cannot_finish_is_stuck():
    result = solve(LINK, "--json", "--max-tier", "basics")
    assert (result.exit_code, json.loads(result.stdout)["status"]) == (1, "stuck")


def test_the_page_and_the_markdown_are_written(tmp_path):
    page, post = tmp_path / "out" / "page.html", tmp_path / "post.md"
    assert solve(LINK, "--html", page, "--markdown", post).exit_code == 0
    assert "<svg" in page.read_text()
    pictures = list(tmp_path.glob("*/*.svg"))
    assert pictures
    assert all(picture.name in post.read_text() for picture in pictures)


@pytest.mark.parametrize(
    ("arguments", "text"),
    [(["-"], "12\n3\n"), (["-"], ""), (["missing.txt"], None), ([LINK, "--only", "zer0"], None)],
)
def test_bad_input_ends_with_one_line_and_status_2(arguments, text):
    result = solve(*arguments, text=text)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
