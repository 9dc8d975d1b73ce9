"""Messages, JSON lines and progress, the same way for every command."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

from explainer.model.plain_text import one_line

NEGATIVE = 1
BAD_INPUT = 2

Item = TypeVar("Item")


def complain(message: str) -> None:
    click.echo(f"explainer: {one_line(message)}", err=True)


def tell(message: str) -> None:
    click.echo(one_line(message), err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, separators=(",", ":")))


def with_progress(
    items: Iterable[Item], total: int, what: str, even_for_one: bool = False
) -> Iterator[Item]:
    """Show a bar on standard error, if that is a terminal and there is more than one item."""
    if (total < 2 and not even_for_one) or not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress

    on_screen = sys.stdout.isatty()
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(what, total=total if total > 1 else None)
        for item in items:
            # Results and the bar share the screen, so the bar steps aside while one is printed.
            if on_screen:
                bar.stop()
            yield item
            bar.advance(task)
            bar.start()
