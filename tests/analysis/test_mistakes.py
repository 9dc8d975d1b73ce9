import random

import pytest
from attrs import evolve

from explainer.analysis import mistakes, solutions
from explainer.analysis.blame import SHORT_CHAIN
from explainer.analysis.counting.solutions import find_solutions
from explainer.analysis.hints import hint
from explainer.analysis.mistakes import check_marks
from explainer.model.facts import Mark
from explainer.rulebook.book import shipped_rules
from tests.analysis.learners import is_proved, names, position, seeded_puzzle, solution_of


@pytest.fixture(autouse=True)
def _forget_puzzles():
    mistakes._known.cache_clear()
    yield
    mistakes._known.cache_clear()


@pytest.fixture(params=[True, False], ids=["sat", "frontier"])
def _either_count(request, monkeypatch):
    monkeypatch.setattr(solutions, "has_sat_solver", lambda: request.param)


@pytest.mark.parametrize("seed", range(6))
def test_the_reason_rests_on_one_wrong_mark_and_right_ones(seed):
    puzzle, chance = seeded_puzzle(seed), random.Random(seed)
    marks = chance.sample(solution_of(puzzle), 20)
    wrong = [mark.flipped() for mark in marks[:3]]
    found = hint(evolve(puzzle, marks=marks[3:] + wrong))
    assert (found.status, found.mistakes) == ("mistake", tuple(wrong))
    assert puzzle.grid.nearest_cell(found.explained.edge) in found.area
    assert is_proved(evolve(puzzle, marks=[*marks[3:], found.explained]), found.steps)
    assert found.steps[-1].is_contradiction
    assert len(found.steps) <= SHORT_CHAIN


def test_with_no_chain_to_a_contradiction_the_edge_is_shown_to_be_the_other_way():
    puzzle = seeded_puzzle(1)
    rules = shipped_rules().restricted(only=["edge-refutation", "nested-refutation"])
    hints = (hint(evolve(puzzle, marks=[m.flipped()]), rules=rules) for m in solution_of(puzzle))
    found = next(each for each in hints if not each.steps[-1].is_contradiction)
    assert found.explained.flipped() in found.steps[-1].conclusions
    assert is_proved(puzzle, found.steps)


def test_a_small_loop_does_not_make_the_rest_wrong_and_its_unmet_clues_are_named():
    found = hint(position("323", lines="Hr1c1 Hr2c1 Vr1c1 Vr1c2"))
    assert names(found.mistakes) == ["line Vr1c2"]
    assert names(found.unmet) == ["clue r1c1 3", "clue r1c2 2", "clue r1c3 3"]
    assert "close a loop, but leave the 2 at r1c2, the 3 at r1c1 and" in found.words[1]
    assert not found.at_level(1).unmet
    assert not hint(position("323", lines="Hr1c1 Vr1c1 Vr1c2")).unmet
    assert not hint(position("323", lines="Hr1c1 Hr2c1 Vr1c1 Vr1c2 Hr1c2")).unmet


@pytest.mark.usefixtures("_either_count")
def test_marks_that_cannot_all_hold_are_not_called_wrong():
    found = hint(position(".../.../...", lines="Hr1c1 Hr4c3", crosses="Vr1c1 Hr2c3"))
    assert (found.status, found.mistakes) == ("mistake", ())
    assert names(found.incompatible) == ["cross Vr1c1", "line Hr1c1"]
    assert "cannot all hold together" in found.text
    assert found.steps[-1].is_contradiction
    assert is_proved(evolve(found.puzzle, marks=found.incompatible), found.steps)


@pytest.mark.usefixtures("_either_count")
@pytest.mark.parametrize("seed", range(25))
def test_blame_agrees_with_a_list_of_every_solution(seed):
    chance = random.Random(seed)
    clues = ["".join(chance.choice("......1223") for _ in range(3)) for _ in range(3)]
    puzzle = position("/".join(clues))
    loops = find_solutions(puzzle, limit=1000)
    marks = [Mark(e, chance.random() < 0.5) for e in chance.sample(list(puzzle.grid.edges()), 5)]

    def can_hold(marks):
        return any(all((mark.edge in loop) == mark.line for mark in marks) for loop in loops)

    check = check_marks(evolve(puzzle, marks=marks))
    assert check.wrong == tuple(mark for mark in marks if loops and not can_hold([mark]))
    assert check.has_mistake == (bool(loops) and not can_hold(marks))
    if clash := set(check.incompatible):
        assert not can_hold(clash)
        assert all(can_hold(clash - {mark}) for mark in clash)
    found = hint(evolve(puzzle, marks=marks))
    assert is_proved(found.puzzle, found.steps)


def test_when_solutions_cannot_be_counted_nothing_is_guessed(uncountable):
    rows = "0../.../..."
    assert names(check_marks(position(rows, lines="Hr1c1 Hr4c3")).wrong) == ["line Hr1c1"]
    check = check_marks(position(rows, lines="Hr4c3", crosses="Vr3c4"))
    assert (check.has_mistake, check.completions) == (False, "undecided")
    found = hint(position(rows, lines="Hr4c3"))
    assert found.status == "hint"
    assert "could not be checked" in found.caution
    found = hint(position(rows, lines="Hr4c3", crosses="Vr3c4"))
    assert (found.status, found.mistakes) == ("unsolvable", ())
    assert check_marks(seeded_puzzle(0)).solutions == "one"
