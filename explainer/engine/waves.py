"""Follows a supposition breadth first: each wave fires everything that the last one allows."""

from __future__ import annotations

from operator import attrgetter

from attrs import define, field

from explainer.engine.board import Board
from explainer.engine.budget import Budget
from explainer.engine.colouring import colour
from explainer.engine.conditions import firings_found, firings_matched
from explainer.engine.firing import Firing
from explainer.engine.matching import Match
from explainer.engine.program import Program

_EDGES_SCANNED_PER_UNIT = 4


@define
class Waves:
    """Starts from a board on which no rule but a what-if can fire, save on facts from `since`.

    The basics' searches run in every wave. Those of higher tiers read the whole board, so they
    run only if `wide`, and only when the waves have died down.
    """

    board: Board
    program: Program
    budget: Budget
    since: int
    held_back: list[Match]
    wide: bool = False
    explaining: bool = False
    count: int = 0
    is_quiet: bool = False
    _clashes: list[Firing] = field(factory=list)

    def run(self, most_waves: float) -> list[Firing]:
        """The contradictions of the first wave that has any."""
        board = self.board
        self.is_quiet = False
        while self.count < most_waves:
            self.count += 1
            if self.program.routes and (clash := colour(board, self.program)):
                # Look on: a plainer contradiction may be there too.
                self._clashes.append(clash)
            firings = self._near() or (self._far() if not self._clashes else [])
            self.budget.spend(len(firings) + 1)
            if (
                contradictions := [each for each in firings if each.is_contradiction]
                + self._clashes
            ):
                return contradictions
            if not firings:
                self.is_quiet = True
                break
            self._fire(firings)
        return []

    def _near(self) -> list[Firing]:
        board, program = self.board, self.program
        since, self.since = self.since, len(board.trail)
        firings: list[Firing] = []
        for match in program.matcher.matches(board, since):
            if match[0].rule.id in program.allowed:
                matched = firings_matched(board, *match)
                if matched:
                    firings += matched
                elif matched is not None:
                    self.held_back = [*self.held_back, match]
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
        for pattern in self.program.finders:
            self.budget.spend(board.undecided // _EDGES_SCANNED_PER_UNIT)
            firings += firings_found(board, pattern)
        return firings

    def _fire(self, firings: list[Firing]) -> None:
        board = self.board
        firings.sort(key=attrgetter("pattern.ease"))
        if self.explaining:
            for firing in firings:
                firing.take_witnesses()
        for firing in firings:
            if not firing.refresh(board):
                continue
            if firing.clash:
                # Leave it for one wave, in which a rule may name what has gone wrong.
                self._clashes.append(firing)
            else:
                firing.apply(board)
