"""`explainer moves`."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import click

from explainer.cli.console import BAD_INPUT, NEGATIVE, print_json, with_progress
from explainer.cli.inputs import input_options, load_puzzles
from explainer.cli.rule_options import (
    jobs_option,
    load_book,
    restriction_options,
    rules_option,
    time_limit_option,
)


@click.command("moves", short_help="List every move that is open from your marks.")
@click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--all", "every_tier", is_flag=True, help="Also those above the easiest tier.")
@click.option("--json", "as_json", is_flag=True, help="Print each list as one line of JSON.")
@restriction_options
@rules_option
@time_limit_option("Stop looking after S seconds, keeping the moves found.")
@jobs_option
@input_options
def command(
    sources: tuple[str, ...],
    every_tier: bool,
    as_json: bool,
    max_tier: str | None,
    only: tuple[str, ...] | None,
    without: tuple[str, ...] | None,
    rule_folders: tuple[Path, ...],
    time_limit: float | None,
    jobs: int,
    format: str | None,
    size: str | None,
) -> None:
    """List the moves of the easiest tier that has any, and what each opens.

    The status is 1 if a position holds a mistake, or is not solved and has no move.
    """
    from explainer.analysis.batches import in_order
    from explainer.analysis.open_moves import moves
    from explainer.cli.walkthroughs import terminal_width
    from explainer.formats.hint_json import moves_to_json
    from explainer.model.hint import HINT
    from explainer.model.trace import SOLVED
    from explainer.render.moves_text import moves_text

    rules = load_book(rule_folders).restricted(max_tier=max_tier, only=only, without=without or ())
    batch = load_puzzles(sources, format, size)
    work = partial(moves, rules=rules, all=every_tier, time_limit=time_limit)
    results = with_progress(in_order(work, batch.puzzles, jobs=jobs), len(batch.puzzles), "Listing")
    all_open = True
    for number, found in enumerate(results):
        if as_json:
            print_json(moves_to_json(found))
        else:
            click.echo("\n" * bool(number) + moves_text(found, width=terminal_width()))
        all_open &= found.status in (HINT, SOLVED)
    if batch.failed or not all_open:
        raise SystemExit(BAD_INPUT if batch.failed else NEGATIVE)
