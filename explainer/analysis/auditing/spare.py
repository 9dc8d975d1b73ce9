"""The clues that a puzzle can do without, one at a time."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import evolve

from explainer.analysis.solutions import solutions
from explainer.analysis.solving import WHAT_IF_BUDGET
from explainer.engine.compile.program import Program
from explainer.engine.sweeping import Sweeper
from explainer.model.audit import ONE, UNDECIDED, SpareClue
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, LOOP, SEARCH, WHAT_IF, height


def spare_clues_of(puzzle: Puzzle, program: Program, deadline: float | None) -> Iterator[SpareClue]:
    for clue in puzzle.clue_facts():
        if tier := _tier_if_sound(puzzle.with_clues(removed=[clue]), program, deadline):
            yield SpareClue(clue, tier)


def _tier_if_sound(puzzle: Puzzle, program: Program, deadline: float | None) -> str | None:
    solver = Sweeper(puzzle, program, Budget(WHAT_IF_BUDGET, deadline))
    tiers = {wave[0].pattern.rule.tier for wave in solver.waves(LOOP)}
    if solver.is_solved:
        return max(tiers, key=height, default=BASICS)
    verdict, loops = solutions(evolve(puzzle, marks=solver.marks()), deadline)
    if verdict not in (ONE, UNDECIDED):
        return None
    if verdict == ONE:
        solver.spare_trials(loops[0])
    solver.settle(WHAT_IF)
    if verdict == UNDECIDED and not solver.is_solved:
        raise OutOfWorkError
    return WHAT_IF if solver.is_solved else SEARCH
