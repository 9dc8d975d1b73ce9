import json
import random
import re
import subprocess
import sys

import pytest
from attrs import evolve

from explainer.analysis.hint_places import roughly_around
from explainer.analysis.hints import hint
from explainer.analysis.solving import solve
from explainer.formats.hint_json import hint_to_json
from explainer.model.errors import InputError
from explainer.model.facts import Mark
from explainer.model.geometry import Cell, Grid
from explainer.model.slicing import steps_behind
from explainer.model.tiers import TIERS, height
from explainer.render.hint_scene import hint_scene
from explainer.render.hint_text import hint_text
from explainer.rulebook.book import shipped_rules
from tests.analysis.learners import is_proved, names, position, seeded_puzzle, solution_of
from tests.benchmarks.hints import fault_in, positions

SEEDS = range(8)


@pytest.mark.parametrize("seed", SEEDS)
def test_hints_are_right_and_new_and_a_flipped_mark_is_the_one_blamed(seed):
    puzzle = seeded_puzzle(seed)
    solution = solution_of(puzzle)
    for name, marks in positions(puzzle, solution, random.Random(seed)):
        assert fault_in(hint(evolve(puzzle, marks=marks)), solution) is None, name


@pytest.mark.parametrize("kinds", [{True}, {False}, {True, False}], ids=str)
@pytest.mark.parametrize("seed", SEEDS[:4])
@pytest.mark.thorough(after=5)
def test_taking_hints_solves_the_puzzle_with_the_marks_that_one_uses(seed, kinds):
    puzzle = seeded_puzzle(seed)
    solution = solution_of(puzzle)
    puzzle = evolve(puzzle, marks=[next(m for m in solution if m.line == k) for k in kinds])
    while (found := hint(puzzle)).status == "hint":
        assert fault_in(found, solution) is None
        assert steps_behind(found.steps, found.steps[-1].conclusions) == found.steps
        taken = [mark for mark in found.new_marks if mark.line in kinds]
        puzzle = evolve(puzzle, marks=[*puzzle.marks, *taken])
    assert found.status == "solved"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hint_is_of_the_lowest_tier_that_makes_a_mark(seed):
    puzzle = seeded_puzzle(seed)
    for tier in TIERS[: height("loop")]:
        stalled = solve(puzzle, max_tier=tier).position()
        puzzle = evolve(puzzle, marks=[Mark(*each) for each in stalled.items()])
        lowest = next((each for each in TIERS if solve(puzzle, max_tier=each).steps), None)
        if (found := hint(puzzle)).status != "solved":
            assert found.technique.tier == lowest


def test_someone_who_draws_lines_gets_only_the_crosses_that_the_next_line_needs():
    found = hint(position("0.0.0/...../...../0..../.....", lines="Hr6c5"))
    assert [step.rule for step in found.steps] == ["dot-continue"]
    assert names(found.new_marks) == ["line Vr5c6"]


def test_a_chain_is_named_after_its_idea_and_not_its_last_step():
    puzzle = position("1..../...../...../...../.....", lines="Hr1c3")
    assert hint(puzzle, want="crosses").technique.id == "sealed-one"
    found = hint(position("1..../...../.....", lines="Hr1c2"))
    assert [step.rule for step in found.steps] == ["sealed-one", "dot-continue"]
    assert (found.technique.id, found.at) == ("sealed-one", Cell(1, 1))


def test_of_equally_easy_moves_the_nearest_is_taken():
    puzzle = position("...../.0.../...../...0./.....")
    assert hint(puzzle).at == Cell(2, 2)
    assert hint(puzzle, near=Cell(5, 5)).at == Cell(4, 4)
    assert hint(position("...../.0.../...../...0./.....", crosses="Hr6c3")).at == Cell(4, 4)


def test_a_what_if_is_given_only_when_nothing_less_will_do():
    puzzle, rules = seeded_puzzle(1), shipped_rules()
    stalled = solve(puzzle, max_tier="basics").position()
    puzzle = evolve(puzzle, marks=[Mark(*each) for each in stalled.items()])
    assert hint(puzzle, rules=rules.restricted(max_tier="basics")).status == "stuck"
    assert not hint(puzzle).steps[-1].cases
    found = hint(puzzle, rules=rules.restricted(only=["edge-refutation", "nested-refutation"]))
    assert found.steps[-1].cases
    assert fault_in(found, solution_of(puzzle)) is None


