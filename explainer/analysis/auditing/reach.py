"""Where each subset of the rules gets stuck on one puzzle.

More facts never lose a conclusion. So a run may start from whatever some of its rules have
reached before, and may stop on covering a position from which some of them have finished.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from explainer import engine
from explainer.model.audit import Position
from explainer.model.budget import Budget
from explainer.model.facts import Mark
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, TIERS, WHAT_IF, height
from explainer.model.trace import Step, every_step, marks_of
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

    def __init__(self, puzzle: Puzzle, loop: Position, book: Rulebook, budget: Budget) -> None:
        self._puzzle, self._loop, self._book, self._budget = puzzle, loop, book, budget
        self._marks: tuple[Mark, ...] = loop.marks()
        self._bits = {mark: 1 << n for n, mark in enumerate(self._marks)}
        self._basics = frozenset(rule.id for rule in book if rule.tier == BASICS)
        self._lazy = frozenset(rule.id for rule in book if rule.lazy)
        self._trials = frozenset(rule.id for rule in book if rule.is_trial)
        self._unrecorded = {tier: _unrecorded(book, tier) for tier in TIERS}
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

    def fewest_added(self, rules: Rules, candidates: Sequence[str]) -> int:
        """The shortest start of `candidates` with which the rules finish, or one more than all."""
        least, most = 0, len(candidates) + 1
        while least < most:
            known, reserve = rules.union(candidates[:least]), candidates[least : most - 1]
            # Halving goes on until what is left can be taken up in the course of one run.
            apart = set(reserve) if known & self._trials else self._lazy | self._trials
            cuts = [n for n, rule in enumerate(reserve) if rule in apart]
            if not cuts:
                is_hopeless = any(known.union(reserve) <= more for more in self._stuck)
                return most if is_hopeless else least + self._run(known, reserve)
            cut = least + cuts[len(cuts) // 2]
            if self.finishes(rules.union(candidates[:cut])):
                most = cut
            else:
                least = cut + 1
        return least

    def try_without(self, rules: Rules, doubtful: Sequence[str]) -> None:
        """Learn in one run that the rules finish without the last few of these."""
        reserve = [rule for rule in doubtful if rule not in self._lazy]
        if len(reserve) > 1 and self._trials.isdisjoint(rules):
            self._run(rules.difference(reserve), reserve)

    def way_on(self, position: Position, rules: Rules) -> tuple[Mark, ...]:
        """The edges that the rules decide first, from this position."""
        gains = self._solving(position.decided, rules).gains(WHAT_IF)
        advances = (self._advance_of_gain(gain, rules) for gain in gains)
        found = next((each.edges for each in advances if each.edges), 0)
        return self._marked(found).marks

    def learn(self, steps: Iterable[Step]) -> None:
        """A walkthrough says exactly which rules each edge took, even inside a what-if."""
        self._follow(map(self._advance_of_step, steps), 0, NO_RULES, self._finished[:1])

    def _run(self, rules: Rules, reserve: Sequence[str] = ()) -> int:
        """How many of the reserve the rules need; one more than all, if they stay stuck."""
        edges, behind = self._start(rules)
        goals = self._goals(rules)
        if _met(goals, edges) is not None:
            return 0
        every = rules.union(reserve)
        solving = self._solving(edges, every, reserve)

        def advances() -> Iterator[_Advance]:
            taken = 0
            for gain in solving.gains(WHAT_IF):
                if taken != len(reserve) - solving.in_reserve:
                    taken = len(reserve) - solving.in_reserve
                    goals[:] = self._goals(rules.union(reserve[:taken]))
                yield self._advance_of_gain(gain, every)

        if (reached := self._follow(advances(), edges, behind, goals)) is None:
            return len(reserve) - solving.in_reserve
        self._stuck[every] = reached
        return len(reserve) + 1

    def _solving(self, edges: Edges, rules: Rules, reserve: Sequence[str] = ()) -> engine.Solving:
        book = self._book.restricted(only=rules)
        solving = engine.reach(self._marked(edges), book, self._budget, reserve=reserve)
        if rules & self._trials:
            solving.expect({mark.edge for mark in self._marks if mark.line})
        return solving

    def _goals(self, rules: Rules) -> list[Goal]:
        return [goal for goal in self._finished if goal[0] <= rules]

    def _marked(self, edges: Edges) -> Puzzle:
        return evolve(self._puzzle, marks=[m for n, m in enumerate(self._marks) if edges >> n & 1])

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
        marks = marks_of([step])
        return _Advance(rules, self._edges(marks), len(marks) < len(step.conclusions))

    def _advance_of_gain(self, gain: engine.Gain, allowed: Rules) -> _Advance:
        rules = allowed & (gain.rules | self._unrecorded[gain.tier])
        return _Advance(rules, self._edges(gain.marks), gain.makes_notes)

    def _edges(self, marks: Iterable[Mark]) -> Edges:
        return sum(map(self._bits.__getitem__, marks))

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
