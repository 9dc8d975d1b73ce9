"""The audit of one puzzle, and of many."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from attrs import define, evolve

from explainer.analysis.auditing.faults import ambiguity_of, conflict_of
from explainer.analysis.auditing.grading import Grader, spare_clues_of
from explainer.analysis.auditing.needs import needs_of
from explainer.analysis.auditing.reach import Reach
from explainer.analysis.auditing.repairs import repairs_of_ambiguity, repairs_of_conflict
from explainer.analysis.batches import in_order_despite_failures
from explainer.analysis.solutions import solutions
from explainer.analysis.solving import WHAT_IF_BUDGET, solve
from explainer.analysis.user_rules import RefusedRuleError
from explainer.model.audit import NONE, ONE, SEVERAL, UNDECIDED, Audit, Crux, Position
from explainer.model.budget import (
    Budget,
    OutOfTimeError,
    OutOfWorkError,
    deadline_after,
    seconds_until,
)
from explainer.model.moves import moves_of
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, LOOP, SEARCH, WHAT_IF
from explainer.model.trace import SOLVED, Step, Trace, every_step
from explainer.rulebook.book import Rulebook, shipped_rules
from explainer.version import VERSION

if TYPE_CHECKING:
    from concurrent.futures import Executor

# For the waves and for every rerun with fewer rules, together.
AUDIT_BUDGET = 10 * WHAT_IF_BUDGET
OUT_OF_TIME = "the time limit was reached"
OUT_OF_WORK = "the budget for what-ifs ran out"
NOT_COUNTED = "the budget for counting solutions ran out"
NOT_CUT_DOWN = "the budget ran out, so some of the clues in the conflict may play no part"


def audit(
    puzzle: Puzzle,
    *,
    rules: Rulebook | None = None,
    spare_clues: bool = False,
    time_limit: float | None = None,
) -> Audit:
    """Audit the puzzle's clues; its marks are ignored. `time_limit` is in seconds."""
    return audit_and_trace(puzzle, rules=rules, spare_clues=spare_clues, time_limit=time_limit)[0]


def audit_and_trace(
    puzzle: Puzzle,
    *,
    rules: Rulebook | None = None,
    spare_clues: bool = False,
    time_limit: float | None = None,
) -> tuple[Audit, Trace | None]:
    """With the audit of a sound puzzle comes the walkthrough that `used` was counted in."""
    book = rules or shipped_rules()
    deadline = deadline_after(time_limit)
    work = _Auditor(blank_audit(puzzle, book), book, Budget(AUDIT_BUDGET, deadline))
    try:
        work.run(spare_clues)
    except OutOfTimeError:
        return evolve(work.found, unfinished=OUT_OF_TIME), work.trace
    except OutOfWorkError:
        return evolve(work.found, unfinished=OUT_OF_WORK), work.trace
    return work.found, work.trace


def audit_all(
    puzzles: Iterable[Puzzle],
    *,
    executor: Executor | None = None,
    jobs: int = 1,
    rules: Rulebook | None = None,
    spare_clues: bool = False,
    time_limit: float | None = None,
) -> Iterator[Audit]:
    """Audits in input order. With an executor, `jobs` says how many workers to keep busy.

    A puzzle whose audit raises an error or kills its worker comes back `unfinished`.
    """
    work = partial(audit, rules=rules, spare_clues=spare_clues, time_limit=time_limit)
    failed = partial(failed_audit, rules=rules)
    return in_order_despite_failures(work, puzzles, failed, jobs=jobs, executor=executor)


def blank_audit(puzzle: Puzzle, book: Rulebook) -> Audit:
    return Audit(evolve(puzzle, marks=()), VERSION, book.digest())


def failed_audit(puzzle: Puzzle, error: Exception, rules: Rulebook | None) -> Audit:
    if isinstance(error, RefusedRuleError):
        raise error  # it puts every audit of the batch in doubt
    cause = f"the program failed ({type(error).__name__}: {error})"
    return evolve(blank_audit(puzzle, rules or shipped_rules()), unfinished=cause)


