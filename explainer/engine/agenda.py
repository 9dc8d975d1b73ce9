"""The matches that are waiting to fire, in a pool for each level of ease."""

from __future__ import annotations

from bisect import insort
from collections.abc import Collection, Iterator
from operator import itemgetter

from explainer.engine.compile.matching import Match
from explainer.engine.compile.patterns import Pattern
from explainer.engine.compile.program import Level, Program, Stage
from explainer.engine.conditions import firings_found, firings_matched, gate_of
from explainer.engine.conditions.colouring import clash_at, colour
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing, firing_of
from explainer.engine.state.slots import COL, ROW, distance
from explainer.model.budget import Budget

Point = tuple[int, int]

_FAR = 1 << 30
_NEARNESS = itemgetter(0, 1)


class Agenda:
    """A tier looks at new facts only once the tiers below it are stuck.

    The rules that are `set_aside` gather their matches, but offer none until they are taken up.
    """

    def __init__(
        self, board: Board, program: Program, budget: Budget, set_aside: Collection[str] = ()
    ) -> None:
        self.board, self.budget = board, budget
        self.set_aside: dict[str, list[tuple[Pool, Match]]] = {rule: [] for rule in set_aside}
        self._program = program
        self._pools: dict[Stage, list[Pool]] = {}
        self._pool_of: dict[Pattern, Pool] = {}
        self._seen_until: dict[Stage, int] = {}

    def pools(self, top: int) -> Iterator[Pool | Firing]:
        """The levels up to this height that may have something, or a clash of colours."""
        board, program = self.board, self._program
        set_aside, pool_of = self.set_aside, self._pool_of
        for stage in program.stages:
            if stage.height > top:
                return
            if stage.has_lazy_rule and (time := colour(board, program)) is not None:
                yield clash_at(board, program, time)
                return
            if (pools := self._pools.get(stage)) is None:
                pools = self._pools[stage] = [Pool(self, level) for level in stage.levels]
                pool_of |= {each: pool for pool in pools for each in pool.level.patterns}
            if (since := self._seen_until.get(stage, -1)) < len(board.trail):
                for match in stage.compiled.matcher.matches(board, since):
                    if pool := pool_of.get(match[0]):
                        if set_aside and match[0].rule.id in set_aside:
                            set_aside[match[0].rule.id].append((pool, match))
                        else:
                            pool.add(match)
                self._seen_until[stage] = len(board.trail)
            for pool in pools:
                if pool.rows or (pool.searches and pool.is_worth_a_search()):
                    yield pool

    def take_up(self, rule: str) -> None:
        for pool, match in self.set_aside.pop(rule):
            pool.add(match)

    def held_back(self) -> list[Match]:
        """When all is stuck: the matches whose conditions fail, which a supposition may change."""
        return [
            match for pools in self._pools.values() for pool in pools for match in pool.waiting()
        ]


class Pool:
    """Matches are kept by their row in half cells, so that the nearest is soon found.

    A match stays until it has no news, so one whose condition fails today is tried again.
    """

    def __init__(self, agenda: Agenda, level: Level) -> None:
        self.board, self.level = agenda.board, level
        self._budget, self._set_aside = agenda.budget, agenda.set_aside
        gates = list(map(gate_of, level.finders))
        self._always_searches = bool(level.trials) or None in gates
        self._gates = [gate for gate in dict.fromkeys(gates) if gate]
        self.searches = self._always_searches or bool(gates)
        self.rows: dict[int, dict[Match, int]] = {}

    def is_worth_a_search(self) -> bool:
        for gate in self._gates:
            if gate(self.board):
                return True
        return self._always_searches

    def add(self, match: Match) -> None:
        pattern, anchor = match
        down, across = pattern.centre
        row = 2 * (anchor // ROW) + down
        if row not in self.rows:
            self.rows[row] = {}
        self.rows[row][match] = 2 * (anchor % ROW // COL) + across

    def waiting(self) -> list[Match]:
        return [match for matches in self.rows.values() for match in matches]

    def all(self) -> list[Firing]:
        waiting = [(row, match) for row, matches in self.rows.items() for match in matches]
        return [each for row, match in waiting for each in self._live(row, match)] + self._found()

    def take_plain(self) -> list[Match]:
        """Empty a pool whose level has only patterns with no conditions."""
        matches, self.rows = self.waiting(), {}
        return matches

    def nearest(self, origin: Point, most: int) -> list[Firing]:
        """Up to `most` firings, the nearest first."""
        if most == 1 and self.level.is_plain:
            return self._nearest_plain(origin)
        best: list[tuple[int, tuple[str, int], Firing]] = []
        if self.level.finders:
            found = [
                (distance(origin, place_of(each)), each.pattern.order, each)
                for each in self._found()
            ]
            best = sorted(found, key=_NEARNESS)[:most]
        down, across = origin
        for rise, row in sorted([((row - down) ** 2, row) for row in self.rows]):
            reach = best[-1][0] if len(best) == most else _FAR
            if rise > reach:
                break
            near = [
                (squared, match[0].order, match)
                for match, col in self.rows[row].items()
                if (squared := rise + (col - across) ** 2) <= reach
            ]
            for squared, order, match in sorted(near, key=_NEARNESS):
                if len(best) == most and (squared, order) >= best[-1][:2]:
                    break
                for firing in self._live(row, match):
                    insort(best, (squared, order, firing), key=_NEARNESS)
                    del best[most:]
        return [firing for _, _, firing in best]

    def _nearest_plain(self, origin: Point) -> list[Firing]:
        """The same for most steps, with less to do."""
        (down, across), rows, values = origin, self.rows, self.board.values
        best, reach = None, _FAR
        for rise, row in sorted([((row - down) * (row - down), row) for row in rows]):
            if rise > reach:
                break
            for match, col in list(rows[row].items()):
                squared, (pattern, anchor) = rise + (col - across) * (col - across), match
                if squared < reach or (best and squared == reach and pattern.order < best[0].order):
                    for offset, mask in pattern.then:
                        if values[anchor + offset] & ~mask:
                            best, reach = match, squared
                            break
                    else:
                        if pattern.is_contradiction:
                            best, reach = match, squared
                        else:
                            del rows[row][match]
            if not rows[row]:
                del rows[row]
        firing = best and firing_of(self.board, *best, best[0].then, best[1])
        return [firing] if firing else []

    def _live(self, row: int, match: Match) -> list[Firing]:
        firings = firings_matched(self.board, *match)
        if firings is None:
            del self.rows[row][match]
            if not self.rows[row]:
                del self.rows[row]
        return firings or []

    def _found(self) -> list[Firing]:
        found: list[Firing] = []
        for pattern in self.level.finders:
            if pattern.rule.id not in self._set_aside:
                self._budget.spend(0)
                found += firings_found(self.board, pattern)
        return found


def place_of(firing: Firing) -> int:
    return firing.conclusions[0][0] if firing.conclusions else firing.anchor
