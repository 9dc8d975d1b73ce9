import json

import pytest
from click.testing import CliRunner

from explainer.cli.main import main


def count(*arguments, puzzles=()):
    text = "".join(f"{json.dumps(puzzle)}\n" for puzzle in puzzles)
    return CliRunner().invoke(main, ["count", *map(str, arguments)], input=text)


def objects(result, status=0):
    assert result.exit_code == status, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_loops():
    assert count("loops", "3x4").stdout == "The 3x4 grid has 1,049 loops.\n"
    assert objects(count("loops", "2x2", "--json", "--by-area")) == [
        {"rows": 2, "cols": 2, "count": 13, "by_area": {"1": 4, "2": 4, "3": 4, "4": 1}}
    ]


def test_loops_listed_with_a_table_of_areas():
    assert count("loops", "1x2", "--list", "--by-area").stdout.splitlines() == [
        "1: 1 cell     2: 1 cell     3: 2 cells",
        "+---+   +     +   +---+     +---+---+",
        "|   |             |   |     |       |",
        "+---+   +     +   +---+     +---+---+",
        "",
        "The 1x2 grid has 3 loops.",
        "",
        "Cells inside  Loops",
        "           1      2",
        "           2      1",
    ]


def test_loops_listed_as_json():
    loops = objects(count("loops", "2x2", "--list", "--json"))
    assert len(loops) == 13
    lines = ["Hr1c1", "Hr2c1", "Vr1c1", "Vr1c2"]
    assert loops[0] == {"area": 1, "inside": ["10", "00"], "lines": lines}


@pytest.mark.parametrize(("what", "captions"), [("loops", 0), ("puzzles", 13)])
def test_the_sheet_leaves_the_json_clean(tmp_path, what, captions):
    sheet = tmp_path / "sheet.svg"
    assert len(objects(count(what, "2x2", "--svg", sheet, "--json"))) == 1
    assert sheet.read_text().count('class="loop"') == 13
    assert sheet.read_text().count('class="caption"') == captions


def test_puzzles_as_json():
    (census,) = objects(count("puzzles", "3x3", "--json", "--by-area"))
    assert census["count"] == sum(census["by_area"].values()) == 41_433
    assert census["loops"] == len(census["by_loop"]) == 213
    assert census["by_loop"][0] == {"inside": ["100", "000", "000"], "count": 402}
    assert [len(shared["loops"]) for shared in census["shared_grids"]] == [2, 2, 2]


def test_puzzles_as_text():
    summary, full = count("puzzles", "2x2").stdout, count("puzzles", "2x2", "--by-loop").stdout
    assert summary.startswith("The 2x2 grid has 93 puzzles with exactly one solution, on 13 loops.")
    assert "12 (x4)" in summary
    assert " 0 (x4)" not in summary
    assert " 0 (x4)" in full
    assert "No two loops share" in count("puzzles", "1x2").stdout


def test_listed_puzzles_can_be_read_back_and_each_has_one_solution():
    puzzles = objects(count("puzzles", "2x2", "--list"))
    counts = objects(count("solutions", "-", "--json", puzzles=puzzles))
    assert [(each["id"], each["count"]) for each in counts] == [
        (f"2x2-{number}", 1) for number in range(1, 94)
    ]


def test_solutions_honour_marks():
    puzzles = [
        {"id": "open", "clues": [".."]},
        {"id": "marked", "clues": [".."], "marks": ["cross Vr1c2"]},
        {"id": "broken", "clues": ["44"]},
    ]
    result = count("solutions", "-", puzzles=puzzles)
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "open: 3 solutions",
        "marked: 1 solution with its 1 mark",
        "broken: no solution",
    ]


def test_solutions_shown():
    puzzles = [{"clues": ["4."]}]
    assert "| 4 |\n" in count("solutions", "-", "--show", 5, puzzles=puzzles).stdout
    (shown,) = objects(count("solutions", "-", "--show", 5, "--json", puzzles=puzzles))
    assert shown["solutions"] == [["Hr1c1", "Hr2c1", "Vr1c1", "Vr1c2"]]


def test_a_puzzle_over_budget_does_not_stop_the_rest():
    puzzles = [{"id": "wide", "clues": ["." * 20] * 20}, {"id": "small", "clues": ["4"]}]
    result = count("solutions", "-", "--json", "--budget", 50_000, puzzles=puzzles)
    assert [each["id"] for each in objects(result, status=2)] == ["small"]
    assert result.stderr.startswith("explainer: wide: out of reach")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("loops 30x30", "the limit is 13x13"),
        ("loops 13x13 --list", "the limit is 4x4"),
        ("loops 4x5 --svg sheet.svg", "drawing loops"),
        ("loops 0x3", "no cells"),
        ("loops seven", "ROWSxCOLS"),
        ("puzzles 5x5", "18 cells at most"),
        ("puzzles 3x6 --svg sheet.svg", "drawing loops"),
        ("puzzles 4x4 --list", "12 cells at most"),
        ("puzzles 2x2 --list --by-area", "leave out"),
        ("solutions missing.txt", "missing.txt"),
    ],
)
def test_refusals_are_one_line_and_leave_nothing_behind(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = count(*arguments.split())
    (message,) = result.stderr.splitlines()
    assert cause in message
    assert (result.exit_code, result.stdout, list(tmp_path.iterdir())) == (2, "", [])
