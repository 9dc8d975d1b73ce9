"""What a draft's clues force, and how many solutions they leave."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from attrs import evolve, field, frozen

from explainer import engine
from explainer.analysis.setting.clashes import Clashing, clashing_in
from explainer.analysis.solutions import Loops, solutions
from explainer.model.audit import NONE, ONE, UNDECIDED
from explainer.model.budget import Budget, OutOfBudgetError, deadline_after
from explainer.model.facts import Mark
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, LOOP, WHAT_IF, height
from explainer.rulebook.book import Rulebook

# A first look keeps up with typing. What it leaves open gets a longer one.
_FIRST_SECONDS, _PATIENT_SECONDS = 0.4, 4


@frozen
class Survey:
    """Of the clues alone, as a solver gets them. Only `clashing` heeds the setter's own marks.

    Each mark is `forced` under the lowest tier that gets to it. `has_more` says that a patient
    look may find more.
    """

    forced: Mapping[str, tuple[Mark, ...]] = field(hash=False)
    solutions: str
    loops: Loops
    clashing: Clashing | None
    has_more: bool

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(mark for marks in self.forced.values() for mark in marks)


def survey(draft: Puzzle, rules: Rulebook, *, patient: bool = False) -> Survey:
    clues, seconds = evolve(draft, marks=()), _PATIENT_SECONDS if patient else _FIRST_SECONDS
    reached, forced = engine.reach(clues, rules, Budget()), dict[str, tuple[Mark, ...]]()

    def go_on(up_to: str) -> None:
        tier = max(forced, key=height, default=BASICS)
        for gain in reached.gains(up_to):
            tier = max(tier, gain.tier, key=height)
            if gain.marks:
                forced[tier] = forced.get(tier, ()) + gain.marks

    go_on(LOOP)
    verdict: str = NONE
    loops: Loops = ()
    if reached.is_solved:
        verdict, loops = ONE, (frozenset(mark.edge for mark in reached.marks() if mark.line),)
    elif not reached.is_broken:
        verdict, loops = solutions(evolve(clues, marks=reached.marks()), deadline_after(seconds))
    if verdict == NONE:
        return Survey({}, NONE, (), clashing_in(clues, deadline_after(_PATIENT_SECONDS)), False)
    may_guess = bool(loops and reached.undecided) and height(rules.rules[-1].tier) > height(LOOP)
    if may_guess and patient:
        reached.expect(loops[0])
        reached.budget.deadline = deadline_after(seconds)
        with suppress(OutOfBudgetError):
            go_on(WHAT_IF)
    clashing = None
    if draft.marks and solutions(draft, deadline_after(seconds))[0] == NONE:
        clashing = clashing_in(draft, deadline_after(_PATIENT_SECONDS))
    has_more = not patient and (may_guess or verdict == UNDECIDED)
    return Survey(forced, verdict, loops, clashing, has_more)
