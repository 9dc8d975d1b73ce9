"""Marks the words of a reason that change when the board is turned, for the page to fill in."""

from __future__ import annotations

import re
from functools import cache

from explainer.rulebook.rule import Rule

_SIDE = "(?:top|bottom|left|right)"
# Cells; rows and columns; the legs of a walk; and sides and corners, which are always nouns.
_BEARING = re.compile(
    r"\br\d+c\d+\b"
    r"|\b(?:[Rr]ow|[Cc]olumn)s? \d+(?: to \d+)?(?:, columns? \d+(?: to \d+)?)?"
    r"|\b\d+ (?:up|down|left|right)\b"
    rf"|(?:(?<=\b[Tt]he )|(?<=\b[Ii]ts )|(?<=\band )|(?<=\b[Ee]ach )|(?<=, )){_SIDE}(?: {_SIDE})?\b"
)
_ANY_SIDE = re.compile(rf"\b{_SIDE}\b")
_PLACEHOLDER, _DIRECTION = re.compile(r"\$\w+"), re.compile(r"\$\{?[NSEW]{1,2}\b\}?")
_MARKED = re.compile("⟦.*?⟧")


def with_bearings(words: str) -> str:
    return _BEARING.sub(r"⟦\g<0>⟧", words)


def can_be_turned(rule: Rule) -> bool:
    """Not if its own words would be taken for a bearing, as in "the right colour".

    Nor if it puts a bearing where that would be missed.
    """
    said = (text for shape in rule.shapes for text in (shape.say, shape.say_at_border or ""))
    return all(map(_is_clear, (*said, *rule.words.values())))


@cache
def _is_clear(template: str) -> bool:
    own = _PLACEHOLDER.sub("…", template)
    filled = _PLACEHOLDER.sub("…", _DIRECTION.sub("top", template))
    return not (_BEARING.search(own) or "⟦" in own) and _unmarked(filled) == _unmarked(own)


def _unmarked(words: str) -> list[str]:
    return _ANY_SIDE.findall(_MARKED.sub("", with_bearings(words)))
