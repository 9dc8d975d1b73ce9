"""`explainer hint`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from explainer.cli.console import BAD_INPUT, NEGATIVE, print_json, with_progress
from explainer.cli.inputs import Complaints, input_options, load_puzzles
from explainer.cli.outputs import OUTPUT_FILE, force_option
from explainer.cli.rule_options import (
    chosen_rules,
    jobs_option,
    time_limit_option,
)
from explainer.model.errors import InputError

if TYPE_CHECKING:
    from explainer.model.hint import Hint
    from explainer.model.puzzle import Puzzle
    from explainer.rulebook.book import Rulebook


@click.command("hint", short_help="Give the next move from your marks, or find your mistake.")
@click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True)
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
@click.option("--json", "as_json", is_flag=True, help="Print each hint as one line of JSON.")
@click.option(
    "--svg", type=OUTPUT_FILE, help="Also draw it. With many puzzles, each name gains an id."
)
@force_option
@chosen_rules
@time_limit_option("Stop looking for steps after S seconds.")
@jobs_option
@input_options
def command(
    sources: tuple[str, ...],
    level: int,
    want: str | None,
    near: str | None,
    as_json: bool,
    svg: Path | None,
    rules: Rulebook,
    assume_unique: bool,
    time_limit: float | None,
    jobs: int,
    format: str | None,
    size: str | None,
) -> None:
    """Give the easiest next move from the puzzle's marks or, if one is wrong, the mistake.

    The status is 0 if each puzzle has a hint or is solved, and 1 for a mistake or no move.
    """
    from explainer.analysis.batches import in_order
    from explainer.cli.walkthroughs import claimed, earlier, terminal_width
    from explainer.formats.file_kinds import SVG
    from explainer.formats.hint_json import hint_to_json
    from explainer.language.phrases import puzzle_name
    from explainer.model.geometry import parse_cell
    from explainer.model.hint import HINT
    from explainer.model.trace import SOLVED
    from explainer.render.hint_text import hint_text

    cell = None if near is None else parse_cell(near)
    batch = load_puzzles(sources, format, size, outputs=earlier(svg, SVG) if svg else ())
    puzzles, complaints, all_open, printed = batch.puzzles, Complaints(), True, 0
    pictures = claimed(svg, SVG, [puzzle.id for puzzle in puzzles]) if svg and puzzles else []
    work = partial(
        _hint, rules=rules, want=want, near=cell, time_limit=time_limit, assume_unique=assume_unique
    )
    results = with_progress(in_order(work, puzzles, jobs=jobs), len(puzzles), "Hinting")
    for index, result in enumerate(results):
        if isinstance(result, InputError):
            named = InputError(f"{puzzles[index].id}: {result}")
            complaints.report(named if len(puzzles) > 1 else result)
            continue
        found = result.at_level(level)
        if pictures:
            from explainer.render.board import board_svg
            from explainer.render.hint_scene import hint_scene

            pictures[index].write(board_svg(hint_scene(found), alt=found.text))
        if as_json:
            print_json(hint_to_json(found))
        else:
            heading = "\n" * bool(printed) + f"{puzzle_name(found.puzzle)}\n"
            click.echo(heading * (len(puzzles) > 1) + hint_text(found, width=terminal_width()))
        all_open &= found.status in (HINT, SOLVED)
        printed += 1
    if batch.failed or complaints.made:
        raise SystemExit(BAD_INPUT)
    if not all_open:
        raise SystemExit(NEGATIVE)


def _hint(puzzle: Puzzle, **options: Any) -> Hint | InputError:
    """An option may not suit one puzzle, as a cell that is off its grid, and yet suit the rest."""
    from explainer.analysis.hints import hint

    try:
        return hint(puzzle, **options)
    except InputError as error:
        return error
