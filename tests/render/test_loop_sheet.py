import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from explainer.analysis.counting.loops import list_loops
from explainer.model.geometry import Edge, Grid
from explainer.render.loop_sheet import loop_sheet

CELL = 16


def of_class(element, name):
    return element.findall(f".//*[@class='{name}']")


def numbers(text):
    return [int(number) for number in re.findall(r"-?\d+", text)]


def drawn_edges(tile):
    (path,) = of_class(tile, "line")
    steps = [pixels // CELL + 1 for pixels in numbers(path.get("d"))]
    turns = list(zip(steps[1::2], steps[::2], strict=True))
    edges = set()
    for (top, left), (bottom, right) in map(sorted, pairwise([*turns, turns[0]])):
        edges |= {Edge("H", top, col) for col in range(left, right)}
        edges |= {Edge("V", row, left) for row in range(top, bottom)}
    return frozenset(edges)


@pytest.mark.parametrize("grid", [Grid(1, 1), Grid(3, 3), Grid(2, 4), Grid(9, 1)], ids=str)
def test_every_loop_is_drawn_once_in_a_place_of_its_own(grid):
    loops = list_loops(grid)
    sheet = ElementTree.fromstring(loop_sheet(loops, title="Loops"))
    tiles = of_class(sheet, "loop")
    assert [drawn_edges(tile) for tile in tiles] == [loop.edges for loop in loops]

    width, height = grid.cols * CELL, grid.rows * CELL
    places = [numbers(tile.get("transform")) for tile in tiles]
    assert all(0 < x < int(sheet.get("width")) - width for x, _ in places)
    assert all(0 < y < int(sheet.get("height")) - height for _, y in places)
    for (x, y), (other_x, other_y) in combinations(places, 2):
        assert abs(x - other_x) > width or abs(y - other_y) > height


def test_groups_are_headed_by_their_area():
    sheet = ElementTree.fromstring(loop_sheet(list_loops(Grid(1, 2))[::-1], title="Loops"))
    assert [heading.text for heading in of_class(sheet, "heading")] == [
        "1 cell inside: 2 loops",
        "2 cells inside: 1 loop",
    ]


def test_titles_and_captions_stay_text():
    loops = list_loops(Grid(1, 2))
    sheet = ElementTree.fromstring(loop_sheet(loops, title="a <b> & c", captions={loops[1]: "<i>"}))
    assert of_class(sheet, "title")[0].text == "a <b> & c"
    captions = [of_class(tile, "caption") for tile in of_class(sheet, "loop")]
    assert [[caption.text for caption in found] for found in captions] == [[], ["<i>"], []]
