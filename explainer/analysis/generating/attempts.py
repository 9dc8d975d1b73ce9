"""One try at a puzzle: draw a loop, take clues away, and trade clues until the aims are met."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from explainer.analysis.generating.candidates import Candidate, shuffled
from explainer.analysis.generating.clue_choice import dug, graded
from explainer.analysis.generating.completing import completions
from explainer.analysis.generating.hardening import climb
from explainer.analysis.generating.layouts import Shown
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


def attempt(wishes: Wishes, seed: int, number: int, give: float = 0) -> Puzzle | None:
    """It depends on nothing but its arguments, so any process may make it.

    `give` is the share of a winding loop's length that a draft's loop may do without.
    """
    plan = plan_of(wishes)
    # One seed should not give a course of lessons the same loop throughout.
    subject = [wishes.tier, wishes.difficulty, *(rule.id for rule in wishes.named)]
    random = Random(f"{seed}/{number}/{subject}")
    if wishes.draft:
        offers = completions(plan, wishes.draft, give, random)
    else:
        offers = (_climbed if plan.is_steep else _dug)(plan, random)
    for candidate, shown in offers:
        if candidate.is_done(shown) and (fitting := graded(candidate, shown, random)) is not None:
            puzzle = candidate.puzzle(fitting)
            if _can_be_explained(puzzle, plan):
                return puzzle
    return None


def _climbed(plan: Plan, random: Random) -> Iterator[tuple[Candidate, Shown]]:
    return climb(Candidate(plan, winding_loop(plan.wishes.grid, random)), random)


def _dug(plan: Plan, random: Random) -> Iterator[tuple[Candidate, Shown]]:
    loop, planted = planted_loop(plan.wishes.grid, plan.plantings, random)
    if not (candidate := _mended(Candidate(plan, loop), random)):
        return
    shown, is_done = dug(candidate, candidate.groups(planted), random)
    if is_done:
        yield candidate, shown


def _mended(candidate: Candidate, random: Random) -> Candidate | None:
    """Reshape the loop wherever the rules get stuck even with every clue shown."""
    for _ in range(_MOST_MENDINGS):
        if not (stuck := candidate.unsettled(candidate.everything)):
            return candidate
        cells = [clue.cell for group in shuffled(stuck, random) for clue in candidate.clues[group]]
        if fills_the_grid(loop := flipped(candidate.loop, cells, _MENDING_SLACK, random)):
            candidate = Candidate(candidate.plan, loop)
    return None


def _can_be_explained(puzzle: Puzzle, plan: Plan) -> bool:
    """A candidate takes it on trust that search finishes. With fewer rules to help, it may not."""
    if plan.top != SEARCH or len(plan.rules) == len(plan.wishes.book):
        return True
    return solve(puzzle, rules=plan.rules).status == SOLVED
