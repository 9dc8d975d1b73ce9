"""What a view does for a move does not grow with the board."""

import sys
import tracemalloc
from collections import UserDict

import pytest
from attrs import evolve

from explainer.model.area import Area
from explainer.model.facts import CONTRADICTION, Clue, Mark, Relation
from explainer.model.geometry import Cell, Grid
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Step, Trace
from explainer.render import step_scenes, story
from explainer.render.history import History, line_count, marks_within
from explainer.render.markdown import walkthrough_markdown
from explainer.render.player import player_html
from explainer.render.text import walkthrough_text
from tests.render import samples


def strip(moves, rows=9):
    """Each move shades a cell and marks two sides of it. One in four is a key move."""
    steps = []
    for number, cell in enumerate(list(Grid(rows, 200).cells())[:moves]):
        shade, marks = Relation(cell, None, True), (Mark(cell.top, True), Mark(cell.left, False))
        rule, tier = ("sealed", "patterns") if number % 4 else ("shade", "colouring")
        steps += [
            Step(2 * number + 1, rule, tier, "A note.", (Clue(cell, 2),), (shade,)),
            Step(2 * number + 2, rule, tier, "Two marks.", (shade,), marks, at=cell),
        ]
    return Trace(Puzzle(["." * 200] * rows), "stuck", "colouring", tuple(steps), samples.TECHNIQUES)


def calls_of(view, trace):
    count = 0

    def counter(*_):
        nonlocal count
        count += 1

    usual = sys.getprofile()
    sys.setprofile(counter)
    try:
        view(trace)
    finally:
        sys.setprofile(usual)
    return count


def markdown(trace, **options):
    return walkthrough_markdown(trace, picture_folder="", **options)


@pytest.mark.parametrize(
    "view",
    [
        lambda trace: player_html(trace, stills=False),
        markdown,
        lambda trace: markdown(trace, key_moves=True),
        walkthrough_text,
    ],
)
def test_later_moves_take_no_more_calls_than_earlier_ones(view):
    view(strip(4))
    first, second, third = (calls_of(view, strip(moves)) for moves in (60, 120, 180))
    assert third - second < 1.05 * (second - first)


def test_passages_share_their_marks():
    def held(trace):
        tracemalloc.start()
        passages = story.passages_of(trace)
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert len(passages[-1].after) == len(trace.steps)
        return size

    assert held(strip(800)) < 6 * held(strip(200))


def test_scenes_only_look_up_the_walks_of_other_moves():
    class Unlistable(UserDict):
        def __iter__(self):
            raise AssertionError("every walk was read")

    trace = samples.solved()
    walks = Unlistable(step_scenes.walks_in(trace.steps, trace.puzzle.grid))
    ((_, scene),) = step_scenes.beat_scenes(trace.puzzle, {}, trace.steps[-2:-1], walks)
    assert scene.carriers == samples.facts("line Vr2c4, cross Vr2c3")


def test_a_moment_of_history_is_the_marks_made_by_then():
    history, made, moments = History(), {}, []
    for step in samples.large().steps:
        made = {**made, **story.marks_found([step])}
        moments.append((history.add(story.marks_found([step])), made))
    for moment, expected in moments[::7]:
        assert list(moment.items()) == list(expected.items())
        assert line_count(moment) == line_count(expected)
        for area in Area(3, 4, 8, 9), Area(0, 0, 31, 26):
            near = marks_within(moment, area)
            assert list(near.items()) == list(marks_within(expected, area).items())


def test_markdown_crops_only_on_a_board_too_large_to_read():
    assert "Showing" not in markdown(strip(2, rows=8))[0]
    text, pictures = markdown(strip(2, rows=9))
    assert "Showing rows 1 to 3, columns 1 to 4." in text
    assert [b">c200<" in each for each in pictures.values()] == [True, False, False, True]


def test_a_move_that_spans_a_large_board_is_cut_to_what_it_finds():
    far = (Clue(Cell(1, 1), 2), Clue(Cell(60, 60), 2))
    step = Step(1, "shade", "colouring", "So.", far, (Mark(Cell(30, 30).top, True),))
    trace = evolve(strip(0), puzzle=Puzzle(["2" * 60] * 60), steps=(step,))
    assert "Showing rows 23 to 36, columns 24 to 36." in markdown(trace)[0]
    picture = walkthrough_text(trace).split("So.")[1].split("Stuck")[0]
    assert "===" in picture
    assert "r1 " not in picture


def test_a_run_that_spans_a_large_board_is_summed_up_without_a_picture():
    steps = tuple(
        Step(number, "sealed", "patterns", "So.", (), (Mark(Cell(at, at).top, True),))
        for number, at in enumerate((1, 2, 60), 1)
    )
    trace = evolve(strip(0), puzzle=Puzzle(["2" * 60] * 60), steps=steps)
    text, pictures = markdown(trace, key_moves=True)
    assert "## Moves 2 to 3\n\n2 lines" in text
    assert list(pictures) == ["start.svg", "move-001.svg", "end.svg"]


def test_a_clash_drops_a_long_loose_path_in_one_pass():
    def clash(length):
        lines = {*Cell(1, 1).sides, *(Cell(1, col).top for col in range(2, length))}
        step = Step(1, "count", "basics", "", tuple(Mark(e, True) for e in lines), (CONTRADICTION,))
        loop = step_scenes.steps_scene(Puzzle(["." * 200]), {}, [step]).clash.loop
        assert set(loop) == set(Cell(1, 1).sides)

    assert calls_of(clash, 200) < 5 * calls_of(clash, 50)
