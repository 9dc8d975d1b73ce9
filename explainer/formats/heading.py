"""What the lines above a grid say about it: its size, title and author."""

from __future__ import annotations

import re
from collections.abc import Sequence

from attrs import evolve, frozen

from explainer.formats.context import UNNAMED, tidy
from explainer.formats.decoding import to_ascii
from explainer.formats.drafts import OPEN_LINE, with_open
from explainer.formats.grid_lines import COMMENT, SIZE
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle

_LONGEST_TITLE = 120
_MOST_LINES = 1000
_CREDIT = re.compile(r"(?i)(title|author|id|label) *[:=,;\t] *(.+)")
_SIZE_KEY = re.compile(r"(?i)size[\s:=,;]*([0-9]{1,9})(?:[\sx,;]+([0-9]{1,9}))?")
_SIDE_KEY = re.compile(r"(?i)(rows|height|cols|columns|width)[\s:=,;]*([0-9]{1,9})[\s,;]*")
_MENTION = re.compile(r"(?<![0-9])([1-9][0-9]{0,2}) ?[xX] ?([1-9][0-9]{0,2})(?![0-9])")
_ANSWER = re.compile(r"(?i)\W*(?:the )?(?:solution|answer|solved)\b(?:\W*| (?:to|of|for|#?\d).*)")


@frozen
class Heading:
    """`sizes` are the shapes that a size line allows; `mentioned`, those that a title hints at."""

    sizes: tuple[Grid, ...] = ()
    mentioned: tuple[Grid, ...] = ()
    credits: tuple[tuple[str, str], ...] = ()
    announces_answer: bool = False
    open: str | None = None

    def applied_to(self, puzzle: Puzzle) -> Puzzle:
        credits = dict(self.credits)
        return evolve(
            with_open(puzzle, self.open),
            id=credits.get("id", UNNAMED),
            title=puzzle.title or credits.get("title"),
            author=puzzle.author or credits.get("author"),
            label=credits.get("label"),
        )


def either_order(one: int, other: int) -> tuple[Grid, ...]:
    return tuple(dict.fromkeys((Grid(one, other), Grid(other, one))))


def read_heading(raw_lines: Sequence[str]) -> Heading:
    """The lines since the last puzzle. The title opens the last paragraph that has words."""
    sizes: tuple[Grid, ...] = ()
    mentioned: tuple[Grid, ...] = ()
    sides: dict[bool, int] = {}
    credits: dict[str, str] = {}
    opened: list[str] = []
    title, new_paragraph, announces_answer = None, True, False
    for raw in raw_lines[-_MOST_LINES:]:
        words = raw[:1000].strip().lstrip("#/*%`~").removesuffix("*/").strip(' \t,;"')
        plain, binding = to_ascii(words), not COMMENT.match(raw)
        if found := _MENTION.search(plain):
            mentioned = either_order(int(found[1]), int(found[2]))
        if not words:
            new_paragraph = True
        elif found := SIZE.fullmatch(plain) or _SIZE_KEY.fullmatch(plain):
            sizes = either_order(int(found[1]), int(found[2] or found[1])) if binding else sizes
        elif binding and not _SIDE_KEY.sub("", plain):
            for key, number in _SIDE_KEY.findall(plain):
                sides[key.lower() in ("rows", "height")] = int(number)
        elif found := OPEN_LINE.fullmatch(plain):
            opened.append(found[1])
        elif found := _CREDIT.fullmatch(words):
            credits[found[1].lower()] = tidy(found[2]) or ""
        elif re.search(r"[^\W_]", words) and not raw.lstrip().startswith("```"):
            announces_answer = bool(_ANSWER.fullmatch(plain))
            if new_paragraph and len(words) <= _LONGEST_TITLE:
                title, new_paragraph = tidy(words), False
    if len(sides) == 2:
        sizes = (Grid(sides[True], sides[False]),)
    if title:
        credits.setdefault("title", title)
    stated = tuple((key, text) for key, text in credits.items() if text)
    return Heading(sizes, mentioned, stated, announces_answer, " ".join(opened) or None)
