"""The difficulty formula, on a scale up to 10. docs/audit.md explains it."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, sqrt

from explainer.model.audit import Wave
from explainer.model.effort import LAST_RANK
from explainer.model.tiers import SEARCH, height

# Where each tier below `search` starts on the scale, and where the last of them ends.
_STARTS = (0.5, 2.0, 3.5, 5.0, 6.0, 7.0, 8.0)
_SEARCH_START = 9.0
_PER_REACH = 0.25
_LONE_EDGE = 0.5
# A fixed number of waves is counted, so that length alone adds nothing.
_COUNTED = 10


def hardness(tier: str, rank: int, reach: int = 0) -> float:
    """Of one step. `reach` says how far a what-if had to be followed, from 0 to 4."""
    start, end = _STARTS[height(tier) : height(tier) + 2]
    return start + (end - start) * min(max(rank / LAST_RANK, 0), 1) + _PER_REACH * reach


def wave_difficulty(hardest: float, edges: int) -> float:
    return round(hardest + _LONE_EDGE / sqrt(edges), 2)


def search_difficulty(share_left: float) -> float:
    return round(_SEARCH_START + share_left, 2)


def overall(waves: Sequence[Wave]) -> float:
    if waves[-1].tier == SEARCH:
        return waves[-1].difficulty
    scores = sorted((wave.difficulty for wave in waves), reverse=True)[:_COUNTED]
    return round((scores[0] + fsum(scores) / len(scores)) / 2, 2)
