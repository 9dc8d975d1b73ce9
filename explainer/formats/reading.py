"""Text to puzzles, whatever its format. No file is opened and no link is fetched."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import PurePath

from attrs import evolve

from explainer.formats.context import Context, Outcome, Warn, tidy
from explainer.formats.decoding import decode, is_picture
from explainer.formats.detection import read_outcomes
from explainer.formats.genres import other_genre
from explainer.model.errors import InputError
from explainer.model.geometry import Grid, parse_size
from explainer.model.puzzle import Puzzle

OnError = Callable[[InputError], None]
PictureReader = Callable[[bytes, Context], list[Outcome]]

DEFAULT_ID = "puzzle"


def read_text(
    text: str | bytes,
    *,
    source: str | None = None,
    format: str | None = None,
    size: Grid | str | None = None,
    warn: Warn | None = None,
    on_error: OnError | None = None,
    name: str | None = None,
    draft: bool = False,
    pictures: PictureReader | None = None,
) -> list[Puzzle]:
    """Every puzzle in the text, in order.

    `source` names the text in messages. A puzzle with no id of its own is called `name`, by
    default the source's stem, and numbered if there are many. A bad puzzle raises `InputError`,
    unless `on_error` is there to take it; a text that cannot be read at all always raises.
    In a `draft`, `?` is never a blank.
    A picture is handed to `pictures`, and refused if there is none.
    """
    grid = parse_size(size) if isinstance(size, str) else size
    context = Context(source, grid, warn, draft=draft)
    try:
        if pictures and isinstance(text, bytes) and is_picture(text):
            outcomes = pictures(text, context)
        else:
            decoded = decode(text)
            if isinstance(text, bytes) or "\n" in decoded:
                context = evolve(context, line=1)
            outcomes = read_outcomes(decoded, format, context)
    except InputError as error:
        raise evolve(context, line=None).locate(error) from None
    name = name or tidy(PurePath(source or "").stem) or DEFAULT_ID
    puzzles, context = [], evolve(context, line=None)
    for number, outcome in enumerate(outcomes, 1):
        outcome = _checked(outcome, f"{name}-{number}" if len(outcomes) > 1 else name, context)
        if isinstance(outcome, Puzzle):
            puzzles.append(outcome)
        elif on_error:
            on_error(outcome)
        else:
            raise outcome
    return puzzles


def _checked(outcome: Outcome, default_id: str, context: Context) -> Outcome:
    if not isinstance(outcome, Puzzle):
        return outcome
    puzzle = outcome if outcome.id else evolve(outcome, id=default_id)
    if context.size not in (None, puzzle.grid):
        cause = f"{puzzle.id} is {puzzle.grid}, but --size says {context.size}"
        return context.error(cause)
    if genre := other_genre(puzzle.title or ""):
        context.warn(f"{puzzle.id}: the title says {genre}, but it is read as plain Slitherlink")
    return puzzle
