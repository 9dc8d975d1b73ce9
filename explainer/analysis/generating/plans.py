"""From wishes to the rules that must finish a puzzle, and the aims that it must meet."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import lru_cache

from attrs import frozen

from explainer.analysis.generating.aims import Aim, Beyond, Featuring
from explainer.analysis.generating.planting import Planting, plantings_of
from explainer.analysis.generating.wishes import Wishes
from explainer.engine.program import Program, program_of
from explainer.model.facts import CONTRADICTION
from explainer.model.tiers import BASICS, LOOP, TIERS, WHAT_IF, height
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule


@frozen
class Plan:
    wishes: Wishes
    top: str
    program: Program
    aims: tuple[Aim, ...]
    plantings: tuple[Planting, ...]


@lru_cache(maxsize=4)
def plan_of(wishes: Wishes) -> Plan:
    top = top_tier(wishes)
    allowed = wishes.offered.restricted(max_tier=top)
    named = [wishes.book[rule] for rule in wishes.named]
    plantings = plantings_of(named[0], wishes.grid) if named else ()
    program = program_of(wishes.book).only(allowed.ids)
    return Plan(wishes, top, program, tuple(_aims(wishes, top, allowed)), plantings)


def top_tier(wishes: Wishes) -> str:
    """Unless told otherwise: no harder than the named techniques, or else free of guessing."""
    if given := wishes.tier or wishes.max_tier:
        return given
    if wishes.only is not None and not wishes.requires:
        return wishes.offered.rules[-1].tier
    return max((lowest_tier(wishes.book[rule]) for rule in wishes.named), key=height, default=LOOP)


def lowest_tier(rule: Rule) -> str:
    """A sound puzzle meets a contradiction only inside a what-if."""
    only_refutes = all(CONTRADICTION in shape.then for shape in rule.shapes)
    return max(rule.tier, WHAT_IF if only_refutes else BASICS, key=height)


def _aims(wishes: Wishes, top: str, allowed: Rulebook) -> Iterator[Aim]:
    book, program = wishes.book, program_of(wishes.book)

    def beyond(weaker: Rulebook) -> Beyond:
        return Beyond(program.only(weaker.ids), _signs(allowed, {*allowed.ids} - {*weaker.ids}))

    for rule in wishes.requires:
        yield beyond(book.restricted(max_tier=top, without=[rule]))
    for rule in wishes.needs:
        yield beyond(allowed.restricted(without=[rule]))
    for rule in wishes.features:
        if rule not in (*wishes.requires, *wishes.needs):
            yield Featuring(rule, program.only(allowed.ids), _signs(allowed, [rule]))
    if wishes.tier and wishes.tier != BASICS:
        yield beyond(book.restricted(max_tier=TIERS[height(wishes.tier) - 1]))


def _signs(allowed: Rulebook, rules: Collection[str]) -> frozenset[str]:
    """Waves name neither what a what-if runs, nor a lazy rule that other rules lean on."""
    lazy = [height(rule.tier) for rule in allowed if rule.lazy and rule.id in rules]
    hiding = min([height(WHAT_IF), *lazy])
    return frozenset(rules).union(rule.id for rule in allowed if height(rule.tier) >= hiding)
