"""The reason that a wrong mark is wrong, resting on nothing else that is in doubt."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from attrs import evolve

from explainer import engine
from explainer.analysis.mistakes import Check
from explainer.model.budget import UNLIMITED, Budget, OutOfBudgetError
from explainer.model.effort import effort_of
from explainer.model.facts import Fact, Mark
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Chain, Step
from explainer.rulebook.book import Rulebook

# A chain of this many steps can be followed by eye, and one of so few cannot be bettered by much.
SHORT_CHAIN = 12
_PLAIN_CHAIN = 2
_MARKS_COMPARED = 8
# The mark is known to be wrong already, so its reason is not worth a long wait.
_WHAT_IF_BUDGET = 200_000


def reason_against(
    puzzle: Puzzle, check: Check, rules: Rulebook, deadline: float | None = None
) -> tuple[Mark, tuple[Step, ...]]:
    """The wrong mark that is soonest seen to be wrong, and the steps that show it.

    They lead from it to a contradiction or, if no short chain does, to the edge's other value.
    There are none if the rules or the budget run out.
    """
    settled = evolve(puzzle, marks=check.certain)
    chains = []
    for mark in _next_to_right_marks_first(check)[:_MARKS_COMPARED]:
        steps = shortest_clash(settled, mark, rules, deadline)
        chains.append((mark, steps))
        if _length(steps) <= _PLAIN_CHAIN:
            break
    mark, steps = min(chains, key=lambda chain: _length(chain[1]))
    if _length(steps) > SHORT_CHAIN:
        budget = Budget(_WHAT_IF_BUDGET, deadline)
        near = puzzle.grid.nearest_cell(mark.edge)
        with suppress(OutOfBudgetError):
            other_way = engine.decide(
                settled, mark.flipped(), rules, budget, near=near, supposing=not steps
            )
            steps = min(other_way, steps, key=_length)
    return mark, steps


def reason_against_note(
    puzzle: Puzzle, wrong: Sequence[Fact], rules: Rulebook
) -> tuple[Fact, Chain]:
    """The same for shades and corner notes. There are no steps unless a short chain shows it."""
    chains = [(note, shortest_clash(puzzle, note, rules, None)) for note in wrong[:_MARKS_COMPARED]]
    note, steps = min(chains, key=lambda chain: _length(chain[1]))
    return note, steps if _length(steps) <= SHORT_CHAIN else ()


def shortest_clash(
    position: Puzzle, fact: Fact | None, rules: Rulebook, deadline: float | None
) -> Chain:
    with suppress(OutOfBudgetError):
        return next(engine.refute(position, fact, rules, Budget(deadline=deadline)), ())
    return ()


def _next_to_right_marks_first(check: Check) -> list[Mark]:
    """A wrong turn starts where the right marks end."""
    dots = {dot for mark in check.certain if mark.line for dot in mark.edge.dots}
    return sorted(check.wrong, key=lambda mark: -len(dots.intersection(mark.edge.dots)))


def _length(steps: Sequence[Step]) -> float:
    return effort_of(steps).steps or UNLIMITED
