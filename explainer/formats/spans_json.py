"""A step's spans as JSON, and back: each is `[start, end, kind, subject, ...]`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from explainer.model.facts import Fact, parse_fact
from explainer.model.geometry import parse_cell, parse_edge, parse_place
from explainer.model.sentence import (
    AREA,
    CELL,
    DOT,
    EDGE,
    FACT,
    RESULT,
    TECHNIQUE,
    Sentence,
    Span,
    Subject,
)

_PARSERS: dict[str, Callable[[str], Subject]] = {
    AREA: parse_place,
    CELL: parse_cell,
    EDGE: parse_edge,
    DOT: parse_place,
    FACT: parse_fact,
    RESULT: parse_fact,
    TECHNIQUE: str,
}


def spans_to_json(sentence: Sentence, conclusions: tuple[Fact, ...]) -> list[list[object]]:
    """Subjects that are just the step's conclusions are left out."""
    return [
        [start, end, kind, *(() if subjects == conclusions else map(str, subjects))]
        for start, end, kind, subjects in sentence.spans
    ]


def sentence_from_json(text: str, spans: Any, conclusions: tuple[Fact, ...]) -> Sentence:
    """If any span does not fit, as after an edit of the text, all are dropped."""
    try:
        read = [_span(text, conclusions, *each) for each in spans]
    except (TypeError, ValueError, KeyError):
        return Sentence(text)
    done, ends = 0, [len(text)]
    for span in read:
        while ends[1:] and ends[-1] <= span.start:
            ends.pop()
        if not done <= span.start < span.end <= ends[-1]:
            return Sentence(text)
        done = span.start
        ends.append(span.end)
    return Sentence(text, read)


def _span(
    text: str, conclusions: tuple[Fact, ...], start: int, end: int, kind: str, *names: str
) -> Span:
    parse = _PARSERS[kind]
    if [type(each) for each in (start, end, *names)] != [int, int] + [str] * len(names):
        raise TypeError(kind)
    if (kind == CELL and names != (text[start:end],)) or not (names or parse is parse_fact):
        raise ValueError(kind)
    return Span(start, end, kind, tuple(map(parse, names)) or conclusions)
