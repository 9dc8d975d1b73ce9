from itertools import combinations

import pytest
from attrs import evolve

from explainer import InputError
from explainer.render.books.layout import layout_of
from explainer.render.pagination import PAPERS
from tests.render.books.samples import awkward_book, blank_book


def sides(box):
    width, height = (box.height, box.width) if box.turned else (box.width, box.height)
    return box.x, box.y, box.x + width, box.y + height


def puzzle_pages(sizes, *options):
    return layout_of(evolve(blank_book(sizes), parts=frozenset()), *options).pages


def cell_of(box, cols):
    return box.blocks[-1].figures[0]["width"] / (cols + 0.4)


@pytest.mark.parametrize(("paper", "per_page"), [("a4", None), ("a5", 2), ("letter", 9)])
def test_boards_stay_on_the_page_and_off_each_other(paper, per_page):
    width, height = PAPERS[paper].room
    for page in layout_of(awkward_book(), paper, per_page).pages:
        places = list(map(sides, page.boxes))
        for left, top, right, bottom in places:
            assert min(left, top, width - right, height - bottom) > -0.01
        for a, b in combinations(places, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@pytest.mark.parametrize(
    ("side", "paper", "asked", "given"),
    [(7, "a4", 1, 1), (7, "a5", 4, 4), (10, "letter", 6, 6), (5, "a4", 12, 12), (20, "a4", 4, 2)],
)
def test_a_page_has_as_many_as_are_asked_for_while_a_pencil_has_room(side, paper, asked, given):
    boxes = puzzle_pages([(side, side)] * 13, paper, asked)[0].boxes
    assert len(boxes) == given
    assert cell_of(boxes[0], side) >= 5


@pytest.mark.parametrize(("rows", "cols"), [(30, 25), (25, 30)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_30x25_has_its_own_page_either_way_up(rows, cols, paper):
    pages = puzzle_pages([(3, 3), (rows, cols), (3, 3)], paper, 4)
    assert [len(page.boxes) for page in pages] == [1, 1, 1]
    assert cell_of(pages[1].boxes[0], cols) > 6.5


def test_cells_too_small_for_a_pencil_get_a_warning():
    (warning,) = layout_of(blank_book([(5, 5), (40, 40)]), "a5").warnings
    assert warning.startswith("number 2, puzzle, has cells of only 3.2 mm")


@pytest.mark.parametrize(("options", "cause"), [(("a3",), "no paper"), (("a4", 0), "1 or more")])
def test_bad_options(options, cause):
    with pytest.raises(InputError, match=cause):
        layout_of(blank_book([(5, 5)]), *options)
