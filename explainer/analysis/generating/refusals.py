"""Wishes that no puzzle can meet are refused before any search, with the reason."""

from __future__ import annotations

from explainer.analysis.auditing.difficulty import ceiling, hardness, search_difficulty
from explainer.analysis.generating.stand_ins import stand_ins
from explainer.analysis.generating.wishes import Wishes, lowest_tier
from explainer.language.grammar import listed
from explainer.model.errors import InputError
from explainer.model.plain_text import with_article
from explainer.model.tiers import BASICS, SEARCH, WHAT_IF, height
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule

# Each clue that is tried costs a whole solve, so the work grows with the square of the cells.
MOST_CELLS = 2500


def refuse_the_impossible(wishes: Wishes) -> None:
    if wishes.grid.rows * wishes.grid.cols > MOST_CELLS:
        raise InputError(
            f"{with_article(wishes.grid)} grid "
            f"is past the generator's limit of {MOST_CELLS:,} cells"
        )
    _check_tier(wishes)
    _check_difficulty(wishes)
    for rule in wishes.named:
        _check_named(rule, wishes)
    for rule_id in wishes.requires:
        rivals = wishes.book.restricted(max_tier=wishes.top)
        _check_stand_ins(wishes.book[rule_id], rivals, wishes, "requires")
    for rule_id in wishes.needs:
        _check_stand_ins(wishes.book[rule_id], wishes.allowed, wishes, "needs")


def _check_tier(wishes: Wishes) -> None:
    tier, highest = wishes.tier, wishes.allowed.rules[-1].tier
    if tier and wishes.max_tier and height(tier) > height(wishes.max_tier):
        raise InputError(f"--tier {tier} is above --max-tier {wishes.max_tier}")
    if tier and highest != tier:
        raise InputError(f"--tier {tier} needs a rule of that tier, but none is allowed")


def _check_difficulty(wishes: Wishes) -> None:
    if not wishes.difficulty:
        return
    least, most = wishes.difficulty
    easiest = search_difficulty(0) if wishes.tier == SEARCH else hardness(BASICS, 0)
    hardest = search_difficulty(1)
    if height(wishes.top) < height(WHAT_IF):
        hardest = ceiling(wishes.book.restricted(max_tier=wishes.top).rules)
    if max(least, easiest) > min(most, hardest):
        raise InputError(
            f"--difficulty cannot be met: these puzzles lie between {easiest:g} and {hardest:g}"
        )


def _check_named(rule: Rule, wishes: Wishes) -> None:
    if rule.id in wishes.without:
        raise InputError(f"'{rule.id}' is both asked for and left out by --without")
    if height(lowest := lowest_tier(rule)) > height(wishes.top):
        raise InputError(f"'{rule.id}' is first used at the {lowest} tier, above {wishes.top}")


def _check_stand_ins(rule: Rule, rivals: Rulebook, wishes: Wishes, verb: str) -> None:
    offer = f"--features {rule.id} gives a puzzle whose walkthrough uses it"
    if rule.tier == BASICS:
        raise InputError(f"'{rule.id}' is one of the basics, which are never left out; {offer}")
    if wishes.top == SEARCH and (rule.tier != SEARCH or rule.id in wishes.requires):
        raise InputError(f"at the search tier no puzzle {verb} '{rule.id}'; {offer}")
    if (others := stand_ins(rule, rivals)) is not None:
        raise InputError(
            f"{listed(others, None) or 'the basics'} can always stand in for '{rule.id}', "
            f"so no puzzle {verb} it; {offer}"
        )
