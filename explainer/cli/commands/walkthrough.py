"""`explainer walkthrough`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from explainer.cli.inputs import warn
from explainer.cli.outputs import OUTPUT_FILE
from explainer.cli.solving import Run, solving_options
from explainer.model.errors import InputError

if TYPE_CHECKING:
    from explainer.model.notes import Notes
    from explainer.model.puzzle import Puzzle
    from explainer.model.trace import Trace


@click.command("walkthrough", short_help="Tell the way through puzzles, as a good solver would.")
@click.option(
    "--level",
    type=click.Choice(("learner", "solver", "expert"), case_sensitive=False),
    default="solver",
    show_default=True,
    help="Whom it is told to.",
)
@click.option(
    "--notes",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your title, intro, route, remarks and pictures, in YAML; for a batch, a folder of them.",
)
@click.option("--pdf", type=OUTPUT_FILE, help="Write the walkthrough as a PDF, to print.")
@solving_options
def command(notes: Path | None, **options: Any) -> None:
    """Plan a short way through puzzles from their marks, and tell it in chapters.

    With several puzzles, each output is one file a puzzle, named after its id.
    The status is 1 if any puzzle is stuck, ambiguous or unsolvable.
    """
    from explainer.cli.notes_files import NotesFiles

    run = Run(**options)
    found = NotesFiles.at(notes) if notes else None
    batch = run.read(besides=found.files if found else ())
    matched = found.matched(batch) if found else [[] for _ in batch.puzzles]
    tasks = [
        (puzzle, _notes_for(puzzle, files))
        for puzzle, files in zip(batch.puzzles, matched, strict=True)
    ]
    run.tell(batch, _planned, tasks)


def _notes_for(puzzle: Puzzle, files: list[Path]) -> Notes | InputError | None:
    from explainer.cli.notes_files import only_one
    from explainer.formats.notes import read_notes

    try:
        return read_notes(only_one(files), grid=puzzle.grid, warn=warn) if files else None
    except InputError as error:
        return error


def _planned(task: tuple[Puzzle, Notes | InputError | None], **settings: Any) -> Trace | InputError:
    """Notes that cannot be used stop only their own puzzle."""
    from explainer.analysis.planning import walkthrough

    puzzle, notes = task
    try:
        if isinstance(notes, InputError):
            raise notes
        return walkthrough(puzzle, notes=notes, **settings)
    except InputError as error:
        return InputError(f"{puzzle.id}: {str(error).removeprefix(f'{puzzle.id}: ')}")
