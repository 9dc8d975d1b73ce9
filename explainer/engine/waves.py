"""Follows a supposition breadth first: each wave fires everything that the last one allows."""

from __future__ import annotations

from itertools import groupby
from operator import attrgetter

from attrs import define, field

from explainer.engine.compile.decision_trees import Match
from explainer.engine.compile.program import Program
from explainer.engine.conditions import firings_found, firings_matched
from explainer.engine.conditions.colouring import clash_at, colour
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import KIND, TO_OUTSIDE
from explainer.model.budget import Budget

_EDGES_SCANNED_PER_UNIT = 4


@define
class Waves:
    """Starts from a board on which no rule but a what-if can fire, save on facts from `start`.

    The basics' searches run in every wave. Those of higher tiers read the whole board, so they
    run only if `wide`, and only when the waves have died down.
    """

    board: Board
    program: Program
    budget: Budget
    start: int
    held_back: list[Match]
    wide: bool = False
    count: int = 0
    is_quiet: bool = False
    _undecided_when_searched: int = field(init=False, default=-1)
    _since: int = field(init=False)

    @_since.default
    def _from_the_start(self) -> int:
        return self.start

    @property
    def supposition(self) -> Firing:
        firing = self.board.trail[self.start][3]
        assert firing
        return firing

    def fail(self, most_waves: float) -> bool:
        """Whether a contradiction comes within so many waves. No reasons are kept."""
        board, program, reason = self.board, self.program, self.supposition
        values, allowed = board.values, program.allowed
        while self.count < most_waves:
            self.count += 1
            if program.routes and colour(board, program) is not None:
                return True
            time, matches = len(board.trail), self._matches()
            self.budget.spend(len(matches) + 1)
            firings = self._conditional([each for each in matches if not each[0].is_plain])
            for pattern, anchor in matches:
                if not pattern.is_plain or pattern.rule.id not in allowed:
                    continue
                if pattern.is_contradiction:
                    return True
                for offset, mask in pattern.then:
                    slot = anchor + offset
                    value = values[slot] if slot & KIND < TO_OUTSIDE else board.value(slot)
                    if value & ~mask:
                        if not value & mask:
                            return True
                        board.add((slot, mask), reason)
            if not firings and len(board.trail) == time and not (firings := self._far()):
                self.is_quiet = True
                break
            if any(firing.is_contradiction for firing in firings) or self._fire(firings):
                return True
        return False

    def contradictions(self) -> list[Firing]:
        """Those of the first wave that has any, with all that is needed to explain them."""
        board, program = self.board, self.program
        clashes: list[Firing] = []
        while True:
            if program.routes and (time := colour(board, program)) is not None:
                # Look on: a plainer contradiction may be there too.
                clashes.append(clash_at(board, program, time))
            firings = self._conditional(list(self._matches())) or ([] if clashes else self._far())
            self.budget.spend(len(firings) + 1)
            contradictions = [each for each in firings if each.is_contradiction] + clashes
            if contradictions or not firings:
                return contradictions
            for firing in firings:
                firing.take_witnesses()
            # A clash waits for one wave, in which a rule may name what has gone wrong.
            clashes = self._fire(firings)

    def _matches(self) -> dict[Match, None]:
        since, self._since = self._since, len(self.board.trail)
        return self.program.matcher.matches(self.board, since)

    def _conditional(self, matches: list[Match]) -> list[Firing]:
        """The firings of these matches whose conditions hold, and of the basics' searches."""
        board, program = self.board, self.program
        firings: list[Firing] = []
        for match in matches:
            if match[0].rule.id in program.allowed:
                matched = firings_matched(board, *match)
                if matched:
                    firings += matched
                elif matched is not None:
                    self.held_back = [*self.held_back, match]
        if board.undecided != self._undecided_when_searched:
            self._undecided_when_searched = board.undecided
            for pattern in program.basic_finders:
                firings += firings_found(board, pattern)
        return firings

    def _far(self) -> list[Firing]:
        board = self.board
        firings = [
            each for match in self.held_back for each in firings_matched(board, *match) or ()
        ]
        if firings or not self.wide:
            return firings
        for _, patterns in groupby(self.program.finders, attrgetter("ease")):
            for pattern in patterns:
                self.budget.spend(board.undecided // _EDGES_SCANNED_PER_UNIT)
                firings += firings_found(board, pattern)
            if firings:
                break
        return firings

    def _fire(self, firings: list[Firing]) -> list[Firing]:
        """Returns those that clash."""
        board, clashes = self.board, []
        for firing in sorted(firings, key=attrgetter("pattern.ease")):
            if firing.refresh(board):
                if firing.clash:
                    clashes.append(firing)
                else:
                    firing.apply(board)
        return clashes
