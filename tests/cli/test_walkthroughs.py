import pytest
from click.testing import CliRunner

from explainer.cli.main import main

PUZZLE = "3.3..\n....1\n13..3\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "puzzle.txt").write_text(PUZZLE)
    return lambda words: CliRunner().invoke(main, words.split())


def test_a_post_has_the_moves_asked_for_and_every_picture_that_it_names(run, tmp_path):
    assert run("solve puzzle.txt --markdown post.md --moves 2 --crop --spoilers").exit_code == 0
    post = (tmp_path / "post.md").read_text()
    assert post.count("<summary>Move ") == 1
    pictures = sorted(path.name for path in (tmp_path / "post-pictures").iterdir())
    assert pictures == ["move-002.svg", "start.svg"]
    assert all(f"(post-pictures/{name})" in post for name in pictures)


def test_puzzles_of_one_name_get_a_page_each(run, tmp_path):
    assert run("solve puzzle.txt puzzle.txt --html out/page.html").exit_code == 0
    pages = sorted(path.name for path in (tmp_path / "out").iterdir())
    assert pages == ["page-puzzle-2.html", "page-puzzle.html"]


def test_a_walkthrough_too_short_for_the_moves_does_not_stop_a_batch(run, tmp_path):
    (tmp_path / "four.txt").write_text("4\n")
    result = run("solve four.txt puzzle.txt --moves 2")
    assert result.exit_code == 2
    assert result.stderr == "explainer: four: no such move: the walkthrough has 1 move\n"
    assert "Move 2:" in result.stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve puzzle.txt --html puzzle.txt", "were read from it"),
        ("solve . --markdown ./puzzle.txt", "were read from it"),
        ("hint puzzle.txt --svg puzzle.txt", "were read from it"),
        ("solve puzzle.txt --html puzzle.txt/page.html", "Not a directory"),
        ("solve puzzle.txt --html a --markdown ./a", "both name"),
        ("solve puzzle.txt --html a --moves 2", "--moves goes with"),
        ("solve puzzle.txt --moves 9-4", "such as 4-9"),
    ],
)
def test_bad_options_get_one_line_and_lose_nothing(run, tmp_path, words, cause):
    result = run(words)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, cause in line) == (2, True)
    assert (tmp_path / "puzzle.txt").read_text() == PUZZLE
