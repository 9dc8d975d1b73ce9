"""Cutting a trace down to what one conclusion depends on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from attrs import evolve

from explainer.model.facts import Fact
from explainer.model.trace import Step


def steps_behind(steps: Sequence[Step], facts: Iterable[Fact]) -> tuple[Step, ...]:
    """The steps that conclude these facts, and all that those rest on, in their own order."""
    first_to_conclude = {
        fact: index for index in reversed(range(len(steps))) for fact in steps[index].conclusions
    }
    kept: set[int] = set()
    waiting = list(facts)
    while waiting:
        index = first_to_conclude.get(waiting.pop())
        if index is not None and index not in kept:
            kept.add(index)
            waiting += steps[index].premises
    return tuple(steps[index] for index in sorted(kept))


def renumbered(steps: Iterable[Step], ids: Iterator[int] | None = None) -> tuple[Step, ...]:
    """The same steps, with ids that run from 1 through every case."""
    ids = ids or count(1)
    return tuple(
        evolve(
            step,
            id=next(ids),
            cases=tuple(evolve(case, steps=renumbered(case.steps, ids)) for case in step.cases),
        )
        for step in steps
    )
