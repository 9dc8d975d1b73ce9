"""puzz.link links from any host, their position links, and Kanpen links."""

from __future__ import annotations

import re
from itertools import dropwhile
from urllib.parse import unquote

from explainer.formats import pzprv3
from explainer.formats.context import Context, quoted, rows_of, unnamed_puzzle
from explainer.model.errors import InputError
from explainer.model.geometry import Grid, checked_grid
from explainer.model.puzzle import BLANK, UNKNOWN_CLUE, Puzzle

_PREFIX = "https://puzz.link/p?"
_LONGEST_RUN = 20
# A clue's character says how many blanks follow it: none, one or two.
_BANDS = ("01234", "56789", "abcde")
_CELLS = (
    {char: f"{clue}{BLANK * n}" for n, band in enumerate(_BANDS) for clue, char in enumerate(band)}
    | {chr(ord("f") + run): BLANK * run for run in range(1, _LONGEST_RUN + 1)}
    | {".": UNKNOWN_CLUE}
)
_QUERY = re.compile(
    r"(?:\w+=[^&/]*&)*(?:v:[^/]*/)?"
    r"(?:pzprv3(?:\.[0-9]+)?/|[a-z][\w-]*/(?:v:[^/]*/)?(?:[a-z]+/)?[0-9]+/[0-9]+)"
)
_OPTIONS = re.compile(r"(?:\w+=[^&/]*&)*")
_VARIANT_OPTION = re.compile(r"(?i)(?:^|&)((?:variant|\w+_full)=(?!false|0|&|$)[^&#]*)")
_KANPEN = re.compile(r"(?:^|/)(\w+)\.html?\?(problem|pzpr)=/?(?=[0-9]+/[0-9]+)")
_NUMBER = re.compile(r"[0-9]{1,9}")


def is_puzzlink(word: str) -> bool:
    word = _unescaped(word)
    if "?" not in word:
        # Without a host only the name tells a query from the path of a file.
        return bool(_QUERY.match(word) and re.match(r"[^/]*(lither|pzprv3|v:)", word))
    return bool(_QUERY.match(word.partition("?")[2]) or _KANPEN.search(word))


def _unescaped(link: str) -> str:
    """Undo what mail and web pages do to a link."""
    link = re.sub(r"\s*\n\s*", "", link.strip()).replace("&amp;", "&")
    return link if "/" in link.rpartition("?")[2] else unquote(link)


def read_puzzlink(text: str, context: Context) -> Puzzle:
    link = _unescaped(text)
    if kanpen := _KANPEN.search(link):
        return _read_kanpen(kanpen[1], kanpen[2], _without_tail(link[kanpen.end() :]), context)
    if pzprv3.is_pzprv3(query := _query(link)):
        return pzprv3.read_pzprv3(unquote(query).replace("\n", " "), context)
    return _read_size_and_body(_plain_parts(query), context)


def check_plain(link: str) -> None:
    """Refuse a link to another genre or a variant, whatever its clues are."""
    link = _unescaped(link)
    if not _KANPEN.search(link) and not pzprv3.is_pzprv3(query := _query(link)):
        _plain_parts(query)


def _query(link: str) -> str:
    query = link.split("?", 1)[-1]
    if option := _VARIANT_OPTION.search(query):
        raise InputError(f"the link has the option {quoted(option[1])}, which marks a variant")
    return _without_tail(_OPTIONS.sub("", query, count=1))


def _plain_parts(query: str) -> list[str]:
    genre, *parts = unquote(query).split("/")
    pzprv3.check_genre(re.sub(r"_(edit|play)$", "", genre))
    if parts and not parts[0].isdigit():
        if parts[0].startswith("v:"):
            raise InputError(pzprv3.EXTRA_RULES)
        if parts[0] == "f":
            raise InputError(pzprv3.FULL_LOOP)
        if parts[0]:
            raise InputError(f"the link has the flag {quoted(parts[0])}, which marks a variant")
    return parts


def _without_tail(query: str) -> str:
    return re.split(r"[&#]", query, maxsplit=1)[0]


def _two_numbers(parts: list[str]) -> tuple[int, int]:
    if len(parts) < 2 or not all(_NUMBER.fullmatch(part) for part in parts[:2]):
        raise InputError("the link has no size; it should look like slither/5/3/8dj11dd")
    return int(parts[0]), int(parts[1])


def _read_size_and_body(parts: list[str], context: Context) -> Puzzle:
    cols, rows = _two_numbers(parts)
    grid = checked_grid(rows, cols)
    body, *rest = parts[2:] or [""]
    if any(rest):
        raise InputError(f"{quoted('/'.join(rest))} is left over after the link's clues")
    return unnamed_puzzle(rows_of(_expand(body, grid, context), grid))


def _expand(body: str, grid: Grid, context: Context) -> str:
    total, cells = grid.rows * grid.cols, ""
    for index, char in enumerate(body):
        if len(cells) >= total:
            raise InputError(
                f"{quoted(body[index:])} is left over after the last cell of the {grid} grid"
            )
        if char not in _CELLS:
            raise InputError(f"{char!r} cannot be among a puzz.link link's clues")
        cells += _CELLS[char]
    if body and len(cells) < total:
        context.warn(
            f"the link gives only {len(cells)} of the {total} cells, so it may be cut off; "
            "the rest are read as blank"
        )
    return cells[:total].ljust(total, BLANK)


def _read_kanpen(genre: str, key: str, query: str, context: Context) -> Puzzle:
    pzprv3.check_genre(genre)
    parts = unquote(query).split("/")
    if key == "pzpr":
        return _read_size_and_body(parts, context)
    grid = checked_grid(*_two_numbers(parts))
    segments = list(dropwhile(lambda part: not part, reversed(parts[2:])))[::-1]
    rows = [segment.replace("_", " ").split() for segment in segments]
    if [len(row) for row in rows] != [grid.cols] * grid.rows:
        raise InputError(f"the link's clues do not fill its {grid} grid exactly")
    if stray := next((value for row in rows for value in row if len(value) > 1), None):
        raise InputError(f"{quoted(stray)} is not a clue; clues run from 0 to 4")
    return unnamed_puzzle("".join(row) for row in rows)


def puzzlink_url(puzzle: Puzzle) -> str:
    """The puzzle's link: a position link, with the lines and crosses, if it has marks."""
    if puzzle.marks:
        lines = "/".join(pzprv3.board_lines(puzzle)).replace(" ", "%20")
        return f"{_PREFIX}type=player&{lines}//"
    body = re.sub(r"[0-4]\.{0,2}|\?|\.{1,20}", _pack, "".join(puzzle.clues))
    # Chat programs take a final full stop for punctuation.
    return f"{_PREFIX}slither/{puzzle.cols}/{puzzle.rows}/{body}{'/' * body.endswith('.')}"


def _pack(found: re.Match[str]) -> str:
    cells = found[0]
    if cells == UNKNOWN_CLUE:
        return "."
    if cells[0] == BLANK:
        return chr(ord("f") + len(cells))
    # As pzprjs does, take the cells past the end of the grid for blanks.
    blanks = 2 if found.end() == len(found.string) else len(cells) - 1
    return _BANDS[blanks][int(cells[0])]
