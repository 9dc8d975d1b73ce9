"""A puzzle's solutions: by SAT or, where that is not installed, by the frontier count.

Only this module knows which. The counters are imported late, since most solves need neither.
"""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING

from explainer.model.audit import UNDECIDED
from explainer.model.budget import is_past
from explainer.model.facts import Clue
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle

if TYPE_CHECKING:
    from explainer.oracle.solutions import Counter

Loop = frozenset[Edge]
Loops = tuple[Loop, ...]


def has_sat_solver() -> bool:
    """In a browser it stops being true if the solver cannot be fetched."""
    return find_spec("pysat") is not None


def counter_of(puzzle: Puzzle) -> Counter:
    """For many questions about the loops that fit the puzzle's clues and marks."""
    if has_sat_solver():
        from explainer.oracle.solutions import Oracle

        return Oracle(puzzle.grid, puzzle.clue_facts(), puzzle.marks)
    from explainer.analysis.counting.solutions import FrontierCounter

    return FrontierCounter(puzzle)


def solutions(puzzle: Puzzle, deadline: float | None = None) -> tuple[str, Loops]:
    """The verdict, and up to two loops that fit the clues and marks."""
    if is_past(deadline):
        return UNDECIDED, ()
    answer = counter_of(puzzle).solutions(deadline=deadline)
    return answer.verdict, answer.loops


def conflict(puzzle: Puzzle, deadline: float | None = None) -> tuple[tuple[Clue, ...], bool]:
    """Of a puzzle with no solution: clues that cannot all hold, and whether none can be spared."""
    from explainer.oracle.conflicts import fewest_clues
    from explainer.oracle.solutions import DEFAULT_BUDGET

    clues = tuple(puzzle.clue_facts())
    if is_past(deadline):
        return clues, False
    counter = counter_of(puzzle.with_clues(removed=clues))
    blamed, is_least = fewest_clues(counter, clues, DEFAULT_BUDGET, deadline)
    return blamed or clues, is_least
