"""Case splits as they are taught: every case reaches the same edge, and soon.

The solver follows each case to its end. By then one has usually failed, which makes the split a
refutation in disguise.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from attrs import evolve

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.firing import Branch, Firing
from explainer.engine.state.slots import Literal, is_edge
from explainer.engine.telling.derivation import Deriver
from explainer.engine.what_if.probing import Option, Prober
from explainer.model.budget import Budget, OutOfWorkError

# In units of work: a few waves.
_FOLLOWED_FOR = 250


def short_splits(prober: Prober, patterns: Sequence[Pattern]) -> Iterator[Firing]:
    board = prober.board
    for option in prober.options(patterns):
        if all(board.value(slot) & mask for slot, mask in option.cases):
            first, *others = (_edges_reached(prober, option, case) for case in option.cases)
            for edge, branch in first.items():
                if all(edge in reached for reached in others):
                    branches = [branch, *(reached[edge] for reached in others)]
                    time = len(board.trail)
                    yield Firing(option.pattern, option.anchor, time, 0, [edge], branches=branches)


def _edges_reached(prober: Prober, option: Option, case: Literal) -> dict[Literal, Branch]:
    board, deriver = prober.board, Deriver(prober.board, prober.program)
    brief = evolve(prober, budget=Budget(_FOLLOWED_FOR))
    with brief.supposing(option, case, wide=False) as waves:
        with suppress(OutOfWorkError):
            if waves.contradictions():
                return {}
        edges = [(slot, mask) for slot, _, mask, *_ in board.trail[waves.start :] if is_edge(slot)]
        needs = [need for edge in edges if (need := deriver.need(edge, len(board.trail)))]
        deriver.derive(source for need in needs for source in need.sources)
        return {need.literal: Branch(waves.supposition, None, (need,)) for need in needs}
