"""Fewest steps first. Breadth first gives the fewest waves, which often take far more steps."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any

from explainer.engine.compile.patterns import Pattern
from explainer.engine.conditions import firings_found
from explainer.engine.conditions.colouring import clash_at, colour
from explainer.engine.loop import Batch
from explainer.engine.state.firing import Firing, Supposition
from explainer.engine.state.slots import COL, KIND, PAIR, ROW, pair_of
from explainer.engine.telling.derivation import Deriver
from explainer.engine.what_if.probing import BreadthFirst
from explainer.model.tiers import BASICS


class CheapestFirst(BreadthFirst):
    """Each firing waits until all that cost less have fired, so each fact gets a short proof."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.cells: Container[int] = ()
        self._deriver = Deriver(self.board, self.program, {})
        self._waiting: list[tuple[float, tuple[int, int], int, Firing]] = []
        self._behind: dict[object, int] = {}
        self._supposed_steps, self._serials = 0, count()

    def cost_of(self, firing: Firing) -> float | None:
        """None for a firing that is not to be fired."""
        raise NotImplementedError

    def searches(self, cost: float | None) -> Iterable[Firing]:
        """More firings, before those of this cost are fired; or, with None, when none is left."""
        return self._far() if cost is None else ()

    def batches(self) -> Iterator[Batch]:
        board, program, waiting = self.board, self.program, self._waiting
        if program.routes and (time := colour(board, program)) is not None:
            self.offer([clash_at(board, program, time)])
        self.offer(
            self._conditional([each for each in self._matches() if is_among(self.cells, *each)])
        )
        while True:
            self.offer(self.searches(waiting[0][0] if waiting else None))
            if not waiting:
                return
            cost, cheapest = waiting[0][0], []
            while waiting and waiting[0][0] == cost:
                if (firing := heappop(waiting)[-1]).is_contradiction:
                    self.contradictions.append(firing)
                    return
                cheapest.append(firing)
            yield (), list(self._that_fit(cheapest))

    def found_by(self, finders: Iterable[Pattern]) -> list[Firing]:
        """The basics' own searches run in every wave anyway."""
        harder = (each for each in finders if each.rule.tier != BASICS)
        return [firing for pattern in harder for firing in firings_found(self.board, pattern)]

    def offer(self, firings: Iterable[Firing]) -> None:
        for firing in firings:
            if (cost := self.cost_of(firing)) is not None:
                heappush(self._waiting, (cost, firing.pattern.ease, next(self._serials), firing))

    def steps_behind(self, firing: Firing) -> tuple[int, int]:
        """How many it takes, itself included, and how many of them rest on the supposition."""
        self._deriver.derive([firing])
        steps = self._bits(firing)
        return steps.bit_count(), (steps & self._supposed_steps).bit_count()

    def _that_fit(self, firings: list[Firing]) -> Iterator[Firing]:
        """A clash costs the steps on both of its sides, so it waits for its turn."""
        left: dict[int, int] = {}
        for firing in firings:
            if not (fresh := firing.refreshed(self.board)):
                continue
            if fresh.clash:
                self.offer([fresh])
            elif all(left.get(slot, mask) & mask for slot, mask in fresh.conclusions):
                left.update((slot, left.get(slot, mask) & mask) for slot, mask in fresh.conclusions)
                yield fresh
            else:
                self.offer([fresh])

    def _bits(self, firing: Firing) -> int:
        is_walk = firing.pattern.rule.lazy and not firing.clash
        key = (firing.conclusions[0], firing.depth) if is_walk else firing
        if key not in self._behind:
            own = 0 if isinstance(firing, Supposition) else 1 << len(self._behind)
            self._behind[key] = steps = own
            self._supposed_steps |= own if firing.depth else 0
            for need in firing.needs:
                for source in need.sources:
                    steps |= self._bits(source)
            self._behind[key] = steps
        return self._behind[key]


def cells_round(slots: Iterable[int], radius: int) -> set[int]:
    cells = {
        c for slot in slots for c in (pair_of(slot) if slot & KIND == PAIR else [slot & ~KIND])
    }
    steps = range(-radius, radius + 1)
    return {
        cell + down * ROW + across * COL for cell in cells for down in steps for across in steps
    }


def is_among(cells: Container[int], pattern: Pattern, anchor: int) -> bool:
    """Whether a match concludes something at one of these cells."""
    return not pattern.then or (anchor + pattern.then[0][0]) & ~KIND in cells
