"""Files of version 1, as users have stored them. They must never be edited to suit the code."""

import json
from pathlib import Path

from click.testing import CliRunner

import explainer
from explainer.cli.main import main

V1 = Path(__file__).parent / "fixtures" / "v1"


def test_traces_are_read_whole_and_can_be_verified_and_shown():
    text = (V1 / "traces.jsonl").read_text()
    traces = list(explainer.read_traces(text))
    assert [trace.status for trace in traces] == ["solved", "ambiguous", "unsolvable"]
    for trace, line in zip(traces, text.splitlines(), strict=True):
        stored, written = json.loads(line), explainer.trace_to_json(trace)
        del stored["moves"]
        assert {key: written[key] for key in stored} == stored
        assert explainer.verify(trace).verdict == "valid"
        assert trace.steps[0].text in explainer.walkthrough_text(trace)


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
    result = CliRunner().invoke(main, ["site", *map(str, arguments)])
    assert result.exit_code == 0, result.output
    assert "very little choice" in next(tmp_path.rglob("twin-threes.html")).read_text()
