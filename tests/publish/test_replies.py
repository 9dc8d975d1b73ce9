"""What an exercise may say, and the build's check that it is true of the learner's board."""

from copy import deepcopy
from functools import cache

import pytest
from attrs import evolve

from explainer.analysis.teaching import replies as teaching
from explainer.analysis.teaching.replies import NOTE, replies_to, replies_to_puzzle
from explainer.model.facts import Mark, is_note
from explainer.oracle.solutions import solutions_of
from explainer.publish.lessons import exercises
from explainer.publish.lessons.answer_sheet import AnswerSheet
from explainer.publish.lessons.course import load_course
from explainer.publish.lessons.page import lesson_page
from explainer.publish.lessons.reply_check import untrue_replies
from explainer.rulebook.book import shipped_rules
from tests.publish.test_moments import study_of
from tests.publish.writing import FIRST_LINE, ROUTINE, page_of, sheets_in, write_lesson

EXERCISES = {
    "pattern": ("threes", "pond", "adjacent-threes"),
    "corners": ("notes", "bend", "corner-across-dot"),
    "shades": ("notes", "shade", "edge-to-colour"),
    "what-if": ("notes", "shade", "edge-refutation"),
    "mistake": ("basics", "meadow", "dot-branches"),
    "whole": ("notes", "shade", None),
}


@cache
def written(name):
    lesson, puzzle, rule_id = EXERCISES[name]
    study, book = study_of(lesson, puzzle)
    (solution,) = solutions_of(study.puzzle).loops
    if not rule_id:
        replies = replies_to_puzzle(study.puzzle, solution, study.rules)
    elif name == "shades":
        moment = next(study.note_moments(book[rule_id]))
        replies = replies_to(moment, book[rule_id], solution, goal=NOTE, known=study.rules)
    else:
        moment = next(study.moments(book[rule_id]))
        replies = replies_to(moment, book[rule_id], solution, known=study.rules)
    writer = AnswerSheet(replies, book)
    return writer.to_json(), writer.chains, replies


@pytest.mark.parametrize("name", EXERCISES)
def test_the_replies_as_written_are_true(name):
    assert list(untrue_replies(*written(name))) == []


def swap_reasons(part):
    def tamper(sheet, chains):
        first, *rest = sheet[part]
        other = next(each for each in reversed(rest) if sheet[part][each] != sheet[part][first])
        sheet[part][other] = sheet[part][first]

    return tamper


def accept_a_later_mark(sheet, chains):
    mark = next(m for m, number in sheet["road"].items() if sheet["reasons"][number]["needs"])
    sheet["answers"][mark] = sheet["road"][mark]


def hide_a_need(sheet, chains):
    next(reason for reason in sheet["reasons"] if reason["needs"])["needs"].pop()


def drop_a_note(sheet, chains):
    number = next(n for n, chain in enumerate(chains) if any(map(is_note, chain[-1].premises)))
    chains[number] = chains[number][-1:]


def flip_a_conclusion(sheet, chains):
    *rest, last = chains[0]
    chains[0] = (*rest, evolve(last, conclusions=(last.conclusions[0].flipped(),)))


def reword(sheet, chains):
    sheet["pieces"] = [piece.replace("a line", "a cross") for piece in sheet["pieces"]]


def blame_a_later_lesson(sheet, chains):
    sheet["beyond"].append(next(iter(sheet["road"])))


def forget_a_mark(sheet, chains):
    del sheet["road"][next(iter(sheet["road"]))]


def hint_too_soon(sheet, chains):
    sheet["hints"].reverse()


def move_the_loop(sheet, chains):
    sheet["lines"].pop()


def accept_a_bystander(sheet, chains):
    given = (str(mark.edge) for mark in written("mistake")[2].position.marks)
    sheet["answers"][next(edge for edge in given if edge not in sheet["answers"])] = 0


def use_what_is_not_taught(sheet, chains):
    chains[-1] = tuple(evolve(step, rule="case-split") for step in chains[-1])


@pytest.mark.parametrize(
    ("name", "tamper", "fault"),
    [
        ("pattern", swap_reasons("answers"), "called right for a reason that does not show it"),
        ("shades", swap_reasons("answers"), "called right for a reason that does not show it"),
        ("corners", swap_reasons("helps"), "called right for a reason that does not show it"),
        ("pattern", swap_reasons("against"), "called wrong for a reason that does not refute it"),
        ("whole", swap_reasons("road"), "is given a reason that does not show it"),
        ("pattern", accept_a_later_mark, "does not show it on this board"),
        ("whole", hide_a_need, "which is not a clue, a mark or an earlier conclusion"),
        ("corners", drop_a_note, "it cites 'corner"),
        ("pattern", flip_a_conclusion, "does not follow from its premises"),
        ("what-if", reword, "is not what its steps say"),
        ("pattern", blame_a_later_lesson, "said to need a later lesson"),
        ("pattern", forget_a_mark, "has no reason"),
        ("whole", hint_too_soon, "may not be on the board"),
        ("pattern", move_the_loop, "not the solution"),
        ("mistake", accept_a_bystander, "part of a clash that it is not in"),
        ("pattern", use_what_is_not_taught, "not yet taught"),
    ],
)
def test_a_reply_that_is_tampered_with_is_found(name, tamper, fault):
    sheet, chains, replies = written(name)
    sheet, chains = deepcopy(sheet), list(chains)
    tamper(sheet, chains)
    assert any(fault in found for found in untrue_replies(sheet, chains, replies))


def test_an_untrue_reply_fails_the_lesson_at_its_line(tmp_path, monkeypatch):
    def lying(*arguments, **options):
        replies = teaching.replies_to(*arguments, **options)
        (mark, chain), *_ = replies.answers.items()
        return evolve(replies, answers={Mark(mark.edge, not mark.line): chain})

    monkeypatch.setattr(exercises, "replies_to", lying)
    (fault,) = page_of(tmp_path, ":: exercise meadow dot-continue").faults
    assert f"line {FIRST_LINE}: a reply of this exercise is untrue" in fault


def test_a_later_lesson_is_blamed_only_when_all_that_is_taught_stalls(tmp_path):
    def beyond(text, teaches):
        ((_, sheet),) = sheets_in(page_of(tmp_path, text, teaches=teaches).html)
        return sheet["beyond"]

    assert beyond(":: exercise pond zero", ROUTINE)
    assert not beyond(":: exercise pond zero\n   only: zero", f"{ROUTINE}, edge-refutation")


def test_wrong_notes_that_soon_clash_are_refuted():
    for name, kind in (("corners", "corner"), ("shades", "same")):
        assert any(fact.startswith(kind) for fact in written(name)[0]["against"])


def test_only_a_lesson_that_teaches_it_may_assume_one_solution(tmp_path):
    text = ":: exercise lone unique-lone-two\n\n[](technique:unique-lone-two)"
    page = page_of(tmp_path, text, teaches=f"{ROUTINE}, unique-lone-two")
    assert not page.faults
    write_lesson(tmp_path, text, name="20-later", teaches="")
    course = load_course([tmp_path], shipped_rules())
    (fault,) = lesson_page(course["later"], course, {}).faults
    assert "assumes one solution" in fault
