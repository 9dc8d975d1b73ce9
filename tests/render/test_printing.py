import re
from xml.etree import ElementTree

import pytest

from explainer.model.geometry import Cell, Grid
from explainer.model.puzzle import Puzzle
from explainer.render import pagination
from explainer.render.printing import Answer, puzzle_svg, sheet_html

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
    page = sheet_html([PUZZLE], [Answer("one", LOOP)], title=MARKUP)
    assert not re.search("<script|\x1b", page)


def test_answers_come_last_and_say_when_they_are_not_the_only_one():
    answers = [Answer("one", LOOP), Answer("several", LOOP), Answer("none"), Answer("undecided")]
    puzzles, solved = sheet_html([PUZZLE] * 4, answers).split('class="page answers"')
    assert re.findall(r"<b>(\d+)", puzzles) == re.findall(r"<b>(\d+)", solved) == list("1234")
    assert (puzzles.count('class="loop"'), solved.count('class="loop"')) == (0, 2)
    assert re.findall('fault">(.*)<', solved) == [
        "One of several solutions",
        "Has no solution",
        "No solution was found in time",
    ]


@pytest.mark.parametrize(("side", "count"), [(5, 6), (7, 6), (10, 4), (15, 1), (200, 1)])
def test_puzzles_to_a_page(side, count):
    first, *_ = pagination.paginate([Grid(side, side)] * 10, pagination.PUZZLES)
    assert sum(map(len, first)) == count
