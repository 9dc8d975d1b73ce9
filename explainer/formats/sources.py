"""Puzzles from a file, or from a link, a game ID or a grid given in its place."""

from __future__ import annotations

import os
import re
from functools import partial
from pathlib import Path
from typing import BinaryIO

from explainer.formats.context import Warn
from explainer.formats.detection import NoPuzzleError
from explainer.formats.limits import FILE_TOO_LARGE, MAX_FILE_BYTES
from explainer.formats.reading import DEFAULT_ID, OnError, PictureReader, read_text
from explainer.model.errors import InputError, located
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle

_FILE_NAME = re.compile(r"[^?:{\[]*\.(?![nxNX]+$)[A-Za-z][A-Za-z0-9]+")
_LONGEST_LABEL = 60


def read(
    source: str | Path,
    *,
    format: str | None = None,
    size: Grid | str | None = None,
    draft: bool = False,
) -> Puzzle:
    """The one puzzle in a file, link, game ID or text. In a `draft`, `?` is never a blank."""
    return only(read_all(source, format=format, size=size, draft=draft))


def only(puzzles: list[Puzzle]) -> Puzzle:
    first, *others = puzzles
    if others:
        raise InputError(f"there are {len(others) + 1} puzzles here; use read_all to get them all")
    return first


def read_all(
    source: str | Path,
    *,
    format: str | None = None,
    size: Grid | str | None = None,
    warn: Warn | None = None,
    on_error: OnError | None = None,
    name: str | None = None,
    draft: bool = False,
    pictures: PictureReader | None = None,
) -> list[Puzzle]:
    """A string is a file if one has that name, and otherwise the puzzle's own text.

    Puzzles with no id are called after their file or, where there is none, `name`.
    """
    reader = partial(read_text, format=format, size=size, warn=warn, draft=draft, pictures=pictures)
    if isinstance(source, Path) or os.path.lexists(source):
        return reader(file_bytes(Path(source)), source=str(source), on_error=on_error)
    if "\n" in source or not source.strip():
        return reader(source, on_error=on_error, name=name)
    if _FILE_NAME.fullmatch(source):
        raise InputError(f"{source}: no such file or folder")
    label = source if len(source) <= _LONGEST_LABEL else source[: _LONGEST_LABEL - 3] + "..."
    try:
        return reader(source, source=label, on_error=on_error, name=name or DEFAULT_ID)
    except NoPuzzleError:
        raise InputError(f"{label}: no such file or folder, and not a link, ID or grid") from None


def read_capped(stream: BinaryIO) -> bytes:
    """One byte past the limit is enough for the reader to refuse an endless stream."""
    return stream.read(MAX_FILE_BYTES + 1)


def file_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(located(str(path), None, FILE_TOO_LARGE))
        with path.open("rb") as stream:
            return read_capped(stream)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
