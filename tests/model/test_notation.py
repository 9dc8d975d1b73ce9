import pytest

from explainer import InputError, Puzzle, parse_fact
from explainer.model.symmetry import TURNS

FACTS = [
    *("clue r3c4 2", "line Hr3c4", "cross Vr3c4", "corner r3c4 NW 12", "corner r0c1 SE 1"),
    *("same r3c4 r5c6", "opposite r3c4 outside", "contradiction"),
]


@pytest.mark.parametrize("text", FACTS)
def test_a_fact_is_written_as_it_was_read(text):
    assert str(parse_fact(text)) == text


@pytest.mark.parametrize(
    "text", ["", "clue r1c1 5", "line r1c1", "corner r1c1 N 1", "corner r1c1 NW 3", "same r1c1"]
)
def test_a_bad_fact_is_refused(text):
    with pytest.raises(InputError):
        parse_fact(text)


def test_the_eight_turns_of_a_puzzle_differ_and_carry_its_marks():
    puzzle = Puzzle(["12.", "..3"], [parse_fact("line Hr1c1")])
    turned = [turn.puzzle(puzzle) for turn in TURNS]
    assert len({each.clues for each in turned}) == 8
    for each in turned:
        assert 1 in map(each.clue_at, each.marks[0].edge.cells)


@pytest.mark.parametrize(
    ("rows", "marks", "cause"),
    [
        (["12", "3"], [], "row 2 has 1"),
        (["15"], [], "'5'"),
        (["1"], ["line Hr3c1"], "off the 1x1 grid"),
        (["1"], ["line Hr1c1", "cross Hr1c1"], "both a line and a cross"),
    ],
)
def test_an_impossible_board_is_refused(rows, marks, cause):
    with pytest.raises(InputError, match=cause):
        Puzzle(rows, map(parse_fact, marks))
