"""`explainer rules`."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from explainer.cli.console import NEGATIVE, print_json, tell, with_progress
from explainer.cli.rule_options import folders_option

if TYPE_CHECKING:
    from explainer.analysis.rule_checking import RuleCheck
    from explainer.rulebook.rule import Rule

_folders_option = folders_option("Add the YAML rules in this folder to the shipped ones.")
_json_option = click.option("--json", "as_json", is_flag=True, help="Print one object a line.")


@click.group("rules", short_help="List, show and check the techniques.")
def command() -> None:
    """List, show and check the techniques."""


@command.command("list")
@_folders_option
@_json_option
def list_rules(rule_folders: tuple[Path, ...], as_json: bool) -> None:
    """List the rules, in the order in which they are tried."""
    from explainer.analysis.user_rules import unchecked_rules
    from explainer.render.rule_text import list_text

    book = unchecked_rules(rule_folders).assuming_unique()
    if not as_json:
        click.echo(list_text(book.rules))
        return
    for rule in book:
        print_json(_rule_json(rule))


@command.command("show")
@click.argument("rule_id", metavar="ID")
@_folders_option
@_json_option
def show_rule(rule_id: str, rule_folders: tuple[Path, ...], as_json: bool) -> None:
    """Draw a rule, and say why it holds and how to spot it."""
    from explainer.analysis.rule_checking import example_step
    from explainer.analysis.user_rules import unchecked_rules
    from explainer.render.rule_text import rule_text

    book = unchecked_rules(rule_folders)
    rule = book.assuming_unique()[rule_id]
    if as_json:
        print_json(_rule_json(rule) | {"aka": rule.aka, "why": rule.why, "spot": rule.spot})
    else:
        click.echo(rule_text(rule, example_step(rule, book)))


@command.command("check")
@click.argument("rule_ids", metavar="[ID...]", nargs=-1)
@_folders_option
@_json_option
def check_rules(rule_ids: tuple[str, ...], rule_folders: tuple[Path, ...], as_json: bool) -> None:
    """Prove or test the rules, and run their examples.

    A fixed shape is proved by SAT for every position and grid size. A rule with a graph condition
    is tested against all loops of small grids. The exit status is 1 if a rule is unsound or
    undecided, or if an example or a near miss fails.
    """
    from explainer.analysis.rule_checking import VERDICTS, check_rule
    from explainer.analysis.user_rules import unchecked_rules
    from explainer.language.grammar import counted, listed
    from explainer.render.rule_text import check_text
    from explainer.rulebook.book import shipped_rules

    book = unchecked_rules(rule_folders)
    every = book.assuming_unique()
    rules = [every[rule_id] for rule_id in dict.fromkeys(rule_ids or every.ids)]
    # Whoever adds a rule is waiting to hear of that one.
    rules.sort(key=lambda rule: rule.id in shipped_rules().assuming_unique().ids)
    width = max(len(rule.id) for rule in rules)
    checks = []
    for check in with_progress((check_rule(rule, book) for rule in rules), len(rules), "Checking"):
        checks.append(check)
        if as_json:
            print_json(_check_json(check))
        else:
            click.echo(check_text(check, width))
    tally = Counter(check.verdict for check in checks)
    verdicts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in VERDICTS if tally[verdict])
    failed = [check.rule.id for check in checks if not check.passed]
    tell(f"{counted(len(rules), 'rule')}: {verdicts}.")
    if failed:
        tell(f"Failed: {listed(failed)}.")
        raise SystemExit(NEGATIVE)


def _rule_json(rule: Rule) -> dict[str, object]:
    assumes = {"assumes": ["unique"]} if rule.assumes_unique else {}
    return {"id": rule.id, "name": rule.name, "tier": rule.tier, **assumes}


def _check_json(check: RuleCheck) -> dict[str, object]:
    value = _rule_json(check.rule)
    value |= {"verdict": check.verdict, "reason": check.reason, "problems": check.problems}
    if check.counter_example:
        value["counter_example"] = check.counter_example.to_json()
    return value
