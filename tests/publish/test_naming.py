"""Prose that names facts through a picture, and the reading of lessons before any is solved."""

import re

import pytest

from explainer.publish.building import build
from explainer.publish.faults import BuildError
from explainer.publish.lessons import context
from explainer.publish.lessons.course import load_course
from explainer.publish.lessons.page import slips_in
from explainer.publish.plan import Plan
from explainer.resources import data_folder
from explainer.rulebook.book import shipped_rules
from tests.publish.writing import FIRST_LINE, page_of, write_lesson

# The 3 at r3c1 has its right crossed by the 0, and takes its other sides.
EXAMPLE = ":: example meadow clue-needs-rest"
BOARD = ":: board\n   board: 3./.2\n   supposed: line Hr1c2\n   notes: same r2c1 outside"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{EXAMPLE}\n   caption: See {{{{uses 3}}}}.", "See the 3 at r3c1."),
        (f"{EXAMPLE}\n\n{{{{Finds line Hr3c1}}}} is new.", "The line on the top of r3c1 is new."),
        (f"See {{{{below has 0, 2}}}}.\n\n{EXAMPLE}", "See the 0 at r3c2 and the 2 at r3c4."),
        (f"{EXAMPLE}\n\nSee {{{{uses clue r3c1 3: the left one}}}}.", "See the left one."),
        (f"{BOARD}\n\n:: why zero\n\nTry {{{{supposes line Hr1c2: it}}}}.", "Try it."),
        (f"{BOARD}\n   caption: '{{{{Has same r2c1 outside}}}} is out.'", "r2c1 is out."),
        (":: loops small\n   caption: Note {{finds line Hr1c2: this}}.", "Note this."),
        (":: picture zero\n   caption: Round {{uses 0}}.", "Round the 0 at r2c2."),
    ],
)
def test_a_fact_is_named_through_the_picture(tmp_path, text, words):
    page = page_of(tmp_path, text)
    assert not page.faults
    assert words in re.sub("<[^>]*>", "", page.html)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (
            f"{EXAMPLE}\n\nSee {{{{uses clue r2c1 3}}}}.",
            2,
            "'clue r2c1 3', but it uses clue r3c1 3",
        ),
        (f"{EXAMPLE}\n   caption: '{{{{uses 1: the 1}}}}'", 0, "uses a 1, but"),
        (f"{EXAMPLE}\n\n{{{{finds cross Hr3c1}}}}", 2, "but it finds line Hr3c1"),
        (f"{EXAMPLE}\n\n{{{{supposes line Hr3c1}}}}", 2, "nothing of that kind"),
        (f"{{{{has 3}}}}\n\n{EXAMPLE}", 0, "no board above"),
        (f"{EXAMPLE}\n\n{{{{below has 3}}}}", 2, "no board below"),
        (f"{EXAMPLE}\n\n{{{{uses r3c1}}}}", 2, "is not a fact"),
    ],
)
def test_prose_that_does_not_match_its_picture_is_a_fault(tmp_path, text, line, cause):
    (fault,) = page_of(tmp_path, text).faults
    assert f"line {FIRST_LINE + line}: " in fault
    assert cause in fault


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (":: exercize meadow", "there is no directive"),
        (":: exercise medow", "there is no puzzle"),
        (":: exercise meadow zeero", "there is no rule"),
        (":: exercise meadow zero\n   promt: Go.", "is not an option"),
        (":: exercise meadow zero\n   moment: first", "is a number from 1"),
        (":: exercise meadow zero\n   goal: notes", "'goal' is edge or note"),
        (":: exercise meadow zero\n   only: case-split", "not yet taught"),
        (":: board meadow\n   found: line Hr9c9", "is off the"),
        (":: board\n   board: 3x/..", "a board is a picture"),
        (":: twins three", "is not a size"),
        (":: picture zero\n   caption: '[](lesson:yours)'", "broken link"),
        ("{{loop 3x3}}", "is not a figure"),
        ("{{has lines Hr1c1}}", "is not a fact"),
    ],
)
def test_a_slip_in_the_last_lesson_is_told_before_any_is_solved(tmp_path, monkeypatch, slip, cause):
    folder = write_lesson(tmp_path / "lessons", ":: exercise meadow")
    write_lesson(folder, slip, name="20-last")
    monkeypatch.setattr(context, "Study", lambda *_: pytest.fail("a puzzle was solved"))
    with pytest.raises(BuildError, match=f"20-last.md, line {FIRST_LINE}: .*{cause}"):
        build(Plan(load_course([folder], shipped_rules())), tmp_path / "site")


def test_the_shipped_lessons_read_without_a_slip():
    course = load_course([data_folder("lessons")], shipped_rules())
    assert not any(slips_in(lesson, course, {}, links_may_dangle=True) for lesson in course)


def test_every_shipped_technique_has_an_exercise():
    course = load_course([data_folder("lessons")], shipped_rules())
    text = "\n".join(lesson.text for lesson in course)
    practised = set(re.findall(r"^:: exercise \S+ (\S+)", text, re.MULTILINE))
    # No single wrong mark leaves a board all crosses, so this one is met inside a what-if.
    assert set(shipped_rules().ids) - practised == {"no-loop"}
