"""Which of a loop's clues to show."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from explainer.analysis.auditing import grade_of
from explainer.analysis.generating.drafts import Draft, Shown, shuffled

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


def traded(draft: Draft, shown: Shown, pinned: Shown, random: Random) -> Shown | None:
    """Wander along the brink of being stuck, and never give up an aim that has been met."""
    patience = _PATIENCE
    while not draft.is_done(shown):
        helpful = [group for group in draft.unsettled(shown) if group not in shown]
        spare = sorted(shown - pinned)
        if not (patience := patience - 1) or not (helpful or spare):
            return None
        adding = helpful and (not spare or random.random() > _SHARE_OF_REMOVALS)
        changed = shown ^ {random.choice(helpful if adding else spare)}
        if (gain := draft.score(changed) - draft.score(shown)) >= 0:
            shown = changed
        if gain > 0:
            patience = _PATIENCE
    return shown


def graded(draft: Draft, shown: Shown, random: Random) -> Shown | None:
    """Bring a finished draft into the range of difficulty, if one is asked for."""
    wishes = draft.plan.wishes
    if not wishes.difficulty:
        return shown
    least, most = wishes.difficulty

    def excess(shown: Shown) -> float:
        found = grade_of(draft.puzzle(shown), wishes.book).difficulty
        return found - min(max(found, least), most)

    miss, patience = excess(shown), _PATIENCE_WITH_DIFFICULTY
    while miss:
        if not (patience := patience - 1) or (miss < 0 and draft.plan.is_steep):
            return None
        restored = shuffled(draft.everything - shown, random)[: 1 if miss > 0 else _RESTORED]
        changed = shown.union(restored)
        if miss < 0:
            changed = thinned(changed, shuffled(shown, random) + restored, draft.finishes)
        if draft.is_done(changed) and abs(new_miss := excess(changed)) <= abs(miss):
            patience = _PATIENCE_WITH_DIFFICULTY if abs(new_miss) < abs(miss) else patience
            shown, miss = changed, new_miss
    return shown
