"""A puzzle as a JSON object: the `puzzle` of a trace."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.model.errors import InputError
from explainer.model.facts import Mark, parse_fact
from explainer.model.puzzle import Puzzle

_TEXT_KEYS = ("title", "author", "label")


def texts_of(items: Iterable[object]) -> list[str]:
    return [str(item) for item in items]


def puzzle_to_json(puzzle: Puzzle) -> dict[str, object]:
    return {
        "id": puzzle.id,
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "clues": list(puzzle.clues),
        "marks": texts_of(puzzle.marks),
        **{key: text for key in _TEXT_KEYS if (text := getattr(puzzle, key)) is not None},
        **({} if puzzle.open is None else {"open": texts_of(puzzle.open)}),
        **({} if puzzle.doubts is None else {"doubts": texts_of(puzzle.doubts)}),
    }


def puzzle_from_json(value: object, default_id: str = "puzzle") -> Puzzle:
    """Only `clues` is required, and unknown keys are ignored."""
    if not isinstance(value, dict) or "clues" not in value:
        raise InputError('a puzzle in JSON is an object with "clues", like {"clues": ["3.", ".2"]}')
    clues = value["clues"]
    if not isinstance(clues, list) or not all(isinstance(row, str) for row in clues):
        raise InputError('"clues" must be a list with a string for each row, like ["3.", ".2"]')
    title, author, label = (_text(value, key) for key in _TEXT_KEYS)
    marks = _marks(value.get("marks"))
    puzzle = Puzzle(tuple(clues), marks, _text(value, "id") or default_id, title, author, label)
    for key, count in (("rows", puzzle.rows), ("cols", puzzle.cols)):
        stated = value.get(key)
        if stated is not None and type(stated) is not int:
            raise InputError(f'"{key}" must be a whole number')
        if stated not in (None, count):
            raise InputError(f'"{key}" is {stated}, but "clues" has {count}')
    return puzzle


def _text(value: dict[object, object], key: str) -> str | None:
    text = value.get(key)
    if text is None:
        return None
    if type(text) not in (str, int):
        raise InputError(f'"{key}" must be a string')
    # JSON can spell half a surrogate pair, which no output can hold.
    return str(text).encode(errors="replace").decode()


def _marks(value: object) -> tuple[Mark, ...]:
    if value is None:
        return ()
    if not isinstance(value, list) or not all(isinstance(text, str) for text in value):
        raise InputError('"marks" must be a list like ["line Hr1c1", "cross Vr2c3"]')
    marks = []
    for fact in map(parse_fact, value):
        if not isinstance(fact, Mark):
            raise InputError(f"'{fact}' cannot be one of \"marks\", which are lines and crosses")
        marks.append(fact)
    return tuple(dict.fromkeys(marks))