@define
class _Auditor:
    """Adds to `found` as it goes, so that running out of time loses only what is still to do."""

    found: Audit
    book: Rulebook
    budget: Budget
    trace: Trace | None = None

    def run(self, spare_clues: bool) -> None:
        puzzle, deadline = self.found.puzzle, self.budget.deadline
        grader = Grader(puzzle, self.book, self.budget)
        if not self._is_sound(grader):
            return
        grader.run(WHAT_IF)
        grade = grader.grade()
        self.found = evolve(self.found, grade=grade)
        steps = self._walk_through(grade.crux)
        if grade.tier != SEARCH:
            loop = Position.of(puzzle.grid, grader.solving.marks())
            reach = Reach(puzzle, loop, self.book, self.budget)
            reach.learn(steps)
            allowed = self.book.restricted(max_tier=grade.tier)
            rules = [rule for rule in allowed if rule.tier != BASICS]
            self.found = evolve(self.found, needs=needs_of(reach, rules))
        if spare_clues:
            spare = tuple(spare_clues_of(puzzle, self.book, deadline))
            self.found = evolve(self.found, spare_clues=spare)

    def _is_sound(self, grader: Grader) -> bool:
        solving, deadline = grader.solving, self.budget.deadline
        grader.run(LOOP)
        verdict = NONE if solving.is_broken else ONE if solving.is_solved else UNDECIDED
        if verdict == UNDECIDED:
            stalled = evolve(grader.puzzle, marks=solving.marks())
            verdict, loops = solutions(stalled, deadline)
            if verdict == ONE:
                solving.expect(loops[0])
            elif verdict == SEVERAL:
                self.found = evolve(self.found, ambiguity=ambiguity_of(stalled, loops, deadline))
                repairs = repairs_of_ambiguity(stalled, loops, self.book, deadline)
                self.found = evolve(self.found, repairs=repairs)
        if verdict == UNDECIDED:
            grader.run(WHAT_IF)
            verdict = NONE if solving.is_broken else ONE if solving.is_solved else UNDECIDED
        self.found = evolve(self.found, solutions=verdict)
        if verdict == NONE:
            conflict, is_least = conflict_of(grader.puzzle, self.book, deadline)
            unfinished = "" if is_least else NOT_CUT_DOWN
            repairs = repairs_of_conflict(grader.puzzle, conflict, self.book, deadline)
            self.found = evolve(
                self.found, conflict=conflict, repairs=repairs, unfinished=unfinished
            )
        elif verdict == UNDECIDED:
            self.found = evolve(self.found, unfinished=NOT_COUNTED)
        # A search that the clock cut short gives a poorer answer, not an error.
        self.budget.spend(0)
        return verdict == ONE

    def _walk_through(self, crux: Crux) -> tuple[Step, ...]:
        deadline = self.budget.deadline
        time_left = seconds_until(deadline)
        self.trace = trace = solve(self.found.puzzle, rules=self.book, time_limit=time_left)
        counts = Counter(step.rule for step in every_step(trace.steps))
        used = {rule: counts[rule] for rule in self.book.ids if rule in counts}
        self.found = evolve(self.found, used=used, crux_move=_move_at(crux, trace))
        if trace.status == SOLVED:
            longest = max((step.inner_step_count for step in trace.steps), default=0)
            self.found = evolve(self.found, longest_what_if=longest)
        else:
            self.budget.spend(0)
            self.found = evolve(self.found, unfinished=OUT_OF_WORK)
        return trace.steps


def _move_at(crux: Crux, trace: Trace) -> int | None:
    finds = frozenset(crux.finds)
    for move in moves_of(trace):
        if any(step.tier == SEARCH or finds.intersection(step.conclusions) for step in move.steps):
            return move.number
    return None
