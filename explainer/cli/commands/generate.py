"""`explainer generate`."""

from __future__ import annotations

import click

from explainer.cli.console import NEGATIVE, complain, with_progress
from explainer.cli.rule_options import jobs_option, restriction_options, split_ids
from explainer.model.tiers import TIERS


@click.command("generate", short_help="Make puzzles of a tier, or for a technique.")
@click.argument("size")
@click.option("--tier", type=click.Choice(TIERS), metavar="TIER", help="Exactly this tier.")
@click.option("--requires", metavar="ID,...", multiple=True, callback=split_ids)
@click.option("--needs", metavar="ID,...", multiple=True, callback=split_ids)
@click.option("--features", metavar="ID,...", multiple=True, callback=split_ids)
@restriction_options
@click.option("--symmetry", type=click.Choice(["none", "rotational"]), default="none")
@click.option("--count", type=click.IntRange(min=1), default=1, metavar="N")
@click.option("--seed", type=int, default=0, metavar="N")
@click.option("--attempts", type=click.IntRange(min=1), default=200, metavar="N")
@click.option("--json", "as_json", is_flag=True, help="Print each puzzle as one line of JSON.")
@jobs_option
def command(
    size: str,
    tier: str | None,
    requires: tuple[str, ...] | None,
    needs: tuple[str, ...] | None,
    features: tuple[str, ...] | None,
    max_tier: str | None,
    only: tuple[str, ...] | None,
    without: tuple[str, ...] | None,
    symmetry: str,
    count: int,
    seed: int,
    attempts: int,
    as_json: bool,
    jobs: int,
) -> None:
    """Make puzzles that have one solution. SIZE is ROWSxCOLS, in cells."""
    from explainer.analysis.generating import GaveUpError, generate
    from explainer.formats.writing import write

    puzzles = generate(
        size,
        tier=tier,
        max_tier=max_tier,
        only=only,
        without=without or (),
        features=features or (),
        needs=needs or (),
        requires=requires or (),
        symmetry=symmetry,
        count=count,
        seed=seed,
        attempts=attempts,
        jobs=jobs,
    )
    try:
        for puzzle in with_progress(puzzles, count, "Generating"):
            click.echo(write(puzzle, "json" if as_json else "grid"), nl=not as_json)
    except GaveUpError as error:
        complain(str(error))
        raise SystemExit(NEGATIVE) from None
