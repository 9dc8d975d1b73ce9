"""Puzzles to text."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Sequence

from explainer.formats.art import write_art
from explainer.formats.context import Warn
from explainer.formats.grid import write_grid
from explainer.formats.loopy import loopy_id
from explainer.formats.puzzle_json import puzzle_to_json
from explainer.formats.puzzlink import puzzlink_url
from explainer.formats.pzprv3 import write_pzprv3
from explainer.model.errors import InputError
from explainer.model.puzzle import UNKNOWN_CLUE, Puzzle

_WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "grid": write_grid,
    "art": write_art,
    "json": lambda puzzle: json.dumps(puzzle_to_json(puzzle), separators=(",", ":")) + "\n",
    "puzzlink": lambda puzzle: puzzlink_url(puzzle) + "\n",
    "pzprv3": write_pzprv3,
    "loopy": lambda puzzle: loopy_id(puzzle) + "\n",
}
# One empty line between two pictures could be a row of blank cells.
_GAPS = {"grid": "\n", "art": "\n\n", "pzprv3": "\n"}


def write(puzzle: Puzzle, format: str, *, warn: Warn | None = None) -> str:
    """The puzzle's text, ending in a line break. `warn` is told what the format cannot hold."""
    if format not in _WRITERS:
        raise InputError(f"{format!r} is not a format; choose from {', '.join(_WRITERS)}")
    text = _WRITERS[format](puzzle)
    if warn and puzzle.marks and format in ("grid", "loopy"):
        warn(f"{puzzle.id}: the {format} format has no lines or crosses, so they are left out")
    if warn and format == "loopy" and any(UNKNOWN_CLUE in row for row in puzzle.clues):
        warn(f"{puzzle.id}: Loopy has no ? clue, so each is written as a blank")
    if warn and puzzle.open is not None and format not in ("grid", "json"):
        warn(f"{puzzle.id}: the {format} format cannot list open cells, so they are left out")
    return text


def write_all(
    puzzles: Sequence[Puzzle],
    format: str,
    *,
    warn: Warn | None = None,
    on_error: Callable[[InputError], None] | None = None,
) -> Iterator[str]:
    """The pieces of one text that reads back as these puzzles."""
    # Among other grids, a very thin or a blank one could pass for a part of its neighbour.
    sized = format == "grid" and len(puzzles) > 1 and not _stand_apart(puzzles)
    return write_each(puzzles, format, sized=sized, warn=warn, on_error=on_error)


def write_each(
    puzzles: Iterable[Puzzle],
    format: str,
    *,
    sized: bool,
    warn: Warn | None = None,
    on_error: Callable[[InputError], None] | None = None,
) -> Iterator[str]:
    """Like `write_all`, for puzzles that are still to come. `sized` grids state their size."""
    with_sizes, gap = sized and format == "grid", ""
    for puzzle in puzzles:
        try:
            text = write(puzzle, format, warn=warn)
        except InputError as error:
            named = InputError(f"{puzzle.id}: {error}")
            if not on_error:
                raise named from None
            on_error(named)
            continue
        yield gap + (write_grid(puzzle, with_size=True) if with_sizes else text)
        gap = _GAPS.get(format, "")


def _stand_apart(puzzles: Sequence[Puzzle]) -> bool:
    return all(
        1 < puzzle.cols < 2 * puzzle.rows and set("".join(puzzle.clues)) & set("234")
        for puzzle in puzzles
    )
