"""The `::` lines of a lesson, with their options."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Mapping, Sequence

from attrs import frozen
from markdown_it.rules_block import StateBlock

from explainer.formats.yaml_nodes import suggestion
from explainer.model.errors import InputError

TOKEN = "directive"

_OPTION = re.compile(r"([a-z][a-z-]*):(?:\s+(.*))?")


@frozen
class Directive:
    name: str
    arguments: tuple[str, ...]
    options: Mapping[str, str]
    line: int

    def check(self, usage: str, options: Sequence[str]) -> None:
        """`usage` names the arguments, with brackets round those that may be left out."""
        words = usage.split()
        if not sum("[" not in word for word in words) <= len(self.arguments) <= len(words):
            raise InputError(f"write it as ':: {self.name} {usage}'")
        for key in self.options:
            if key not in options:
                advice = suggestion(key, options) if options else "it takes none"
                raise InputError(f"'{key}' is not an option of '{self.name}'; {advice}")

    def listed(self, key: str) -> list[str]:
        items = (" ".join(item.split()) for item in self.options.get(key, "").split(","))
        return [item for item in items if item]

    def number(self, key: str) -> int | None:
        if (text := self.options.get(key)) is not None and not re.fullmatch(
            "[1-9][0-9]{0,2}", text
        ):
            raise InputError(f"'{key}' is a number from 1, not {text!r}")
        return int(text) if text else None

    def word(self, key: str, choices: Sequence[str]) -> str:
        """The first choice is the default."""
        if (word := self.options.get(key, choices[0])) not in choices:
            raise InputError(f"'{key}' is {' or '.join(choices)}, not {word!r}")
        return word


def block_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """For markdown-it: a line that starts with `::`, and the indented lines under it."""

    def line(number: int) -> str:
        return state.src[state.bMarks[number] : state.eMarks[number]]

    if state.level or not line(start).startswith("::"):
        return False
    if not silent:
        stop = start + 1
        while stop < end and state.sCount[stop] and not state.isEmpty(stop):
            stop += 1
        token = state.push(TOKEN, "", 0)
        token.content, token.map = "\n".join(map(line, range(start, stop))), [start, stop]
        state.line = stop
    return True


def parse_directive(text: str, line: int) -> Directive:
    head, _, rest = text.expandtabs(4).partition("\n")
    name, *arguments = head[2:].split() or [""]
    values: dict[str, list[str]] = {}
    lines: list[str] = []
    for each in textwrap.dedent(rest).splitlines():
        if each[0].isspace() and values:
            lines.append(each)
        elif not (option := _OPTION.fullmatch(each.rstrip())):
            advice = "write 'key: value', and indent further the lines that carry a value on"
            raise InputError(f"{each.strip()!r} is not an option; {advice}")
        elif option[1] in values:
            raise InputError(f"the option '{option[1]}' appears twice; keep one")
        else:
            lines = values[option[1]] = [option[2] or ""]
    options = {
        key: "\n".join([first, textwrap.dedent("\n".join(more))]).strip()
        for key, (first, *more) in values.items()
    }
    return Directive(name, tuple(arguments), options, line)
