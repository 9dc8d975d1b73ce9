"""A puzzle's trace: the engine, and a count of the solutions if it stalls."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from attrs import evolve

from explainer import engine
from explainer.analysis.mistakes import check_marks
from explainer.analysis.solutions import conflict, solutions
from explainer.analysis.uniqueness import rules_for
from explainer.collecting import collecting_seldom
from explainer.language.catalogue import say
from explainer.language.grammar import counted
from explainer.model.audit import NONE, SEVERAL, UNDECIDED
from explainer.model.budget import Budget, OutOfTimeError, OutOfWorkError, deadline_after
from explainer.model.facts import CONTRADICTION, Clue
from explainer.model.puzzle import Puzzle
from explainer.model.slicing import renumbered, steps_behind
from explainer.model.tiers import BASICS, LOOP, SEARCH, WHAT_IF, height
from explainer.model.trace import AMBIGUOUS, SOLVED, STUCK, UNSOLVABLE, Step, Trace
from explainer.rulebook.book import Rulebook, shipped_rules

# In units of work, each about one fact added. See docs/benchmarks.md for what puzzles need.
WHAT_IF_BUDGET = 30_000_000
SEARCH_BUDGET = 10_000_000
# An impossible puzzle has its conflict to fall back on, so it is not worth a long wait.
_IMPOSSIBLE_BUDGET = 2_000_000


def solve(
    puzzle: Puzzle,
    *,
    rules: Rulebook | None = None,
    max_tier: str | None = None,
    only: Collection[str] | None = None,
    without: Collection[str] = (),
    time_limit: float | None = None,
    assume_unique: bool = False,
) -> Trace:
    """Solve from the puzzle's marks, easiest step first. `time_limit` is in seconds.

    With `assume_unique`, a puzzle that has one solution may also be argued from that.
    """
    book = (rules or shipped_rules()).restricted(max_tier=max_tier, only=only, without=without)
    deadline = deadline_after(time_limit)
    if not assume_unique:
        return _solved(puzzle, book, deadline)
    book, caution = rules_for(check_marks(puzzle, deadline), book, assume_unique)
    return evolve(_solved(puzzle, book, deadline), caution=caution)


@collecting_seldom()
def _solved(puzzle: Puzzle, book: Rulebook, deadline: float | None) -> Trace:
    solving = engine.explain(puzzle, book, Budget(deadline=deadline))
    verdict, stopped_by = UNDECIDED, say("stopped.rules")
    try:
        solving.to(LOOP)
        if not solving.is_solved and not solving.is_broken:
            verdict, loops = solutions(evolve(puzzle, marks=solving.marks()), deadline)
            if verdict == SEVERAL:
                return evolve(
                    trace_of(puzzle, AMBIGUOUS, solving.steps(), book),
                    solutions=tuple(tuple(sorted(loop)) for loop in loops),
                    reason=say("reason.several"),
                )
            if loops:
                solving.expect(loops[0])
            _suppose(solving, impossible=verdict == NONE)
    except OutOfTimeError:
        stopped_by = say("stopped.time")
    except OutOfWorkError:
        stopped_by = say("stopped.budget")
    if solving.is_solved:
        return trace_of(puzzle, SOLVED, solving.steps(), book)
    if solving.is_broken:
        return _refuted(puzzle, solving.steps(), book)
    if verdict == NONE:
        return evolve(
            trace_of(puzzle, UNSOLVABLE, solving.steps(), book),
            conflict=conflict(puzzle, deadline)[0],
            reason=f"{_no_loop_fits(puzzle)} {say('reason.unrefuted', cause=stopped_by)}",
        )
    left = counted(solving.undecided, "edge", spelled=True)
    return evolve(
        trace_of(puzzle, STUCK, solving.steps(), book),
        reason=say("reason.stuck", cause=stopped_by, edges=left),
    )


def skipped_to(puzzle: Puzzle, book: Rulebook, tier: str) -> tuple[engine.Solving, bool]:
    """As far as the rules up to a tier reach, and whether the budget ran out first."""
    reached = engine.reach(puzzle, book, Budget(WHAT_IF_BUDGET))
    try:
        return reached.to(tier), False
    except OutOfWorkError:
        return reached, True


def trace_of(puzzle: Puzzle, status: str, steps: Iterable[Step], book: Rulebook) -> Trace:
    """A trace of these steps, with its tier and the techniques that they use."""
    steps = tuple(steps)
    return Trace(
        puzzle=puzzle,
        status=status,
        tier=max({step.tier for step in steps}, key=height, default=BASICS),
        steps=steps,
        techniques=book.techniques_in(steps),
    )


def _suppose(solving: engine.Solving, impossible: bool) -> None:
    for tier, work in ((WHAT_IF, WHAT_IF_BUDGET), (SEARCH, SEARCH_BUDGET)):
        solving.budget.work = _IMPOSSIBLE_BUDGET if impossible else work
        solving.to(tier)


def _refuted(puzzle: Puzzle, steps: tuple[Step, ...], book: Rulebook) -> Trace:
    needed = renumbered(steps_behind(steps, [CONTRADICTION]))
    clues = {fact for step in needed for fact in step.premises if isinstance(fact, Clue)}
    return evolve(
        trace_of(puzzle, UNSOLVABLE, needed, book),
        conflict=tuple(sorted(clues, key=lambda clue: clue.cell)),
        reason=_no_loop_fits(puzzle),
    )


def _no_loop_fits(puzzle: Puzzle) -> str:
    return say("reason.impossible-with-marks" if puzzle.marks else "reason.impossible")
