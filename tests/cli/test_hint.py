import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from explainer.cli.main import main


def run(command, *arguments, clues="323", marks=()):
    text = json.dumps({"clues": clues.split("/"), "marks": list(marks)})
    return CliRunner().invoke(main, [command, "-", *map(str, arguments)], input=text)


def test_each_level_says_more():
    texts = [run("hint", "--level", level, marks=["line Hr1c1"]).stdout for level in (1, 2, 3)]
    assert texts[0] == "Look at the dot at the top left of r1c1.\n"
    assert texts[1] == texts[0][:-1] + ' The idea is "A line must go on" (basics).\n'
    assert "the left of r1c1 is a line" in texts[2]
    assert "r1 # 3" in texts[2]


@pytest.mark.parametrize(
    ("clues", "marks", "status", "code", "said"),
    [
        ("323", [], "hint", 0, "New lines are"),
        ("323", ["line Vr1c2"], "mistake", 1, "One mark is wrong: the line on the"),
        ("323", ["cross Vr1c2", "cross Vr1c3"], "solved", 0, "Solved"),
        ("..", [], "ambiguous", 1, "Another:"),
        ("03", [], "unsolvable", 1, "the 0 at r1c1 and the 3 at r1c2"),
    ],
)
def test_statuses(clues, marks, status, code, said, tmp_path):
    result = run("hint", "--json", clues=clues, marks=marks)
    value = json.loads(result.stdout)
    assert (value["status"], result.exit_code) == (status, code)
    assert value["mistakes"] == (marks if status == "mistake" else [])
    assert said in run("hint", "--svg", tmp_path / "hint.svg", clues=clues, marks=marks).stdout
    assert ElementTree.parse(tmp_path / "hint.svg").getroot().tag.endswith("svg")


def test_why_as_text_json_and_graphs(tmp_path):
    assert run("why", "Hr1c1").stdout.startswith("The top of r1c1 is a line.")
    value = json.loads(run("why", "Hr1c2", "--json", "--graph", tmp_path / "why.dot").stdout)
    assert (value["format"], value["answer"]) == ("slitherlink-trace", "line Hr1c2")
    assert (tmp_path / "why.dot").read_text().startswith("digraph")
    assert run("why", "Hr1c2", "--graph", tmp_path / "why.SVG").exit_code == 0
    assert ElementTree.parse(tmp_path / "why.SVG").getroot().tag.endswith("svg")


def test_why_warns_of_a_mistake_and_fails_on_an_open_edge():
    assert "hold a mistake" in run("why", "Hr1c1", marks=["line Vr1c2"]).stderr
    assert not run("why", "Hr1c1", "--from-clues", marks=["line Vr1c2"]).stderr
    result = run("why", "Hr1c1", clues="..")
    assert result.exit_code == 1
    assert "another has a cross" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["why", "r1c1"], "is not an edge"),
        (["why", "Hr9c9"], "off the 1x3 grid"),
        (["why", "Hr1c1", "--graph", "proof.png"], "must end in .svg"),
        (["hint", "--near", "middle"], "is not a cell"),
        (["hint", "--near", "r9c9"], "off the 1x3 grid"),
    ],
)
def test_bad_input(arguments, cause):
    result = run(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1


def batch(*arguments):
    text = '{"id": "a", "clues": ["323"]}\n{"id": "b", "clues": ["3223"], "marks": ["line Vr1c2"]}'
    return CliRunner().invoke(main, ["hint", "-", *map(str, arguments)], input=text)


def test_a_batch_has_a_hint_and_a_picture_for_each(tmp_path):
    result = batch("--json", "--svg", tmp_path / "hint.svg")
    statuses = [json.loads(line)["status"] for line in result.stdout.splitlines()]
    assert (statuses, result.exit_code) == (["hint", "mistake"], 1)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["hint-a.svg", "hint-b.svg"]


def test_a_batch_names_its_puzzles_and_outlives_a_bad_one():
    result = batch("--near", "r1c4", "missing.txt")
    assert (result.stdout.split("\n")[0], result.exit_code) == ("b", 2)
    assert "a: " in result.stderr
    assert "missing.txt" in result.stderr
