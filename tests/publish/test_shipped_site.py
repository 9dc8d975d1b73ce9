"""The course and the gallery that the project ships. That they build at all checks much."""

import re
from collections import Counter

import pytest

from explainer.model.facts import parse_fact
from explainer.model.geometry import parse_edge
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import SEARCH, TIERS
from explainer.oracle.truth import holds, is_one_loop
from explainer.publish.lessons.course import load_course
from explainer.resources import data_folder
from explainer.rulebook.book import shipped_rules
from tests.publish.sites import real_site  # noqa: F401
from tests.publish.writing import sheets_in


@pytest.fixture(scope="module")
def course():
    return load_course([data_folder("lessons")], shipped_rules())


def directives(lesson):
    return [line.split()[1:] for line in lesson.text.splitlines() if line.startswith("::")]


def test_every_shipped_technique_is_taught_by_exactly_one_lesson(course):
    every = shipped_rules().assuming_unique()
    taught = Counter(rule_id for lesson in course for rule_id in lesson.techniques)
    assert {each: taught[each] for each in every.ids if taught[each] != 1} == {}


def test_every_lesson_has_its_parts(course):
    assert len(course.lessons) >= 20
    lacking = []
    for lesson in course:
        kinds = Counter(words[0] for words in directives(lesson))
        drawing = ("picture", "technique", "move", "example")
        pictured = {words[-1] for words in directives(lesson) if words[0] in drawing}
        wanted = {f"a picture of {each}": each in pictured for each in lesson.techniques}
        wanted["three exercises"] = kinds["exercise"] >= 3
        if lesson.techniques:
            wanted["a near miss"] = kinds["near-miss"] or kinds["technique"]
            wanted["a worked example"] = kinds["example"]
        lacking += (f"{lesson.name} lacks {part}" for part, has_it in wanted.items() if not has_it)
    assert lacking == []


def test_the_built_site(real_site, course):  # noqa: F811
    for lesson in course:
        check_exercises(lesson, (real_site / "lessons" / f"{lesson.name}.html").read_text())
    for page in real_site.rglob("*.html"):
        assert not re.search(r'<(?!a )[a-z]+ [^<>]*(src|href)="(\w+:)?//', page.read_text()), page
    assert "url(http" not in (real_site / "assets" / "site.css").read_text()


def check_exercises(lesson, html):
    sheets = sheets_in(html)
    assert len(sheets) >= 3, lesson.name
    for board, sheet in sheets:
        puzzle, lines = Puzzle(board["clues"]), set(map(parse_edge, sheet["lines"]))
        assert is_one_loop(puzzle.grid, lines), lesson.name
        assert all(holds(clue, lines) for clue in puzzle.clue_facts()), lesson.name
        untrue = [fact for fact in board["given"] if not holds(parse_fact(fact), lines)]
        assert len(untrue) == (sheet["goal"] == "mistake"), lesson.name
        assert sheet["answers"] or sheet["goal"] == "finish", lesson.name
        if not untrue:
            accepted = {*sheet["answers"], *sheet["helps"]}
            assert all(holds(parse_fact(fact), lines) for fact in accepted), lesson.name


@pytest.mark.thorough
def test_the_gallery(real_site):  # noqa: F811
    pages = list((real_site / "walkthroughs").iterdir())
    assert len(pages) >= 24
    shelves = re.findall(r'id="([a-z-]+)-1"', (real_site / "walkthroughs.html").read_text())
    assert {*shelves, SEARCH} == {*TIERS}
    shared = sum(file.stat().st_size for file in (real_site / "assets").iterdir())
    for page in pages:
        html = page.read_text()
        assert len(html.encode()) + shared <= 2_000_000, page
        assert html.count(">Proof graph<") == html.count('"sl-passage" id="move-') > 0, page
