"""Puzzles from a file, or from a link, a game ID or a grid given in its place."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from explainer.formats.context import Warn
from explainer.formats.limits import FILE_TOO_LARGE, MAX_FILE_BYTES
from explainer.formats.reading import read_text
from explainer.model.errors import InputError, located
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle


def read_source(
    source: str | Path,
    *,
    format: str | None = None,
    size: Grid | None = None,
    warn: Warn | None = None,
    on_error: Callable[[InputError], None] | None = None,
) -> list[Puzzle]:
    """A string is a file if one has that name, and otherwise the puzzle's own text."""
    if isinstance(source, Path) or os.path.lexists(source):
        name, text = str(source), _file_bytes(Path(source))
        return read_text(text, source=name, format=format, size=size, warn=warn, on_error=on_error)
    if re.search(r"\.[a-z]{3,5}$", source):
        raise InputError(f"{source}: no such file or folder")
    return read_text(source, format=format, size=size, warn=warn, on_error=on_error)


def read_capped(stream: BinaryIO) -> bytes:
    """One byte past the limit is enough for the reader to refuse an endless stream."""
    return stream.read(MAX_FILE_BYTES + 1)


def _file_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(located(str(path), None, FILE_TOO_LARGE))
        with path.open("rb") as stream:
            return read_capped(stream)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
