"""The matches that are waiting to fire, easiest first."""

from __future__ import annotations

from collections.abc import Iterator

from explainer.engine.board import Board
from explainer.engine.colouring import clash_at, colour
from explainer.engine.firing import Firing
from explainer.engine.matching import Match
from explainer.engine.pool import Pool
from explainer.engine.program import Program, Stage


class Agenda:
    """A tier looks at new facts only once the tiers below it are stuck."""

    def __init__(self, board: Board, program: Program) -> None:
        self._board = board
        self._program = program
        self._pools: dict[Stage, list[Pool]] = {}
        self._seen_until: dict[Stage, int] = {}

    def pools(self, top: int) -> Iterator[Pool | Firing]:
        """The levels up to this height that may have something, or a clash of colours."""
        board, program = self._board, self._program
        for stage in program.stages:
            if stage.height > top:
                return
            if stage.has_lazy_rule and (time := colour(board, program)) is not None:
                yield clash_at(board, program, time)
                return
            if stage not in self._pools:
                self._pools[stage] = [Pool(board, level) for level in stage.levels]
                self._seen_until[stage] = 0
            pools, level_of = self._pools[stage], stage.level_of
            for match in stage.compiled.matcher.matches(board, self._seen_until[stage]):
                if (level := level_of.get(match[0])) is not None:
                    pools[level].add(match)
            self._seen_until[stage] = len(board.trail)
            for pool in pools:
                if pool.rows or (pool.searches and pool.is_worth_a_search()):
                    yield pool

    def held_back(self) -> list[Match]:
        """When all is stuck: the matches whose conditions fail, which a supposition may change."""
        return [
            match for pools in self._pools.values() for pool in pools for match in pool.waiting()
        ]
