"""Templates with `$names`, and the catalogue of those that are no rule's own."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from explainer.compiled import compiled
from explainer.model.sentence import CELL, Sentence, Span

CATALOGUE = tuple(sorted(Path(__file__).with_name("messages").glob("*.yaml")))
# `${result: a cross}` is a name too: it marks a rule's own words for what it concludes.
OWN_RESULT = "result: "

_NAME = re.compile(rf"\$(?:\{{(\w+|{OWN_RESULT}[^{{}}$]+)\}}|(\w+)|\$)")


@cache
def messages() -> dict[str, str]:
    """Each template, by `section.key`."""
    return compiled("messages", _read_messages, [Path(__file__).parent])


def _read_messages() -> dict[str, str]:
    # Slow to import, and seldom needed.
    import yaml

    source = b"".join(path.read_bytes() for path in CATALOGUE)
    sections = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {f"{name}.{key}": text for name in sections for key, text in sections[name].items()}


def say(key: str, /, **values: object) -> Sentence:
    """A message of the catalogue. One that ends in a full stop is a sentence, not a phrase."""
    template = messages()[key]
    return fill(template, values.__getitem__, is_sentence=template.endswith("."))


def fill(template: str, value_of: Callable[[str], object], *, is_sentence: bool = True) -> Sentence:
    """Plain substitution, which keeps the values' spans. A sentence opens with a capital."""
    text = ""
    spans: list[Span] = []
    for before, name, opens in _parsed(template):
        text += before
        if name:
            value = value_of(name)
            if isinstance(value, Sentence):
                spans += value.spans_from(len(text))
            text += capitalised(value) if opens and is_sentence else str(value)
    return Sentence(text, spans)


def names_in(template: str) -> list[str]:
    return [name for _, name, _ in _parsed(template) if name]


def capitalised(value: object) -> str:
    """As plain words. The name of a cell keeps its small letter."""
    words, spans = str(value), value.spans if isinstance(value, Sentence) else ()
    is_cell = any(span.kind == CELL and not span.start for span in spans)
    return words if is_cell else words[:1].upper()[:1] + words[1:]


@lru_cache(maxsize=4096)
def _parsed(template: str) -> list[tuple[str, str, bool]]:
    """Each run of plain words, the name that follows it, and whether that opens a sentence."""
    runs, done = [], 0
    for found in _NAME.finditer(template):
        before, name = template[done : found.start()], found[1] or found[2] or ""
        runs.append((before + "$" * (not name), name, not found.start() or before.endswith(". ")))
        done = found.end()
    return [*runs, (template[done:], "", False)]
