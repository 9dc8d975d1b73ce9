"""A solve that is under way, as the rest of the program sees it: in model values alone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import contextmanager
from typing import NamedTuple, Self

from explainer.engine.offers import Offer
from explainer.engine.policies import Impartially, MainLine, Nearby
from explainer.engine.state.slots import CROSS, LINE, edge_at, literal_of, marks_of
from explainer.model.budget import UNLIMITED
from explainer.model.effort import Effort
from explainer.model.facts import Fact, Mark
from explainer.model.geometry import Edge
from explainer.model.tiers import height
from explainer.model.trace import Step


class Gain(NamedTuple):
    """What one wave added, by rules of one tier and rank.

    If it was impartial, `reach` is how far its what-ifs went, and `effort` the least that had to
    be seen to decide an edge without one.
    """

    tier: str
    rank: int
    rules: frozenset[str]
    marks: tuple[Mark, ...]
    makes_notes: bool
    reach: int
    effort: Effort


class Solving:
    """It goes only as far as it is asked to, and can be asked to go on.

    If its budget runs out, what it had found by then is still there.
    """

    def __init__(self, policy: MainLine) -> None:
        self._policy, self._board, self.budget = policy, policy.board, policy.budget
        self._has_stopped = False

    def to(self, tier: str) -> Self:
        """Go on until the rules up to this tier are stuck."""
        self._policy.top = height(tier)
        for _ in self._policy.waves():
            pass
        self._has_stopped = True
        self._board.drop_views()
        return self

    def gains(self, tier: str) -> Iterator[Gain]:
        """The same, a wave at a time."""
        policy, board = self._policy, self._board
        policy.top, time = height(tier), len(board.trail)
        for matches, firings in policy.waves():
            reach, effort = 0, Effort(0, 0)
            if isinstance(policy, Impartially):
                firings, reach, effort = policy.offered or firings, policy.reach, policy.effort
            patterns = [match[0] for match in matches] + [firing.pattern for firing in firings]
            rule, rules = patterns[0].rule, frozenset([each.rule.id for each in patterns])
            marks = marks_of(board.edges_since(time))
            notes, time = len(board.trail) - time > len(marks), len(board.trail)
            yield Gain(rule.tier, rule.rank, rules, marks, notes, reach, effort)
        self._has_stopped = True

    def expect(self, loop: Set[Edge]) -> None:
        """Save the time of supposing what holds in a solution. The steps stay the same."""
        edges = self._board.layout.edges
        self._policy.true_marks = {(e, LINE if edge_at(e) in loop else CROSS) for e in edges}

    @property
    def undecided(self) -> int:
        return self._board.undecided

    @property
    def is_broken(self) -> bool:
        return bool(self._policy.contradictions)

    @property
    def is_solved(self) -> bool:
        """A full board counts only once the basics have found nothing wrong with it."""
        return self._has_stopped and not self.undecided and not self.is_broken

    @property
    def in_reserve(self) -> int:
        return len(self._policy.agenda.set_aside)

    def steps(self) -> tuple[Step, ...]:
        return self._policy.narrator.steps()

    def marks(self) -> tuple[Mark, ...]:
        board = self._board
        decided = ((e, board.values[e]) for e in board.layout.edges if e in board.latest)
        return marks_of(decided)

    def open_edges(self) -> frozenset[Edge]:
        return frozenset(map(edge_at, self._board.undecided_edges()))

    def knows(self, fact: Fact) -> bool:
        slot, mask = literal_of(fact)
        return not self._board.value(slot) & ~mask

    def left_after(self, marks: Iterable[Mark]) -> int | None:
        """How many edges stay open once these marks are followed; None if they lead to a clash."""
        with self.trying() as follow:
            return None if follow(marks) is None else self.undecided

    @contextmanager
    def trying(self) -> Iterator[Callable[[Iterable[Mark]], tuple[Mark, ...] | None]]:
        """Gives a function that makes marks and follows them, and returns all that are new.

        It runs no search of the whole board. None is a clash. Afterwards all is as it was.
        """
        board = self._board
        with self._policy.prober().supposing(wide=False) as waves:

            def follow(marks: Iterable[Mark]) -> tuple[Mark, ...] | None:
                time = len(board.trail)
                for literal in map(literal_of, marks):
                    board.add_if_open(literal, waves.supposed)
                if waves.fails(UNLIMITED):
                    return None
                return marks_of(board.edges_since(time))

            yield follow

    def take(self, offer: Offer) -> None:
        """Make a planned move, and tell it. The marks that it cites must be known."""
        assert isinstance(self._policy, Nearby)
        self._policy.make(offer._firing)
