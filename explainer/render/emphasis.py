"""What is stressed in a sentence: the names of cells, and the result."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from explainer.model.facts import CornerNote, Fact, Mark, Relation
from explainer.model.words import COUNTS

PLAIN, CELL_NAME, RESULT = "plain", "cell", "result"

_CELL_NAME = re.compile(r"\br[0-9]+c[0-9]+\b")
_VERB = r"\b(?:is|are|be|has|have)(?: all| both| also| each| on)? "


def spans_of(text: str, facts: Iterable[Fact]) -> Iterator[tuple[str, str]]:
    """The sentence in pieces, with their kinds. The result is the last phrase that tells a fact."""
    stressed = {found.span(): CELL_NAME for found in _CELL_NAME.finditer(text)}
    for phrase in filter(None, {_phrase(fact) for fact in facts}):
        if said := list(re.finditer(rf"{_VERB}({phrase})\b", text)):
            stressed[said[-1].span(1)] = RESULT
    done = 0
    for (start, end), kind in sorted(stressed.items()):
        if start >= done:
            yield PLAIN, text[done:start]
            yield kind, text[start:end]
            done = end
    yield PLAIN, text[done:]


def _phrase(fact: Fact) -> str:
    match fact:
        case Mark(_, line):
            return "a line|lines" if line else "a cross|crosses|crossed"
        case CornerNote(_, counts):
            return COUNTS[counts]
        case Relation(_, None, same):
            return "outside" if same else "inside"
        case Relation(_, _, same):
            return "the same side" if same else "opposite sides"
    return ""
