"""`python -m explainer.cli.drill_bank`: keeps the shipped drills in step with the shipped rules."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

import click

from explainer.analysis.teaching.drills.bank import (
    POSITIONS_EACH,
    additions,
    bank_file,
    pruned,
    worth_banking,
)
from explainer.cli.console import tell
from explainer.formats.drill_bank import bank_from_text, bank_text
from explainer.formats.saving import Output
from explainer.model.errors import InputError
from explainer.rulebook.book import shipped_rules


@click.command()
@click.argument("rule_ids", metavar="[ID]...", nargs=-1)
@click.option("--seed", default=0, help="Another seed tries other puzzles.")
@click.option("--attempts", default=25, help="Give one up after N fruitless puzzles in a row.")
@click.option("--prune/--no-prune", default=True, help="Check the old positions first.")
@click.option("--bank", "file", type=click.Path(exists=True, path_type=Path), default=bank_file())
def top_up(rule_ids: tuple[str, ...], seed: int, attempts: int, prune: bool, file: Path) -> None:
    """Drop the positions that are no longer drills, and find more for techniques that lack some.

    Each find is saved at once, so an interrupted run loses nothing.
    """
    book = shipped_rules()
    try:
        wanted = [book.assuming_unique()[each].id for each in rule_ids] or worth_banking(book)
        bank = bank_from_text(file.read_text(encoding="utf-8"), str(file))
    except InputError as error:
        raise click.UsageError(str(error)) from None
    if prune:
        Output(file).write(bank_text(bank := pruned(bank, book)))
    counts = Counter(rule_id for line in bank for rule_id in line.decided)
    for found in additions(tuple(bank), book, wanted, seed=seed, tries=attempts):
        bank.append(found)
        counts.update(found.decided.keys())
        Output(file).write(bank_text(bank))
        tell(", ".join(f"{rule_id}: {counts[rule_id]}" for rule_id in found.decided))
    short = [f"{each} ({counts[each]})" for each in wanted if counts[each] < POSITIONS_EACH]
    click.echo(
        f"{counts.total()} positions. Short of {POSITIONS_EACH}: {', '.join(short) or 'none'}."
    )


if __name__ == "__main__":
    top_up()
