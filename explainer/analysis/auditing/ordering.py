"""An order for a collection that rises in difficulty, and brings in one technique at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from explainer.model.audit import Audit
from explainer.model.coverage import Placing
from explainer.model.trace import Technique

# How far past the easiest puzzle left the order may look, and so how far it may fall back.
LEEWAY = 0.5


class _Waiting(NamedTuple):
    difficulty: float
    place: int
    needs: frozenset[str]


def teaching_order(
    audits: Sequence[Audit], techniques: Sequence[Technique], duplicates: Iterable[Sequence[int]]
) -> Iterator[Placing]:
    """Next comes the easiest puzzle with at most one new technique or, failing that, fewest.

    Of each group of `duplicates` only one has a place: the first that is audited furthest.
    """
    copies: set[int] = set()
    for group in duplicates:
        copies.update(sorted(group, key=lambda index: _gaps(audits[index]))[1:])
    ids = [technique.id for technique in techniques]
    waiting = sorted(
        _Waiting(audit.difficulty, index, _needs(audit, techniques))
        for index, audit in enumerate(audits)
        if audit.difficulty is not None and index not in copies
    )
    taught: set[str] = set()
    while waiting:
        chosen = waiting.pop(_next(waiting, taught))
        new = chosen.needs - taught
        yield Placing(chosen.place, tuple(rule for rule in ids if rule in new))
        taught |= new


def _gaps(audit: Audit) -> tuple[bool, bool]:
    return not audit.grade, bool(audit.unfinished)


def _next(waiting: Sequence[_Waiting], taught: set[str]) -> int:
    counts = []
    for number, each in enumerate(waiting):
        if each.difficulty > waiting[0].difficulty + LEEWAY:
            break
        counts.append(len(each.needs - taught))
        if counts[-1] <= 1:
            return number
    return counts.index(min(counts))


def _needs(audit: Audit, techniques: Sequence[Technique]) -> frozenset[str]:
    """With no sufficient set, the walkthrough's techniques of the puzzle's own tier serve."""
    if audit.sufficient is not None:
        return frozenset(audit.sufficient)
    return frozenset(each.id for each in techniques if each.tier == audit.tier) & set(audit.used)
