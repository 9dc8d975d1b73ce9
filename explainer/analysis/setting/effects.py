"""What one clue would do to a draft."""

from __future__ import annotations

from functools import lru_cache

from attrs import evolve, frozen

from explainer import engine
from explainer.analysis.solutions import solutions
from explainer.model.audit import NONE, ONE
from explainer.model.budget import deadline_after
from explainer.model.facts import Clue, Mark
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import LOOP, height
from explainer.rulebook.book import Rulebook

_SECONDS = 0.3


@frozen
class Effect:
    """It `opens` edges that the other clues leave undecided, and `by` is the hardest rule in that.

    The `solutions` are none if no loop fits the setter's own marks as well.
    """

    solutions: str
    opens: int = 0
    by: str | None = None


def effect_of(clue: Clue, draft: Puzzle, rules: Rulebook) -> Effect:
    """In place of whatever its cell holds. No what-if is tried."""
    others = evolve(draft, marks=()).with_clues(removed=[clue])
    if (known := _forced(others, rules)) is None:
        return Effect(NONE)
    puzzle = evolve(others, marks=known).with_clues([clue])
    reached = engine.reach(puzzle, rules)
    gains = [gain for gain in reached.gains(LOOP) if gain.marks]
    if reached.is_broken:
        return Effect(NONE)
    verdict, deadline = ONE, deadline_after(_SECONDS)
    if not reached.is_solved:
        verdict = solutions(evolve(puzzle, marks=reached.marks()), deadline)[0]
    if draft.marks and solutions(draft.with_clues([clue]), deadline)[0] == NONE:
        verdict = NONE
    if verdict == NONE or not gains:
        return Effect(verdict)
    hardest = max(gains, key=lambda gain: (height(gain.tier), gain.rank))
    return Effect(verdict, sum(len(gain.marks) for gain in gains), min(hardest.rules))


@lru_cache(maxsize=1)
def _forced(clues: Puzzle, rules: Rulebook) -> tuple[Mark, ...] | None:
    reached = engine.reach(clues, rules).to(LOOP)
    return None if reached.is_broken else reached.marks()
