"""JSON and JSON Lines, in the shapes that scripts tend to give a puzzle."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from attrs import evolve

from explainer.formats.context import UNNAMED, Context, Outcome, quoted
from explainer.formats.decoding import to_ascii
from explainer.formats.drafts import with_open
from explainer.formats.flat import read_flat
from explainer.formats.genres import other_genre
from explainer.formats.links import reader_for
from explainer.formats.puzzle_json import puzzle_from_json, puzzle_to_json
from explainer.model.errors import InputError
from explainer.model.geometry import checked_grid
from explainer.model.puzzle import BLANK, Puzzle

_COMMENTS = r"(?:\s++|(?:#|//|```).*+)*+"
_OPENING = re.compile(_COMMENTS + r'(?:\{\s*["}]|\{\s*$|\[\s*[\[\]{"])')
_OBJECT_LINE = re.compile(r'(?m)^\{ ?".*"clues"')
_GAP = re.compile(_COMMENTS)
_GENRE_KEYS = ("genre", "type", "puzzle_type", "game")
_SOLUTION_KEY = re.compile(r"(?i)solution|solved|answer")
_BLANKS = str.maketrans(dict.fromkeys(" -_*xXnN", BLANK))


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text) or ('"clues"' in text and _OBJECT_LINE.search(text)))


def _without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    value: dict[str, object] = {}
    for key, item in pairs:
        if key in value and value[key] != item:
            raise InputError(f"the key {quoted(key)} is given twice")
        value[key] = item
    return value


def read_json(text: str, context: Context) -> list[Outcome]:
    decoder = json.JSONDecoder(object_pairs_hook=_without_duplicates)
    outcomes: list[Outcome] = []
    for part, here in _parts(text, context):
        position, top = 0, here
        while (gap := _GAP.match(part, position)) and gap.end() < len(part):
            here = here.at(part.count("\n", position, gap.end()))
            try:
                value, position = decoder.raw_decode(part, gap.end())
            except (ValueError, RecursionError) as error:
                outcomes.append(_syntax_error(error, top, here))
                break
            outcomes += _outcomes(value, here)
            here = here.at(part.count("\n", gap.end(), position))
    return outcomes


def _parts(text: str, context: Context) -> Iterator[tuple[str, Context]]:
    """JSON Lines are taken one at a time, so that a bad line does not lose those after it."""
    lines = text.split("\n")
    whole_objects = any(line.startswith("{") and line.rstrip().endswith("}") for line in lines)
    if not whole_objects or any(line.rstrip() in ("[", "{") for line in lines) or text[0] == "[":
        yield text, context
    else:
        yield from ((line, context.at(offset)) for offset, line in enumerate(lines))


def _syntax_error(error: Exception, top: Context, here: Context) -> InputError:
    if isinstance(error, InputError):
        return here.locate(error)
    if isinstance(error, json.JSONDecodeError):
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        cause = f"not valid JSON: {cause[0].lower()}{cause[1:]} at column {error.colno}"
        return top.at(error.lineno - 1).error(cause)
    if isinstance(error, RecursionError):
        return here.error("the JSON is nested too deeply")
    return here.error("the JSON holds a number that is too long")


def _outcomes(value: object, context: Context) -> Iterator[Outcome]:
    if isinstance(value, dict) and "clues" not in value and isinstance(value.get("puzzles"), list):
        value = value["puzzles"]
    many = isinstance(value, list) and any(
        isinstance(item, dict) or _is_link(item) for item in value
    )
    for number, item in enumerate(value if isinstance(value, list) and many else [value], 1):
        try:
            yield _puzzle(_in_our_shape(item, context), context)
        except InputError as error:
            yield context.error(f"item {number}: {error}") if many else context.locate(error)


def _puzzle(value: object, context: Context) -> Puzzle:
    puzzle = puzzle_from_json(value, UNNAMED)
    try:
        return with_open(puzzle, value.get("open") if isinstance(value, dict) else None)
    except InputError:
        if context.draft:
            raise
        return puzzle  # another program's key of that name


def _in_our_shape(value: object, context: Context) -> object:
    if isinstance(value, list):
        value = {"clues": value}
    elif _is_link(value):
        value = {"link": value}
    if isinstance(value, dict) and "clues" not in value and isinstance(value.get("puzzle"), dict):
        value = value["puzzle"]  # a trace
    if not isinstance(value, dict):
        return value
    for key in _GENRE_KEYS:
        if genre := other_genre(str(value.get(key, ""))):
            context.warn(f'"{key}" says {genre}, but it is read as plain Slitherlink')
    value = value | {key: _whole(value[key]) for key in ("rows", "cols") if key in value}
    clues = value.get("clues", value.get("task", value.get("Task")))
    if clues is None or _is_link(clues):
        return _with_linked_puzzle(value, context)
    if isinstance(clues, str):
        clues = _rows_of_text(clues, value.get("rows"), value.get("cols"), context)
    if not isinstance(clues, list):
        return value
    return value | {"clues": [_row(row) for row in clues]}


def _is_link(value: object) -> bool:
    return isinstance(value, str) and bool(reader_for(value.strip()))


def _with_linked_puzzle(value: dict[str, object], context: Context) -> dict[str, object]:
    """A link or a game ID, under any key but that of a solution."""
    puzzles = {
        key: read(text, context)
        for key, text in value.items()
        if isinstance(text, str) and not _SOLUTION_KEY.search(key)
        if (read := reader_for(text.strip()))
    }
    if len({puzzle.clues for puzzle in puzzles.values()}) > 1:
        keys = " and ".join(map(quoted, puzzles))
        raise InputError(f"the links under {keys} hold different puzzles; keep one of them")
    if not puzzles:
        return value
    linked = puzzle_to_json(max(puzzles.values(), key=lambda puzzle: len(puzzle.marks)))
    return linked | {key: item for key, item in value.items() if item and key not in puzzles}


def _whole(value: object) -> object:
    """Data frames write 3 as 3.0, and forms as "3"."""
    found = isinstance(value, str | float) and re.fullmatch(r"([0-9]{1,9})(?:\.0)?", str(value))
    return int(found[1]) if found else value


def _rows_of_text(text: str, rows: object, cols: object, context: Context) -> list[str]:
    if re.search(r"[/\n]", text):
        return re.split(r"/|\r?\n", text.strip("/\r\n"))
    if type(rows) is int and type(cols) is int:
        context = evolve(context, size=checked_grid(rows, cols))
    return list(read_flat(to_ascii(text).replace(" ", BLANK), context).clues)


def _row(row: object) -> object:
    if isinstance(row, list):
        row = "".join(_cell(_whole(cell)) for cell in row)
    return to_ascii(row).translate(_BLANKS) if isinstance(row, str) else row


def _cell(value: object) -> str:
    if value in (None, "", -1, "-1"):
        return BLANK
    if type(value) in (int, str) and len(text := str(value)) == 1:
        return text
    shown = "a list or an object" if isinstance(value, list | dict) else json.dumps(value)[:40]
    raise InputError(f"{shown} is not a clue; clues run from 0 to 4, and null is a blank")
