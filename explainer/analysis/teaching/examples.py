"""What a rule makes of an example."""

from __future__ import annotations

from itertools import islice

from explainer.analysis.teaching.uses import plainness, uses_as_it_stands
from explainer.model.tiers import WHAT_IF, height
from explainer.model.trace import Chain
from explainer.oracle.truth import states
from explainer.rulebook.book import Rulebook, shipped_rules
from explainer.rulebook.rule import Example, Rule

_USES_COMPARED = 8


def chain_in(rule: Rule, example: Example, book: Rulebook) -> Chain | None:
    """The plainest use of the rule that gives something the example lists, if it lists any."""
    # What a user adds must not change what the shipped examples show.
    if rule.id in (shipped := shipped_rules().ids):
        book = Rulebook(each for each in book if each.id in shipped)
    # A pattern inside a what-if would often give its conclusion away.
    if height(rule.tier) >= height(WHAT_IF) and (
        chain := _plainest(rule, example, book.restricted(only=[rule.id]))
    ):
        return chain
    return _plainest(rule, example, book)


def _plainest(rule: Rule, example: Example, book: Rulebook) -> Chain | None:
    chains = uses_as_it_stands(rule, example.puzzle, example.notes, book)
    giving = (
        chain
        for chain in chains
        if not example.then
        or any(states(fact, wanted) for fact in chain[-1].conclusions for wanted in example.then)
    )
    return min(islice(giving, 1 if rule.lazy else _USES_COMPARED), key=plainness, default=None)
