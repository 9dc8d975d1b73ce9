"""Puzzles from any source, pictures included. numpy is imported only when there is one."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from explainer.formats import sources
from explainer.formats.context import Context, Outcome, Warn
from explainer.formats.reading import OnError, PictureReader
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle


def read(
    source: str | Path,
    *,
    format: str | None = None,
    size: Grid | str | None = None,
    draft: bool = False,
    has_one_solution: bool = True,
) -> Puzzle:
    """The one puzzle in a file, picture, link, game ID or text."""
    return sources.only(
        read_all(source, format=format, size=size, draft=draft, has_one_solution=has_one_solution)
    )


def read_all(
    source: str | Path,
    *,
    format: str | None = None,
    size: Grid | str | None = None,
    warn: Warn | None = None,
    on_error: OnError | None = None,
    name: str | None = None,
    draft: bool = False,
    has_one_solution: bool = True,
) -> list[Puzzle]:
    """A string is a file if one has that name, and otherwise the puzzle's own text.

    Puzzles with no id are called after their file or, where there is none, `name`. In a picture,
    doubtful digits are chosen to give one solution, unless `has_one_solution` is false. A
    `draft` is not taken to have one, and its `?` is never a blank.
    """
    pictures = picture_reader(has_one_solution=has_one_solution)
    return sources.read_all(
        source,
        format=format,
        size=size,
        warn=warn,
        on_error=on_error,
        name=name,
        draft=draft,
        pictures=pictures,
    )


def picture_reader(*, has_one_solution: bool) -> PictureReader:
    return partial(_read_picture, has_one_solution=has_one_solution)


def _read_picture(data: bytes, context: Context, *, has_one_solution: bool) -> list[Outcome]:
    from explainer.analysis.doubts import checked
    from explainer.vision.decoding import pixels_of
    from explainer.vision.reading import readings_of

    readings, warnings = readings_of(pixels_of(data))
    has_one_solution &= not context.draft
    results = [checked(each, has_one_solution=has_one_solution) for each in readings]
    for number, result in enumerate(results, 1):
        warnings += [f"puzzle {number}: " * (len(results) > 1) + each for each in result.warnings]
    for warning in warnings:
        context.warn(warning)
    return [result.puzzle for result in results]
