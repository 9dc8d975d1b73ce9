"""Which techniques a puzzle requires, which are sufficient, and what can stand in for what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from explainer.analysis.auditing.reach import NO_RULES, Reach, Rules
from explainer.model.audit import Needs
from explainer.rulebook.rule import Rule


def needs_of(reach: Reach, rules: Sequence[Rule]) -> Needs:
    """`rules` are those above the basics and up to the puzzle's tier, easiest first."""
    ids = [rule.id for rule in rules]
    every = frozenset(ids)
    sufficient = sufficient_with(reach, ids)
    reach.try_without(every, sufficient[::-1])
    stuck = {rule: reach.stuck_at(every - {rule}) for rule in sufficient}
    required = {rule: position for rule, position in stuck.items() if position}
    openings = {rule: reach.way_on(position, every) for rule, position in required.items()}
    # An easier technique has stand-ins by the dozen, since harder ones generalise it.
    top = {rule.id for rule in rules if rule.tier == rules[-1].tier}
    others = [rule for rule in ids if rule not in sufficient]
    alternatives = {
        rule: stand_ins
        for rule in sufficient
        if rule in top and top.isdisjoint(required)
        if (stand_ins := tuple(_stand_ins(reach, frozenset(sufficient) - {rule}, others)))
    }
    return Needs(required, sufficient, alternatives, openings)


def sufficient_with(reach: Reach, ids: Sequence[str], known: Rules = NO_RULES) -> tuple[str, ...]:
    """What is left after dropping, from the last down, each one that is not needed."""
    kept, easier = known, ids
    while easier and (count := reach.fewest_added(kept, easier[:-1])):
        *easier, needed = easier[:count]
        kept |= {needed}
    return tuple(rule for rule in ids if rule in kept)


def _stand_ins(reach: Reach, stuck: Rules, others: Sequence[str]) -> Iterator[str]:
    """Add the others from the easiest up, passing over each with which the rules would finish."""
    while 0 < (count := reach.fewest_added(stuck, others)) <= len(others):
        yield others[count - 1]
        stuck, others = stuck.union(others[: count - 1]), others[count:]
