import json

import pytest
from click.testing import CliRunner

import explainer
from explainer.analysis import planning
from explainer.cli.main import main

PUZZLE = "3.3..\n....1\n13..3\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book").mkdir()
    for name in ("one", "two", "three"):
        (tmp_path / "book" / f"{name}.txt").write_text(PUZZLE)
    return lambda words: CliRunner().invoke(main, words.split())


@pytest.fixture
def titles(monkeypatch):
    """The title of the notes with which each puzzle was planned."""
    seen, plan = {}, planning.walkthrough

    def watched(puzzle, notes, **options):
        seen[puzzle.id] = notes and notes.title
        return plan(puzzle, notes=notes, **options)

    monkeypatch.setattr(planning, "walkthrough", watched)
    return seen


def test_a_batch_gives_traces_that_verify_for_any_number_of_jobs(run):
    result = run("walkthrough book --json")
    assert result.exit_code == 0
    traces = [explainer.trace_from_json(json.loads(line)) for line in result.stdout.splitlines()]
    assert [explainer.verify(trace).verdict for trace in traces] == ["valid"] * 3
    assert run("walkthrough book --json --jobs 2").stdout == result.stdout


def test_a_puzzle_that_is_stuck_gives_status_1(run):
    assert run("walkthrough book/one.txt --max-tier basics").exit_code == 1


def test_moves_may_be_listed(run, tmp_path):
    (tmp_path / "long.txt").write_text(
        explainer.write(next(iter(explainer.generate("7x7", seed=1))), "grid")
    )
    result = run("solve long.txt --moves 1,3-4,900")
    told = [line.split(":")[0] for line in result.stdout.splitlines() if line.startswith("Move ")]
    assert told == ["Move 1", "Move 3", "Move 4"]
    assert "there is no move 900" in result.stderr


def test_notes_beside_their_puzzles_are_matched_by_id_or_file_name(run, tmp_path, titles):
    (tmp_path / "book/four.json").write_text(json.dumps({"id": "No. 4", "clues": PUZZLE.split()}))
    for name in ("ONE.yaml", "two.notes.yml", "four.yaml", "five.yaml"):
        (tmp_path / "book" / name).write_text(f"title: {name}")
    result = run("walkthrough book --notes book")
    assert result.exit_code == 0
    assert titles == {
        "one": "ONE.yaml",
        "two": "two.notes.yml",
        "three": None,
        "No. 4": "four.yaml",
    }
    assert "five.yaml: no puzzle has this id" in result.stderr
    assert run("solve book").exit_code == 0


@pytest.mark.parametrize("jobs", [1, 2])
def test_bad_notes_stop_only_their_own_puzzle(run, tmp_path, jobs):
    (tmp_path / "book/one.yaml").write_text("title: x\nrout: Hr1c1")
    (tmp_path / "book/three.yaml").write_text("route: Hr9c9")
    result = run(f"walkthrough book --notes book --html page.html --jobs {jobs}")
    assert result.exit_code == 2
    assert "one: book/one.yaml, line 2: 'rout' is not a key" in result.stderr
    assert "three: book/three.yaml, line 1: in 'route': there is no edge Hr9c9" in result.stderr
    assert [path.name for path in tmp_path.glob("*.html")] == ["page-two.html"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("book --notes empty.yaml", "give --notes a folder"),
        ("book --notes nowhere", "no such file or folder of notes"),
        ("book/one.txt --notes empty.yaml --markdown empty.yaml", "notes were read from it"),
        ("book/one.txt --moves 1,,2", "such as 4-9 or 1,19,21"),
    ],
)
def test_what_cannot_be_meant_is_refused(run, tmp_path, words, message):
    (tmp_path / "empty.yaml").touch()
    result = run(f"walkthrough {words}")
    assert result.exit_code == 2
    assert message in result.stderr
    assert not (tmp_path / "empty.yaml").read_bytes()
