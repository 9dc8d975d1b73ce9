import os

import pytest

from explainer.cli.inputs import load_one, load_puzzles
from explainer.model.errors import InputError

LINK = "https://puzz.link/p?slither/5/3/8dj11dd"


def ids(batch):
    return [puzzle.id for puzzle in batch.puzzles]


def test_a_folder_is_read_in_counting_order_without_hidden_files_or_pipes(tmp_path):
    (tmp_path / "more").mkdir()
    for name in ("10.txt", "2.txt", "more/a", ".hidden"):
        (tmp_path / name).write_text("33\n..\n")
    os.mkfifo(tmp_path / "pipe")
    batch = load_puzzles([str(tmp_path)])
    assert (ids(batch), batch.failed) == (["2", "10", "a"], False)


def test_bad_sources_are_reported_and_the_rest_still_run(tmp_path, capsys):
    (tmp_path / "empty").mkdir()
    (tmp_path / "five.txt").write_text("33\n.5\n")
    bad = [str(tmp_path / name) for name in ("five.txt", "missing.txt", "missing", "empty")]
    batch = load_puzzles([LINK, *bad, "3x3t0:d3d"])
    assert (ids(batch), batch.failed) == (["puzzle-1", "puzzle-6"], True)
    lines = capsys.readouterr().err.splitlines()
    causes = [", line 2: '5'", ": no such file", ": no such file", ": the folder holds no files"]
    for line, cause in zip(lines, causes, strict=True):
        assert cause in line
    assert bad[0] in lines[0]


def test_one_bad_json_line_loses_only_itself(tmp_path, capsys):
    path = tmp_path / "set.jsonl"
    path.write_text('{"clues": ["3.",\n{"id": "own", "clues": ["4"]}\noops\n{"clues": ["33"]}\n')
    batch = load_puzzles([str(path)])
    assert (ids(batch), batch.failed) == (["own", "set-4"], True)
    first, second = capsys.readouterr().err.splitlines()
    assert "set.jsonl, line 1: not valid JSON" in first
    assert "set.jsonl, line 3: not valid JSON" in second


def test_a_warning_is_no_failure(capsys):
    assert not load_puzzles([LINK[:-2]]).failed
    assert "warning" in capsys.readouterr().err


def test_a_large_file_is_refused_unread(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(InputError, match="limit of 50 MB"):
        load_one(str(tmp_path / "large"))


def test_load_one_takes_exactly_one_puzzle(tmp_path):
    assert load_one(".11.....", None, "2x4").clues == (".11.", "....")
    (tmp_path / "two").write_text(f"{LINK}\n{LINK}\n")
    with pytest.raises(InputError, match="holds 2 puzzles"):
        load_one(str(tmp_path / "two"))
