"""The difficulty formula, on a scale up to 10. docs/audit.md explains it.

A change that moves grades must raise `FORMULA` in model/audit.py.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from math import fsum, log2

from explainer.model.audit import Wave
from explainer.model.effort import LAST_RANK, Effort, learning
from explainer.model.tiers import BASICS, CORNERS, PATTERNS, SEARCH, WHAT_IF
from explainer.rulebook.rule import Rule

# These are taken in at a glance, or measured by their reach: from the first rank to the last.
_BY_RANK = {BASICS: (0.5, 1.5), PATTERNS: (1.5, 3.0), WHAT_IF: (6.0, 6.5)}
_PER_REACH = 0.5
# Any other step starts here, and is never harder than the shortest what-if.
_REASONING, _HARDEST_REASONING = 2.5, _BY_RANK[WHAT_IF][0]
_PER_LEARNING = 1 / 32
_PER_DOUBLED_EFFORT = 0.5
_PER_DOUBLED_VARIETY = 0.25
# A fixed number of waves is counted, so that length alone adds nothing.
_COUNTED = 10
_SHARE_OF_CRUX = 0.4
_HARDEST_BELOW_SEARCH, _SEARCH_START = 8.99, 9.0
_AT_A_GLANCE, _ENDLESS = Effort(1, 0), Effort(10**6, 0)


def hardness(tier: str, rank: int, effort: Effort = _AT_A_GLANCE, reach: int = 0) -> float:
    """Of one step. `reach` says how far a what-if had to be followed, from 0 to 4."""
    if tier in _BY_RANK:
        start, end = _BY_RANK[tier]
        return start + (end - start) * min(max(rank / LAST_RANK, 0), 1) + _PER_REACH * reach
    known = _PER_LEARNING * (learning(tier, rank) - learning(CORNERS, 0))
    seen = _PER_DOUBLED_EFFORT * log2(max(effort.total, 1))
    return min(_REASONING + known + seen, _HARDEST_REASONING)


def search_difficulty(share_left: float) -> float:
    return round(_SEARCH_START + share_left, 2)


def overall(waves: Sequence[Wave], techniques: int) -> float:
    """So many `techniques` above the basics decided edges."""
    if waves[-1].tier == SEARCH:
        return waves[-1].difficulty
    scores = sorted((wave.difficulty for wave in waves), reverse=True)[:_COUNTED]
    typical = _SHARE_OF_CRUX * scores[0] + (1 - _SHARE_OF_CRUX) * fsum(scores) / len(scores)
    variety = _PER_DOUBLED_VARIETY * log2(1 + techniques)
    return min(round(typical + variety, 2), _HARDEST_BELOW_SEARCH)


def ceiling(rules: Collection[Rule]) -> float:
    """No puzzle that these rules finish, with no what-if, is harder."""
    top = max(hardness(rule.tier, rule.rank, _ENDLESS) for rule in rules)
    return overall([Wave(BASICS, 1, round(top, 2))], sum(rule.tier != BASICS for rule in rules))
