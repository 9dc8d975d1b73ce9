"""`explainer hint`."""

from __future__ import annotations

from pathlib import Path

import click

from explainer.cli.console import NEGATIVE, print_json
from explainer.cli.inputs import input_options, load_one
from explainer.cli.outputs import OUTPUT_FILE, force_option, guard
from explainer.cli.rule_options import (
    load_book,
    restriction_options,
    rules_option,
    time_limit_option,
)


@click.command("hint", short_help="Give the next move from your marks, or find your mistake.")
@click.argument("source", metavar="PUZZLE")
@click.option(
    "--level",
    type=click.IntRange(1, 3),
    metavar="1..3",
    default=3,
    help="1 says where to look, 2 names the technique, 3 (the default) gives the whole reason.",
)
@click.option(
    "--want",
    type=click.Choice(["lines", "crosses", "either"]),
    help="The kind of mark to end in. By default, the kinds that you have drawn.",
)
@click.option(
    "--near", metavar="CELL", help="Of equally easy moves, take the closest to r3c4, say."
)
@click.option("--json", "as_json", is_flag=True, help="Print the hint as one line of JSON.")
@click.option("--svg", type=OUTPUT_FILE, help="Also draw it.")
@force_option
@restriction_options
@rules_option
@time_limit_option("Stop looking for steps after S seconds.")
@input_options
def command(
    source: str,
    level: int,
    want: str | None,
    near: str | None,
    as_json: bool,
    svg: Path | None,
    max_tier: str | None,
    only: tuple[str, ...] | None,
    without: tuple[str, ...] | None,
    rule_folders: tuple[Path, ...],
    time_limit: float | None,
    format: str | None,
    size: str | None,
) -> None:
    """Give the easiest next move from the puzzle's marks or, if one is wrong, the mistake.

    The status is 0 for a hint or a solved puzzle, and 1 for a mistake or if there is no move.
    """
    from explainer.analysis.hints import hint
    from explainer.cli.walkthroughs import terminal_width
    from explainer.formats.file_kinds import SVG
    from explainer.formats.hint_json import hint_to_json
    from explainer.model.geometry import parse_cell
    from explainer.model.hint import HINT
    from explainer.model.trace import SOLVED
    from explainer.render.hint_text import hint_text

    cell = None if near is None else parse_cell(near)
    rules = load_book(rule_folders).restricted(max_tier=max_tier, only=only, without=without or ())
    puzzle = load_one(source, format, size, outputs=[(svg, SVG)] if svg else [])
    picture = guard().claim(svg, SVG) if svg else None
    found = hint(puzzle, rules=rules, want=want, near=cell, time_limit=time_limit).at_level(level)
    if picture:
        from explainer.render.board import board_svg
        from explainer.render.hint_scene import hint_scene

        picture.write(board_svg(hint_scene(found), alt=found.text))
    if as_json:
        print_json(hint_to_json(found))
    else:
        click.echo(hint_text(found, width=terminal_width()))
    if found.status not in (HINT, SOLVED):
        raise SystemExit(NEGATIVE)
