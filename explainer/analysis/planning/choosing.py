"""A first plan: at each stop, the key moves that open most for what they ask."""

from __future__ import annotations

from collections.abc import Iterable
from math import sqrt

from explainer import engine
from explainer.engine import Offer
from explainer.model.facts import Mark

# Moves are compared that take up to so many more steps than the shortest.
_SLACK = 2
# A what-if of this length is short enough that what it opens matters more.
_SHORT = 4
# One that is longer than this is worth breaking up, by proving notes first.
_LONG = 12
# The longest that is needed is seldom under this share of the longest in the log.
_SHARE = 0.6
# Moves whose marks are so many blocks of 2x2 cells apart do not shorten each other.
_APART = 3
# A what-if that opens no more edges than this is unlikely to shorten another.
_FEW_EDGES = 5


class Chooser:
    """`settled` has run the basics and patterns. `seen` gathers the moves that were passed over.

    `longest` is the length of the longest what-if in the log.
    """

    def __init__(self, settled: engine.Solving, offers: engine.Offers, longest: int) -> None:
        self._settled, self._offers = settled, offers
        self.seen: list[Offer] = []
        self._told: set[object] = set()
        self._longest = max(_SHORT, int(longest * _SHARE))

    def plan(self, left: int) -> list[Offer]:
        """Until only so many edges are open."""
        plan = []
        with self._settled.trying() as follow:
            while self._settled.undecided > left:
                with self._offers.direct(_SLACK) as direct:
                    self.seen += direct
                    chosen = self._best_of(direct) if direct else self._what_ifs()
                for offer in chosen:
                    if new := follow(offer.marks):
                        plan.append(offer)
                        self._told.update(offer.steps)
                        self._longest = max(self._longest, offer.longest_what_if)
                        self._offers.learn(new)
        return plan

    def _cost(self, offer: Offer) -> float:
        return offer.cost(self._told)

    def _best_of(self, offers: Iterable[Offer]) -> list[Offer]:
        """The best in each part of the board."""
        opened, opening = set[Mark](), dict[Offer, tuple[Mark, ...]]()
        for offer in sorted(offers, key=self._cost):
            # What a cheaper move opens anyway can be no better.
            if not opened.issuperset(offer.marks):
                with self._settled.trying() as follow:
                    opening[offer] = follow(offer.marks) or ()
                opened.update(opening[offer])
        chosen, taken, around = [], set[tuple[int, int]](), range(-_APART, _APART + 1)
        # Two small moves often do what one large one does, so size counts for less than cost.
        for offer in sorted(opening, key=lambda each: -sqrt(len(opening[each])) / self._cost(each)):
            blocks = {(mark.edge.row // 2, mark.edge.col // 2) for mark in opening[offer]}
            if taken.isdisjoint(blocks):
                chosen.append(offer)
                taken.update((y + dy, x + dx) for y, x in blocks for dy in around for dx in around)
        return chosen

    def _what_ifs(self) -> list[Offer]:
        """No longer than one that was needed already, if that can be."""
        offers = self._offers
        if not (found := list(opens := offers.what_ifs(self._longest))):
            return offers.last_resort()
        length = min(offer.longest_what_if for offer in found)
        if length > (bearable := max(self._longest, _LONG)) and offers.prove_notes(bearable):
            return []
        self.seen += found
        found.sort(key=lambda offer: -opens[offer] / self._cost(offer))
        return found[:1] if opens[found[0]] > _FEW_EDGES else found
