"""`explainer book`."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from explainer.cli.console import BAD_INPUT, NEGATIVE, complain, tell, with_progress
from explainer.cli.inputs import input_options, load_puzzles, warn
from explainer.cli.outputs import OUTPUT_FILE, force_option, guard
from explainer.cli.rule_options import Command, jobs_option, load_book, rules_option
from explainer.formats.file_kinds import PAGE, PDF

if TYPE_CHECKING:
    from explainer.model.puzzle import Puzzle

_PARTS = {
    "cover": "the cover",
    "contents": "the table of contents",
    "rules": "the page on how to play",
    "grades": "the puzzles' grades",
    "credits": "the authors' names",
    "hints": "the hint at each puzzle's crux",
    "techniques": "the page for each technique",
    "solutions": "the solutions",
}


def _part_options(command: Command) -> Command:
    for part, words in reversed(_PARTS.items()):
        command = click.option(f"--no-{part}", is_flag=True, help=f"Leave out {words}.")(command)
    return command


@click.command("book", short_help="Make a book to print, with hints and solutions.")
@click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--pdf", type=OUTPUT_FILE, help="Write the book as a PDF.")
@click.option("--html", type=OUTPUT_FILE, help="Write the book as one web page, to print.")
@click.option("--title", metavar="T", help="The title, on the cover and at the head of each page.")
@click.option(
    "--paper",
    type=click.Choice(("a4", "a5", "letter"), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the pages.",
)
@click.option(
    "--per-page",
    type=click.IntRange(1),
    metavar="N",
    help="Put N puzzles on a page, or fewer where a pencil would have no room.",
)
@click.option(
    "--sort",
    type=click.Choice(("given", "difficulty", "teaching"), case_sensitive=False),
    default="given",
    show_default=True,
    help="The order of the puzzles. teaching brings in one technique at a time.",
)
@_part_options
@rules_option
@jobs_option
@force_option
@input_options
def command(
    sources: tuple[str, ...],
    pdf: Path | None,
    html: Path | None,
    title: str | None,
    paper: str,
    per_page: int | None,
    sort: str,
    rule_folders: tuple[Path, ...],
    jobs: int,
    format: str | None,
    size: str | None,
    **left_out: bool,
) -> None:
    """Make a book: a cover, the rules, graded puzzles, hints, techniques and solutions.

    Nothing is written unless every puzzle is read and has exactly one solution. The status is 1 if
    one has none or several.
    """
    from explainer.analysis.books import UnsoundError, book
    from explainer.language.grammar import counted
    from explainer.model.book import DEFAULT_TITLE
    from explainer.render.books.layout import layout_of
    from explainer.render.books.views import check_fonts, html_of, pdf_of

    places = [(path, kind) for path, kind in ((pdf, PDF), (html, PAGE)) if path]
    if not places:
        raise click.UsageError("say where the book goes, with --pdf FILE or --html FILE")
    rules = load_book(rule_folders) if rule_folders else None
    puzzles, failed, _ = load_puzzles(sources, format, size, outputs=places)
    if failed:
        tell("No book was written, since it would lack what could not be read.")
        raise SystemExit(BAD_INPUT)
    outputs = {kind: guard().claim(path, kind) for path, kind in places}
    title = title or DEFAULT_TITLE
    without = [part for part in _PARTS if left_out[f"no_{part}"]]
    if pdf:
        check_fonts(title, puzzles, credits="credits" not in without)
    warn_of_marks(puzzles)
    try:
        made = book(
            puzzles,
            title=title,
            sort=sort,
            without=without,
            rules=rules,
            jobs=jobs,
            watch=lambda studies: with_progress(studies, len(puzzles), "Grading"),
        )
    except UnsoundError as error:
        for fault in error.faults:
            complain(fault)
        tell("No book was written. 'explainer audit' shows how to mend a puzzle.")
        raise SystemExit(NEGATIVE) from None
    layout = layout_of(made, paper, per_page)
    contents = {kind: pdf_of(layout) if kind == PDF else html_of(layout) for kind in outputs}
    for warning in layout.warnings:
        warn(warning)
    for kind, output in outputs.items():
        output.write(contents[kind])
    sizes = f"{counted(len(puzzles), 'puzzle')} on {counted(len(layout.pages), 'page')}"
    tell(f"Wrote {sizes} to {' and '.join(str(path) for path, _ in places)}")


def warn_of_marks(puzzles: Iterable[Puzzle]) -> None:
    for puzzle in puzzles:
        if puzzle.marks:
            warn(f"{puzzle.id}: print shows the plain puzzle, so its marks are left out")
