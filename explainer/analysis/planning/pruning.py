"""A better plan from a first one: drop what nothing needs, and exchange dear moves for cheap."""

from __future__ import annotations

from collections.abc import Iterable

from explainer import engine
from explainer.engine import Offer

# In edges followed, over all replays. Exchanging stops there; dropping is always finished.
_PATIENCE, _PATIENCE_WITH_WHAT_IFS = 3000, 30_000
# In a plan of fewer moves, all are tried again after an exchange; otherwise only the new ones.
_FEW = 8


class Pruner:
    """A plan is good if it leaves no more than `left` edges open, from where `settled` stands."""

    def __init__(self, settled: engine.Solving, left: int) -> None:
        self._settled, self._left, self._known = settled, left, frozenset(settled.marks())
        self._followed = 0

    def best(self, plan: list[Offer], others: Iterable[Offer]) -> list[Offer]:
        plan = self._pruned(plan, plan)
        costs = {offer: offer.cost() for offer in (*plan, *others)}
        longest = max(offer.longest_what_if for offer in plan)
        cheap = sorted(
            (each for each in costs if each.longest_what_if <= longest), key=costs.__getitem__
        )
        for offer in sorted(plan, key=costs.__getitem__, reverse=True):
            if offer in plan and self._followed < (
                _PATIENCE_WITH_WHAT_IFS if longest else _PATIENCE
            ):
                spare = [each for each in cheap if costs[each] < costs[offer]]
                rest = [each for each in plan if each is not offer]
                if spare and (other := self._replayed(rest + spare)) is not None:
                    doubtful = (
                        other if len(other) < _FEW else [each for each in other if each not in plan]
                    )
                    plan = min(plan, self._pruned(other, doubtful), key=_cost_of)
        return plan

    def _pruned(self, plan: list[Offer], doubtful: Iterable[Offer]) -> list[Offer]:
        for offer in sorted(
            doubtful, key=lambda each: (each.longest_what_if, each.cost()), reverse=True
        ):
            if offer in plan:
                fewer = self._replayed([each for each in plan if each is not offer])
                plan = plan if fewer is None else fewer
        return plan

    def _replayed(self, offers: list[Offer]) -> list[Offer] | None:
        """Those that are used, if the first that can be made always is; None if they get stuck."""
        known, used = set(self._known), []
        with self._settled.trying() as follow:
            while self._settled.undecided > self._left:
                offers = [offer for offer in offers if not known.issuperset(offer.marks)]
                if not (offer := next((each for each in offers if each.cites <= known), None)):
                    break
                used.append(offer)
                known.update(follow(offer.marks) or offer.marks)
            self._followed += len(known) - len(self._known)
            return used if self._settled.undecided <= self._left else None


def _cost_of(plan: Iterable[Offer]) -> float:
    told, cost = set[object](), 0.0
    for offer in plan:
        cost += offer.cost(told)
        told.update(offer.steps)
    return cost
