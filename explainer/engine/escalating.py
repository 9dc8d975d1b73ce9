"""One run that takes up a further rule whenever it is stuck, in place of a run for each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from attrs import evolve, frozen

from explainer.engine.agenda import Agenda, Pool
from explainer.engine.compile.decision_trees import Match
from explainer.engine.compile.program import Level, Program, Stage, program_of
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import KIND, TO_OUTSIDE
from explainer.engine.sweeping import Sweeper
from explainer.model.budget import Budget
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import WHAT_IF, height


class Gain(NamedTuple):
    """What one wave added, and by which rules."""

    tier: str
    rules: set[str]
    slots: list[int]


class Escalator(Sweeper):
    """`reserve` are rules of the program to hold back, and to take up in this order.

    None of them may be lazy, and with any of them the program may have no what-if: both kinds
    run outside the agenda, which is what holds rules back.
    """

    def __init__(
        self, puzzle: Puzzle, program: Program, reserve: Sequence[str], budget: Budget
    ) -> None:
        super().__init__(puzzle, program, budget)
        self._agenda = self._holding = _HoldingAgenda(self.board, program, reserve)

    @property
    def taken(self) -> int:
        """How many of the reserve are in use. With one fewer, the rules were stuck."""
        return self._holding.taken

    def gains(self) -> Iterator[Gain]:
        """Like `waves`, but quicker: the puzzle must have a solution, so nothing can clash."""
        while self.board.undecided and (gain := self._gain()):
            yield gain

    def _gain(self) -> Gain | None:
        self.budget.spend(1)
        for pool in self._agenda.pools(height(WHAT_IF)):
            assert isinstance(pool, Pool)
            start = len(self.board.trail)
            if pool.level.is_plain:
                rules = self._add_plain(pool.take_plain())
            else:
                firings = self._everything(pool)
                fired = self._fired(self._refreshed(firings)) if firings else ()
                rules = {firing.pattern.rule.id for firing in fired}
            if rules:
                return Gain(pool.level.tier, rules, [e[0] for e in self.board.trail[start:]])
        return None

    def _add_plain(self, matches: list[Match]) -> set[str]:
        board, values, rules = self.board, self.board.values, set()
        for pattern, anchor in matches:
            for offset, mask in pattern.then:
                slot = anchor + offset
                if (values[slot] if slot & KIND < TO_OUTSIDE else board.value(slot)) & ~mask:
                    board.add((slot, mask), None)
                    rules.add(pattern.rule.id)
        return rules


class _Parts(dict[frozenset[str], Level]):
    """A level of the whole book, cut down to some of its rules. Reruns ask for the same few."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self.rules = frozenset(pattern.rule.id for pattern in level.patterns)

    def __missing__(self, rules: frozenset[str]) -> Level:
        level = self._level
        patterns, finders, trials = (
            tuple(pattern for pattern in group if pattern.rule.id in rules)
            for group in (level.patterns, level.finders, level.trials)
        )
        self[rules] = evolve(level, patterns=patterns, finders=finders, trials=trials)
        return self[rules]


@lru_cache(maxsize=32)
def _parts_of(whole: Stage) -> list[_Parts]:
    return [_Parts(level) for level in whole.levels]


@frozen(slots=False, eq=False)
class _SplitStage(Stage):
    """Each of the reserve has levels of its own."""

    whole: Stage
    reserve: frozenset[str]

    @cached_property
    def levels(self) -> list[Level]:
        levels = []
        for parts in _parts_of(self.whole):
            if in_use := parts.rules & self.allowed - self.reserve:
                levels.append(parts[in_use])
            levels += (parts[frozenset([rule])] for rule in sorted(parts.rules & self.reserve))
        return levels


class _HoldingAgenda(Agenda):
    def __init__(self, board: Board, program: Program, reserve: Sequence[str]) -> None:
        self.taken = 0
        self._reserve, self._held = reserve, set(reserve)
        self._heights = {rule.id: height(rule.tier) for rule in program.book}
        self._top = max(self._heights[rule] for rule in program.allowed - self._held)
        wholes = {stage.tier: stage for stage in program_of(program.book).stages}
        split, held = evolve(program), frozenset(reserve)
        split.stages[:] = [
            _SplitStage(stage.tier, stage.compiled, stage.allowed, wholes[stage.tier], held)
            for stage in program.stages
        ]
        super().__init__(board, split)

    def pools(self, top: int) -> Iterator[Pool | Firing]:
        """The solver reads on only while it finds nothing to fire."""
        for pool in super().pools(min(top, self._top)):
            if isinstance(pool, Firing) or _rule_of(pool) not in self._held:
                yield pool
        while self._held and self._board.undecided:
            rule = self._reserve[self.taken]
            self.taken += 1
            self._held.remove(rule)
            self._top = max(self._top, self._heights[rule])
            for pool in super().pools(self._heights[rule]):
                if isinstance(pool, Firing) or _rule_of(pool) == rule:
                    yield pool


def _rule_of(pool: Pool) -> str:
    return pool.level.patterns[0].rule.id
