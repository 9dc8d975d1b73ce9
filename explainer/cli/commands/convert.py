"""`explainer convert`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from explainer.cli.console import BAD_INPUT, NEGATIVE, complain, tell, with_progress
from explainer.cli.inputs import Complaints, input_options, load_puzzles, warn
from explainer.cli.outputs import force_option, guard
from explainer.formats.file_kinds import PAGE, PUZZLES, SVG, Kind
from explainer.formats.names import PRINT_FORMATS, WRITE_FORMATS
from explainer.model.errors import InputError

if TYPE_CHECKING:
    from explainer.cli.earlier_outputs import Place
    from explainer.formats.saving import Output
    from explainer.model.book import Entry
    from explainer.model.puzzle import Puzzle


@click.command("convert", short_help="Write puzzles in another format, or for print.")
@click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True)
@click.option(
    "--to",
    "target",
    type=click.Choice(WRITE_FORMATS + PRINT_FORMATS, case_sensitive=False),
    required=True,
    help="The format to write.",
)
@click.option(
    "--out",
    "-o",
    type=click.Path(readable=False),
    help="Write to this file, not to standard output. For svg it may be a folder.",
)
@click.option(
    "--solution/--no-solution",
    default=None,
    help="Draw the answer. By default svg does not, and a sheet ends with the answers.",
)
@click.option("--title", metavar="TEXT", help="The heading on each page of a sheet.")
@force_option
@input_options
def command(
    sources: tuple[str, ...],
    target: str,
    out: str | None,
    solution: bool | None,
    title: str | None,
    format: str | None,
    size: str | None,
) -> None:
    """Write puzzles in another format, or for print.

    Lines and crosses are kept by art, json, pzprv3 and puzzlink (as a position link).

    svg draws one puzzle, or with --out FOLDER a file for each. sheet is one HTML file of numbered
    pages to print from a browser. The status is 1 if an answer is wanted and a puzzle has none or
    several.
    """
    from explainer.formats.writing import write_all

    if solution and target not in PRINT_FORMATS:
        raise InputError("--solution goes with --to svg or --to sheet")
    if title is not None and target != "sheet":
        raise InputError("--title goes with --to sheet")
    if out and target != "svg" and _is_folder(out):
        raise InputError(f"{out} is a folder; give --out the name of a file")
    kind = {"svg": SVG, "sheet": PAGE}.get(target, PUZZLES)
    puzzles, failed, _ = load_puzzles(sources, format, size, outputs=_places(out, kind))
    complaints = Complaints()
    answers: list[Entry] = []
    if target in WRITE_FORMATS:
        output = _claimed(out, PUZZLES)
        _put("".join(write_all(puzzles, target, warn=warn, on_error=complaints.report)), output)
    elif puzzles and target == "svg":
        answers = _write_pictures(puzzles, out, solution=bool(solution))
    elif puzzles:
        answers = _write_sheet(puzzles, out, title, solution=solution is not False)
    if failed or complaints.made:
        raise SystemExit(BAD_INPUT)
    if any(answer.verdict != "one" for answer in answers):
        raise SystemExit(NEGATIVE)


def _is_folder(out: str) -> bool:
    return out.endswith(("/", os.sep)) or os.path.isdir(out)


def _places(out: str | None, kind: Kind) -> list[Place]:
    from explainer.cli.earlier_outputs import listing

    return [(path, kind) for path in (Path(out), *listing(Path(out)))] if out else []


def _claimed(out: str | Path | None, kind: Kind) -> Output | None:
    return guard().claim(Path(out), kind) if out else None


def _put(text: str, output: Output | None) -> None:
    if not output:
        click.echo(text.encode(), nl=False)
    elif text:
        output.write(text)


def _write_pictures(puzzles: list[Puzzle], out: str | None, *, solution: bool) -> list[Entry]:
    from explainer.analysis.books import fault_of
    from explainer.formats.file_names import file_stems
    from explainer.render.printing import puzzle_svg

    folder = out if out and (_is_folder(out) or len(puzzles) > 1) else None
    if len(puzzles) > 1 and (not folder or folder.lower().endswith(".svg")):
        raise InputError(
            f"an SVG file holds one puzzle, but there are {len(puzzles)}; "
            "give --out FOLDER for a file each, or use --to sheet"
        )
    outputs = [
        _claimed(Path(folder, f"{stem}{'-answer' * solution}.svg") if folder else out, SVG)
        for stem in file_stems(puzzle.id for puzzle in puzzles)
    ]
    answers = _answers(puzzles, wanted=solution)
    written = 0
    for index, output in enumerate(outputs):
        if fault := fault_of(answers[index]):
            complain(f"{puzzles[index].id} {fault}, so no answer is drawn")
            continue
        picture = puzzle_svg(puzzles[index], answers[index].loop)
        _put(picture, output)
        written += 1
    if folder and written:
        tell(f"Wrote {written:,} SVG file{'s' * (written > 1)} to {folder}")
    return answers


def _write_sheet(
    puzzles: list[Puzzle], out: str | None, title: str | None, *, solution: bool
) -> list[Entry]:
    from explainer.analysis.books import faults_of
    from explainer.model.book import DEFAULT_TITLE
    from explainer.render.books.views import sheet_html

    if out and out.lower().endswith(".pdf"):
        raise InputError("a sheet is HTML; name it .html, or use 'explainer book --pdf'")
    output = _claimed(out, PAGE)
    answers = _answers(puzzles, wanted=solution)
    for fault in faults_of(answers):
        complain(fault)
    _put(sheet_html(answers, title=title or DEFAULT_TITLE, solutions=solution), output)
    return answers


def _answers(puzzles: list[Puzzle], *, wanted: bool) -> list[Entry]:
    from explainer.analysis.books import answered
    from explainer.cli.commands.book import warn_of_marks
    from explainer.model.book import Entry

    warn_of_marks(puzzles)
    if not wanted:
        return list(map(Entry, puzzles))
    return list(map(answered, with_progress(puzzles, len(puzzles), "Solving")))
