"""The loops that fit a puzzle's clues and marks."""

from __future__ import annotations

from itertools import islice

from explainer.analysis.counting import COUNTING_BUDGET, FINDING_BUDGET
from explainer.analysis.counting.frontier import stops_of
from explainer.analysis.counting.limits import Budget
from explainer.analysis.counting.settling import settled_edges
from explainer.analysis.counting.sweep import Watch, count_ways, each_way
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle


def count_solutions(
    puzzle: Puzzle, budget: int | None = COUNTING_BUDGET, watch: Watch = iter
) -> int:
    """Raises `OutOfReachError` when the budget, counted in states, runs out."""
    work = Budget(budget)
    settled = settled_edges(puzzle, work)
    return 0 if settled is None else count_ways(watch(stops_of(puzzle, settled)), work)


def find_solutions(
    puzzle: Puzzle, limit: int = 2, budget: int | None = FINDING_BUDGET
) -> list[frozenset[Edge]]:
    """Up to `limit` solutions, each its lines; fewer only if there are no more.

    Raises `OutOfReachError` when the budget, counted in states, runs out.
    """
    work = Budget(budget)
    settled = settled_edges(puzzle, work)
    if settled is None:
        return []
    return list(islice(each_way(stops_of(puzzle, settled), work), limit))
