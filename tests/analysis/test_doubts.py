import numpy as np
import pytest

from explainer.analysis.doubts import checked
from explainer.model.facts import Clue, Mark
from explainer.model.geometry import Cell, Edge
from explainer.model.puzzle import Puzzle
from explainer.vision.reading import Reading
from tests.vision.pictures import CLUES, LOOP

RIGHT = Puzzle(CLUES)
# The 3 of a corner, where a 4 leaves no solution.
CORNER = Cell(6, 7)
MISREAD = RIGHT.with_clues([Clue(CORNER, 4)])


def check(puzzle, cells=None, edges=(), *, at_border=False, has_one_solution=True):
    reading = Reading(puzzle, np.empty(0), cells or {}, edges, at_border)
    return checked(reading, has_one_solution=has_one_solution)


def test_the_oracle_chooses_among_doubtful_digits_and_says_so():
    result = check(MISREAD, {CORNER: (("4", 0.7), ("3", 0.3))})
    assert (result.puzzle.clues, result.puzzle.doubts) == (CLUES, (CORNER,))
    assert "taken as 3, which gives the puzzle one solution" in result.warnings[0]


def test_but_not_where_the_number_of_solutions_is_the_question():
    result = check(MISREAD, {CORNER: (("4", 0.7), ("3", 0.3))}, has_one_solution=False)
    assert (result.puzzle.clues, result.puzzle.doubts) == (MISREAD.clues, (CORNER,))


def test_a_digit_that_alone_gives_one_solution_is_no_longer_in_doubt():
    result = check(RIGHT, {CORNER: (("3", 0.7), ("4", 0.3))})
    assert (result.puzzle.doubts, result.warnings) == ((), ())


def test_a_clue_that_may_be_there_or_not_stays_in_doubt():
    spare = Cell(3, 1)
    value = str(len(LOOP.intersection(spare.sides)))
    assert check(RIGHT, {spare: ((".", 0.7), (value, 0.3))}).puzzle.doubts == (spare,)


def test_a_sure_reading_with_no_solution_is_doubted_and_left_as_it_is():
    result = check(MISREAD)
    assert result.puzzle.clues == MISREAD.clues
    assert CORNER in result.puzzle.doubts
    assert "no solution" in result.warnings[0]


@pytest.mark.parametrize("at_border", [False, True])
def test_several_solutions_are_doubted(at_border):
    result = check(Puzzle(("3...", "....", "....")), at_border=at_border)
    assert result.puzzle.doubts
    assert "several solutions" in result.warnings[0]
    assert ("may go on past it" in result.warnings[-1]) == at_border


def test_a_wrong_mark_is_neither_corrected_nor_held_against_the_clues():
    edge = Edge("H", 1, 1)
    marks = (Mark(edge, edge not in LOOP),)
    result = check(Puzzle(CLUES, marks), edges=(edge,))
    assert (result.puzzle.marks, result.puzzle.doubts) == (marks, (edge,))
