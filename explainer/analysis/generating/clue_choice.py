"""Which of a loop's clues to show."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from explainer.analysis.generating.candidates import Candidate, shuffled
from explainer.analysis.generating.layouts import Shown

# A search ends after this many trades in a row that bring it no nearer.
_PATIENCE = 80
_PATIENCE_WITH_DIFFICULTY = 12
_SHARE_OF_REMOVALS = 0.3
_RESTORED = 3
_STREAK_PER_GROUP = 3


def thinned(shown: Shown, order: Sequence[int], is_good: Callable[[Shown], bool]) -> Shown:
    """Hide each group that can go, in this order. After a streak they are tried by the handful."""
    tried = streak = 0
    while handful := order[tried : tried + 1 + streak // _STREAK_PER_GROUP]:
        if is_good(fewer := shown.difference(handful)):
            shown, tried, streak = fewer, tried + len(handful), streak + 1
        else:
            tried, streak = tried + (len(handful) == 1), 0
    return shown


def shuffled_spare(candidate: Candidate, groups: Shown, random: Random) -> list[int]:
    return shuffled(groups - candidate.fixed, random)


def dug(candidate: Candidate, pinned: Shown, random: Random) -> tuple[Shown, bool]:
    """Few clues that finish, and whether they meet the aims. The `pinned` are the last to go."""
    shown = candidate.everything
    for is_good in (candidate.finishes_without_guessing, candidate.finishes):
        shown = thinned(shown, shuffled_spare(candidate, shown - pinned, random), is_good)
        if not candidate.plan.guesses:
            break
    if (found := traded(candidate, shown, pinned | candidate.fixed, random)) is None:
        return shown, False
    untried = pinned if found == shown else found
    return thinned(found, shuffled_spare(candidate, untried, random), candidate.is_done), True


def traded(candidate: Candidate, shown: Shown, pinned: Shown, random: Random) -> Shown | None:
    """Wander along the brink of being stuck, and never give up an aim that has been met."""
    patience = _PATIENCE
    while not candidate.is_done(shown):
        helpful = [group for group in candidate.unsettled(shown) if group not in shown]
        spare = sorted(shown - pinned)
        if not (patience := patience - 1) or not (helpful or spare):
            return None
        adding = helpful and (not spare or random.random() > _SHARE_OF_REMOVALS)
        changed = shown ^ {random.choice(helpful if adding else spare)}
        if (gain := candidate.score(changed) - candidate.score(shown)) >= 0:
            shown = changed
        if gain > 0:
            patience = _PATIENCE
    return shown


def graded(candidate: Candidate, shown: Shown, random: Random) -> Shown | None:
    """Bring a finished candidate into the range of difficulty, if one is asked for."""
    miss, patience = candidate.excess(shown), _PATIENCE_WITH_DIFFICULTY
    while miss:
        if not (patience := patience - 1) or (miss < 0 and candidate.plan.is_steep):
            return None
        restored = shuffled(candidate.everything - shown, random)[: 1 if miss > 0 else _RESTORED]
        changed = shown.union(restored)
        if miss < 0:
            changed = thinned(
                changed, shuffled_spare(candidate, shown, random) + restored, candidate.finishes
            )
        if candidate.is_done(changed) and abs(new_miss := candidate.excess(changed)) <= abs(miss):
            patience = _PATIENCE_WITH_DIFFICULTY if abs(new_miss) < abs(miss) else patience
            shown, miss = changed, new_miss
    return shown
