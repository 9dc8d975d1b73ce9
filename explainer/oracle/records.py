"""What a trace says of its own steps: their ids, tiers and techniques, the moves and the answer."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, zip_longest

from explainer.model.facts import Mark
from explainer.model.tiers import BASICS, SEARCH, WHAT_IF, height
from explainer.model.trace import (
    AMBIGUOUS,
    SOLVED,
    UNSOLVABLE,
    Step,
    Trace,
    assumptions_of,
    every_step,
)
from explainer.rulebook.book import shipped_rules


def step_flaws(trace: Trace) -> Iterator[tuple[Step, str]]:
    tiers = {technique.id: technique.tier for technique in trace.techniques}
    for step in every_step(trace.steps):
        if trace.techniques and step.rule not in tiers:
            yield step, "its rule is not among the trace's techniques"
        if (tier := tiers.setdefault(step.rule, step.tier)) != step.tier:
            yield step, f"its tier is '{step.tier}', but its rule is given the tier '{tier}'"
        if height(step.tier) < height(lowest := _lowest_tier(step)):
            yield step, f"its tier is '{step.tier}', but its cases call for '{lowest}'"
        if height(step.tier) >= height(WHAT_IF) and len(step.cases) < _fewest_cases(step.rule):
            yield step, "it lacks a case that its rule calls for"
        if step.at and step.at not in trace.puzzle.grid:
            yield step, f"it is at {step.at}, which is off the {trace.puzzle.grid} grid"


def _lowest_tier(step: Step) -> str:
    inner = (each for case in step.cases for each in case.steps)
    tiers = [SEARCH if each.cases else each.tier for each in inner]
    return max([WHAT_IF, *tiers], key=height) if step.cases else BASICS


def _fewest_cases(rule_id: str) -> int:
    """What is left of a what-if that has lost a case may still be true, but is not that what-if."""
    book = shipped_rules()
    shapes = book[rule_id].shapes if rule_id in book.ids else ()
    # Of three cases or more, the position may have ruled out all but one.
    return min((2 if len(each.split) == 2 else int(each.is_trial) for each in shapes), default=0)


def trace_flaws(trace: Trace) -> Iterator[str]:
    steps = list(every_step(trace.steps))
    if missing := set(range(1, len(steps) + 1)) - {step.id for step in steps}:
        yield f"it has no step {min(missing)}, though ids run from 1 without a gap"
    hardest = max((step.tier for step in steps), key=height, default=BASICS)
    if trace.tier != hardest:
        yield f"its tier is '{trace.tier}', but its steps make it '{hardest}'"
    if trace.stated.assumes not in (None, assumed := assumptions_of(steps)):
        yield f"its steps assume {'uniqueness' if assumed else 'nothing'}, but it says otherwise"
    unlisted = {step.rule for step in steps}
    for technique in trace.techniques:
        if technique.id not in unlisted:
            yield f"it lists the technique '{technique.id}' twice, or has no step that uses it"
        unlisted.discard(technique.id)
    yield from chain(_answer_flaws(trace), _move_flaws(trace), _chapter_flaws(trace))


def _answer_flaws(trace: Trace) -> Iterator[str]:
    edge, answer = trace.stated.edge, trace.stated.answer
    if edge and edge not in trace.puzzle.grid:
        yield f"its edge {edge} is off the {trace.puzzle.grid} grid"
    if answer:
        if edge and edge != answer.edge:
            yield f"its answer '{answer}' is not about its edge {edge}"
        if trace.status == UNSOLVABLE:
            yield f"its answer is '{answer}', but it says that there is no solution"
        if not any(answer in step.conclusions for step in trace.steps):
            yield f"its answer is '{answer}', which no step concludes"
    elif edge and trace.status != UNSOLVABLE:
        last = (fact for step in trace.steps[-1:] for fact in step.conclusions)
        if trace.status == SOLVED or any(isinstance(f, Mark) and f.edge == edge for f in last):
            yield f"it gives no answer, though it decides {edge}"
        if trace.status == AMBIGUOUS and len({edge in lines for lines in trace.solutions}) < 2:
            yield f"its solutions do not differ on its edge {edge}"


def _move_flaws(trace: Trace) -> Iterator[str]:
    """Any grouping will do that tells each step once, in order."""
    if (moves := trace.stated.moves) is None:
        return
    told = (step_id for move in moves for step_id in move.steps)
    for step, step_id in zip_longest(trace.steps, told):
        if step is None:
            yield f"its moves go on to a step {step_id}, after the last"
            return
        if step.id != step_id:
            yield f"its moves do not have step {step.id} in its turn"
            return
    by_id = {step.id: step for step in trace.steps}
    for number, move in enumerate(moves, 1):
        steps = [by_id[step_id] for step_id in move.steps]
        ideas = [step for step in every_step(steps) if move.rule in (None, step.rule)]
        if move.number not in (None, number):
            yield f"move {number} is numbered {move.number}"
        if not steps:
            yield f"move {number} has no steps"
        elif not ideas:
            yield f"move {number} has the rule '{move.rule}', which none of its steps uses"
        elif move.tier not in (None, *(step.tier for step in ideas)):
            yield f"move {number} has the tier '{move.tier}', which is not that of its rule"
        if strays := set(move.follow_ups) - set(move.steps):
            yield f"move {number} has the follow-up {min(strays)}, which is not one of its steps"
        if move.at and move.at not in trace.puzzle.grid:
            yield f"move {number} is at {move.at}, which is off the {trace.puzzle.grid} grid"


def _chapter_flaws(trace: Trace) -> Iterator[str]:
    if (chapters := trace.stated.chapters) is None:
        return
    yield from (f"chapter {n} has no moves" for n, moves in enumerate(chapters, 1) if not moves)
    told, count = list(chain(*chapters)), len(trace.stated.moves or ())
    for number, stated in zip_longest(range(1, count + 1), told):
        if number is None:
            yield f"its chapters go on to a move {stated}, after the last"
            return
        if number != stated:
            yield f"its chapters do not have move {number} in its turn"
            return
