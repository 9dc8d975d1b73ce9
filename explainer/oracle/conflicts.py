"""The clues to blame when a puzzle has no solution."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.model.facts import Clue
from explainer.model.puzzle import Puzzle
from explainer.oracle.solutions import DEFAULT_BUDGET, NONE, ONE, Counter, Oracle

# No one clue's question may use up the budget of all the rest.
_SHARES = 20


def conflicting_clues(
    puzzle: Puzzle, *, budget: int = DEFAULT_BUDGET, deadline: float | None = None
) -> tuple[Clue, ...]:
    """Clues that cannot all hold, given the marks; if the budget allows, none of them is spare.

    Empty if the marks alone rule out every loop, or if the puzzle is not shown to be unsolvable.
    """
    oracle = Oracle(puzzle.grid, marks=puzzle.marks)
    return fewest_clues(oracle, puzzle.clue_facts(), budget, deadline)[0]


def fewest_clues(
    counter: Counter, clues: Iterable[Clue], budget: int, deadline: float | None
) -> tuple[tuple[Clue, ...], bool]:
    """The same, and whether it was shown that none is spare."""
    if counter.solutions(clues, limit=1, budget=budget, deadline=deadline).verdict != NONE:
        return (), False
    blamed, left, is_least = counter.blamed, budget - counter.spent, True
    for clue in blamed:
        if clue in blamed:
            rest = (other for other in blamed if other != clue)
            share = min(left, budget // _SHARES)
            verdict = counter.solutions(rest, limit=1, budget=share, deadline=deadline).verdict
            blamed = counter.blamed if verdict == NONE else blamed
            is_least &= verdict in (NONE, ONE)
            left -= counter.spent
    return blamed, is_least
