from itertools import islice

import pytest
from attrs import evolve

from explainer import solve
from explainer.analysis.rule_checking import steps_of
from explainer.analysis.teaching.moments import NEEDED, Study
from explainer.analysis.teaching.uses import uses_of
from explainer.model.facts import parse_fact
from explainer.model.puzzle import Puzzle
from explainer.model.trace import every_step, marks_of
from explainer.oracle.solutions import solutions_of
from explainer.oracle.truth import holds
from explainer.oracle.verifying import StepChecker
from explainer.rulebook.book import shipped_rules
from tests.publish.sites import tiny_plan
from tests.publish.writing import page_of, sheets_in


def study_of(lesson_name, puzzle_name):
    course = tiny_plan().course
    lesson = course[lesson_name]
    rules = course.book.keeping(course.allowed_in(lesson))
    return Study(lesson.puzzle(puzzle_name), rules), course.book


@pytest.mark.parametrize(
    ("lesson", "puzzle", "rule_id"),
    [
        ("basics", "meadow", "dot-continue"),
        ("basics", "meadow", "dot-branches"),
        ("threes", "pond", "adjacent-threes"),
        ("notes", "bend", "corner-across-dot"),
        ("notes", "shade", "edge-to-colour"),
        ("notes", "shade", "edge-refutation"),
    ],
)
def test_every_use_follows_from_the_board_by_taught_techniques(lesson, puzzle, rule_id):
    study, book = study_of(lesson, puzzle)
    (solution,) = solutions_of(study.puzzle).loops
    moments = list(islice(study.moments(book[rule_id]), 2))
    assert moments
    assert len({moment.uses[0] for moment in moments}) == len(moments)
    for moment in moments:
        position = moment.position
        assert [m for m in position.marks if not holds(m, solution)] == [moment.wrong] * bool(
            moment.wrong
        )
        assert rule_id in {step.rule for step in moment.uses[0]}
        for chain in moment.uses[:4]:
            chain += study.follow_ups(moment) if chain is moment.uses[0] else ()
            assert {step.rule for step in every_step(chain)} <= {*study.rules.ids}
            known = {*position.clue_facts(), *position.marks}
            assert not list(StepChecker(position.grid).faults(chain, known))


def test_at_a_needed_moment_nothing_else_works_and_every_use_is_found():
    study, book = study_of("threes", "pond")
    rule = book["adjacent-threes"]
    moment = next(study.moments(rule))
    assert moment.kind == NEEDED
    assert not solve(moment.position, rules=study.rules, without=[rule.id]).steps
    found = {mark for chain in moment.uses for mark in marks_of(chain)}
    assert len(moment.uses) > 1
    assert found == set(marks_of(steps_of(rule, moment.position)))


def test_a_case_split_is_taught_by_cases_that_all_reach_the_edge():
    book = shipped_rules().restricted(only=["case-split"])
    position = Puzzle(["2..", "...", "..."])
    uses = uses_of(book["case-split"], position, book)
    assert parse_fact("line Hr1c2") in {mark for chain in uses for mark in marks_of(chain)}
    for chain in uses:
        assert not any(step.is_contradiction for step in every_step(chain))
        assert not list(StepChecker(position.grid).faults(chain, {*position.clue_facts()}))


@pytest.mark.parametrize("rule_id", ["relation-refutation", "case-split"])
def test_the_uses_of_the_rarer_what_ifs_are_sound(rule_id):
    book = shipped_rules().restricted(max_tier="what-if").without_last_resorts()
    study = Study(Puzzle(["1....", "1.121", "2.2..", "1..2.", "..1.."]), book)
    moment = next(study.moments(book[rule_id]))
    known = {*moment.position.clue_facts(), *moment.position.marks}
    assert not list(StepChecker(moment.position.grid).faults(moment.uses[0], known))


def test_a_note_exercise_starts_from_the_notes_that_it_cites():
    study, book = study_of("notes", "bend")
    moment = next(study.note_moments(book["corner-across-dot"]))
    assert moment.notes
    assert set(moment.notes) <= set(moment.uses[0][-1].premises)


def test_an_exercise_accepts_all_that_is_justified_and_explains_every_wrong_mark(tmp_path):
    study, book = study_of("basics", "meadow")
    page = page_of(tmp_path, ":: exercise meadow dot-continue\n:: exercise meadow dot-continue")
    (board, sheet), (next_board, _) = sheets_in(page.html)
    assert board["given"] != next_board["given"]
    position = evolve(study.puzzle, marks=map(parse_fact, board["given"]))
    justified = marks_of(steps_of(book["dot-continue"], position))
    assert set(sheet["answers"]) == set(map(str, justified))
    open_edges = set(position.grid.edges()) - {mark.edge for mark in position.marks}
    assert {mark.split()[1] for mark in sheet["road"]} == set(map(str, open_edges))
