"""One try at completing a draft: fit a loop to its theme, then choose or shape the other clues."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from explainer.analysis.generating import annealing
from explainer.analysis.generating.annealing import annealed
from explainer.analysis.generating.candidates import Candidate
from explainer.analysis.generating.clue_choice import dug, shuffled_spare, thinned
from explainer.analysis.generating.hardening import climb
from explainer.analysis.generating.layouts import Shown
from explainer.analysis.generating.plans import Plan
from explainer.analysis.generating.themes import Theme
from explainer.model.facts import Clue, Mark
from explainer.model.puzzle import Puzzle
from explainer.oracle.solutions import ONE, Oracle

_MOST_PLANTINGS = 12
# The draft may have been made for the technique, and a second picture would only be in its way.
_SHARE_PLANTED = 0.7


def completions(
    plan: Plan, draft: Puzzle, give: float, random: Random
) -> Iterator[tuple[Candidate, Shown]]:
    oracle, shown = Oracle(draft.grid), plan.layout.usable
    planted = _planted(plan, draft, oracle, random)
    theme = Theme(draft.grid, [*draft.clue_facts(), *draft.marks, *planted], oracle)
    if not (loop := theme.first_loop(give, random)):
        return
    goal = annealing.from_one_solution if plan.is_steep else annealing.from_finishing
    if not (candidate := annealed(Candidate(plan, loop, oracle), shown, goal, theme, random)):
        return
    if plan.is_steep:
        yield from climb(candidate, random, theme.frozen, theme.leeway)
        return
    pinned = candidate.groups(fact.cell for fact in planted if isinstance(fact, Clue))
    shown, is_done = dug(candidate, pinned, random)
    if is_done:
        yield candidate, shown
    if plan.layout.is_tight and (shaped := _shaped(candidate, shown, theme, random)):
        if not plan.wishes.difficulty:
            shown = thinned(shown, shuffled_spare(shaped, shown, random), shaped.is_done)
        yield shaped, shown


def _shaped(candidate: Candidate, shown: Shown, theme: Theme, random: Random) -> Candidate | None:
    aimed = annealed(candidate, shown, annealing.from_the_aims, theme, random)
    return aimed and annealed(aimed, shown, annealing.from_the_difficulty, theme, random)


def _planted(plan: Plan, draft: Puzzle, oracle: Oracle, random: Random) -> list[Clue | Mark]:
    """The picture of a technique that is asked for, at a place where the draft has room for it."""
    layout, digits = plan.layout, list(draft.clue_facts())
    fitting = [
        each
        for each in plan.plantings
        if all(layout.group_of[clue.cell] in layout.usable for clue in each.clues)
        and all(draft.clue_at(clue.cell) in (None, clue.value) for clue in each.clues)
    ]
    if fitting and random.random() < _SHARE_PLANTED:
        for each in random.choices(fitting, k=_MOST_PLANTINGS):
            marks = [f for f in each.others if isinstance(f, Mark) and f.edge in draft.grid]
            fit = oracle.solutions([*digits, *each.clues], [*draft.marks, *marks], limit=1)
            if fit.verdict == ONE:
                return [*each.clues, *marks]
    return []
