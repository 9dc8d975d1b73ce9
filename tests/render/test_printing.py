import re
from xml.etree import ElementTree

import pytest

from explainer.model.book import Book, Entry
from explainer.model.geometry import Cell
from explainer.model.puzzle import Puzzle
from explainer.render.books.layout import sheet_layout
from explainer.render.books.views import sheet_html
from explainer.render.printing import puzzle_svg

SVG = "{http://www.w3.org/2000/svg}"
MARKUP = '<script>alert("&")</script>\x1b'
PUZZLE = Puzzle(["1.?", "41."], title=MARKUP, author=MARKUP, label=MARKUP)
LOOP = Cell(2, 1).sides


def test_clues_and_lines_are_where_the_puzzle_has_them():
    picture = ElementTree.fromstring(puzzle_svg(PUZZLE, LOOP))
    assert {
        (int(text.get("y")) // 40, int(text.get("x")) // 40): text.text
        for text in picture.iter(f"{SVG}text")
    } == {(0, 0): "1", (0, 2): "?", (1, 0): "4", (1, 1): "1"}
    dots, loop = (path.get("d").split("M")[1:] for path in picture.iter(f"{SVG}path"))
    assert len(dots) == 12
    assert set(loop) == {"8 48L48 48", "8 88L48 88", "8 48L8 88", "48 48L48 88"}


def test_titles_stay_text():
    picture = ElementTree.fromstring(puzzle_svg(PUZZLE))
    assert picture.find(f"{SVG}title").text.startswith(MARKUP[:-1])
    page = sheet_html([Entry(PUZZLE, "one", LOOP)], title=MARKUP)
    assert not re.search("<script|\x1b", page)


def test_answers_come_last_and_say_when_they_are_not_the_only_one():
    answers = [("one", LOOP), ("several", LOOP), ("none",), ("undecided",)]
    puzzles, solved = sheet_html([Entry(PUZZLE, *each) for each in answers]).split("Answers: ")
    assert re.findall(r'"number">([^<]*)', puzzles) == list("1234")
    assert (puzzles.count('class="loop"'), solved.count('class="loop"')) == (0, 2)
    assert re.findall(r'"number">([^<]*)', solved) == [
        *("1", "2", "One of several solutions"),
        *("3", "Has no solution"),
        *("4", "No solution was found in time"),
    ]


@pytest.mark.parametrize(("side", "count"), [(5, 6), (7, 6), (10, 4), (15, 1), (200, 1)])
def test_puzzles_to_a_page_of_a_sheet(side, count):
    entries = (Entry(Puzzle(["." * side] * side)),) * (count + 1)
    assert len(sheet_layout(Book("", frozenset(), entries)).pages[0].boxes) == count
