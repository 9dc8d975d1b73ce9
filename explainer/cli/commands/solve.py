"""`explainer solve`."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import click

from explainer.cli.console import BAD_INPUT, NEGATIVE, with_progress
from explainer.cli.inputs import Complaints, input_options, load_puzzles
from explainer.cli.outputs import OUTPUT_FILE, force_option
from explainer.cli.rule_options import (
    jobs_option,
    load_book,
    restriction_options,
    rules_option,
    time_limit_option,
)


@click.command("solve", short_help="Solve puzzles, and explain every step.")
@click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print each trace as one line of JSON.")
@click.option("--html", type=OUTPUT_FILE, help="Write the walkthrough as one self-contained page.")
@click.option("--markdown", type=OUTPUT_FILE, help="Write it as Markdown, with pictures beside it.")
@click.option("--key-moves", is_flag=True, help="Fold all but the key moves.")
@click.option("--moves", metavar="4-9", help="Text and Markdown: tell only these moves.")
@click.option("--crop", is_flag=True, help="Markdown: crop each picture to its move.")
@click.option("--spoilers", is_flag=True, help="Markdown: hide each move until it is opened.")
@click.option("--png", is_flag=True, help="Markdown: write PNG pictures, not SVG.")
@force_option
@restriction_options
@rules_option
@time_limit_option("End a puzzle as stuck after S seconds, keeping the steps found.")
@jobs_option
@input_options
def command(
    sources: tuple[str, ...],
    as_json: bool,
    html: Path | None,
    markdown: Path | None,
    key_moves: bool,
    moves: str | None,
    crop: bool,
    spoilers: bool,
    png: bool,
    max_tier: str | None,
    only: tuple[str, ...] | None,
    without: tuple[str, ...] | None,
    rule_folders: tuple[Path, ...],
    time_limit: float | None,
    jobs: int,
    format: str | None,
    size: str | None,
) -> None:
    """Solve puzzles from their marks, easiest step first, and explain every step.

    With several puzzles, --html and --markdown write one file each, named after its id.
    The status is 1 if any puzzle is stuck, ambiguous or unsolvable.
    """
    from explainer.analysis.batches import in_order
    from explainer.analysis.solving import solve
    from explainer.cli.walkthroughs import Walkthroughs, parse_moves
    from explainer.model.trace import SOLVED
    from explainer.render.story import NoSuchMoveError

    if (crop or spoilers or png) and not markdown:
        raise click.UsageError("--crop, --spoilers and --png go with --markdown FILE")
    told = parse_moves(moves) if moves is not None else None
    book = load_book(rule_folders)
    allowed = book.restricted(max_tier=max_tier, only=only, without=without or ())
    out = Walkthroughs(as_json, html, markdown, key_moves, told, crop, spoilers, png)
    batch = load_puzzles(sources, format, size, outputs=out.places())
    count = len(batch.puzzles)
    out.claim([puzzle.id for puzzle in batch.puzzles])
    added = book if rule_folders else None
    work = partial(solve, rules=added, only=allowed.ids, time_limit=time_limit)
    all_solved, complaints = True, Complaints()
    for trace in with_progress(in_order(work, batch.puzzles, jobs=jobs), count, "Solving"):
        try:
            out.send(trace)
        except NoSuchMoveError as error:
            complaints.report(error)
        all_solved &= trace.status == SOLVED
    if batch.failed or complaints.made:
        raise SystemExit(BAD_INPUT)
    if not all_solved:
        raise SystemExit(NEGATIVE)
