import numpy as np
import pytest
from attrs import evolve
from PIL import Image, ImageDraw, ImageFont

from explainer.model.errors import InputError
from explainer.model.geometry import Cell, Edge, Grid
from explainer.vision.reading import reading_between, readings_of
from tests.vision.pictures import (
    CELL,
    CLUES,
    HALF_SOLVED,
    LOOP,
    PLAIN,
    board,
    facts,
    on_a_phone,
    photographed,
    smudged,
)
from tools.boards import BLOT, DISC, RING, Style, worn

WHITE, YELLOW = (235, 235, 235), (200, 200, 0)
STYLES = {
    "small dots": Style(dot=0.035, line=0.05, cross=0.06, digit_height=0.35),
    "large dots and pale lines": Style(dot=0.14, line=0.18, line_colours=[(160, 190, 150)]),
    "rules and no dots": Style(dot=0, rule=0.025),
    "dashes and thin lines": Style(rule=0.025, dashes=5, line=0.035, line_colours=[(240, 150, 0)]),
    "rules as thick as lines": Style(paper=WHITE, rule=0.1, rule_colour=YELLOW, cross=0.16),
    "lines that stop short": Style(line_gap=0.15, line=0.04, dot=0.04),
    "lines of many colours": Style(line_colours=[(200, 0, 0), (0, 130, 0), (0, 0, 220)]),
    "faded clues on shaded cells": Style(faded_share=0.5, shaded_share=0.5, digit_height=0.62),
    "dark, with erased rules": Style(
        paper=(20, 20, 24),
        ink=WHITE,
        dot=0,
        rule=0.025,
        rule_colour=(80, 80, 80),
        erased_share=0.2,
        line_colours=[WHITE],
        cross_colour=(255, 120, 120),
    ),
}


def only(image):
    (reading,), skipped = readings_of(np.asarray(image))
    assert not skipped
    return reading


def assert_read(reading, marks=HALF_SOLVED):
    assert reading.puzzle.clues == CLUES
    assert set(map(str, reading.puzzle.marks)) == facts(marks)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.thorough(after=3)
def test_a_screenshot_is_read_with_no_doubt(style):
    reading = only(worn(on_a_phone(board(STYLES[style])), 0, 0, 90, 0))
    assert_read(reading)
    assert not reading.doubtful_cells
    assert not reading.doubtful_edges


@pytest.mark.parametrize("style", [Style(rule=0.04, dot=0), Style(rule=0.02, dot=0, border=0.1)])
def test_rules_and_a_frame_are_not_lines(style):
    assert_read(only(board(style, {})), {})


def test_a_loop_with_no_dots():
    lines = dict.fromkeys(LOOP, "line")
    assert_read(only(board(Style(dot=0), lines)), lines)


def test_rules_left_between_the_lines_of_a_solved_puzzle_are_not_lines():
    lines = dict.fromkeys(LOOP, "line")
    assert_read(only(board(Style(rule=0.1, rule_colour=(120, 120, 120)), lines)), lines)


def test_wrong_marks_are_read_as_drawn():
    marks = HALF_SOLVED | dict.fromkeys(Cell(5, 6).sides, "line") | {Edge("V", 6, 6): "line"}
    assert_read(only(board(STYLES["rules and no dots"], marks)), marks)


def test_an_empty_row_at_the_border_is_kept():
    clues = (*CLUES, ".......")
    assert only(board(marks={}, clues=clues)).puzzle.clues == clues


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.thorough(after=2)
def test_a_photo_is_read_whichever_way_up(turns):
    photo = worn(photographed(board()), 1, 3, 80, 0).rotate(90 * turns, expand=True)
    reading = only(photo)
    assert_read(reading)
    # Each dot is given where it lies in the picture as it came.
    xs, ys = reading.dots.reshape(-1, 2).astype(int).T
    assert np.asarray(photo.convert("L"))[ys, xs].max() < 100


def test_what_cannot_be_read_is_doubted():
    reading = only(smudged(board(marks=HALF_SOLVED | {Edge("H", 6, 6): BLOT}), 2, 3))
    assert list(reading.doubtful_cells) == [Cell(2, 3)]
    assert reading.doubtful_edges == (Edge("H", 6, 6),)


def test_whole_puzzles_come_in_reading_order_and_a_part_is_passed_over():
    puzzles = [CLUES, CLUES[::-1], tuple(row[::-1] for row in CLUES)]
    page = Image.new("RGB", (900, 760), "white")
    places = [(60, 55), (470, 45), (60, 390), (640, 400)]
    for clues, place in zip([*puzzles, CLUES], places, strict=True):
        page.paste(board(marks={}, clues=clues), place)
    readings, (skipped,) = readings_of(np.asarray(page))
    assert [each.puzzle.clues for each in readings] == puzzles
    assert "cut off" in skipped


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        (("53..7.", "6..195", ".98..2", "8..3.1", "1..2.3"), "clues of 4 and more"),
        ((f"{DISC}.1.{RING}", f".2{DISC}3.", f"{RING}.1.{DISC}", "2.3.1"), "not digits"),
    ],
)
def test_another_genre_is_refused(clues, cause):
    with pytest.raises(InputError, match=cause):
        readings_of(np.asarray(board(evolve(PLAIN, rule=0.03), {}, clues)))


@pytest.mark.parametrize("size", [(1, 1), (400, 2), (300, 200)])
def test_a_picture_with_no_grid_is_refused(size):
    image = Image.new("RGB", size, "white")
    ImageDraw.Draw(image).text(
        (9, 9), "1  2  3  0\n2  2  1  3\n" * 3, 0, ImageFont.load_default(24)
    )
    with pytest.raises(InputError, match="no square grid"):
        readings_of(np.asarray(image))


ROUGH_CORNERS = (np.array([(0, 0), (7, 0), (7, 6), (0, 6)]) + PLAIN.margin) * CELL + [
    (4, -3),
    (-3, 4),
    (5, 2),
    (0, -5),
]


def test_the_cells_between_rough_corners_are_counted():
    assert_read(reading_between(np.asarray(board()), ROUGH_CORNERS))


def test_a_grid_with_nothing_but_clues_needs_its_size():
    pixels = np.asarray(board(Style(dot=0), {}))
    with pytest.raises(InputError, match="give the grid's size"):
        reading_between(pixels, ROUGH_CORNERS)
    assert_read(reading_between(pixels, ROUGH_CORNERS, Grid(6, 7)), {})


@pytest.mark.parametrize("order", [(0, 2, 1, 3), (0, 3, 2, 1), (0, 0, 2, 3)])
def test_corners_out_of_order_are_refused(order):
    with pytest.raises(InputError, match="clockwise"):
        reading_between(np.asarray(board()), ROUGH_CORNERS[list(order)])
