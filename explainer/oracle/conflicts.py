"""The clues to blame when a puzzle has no solution."""

from __future__ import annotations

from explainer.model.facts import Clue
from explainer.model.puzzle import Puzzle
from explainer.oracle.solutions import DEFAULT_BUDGET, NONE, Oracle

# No one clue's question may use up the budget of all the rest.
_SHARES = 20


def conflicting_clues(
    puzzle: Puzzle, *, budget: int = DEFAULT_BUDGET, deadline: float | None = None
) -> tuple[Clue, ...]:
    """Clues that cannot all hold, given the marks; if the budget allows, none of them is spare.

    Empty if the marks alone rule out every loop, or if the puzzle is not shown to be unsolvable.
    """
    oracle = Oracle(puzzle.grid, marks=puzzle.marks)
    answer = oracle.solutions(puzzle.clue_facts(), limit=1, budget=budget, deadline=deadline)
    if answer.verdict != NONE:
        return ()
    blamed, left = oracle.blamed, budget - oracle.spent
    for clue in blamed:
        if clue in blamed and left > 0:
            rest = (other for other in blamed if other != clue)
            share = min(left, budget // _SHARES)
            if oracle.solutions(rest, limit=1, budget=share, deadline=deadline).verdict == NONE:
                blamed = oracle.blamed
            left -= oracle.spent
    return blamed
