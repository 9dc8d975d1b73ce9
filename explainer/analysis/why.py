"""Why one edge is a line or a cross: a solve, cut down to the steps that it depends on."""

from __future__ import annotations

from attrs import evolve

from explainer import engine
from explainer.analysis.mistakes import Check, check_marks
from explainer.analysis.solutions import solutions
from explainer.analysis.solving import SEARCH_BUDGET, WHAT_IF_BUDGET, solve, trace_of
from explainer.analysis.uniqueness import rules_for
from explainer.language.catalogue import say
from explainer.language.phrases import Phrases
from explainer.model.audit import NONE, ONE, UNDECIDED
from explainer.model.budget import (
    Budget,
    OutOfTimeError,
    OutOfWorkError,
    deadline_after,
    seconds_until,
)
from explainer.model.errors import InputError
from explainer.model.facts import CONTRADICTION, Mark
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.model.slicing import renumbered, steps_behind
from explainer.model.tiers import LOOP, SEARCH
from explainer.model.trace import AMBIGUOUS, SOLVED, STUCK, UNSOLVABLE, Step, Trace
from explainer.rulebook.book import Rulebook, shipped_rules


def why(
    puzzle: Puzzle,
    edge: Edge,
    *,
    rules: Rulebook | None = None,
    time_limit: float | None = None,
    assume_unique: bool = False,
) -> Trace:
    """The last step decides the edge (see `answer_in`), or else the `reason` says why none does.

    The trace starts from the puzzle's marks, less the edge's own and any that are mistakes. As it
    stops at the edge, its status is `stuck` unless nothing else is left to decide.
    """
    if edge not in puzzle.grid:
        raise InputError(f"{edge} is off the {puzzle.grid} grid{_extent(puzzle, edge)}")
    deadline = deadline_after(time_limit)
    check = check_marks(puzzle, deadline)
    # Mistakes are left out, so only the clues matter.
    of_clues = evolve(check, completions=check.solutions)
    book, caution = rules_for(of_clues, rules or shipped_rules(), assume_unique)
    return evolve(_why(puzzle, edge, book, check, deadline), caution=caution)


def _why(puzzle: Puzzle, edge: Edge, book: Rulebook, check: Check, deadline: float | None) -> Trace:
    if check.solutions == NONE:
        return solve(evolve(puzzle, marks=()), rules=book, time_limit=seconds_until(deadline))
    trusted = check.certain if check.completions == NONE else puzzle.marks
    start = evolve(puzzle, marks=tuple(mark for mark in trusted if mark.edge != edge))
    name = Phrases(puzzle.grid).edges([edge])
    solving = engine.explain(start, book, Budget(WHAT_IF_BUDGET + SEARCH_BUDGET, deadline))
    steps: tuple[Step, ...] = ()
    stopped_by = say("stopped.rules")
    try:
        steps = _deciding(solving, edge, LOOP)
        if not steps and check.solutions != ONE and (both := _both_ways(start, edge, deadline)):
            reason = say("reason.edge-either-way", edge=name)
            return evolve(trace_of(start, AMBIGUOUS, (), book), solutions=both, reason=reason)
        steps = steps or _deciding(solving, edge, SEARCH)
    except OutOfTimeError:
        stopped_by = say("stopped.time")
    except OutOfWorkError:
        stopped_by = say("stopped.budget")
    trace = trace_of(start, STUCK, steps, book)
    if not steps:
        return evolve(trace, reason=say("reason.edge-stuck", cause=stopped_by, edge=name))
    if steps[-1].is_contradiction:
        return evolve(trace, status=UNSOLVABLE, reason=say("reason.impossible-with-marks"))
    if len(trace.position()) == puzzle.grid.edge_count and check.solutions != UNDECIDED:
        return evolve(trace, status=SOLVED)
    return evolve(trace, reason=say("reason.edge-decided", edge=name))


def answer_in(trace: Trace, edge: Edge) -> Mark | None:
    """What a trace from `why` shows the edge to be, if anything."""
    last = (fact for step in trace.steps[-1:] for fact in step.conclusions)
    marks = (fact for fact in last if isinstance(fact, Mark) and fact.edge == edge)
    return None if trace.status == UNSOLVABLE else next(marks, None)


def _deciding(solving: engine.Solving, edge: Edge, up_to: str) -> tuple[Step, ...]:
    """Solve on until the edge is decided or all breaks, and keep the steps that this rests on."""
    marks = Mark(edge, True), Mark(edge, False)
    if any(any(map(solving.knows, marks)) for _ in solving.gains(up_to)):
        return renumbered(steps_behind(solving.steps(), marks))
    return renumbered(steps_behind(solving.steps(), [CONTRADICTION])) if solving.is_broken else ()


def _both_ways(puzzle: Puzzle, edge: Edge, deadline: float | None) -> tuple[tuple[Edge, ...], ...]:
    """A solution with a line on the edge and one with a cross, if both are found."""
    found = []
    for line in (True, False):
        _, loops = solutions(evolve(puzzle, marks=(*puzzle.marks, Mark(edge, line))), deadline)
        if not loops:
            return ()
        found.append(tuple(sorted(loops[0])))
    return tuple(found)


def _extent(puzzle: Puzzle, edge: Edge) -> str:
    last = Edge(edge.axis, puzzle.rows + (edge.axis == "H"), puzzle.cols + (edge.axis == "V"))
    return f", where these edges run from {Edge(edge.axis, 1, 1)} to {last}"
