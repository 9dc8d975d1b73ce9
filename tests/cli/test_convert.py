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
