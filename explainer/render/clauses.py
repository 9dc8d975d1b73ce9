"""Steps' short forms, made into sentences and run together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from explainer.language.catalogue import say
from explainer.language.grammar import listed
from explainer.language.phrases import Phrases
from explainer.model.facts import Fact, Mark
from explainer.model.geometry import Grid
from explainer.model.plain_text import one_line
from explainer.model.sentence import FACT, RESULT, Sentence, Span, cut, joined
from explainer.model.trace import Step


def as_sentence(clause: str) -> Sentence:
    return say("account.sentence", clause=one_line(clause))


def facts_words(facts: Sequence[Fact], step: Step, grid: Grid, *, result: bool = True) -> str:
    """In the step's own terms. A lone clue is "it", so this must follow the step's reason."""
    cells = [clue.cell for clue in step.clues]
    it = cells[0] if len(cells) == 1 and not step.cases else None
    phrases = Phrases(grid, cells, it, echo=step.sentence, terse=True)
    return phrases.statement(facts, result=result)


def concluded(step: Step, grid: Grid) -> Sentence:
    """The short form, followed by the conclusions unless it has them already."""
    brief = step.brief
    if step.is_contradiction or any(span.kind == RESULT for span in brief.spans):
        return brief
    return say("brief.so", reason=brief, facts=facts_words(step.conclusions, step, grid))


def closing_span(step: Step) -> Span | None:
    """The span of its conclusions, if its short form ends with them."""
    brief = step.brief
    last = (span for span in brief.spans if span.end == len(brief) and span.kind in (FACT, RESULT))
    return next((span for span in last if set(span.subjects) == set(step.conclusions)), None)


def open_alike(one: Step, other: Step) -> bool:
    """Whether their short forms differ in nothing but the conclusions that they end with."""
    first, second = closing_span(one), closing_span(other)
    if not (first and second and first.start and one.rule == other.rule):
        return False
    return one.brief[: first.start] == other.brief[: second.start]


def alike_runs(steps: Sequence[Step]) -> Iterator[list[Step]]:
    run: list[Step] = []
    for step in steps:
        if run and not open_alike(run[-1], step):
            yield run
            run = []
        run.append(step)
    if run:
        yield run


def merged(run: Sequence[Step]) -> Sentence:
    """Steps that open alike, as one clause."""
    spans = [(step.brief, span) for step in run if (span := closing_span(step))]
    if not run[1:]:
        return run[0].brief
    ends = [cut(brief, span.start, span.end) for brief, span in spans]
    return joined([cut(run[0].brief, 0, spans[0][1].start), listed(ends, None)])


def only_fills_a_dot(step: Step) -> bool:
    """Crosses beside a line, which a solver sees without being told."""
    crosses = all(isinstance(fact, Mark) and not fact.line for fact in step.conclusions)
    lines = [fact for fact in step.premises if isinstance(fact, Mark) and fact.line]
    return crosses and len(lines) == len(step.premises) == 2
