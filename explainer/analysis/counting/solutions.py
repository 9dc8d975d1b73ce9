"""The loops that fit a puzzle's clues and marks."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import filterfalse, islice

from attrs import define

from explainer.analysis.counting import COUNTING_BUDGET, FINDING_BUDGET
from explainer.analysis.counting.frontier import stops_of
from explainer.analysis.counting.limits import within
from explainer.analysis.counting.settling import settled_edges
from explainer.analysis.counting.sweep import Watch, count_ways, each_way
from explainer.model.audit import UNDECIDED, VERDICTS
from explainer.model.budget import Budget, OutOfBudgetError
from explainer.model.facts import Clue
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.oracle.solutions import DEFAULT_BUDGET, Solutions

_WORK_PER_STATE = DEFAULT_BUDGET // FINDING_BUDGET
# A grid whose sides are no longer than this is always counted, however much work that is.
_ALWAYS_COUNTED = 10
_COUNTLESS = 1 << 62


def count_solutions(
    puzzle: Puzzle, budget: int | None = COUNTING_BUDGET, watch: Watch = iter
) -> int:
    """Raises `OutOfReachError` when the budget, counted in states, runs out."""
    with within(budget) as work:
        settled = settled_edges(puzzle, work)
        return 0 if settled is None else count_ways(watch(stops_of(puzzle, settled)), work)


def find_solutions(
    puzzle: Puzzle, limit: int = 2, budget: int | None = FINDING_BUDGET
) -> list[frozenset[Edge]]:
    """Up to `limit` solutions, each its lines; fewer only if there are no more.

    Raises `OutOfReachError` when the budget, counted in states, runs out.
    """
    with within(budget) as work:
        return list(islice(each_solution(puzzle, work), limit))


def each_solution(puzzle: Puzzle, budget: Budget) -> Iterator[frozenset[Edge]]:
    if (settled := settled_edges(puzzle, budget)) is not None:
        yield from each_way(stops_of(puzzle, settled), budget)


@define
class FrontierCounter:
    """Answers as the oracle does, and counts its work in the oracle's units."""

    puzzle: Puzzle
    blamed: tuple[Clue, ...] = ()
    spent: int = 0

    def solutions(
        self,
        clues: Iterable[Clue] = (),
        *,
        besides: Iterable[Collection[Edge]] = (),
        limit: int = 2,
        budget: int = DEFAULT_BUDGET,
        deadline: float | None = None,
    ) -> Solutions:
        self.blamed, known = tuple(clues), set(map(frozenset, besides))
        puzzle = self.puzzle.with_clues(self.blamed)
        is_sure = budget >= DEFAULT_BUDGET and max(puzzle.rows, puzzle.cols) <= _ALWAYS_COUNTED
        states = _COUNTLESS if is_sure else budget // _WORK_PER_STATE
        work = Budget(states, deadline)
        try:
            loops = tuple(
                islice(filterfalse(known.__contains__, each_solution(puzzle, work)), limit)
            )
        except OutOfBudgetError:
            return Solutions(UNDECIDED)
        finally:
            self.spent = int(states - work.work) * _WORK_PER_STATE
        return Solutions(VERDICTS[min(len(loops), 2)], loops)
