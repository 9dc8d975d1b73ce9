"""Re-checking a trace. A step is judged by its facts alone, never by its rule or its wording."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from explainer.model.budget import Budget, OutOfBudgetError
from explainer.model.facts import CONTRADICTION, UNIQUE, Blank, Clue, CornerNote, Fact, Mark
from explainer.model.geometry import Edge, Grid
from explainer.model.trace import (
    AMBIGUOUS,
    SOLVED,
    STUCK,
    UNSOLVABLE,
    Step,
    Trace,
    assumptions_of,
    every_step,
)
from explainer.oracle.claims import (
    CLAIM_BUDGET,
    Claim,
    CounterExample,
    cells_named,
    claim_with,
    counter_example,
)
from explainer.oracle.records import step_flaws, trace_flaws
from explainer.oracle.solutions import DEFAULT_BUDGET, NONE, UNDECIDED, Oracle
from explainer.oracle.truth import Deniable, holds, is_one_loop, states
from explainer.oracle.twins import flaw_of

VALID, INVALID = "valid", "invalid"


@frozen
class Finding:
    """`step` is the first that is not shown to be right; None if the fault is in no step."""

    verdict: str
    reason: str = ""
    step: Step | None = None
    counter_example: CounterExample | None = None


def verify(trace: Trace, *, budget: int = CLAIM_BUDGET) -> Finding:
    """The verdict is `valid`, `invalid` or `undecided`. The budget is that of each step."""
    puzzle = trace.puzzle
    known: set[Fact] = {*puzzle.clue_facts(), *puzzle.marks}
    known.update(Blank(cell) for cell in puzzle.grid.cells() if puzzle.clue_at(cell) is None)
    known.update(assumptions_of(trace.steps))
    checks = (
        _repeated_ids(trace.steps),
        StepChecker(puzzle.grid, budget).faults(trace.steps, known),
        _status_faults(trace, budget * DEFAULT_BUDGET // CLAIM_BUDGET),
        (Finding(INVALID, reason, step) for step, reason in step_flaws(trace)),
        (Finding(INVALID, reason) for reason in trace_flaws(trace)),
    )
    undecided = None
    for finding in (finding for check in checks for finding in check):
        if finding.verdict == INVALID:
            return finding
        undecided = undecided or finding
    return undecided or Finding(VALID)


@frozen
class StepChecker:
    grid: Grid
    budget: int = CLAIM_BUDGET

    def faults(
        self, steps: Sequence[Step], known: set[Fact], in_case: bool = False
    ) -> Iterator[Finding]:
        """Each step's conclusions are added to `known`."""
        for step in steps:
            if reason := self._flaw(step, known, in_case):
                yield Finding(INVALID, reason, step)
            elif step.cases:
                yield from self._what_if_faults(step)
            elif finding := self._tried(
                step, claim_with(step.premises, step.conclusions, step.twins)
            ):
                yield finding
            elif step.fillings:
                claim = Claim(step.premises, (CONTRADICTION,), step.fillings)
                if finding := self._tried(step, claim, "there is a way besides its fillings"):
                    yield finding
            known.update(step.conclusions)

    def _flaw(self, step: Step, known: set[Fact], in_case: bool) -> str | None:
        for fact in step.premises:
            if fact not in known:
                sources = (
                    "a premise of the what-if, the assumption or an earlier conclusion of the case"
                    if in_case
                    else "a clue, a mark or an earlier conclusion"
                )
                return f"it cites '{fact}', which is not {sources}"
        if not step.conclusions:
            return "it concludes nothing"
        if step.twins and UNIQUE not in step.premises:
            return f"it has twins, but does not cite '{UNIQUE}'"
        for twins in step.twins:
            if flaw := flaw_of(twins, step.premises, self.grid):
                return f"its twins {flaw}"
        assumed = [fact for case in step.cases for fact in case.assume]
        for verb, facts in (("concludes", step.conclusions), ("assumes", assumed)):
            for fact in facts:
                if not (isinstance(fact, Deniable) or (verb, fact) == ("concludes", CONTRADICTION)):
                    return f"it {verb} '{fact}', which no step may do"
                if not self._is_on_grid(fact):
                    return f"it {verb} '{fact}', which is off the {self.grid} grid"
        return None

    def _is_on_grid(self, fact: Fact) -> bool:
        grid = self.grid
        if isinstance(fact, CornerNote):
            cell = fact.corner.cell
            return 0 <= cell.row <= grid.rows + 1 and 0 <= cell.col <= grid.cols + 1
        if isinstance(fact, Mark):
            return fact.edge in grid
        return all(cell in grid for cell in cells_named(fact))

    def _what_if_faults(self, step: Step) -> Iterator[Finding]:
        refuted = True
        for number, case in enumerate(step.cases, 1):
            known = {*step.premises, *case.assume}
            yield from self.faults(case.steps, known, in_case=True)
            if CONTRADICTION in known:
                continue
            refuted = False
            for wanted in step.conclusions:
                if not any(states(fact, wanted) for fact in known):
                    reason = f"case {number} reaches neither a contradiction nor '{wanted}'"
                    yield Finding(INVALID, reason, step)
        assumed = tuple(
            tuple(fact for fact in case.assume if isinstance(fact, Deniable)) for case in step.cases
        )
        # A refutation leaves just its conclusion, which may narrow a corner that it cites.
        corners = {fact.corner for fact in step.conclusions if isinstance(fact, CornerNote)}
        narrowed = tuple(
            fact
            for fact in step.premises
            if isinstance(fact, CornerNote) and fact.corner in corners
        )
        if refuted and not self._tried(step, Claim(narrowed, step.conclusions, assumed)):
            return
        uncovered = "its cases do not cover every possibility"
        if finding := self._tried(step, Claim(step.premises, (CONTRADICTION,), assumed), uncovered):
            yield finding

    def _tried(self, step: Step, claim: Claim, reason: str = "") -> Finding | None:
        try:
            found = counter_example(self.grid, claim, Budget(self.budget))
        except OutOfBudgetError:
            return Finding(UNDECIDED, "the budget ran out before it was proved or disproved", step)
        if found is None:
            return None
        if found.broken == CONTRADICTION:
            reason = reason or "its premises are no contradiction"
        return Finding(
            INVALID, reason or f"'{found.broken}' does not follow from its premises", step, found
        )


