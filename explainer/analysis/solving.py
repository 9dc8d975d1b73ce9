"""A puzzle's trace: the engine, and a count of the solutions if it stalls."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from attrs import evolve

from explainer.analysis.solutions import conflict, solutions
from explainer.engine.compile.program import program_of
from explainer.engine.solver import Solver
from explainer.language.grammar import counted
from explainer.model.audit import NONE, SEVERAL, UNDECIDED
from explainer.model.budget import Budget, OutOfTimeError, OutOfWorkError, deadline_after
from explainer.model.facts import CONTRADICTION, Clue
from explainer.model.puzzle import Puzzle
from explainer.model.slicing import renumbered, steps_behind
from explainer.model.tiers import BASICS, LOOP, SEARCH, WHAT_IF, height
from explainer.model.trace import AMBIGUOUS, SOLVED, STUCK, UNSOLVABLE, Step, Trace, every_step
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
) -> Trace:
    """Solve from the puzzle's marks, easiest step first. `time_limit` is in seconds."""
    book = rules or shipped_rules()
    allowed = book.restricted(max_tier=max_tier, only=only, without=without)
    deadline = deadline_after(time_limit)
    solver = Solver(puzzle, program_of(book).only(allowed.ids), Budget(deadline=deadline))
    verdict, stopped_by = UNDECIDED, "The allowed techniques go no further"
    try:
        solver.run(LOOP)
        if not solver.is_solved and not solver.contradiction:
            verdict, loops = solutions(evolve(puzzle, marks=solver.marks()), deadline)
            if verdict == SEVERAL:
                return evolve(
                    trace_of(puzzle, AMBIGUOUS, solver.steps(), book),
                    solutions=tuple(tuple(sorted(loop)) for loop in loops),
                    reason="The puzzle has more than one solution.",
                )
            if loops:
                solver.spare_trials(loops[0])
            _suppose(solver, impossible=verdict == NONE)
    except OutOfTimeError:
        stopped_by = "The time limit was reached"
    except OutOfWorkError:
        stopped_by = "The budget for what-ifs ran out"
    if solver.is_solved:
        return trace_of(puzzle, SOLVED, solver.steps(), book)
    if solver.contradiction:
        return _refuted(puzzle, solver.steps(), book)
    if verdict == NONE:
        return evolve(
            trace_of(puzzle, UNSOLVABLE, solver.steps(), book),
            conflict=conflict(puzzle, deadline)[0],
            reason=f"{_no_loop_fits(puzzle)} {stopped_by} before the contradiction was found.",
        )
    left = counted(solver.board.undecided, "edge", spelled=True)
    return evolve(
        trace_of(puzzle, STUCK, solver.steps(), book),
        reason=f"{stopped_by}, with {left} undecided.",
    )


def trace_of(puzzle: Puzzle, status: str, steps: Iterable[Step], book: Rulebook) -> Trace:
    """A trace of these steps, with its tier and the techniques that they use."""
    steps = tuple(steps)
    used = {step.rule for step in every_step(steps)}
    return Trace(
        puzzle=puzzle,
        status=status,
        tier=max((step.tier for step in steps), key=height, default=BASICS),
        steps=steps,
        techniques=tuple(rule.technique for rule in book if rule.id in used),
    )


def _suppose(solver: Solver, impossible: bool) -> None:
    for tier, work in ((WHAT_IF, WHAT_IF_BUDGET), (SEARCH, SEARCH_BUDGET)):
        solver.budget.work = _IMPOSSIBLE_BUDGET if impossible else work
        solver.run(tier)


def _refuted(puzzle: Puzzle, steps: tuple[Step, ...], book: Rulebook) -> Trace:
    needed = renumbered(steps_behind(steps, [CONTRADICTION]))
    clues = {fact for step in needed for fact in step.premises if isinstance(fact, Clue)}
    return evolve(
        trace_of(puzzle, UNSOLVABLE, needed, book),
        conflict=tuple(sorted(clues, key=lambda clue: clue.cell)),
        reason=_no_loop_fits(puzzle),
    )


def _no_loop_fits(puzzle: Puzzle) -> str:
    return f"No loop fits the clues{' and the marks' if puzzle.marks else ''}."
