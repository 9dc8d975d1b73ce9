"""How many solutions a puzzle has: by SAT or, where that is not installed, by the frontier."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec

from explainer.model.facts import Clue
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle

NONE, ONE, SEVERAL, UNDECIDED = "none", "one", "several", "undecided"
Loops = tuple[frozenset[Edge], ...]

# The frontier method always finishes a grid whose sides are no longer than this.
_ALWAYS_COUNTED = 10


@cache
def has_sat_solver() -> bool:
    return find_spec("pysat") is not None


def solutions(puzzle: Puzzle, deadline: float | None = None) -> tuple[str, Loops]:
    """The verdict, and up to two loops that fit the clues and marks."""
    if has_sat_solver():
        from explainer.oracle.solutions import solutions_of

        answer = solutions_of(puzzle, deadline=deadline)
        return answer.verdict, answer.loops
    from explainer.analysis.counting.limits import OutOfReachError
    from explainer.analysis.counting.solutions import find_solutions

    try:
        small = max(puzzle.rows, puzzle.cols) <= _ALWAYS_COUNTED
        loops = find_solutions(puzzle, budget=None) if small else find_solutions(puzzle)
    except OutOfReachError:
        return UNDECIDED, ()
    return (NONE, ONE, SEVERAL)[len(loops)], tuple(loops)


def conflict(puzzle: Puzzle, deadline: float | None = None) -> tuple[Clue, ...]:
    """Clues that cannot all hold, of a puzzle that is known to have no solution."""
    if not has_sat_solver():
        return tuple(puzzle.clue_facts())
    from explainer.oracle.conflicts import conflicting_clues

    return conflicting_clues(puzzle, deadline=deadline) or tuple(puzzle.clue_facts())
