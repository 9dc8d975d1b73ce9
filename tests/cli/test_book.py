from pathlib import Path

import pytest
from click.testing import CliRunner

from explainer.cli.main import main
from explainer.model.book import PARTS

PUZZLE = "title: Pond\nauthor: The generator\n0..2\n.3.2\n...1\n"
# Words that only that part has.
SIGNS = {
    "cover": "<h1",
    "contents": ">Contents<",
    "rules": "How to play",
    "grades": 'class="grade"',
    "credits": "The generator",
    "hints": "The idea:",
    "techniques": "How to spot it",
    "solutions": "Solutions",
}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pond.txt").write_text(PUZZLE)


def run(words):
    return CliRunner().invoke(main, ["book", *words.split()])


@pytest.mark.parametrize("part", PARTS)
def test_each_part_can_be_left_out_alone(part):
    assert run(f"pond.txt --html book.html --no-{part}").exit_code == 0
    page = Path("book.html").read_text("utf-8")
    assert {each for each, sign in SIGNS.items() if sign not in page} == {part}


@pytest.mark.parametrize(
    ("text", "options", "status", "cause"),
    [
        ("title: Twins\n2.\n..\n", "", 1, 'number 2, other ("Twins"), has more than one solution'),
        ("0.7\n..\n", "", 2, "No book was written"),
        ("title: \u0378\n0..2\n.3.2\n...1\n", "--pdf book.pdf", 2, "other: no font here has"),
        (PUZZLE, "--pdf book.pdf --title \u0378", 2, "the book's title: no font here has"),
        (PUZZLE, "--pdf pond.txt", 2, "pond.txt"),
    ],
)
def test_nothing_is_written_unless_all_is_well(text, options, status, cause):
    Path("other.txt").write_text(text, "utf-8")
    result = run(f"pond.txt other.txt --html book.html {options}")
    assert (result.exit_code, cause in result.stderr) == (status, True), result.stderr
    assert not list(Path().glob("book.*"))


def test_it_writes_both_views_and_needs_one():
    assert "--pdf FILE or --html FILE" in run("pond.txt").stderr
    result = run("pond.txt --pdf book.pdf --html book.html --paper A5 --per-page 2")
    assert "to book.pdf and book.html" in result.stderr
    assert Path("book.pdf").read_bytes().startswith(b"%PDF")
