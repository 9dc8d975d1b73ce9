"""The matches that are waiting to fire, easiest first."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import define, field

from explainer.engine.board import Board
from explainer.engine.colouring import colour
from explainer.engine.conditions import firings_found, firings_matched
from explainer.engine.firing import Firing
from explainer.engine.matching import Match
from explainer.engine.program import Level, Program, Stage
from explainer.engine.slots import centre_of
from explainer.model.tiers import height

Point = tuple[int, int]


@define
class Pool:
    """One level's waiting matches, by their row in half cells, so that the nearest is soon found.

    A match stays until it has no news, so one whose condition fails today is tried again.
    """

    board: Board
    level: Level
    _rows: dict[int, dict[Match, int]] = field(factory=dict)

    def add(self, match: Match) -> None:
        pattern, anchor = match
        row, col = centre_of(anchor)
        self._rows.setdefault(row + pattern.centre[0], {})[match] = col + pattern.centre[1]

    def waiting(self) -> list[Match]:
        return [match for matches in self._rows.values() for match in matches]

    def all(self) -> list[Firing]:
        waiting = [(row, match) for row, matches in self._rows.items() for match in matches]
        return [each for row, match in waiting for each in self._live(row, match)] + self._found()

    def nearest(self, origin: Point, most: int) -> list[Firing]:
        """Up to `most` firings, the nearest first."""
        best = [
            (distance(origin, firing), firing.pattern.order, firing) for firing in self._found()
        ]
        for row in sorted(self._rows, key=lambda row: (abs(row - origin[0]), row)):
            rise = (row - origin[0]) ** 2
            if len(best) >= most:
                best.sort(key=lambda each: each[:2])
                del best[most:]
                if rise > best[-1][0]:
                    break
            for match, col in list(self._rows[row].items()):
                squared = rise + (col - origin[1]) ** 2
                if len(best) < most or squared <= max(each[0] for each in best[:most]):
                    best += [(squared, match[0].order, each) for each in self._live(row, match)]
        best.sort(key=lambda each: each[:2])
        return [firing for _, _, firing in best[:most]]

    def __bool__(self) -> bool:
        return bool(self._rows or self.level.finders or self.level.trials)

    def _live(self, row: int, match: Match) -> list[Firing]:
        firings = firings_matched(self.board, *match)
        if firings is None:
            del self._rows[row][match]
            if not self._rows[row]:
                del self._rows[row]
        return firings or []

    def _found(self) -> list[Firing]:
        return [
            each for pattern in self.level.finders for each in firings_found(self.board, pattern)
        ]


def point_of(firing: Firing) -> Point:
    return centre_of(firing.conclusions[0][0] if firing.conclusions else firing.anchor)


def distance(origin: Point, firing: Firing) -> int:
    row, col = point_of(firing)
    return (row - origin[0]) ** 2 + (col - origin[1]) ** 2


class Agenda:
    """A tier looks at new facts only once the tiers below it are stuck."""

    def __init__(self, board: Board, program: Program) -> None:
        self._board = board
        self._program = program
        self._pools: dict[Stage, list[Pool]] = {}
        self._seen_until: dict[Stage, int] = {}

    def pools(self, up_to: str) -> Iterator[Pool | Firing]:
        """The levels that may have something, easiest first; or a clash of colours."""
        board = self._board
        top = height(up_to)
        for stage in self._program.stages:
            if stage.height > top:
                return
            if stage.has_lazy_rule and (clash := colour(board, self._program)):
                yield clash
                return
            if stage not in self._pools:
                self._pools[stage] = [Pool(board, level) for level in stage.levels]
            pools, level_of = self._pools[stage], stage.level_of
            for match in stage.compiled.matcher.matches(board, self._seen_until.get(stage, 0)):
                if match[0] in level_of:
                    pools[level_of[match[0]]].add(match)
            self._seen_until[stage] = len(board.trail)
            yield from filter(None, pools)

    def held_back(self) -> list[Match]:
        """When all is stuck: the matches whose conditions fail, which a supposition may change."""
        return [
            match for pools in self._pools.values() for pool in pools for match in pool.waiting()
        ]
