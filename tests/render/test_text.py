import pytest
from attrs import evolve

from explainer.formats.art import find_art
from explainer.formats.context import Context
from explainer.model.area import Area
from explainer.model.errors import InputError
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.model.trace import every_step
from explainer.render.text import board_text, steps_text, walkthrough_text
from tests.render import samples

LOOP = """\
    c1  c2  c3
   +---+   +---+
r1 | 3 | 3 |   |
   +   +---+   +
r2 |         2 |
   +---+---+---+"""


def test_every_sentence_is_told_and_the_loop_comes_last():
    trace = samples.solved()
    text = walkthrough_text(trace)
    assert all(step.text in text for step in every_step(trace.steps))
    assert text.endswith(LOOP)


def test_the_drawn_loop_reads_back():
    ((_, puzzle),) = find_art(LOOP.split("\n"), Context())
    assert {mark.edge for mark in puzzle.marks} == samples.solved().lines()


def test_a_what_if_is_told_from_its_supposition_to_its_verdict():
    trace = samples.solved()
    assert steps_text(trace.steps[1:2], trace.puzzle.grid).split("\n") == [
        "- Suppose that the left of r1c3 is a cross.",
        "  - The 3 at r1c2 needs the rest, so its top and left are lines.",
        "  - Three lines meet at the top left of r1c2.",
        "- That fails, so the right of r1c2 is a line.",
    ]


def test_an_area_keeps_its_true_labels_and_new_marks_stand_out():
    marks = {Edge("H", 10, 10): True, Edge("V", 10, 10): False, Edge("V", 10, 11): True}
    text = board_text(
        Puzzle(["2" * 12] * 12), marks, new=[Edge("H", 10, 10)], area=Area(10, 10, 10, 10)
    )
    assert text.split("\n") == ["     c10", "    +===+", "r10 x 2 |", "    +   +"]


def test_key_moves_fold_the_rest():
    text = walkthrough_text(samples.solved(), key_moves=True)
    assert "Move 1: 2 lines (A 3 in a corner)." in text
    assert "is in a corner" not in text
    assert "Suppose" in text


def test_a_range_of_moves_does_not_give_the_answer_away():
    text = walkthrough_text(samples.solved(), moves=range(2, 4))
    assert [f"Move {n}:" in text for n in range(1, 6)] == [False, True, True, False, False]
    assert "after move 3" in text
    assert "Solved" not in text
    with pytest.raises(InputError, match="has 5 moves"):
        walkthrough_text(samples.solved(), moves=range(6, 9))


@pytest.mark.parametrize(
    ("sample", "said"),
    [
        (samples.stuck, "Stuck. The rules ran out."),
        (samples.ambiguous, "Two solutions differ on 4 edges"),
        (samples.ambiguous, "Solution 2"),
        (samples.unsolvable, "cannot all hold: the 0 at r1c1 and the 4 at r1c2."),
    ],
)
def test_other_endings(sample, said):
    assert said in walkthrough_text(sample())


def test_wrapping_and_control_characters():
    trace = samples.solved()
    trace = evolve(trace, puzzle=evolve(trace.puzzle, title="a\x1b[2Jb", author="c\nd"))
    text = walkthrough_text(trace, width=50)
    assert "\x1b" not in text
    assert max(map(len, text.split("\n"))) <= 50
