import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from explainer.analysis.reading import read
from explainer.cli.main import main
from explainer.formats.writing import write
from tests.vision.pictures import CLUES, HALF_SOLVED, board, encoded, facts, on_a_phone, smudged


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), **options)


@pytest.fixture
def screenshot(tmp_path):
    on_a_phone(board()).save(path := tmp_path / "screenshot.png")
    return path


@pytest.fixture
def blotted(tmp_path):
    smudged(board(marks={}), 4, 1).save(path := tmp_path / "blotted.png")
    return path


def test_a_hint_starts_from_the_position_shown(screenshot):
    puzzle = read(screenshot)
    assert (puzzle.id, puzzle.clues, puzzle.doubts) == ("screenshot", CLUES, ())
    assert set(map(str, puzzle.marks)) == facts(HALF_SOLVED)
    result = run("hint", screenshot)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout == run("hint", "-", input=write(puzzle, "json")).stdout


def test_doubts_are_listed_and_warned_of_and_the_status_stays(blotted):
    result = run("convert", "-", "--to", "json", input=blotted.read_bytes())
    found = json.loads(result.stdout)
    assert (result.exit_code, tuple(found["clues"]), found["doubts"]) == (0, CLUES, ["r4c1"])
    assert "warning: standard input: check r4c1: hard to read, and taken as 3" in result.stderr


@pytest.mark.parametrize("command", [["count", "solutions"], ["audit"], ["generate", "--from"]])
def test_the_oracle_chooses_nothing_where_solutions_are_the_question(command, blotted):
    assert "check r4c1: hard to read\n" in run(*command, blotted).stderr


def test_a_folder_is_read_for_its_text_alone(screenshot):
    assert "no files but" in run("convert", screenshot.parent, "--to", "grid").stderr
    screenshot.with_name("typed.txt").write_text("33\n..\n")
    result = run("convert", screenshot.parent, "--to", "json")
    assert (result.exit_code, json.loads(result.stdout)["id"]) == (0, "typed")
    assert "doubts" not in result.stdout


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a HEIC picture"), (encoded(board(), "BMP"), "a BMP")],
    ids=["heic", "bmp"],
)
def test_other_formats_are_refused_by_name(data, cause):
    result = run("hint", "-", input=data)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_text_does_not_pay_for_pictures():
    script = (
        "import sys; from explainer.cli.inputs import load_one; load_one('33/..');"
        "assert not {'numpy', 'PIL'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
