"""The options that choose rules, the same way for every command."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from explainer.cli.outputs import guard
from explainer.model.errors import InputError
from explainer.model.tiers import TIERS

if TYPE_CHECKING:
    from explainer.rulebook.book import Rulebook

Command = TypeVar("Command", bound=Callable[..., object])


def folders_option(text: str) -> Callable[[Command], Command]:
    folder = click.Path(path_type=Path)
    return click.option(
        "--rules", "rule_folders", metavar="DIR", multiple=True, type=folder, help=text
    )


rules_option = folders_option("Add the YAML rules in this folder. They are checked first.")
unique_option = click.option(
    "--assume-unique",
    is_flag=True,
    help="Also argue from the puzzle having one solution, once a count has shown that it has.",
)
jobs_option = click.option(
    "--jobs", "-j", type=click.IntRange(1, 256), metavar="N", default=1, help="Use N processes."
)


def time_limit_option(effect: str) -> Callable[[Command], Command]:
    return click.option("--time-limit", type=click.FloatRange(min=0), metavar="S", help=effect)


def split_ids(_: object, __: object, values: Iterable[str]) -> tuple[str, ...] | None:
    """A click callback for `ID,...` options that may be repeated. None if none was given."""
    if not values:
        return None
    return tuple(part.strip() for value in values for part in value.split(",") if part.strip())


def ids_option(name: str, text: str) -> Callable[[Command], Command]:
    return click.option(name, metavar="ID,...", multiple=True, callback=split_ids, help=text)


def restriction_options(command: Command) -> Command:
    """Add `--max-tier`, `--only` and `--without`; each arrives as None unless it is given."""
    for name, text in (
        ("--without", "Use none of these rules."),
        ("--only", "Use only the basics and these rules."),
    ):
        command = ids_option(name, text)(command)
    return click.option(
        "--max-tier",
        type=click.Choice(TIERS),
        metavar="TIER",
        help=f"Use no rule above this tier: {', '.join(TIERS)}.",
    )(command)


def chosen_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Add all the options that choose rules. They arrive as `rules` and `assume_unique`."""

    @restriction_options
    @rules_option
    @unique_option
    @wraps(command)
    def with_rules(rule_folders: Iterable[Path], **options: Any) -> None:
        limits = {name: options.pop(name) for name in ("max_tier", "only", "without")}
        command(
            rules=allowed_rules(load_book(rule_folders), options["assume_unique"], **limits),
            **options,
        )

    return with_rules


def allowed_rules(
    book: Rulebook,
    assume_unique: bool,
    max_tier: str | None,
    only: tuple[str, ...] | None,
    without: tuple[str, ...] | None,
) -> Rulebook:
    for rule in book.dormant:
        if rule.id in (only or ()) and not assume_unique:
            raise InputError(f"'{rule.id}' assumes one solution; add --assume-unique to use it")
    return book.restricted(max_tier=max_tier, only=only, without=without or ())


def load_book(folders: Iterable[Path]) -> Rulebook:
    if folders := list(folders):
        from explainer.analysis.user_rules import load_rules

        book = load_rules(folders)
        for rule in book.assuming_unique():
            guard().keep(rule.source, "a rule was read from it")
        return book
    from explainer.rulebook.book import shipped_rules

    return shipped_rules()
