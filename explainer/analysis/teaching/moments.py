"""The positions of a puzzle at which a technique applies, by the techniques taught so far."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain, takewhile

from attrs import evolve, frozen

from explainer import engine
from explainer.analysis.solving import SEARCH_BUDGET, trace_of
from explainer.analysis.teaching.notes import note_uses
from explainer.analysis.teaching.uses import AT_ONCE, clashes_of, uses_of
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.effort import effort_of
from explainer.model.facts import Fact, Mark
from explainer.model.moves import moves_of
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, LOOP, SEARCH, WHAT_IF, height
from explainer.model.trace import SOLVED, STUCK, Chain, Step, Trace, marks_of
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule

NEEDED, USED, POSSIBLE, MISTAKE = "needed", "used", "possible", "mistake"

# Mistakes are planted at least this many steps apart, so that no two boards look alike.
_STEPS_BETWEEN_MISTAKES = 5
# Where the solve has a better way, nobody would follow a chain longer than this.
_LONGEST_DETOUR = 6


@frozen
class Moment:
    """`uses` are all that the technique justifies, the one to show first.

    In a mistake they end in a contradiction, and the position holds the `wrong` mark. Where they
    end in a note, they may start from the `notes` that are pencilled in.
    """

    position: Puzzle
    kind: str
    uses: tuple[Chain, ...]
    wrong: Mark | None = None
    notes: tuple[Fact, ...] = ()


@frozen(slots=False)
class Study:
    """One puzzle, for a learner who knows these rules."""

    puzzle: Puzzle
    rules: Rulebook

    @cached_property
    def trace(self) -> Trace:
        solving = engine.explain(self.puzzle, self.rules, Budget(SEARCH_BUDGET))
        with suppress(OutOfWorkError):
            solving.to(SEARCH)
        status = SOLVED if solving.is_solved else STUCK
        return trace_of(self.puzzle, status, solving.steps(), self.rules)

    @cached_property
    def basics(self) -> Rulebook:
        return self.rules.restricted(max_tier=BASICS)

    def moments(self, rule: Rule) -> Iterator[Moment]:
        """No two show the same mark."""
        if rule.only_refutes:
            yield from self._mistakes(rule)
            return
        shown: set[Mark] = set()
        for moment in chain(self._needed(rule), self._met(rule)):
            if fresh := [use for use in moment.uses if shown.isdisjoint(marks_of(use))]:
                shown.update(marks_of(fresh[0]))
                others = (use for use in moment.uses if use is not fresh[0])
                yield evolve(moment, uses=(fresh[0], *others))

    def note_moments(self, rule: Rule) -> Iterator[Moment]:
        """Those at which the rule makes a note that a learner can pencil, from others like it."""
        for moment in self.moments(rule):
            if found := note_uses(rule, moment.position, moment.uses, self.rules):
                yield evolve(moment, notes=found[0], uses=found[1])

    def follow_ups(self, moment: Moment) -> tuple[Step, ...]:
        """The routine steps that come straight after the moment's first use."""
        if moment.wrong:
            return ()
        book, position = self.rules, moment.position
        position = evolve(position, marks=(*position.marks, *marks_of(moment.uses[0])))
        solving = engine.explain(position, self.basics).to(BASICS)
        steps = tuple(takewhile(lambda step: book[step.rule].routine, solving.steps()))
        made = {*marks_of(moment.uses[0])}
        following = []
        for step in steps:
            # Of a board that is still full of routine steps, only this use's consequences.
            cited = {fact for fact in step.premises if isinstance(fact, Mark)}
            if cited & made and cited <= {*position.marks, *made}:
                following.append(step)
                made.update(marks_of([step]))
        return tuple(following)

    def _needed(self, rule: Rule) -> Iterator[Moment]:
        others = self.rules.keeping({*self.rules.ids} - {rule.id})
        up_to = WHAT_IF if rule.is_trial else LOOP
        position = self.puzzle
        while True:
            reached = engine.reach(position, others).to(up_to)
            position = evolve(position, marks=reached.marks())
            uses = uses_of(rule, position, self.rules) if reached.undecided else []
            if not uses:
                return
            yield Moment(position, NEEDED, tuple(uses))
            position = evolve(position, marks=(*position.marks, *marks_of(uses[0])))

    def _met(self, rule: Rule) -> Iterator[Moment]:
        """Those on the way of the ordinary solve."""
        used, possible = [], []
        marks = self.puzzle.marks
        for move in moves_of(self.trace):
            for steps in (move.lead, *((step,) for step in move.follow_ups)):
                if any(step.rule == rule.id for step in steps):
                    used.append((USED, marks))
                elif steps and (steps is move.lead or not marks):
                    possible.append((max(height(step.tier) for step in steps), marks))
                marks += marks_of(steps)
        if self.trace.status == STUCK:
            possible.append((height(SEARCH), marks))
        # A what-if is shown only where nothing simpler is left.
        least = height(rule.tier) if rule.is_trial else 0
        possible.sort(key=lambda each: each[0] < height(rule.tier))
        for kind, marks in used + [(POSSIBLE, at) for tier, at in possible if tier >= least]:
            position = evolve(self.puzzle, marks=marks)
            uses = uses_of(rule, position, self.rules)
            if uses and (
                kind == USED or rule.is_trial or effort_of(uses[0]).steps <= _LONGEST_DETOUR
            ):
                yield Moment(position, kind, tuple(uses))

    def _mistakes(self, rule: Rule) -> Iterator[Moment]:
        """A step's mark made the wrong way round. A fuller board hides it better."""
        steps, taken = self.trace.steps, [-_STEPS_BETWEEN_MISTAKES]
        start = len(steps) // 3
        for index in chain(range(start, len(steps)), reversed(range(start))):
            if any(abs(index - other) < _STEPS_BETWEEN_MISTAKES for other in taken):
                continue
            marks = (*self.puzzle.marks, *marks_of(steps[:index]))
            for wrong in (mark.flipped() for mark in marks_of([steps[index]])):
                found = clashes_of(evolve(self.puzzle, marks=marks), wrong, self.basics, AT_ONCE)
                direct = sorted(
                    (each for each in found if len(each) == 1),
                    key=lambda each: each[0].rule != rule.id,
                )
                if direct and direct[0][0].rule == rule.id:
                    taken.append(index)
                    position = evolve(self.puzzle, marks=(*marks, wrong))
                    yield Moment(position, MISTAKE, tuple(direct), wrong)
                    break
