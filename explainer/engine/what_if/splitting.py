"""Follows every case of a split, and keeps an edge on which they all agree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from attrs import evolve

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.firing import Branch, Firing, Witness
from explainer.engine.state.slots import CROSS, Literal, negation
from explainer.engine.telling.derivation import Deriver, effort_of
from explainer.engine.what_if.probing import Option, Prober
from explainer.model.budget import UNLIMITED, Budget, OutOfWorkError

_AGREEMENTS_COMPARED = 6
# In units of work: a few waves.
_FOLLOWED_FOR = 250


def shortest_split(prober: Prober, patterns: Sequence[Pattern]) -> Firing | None:
    for wide in (False, True):
        found = [
            firing
            for option, agreed in _agreements(prober, patterns, wide)
            for firing in _explained(prober, option, agreed[:_AGREEMENTS_COMPARED], wide)
        ]
        if found:
            return min(found, key=lambda firing: effort_of(firing, prober.is_shown))
    return None


def every_split(prober: Prober, patterns: Sequence[Pattern]) -> Iterator[Firing]:
    for option, agreed in _agreements(prober, patterns, wide=True):
        yield from _explained(prober, option, agreed, wide=True)


def first_split(prober: Prober, patterns: Sequence[Pattern]) -> Firing | None:
    """Any split that gives something, unexplained."""
    for wide in (False, True):
        for option, agreed in _agreements(prober, patterns, wide):
            return _firing(prober, option, agreed, [])
    return None


def _open_cases(prober: Prober, option: Option) -> list[Literal]:
    return [case for case in option.cases if prober.board.value(case[0]) & case[1]]


def _agreements(
    prober: Prober, patterns: Sequence[Pattern], wide: bool
) -> Iterator[tuple[Option, list[Literal]]]:
    reached: dict[Literal, dict[Literal, None] | None] = {}
    for option in prober.options(patterns):
        cases = _open_cases(prober, option)
        for case in cases:
            if case not in reached:
                reached[case] = _edges_reached(prober, case, wide)
        survivors = [edges for case in cases if (edges := reached[case]) is not None]
        # If no case survives the board is impossible, and any edge follows.
        first = survivors[0] if survivors else [(prober.board.undecided_edges()[0], CROSS)]
        if agreed := [edge for edge in first if all(edge in edges for edges in survivors)]:
            yield option, agreed


def _edges_reached(prober: Prober, case: Literal, wide: bool) -> dict[Literal, None] | None:
    with prober.supposing(case, wide=wide) as waves:
        if waves.fails(UNLIMITED):
            return None
        return dict.fromkeys(prober.board.edges_since(waves.start))


def _explained(prober: Prober, option: Option, agreed: list[Literal], wide: bool) -> list[Firing]:
    board, deriver = prober.board, Deriver(prober.board, prober.program)
    branches: dict[Literal, list[Branch]] = {edge: [] for edge in agreed}
    for case in _open_cases(prober, option):
        with prober.supposing(case, wide=wide) as waves:
            given, contradictions = waves.supposed, waves.first_contradictions()
            contradiction = prober.shortest(contradictions) if contradictions else None
            for edge in agreed:
                need = None if contradiction else deriver.need(edge, len(board.trail))
                deriver.derive(need.sources if need else ())
                branches[edge].append(Branch(given, contradiction, (need,) if need else ()))
    return [_firing(prober, option, [edge], branches[edge]) for edge in agreed]


def _firing(
    prober: Prober, option: Option, agreed: list[Literal], branches: list[Branch]
) -> Firing:
    shut = [negation(case) for case in option.cases if case not in _open_cases(prober, option)]
    firing = prober.firing(option, agreed, branches)
    firing.witnesses = [Witness(shut)]
    return firing


def short_splits(prober: Prober, patterns: Sequence[Pattern]) -> Iterator[Firing]:
    """As they are taught: every case reaches the same edge, and soon.

    Followed to its end, one case has usually failed, which makes a refutation in disguise.
    """
    for option in prober.options(patterns):
        if _open_cases(prober, option) == option.cases:
            first, *others = (_reached_soon(prober, case) for case in option.cases)
            for edge, branch in first.items():
                if all(edge in reached for reached in others):
                    yield prober.firing(option, [edge], [branch, *(each[edge] for each in others)])


def _reached_soon(prober: Prober, case: Literal) -> dict[Literal, Branch]:
    board, deriver = prober.board, Deriver(prober.board, prober.program)
    brief = evolve(prober, budget=Budget(_FOLLOWED_FOR, prober.budget.deadline))
    with brief.supposing(case, wide=False) as waves:
        with suppress(OutOfWorkError):
            if waves.first_contradictions():
                return {}
        edges = board.edges_since(waves.start)
        needs = [need for edge in edges if (need := deriver.need(edge, len(board.trail)))]
        deriver.derive(source for need in needs for source in need.sources)
        return {need.literal: Branch(waves.supposed, None, (need,)) for need in needs}