@pytest.mark.parametrize("kinds", [{True}, {False}, {True, False}], ids=str)
def test_a_board_finished_with_either_kind_of_mark_is_solved(kinds):
    puzzle = seeded_puzzle(0)
    marks = [mark for mark in solution_of(puzzle) if mark.line in kinds]
    assert hint(evolve(puzzle, marks=marks)).status == "solved"
    if len(kinds) == 1:
        assert hint(evolve(puzzle, marks=marks[1:])).status == "hint"


def test_an_unmarked_board_is_not_finished_even_if_every_edge_is_a_line():
    assert hint(position("4")).status == "hint"


def test_no_hint_forbids_a_small_loop_that_is_a_solution():
    puzzle = position("3../.3./1..", "Hr1c1 Vr1c1 Hr2c2 Vr2c3 Hr3c2", "Vr2c2 Vr3c1 Hr4c1")
    while (found := hint(puzzle)).status == "hint":
        assert is_proved(puzzle, found.steps)
        assert "more than one solution" in found.caution
        puzzle = evolve(puzzle, marks=puzzle.marks + found.new_marks)
    assert found.status == "ambiguous"
    assert "cross Hr3c1" not in names(puzzle.marks)
    assert len(set(found.solutions)) == 2


def test_both_ways_on_are_drawn_as_whole_loops():
    found = hint(position("../..", lines="Hr1c1 Vr1c1"))
    for picture, lines in zip(hint_text(found).split("Another:"), found.solutions, strict=True):
        assert len(re.findall(r"===|---|[#|]", picture)) == len(lines)


def test_the_clues_are_checked_before_any_mark_is_blamed():
    found = hint(position("03./.../...", lines="Hr4c3"))
    assert (found.status, found.mistakes) == ("unsolvable", ())
    assert names(found.conflict) == ["clue r1c1 0", "clue r1c2 3"]
    assert found.steps[-1].is_contradiction
    assert is_proved(evolve(found.puzzle, marks=()), found.steps)


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("seed", SEEDS[:4])
def test_early_levels_give_no_edge_away(seed, level):
    puzzle = seeded_puzzle(seed)
    for _, marks in positions(puzzle, solution_of(puzzle), random.Random(seed)):
        whole = hint(evolve(puzzle, marks=marks))
        found = whole.at_level(level)
        shown = json.dumps({**hint_to_json(found), "puzzle": None}) + hint_text(found)
        assert not re.search(r"[HV]r\d|the (top|bottom|left|right) of|is a (line|cross)", shown)
        assert (whole.technique.name in shown) == (level == 2)
        scene = hint_scene(found)
        assert (scene.found, scene.used, scene.clash) == ((), (), None)


def test_a_rough_area_holds_its_cell_and_others_that_get_the_same_area():
    grid = Grid(7, 10)
    areas = [roughly_around(cell, grid) for cell in grid.cells()]
    assert all(cell in area for cell, area in zip(grid.cells(), areas, strict=True))
    assert min(map(areas.count, areas)) >= 4


def test_bad_arguments():
    with pytest.raises(InputError, match="choose one of lines"):
        hint(seeded_puzzle(0), want="dots")
    with pytest.raises(InputError, match="no level 4"):
        hint(seeded_puzzle(0)).at_level(4)


def test_hints_need_no_compiled_package():
    script = (
        "import sys; sys.modules.update(pysat=None, pygraphviz=None)\n"
        "from explainer.analysis.hints import hint\n"
        "from explainer.analysis.why import why\n"
        "from explainer.formats.puzzle_json import puzzle_from_json\n"
        "from explainer.render import hint_scene, hint_text\n"
        "print(hint(puzzle_from_json({'clues': ['3.'], 'marks': ['cross Vr1c1']})).status)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "mistake\n", result.stderr
