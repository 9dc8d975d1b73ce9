"""Proofs about one edge: where a wrong mark leads, and how a solve decides the edge."""

from __future__ import annotations

from explainer.engine.compile.program import Program
from explainer.engine.next_mark import direct_steps, effort_of, supposing_steps, told_alone
from explainer.engine.solver import Solver
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import Literal, literal_of
from explainer.engine.telling.derivation import Deriver
from explainer.engine.waves import Waves
from explainer.model.budget import UNLIMITED, Budget, OutOfTimeError
from explainer.model.facts import CONTRADICTION, Mark
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.model.slicing import renumbered, steps_behind
from explainer.model.tiers import BASICS, CORNERS, LOOP, PATTERNS, height
from explainer.model.trace import Step

# The tiers to follow a mark with, and how many steps each must save to be worth its difficulty.
_REACHES = ((BASICS, 0), (PATTERNS, 2), (CORNERS, 4), (LOOP, 5))
_CONTRADICTIONS_COMPARED = 12


def shortest_contradiction(
    puzzle: Puzzle, program: Program, deadline: float | None = None
) -> tuple[Step, ...]:
    """Steps with no what-if from the clues and marks to a contradiction, if any lead to one."""
    best: tuple[float, tuple[Step, ...]] = UNLIMITED, ()
    for tier, handicap in _REACHES:
        if best[0] <= 1 + handicap:
            break
        allowed = [rule.id for rule in program.book if height(rule.tier) <= height(tier)]
        board, limited = Board(puzzle), program.only(allowed)
        try:
            found = Waves(
                board, limited, Budget(deadline=deadline), 0, [], wide=True
            ).contradictions()
        except OutOfTimeError:
            break
        if found:
            found = sorted(found, key=_is_clash)[:_CONTRADICTIONS_COMPARED]
            Deriver(board, limited).derive(found)
            firing = min(found, key=effort_of)
            if (cost := effort_of(firing) + handicap) < best[0]:
                best = cost, told_alone(board, firing)
    return best[1]


def _is_clash(firing: Firing) -> bool:
    """Of two contradictions of one length, that which has a name reads better."""
    return firing.clash is not None


def shortest_proof(
    puzzle: Puzzle, program: Program, mark: Mark, budget: Budget, *, supposing: bool
) -> tuple[Step, ...]:
    """Steps that end in this mark, with what-ifs only if `supposing` and nothing less will do."""
    wanted, near = literal_of(mark), puzzle.grid.nearest_cell(mark.edge)

    def goal(literal: Literal) -> bool:
        return literal == wanted

    steps = direct_steps(puzzle, program, goal, near, budget)
    return supposing_steps(puzzle, program, goal, budget) if supposing and not steps else steps


def steps_deciding(solver: Solver, edge: Edge, up_to: str) -> tuple[Step, ...]:
    """Solve on until the edge is decided, and keep the steps that it depends on.

    If a contradiction comes first, its steps are given. If neither comes, there are none.
    """
    slot = literal_of(Mark(edge, True))[0]
    while slot not in solver.board.latest and solver.step(up_to):
        pass
    if solver.contradiction:
        return renumbered(steps_behind(solver.steps(), [CONTRADICTION]))
    if slot not in solver.board.latest:
        return ()
    return renumbered(steps_behind(solver.steps(), [Mark(edge, True), Mark(edge, False)]))
