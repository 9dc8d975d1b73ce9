"""Which techniques a puzzle requires, which are sufficient, and what can stand in for what."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from explainer.analysis.auditing.reach import NO_RULES, Reach, Rules
from explainer.model.audit import Needs
from explainer.rulebook.rule import Rule


def needs_of(reach: Reach, rules: Sequence[Rule]) -> Needs:
    """`rules` are those above the basics and up to the puzzle's tier, easiest first."""
    ids = [rule.id for rule in rules]
    every = frozenset(ids)
    sufficient = _fewest(ids, reach.finishes)
    stuck = {rule: reach.stuck_at(every - {rule}) for rule in sufficient}
    required = {rule: position for rule, position in stuck.items() if position}
    # An easier technique has stand-ins by the dozen, since harder ones generalise it.
    asked = [rule.id for rule in rules if rule.tier == rules[-1].tier]
    others = [rule for rule in reversed(ids) if rule not in sufficient]
    alternatives = {
        rule: _stand_ins(reach, every - {rule}, others)
        for rule in sufficient
        if rule in asked and rule not in required
    }
    return Needs(required, sufficient, alternatives)


def _stand_ins(reach: Reach, rules: Rules, hardest_first: Sequence[str]) -> tuple[str, ...]:
    """A least set of the candidates that cannot all be taken from `rules`, easiest first."""
    return _fewest(hardest_first, lambda taken: not reach.finishes(rules - taken))[::-1]


def _fewest(candidates: Sequence[str], is_enough: Callable[[Rules], bool]) -> tuple[str, ...]:
    """What is left after dropping, from the last to the first, each one that is not needed.

    Halving finds each needed one: it ends the shortest run of candidates that is enough.
    """
    kept = NO_RULES
    enough = len(candidates)
    while enough and not is_enough(kept):
        too_few = 0
        while enough - too_few > 1:
            middle = (too_few + enough) // 2
            if is_enough(kept.union(candidates[:middle])):
                enough = middle
            else:
                too_few = middle
        enough -= 1
        kept |= {candidates[enough]}
    return tuple(rule for rule in candidates if rule in kept)
