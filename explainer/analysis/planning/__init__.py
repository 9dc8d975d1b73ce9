"""A walkthrough's way through a puzzle: the fewest and simplest key moves, at the puzzle's tier."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress

from attrs import evolve

from explainer import engine
from explainer.analysis.planning.choosing import Chooser
from explainer.analysis.planning.pruning import Pruner
from explainer.analysis.planning.route import check_edges, steps_along
from explainer.analysis.solving import WHAT_IF_BUDGET, solve, trace_of
from explainer.model.budget import Budget, OutOfBudgetError, deadline_after, is_past
from explainer.model.facts import Mark
from explainer.model.notes import Notes
from explainer.model.puzzle import Puzzle
from explainer.model.slicing import renumbered
from explainer.model.tiers import PATTERNS
from explainer.model.trace import SOLVED, UNSOLVABLE, Step, Trace, marks_of
from explainer.rulebook.book import Rulebook, shipped_rules


def walkthrough(
    puzzle: Puzzle,
    *,
    rules: Rulebook | None = None,
    max_tier: str | None = None,
    only: Collection[str] | None = None,
    without: Collection[str] = (),
    time_limit: float | None = None,
    notes: Notes | None = None,
    log: Trace | None = None,
    assume_unique: bool = False,
) -> Trace:
    """A trace from the puzzle's marks, to be told in chapters. It ends as `solve` does.

    `log` is what `solve` gave with the same arguments, if that is at hand. Where the time or the
    budget runs out before there is a plan, the steps are the log's.
    """
    notes, deadline = notes or Notes(), deadline_after(time_limit)
    check_edges(notes, puzzle.grid)
    book = (rules or shipped_rules()).restricted(max_tier=max_tier, only=only, without=without)
    log = log or solve(puzzle, rules=book, time_limit=time_limit, assume_unique=assume_unique)
    if assume_unique and not log.caution:
        book = book.assuming_unique()
    steps: Sequence[Step] = log.steps
    if log.status != UNSOLVABLE and not is_past(deadline):
        book, budget = book.restricted(max_tier=log.tier), Budget(WHAT_IF_BUDGET, deadline)
        with suppress(OutOfBudgetError):
            first = steps_along(notes.route, log, book, budget)
            start = evolve(puzzle, marks=puzzle.marks + marks_of(first))
            steps = renumbered([*first, *_planned(start, log, book, budget)])
    told = trace_of(puzzle, log.status, steps, book)
    return evolve(log, steps=told.steps, techniques=told.techniques, is_planned=True, notes=notes)


def _planned(start: Puzzle, log: Trace, book: Rulebook, budget: Budget) -> Sequence[Step]:
    """As far as the log gets."""
    easy = book.restricted(max_tier=PATTERNS)
    told = engine.explain(start, easy, Budget(deadline=budget.deadline), guided=True).to(PATTERNS)
    left = start.grid.edge_count - len(log.position())
    if told.undecided > left:
        stalled = evolve(start, marks=told.marks())
        settled = engine.reach(stalled, easy, Budget(deadline=budget.deadline)).to(PATTERNS)
        solution = log.lines() if log.status == SOLVED else None
        longest = max(step.inner_step_count for step in log.steps)
        chooser = Chooser(settled, engine.offers(stalled, book, budget, solution), longest)
        first_plan = chooser.plan(left)
        _follow(Pruner(settled, left).best(first_plan, chooser.seen), told)
    return told.steps()


def _follow(plan: list[engine.Offer], told: engine.Solving) -> None:
    """Of the moves that can be made, the nearest to the last; a what-if only when it must be."""
    last: Mark | None = None
    while plan := [offer for offer in plan if not all(map(told.knows, offer.marks))]:
        ready = (offer for offer in plan if all(map(told.knows, offer.cites)))
        offer = min(ready, key=lambda each: (each.longest_what_if > 0, _away(last, each.marks[0])))
        told.take(offer)
        last = [*offer.marks, *(mark for gain in told.gains(PATTERNS) for mark in gain.marks)][-1]


def _away(one: Mark | None, other: Mark) -> int:
    return abs(one.edge.row - other.edge.row) + abs(one.edge.col - other.edge.col) if one else 0
