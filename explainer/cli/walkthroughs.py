"""Sends traces to the terminal and to walkthrough files."""

from __future__ import annotations

import re
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click
from attrs import define, field

from explainer.cli.console import print_json, tell, write_file
from explainer.model.errors import InputError

if TYPE_CHECKING:
    from explainer.model.trace import Trace

_WIDEST = 100


def parse_moves(text: str) -> range:
    """`4-9`, `4-` or `4`, counted from 1."""
    found = re.fullmatch(r"([0-9]{1,9})(-([0-9]{1,9})?)?", text.strip())
    if found:
        first = int(found[1])
        last = int(found[3]) if found[3] else sys.maxsize - 1 if found[2] else first
        if 1 <= first <= last:
            return range(first, last + 1)
    raise InputError(f"--moves {text}: write a range of moves counted from 1, such as 4-9")


def terminal_width() -> int | None:
    return min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else None


@define
class Walkthroughs:
    """With `many` puzzles, each file's name gains its puzzle's id."""

    many: bool
    as_json: bool = False
    html: Path | None = None
    markdown: Path | None = None
    key_moves: bool = False
    moves: range | None = None
    crop: bool = False
    spoilers: bool = False
    png: bool = False
    _written: set[str] = field(factory=set)
    _printed: bool = False

    def __attrs_post_init__(self) -> None:
        if self.html and self.markdown and self.html.resolve() == self.markdown.resolve():
            raise InputError(f"--html and --markdown both name {self.html}")
        if self.moves and not self.markdown and (self.html or self.as_json):
            raise InputError("--moves goes with the terminal's walkthrough or with --markdown")

    def send(self, trace: Trace) -> None:
        if self.html:
            self._write_page(trace, self._path(self.html, trace))
        if self.markdown:
            self._write_post(trace, self._path(self.markdown, trace))
        if self.as_json:
            from explainer.formats.trace_json import trace_to_json

            print_json(trace_to_json(trace))
        elif not self.html and not self.markdown:
            self._print(trace)

    def _print(self, trace: Trace) -> None:
        from explainer.render.text import walkthrough_text

        text = walkthrough_text(
            trace, key_moves=self.key_moves, moves=self.moves, width=terminal_width()
        )
        click.echo(("\n" if self._printed else "") + text.rstrip("\n"))
        self._printed = True

    def _write_page(self, trace: Trace, path: Path) -> None:
        from explainer.render.page import walkthrough_page

        write_file(path, walkthrough_page(trace, key_moves=self.key_moves))
        _report(trace, path)

    def _write_post(self, trace: Trace, path: Path) -> None:
        from explainer.render.markdown import walkthrough_markdown

        folder = f"{path.stem}-pictures"
        text, pictures = walkthrough_markdown(
            trace,
            picture_folder=folder,
            key_moves=self.key_moves,
            moves=self.moves,
            crop=self.crop,
            spoilers=self.spoilers,
            png=self.png,
        )
        for name, picture in pictures.items():
            write_file(path.parent / folder / name, picture)
        write_file(path, text)
        _report(trace, path)

    def _path(self, path: Path, trace: Trace) -> Path:
        if not self.many:
            return path
        stem = f"{path.stem}-{re.sub(r'[^A-Za-z0-9_-]+', '-', trace.puzzle.id)[:80]}"
        name, number = stem + path.suffix, 1
        # Some file systems ignore case.
        while name.lower() in self._written:
            number += 1
            name = f"{stem}-{number}{path.suffix}"
        self._written.add(name.lower())
        return path.with_name(name)


def _report(trace: Trace, path: Path) -> None:
    tell(f"{trace.puzzle.id}: {trace.status}; wrote {path}")
