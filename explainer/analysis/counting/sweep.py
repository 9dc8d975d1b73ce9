"""Three ways through a sweep: count its loops, count them by area, or produce them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from explainer.analysis.counting.frontier import CLOSED, START, Stop
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.geometry import Edge

# Is given the pieces of a long job and hands them back one by one, as a progress bar does.
Watch = Callable[[Sequence[Any]], Iterable[Any]]


# A frontier that holds this share of the budget at one dot would spend the rest in a row or so.
# Giving up there saves the wait and bounds the memory.
_HELD_SHARE = 32


def count_ways(stops: Iterable[Stop], budget: Budget) -> int:
    most_held = budget.work / _HELD_SHARE
    ways = {START: 1}
    for stop in stops:
        if len(ways) > most_held:
            raise OutOfWorkError
        budget.spend(len(ways))
        following: dict[int, int] = {}
        successors, so_far = stop.successors, following.get
        for state, count in ways.items():
            for successor in successors(state):
                following[successor] = so_far(successor, 0) + count
        ways = following
    return ways.get(CLOSED, 0)


def count_ways_by_area(stops: Iterable[Stop], cells: int) -> dict[int, int]:
    # One integer holds a digit for each area. A loop is a set of cells, so a digit of `cells`
    # bits cannot overflow, and enclosing one more cell is a shift by one digit.
    ways = {START: 1}
    for stop in stops:
        following: dict[int, int] = {}
        for state, digits in ways.items():
            for successor in stop.successors(state):
                grown = digits << cells if stop.encloses(successor) else digits
                known = following.get(successor)
                following[successor] = grown if known is None else known + grown
        ways = following
    digits = ways.get(CLOSED, 0)
    counts = {area: digits >> area * cells & (1 << cells) - 1 for area in range(1, cells + 1)}
    return {area: count for area, count in counts.items() if count}


def each_way(stops: Sequence[Stop], budget: Budget) -> Iterator[frozenset[Edge]]:
    """Go depth first, and never return to a state that led nowhere.

    So the first loops come at once where there are many, and finding that there are no more
    takes no more states than counting does.
    """
    dead: list[set[int]] = [set() for _ in stops]
    path: list[int] = []  # the state after each stop so far
    untried = [stops[0].successors(START)]
    fruitful = 0  # this much of the path has led to a loop
    while untried:
        depth = len(path)
        if not untried[-1]:
            untried.pop()
            if path:
                state = path.pop()
                if depth > fruitful:
                    dead[depth - 1].add(state)
                fruitful = min(fruitful, depth - 1)
            continue
        state = untried[-1].pop()
        if depth + 1 == len(stops):
            if state == CLOSED:
                fruitful = depth
                passed = zip(stops, path, strict=False)  # no edge starts at the last dot
                yield frozenset(edge for stop, after in passed for edge in stop.lines(after))
        elif state not in dead[depth]:
            budget.spend(1)
            path.append(state)
            untried.append(stops[depth + 1].successors(state))
