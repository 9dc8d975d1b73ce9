"""Where a wrong mark soon leads."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import evolve

from explainer.engine.compile.program import Program
from explainer.engine.next_mark import told_alone
from explainer.engine.state.board import Board
from explainer.engine.telling.derivation import Deriver
from explainer.engine.waves import Waves
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.facts import Mark
from explainer.model.puzzle import Puzzle
from explainer.publish.teaching.uses import Chain, length_of

# In units of work: the first wave alone, and about what a learner follows by eye.
AT_ONCE, SOON = 12, 24


def clashes_of(
    puzzle: Puzzle, marks: Iterable[Mark], wrong: Mark, program: Program, work: int
) -> list[Chain]:
    """Chains from the wrong mark to a contradiction, the shortest first, if the work finds any."""
    board = Board(evolve(puzzle, marks=(*marks, wrong)))
    waves = Waves(board, program, Budget(work), len(board.trail) - 1, [])
    try:
        found = waves.contradictions()
    except OutOfWorkError:
        return []
    named = [firing for firing in found if not firing.clash] or found
    Deriver(board, program).derive(named)
    return sorted((told_alone(board, firing) for firing in named), key=length_of)
