"""The `$names` of a rule's `say` and `words`, checked."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping

from explainer.formats.yaml_nodes import Node, suggestion
from explainer.language.catalogue import OWN_RESULT, messages, names_in

# Phrases made from the step's own facts.
FACT_PHRASES = ("then", "its", "given", "walls", "suppose")
# A rule may also bind these as variables, which then come first.
SHORT_PHRASES = ("clues", "edges", "outside")
DIRECTIONS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")

PLACE_NAME = re.compile(r"([HVD]?r[0-9]{1,2}c[0-9]{1,2})")


def is_built_in(name: str) -> bool:
    is_place = bool(PLACE_NAME.fullmatch(name))
    return is_place or name in FACT_PHRASES or name in DIRECTIONS or name.startswith(OWN_RESULT)


def read_say(node: Node, variables: Collection[str]) -> str:
    known = ("r1c1", "Hr1c1", *FACT_PHRASES, *SHORT_PHRASES, *variables)
    return _checked(node, known, lambda name: is_built_in(name) or name in known)


def read_words(node: Node, holds: Mapping[str, Collection[str]]) -> dict[tuple[str, str], str]:
    """A rule's own words, by variable and kind of witness. `holds` has each variable's kinds."""
    if not holds:
        raise node.error("no condition binds a variable, so there is nothing to word; remove it")
    words = {}
    for variable, kinds in node.fields([f"${name}" for name in holds]).items():
        for kind, template in kinds.fields(holds[variable[1:]]).items():
            known = names_in(messages()[f"witness.{kind}"])
            words[variable[1:], kind] = _checked(template, known, known.__contains__)
    return words


def _checked(node: Node, known: Collection[str], has_meaning: Callable[[str], bool]) -> str:
    template = node.prose()
    for name in names_in(template):
        if not has_meaning(name):
            advice = (
                suggestion(f"${name}", [f"${each}" for each in known]) if known else "remove it"
            )
            raise node.error(f"${name} means nothing here; {advice}")
    return template
