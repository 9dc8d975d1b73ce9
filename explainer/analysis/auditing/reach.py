"""Where each subset of the rules gets stuck on one puzzle.

More facts never lose a conclusion. So a run may start from whatever some of its rules have
reached before, and may stop on covering a position from which some of them have finished.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve

from explainer.engine.budget import Budget
from explainer.engine.firing import Firing
from explainer.engine.program import Program
from explainer.engine.slots import literal_of
from explainer.engine.sweeping import Sweeper
from explainer.model.audit import Position
from explainer.model.facts import Mark
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, TIERS, WHAT_IF, height
from explainer.model.trace import Step, every_step
from explainer.rulebook.book import Rulebook

Rules = frozenset[str]
Edges = int  # a bit for each edge, as in `Position`
Goal = tuple[Rules, Edges]  # these rules finish from these edges
NO_RULES: Rules = frozenset()


class _Advance(NamedTuple):
    rules: Rules
    edges: Edges
    makes_notes: bool


class Reach:
    """The puzzle has one solution, `loop`. Sets of rules leave out the basics, which always run."""

    def __init__(self, puzzle: Puzzle, loop: Position, program: Program, budget: Budget) -> None:
        self._puzzle, self._loop, self._program, self._budget = puzzle, loop, program, budget
        self._marks: tuple[Mark, ...] = loop.marks()
        self._bits = {literal_of(mark)[0]: 1 << n for n, mark in enumerate(self._marks)}
        self._basics = frozenset(rule.id for rule in program.book if rule.tier == BASICS)
        self._unrecorded = [_unrecorded(program.book, tier) for tier in TIERS]
        self._reached: dict[Rules, Edges] = {}
        self._finished: list[Goal] = [(NO_RULES, loop.decided)]
        self._stuck: dict[Rules, Edges] = {}

    def finishes(self, rules: Rules) -> bool:
        if any(rules <= more for more in self._stuck):
            return False
        return self.stuck_at(rules) is None

    def stuck_at(self, rules: Rules) -> Position | None:
        if rules not in self._stuck:
            self._run(rules)
        if (edges := self._stuck.get(rules)) is None:
            return None
        return evolve(self._loop, decided=edges, lines=self._loop.lines & edges)

    def learn(self, steps: Iterable[Step]) -> None:
        """A walkthrough says exactly which rules each edge took, even inside a what-if."""
        self._follow(map(self._advance_of_step, steps), 0, NO_RULES, self._finished[:1])

    def _run(self, rules: Rules) -> None:
        edges, behind = self._start(rules)
        goals = [goal for goal in self._finished if goal[0] <= rules]
        if _met(goals, edges) is not None:
            return
        marks = [mark for n, mark in enumerate(self._marks) if edges >> n & 1]
        program = self._program.only(rules | self._basics)
        solver = Sweeper(evolve(self._puzzle, marks=marks), program, self._budget)
        advances = (self._advance_of_wave(wave, rules) for wave in solver.waves(WHAT_IF))
        if (reached := self._follow(advances, edges, behind, goals)) is not None:
            self._stuck[rules] = reached

    def _follow(
        self, advances: Iterable[_Advance], edges: Edges, behind: Rules, goals: list[Goal]
    ) -> Edges | None:
        """Where the advances end, or None if they get as far as a goal."""
        path: list[Goal] = []
        noting = NO_RULES
        for used, found, makes_notes in advances:
            if used:
                path.append((used, edges))
                behind |= used
                noting |= used if makes_notes else NO_RULES
            if found:
                edges |= found
                self._reached[behind] = self._reached.get(behind, 0) | edges
                if (rest := _met(goals, edges)) is not None:
                    # A position holds no notes, so the rules that made them are needed again.
                    self._remember_finish(path, rest | noting)
                    return None
        return edges

    def _start(self, rules: Rules) -> tuple[Edges, Rules]:
        edges, behind = 0, NO_RULES
        for used, reached in self._reached.items():
            if reached & ~edges and used <= rules:
                edges, behind = edges | reached, behind | used
        return edges, behind

    def _advance_of_step(self, step: Step) -> _Advance:
        rules = frozenset(each.rule for each in every_step([step])) - self._basics
        return self._advance(rules, (literal_of(fact)[0] for fact in step.conclusions))

    def _advance_of_wave(self, wave: list[Firing], allowed: Rules) -> _Advance:
        tier = height(wave[0].pattern.rule.tier)
        rules = {firing.pattern.rule.id for firing in wave} | self._unrecorded[tier]
        slots = (slot for firing in wave for slot, _ in firing.conclusions)
        return self._advance(allowed & rules, slots)

    def _advance(self, rules: Rules, slots: Iterable[int]) -> _Advance:
        bits = {self._bits.get(slot, 0) for slot in slots}
        return _Advance(rules, sum(bits), 0 in bits)

    def _remember_finish(self, path: list[Goal], rest: Rules) -> None:
        earliest: dict[Rules, Edges] = {}
        for used, edges in reversed(path):
            rest |= used
            earliest[rest] = edges
        self._finished += earliest.items()


def _met(goals: list[Goal], edges: Edges) -> Rules | None:
    """The rules that are known to finish from here, if any are."""
    missing = ~edges
    return next((rules for rules, start in goals if not start & missing), None)


def _unrecorded(book: Rulebook, tier: str) -> Rules:
    """What a wave may lean on without saying so: lazy rules, and all that a what-if runs."""
    top = height(tier)
    if tier == WHAT_IF:
        return frozenset(rule.id for rule in book if height(rule.tier) < top)
    return frozenset(rule.id for rule in book if rule.lazy and height(rule.tier) <= top)
