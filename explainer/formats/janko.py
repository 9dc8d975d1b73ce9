"""The text blocks of janko.at, alone or inside their web page."""

from __future__ import annotations

import html
import re

from explainer.formats.context import Context, Outcome, quoted, unnamed_puzzle
from explainer.formats.pzprv3 import check_genre
from explainer.model.errors import InputError
from explainer.model.geometry import Grid, checked_grid
from explainer.model.puzzle import Puzzle

_OPENING = re.compile(r"(?m)(?:^|(?<=>))[ \t]*\[?begin\]?[ \t]*$")
_PROBLEM = re.compile(r"(?m)^[ \t]*\[?problem\]?[ \t]*$")
_GENRE = re.compile(r"(?m)^[ \t]*puzzle [A-Za-z]")
_SECTION = re.compile(r"\[([a-z]+)\]|(begin|problem|solution|moves|areas|end)")
_SECTIONS = ("begin", "setup", "problem", "solution", "moves", "end")
_CLUES = {"-": ".", ".": ".", "?": "?"} | {digit: digit for digit in "01234"}


def is_janko(text: str) -> bool:
    return "problem" in text and bool(
        _PROBLEM.search(text) and (_OPENING.search(text) or _GENRE.search(text))
    )


def read_janko(text: str, context: Context) -> list[Outcome]:
    return context.attempt_each(_read_block, text, _OPENING)


def _read_block(text: str, context: Context) -> Puzzle:
    keys: dict[str, str] = {}
    rows: list[tuple[list[str], Context]] = []
    section = "begin"
    for offset, line in enumerate(map(str.strip, text.split("\n"))):
        if found := _SECTION.fullmatch(line):
            section = found[1] or found[2]
            if section == "end":
                break
            if section not in _SECTIONS:
                check_genre(keys.get("puzzle", "slitherlink").lower())
                raise context.at(offset).error(f"the section {quoted(section)} marks a variant")
        elif section == "problem" and line and not line.startswith("unit "):
            rows.append((line.split(), context.at(offset)))
        elif section in ("begin", "setup") and len(words := line.split(None, 1)) == 2:
            keys[words[0].lower()] = html.unescape(words[1])
    check_genre(keys.get("puzzle", "slitherlink").lower())
    if "variant" in keys:
        raise InputError(f"this is a variant ({quoted(keys['variant'])}), with other rules")
    clues = _clues(rows, _size(keys))
    return unnamed_puzzle(clues, title=keys.get("title"), author=keys.get("author"))


def _size(keys: dict[str, str]) -> Grid:
    sides = [keys.get(key, keys.get("size", "")) for key in ("rows", "cols")]
    if not all(re.fullmatch(r"[0-9]{1,9}", side) for side in sides):
        raise InputError("a janko block needs a number for 'size', or for both 'rows' and 'cols'")
    return checked_grid(*map(int, sides))


def _clues(rows: list[tuple[list[str], Context]], grid: Grid) -> list[str]:
    for values, context in rows:
        if stray := next((value for value in values if value not in _CLUES), None):
            raise context.error(f"{quoted(stray)} is not a clue; clues run from 0 to 4")
        if len(values) != grid.cols:
            raise context.error(f"this row has {len(values)} cells, but the grid is {grid}")
    if len(rows) != grid.rows:
        raise InputError(f"the problem has {len(rows)} rows, but the grid is {grid}")
    return ["".join(_CLUES[value] for value in values) for values, _ in rows]
