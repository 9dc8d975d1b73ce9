"""The difficulty formula. docs/audit.md explains it."""

from __future__ import annotations

from collections.abc import Sequence
from math import log2

from explainer.model.audit import Wave
from explainer.model.tiers import height

# Where each tier starts on the scale, and where the last ends.
_STARTS = (0.5, 1.5, 3.0, 4.0, 5.0, 6.0, 9.0, 10.0)
_LAST_RANK = 60


def hardness(tier: str, rank: int, reach: int = 0) -> float:
    start, end = _STARTS[height(tier) : height(tier) + 2]
    return start + (end - start) * min(max(rank, 0) / _LAST_RANK, 1) + reach / 2


def wave_difficulty(hardest: float, edges: int) -> float:
    return round(hardest + 1 / edges, 2)


def search_difficulty(share_left: float) -> float:
    return round(_STARTS[-1] + share_left, 2)


def overall(waves: Sequence[Wave]) -> float:
    scores = sorted((wave.difficulty for wave in waves), reverse=True)
    return round(log2(sum(4**score for score in scores[:8])) / 2, 2)
