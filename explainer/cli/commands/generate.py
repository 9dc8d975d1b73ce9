"""`explainer generate`."""

from __future__ import annotations

from pathlib import Path

import click

from explainer.cli.console import NEGATIVE, complain, tell, with_progress
from explainer.cli.inputs import input_options, load_one, warn
from explainer.cli.rule_options import (
    ids_option,
    jobs_option,
    load_book,
    restriction_options,
    rules_option,
)
from explainer.formats.names import WRITE_FORMATS
from explainer.model.drafts import NO_SYMMETRY, SYMMETRIES
from explainer.model.errors import InputError
from explainer.model.tiers import SEARCH, TIERS

_SEEDS = 1_000_000


@click.command("generate", short_help="Make puzzles to order, or complete a draft.")
@click.argument("grid", metavar="[SIZE]", required=False)
@click.option("--from", "source", metavar="DRAFT", help="Complete this draft; give no SIZE.")
@click.option("--tier", type=click.Choice(TIERS), metavar="TIER", help="Exactly this tier.")
@ids_option("--requires", "The audit lists these techniques as required.")
@ids_option("--needs", "The allowed rules get stuck without any one of these.")
@ids_option("--features", "The walkthrough uses these techniques.")
@restriction_options
@click.option("--difficulty", metavar="MIN..MAX", help="The audit's difficulty is in this range.")
@click.option(
    "--symmetry",
    type=click.Choice(list(SYMMETRIES)),
    default=NO_SYMMETRY,
    help="Of the cells that hold clues. A half turn is rotational; mirror is left to right.",
)
@click.option("--count", type=click.IntRange(min=1), default=1, metavar="N", help="Make N puzzles.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzles.")
@click.option(
    "--attempts", type=click.IntRange(min=1), metavar="N", help="Give up after N failures in a row."
)
@click.option(
    "--to",
    "target",
    type=click.Choice(WRITE_FORMATS, case_sensitive=False),
    help="The format to write; grid by default.",
)
@click.option("--json", "as_json", is_flag=True, help="Print each puzzle as one line of JSON.")
@rules_option
@jobs_option
@input_options
def command(
    grid: str | None,
    source: str | None,
    tier: str | None,
    requires: tuple[str, ...] | None,
    needs: tuple[str, ...] | None,
    features: tuple[str, ...] | None,
    max_tier: str | None,
    only: tuple[str, ...] | None,
    without: tuple[str, ...] | None,
    difficulty: str | None,
    symmetry: str,
    count: int,
    seed: int | None,
    attempts: int | None,
    target: str | None,
    as_json: bool,
    rule_folders: tuple[Path, ...],
    jobs: int,
    format: str | None,
    size: str | None,
) -> None:
    """Make puzzles that have one solution, a loop that winds through the whole grid.

    SIZE is ROWSxCOLS, in cells. Unless an option calls for it, no puzzle takes a what-if.
    A DRAFT's digits are kept, each ? becomes a clue, and its lines and crosses hold in the
    solution. Its blanks may gain clues unless it has a ?.

    The status is 1 if a draft's clues clash, or if the search gives up; the puzzles found until
    then are printed.
    """
    from concurrent.futures import BrokenExecutor
    from random import randrange

    from explainer.analysis.auditing import parse_difficulty
    from explainer.analysis.generating import GaveUpError, generate
    from explainer.formats.writing import write_each

    if as_json and target not in (None, "json"):
        raise InputError(f"--json and --to {target} ask for different formats")
    if source is None and (format or size):
        raise InputError("--format and --size say how to read a draft, so they go with --from")
    if (grid is None) == (source is None):
        raise InputError("give either a SIZE, such as 7x7, or --from DRAFT")
    chosen = randrange(_SEEDS) if seed is None else seed
    puzzles = generate(
        grid,
        draft=None if source is None else load_one(source, format, size, draft=True),
        tier=tier,
        requires=requires or (),
        needs=needs or (),
        features=features or (),
        max_tier=max_tier,
        only=only,
        without=without or (),
        difficulty=None if difficulty is None else parse_difficulty(difficulty),
        symmetry=symmetry,
        count=count,
        seed=chosen,
        attempts=attempts,
        jobs=jobs,
        rules=load_book(rule_folders) if rule_folders else None,
    )
    if tier == SEARCH:
        warn("--tier search is likely to run for minutes and find nothing; Ctrl-C stops it")
    if seed is None:
        tell(f"Using --seed {chosen}")
    watched = with_progress(puzzles, count, "Generating", even_for_one=True)
    try:
        for text in write_each(watched, "json" if as_json else target or "grid", sized=count > 1):
            click.echo(text, nl=False)
    except GaveUpError as error:
        complain(str(error))
        raise SystemExit(NEGATIVE) from None
    except BrokenExecutor:
        raise InputError("a worker process died, perhaps for want of memory") from None
