"""Files of version 1, as users have stored them. They must never be edited to suit the code."""

import json
import shutil

import pytest

import explainer
from explainer.formats.audit_journal import read_journal
from explainer.formats.audit_json import audit_from_json, audit_to_json
from tests.surface.describing import V1, run


def objects_in(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def as_far_as(stored, written):
    """What was written, less the keys that have been added since."""
    if isinstance(stored, dict):
        return {key: as_far_as(stored[key], written[key]) for key in stored}
    if isinstance(stored, list):
        return [as_far_as(*pair) for pair in zip(stored, written, strict=True)]
    return written


def test_traces_are_read_whole_and_can_be_verified_and_shown():
    text = (V1 / "traces.jsonl").read_text()
    traces = list(explainer.read_traces(text))
    assert [trace.status for trace in traces] == ["solved", "ambiguous", "unsolvable"]
    for trace, line in zip(traces, text.splitlines(), strict=True):
        stored, written = json.loads(line), explainer.trace_to_json(trace)
        del stored["moves"]
        assert as_far_as(stored, written) == stored
        assert explainer.verify(trace).verdict == "valid"
        assert trace.steps[0].text in explainer.walkthrough_text(trace)


def test_the_command_verifies_traces_and_proofs():
    result = run("verify", V1 / "traces.jsonl", V1 / "proofs.jsonl", "--json")
    assert [json.loads(line)["verdict"] for line in result.stdout.splitlines()] == ["valid"] * 8


def test_a_hint_is_read_as_its_position_and_its_steps_hold():
    hints, positions = objects_in(V1 / "hints.jsonl"), explainer.read_all(V1 / "hints.jsonl")
    assert [hint["status"] for hint in hints] == ["hint", "mistake"]
    for hint, position in zip(hints, positions, strict=True):
        assert json.loads(explainer.write(position, "json")).items() >= hint["puzzle"].items()
        assert explainer.hint(position).status == hint["status"]
        status = "stuck" if hint["status"] == "hint" else "unsolvable"
        trace = explainer.trace_from_json({**hint, "format": "slitherlink-trace", "status": status})
        assert [step.text for step in trace.steps] == [step["text"] for step in hint["steps"]]
        assert explainer.verify(trace).verdict == "valid"


@pytest.mark.parametrize("name", ["audit.json", "journal.jsonl"])
def test_audits_are_read_whole_and_as_their_puzzles(name):
    audits = objects_in(V1 / name)
    for stored, puzzle in zip(audits, explainer.read_all(V1 / name), strict=True):
        audit = audit_from_json(stored)
        assert puzzle == audit.puzzle
        # The gates' verdicts belong to the run, not to the audit.
        del stored["failed"]
        assert as_far_as(stored, audit_to_json(audit)) == stored


@pytest.mark.parametrize(
    ("name", "finished"),
    [("journal.jsonl", [True] * 4), ("journal-interrupted.jsonl", [False, True])],
)
def test_a_journal_is_resumed(name, finished, tmp_path):
    entries = read_journal((V1 / name).read_bytes().splitlines(keepends=True), name)
    assert [not audit.unfinished for audit, _ in entries] == finished
    journal = shutil.copyfile(V1 / name, tmp_path / name)
    result = run("audit", V1 / "audited.jsonl", "--output", journal, "--resume")
    assert result.exit_code == 1, result.stderr
    assert [
        (each["id"], each["solutions"], each["unfinished"]) for each in objects_in(journal)
    ] == [
        ("pebble", "one", None),
        ("several", "several", None),
        ("none", "none", None),
        ("acorn", "one", None),
    ]


def test_a_puzzle_keeps_its_clues_marks_and_title():
    marks = map(explainer.parse_fact, ["line Hr1c1", "cross Vr3c1"])
    saved = explainer.Puzzle(["3.3..", "....1", "13..3"], marks, "saved", "A saved position")
    assert explainer.read(V1 / "puzzle.json") == saved


def test_rules_pass_their_check_and_fire():
    book = explainer.load_rules([V1 / "rules"])
    trace = explainer.solve(explainer.read(V1 / "puzzle.json"), rules=book)
    assert {"far-sides", "my-short-cut"} <= set(book.ids)
    assert "far-sides" in {step.rule for step in trace.steps}


def test_a_lesson_is_built(tmp_path):
    arguments = ["--lessons", V1 / "lessons", "--only", "twin-threes", "--out", tmp_path / "site"]
    result = run("site", *arguments)
    assert result.exit_code == 0, result.output
    assert "very little choice" in next(tmp_path.rglob("twin-threes.html")).read_text()


def test_walkthroughs_keep_their_chapters_notes_fillings_and_twins():
    stored = objects_in(V1 / "walkthroughs.jsonl")
    filled, twinned = traces = list(map(explainer.trace_from_json, stored))
    for trace, value in zip(traces, stored, strict=True):
        assert explainer.trace_to_json(trace)["steps"] == value["steps"]
        assert trace.is_planned
        assert explainer.verify(trace).verdict == "valid"
    assert filled.notes == explainer.read_notes(V1 / "notes.yaml")
    assert "built around" in explainer.walkthrough_text(filled)
    assert any(step.fillings for step in filled.steps)
    assert any(step.twins for step in twinned.steps)


def test_a_drill_and_a_list_of_moves_are_read_as_their_positions():
    (drill,), (listing,) = objects_in(V1 / "drill.json"), objects_in(V1 / "moves.json")
    for name, marks in ("drill", drill["answers"]), ("moves", listing["moves"][0]["new_marks"]):
        found = explainer.moves(explainer.read(V1 / f"{name}.json"), all=True)
        assert set(marks) <= {str(mark) for move in found for mark in move.new_marks}


def test_a_draft_keeps_its_open_cells():
    draft = explainer.read(V1 / "draft.json", draft=True)
    assert (draft.clues[0], len(draft.open), len(draft.marks)) == ("3?..", 6, 1)
