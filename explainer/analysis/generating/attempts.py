"""One try at a puzzle: draw a loop, take clues away, and trade clues until the aims are met."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from explainer.analysis.generating.drafts import Draft, Shown
from explainer.analysis.generating.plans import plan_of
from explainer.analysis.generating.planting import planted_loop
from explainer.analysis.generating.wishes import Wishes
from explainer.model.puzzle import Puzzle

# An attempt ends after this many trades that meet no further aim.
_PATIENCE = 80
_SHARE_OF_REMOVALS = 0.3


def attempt(wishes: Wishes, seed: int, number: int) -> Puzzle | None:
    """It depends on nothing but its arguments, so any process may make it."""
    plan, random = plan_of(wishes), Random(f"{seed}/{number}/{wishes.tier}/{wishes.named}")
    loop, planted = planted_loop(wishes.grid, plan.plantings, random)
    draft = Draft(plan, loop)
    if not draft.finishes(draft.everything):
        return None
    pinned = draft.groups(planted)
    shown = thinned(draft.everything, pinned, draft.finishes, random)
    if (found := _traded(draft, shown, pinned, random)) is None:
        return None
    if found != shown or pinned:
        found = thinned(found, frozenset(), draft.is_done, random)
    return draft.puzzle(found)


def thinned(shown: Shown, pinned: Shown, is_good: Callable[[Shown], bool], random: Random) -> Shown:
    """Hide each group that can go. The first ones nearly always can, so they go by the handful."""
    waiting = sorted(shown - pinned)
    random.shuffle(waiting)
    handful = 1
    while waiting:
        fewer = shown.difference(waiting[-handful:])
        if is_good(fewer):
            shown = fewer
            del waiting[-handful:]
            handful += 1
        elif handful > 1:
            handful = 1
        else:
            waiting.pop()
    return shown


def _traded(draft: Draft, shown: Shown, pinned: Shown, random: Random) -> Shown | None:
    """Wander along the brink of being stuck, and never give up an aim that has been met."""
    patience = _PATIENCE
    while not draft.is_done(shown):
        if not (patience := patience - 1):
            return None
        helpful, spare = draft.helpful(shown), sorted(shown - pinned)
        adding = helpful and (not spare or random.random() > _SHARE_OF_REMOVALS)
        if not adding and not spare:
            return None
        changed = shown ^ {random.choice(helpful if adding else spare)}
        if (gain := draft.score(changed) - draft.score(shown)) >= 0:
            shown = changed
        if gain > 0:
            patience = _PATIENCE
    return shown
