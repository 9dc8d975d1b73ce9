"""The one loop that fires rules. A policy tells it what to fire next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from explainer.engine.compile.matching import Match
from explainer.engine.compile.program import Program
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing, firing_of
from explainer.engine.state.slots import KIND, TO_OUTSIDE
from explainer.model.budget import Budget

# Matches of plain patterns, which are quicker to fire as they are, and then firings.
Batch = tuple[Sequence[Match], Sequence[Firing]]


class Policy:
    """With a `pretext` nothing is explained: that stands as the reason for every fact.

    `contradictions` are those that ended the run.
    """

    def __init__(self, board: Board, program: Program, budget: Budget) -> None:
        self.board, self.program, self.budget = board, program, budget
        self.pretext: Firing | None = None
        self.contradictions: list[Firing] = []

    def batches(self) -> Iterator[Batch]:
        """What to fire now. The next is asked for only if the last had nothing to add."""
        raise NotImplementedError


def run(policy: Policy) -> Iterator[Batch]:
    """What each wave fired, until the policy has nothing left or there is a contradiction."""
    while not policy.contradictions:
        for matches, firings in policy.batches():
            if fired := _fire(policy, matches, firings):
                yield fired
                break
            if policy.contradictions:
                return
        else:
            return


def finish(policy: Policy) -> None:
    for _ in run(policy):
        pass


def _fire(policy: Policy, matches: Sequence[Match], firings: Sequence[Firing]) -> Batch | None:
    board, pretext = policy.board, policy.pretext
    used: list[Match] = []
    fired: list[Firing] = []
    if pretext:
        values, add = board.values, board.add
        for match in matches:
            pattern, anchor = match
            if pattern.is_contradiction:
                policy.contradictions.append(pretext)
                return None
            for offset, mask in pattern.then:
                slot = anchor + offset
                value = values[slot] if slot & KIND < TO_OUTSIDE else board.value(slot)
                if value & ~mask:
                    if not value & mask:
                        policy.contradictions.append(pretext)
                        return None
                    add((slot, mask), pretext)
                    used.append(match)
    else:
        for firing in firings:
            firing.take_witnesses(board)
        for pattern, anchor in matches:
            made = firing_of(board, pattern, anchor, pattern.then, anchor)
            if made and _apply(policy, made):
                fired.append(made)
    for firing in firings:
        if (fresh := firing.refreshed(board)) and _apply(policy, fresh):
            fired.append(fresh)
    return (used, fired) if used or fired else None


def _apply(policy: Policy, firing: Firing) -> bool:
    if firing.is_contradiction:
        policy.contradictions.append(firing)
        return False
    for literal in firing.conclusions:
        # Two conclusions can be one fact, when cells off the grid are all the outside.
        policy.board.add_if_open(literal, policy.pretext or firing)
    return True
