"""The `$names` of a rule's `say`. Filling them in is plain substitution."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection

from explainer.rulebook.nodes import Node, suggestion

# Phrases made from the step's own facts.
FACT_PHRASES = ("then", "its", "given", "walls", "suppose")
DIRECTIONS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")

PLACE_NAME = re.compile(r"([HVD]?r[0-9]{1,2}c[0-9]{1,2})")
_NAME = re.compile(r"\$(?:\{(\w+)\}|(\w+)|(\$))")


def is_built_in(name: str) -> bool:
    return name in FACT_PHRASES or name in DIRECTIONS or bool(PLACE_NAME.fullmatch(name))


def names_in(say: str) -> list[str]:
    return [braced or bare for braced, bare, dollar in _NAME.findall(say) if not dollar]


def read_say(node: Node, variables: Collection[str]) -> str:
    say = node.prose()
    for name in names_in(say):
        if not is_built_in(name) and name not in variables:
            known = [f"${known}" for known in ("r1c1", "Hr1c1", *FACT_PHRASES, *variables)]
            raise node.error(f"${name} means nothing here; {suggestion(f'${name}', known)}")
    return say


def fill(say: str, phrase: Callable[[str], str]) -> str:
    def replacement(found: re.Match[str]) -> str:
        if found[3]:
            return "$"
        words = phrase(found[1] or found[2])
        opens_sentence = found.start() == 0 or say.endswith(". ", 0, found.start())
        if opens_sentence and not PLACE_NAME.match(words):
            return words[:1].upper() + words[1:]
        return words

    return _NAME.sub(replacement, say)
