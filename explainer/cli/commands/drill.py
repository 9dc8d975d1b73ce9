"""`explainer drill`."""

from __future__ import annotations

from pathlib import Path

import click

from explainer.cli.console import NEGATIVE, complain, print_json, tell, with_progress
from explainer.cli.rule_options import load_book, restriction_options, rules_option
from explainer.model.errors import InputError

_SEEDS = 1_000_000


@click.command("drill", short_help="Give positions to practise one technique on.")
@click.argument("technique", metavar="ID")
@click.option("--count", type=click.IntRange(min=1), metavar="N", default=1, help="Give N of them.")
@click.option("--seed", type=int, metavar="N", help="Repeat a run; by default one is chosen.")
@click.option("--answers", is_flag=True, help="Also draw the answers, and give their reasons.")
@click.option("--json", "as_json", is_flag=True, help="Print each as one line of JSON.")
@click.option(
    "--attempts",
    type=click.IntRange(min=1),
    metavar="N",
    help="Give up after N new puzzles in a row have no such position.",
)
@restriction_options
@rules_option
def command(
    technique: str,
    count: int,
    seed: int | None,
    answers: bool,
    as_json: bool,
    attempts: int | None,
    max_tier: str | None,
    only: tuple[str, ...] | None,
    without: tuple[str, ...] | None,
    rule_folders: tuple[Path, ...],
) -> None:
    """Give positions from real solves in which the technique ID has a move, and no easier one has.

    'rules list' shows the ids. The status is 1 if the search gives up; the positions found until
    then are printed.
    """
    from random import randrange

    from explainer.analysis.generating import GaveUpError
    from explainer.analysis.teaching.drills import drill
    from explainer.cli.walkthroughs import terminal_width
    from explainer.formats.drill_json import drill_to_json
    from explainer.render.drill_text import drill_text

    book = load_book(rule_folders)
    rule = book.assuming_unique()[technique]
    kept = None if only is None else (*only, rule.id)
    rules = book.restricted(max_tier=max_tier, only=kept, without=without or ())
    if rule.id not in rules.assuming_unique().ids:
        raise InputError(f"--max-tier or --without leaves out '{technique}' itself")
    chosen = randrange(_SEEDS) if seed is None else seed
    drills = drill(technique, count=count, seed=chosen, attempts=attempts, rules=rules)
    if seed is None:
        tell(f"Using --seed {chosen}")
    try:
        for number, found in enumerate(with_progress(drills, count, "Looking", even_for_one=True)):
            if as_json:
                print_json(drill_to_json(found))
            else:
                text = drill_text(found, answers=answers, width=terminal_width())
                click.echo("\n" * bool(number) + text)
    except GaveUpError as error:
        complain(str(error))
        raise SystemExit(NEGATIVE) from None
