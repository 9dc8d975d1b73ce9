"""The worker's answers, with no SAT solver, as in the browser."""

import json
import random

import pytest

from explainer.analysis import mistakes, solutions
from explainer.analysis.solving import solve
from explainer.analysis.typos import suspects_of
from explainer.browser.questions import Answerer
from explainer.model.facts import Clue, Mark
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import TIERS
from explainer.oracle.solutions import solutions_of
from explainer.rulebook.book import shipped_rules

HARD = ("2.211.", "2....3", ".32.1.", "2....1", "..2..2", "3.2.2.")
OPEN = ("3...", "....", ".22.", "....")


@pytest.fixture(autouse=True)
def no_sat(monkeypatch):
    monkeypatch.setattr(solutions, "has_sat_solver", lambda: False)
    yield
    mistakes._known.cache_clear()


def ask(what, clues=None, marks=(), **more):
    puzzle = {"puzzle": {"clues": clues, "marks": [*map(str, marks)]}} if clues else {}
    question = json.dumps({"ask": what, **puzzle, **more})
    return json.loads(Answerer(shipped_rules(), {}).answer(question))


def wrong_mark(clues):
    return Mark(min(solve(Puzzle(clues)).lines()), False)


@pytest.mark.thorough
def test_verdicts_and_typos_agree_with_the_oracle():
    puzzle, chance, seen = Puzzle(HARD), random.Random(8), set()
    for clue in chance.sample(list(puzzle.clue_facts()), 10):
        mistyped = puzzle.with_clues([Clue(clue.cell, (clue.value + chance.randint(1, 3)) % 4)])
        seen.add(verdict := solutions_of(mistyped).verdict)
        assert ask("clues", mistyped.clues)["solutions"] == verdict
        if verdict == "none":
            suspects = suspects_of(mistyped, shipped_rules(), 60)
            assert clue.cell in {each.cell for each in suspects.conflict}
            assert clue in suspects.corrections
            for other in suspects.corrections:
                assert solutions_of(mistyped.with_clues([other])).verdict == "one"
    assert {"none", "several"} <= seen


def test_what_cannot_be_counted_is_not_guessed(uncountable):
    assert ask("clues", ("3..", "...", "..."))["solutions"] == "undecided"
    answer = ask("check", ("3..", "...", "..."), ["line Hr4c3"])
    assert "could not be checked" in answer["cards"][0]["html"]


@pytest.mark.parametrize("question", ["check", "hint", "skip", "why"])
def test_no_mark_is_blamed_while_the_clues_are_impossible(question):
    more = {"skip": {"tier": TIERS[0]}, "why": {"edge": "Hr1c1"}}.get(question, {})
    answer = ask(question, ("03", ".."), ["line Hr1c1"], **more)
    assert (answer["status"], answer.get("erase")) == ("unsound", None)


def test_blame_in_an_ambiguous_puzzle_comes_after_a_word_on_typos():
    answer = ask("check", OPEN, ["cross Hr1c1"])
    html = answer["cards"][0]["html"]
    assert answer["erase"] == ["cross Hr1c1"]
    assert html.index("mistyped") < html.index("is wrong")


@pytest.mark.parametrize("tier", TIERS[:-1])
@pytest.mark.thorough(after=5)
def test_skipping_makes_what_a_solve_up_to_the_tier_makes(tier):
    made = solve(Puzzle(HARD), max_tier=tier).position()
    assert set(ask("skip", HARD, tier=tier)["add"]) == {str(Mark(*each)) for each in made.items()}


@pytest.mark.thorough
def test_nothing_is_built_on_a_mistake():
    wrong = wrong_mark(HARD)
    for answer in (ask("skip", HARD, [wrong], tier=TIERS[0]), ask("walkthrough", HARD, [wrong])):
        assert (answer["status"], answer["erase"]) == ("mistake", [str(wrong)])
        assert not {"add", "player"} & set(answer)
    answer = ask("why", HARD, [wrong], edge=str(wrong.edge))
    assert str(wrong.flipped()) in answer["add"]
    assert "Your mark there is wrong" in answer["cards"][0]["html"]


def test_a_wrong_pencil_note_is_a_mistake():
    notes = ["corner r1c1 NW 02", "corner r6c1 SW 1", "same r6c1 outside"]
    assert ask("check", HARD, notes=notes)["erase"] == notes[1:]
    assert ask("check", HARD, notes=notes[:1])["status"] == "fine"


def test_reading_keeps_the_good_puzzles_and_takes_a_size():
    answer = ask("read", text='{"clues": ["3."]}\n{"clues": ["7"]}\n')
    assert (len(answer["puzzles"]), len(answer["warnings"])) == (1, 1)
    assert "--size" in ask("read", text="3..2.1")["refusal"]
    assert ask("read", text="3..2.1", size="2x3")["puzzles"][0]["clues"] == ["3..", "2.1"]
    assert "refusal" in ask("read", text="")


@pytest.mark.thorough
def test_each_moment_of_a_review_shows_the_board_as_it_was():
    lines = [f"line {edge}" for edge in sorted(solve(Puzzle(HARD)).lines())]
    wrong = str(wrong_mark(HARD))
    course = [{"added": [fact], "removed": []} for fact in (wrong, *lines)]
    course[2]["removed"] = [wrong]
    journal = [{"kind": "asked", "marks": lines[5:6]}, {"kind": "moves"}]
    answerer = Answerer(shipped_rules(), {})

    def card(name, **more):
        question = {"puzzle": {"clues": HARD, "marks": lines}, "course": course, "journal": journal}
        asked = json.dumps({"ask": f"reviews.{name}", **question, **more})
        return json.loads(answerer.answer(asked))["cards"][0]

    assert f"You made {len(lines)} marks" in card("review")["html"]
    moments = [card("moment", number=number) for number in range(8)]
    assert [each["highlight"]["facts"] for each in moments[1:]] == [lines[:n] for n in range(7)]
    titles = {each["html"].split("</h2>")[0].removeprefix("<h2>") for each in moments}
    assert titles == {"A wrong turn", "A lucky guess", "Forced", "A question"}
    assert "refusal" in ask("reviews.review", HARD, course=[], journal=[])
