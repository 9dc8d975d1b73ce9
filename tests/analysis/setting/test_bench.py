"""What the setter is told, checked against a list of every loop on the grid."""

import json
from functools import cache
from random import Random

import pytest

from explainer import Puzzle, audit, shipped_rules, solve
from explainer.analysis.counting.loops import list_loops
from explainer.analysis.setting.effects import effect_of
from explainer.analysis.setting.surveys import survey
from explainer.browser.questions import Answerer
from explainer.model.facts import Clue, Mark, parse_fact
from explainer.model.geometry import Cell, Grid
from explainer.oracle.truth import holds

GRID, RULES = Grid(3, 4), shipped_rules().restricted(max_tier="loop")
SOUND = ["2.3..", "21..1", ".23.1", "222.2", "..223"]


@cache
def every_loop():
    return [loop.edges for loop in list_loops(GRID)]


def fitting(facts):
    loops = every_loop()
    for fact in facts:
        loops = [loop for loop in loops if holds(fact, loop)]
    return loops


def verdict_of(loops):
    return ("none", "one", "several")[min(len(loops), 2)]


def random_draft(seed):
    random = Random(seed)
    clues = [Clue(cell, random.randrange(4)) for cell in random.sample(list(GRID.cells()), 4)]
    edges = random.sample(list(GRID.edges()), seed % 3)
    return Puzzle(["...."] * 3, [Mark(e, random.random() < 0.5) for e in edges]).with_clues(clues)


def ask(name, clues, marks=(), bench=None, **more):
    question = {"puzzle": {"clues": clues, "marks": list(marks)}, "bench": bench or {}, **more}
    answer = Answerer(shipped_rules(), {}).answer(
        json.dumps({"ask": f"setting.{name}", **question})
    )
    return json.loads(answer)


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.thorough(after=4)
def test_a_survey_and_each_effect_are_true(seed):
    draft = random_draft(seed)
    found, loops = survey(draft, RULES, patient=True), fitting(draft.clue_facts())
    assert found.solutions == verdict_of(loops)
    assert all(holds(mark, loop) for mark in found.marks for loop in loops)
    assert bool(found.clashing) != bool(fitting([*draft.clue_facts(), *draft.marks]))
    if found.clashing:
        facts = {*found.clashing.clues, *found.clashing.marks}
        assert not fitting(facts)
        assert all(fitting(facts - {fact}) for fact in facts)
    for clue in (Clue(Cell(2, 2), value) for value in range(4)):
        clues = list(draft.with_clues([clue]).clue_facts())
        wanted = verdict_of(fitting(clues)) if fitting([*clues, *draft.marks]) else "none"
        assert effect_of(clue, draft, RULES).solutions == wanted


def test_an_edge_has_the_lowest_tier_that_reaches_it():
    forced, so_far = survey(Puzzle(SOUND), RULES).forced, set()
    assert len(forced) > 1
    for tier, marks in forced.items():
        so_far.update(mark.edge for mark in marks)
        assert so_far == set(solve(Puzzle(SOUND), max_tier=tier).position())


def test_only_the_allowed_techniques_force_edges_and_give_reasons():
    corner, bench = ["3..", "...", "..."], {"without": "sealed-three.no-such-rule"}
    assert ask("survey", corner)["forced"]["patterns"] == ["Hr1c1", "Vr1c1"]
    assert "patterns" not in ask("survey", corner, bench=bench)["forced"]
    assert "the 3 at" in ask("why", corner, edge="Hr1c1")["cards"][0]["text"]
    assert ask("why", corner, bench={"tier": "basics"}, edge="Hr1c1")["status"] == "stuck"
    said = ask("effect", ["..."] * 3, cell="r1c1", value=3)["said"]
    assert said == "opens 2 edges by “A 3 in a corner”"


def test_what_ifs_come_with_the_second_look():
    clues, bench = [".23..", "...11", ".33..", ".....", "3.1.."], {"tier": "what-if"}
    first, second = (ask("survey", clues, bench=bench, patient=each) for each in (False, True))
    assert (first["hasMore"], second["hasMore"]) == (True, False)
    assert second["tally"] == "60 of 60 edges forced" != first["tally"]
    assert "do not finish it" in ask("survey", clues)["said"][0]


def test_the_profile_of_a_sound_draft_is_the_audits():
    found = audit(Puzzle(SOUND))
    for rule in (*found.required[:1], "adjacent-threes"):
        answer = ask("profile", SOUND, bench={"requires": rule, "tier": "basics"})
        assert answer["requirement"]["isMet"] == (rule in found.required)
    assert (answer["tier"], answer["share"]) == (found.tier, 1)
    assert f"{found.difficulty:.2f}" in answer["figure"]
    assert ask("profile", ["3..", "...", "..."])["share"] == 2 / 24


def test_repairs_keep_to_locks_closed_blanks_and_marks():
    clues, mark = ["3..?", "....", "?..2"], "line Hr4c1"
    bench = {"locks": "r1c1", "open": "r2c2.r2c3.r1c2.r3c3", "symmetry": "rotational"}
    repairs = ask("repairs", clues, [mark], bench)["repairs"]
    assert repairs
    for repair in repairs:
        added = list(map(parse_fact, repair["add"]))
        assert {str(c.cell) for c in added} <= {*bench["open"].split("."), "r1c4", "r3c1", "r3c4"}
        (loop,) = fitting(Puzzle(clues).with_clues(added).clue_facts())
        assert holds(parse_fact(mark), loop)


def test_finishing_says_why_not_in_the_pages_own_terms():
    assert "No loop fits" in ask("finish", ["03", ".."], seed=0)["refusal"]
    bench = {"requires": "sealed-three", "tier": "corners", "exact": "1"}
    refusal = ask("finish", ["....."] * 5, bench=bench, seed=0)["refusal"]
    assert "of the corners tier requires “A 3 in a corner”" in refusal
    assert "--" not in refusal


@pytest.mark.parametrize(
    ("bench", "text"),
    [({}, "# open: all\n3?\n..\n"), ({"open": "none"}, "3?\n..\n")],
)
def test_an_exported_draft_means_the_same_to_the_command_line(bench, text):
    assert ask("export", ["3?", ".."], bench=bench, format="grid", as_draft=True)["text"] == text
