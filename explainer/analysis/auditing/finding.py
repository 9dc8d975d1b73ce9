"""Many questions about the loops of one puzzle: by SAT or, where that is missing, the frontier."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from attrs import evolve

from explainer.analysis import soundness
from explainer.analysis.counting.limits import OutOfReachError
from explainer.analysis.counting.solutions import find_solutions
from explainer.engine.budget import Budget, OutOfWorkError
from explainer.model.facts import Clue
from explainer.model.geometry import Edge
from explainer.model.puzzle import BLANK, Puzzle

Loop = frozenset[Edge]

# SAT keeps what it learns, so its later questions are cheap. The frontier starts afresh each time.
_SAT_WORK = 150_000_000
_FRONTIER_QUESTIONS = 200
_FRONTIER_STATES = 300_000


class LoopFinder:
    """All its questions share one budget, and raise `OutOfWorkError` once it is spent."""

    def __init__(self, puzzle: Puzzle, deadline: float | None) -> None:
        self._puzzle, self._oracle = puzzle, None
        self._budget = Budget(deadline, _FRONTIER_QUESTIONS)
        if soundness.has_sat_solver():
            from explainer.oracle.solutions import Oracle

            self._oracle = Oracle(puzzle.grid, puzzle.clue_facts(), puzzle.marks)
            self._budget = Budget(deadline, _SAT_WORK)

    def loops(self, added: Sequence[Clue], limit: int, besides: Sequence[Loop] = ()) -> list[Loop]:
        """Those that fit the added clues too; fewer than `limit` only if there are no more."""
        budget = self._budget
        if self._oracle:
            work = int(budget.work_left)
            answer = self._oracle.solutions(
                added, besides=besides, limit=limit, budget=work, deadline=budget.deadline
            )
            budget.spend(self._oracle.spent)
            if answer.verdict == soundness.UNDECIDED:
                raise OutOfWorkError
            return list(answer.loops)
        budget.spend(1)
        puzzle = with_clues(self._puzzle, added)
        try:
            found = find_solutions(puzzle, limit + len(besides), _FRONTIER_STATES)
        except OutOfReachError:
            raise OutOfWorkError from None
        return [loop for loop in found if loop not in besides][:limit]


def with_clues(puzzle: Puzzle, added: Iterable[Clue] = (), removed: Iterable[Clue] = ()) -> Puzzle:
    rows = [list(row) for row in puzzle.clues]
    for clue in removed:
        rows[clue.cell.row - 1][clue.cell.col - 1] = BLANK
    for clue in added:
        rows[clue.cell.row - 1][clue.cell.col - 1] = str(clue.value)
    return evolve(puzzle, clues=tuple(map("".join, rows)))