def _repeated_ids(steps: Sequence[Step]) -> Iterator[Finding]:
    seen = set()
    for step in every_step(steps):
        if step.id in seen:
            yield Finding(INVALID, "an earlier step has the same id", step)
        seen.add(step.id)


def _status_faults(trace: Trace, budget: int) -> Iterator[Finding]:
    contradicted = any(step.is_contradiction for step in trace.steps)
    flaws: list[str | None] = []
    if contradicted and trace.status != UNSOLVABLE:
        flaws.append("a step concludes a contradiction")
    if trace.status == SOLVED:
        position = trace.position()
        open_edges = (edge for edge in trace.puzzle.grid.edges() if edge not in position)
        flaws.append(next((f"{edge} is undecided" for edge in open_edges), None))
        flaws.append(_misfit(trace, "the finished board", trace.lines()))
    if trace.status == STUCK and _is_finished(trace):
        flaws.append("it finishes the puzzle")
    different = set(map(frozenset, trace.solutions))
    if trace.status == AMBIGUOUS and len(different) < 2:
        flaws.append("it does not list two different solutions")
    if trace.status in (AMBIGUOUS, UNSOLVABLE) and assumptions_of(trace.steps):
        flaws.append("it assumes that there is one solution")
    if trace.status != AMBIGUOUS and different:
        flaws.append("it lists solutions")
    if trace.status != UNSOLVABLE and trace.conflict:
        flaws.append("it lists a conflict")
    flaws += (
        _misfit(trace, f"solution {number}", lines)
        for number, lines in enumerate(trace.solutions, 1)
    )
    flaws += (
        f"'{clue}', in its conflict, is not a clue of the puzzle"
        for clue in trace.conflict
        if trace.puzzle.clue_at(clue.cell) != clue.value
    )
    if flaw := next(filter(None, flaws), None):
        yield Finding(INVALID, f"its status is '{trace.status}', but {flaw}")
    elif trace.status == UNSOLVABLE and not (contradicted and _blames_all(trace)):
        yield from _conflict_faults(trace, budget)


def _is_finished(trace: Trace) -> bool:
    # From marks that it could not check, `why` stops short of "solved", and gives a reason.
    if trace.puzzle.marks and trace.reason:
        return False
    is_full = len(trace.position()) == trace.puzzle.grid.edge_count
    return is_full and not _misfit(trace, "the board", trace.lines())


def _blames_all(trace: Trace) -> bool:
    """A conflict that holds every clue cited is proved by the steps, and so is none at all."""
    cited = {fact for step in trace.steps for fact in step.premises if isinstance(fact, Clue)}
    return not trace.conflict or cited.issubset(trace.conflict)


def _misfit(trace: Trace, name: str, edges: Iterable[Edge]) -> str | None:
    puzzle, lines = trace.puzzle, frozenset(edges)
    if not is_one_loop(puzzle.grid, lines):
        return f"{name} is not one loop"
    given: tuple[Fact, ...] = (*puzzle.clue_facts(), *puzzle.marks)
    broken = (fact for fact in given if not holds(fact, lines))
    return next((f"{name} breaks '{fact}'" for fact in broken), None)


def _conflict_faults(trace: Trace, budget: int) -> Iterator[Finding]:
    grid, marks = trace.puzzle.grid, trace.puzzle.marks
    answer = Oracle(grid, trace.conflict, marks).solutions(limit=1, budget=budget)
    if answer.verdict == UNDECIDED:
        yield Finding(UNDECIDED, "the budget ran out before its conflict was proved or disproved")
    elif answer.verdict != NONE and trace.conflict:
        found = CounterExample(grid, answer.loops[0], trace.conflict + marks, CONTRADICTION)
        yield Finding(INVALID, "the clues of its conflict can all hold", None, found)
    elif answer.verdict != NONE:
        flaw = "it has neither a contradiction nor a conflict"
        yield Finding(INVALID, f"its status is '{trace.status}', but {flaw}")
