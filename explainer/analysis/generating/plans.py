"""From wishes to the rules that must finish a puzzle, and the aims that it must meet."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import lru_cache

from attrs import frozen

from explainer.analysis.auditing.difficulty import search_difficulty
from explainer.analysis.generating.aims import Aim, Beyond, Featuring
from explainer.analysis.generating.layouts import Layout, layout_of
from explainer.analysis.generating.planting import Planting, plantings_of
from explainer.analysis.generating.wishes import Wishes
from explainer.model.tiers import BASICS, CORNERS, SEARCH, TIERS, WHAT_IF, height
from explainer.rulebook.book import Rulebook


@frozen
class Plan:
    """A steep plan asks for more than plain what-ifs, which thinning alone all but never gives."""

    wishes: Wishes
    top: str
    rules: Rulebook
    quick_rules: Rulebook
    aims: tuple[Aim, ...]
    plantings: tuple[Planting, ...]
    is_steep: bool
    layout: Layout

    @property
    def guesses(self) -> bool:
        return height(self.top) >= height(WHAT_IF)


@lru_cache(maxsize=4)
def plan_of(wishes: Wishes) -> Plan:
    allowed = _leant_on(wishes)
    pictured = (plantings_of(rule, wishes.grid) for rule in wishes.named)
    return Plan(
        wishes=wishes,
        top=allowed.rules[-1].tier,
        rules=allowed,
        quick_rules=allowed.restricted(max_tier=CORNERS),
        aims=tuple(_aims(wishes)),
        plantings=min(filter(None, pictured), key=len, default=()),
        is_steep=_is_steep(wishes, allowed),
        layout=layout_of(wishes.grid, wishes.symmetry, wishes.draft),
    )


def _leant_on(wishes: Wishes) -> Rulebook:
    """Thinning with the last resorts is slow, and gives a slog, so they must be called for."""
    allowed, named = wishes.allowed, {*(wishes.only or ()), *(rule.id for rule in wishes.named)}
    is_called_for = any(rule.technique.last_resort and rule.id in named for rule in allowed)
    if wishes.draft or is_called_for or height(allowed.rules[-1].tier) >= height(WHAT_IF):
        return allowed
    return allowed.without_last_resorts()


def _aims(wishes: Wishes) -> Iterator[Aim]:
    book, allowed = wishes.book, wishes.allowed

    def beyond(weaker: Rulebook) -> Beyond:
        return Beyond(weaker, _signs(allowed, {*allowed.ids} - {*weaker.ids}))

    for rule in wishes.named:
        if rule.id in wishes.requires:
            yield beyond(book.restricted(max_tier=wishes.top, without=[rule.id]))
        elif rule.id in wishes.needs or rule.tier == SEARCH:
            yield beyond(allowed.restricted(without=[rule.id]))
        else:
            yield Featuring(rule.id, allowed, _signs(allowed, [rule.id]))
    if wishes.tier and wishes.tier != BASICS:
        yield beyond(book.restricted(max_tier=TIERS[height(wishes.tier) - 1]))


def _signs(allowed: Rulebook, ids: Collection[str]) -> frozenset[str]:
    """Waves name neither what a what-if runs, nor a lazy rule that other rules lean on."""
    hiding = height(SEARCH)
    for rule in allowed:
        if rule.id in ids and height(rule.tier) < height(WHAT_IF):
            hiding = min(hiding, height(rule.tier if rule.lazy else WHAT_IF))
    return frozenset(ids).union(rule.id for rule in allowed if height(rule.tier) >= hiding)


def _is_steep(wishes: Wishes, allowed: Rulebook) -> bool:
    rivals = wishes.book if wishes.requires else allowed
    what_ifs = [rule for rule in rivals if height(rule.tier) >= height(WHAT_IF)]
    least = wishes.difficulty[0] if wishes.difficulty else 0
    return (
        wishes.tier == SEARCH
        or any(rule in what_ifs[1:] for rule in wishes.named)
        or (bool(what_ifs) and least >= search_difficulty(0) - 1)
    )
