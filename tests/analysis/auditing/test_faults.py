"""Checked against every loop of a small grid, with and without the SAT solver."""

import subprocess
import sys
from random import Random

import pytest

from explainer import Grid, Puzzle, audit, solve
from explainer.analysis import solutions
from explainer.analysis.auditing import faults
from explainer.model.facts import Clue
from explainer.oracle import conflicts
from tests.analysis.auditing.samples import NONE, SEVERAL, SOUND, puzzle
from tests.engine.loops import loops_of

GRID = Grid(3, 4)


@pytest.fixture(params=["sat", "frontier"])
def loops(request, monkeypatch):
    monkeypatch.setattr(solutions, "has_sat_solver", lambda: request.param == "sat")
    return loops_of(GRID)


def drafts(loops, solutions, count):
    random = Random(solutions)
    return [loops.random_puzzle(random, solutions) for _ in range(count)]


@pytest.mark.thorough(after=1)
def test_several_come_with_their_difference_and_a_fix(loops):
    def count(draft, added):
        return loops.solutions(draft.with_clues(added)).bit_count()

    inside = dict(loops.loops)
    for draft in [*drafts(loops, "several", 15), puzzle("..../..../....")]:
        found = audit(draft)
        assert (found.solutions, found.tier, found.unfinished) == ("several", None, "")
        fix, (first, second) = found.ambiguity.fix, map(frozenset, found.ambiguity.loops)
        bit = {lines: 1 << n for n, (lines, _) in enumerate(loops.loops)}
        assert first != second
        assert loops.solutions(draft) & bit[second]
        assert set(found.ambiguity.differing) == set(inside[first]) ^ set(inside[second])
        assert all(draft.clue_at(clue.cell) is None for clue in fix)
        assert loops.solutions(draft.with_clues(fix)) == bit[first]
        assert all(count(draft, set(fix) - {clue}) > 1 for clue in fix)
        blanks = [cell for cell in GRID.cells() if draft.clue_at(cell) is None]
        one_will_do = any(count(draft, [Clue(c, n)]) == 1 for c in blanks for n in range(4))
        assert len(fix) == 1 or not one_will_do


def test_solutions_that_no_clue_tells_apart_get_no_fix(loops):
    found = audit(puzzle("23/32"))
    assert (found.solutions, found.ambiguity.fix) == ("several", ())


def test_a_conflict_is_irreducible(loops):
    for draft in [*drafts(loops, "none", 15), puzzle("0000/0000/0000"), puzzle("3333/3333/3333")]:
        found = audit(draft)
        conflict = set(found.conflict)
        assert (found.solutions, found.unfinished) == ("none", "")
        assert conflict <= set(draft.clue_facts())
        assert not loops.where(conflict)
        assert all(loops.where(conflict - {clue}) for clue in conflict)


def test_a_conflict_that_could_not_be_cut_down_says_so(monkeypatch):
    monkeypatch.setattr(solutions, "has_sat_solver", lambda: False)
    monkeypatch.setattr(conflicts, "_SHARES", 10**9)
    found = audit(NONE)
    assert found.solutions == "none"
    assert "may play no part" in found.unfinished


@pytest.mark.thorough
def test_solutions_that_cannot_be_counted_are_not_guessed(uncountable):
    found = audit(SEVERAL)
    assert (found.solutions, found.tier) == ("undecided", None)
    assert "counting solutions" in found.unfinished


def test_advice_on_a_nearly_blank_grid_has_a_small_budget(monkeypatch):
    monkeypatch.setattr(faults, "_FIXING_WORK", -faults._WORK_PER_CLUE)
    found = audit(Puzzle(["3.......", *["........"] * 7]))
    assert (found.solutions, found.unfinished, found.ambiguity.fix) == ("several", "", ())
    assert found.ambiguity.differing


@pytest.mark.thorough(after=1)
def test_spare_clues_are_exactly_those_that_can_go(loops):
    for lean in (SOUND[0], SOUND[2]):
        lines = solve(lean).position()
        row = [cell for cell in lean.grid.cells() if cell.row == 3]
        each = lean.with_clues([Clue(cell, sum(map(lines.get, cell.sides))) for cell in row])
        traces = {clue: solve(each.with_clues(removed=[clue])) for clue in each.clue_facts()}
        expected = {clue: trace.tier for clue, trace in traces.items() if trace.status == "solved"}
        assert 0 < len(expected) < len(traces)
        spare = audit(each, spare_clues=True).spare_clues
        assert {found.clue: found.tier for found in spare} == expected


@pytest.mark.thorough
def test_audits_need_no_compiled_package():
    script = f"""
import sys
sys.modules.update(pysat=None, pygraphviz=None)
from explainer import Puzzle, Puzzle, audit
print([audit(Puzzle(clues)).solutions for clues in {[p.clues for p in (SOUND[1], SEVERAL, NONE)]}])
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout == "['one', 'several', 'none']\n", run.stderr
