"""`explainer moves`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import click

from explainer.cli.console import BAD_INPUT, NEGATIVE, print_json, with_progress
from explainer.cli.inputs import input_options, load_puzzles
from explainer.cli.rule_options import chosen_rules, jobs_option, time_limit_option

if TYPE_CHECKING:
    from explainer.rulebook.book import Rulebook


@click.command("moves", short_help="List every move that is open from your marks.")
@click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--all", "every_tier", is_flag=True, help="Also those above the easiest tier.")
@click.option("--json", "as_json", is_flag=True, help="Print each list as one line of JSON.")
@chosen_rules
@time_limit_option("Stop looking after S seconds, keeping the moves found.")
@jobs_option
@input_options
def command(
    sources: tuple[str, ...],
    every_tier: bool,
    as_json: bool,
    rules: Rulebook,
    assume_unique: bool,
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

    batch = load_puzzles(sources, format, size)
    work = partial(
        moves, rules=rules, all=every_tier, time_limit=time_limit, assume_unique=assume_unique
    )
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
