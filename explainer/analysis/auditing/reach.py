"""Where each subset of the rules gets stuck on one puzzle.

More facts never lose a conclusion. So a run may start from whatever some of its rules have
reached before, and may stop on covering a position from which some of them have finished.
"""

from __future__ import annotations

from collections.abc import Iterable

from attrs import evolve

from explainer.engine.budget import Budget
from explainer.engine.firing import Firing
from explainer.engine.program import Program
from explainer.engine.slots import literal_of
from explainer.engine.solver import Solver
from explainer.model.audit import Position
from explainer.model.facts import Mark
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, WHAT_IF, height

Rules = frozenset[str]
Edges = int  # a bit for each edge, as in `Position`
NO_RULES: Rules = frozenset()


class Reach:
    """The puzzle has one solution, `loop`. Sets of rules leave out the basics, which always run."""

    def __init__(self, puzzle: Puzzle, loop: Position, program: Program, budget: Budget) -> None:
        self._puzzle, self._loop, self._program, self._budget = puzzle, loop, program, budget
        self._marks: tuple[Mark, ...] = loop.marks()
        self._bits = {literal_of(mark)[0]: 1 << n for n, mark in enumerate(self._marks)}
        self._basics = frozenset(rule.id for rule in program.book if rule.tier == BASICS)
        self._lazy = [rule for rule in program.book if rule.lazy]
        self._reached: dict[Rules, Edges] = {}
        self._finished: list[tuple[Rules, Edges]] = [(NO_RULES, loop.decided)]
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

    def _run(self, rules: Rules) -> None:
        edges, start_rules = self._start(rules)
        goals = [goal for goal in self._finished if goal[0] <= rules]
        if _met(goals, edges) is not None:
            return
        marks = [mark for n, mark in enumerate(self._marks) if edges >> n & 1]
        program = self._program.only(rules | self._basics)
        solver = Solver(evolve(self._puzzle, marks=marks), program, self._budget)
        path: list[tuple[Rules, Edges]] = []
        fired, noting = start_rules, NO_RULES
        for wave in solver.waves(WHAT_IF):
            used = self._rules_behind(wave, rules)
            found = 0
            for slot in (slot for firing in wave for slot, _ in firing.conclusions):
                if slot in self._bits:
                    found |= self._bits[slot]
                elif not used <= noting:
                    noting |= used
            if used:
                path.append((used, edges))
                fired |= used
            edges |= found
            if found:
                self._reached[fired] = self._reached.get(fired, 0) | edges
                if (rest := _met(goals, edges)) is not None:
                    # A position holds no notes, so the rules that made them are needed again.
                    self._remember_finish(path, rest | noting)
                    return
        self._stuck[rules] = edges

    def _start(self, rules: Rules) -> tuple[Edges, Rules]:
        edges, behind = 0, NO_RULES
        for used, reached in self._reached.items():
            if reached & ~edges and used <= rules:
                edges, behind = edges | reached, behind | used
        return edges, behind

    def _rules_behind(self, wave: Iterable[Firing], allowed: Rules) -> Rules:
        fired = {firing.pattern.rule.id: firing.pattern.rule.tier for firing in wave}
        top = max(map(height, fired.values()))
        if top >= height(WHAT_IF):
            # Nothing records which rules ran inside a supposition.
            book = self._program.book
            fired |= {rule.id: rule.tier for rule in book if height(rule.tier) < top}
        lazy = (rule.id for rule in self._lazy if height(rule.tier) <= top)
        return allowed & {*fired, *lazy}

    def _remember_finish(self, path: list[tuple[Rules, Edges]], rest: Rules) -> None:
        earliest: dict[Rules, Edges] = {}
        for used, edges in reversed(path):
            rest |= used
            earliest[rest] = edges
        self._finished += earliest.items()


def _met(goals: list[tuple[Rules, Edges]], edges: Edges) -> Rules | None:
    """The rules that are known to finish from here, if any are."""
    missing = ~edges
    return next((rules for rules, start in goals if not start & missing), None)
