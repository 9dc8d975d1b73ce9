"""What a technique builds on: the earlier ones that prove its example, or make its notes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from explainer import engine
from explainer.model.facts import Fact, Relation, is_note
from explainer.model.tiers import BASICS, height
from explainer.model.trace import Chain
from explainer.oracle.truth import Deniable, denial
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Example, Rule, Template

# In steps: what the basics prove so soon builds on nothing else.
_PLAIN_PROOF = 3


def foundations_of(
    rule: Rule, chain: Chain, earlier: Sequence[Rule], book: Rulebook
) -> frozenset[str]:
    """`chain` is what the rule makes of its example. The basics go without saying."""
    found = {step.rule for step in chain}
    if rule.is_trial:
        found.update(next(([each.id] for each in earlier if each.is_trial), []))
    elif example := rule.example:
        basics = [each.id for each in book if each.tier == BASICS and each.id != rule.id]
        lower = [each.id for each in earlier if height(each.tier) <= height(rule.tier)]
        plain, fuller = book.keeping(basics), book.keeping(basics + lower)
        for denied in (denial(fact) for fact in example.then if isinstance(fact, Deniable)):
            if not 0 < len(_refuting(denied, example, plain)) <= _PLAIN_PROOF:
                found.update(step.rule for step in _refuting(denied, example, fuller))
        for kind in {type(fact) for step in chain for fact in step.premises if is_note(fact)}:
            found.update(next(([each.id] for each in earlier if kind in _notes_made(each)), []))
    return frozenset(each.id for each in earlier if each.id in found and each.tier != BASICS)


def without_short_cuts(bases: Mapping[str, frozenset[str]]) -> dict[str, frozenset[str]]:
    """Drops each link that a longer way round implies. A technique comes after its bases."""
    below: dict[str, set[str]] = {}
    direct = {}
    for rule_id, own in bases.items():
        further = {each for base in own for each in below[base]}
        below[rule_id], direct[rule_id] = further | own, own - further
    return direct


def _notes_made(rule: Rule) -> Iterator[type]:
    for fact in (fact for shape in rule.shapes for fact in shape.then):
        if not isinstance(fact, Template):
            yield type(fact)
        elif fact.kind in ("same", "opposite"):
            yield Relation


def _refuting(supposed: Fact, example: Example, rules: Rulebook) -> Chain:
    return next(engine.refute(example.puzzle, supposed, rules, notes=example.notes), ())
