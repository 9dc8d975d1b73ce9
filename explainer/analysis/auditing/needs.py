"""Which techniques a puzzle requires, which are sufficient, and what can stand in for what."""

from __future__ import annotations

from collections.abc import Sequence

from explainer.analysis.auditing.reach import NO_RULES, Reach, Rules
from explainer.model.audit import Needs


def needs_of(reach: Reach, rule_ids: Sequence[str]) -> Needs:
    """`rule_ids` are those above the basics and up to the puzzle's tier, easiest first."""
    every = frozenset(rule_ids)
    reach.finishes(every)  # gives the later runs somewhere to start from
    sufficient = _fewest(reach, NO_RULES, rule_ids)
    others = [rule for rule in rule_ids if rule not in sufficient]
    required, alternatives = {}, {}
    for rule in sufficient:
        if stuck := reach.stuck_at(every - {rule}):
            required[rule] = stuck
        else:
            alternatives[rule] = _fewest(reach, frozenset(sufficient) - {rule}, others)
    return Needs(required, sufficient, alternatives)


def _fewest(reach: Reach, given: Rules, candidates: Sequence[str]) -> tuple[str, ...]:
    """What is left of the candidates after dropping, hardest first, each that is not needed.

    Halving finds each needed one: it ends the shortest run of easy candidates that finishes.
    """
    kept: list[str] = []
    enough = len(candidates)
    while enough and not reach.finishes(rules := given.union(kept)):
        too_few = 0
        while enough - too_few > 1:
            middle = (too_few + enough) // 2
            if reach.finishes(rules.union(candidates[:middle])):
                enough = middle
            else:
                too_few = middle
        enough -= 1
        kept.append(candidates[enough])
    return tuple(reversed(kept))
