import pytest
from click.testing import CliRunner

from explainer.cli.main import main

LINK = "https://puzz.link/p?slither/5/3/8dj11dd"
POSITION = '{"clues": ["3?3", "...", "1.2"], "marks": ["line Hr1c1", "cross Vr2c2"]}'


def convert(*arguments, stdin=None):
    return CliRunner().invoke(main, ["convert", *arguments], input=stdin)


@pytest.mark.parametrize(
    ("target", "text"),
    [
        ("grid", "3.3..\n....1\n13..3"),
        ("puzzlink", LINK),
        ("loopy", "5x3t0:3a3f113b3"),
        ("json", '{"id":"puzzle","rows":3,"cols":5,"clues":["3.3..","....1","13..3"],"marks":[]}'),
    ],
)
def test_convert(target, text):
    result = convert(LINK, "--to", target)
    assert (result.exit_code, result.stdout, result.stderr) == (0, text + "\n", "")


def test_a_position_from_standard_input_as_art():
    lines = convert("-", "--to", "art", stdin=POSITION.encode("utf-16")).stdout.splitlines()
    assert lines[:4] == ["+---+   +   +", "  3   ?   3  ", "+   +   +   +", "    x        "]


def test_what_a_format_cannot_hold_is_said():
    result = convert(POSITION, "--to", "loopy")
    assert (result.exit_code, result.stdout) == (0, "3x3t0:3a3c1a2\n")
    assert "lines or crosses" in result.stderr
    assert "? clue" in result.stderr


def test_a_flat_string_needs_its_size():
    refused = convert(".11.....", "--to", "grid")
    assert (refused.exit_code, refused.stdout, refused.stderr.count("\n")) == (2, "", 1)
    assert convert(".11.....", "--to", "grid", "--size", "2x4").stdout == ".11.\n....\n"
    assert convert(".11.....", "--to", "grid", "--size", "4x2").stdout == ".1\n1.\n..\n..\n"


def test_a_puzzle_that_loopy_cannot_open_does_not_stop_the_rest():
    result = convert("33/..", LINK, "--to", "loopy")
    assert (result.exit_code, result.stdout) == (2, "5x3t0:3a3f113b3\n")
    assert "puzzle-1: Loopy cannot open a 2x2 grid" in result.stderr


def test_bad_input_leaves_the_output_file_alone(tmp_path):
    out = tmp_path / "out.txt"
    assert convert(LINK, "--to", "puzzlink", "--out", str(out)).exit_code == 0
    assert convert("35/..", "--to", "puzzlink", "--out", str(out)).exit_code == 2
    assert out.read_text() == LINK + "\n"


SEVERAL, NONE = ".../.3./...", "03/30"
WRONGLY_MARKED = '{"clues": ["4"], "marks": ["cross Hr1c1"]}'


def test_svg_is_plain_unless_the_answer_is_asked_for():
    plain, answer = (convert(LINK, "--to", "svg", *more) for more in ([], ["--solution"]))
    assert (plain.exit_code, answer.exit_code) == (0, 0)
    assert 'class="loop"' not in plain.stdout
    assert 'class="loop"' in answer.stdout


def test_a_wrong_mark_does_not_spoil_the_answer():
    result = convert(WRONGLY_MARKED, "--to", "svg", "--solution")
    assert (result.exit_code, result.stdout.count('class="loop"')) == (0, 1)
    assert "marks are left out" in result.stderr


@pytest.mark.parametrize(("puzzle", "cause"), [(SEVERAL, "more than one"), (NONE, "no solution")])
def test_no_single_answer_is_said_and_not_drawn(puzzle, cause):
    result = convert(puzzle, "--to", "svg", "--solution")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_many_pictures_go_into_a_folder_whatever_their_ids(tmp_path):
    text = "".join(f'{{"id": "{name}", "clues": ["4"]}}\n' for name in ("../a", "A", "a-2", "/"))
    for more in ([], ["--solution"]):
        result = convert("-", "--to", "svg", "--out", str(tmp_path / "out"), *more, stdin=text)
        assert result.exit_code == 0
    assert {file.relative_to(tmp_path).as_posix() for file in tmp_path.rglob("*.svg")} == {
        f"out/{stem}{end}.svg"
        for stem in ("a", "A-2", "a-2-2", "puzzle")
        for end in ("", "-answer")
    }


def test_a_sheet_is_written_even_if_a_puzzle_has_no_single_answer():
    result = convert(LINK, NONE, "--to", "sheet", "--title", "Club night")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "number 2, puzzle-2, has no solution" in result.stderr
    assert "Answers: Club night" in result.stdout
    bare = convert(LINK, NONE, "--to", "sheet", "--no-solution")
    assert bare.exit_code == 0
    assert "Answers" not in bare.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([LINK, "--to", "svg"], "--out FOLDER"),
        ([LINK, "--to", "svg", "--out", "both.svg"], "--out FOLDER"),
        (["--to", "grid", "--solution"], "--solution goes with"),
        (["--to", "svg", "--title", "T"], "--title goes with"),
        (["--to", "sheet", "--out", "book.pdf"], "a sheet is HTML"),
        (["--to", "grid", "--out", "."], "is a folder"),
    ],
)
def test_options_that_do_not_go_together(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = convert(LINK, *arguments)
    assert (result.exit_code, result.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert cause in result.stderr
