"""Whether a rule is sound, and whether its example and its near miss do what they say."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import chain

from attrs import evolve, frozen

from explainer.analysis.sample_positions import Position, puzzle_of, random_position, variations
from explainer.analysis.teaching.uses import uses_as_it_stands
from explainer.model.budget import Budget, OutOfBudgetError
from explainer.model.facts import CONTRADICTION, Fact
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Step
from explainer.oracle.claims import CLAIM_BUDGET, CounterExample, loop_with
from explainer.oracle.proving import claim_of, counter_example_anywhere
from explainer.oracle.truth import states
from explainer.oracle.verifying import StepChecker
from explainer.rulebook.book import Rulebook, shipped_rules
from explainer.rulebook.rule import Example, Rule

__all__ = ["CounterExample", "RuleCheck", "check_rule", "example_step", "is_provable"]

VERDICTS = ("proved", "tested", "undecided", "unsound")
PROVED, TESTED, UNDECIDED, UNSOUND = VERDICTS

# Each shape is tried on random positions until it has made this many steps, or they run out.
_ENOUGH_STEPS = 40
_RANDOM_POSITIONS = 600


@frozen
class RuleCheck:
    """`reason` says how the verdict was reached. `problems` are faults of the rule's examples."""

    rule: Rule
    verdict: str
    reason: str
    counter_example: CounterExample | None = None
    problems: tuple[str, ...] = ()

    @property
    def is_sound(self) -> bool:
        return self.verdict in (PROVED, TESTED)

    @property
    def passed(self) -> bool:
        return self.is_sound and not self.problems


@frozen
class _Outcome:
    verdict: str
    reason: str = ""
    counter_example: CounterExample | None = None
    steps: int = 0


_OUT_OF_BUDGET = _Outcome(UNDECIDED, "the budget ran out before it was proved or disproved")


def check_rule(
    rule: Rule, book: Rulebook | None = None, *, examples: bool = True, budget: int = CLAIM_BUDGET
) -> RuleCheck:
    """A rule is as good as its worst shape. A what-if's cases follow the rules of `book`."""
    # What a user adds must not change what the shipped examples show.
    book = shipped_rules() if book is None or rule in shipped_rules().assuming_unique() else book
    # Each shape must fire by itself, but a lazy rule needs its even and its odd shape together.
    parts = [rule] if rule.lazy else [evolve(rule, shapes=(shape,)) for shape in rule.shapes]
    outcomes = [_judged(part, book, budget) for part in parts]
    number, worst = max(enumerate(outcomes, 1), key=lambda each: VERDICTS.index(each[1].verdict))
    reason = worst.reason
    if worst.verdict == TESTED:
        steps = sum(outcome.steps for outcome in outcomes)
        reason = f"each of its {steps} steps on small grids holds for all loops of that grid"
    elif worst.verdict != PROVED and len(outcomes) > 1:
        reason = f"in shape {number}, {reason}"
    problems = tuple(_example_problems(rule, book, budget)) if examples else ()
    return RuleCheck(rule, worst.verdict, reason, worst.counter_example, problems)


def is_provable(rule: Rule) -> bool:
    """Whether a rule that passes is sure to be sound. A lazy one can only say what a walk shows."""
    return rule.lazy or all(shape.refute or claim_of(shape) for shape in rule.shapes)


def example_step(rule: Rule, book: Rulebook | None = None) -> Step | None:
    """The first step by which the rule gives something that its example lists."""
    if not (example := rule.example):
        return None
    steps = (each[-1] for each in uses_as_it_stands(rule, example.puzzle, example.notes, book))
    return next((s for s in steps if any(_concluded(fact, [s]) for fact in example.then)), None)


def _judged(rule: Rule, book: Rulebook, budget: int) -> _Outcome:
    shape = rule.shapes[0]
    if shape.refute is not None:
        return _Outcome(PROVED, "by construction: it only denies what leads to a contradiction")
    if (claim := claim_of(shape)) is None:
        return _tested(rule, book, budget)
    try:
        found = counter_example_anywhere(claim, Budget(budget))
    except OutOfBudgetError:
        return _OUT_OF_BUDGET
    if found and shape.split:
        return _Outcome(UNSOUND, "a loop fits what it matches, but none of its cases", found)
    return (
        _unsound(found) if found else _Outcome(PROVED, "by SAT, for every position and grid size")
    )


def _unsound(found: CounterExample) -> _Outcome:
    ending = (
        "so that is no contradiction" if found.broken == CONTRADICTION else "but not its conclusion"
    )
    return _Outcome(UNSOUND, f"a loop fits its premises, {ending}", found)


def _tested(rule: Rule, book: Rulebook, budget: int) -> _Outcome:
    # Only the lazy rules, which relate cells, have a part in another rule's step.
    book = Rulebook([rule, *(other for other in book if other.lazy and other.id != rule.id)])
    examples = (example for example in (rule.example, rule.near_miss) if example)
    composed = [each for one in examples for each in variations(_position_of(one), one.then)]
    positions = chain(composed, map(random_position, range(_RANDOM_POSITIONS)))
    seen: set[tuple[Grid, frozenset[Fact], tuple[Fact, ...]]] = set()
    enough = _ENOUGH_STEPS
    for index, position in enumerate(positions):
        grid = position[0]
        for step in steps_of(rule, *puzzle_of(position), book=book):
            if (key := (grid, frozenset(step.premises), step.conclusions)) in seen:
                continue
            seen.add(key)
            enough += index < len(composed)
            for finding in StepChecker(grid, budget).faults([step], set(step.premises)):
                if finding.counter_example:
                    return _unsound(finding.counter_example)
                return _Outcome(UNDECIDED, f"of one of its steps, {finding.reason}")
        if len(seen) >= enough:
            break
    if not seen:
        return _Outcome(UNDECIDED, "it never fired in the test; give it an example where it does")
    return _Outcome(TESTED, steps=len(seen))


def steps_of(
    rule: Rule, puzzle: Puzzle, notes: Collection[Fact] = (), book: Rulebook | None = None
) -> list[Step]:
    return [chain[-1] for chain in uses_as_it_stands(rule, puzzle, notes, book)]


def _position_of(example: Example) -> Position:
    puzzle = example.puzzle
    return puzzle.grid, (*puzzle.clue_facts(), *puzzle.marks, *example.notes)


def _example_problems(rule: Rule, book: Rulebook, budget: int) -> Iterator[str]:
    if example := rule.example:
        steps = steps_of(rule, example.puzzle, example.notes, book=book)
        for fact in example.then:
            if not _concluded(fact, steps):
                yield f"in its example it does not conclude '{fact}'"
        grid, facts = _position_of(example)
        for step in steps:
            for finding in StepChecker(grid, budget).faults([step], set(step.premises)):
                yield f"a step in its example is {finding.verdict}: {finding.reason}"
        try:
            if CONTRADICTION not in example.then and not loop_with(grid, facts, Budget(budget)):
                yield "no loop fits the board of its example"
        except OutOfBudgetError:
            yield "the budget ran out before a loop was found that fits the board of its example"
    if near_miss := rule.near_miss:
        steps = steps_of(rule, near_miss.puzzle, near_miss.notes, book=book)
        for fact in near_miss.then:
            if _concluded(fact, steps):
                yield f"in its near miss it concludes '{fact}'"


def _concluded(wanted: Fact, steps: list[Step]) -> bool:
    return any(states(fact, wanted) for step in steps for fact in step.conclusions)
