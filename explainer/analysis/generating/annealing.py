"""Where the clues' cells are given, it is the loop that changes until the puzzle is right."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from math import inf
from random import Random

from explainer.analysis.generating.candidates import Candidate
from explainer.analysis.generating.layouts import Shown
from explainer.analysis.generating.themes import Theme
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle

# How far a candidate is from a goal, in undecided edges. It is 0 at the goal.
Distance = Callable[[Candidate, Shown], float]

# In changes of the loop, whether or not they change a clue, since the last record.
_PATIENCE_PER_CELL = 12
_SETBACK = 6
_SHARE_AIMED = 0.85
# Roughly how much each clue gives away. A change that loses some is seldom worth a solve.
_TELLING = {"0": 3, "1": 1, "3": 3}
_LOSS_TRIED = 0.3
# With more of the edges open than this, the quick rules are not just missing a hard step.
_NEARLY = 0.5
_PER_MISSED_AIM = 20
_PER_POINT_OF_DIFFICULTY = 60


def annealed(
    candidate: Candidate, shown: Shown, distance: Distance, theme: Theme, random: Random
) -> Candidate | None:
    """Reshape the loop, mostly where the rules are stuck, and bear with small setbacks."""
    cells, weariness = list(theme.grid.cells()), Counter[Edge]()

    def weighed(each: Candidate) -> float:
        found = distance(each, shown)
        return found and found + sum(weariness[edge] for edge in each.soon_stuck(shown))

    level = record = weighed(candidate)
    patience = full = _PATIENCE_PER_CELL * theme.room
    loop, clues, stuck = candidate.loop, candidate.puzzle(shown), candidate.stuck_cells(shown)
    while level:
        if (patience := patience - 1) <= 0:
            return None
        if not patience % (len(cells) // 2 + 1) and from_finishing(candidate, shown):
            # Edges that stay stuck count for ever more, until it pays to be stuck elsewhere.
            weariness.update(candidate.soon_stuck(shown))
            level = weighed(candidate)
        near = random.choice(stuck if stuck and random.random() < _SHARE_AIMED else cells)
        # Bold changes leave patches of 0s, so they wait until small ones have failed.
        if (reshaped := theme.reshaped(loop, near, random, boldly=bool(weariness))) == loop:
            continue
        changed = candidate.with_loop(reshaped)
        if (new_clues := changed.puzzle(shown)) == clues:
            loop = reshaped
            continue
        if stuck and _told(new_clues) < _told(clues) and random.random() > _LOSS_TRIED:
            continue
        # A product of even chances, since a logarithm may differ between machines.
        bearable = level + _SETBACK * random.random() * random.random() * random.random()
        if (found := weighed(changed)) <= bearable:
            candidate, level = changed, found
            loop, clues, stuck = reshaped, new_clues, changed.stuck_cells(shown)
            if (plain := distance(changed, shown)) < record:
                record, patience = plain, full
    return candidate


def _told(puzzle: Puzzle) -> int:
    return sum(_TELLING.get(symbol, 0) for row in puzzle.clues for symbol in row)


def from_finishing(candidate: Candidate, shown: Shown) -> float:
    left = len(candidate.soon_stuck(shown))
    is_near = left < _NEARLY * candidate.loop.grid.edge_count or bool(candidate.plan.aims)
    return 0 if not left or (is_near and candidate.finishes(shown)) else left


def from_one_solution(candidate: Candidate, shown: Shown) -> float:
    return 0 if candidate.is_unique(shown) else len(candidate.soon_stuck(shown))


def from_the_aims(candidate: Candidate, shown: Shown) -> float:
    """A technique is looked for even where the rules get stuck; a tier only if they finish."""
    plan, left = candidate.plan, from_finishing(candidate, shown)
    met = candidate.score(shown) if plan.wishes.named or not left else 0
    return left + _PER_MISSED_AIM * (len(plan.aims) - met)


def from_the_difficulty(candidate: Candidate, shown: Shown) -> float:
    if not candidate.is_done(shown):
        return inf
    return _PER_POINT_OF_DIFFICULTY * abs(candidate.excess(shown))
