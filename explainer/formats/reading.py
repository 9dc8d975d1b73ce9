"""Text to puzzles, whatever its format. No file is opened and no link is fetched."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import PurePath

from attrs import evolve

from explainer.formats.context import UNNAMED, Context, Warn, unnamed_puzzle
from explainer.formats.puzzle_json import puzzle_from_json
from explainer.formats.puzzlink import is_puzzlink, read_puzzlink
from explainer.model.errors import InputError
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle


def read_text(
    text: str | bytes,
    *,
    source: str | None = None,
    format: str | None = None,
    size: Grid | None = None,
    warn: Warn | None = None,
    on_error: Callable[[InputError], None] | None = None,
) -> list[Puzzle]:
    context = Context(source, size, warn)
    try:
        text = (text.decode("utf-8-sig") if isinstance(text, bytes) else text).strip()
        if text.startswith("{"):
            puzzles = [puzzle_from_json(json.loads(line), UNNAMED) for line in text.splitlines()]
        elif is_puzzlink(text):
            puzzles = [read_puzzlink(text, context)]
        else:
            puzzles = [unnamed_puzzle(text.replace("/", " ").split())]
    except ValueError as error:
        raise context.error(str(error)) from None
    stem = PurePath(source).stem if source else "puzzle"
    return [
        evolve(puzzle, id=puzzle.id or (f"{stem}-{number}" if len(puzzles) > 1 else stem))
        for number, puzzle in enumerate(puzzles, 1)
    ]
