"""One try at a puzzle: draw a loop, take clues away, and trade clues until the aims are met."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from explainer.analysis.generating.clue_choice import graded, thinned, traded
from explainer.analysis.generating.drafts import Draft, Shown, shuffled
from explainer.analysis.generating.hardening import climb
from explainer.analysis.generating.plans import Plan, plan_of
from explainer.analysis.generating.planting import planted_loop
from explainer.analysis.generating.winding import fills_the_grid, flipped, winding_loop
from explainer.analysis.generating.wishes import Wishes
from explainer.analysis.solving import solve
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import SEARCH
from explainer.model.trace import SOLVED

_MOST_MENDINGS = 30
_MENDING_SLACK = 0.5


def attempt(wishes: Wishes, seed: int, number: int) -> Puzzle | None:
    """It depends on nothing but its arguments, so any process may make it."""
    plan = plan_of(wishes)
    # One seed should not give a course of lessons the same loop throughout.
    subject = [wishes.tier, wishes.difficulty, *(rule.id for rule in wishes.named)]
    random = Random(f"{seed}/{number}/{subject}")
    for draft, shown in (_climbed if plan.is_steep else _dug)(plan, random):
        if draft.is_done(shown) and (fitting := graded(draft, shown, random)) is not None:
            puzzle = draft.puzzle(fitting)
            if _can_be_explained(puzzle, plan):
                return puzzle
    return None


def _climbed(plan: Plan, random: Random) -> Iterator[tuple[Draft, Shown]]:
    return climb(Draft(plan, winding_loop(plan.wishes.grid, random)), random)


def _dug(plan: Plan, random: Random) -> Iterator[tuple[Draft, Shown]]:
    loop, planted = planted_loop(plan.wishes.grid, plan.plantings, random)
    if not (draft := _mended(Draft(plan, loop), random)):
        return
    shown, pinned = draft.everything, draft.groups(planted)
    for is_good in (draft.finishes_without_guessing, draft.finishes):
        shown = thinned(shown, shuffled(shown - pinned, random), is_good)
        if not plan.guesses:
            break
    if (found := traded(draft, shown, pinned, random)) is not None:
        untried = pinned if found == shown else found
        yield draft, thinned(found, shuffled(untried, random), draft.is_done)


def _mended(draft: Draft, random: Random) -> Draft | None:
    """Reshape the loop wherever the rules get stuck even with every clue shown."""
    for _ in range(_MOST_MENDINGS):
        if not (stuck := draft.unsettled(draft.everything)):
            return draft
        cells = [clue.cell for group in shuffled(stuck, random) for clue in draft.clues[group]]
        if fills_the_grid(loop := flipped(draft.loop, cells, _MENDING_SLACK, random)):
            draft = Draft(draft.plan, loop)
    return None


def _can_be_explained(puzzle: Puzzle, plan: Plan) -> bool:
    """A draft takes it on trust that search finishes. With fewer rules to help, it may not."""
    if plan.top != SEARCH or len(plan.rules) == len(plan.wishes.book):
        return True
    return solve(puzzle, rules=plan.rules).status == SOLVED
