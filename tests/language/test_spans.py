import json
import pickle
from pathlib import Path

import pytest
from attrs import evolve

from explainer import Puzzle, hint, read, solve, trace_to_json, walkthrough_text
from explainer.formats.trace_json import trace_from_json
from explainer.language.phrases import Phrases
from explainer.model.facts import parse_fact
from explainer.model.geometry import Cell, Edge, Grid
from explainer.model.sentence import AREA, CELL, DOT, EDGE, FACT, RESULT, TECHNIQUE, pieces
from explainer.model.trace import every_step
from explainer.render.markdown import walkthrough_markdown

GALLERY = Path(__file__).parents[2] / "lessons/puzzles/gallery"
CORNER = Puzzle(["0..", "..."])


@pytest.fixture(scope="module")
def traces():
    names = ("17-market-square", "23-fjord", "28-mooring-line", "30-thorn")
    return [solve(read((GALLERY / f"{name}.txt").read_text())) for name in names]


def sentences(trace):
    return [(step.sentence, step.sentence.spans) for step in every_step(trace.steps)]


def markdown(trace):
    return walkthrough_markdown(trace, picture_folder="")[0]


def test_spans_name_what_the_step_is_about(traces):
    kinds = set()
    for trace in traces:
        for step in every_step(trace.steps):
            assert type(step.text) is str
            results = set()
            for start, end, kind, subjects in step.sentence.spans:
                kinds.add(kind)
                if kind == CELL:
                    assert [step.text[start:end]] == list(map(str, subjects))
                elif kind == RESULT:
                    results.update(subjects)
                elif kind != FACT:
                    assert all(place in trace.puzzle.grid for place in subjects)
            assert results == (set() if step.is_contradiction else set(step.conclusions)), step
    assert kinds == {AREA, CELL, DOT, EDGE, FACT, RESULT}


def test_only_the_result_is_stressed():
    phrases = Phrases(Grid(2, 2), [Cell(1, 1)])
    facts = list(map(parse_fact, ("line Hr1c1", "cross Vr1c2", "line Vr1c1")))
    said = phrases.statement(facts, result=True)
    assert said == "the top and left of r1c1 are lines, and the right of r1c1 is a cross"
    assert [words for kind, words in pieces(said, [RESULT]) if kind] == ["lines", "a cross"]
    assert list(pieces(phrases.statement(facts), [RESULT])) == [("", said)]


def test_an_edge_is_named_as_an_earlier_sentence_names_it():
    grid, edge = Grid(2, 2), Edge("V", 1, 2)
    earlier = Phrases(grid, [Cell(1, 1)]).place(edge)
    assert Phrases(grid, echo=earlier).place(edge) == "the right of r1c1"
    assert Phrases(grid, echo=str(earlier)).place(edge) == "the left of r1c2"


def test_a_hint_names_its_cell_and_its_technique():
    found = hint(Puzzle(["3.", ".3"]))
    subjects = {span.kind: span.subjects for span in found.words[1].spans}
    assert (subjects[CELL], subjects[TECHNIQUE]) == ((found.at,), (found.technique.id,))


def test_spans_survive_json_and_pickle(traces):
    for trace in traces:
        stored = trace_from_json(json.loads(json.dumps(trace_to_json(trace))))
        assert sentences(stored) == sentences(pickle.loads(pickle.dumps(trace))) == sentences(trace)


def test_changed_text_loses_its_spans():
    step = solve(CORNER).steps[0]
    assert step.sentence.spans
    changed = evolve(step, text="In my own words.").sentence
    assert (changed, changed.spans) == ("In my own words.", ())


@pytest.mark.parametrize(
    "spans",
    [
        None,
        7,
        "cell",
        {"a": 1},
        [None],
        [[]],
        [[0, 3]],
        [[0, 3, "noun"]],
        [[0, 3, ["fact"]]],
        [[0, 3, "edge"]],
        [[0, 3, "edge", "r1c1"]],
        [[0, 3, "fact", 5]],
        [[0, 3, "cell", "r1c1"]],
        [["0", 3, "result"]],
        [[0.0, 3, "result"]],
        [[-1, 3, "result"]],
        [[3, 3, "result"]],
        [[0, 9999, "result"]],
        [[0, 5, "fact"], [3, 8, "result"]],
        [[5, 8, "fact"], [0, 3, "result"]],
    ],
)
def test_spans_that_do_not_fit_are_dropped(spans):
    trace = solve(CORNER)
    value = trace_to_json(trace)
    value["steps"][0]["spans"] = spans
    stored = trace_from_json(value)
    assert "spans" not in trace_to_json(stored)["steps"][0]
    assert f"- {trace.steps[0].text}\n" in markdown(stored)
    assert f"- {trace.steps[0].text}\n" not in markdown(trace)
    assert walkthrough_text(stored) == walkthrough_text(trace)


def test_stressed_words_stay_text():
    value = trace_to_json(solve(CORNER))
    value["steps"][0] |= {"text": "So <i>*", "spans": [[3, 7, "result"]]}
    assert "- So **&lt;i&gt;\\***\n" in markdown(trace_from_json(value))
