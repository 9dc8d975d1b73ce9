"""A sentence as a value: its words, and the spans of them that name something."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from explainer.model.facts import Fact
from explainer.model.geometry import Place

# A fact's span is its whole clause. Within that, a result is the few words that give the verdict.
CELL, EDGE, DOT, FACT, RESULT, TECHNIQUE = "cell", "edge", "dot", "fact", "result", "technique"
# The dots or the cells that an argument takes as a whole. Pictures tint them.
AREA = "area"

# A technique goes by its id, as it does in a step.
Subject = Place | Fact | str


class Span(NamedTuple):
    """The words from `start` up to `end` stand for the `subjects`."""

    start: int
    end: int
    kind: str
    subjects: tuple[Subject, ...]


class Sentence(str):
    """Words with spans, or a phrase of them. Spans nest, and the outer one comes first.

    It serves wherever text does, but the operations of `str` give plain words back, and compare
    only the words. `joined` and the templates of `language` keep the spans.
    """

    spans: tuple[Span, ...] = ()

    def __new__(cls, words: str = "", spans: Iterable[Span] = ()) -> Self:
        sentence = str.__new__(cls, words)
        sentence.spans = tuple(spans)
        return sentence

    def spans_from(self, at: int) -> Sequence[Span]:
        """Where its spans lie in a longer text, in which it starts `at` this place."""
        if not at:
            return self.spans
        return [Span(at + start, at + end, kind, of) for start, end, kind, of in self.spans]


# Most sentences are only ever read as text, so the spans may be left until they are asked for.
Worded = Sentence | Callable[[], Sentence]


def spans_in(words: str) -> tuple[Span, ...]:
    return words.spans if isinstance(words, Sentence) else ()


def naming(words: str, kind: str, *subjects: Subject) -> Sentence:
    """The words, with a span round them all."""
    return Sentence(words, (Span(0, len(words), kind, subjects), *spans_in(words)))


def joined(parts: Iterable[str], separator: str = "") -> Sentence:
    """Empty parts are left out."""
    kept, at = list(filter(None, parts)), 0
    spans: list[Span] = []
    for part in kept:
        if isinstance(part, Sentence):
            spans += part.spans_from(at)
        at += len(part) + len(separator)
    return Sentence(separator.join(kept), spans)


def cut(sentence: Sentence, start: int, end: int) -> Sentence:
    """Those words, with the spans that lie within them."""
    within = (span for span in sentence.spans_from(-start) if span.start >= 0)
    return Sentence(sentence[start:end], (span for span in within if span.end <= end - start))


def pieces(words: str, kinds: Collection[str] = (CELL, RESULT)) -> Iterator[tuple[str, str]]:
    """The words cut at the outermost spans of these kinds. The pieces between have no kind."""
    done = 0
    for start, end, kind, _ in spans_in(words):
        if kind in kinds and start >= done:
            yield "", words[done:start]
            yield kind, words[start:end]
            done = end
    yield "", words[done:]
