"""`explainer convert`."""

from __future__ import annotations

from pathlib import Path

import click

from explainer.cli.console import BAD_INPUT, write_file
from explainer.cli.inputs import Complaints, input_options, load_puzzles, warn
from explainer.formats.names import WRITE_FORMATS


@click.command("convert", short_help="Write puzzles in another format.")
@click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True)
@click.option(
    "--to",
    "target",
    type=click.Choice(WRITE_FORMATS, case_sensitive=False),
    required=True,
    help="The format to write.",
)
@click.option(
    "--out",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, not to standard output.",
)
@input_options
def command(
    sources: tuple[str, ...], target: str, out: Path | None, format: str | None, size: str | None
) -> None:
    """Write puzzles in another format.

    Lines and crosses are kept by art, json, pzprv3 and puzzlink (as a position link).
    """
    from explainer.formats.writing import write_all

    batch = load_puzzles(sources, format, size)
    complaints = Complaints()
    text = "".join(write_all(batch.puzzles, target, warn=warn, on_error=complaints.report))
    if not out:
        click.echo(text, nl=False)
    elif text:
        write_file(out, text)
    if batch.failed or complaints.made:
        raise SystemExit(BAD_INPUT)
