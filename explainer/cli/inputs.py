"""The PUZZLE arguments and their options, the same way for every command."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import click

from explainer.cli.console import complain
from explainer.cli.outputs import guard
from explainer.formats.names import READ_FORMATS
from explainer.model.errors import InputError

if TYPE_CHECKING:
    from explainer.cli.earlier_outputs import EarlierOutputs, Place
    from explainer.formats.reading import PictureReader
    from explainer.model.geometry import Grid
    from explainer.model.puzzle import Puzzle

Command = TypeVar("Command", bound=Callable[..., object])

STANDARD_INPUT = "-"
_READ_FROM = "the puzzles were read from it"


class Batch(NamedTuple):
    """`failed` means that some input was reported as bad: end with status 2 after the rest.

    `files` has the file of each puzzle, or None where it came from none.
    """

    puzzles: list[Puzzle]
    failed: bool
    files: list[Path | None]


class Complaints:
    """Reports errors and warnings that do not stop a batch, and remembers them."""

    def __init__(self) -> None:
        self.errors: list[str] = []
        self.warnings: list[str] = []

    @property
    def made(self) -> bool:
        return bool(self.errors)

    def report(self, error: InputError) -> None:
        self.errors.append(str(error))
        complain(str(error))

    def warn(self, message: str) -> None:
        self.warnings.append(message)
        warn(message)


def warn(message: str) -> None:
    complain(f"warning: {message}")


def input_options(command: Command) -> Command:
    """Add `--format` and `--size`, which arrive as the arguments `format` and `size`."""
    size = click.option(
        "--size", metavar="ROWSxCOLS", help="The size of the grid, where the input does not say."
    )
    format = click.option(
        "--format",
        type=click.Choice(READ_FORMATS, case_sensitive=False),
        metavar="FORMAT",
        help=f"How to read the input, where that cannot be detected: {', '.join(READ_FORMATS)}.",
    )
    return format(size(command))


def load_puzzles(
    sources: Iterable[str],
    format: str | None = None,
    size: str | Grid | None = None,
    *,
    outputs: Iterable[Place] = (),
    complaints: Complaints | None = None,
    draft: bool = False,
    has_one_solution: bool = True,
) -> Batch:
    """Read everything that can be read, and report each bad file or puzzle in one line.

    In a folder, what an earlier run wrote to `outputs` is passed over, and so are pictures.
    Where the number of solutions is the question, `has_one_solution` must be false: it lets that
    number choose among a picture's doubtful digits.
    """
    from explainer.analysis.reading import picture_reader
    from explainer.cli.earlier_outputs import EarlierOutputs

    grid, complaints, sources = _grid(size), complaints or Complaints(), list(sources)
    puzzles: list[Puzzle] = []
    files: list[Path | None] = []
    earlier, pictures = EarlierOutputs(), picture_reader(has_one_solution=has_one_solution)
    if any(map(os.path.isdir, sources)):
        earlier.add(outputs)
    for number, source in enumerate(sources, 1):
        # Links and IDs have no file to be named after, so their place in the list names them.
        name = f"puzzle-{number}" if len(sources) > 1 else None
        for each in _expanded(source, earlier, complaints):
            try:
                puzzles += _read(each, format, grid, complaints, name, draft, pictures)
            except InputError as error:
                complaints.report(error)
            files += [Path(each) if os.path.isfile(each) else None] * (len(puzzles) - len(files))
    if sources and not puzzles and not complaints.made:
        complaints.report(
            InputError(f"{sources[0]}: the folder holds no files but outputs, notes or pictures")
        )
    earlier.keep_originals(puzzles, guard())
    return Batch(puzzles, complaints.made, files)


def load_one(
    source: str,
    format: str | None = None,
    size: str | Grid | None = None,
    *,
    outputs: Iterable[Place] = (),
    draft: bool = False,
) -> Puzzle:
    puzzles = load_puzzles(
        [source], format, size, outputs=outputs, complaints=_Stopping(), draft=draft
    ).puzzles
    if len(puzzles) > 1:
        name = "standard input" if source == STANDARD_INPUT else source
        raise InputError(f"{name} holds {len(puzzles)} puzzles, but this command takes one")
    return puzzles[0]


class _Stopping(Complaints):
    def report(self, error: InputError) -> None:
        raise error


def _grid(size: str | Grid | None) -> Grid | None:
    from explainer.model.geometry import parse_size

    return parse_size(size) if isinstance(size, str) else size


def _expanded(source: str, earlier: EarlierOutputs, complaints: Complaints) -> Iterator[str | Path]:
    """The source, or a folder's files but for hidden ones, notes, pictures and outputs."""
    from explainer.formats.file_kinds import holds_notes, holds_picture

    if source == STANDARD_INPUT or not os.path.isdir(source):
        yield source
        return
    unreadable: list[OSError] = []
    files: list[Path] = []
    for folder, subfolders, names in os.walk(source, onerror=unreadable.append):
        earlier.look_in(Path(folder), names)
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        files += [Path(folder, name) for name in names if not name.startswith(".")]
    # A pipe among the files would be waited on for ever; a broken link is worth reporting.
    files = [file for file in files if os.path.isfile(file) or not os.path.exists(file)]
    for error in unreadable:
        complaints.report(InputError(f"cannot read {error.filename}: {error.strerror}"))
    if not files and not unreadable:
        complaints.report(InputError(f"{source}: the folder holds no files"))
    inputs = filterfalse(holds_notes, filterfalse(earlier.includes, files))
    yield from sorted(filterfalse(holds_picture, inputs), key=_in_counting_order)


def _in_counting_order(path: Path) -> tuple[list[str], str]:
    """2.txt comes before 10.txt."""
    padded = [re.sub(r"[0-9]+", lambda found: found[0].zfill(20), part) for part in path.parts]
    return [part.casefold() for part in padded], str(path)


def _read(
    source: str | Path,
    format: str | None,
    size: Grid | None,
    complaints: Complaints,
    name: str | None,
    draft: bool,
    pictures: PictureReader,
) -> list[Puzzle]:
    from explainer.formats.reading import read_text
    from explainer.formats.sources import read_all, read_capped

    warn, report = complaints.warn, complaints.report
    if source != STANDARD_INPUT:
        guard().keep(source, _READ_FROM)
        return read_all(
            source,
            format=format,
            size=size,
            warn=warn,
            on_error=report,
            name=name,
            draft=draft,
            pictures=pictures,
        )
    if sys.stdin:
        with suppress(OSError):  # not every stream has a file behind it
            guard().keep(sys.stdin.fileno(), _READ_FROM)
    try:
        text = read_capped(sys.stdin.buffer) if sys.stdin else b""
    except OSError as error:
        raise InputError(f"cannot read standard input: {error.strerror}") from None
    return read_text(
        text,
        source="standard input",
        format=format,
        size=size,
        warn=warn,
        on_error=report,
        name=name or "puzzle",
        draft=draft,
        pictures=pictures,
    )
