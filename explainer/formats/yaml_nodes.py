"""YAML as text, lists and mappings that know their line.

Every scalar stays text, so `no` is never false and `013` is never 11.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable

from attrs import frozen

from explainer.model.errors import InputError, located

MAX_DEPTH = 12
MAX_NODES = 20_000  # counted with aliases expanded


class EmptyFileError(InputError):
    """It holds nothing but comments."""


@frozen
class Node:
    """A mapping has its `keys` as nodes too, since a value may start on a later line."""

    value: str | list[Node] | dict[str, Node]
    source: str
    line: int
    field: str
    keys: tuple[Node, ...] = ()

    def error(self, cause: str, lines_down: int = 0) -> InputError:
        named = f"in '{self.field}': {cause}" if self.field else cause
        return InputError(located(self.source, self.line + lines_down, named))

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error(
                "expected text; put it in quotes if it holds ': ' or starts with [ or {"
            )
        if not self.value.strip():
            raise self.error("it is empty; give it a value")
        return self.value

    def prose(self) -> str:
        return " ".join(self.text().split())

    def word(self, choices: Collection[str]) -> str:
        if (word := self.text()) not in choices:
            raise self.error(f"{word!r} is not known; {suggestion(word, choices)}")
        return word

    def items(self) -> list[Node]:
        """A lone value counts as a list of one."""
        return self.value if isinstance(self.value, list) else [self]

    def fields(self, allowed: Collection[str], required: Iterable[str] = ()) -> dict[str, Node]:
        if not isinstance(self.value, dict):
            raise self.error(f"expected 'key: value' pairs, with keys among {', '.join(allowed)}")
        for key, node in zip(self.value, self.keys, strict=True):
            if key not in allowed:
                cause = f"{key!r} is not a key here; {suggestion(key, allowed)}"
                raise InputError(located(self.source, node.line, cause))
        for key in required:
            if key not in self.value:
                raise self.error(f"the key '{key}' is missing; add it")
        return self.value


def suggestion(word: str, choices: Collection[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word, choices, n=1)
    return f"did you mean {close[0]!r}?" if close else f"use one of {', '.join(choices)}"


def parse_yaml(text: str, source: str, holding: str = "rule") -> Node:
    """Messages say what a file should be `holding`."""
    # Slow to import, and the shipped rules come compiled.
    from explainer.formats.yaml_events import root_of

    return root_of(text, source, holding)
