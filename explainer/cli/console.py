"""Messages, JSON lines and output files, the same way for every command."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import click

from explainer.model.errors import InputError
from explainer.model.plain_text import one_line

NEGATIVE = 1
BAD_INPUT = 2
OUTPUT_FILE = click.Path(dir_okay=False, path_type=Path)

Item = TypeVar("Item")


def complain(message: str) -> None:
    click.echo(f"explainer: {one_line(message)}", err=True)


def tell(message: str) -> None:
    click.echo(one_line(message), err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, separators=(",", ":")))


def input_files() -> set[Path]:
    """The files that this command has read puzzles from, which it must not write over."""
    context = click.get_current_context(silent=True)
    return context.meta.setdefault("explainer.input_files", set()) if context else set()


def write_file(path: Path, content: str | bytes) -> None:
    """Replace the file whole or not at all."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device cannot be swapped
            return
        target = path.resolve()
        if target in input_files():
            raise InputError(f"cannot write {path}: the puzzles were read from it")
        if not target.parent.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".explainer-{os.getpid()}.part")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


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
