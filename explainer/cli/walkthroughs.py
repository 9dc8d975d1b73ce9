"""Sends traces to the terminal and to walkthrough files."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING

import click
from attrs import define, field, frozen

from explainer.cli.console import print_json, tell
from explainer.cli.inputs import warn
from explainer.cli.outputs import guard
from explainer.formats.file_kinds import MARKDOWN, PAGE, PDF, PNG, SVG, Kind
from explainer.formats.file_names import file_stems
from explainer.model.errors import InputError
from explainer.model.moves import moves_of

if TYPE_CHECKING:
    from explainer.cli.earlier_outputs import Place
    from explainer.formats.saving import Output
    from explainer.model.trace import Trace

_WIDEST = 100
_PICTURES = "-pictures"


@frozen
class MoveNumbers:
    spans: tuple[range, ...]

    def __contains__(self, number: object) -> bool:
        return any(number in span for span in self.spans)


def parse_moves(text: str | None) -> MoveNumbers | None:
    """Any of `4`, `4-9` and `4-`, counted from 1, with commas between."""
    if text is None:
        return None
    spans = []
    for part in text.split(","):
        if found := re.fullmatch(r"([0-9]{1,9})(\s*[-–]\s*([0-9]{1,9})?)?", part.strip()):
            first = int(found[1])
            last = int(found[3]) if found[3] else sys.maxsize - 1 if found[2] else first
        if not found or not 1 <= first <= last:
            advice = "write moves counted from 1, such as 4-9 or 1,19,21"
            raise InputError(f"--moves {text}: {advice}")
        spans.append(range(first, last + 1))
    return MoveNumbers(tuple(spans))


def terminal_width() -> int | None:
    return min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else None


@define
class Walkthroughs:
    """Call `claim` with the puzzles' ids, and then `send` with each trace and its place in them."""

    as_json: bool = False
    html: Path | None = None
    markdown: Path | None = None
    key_moves: bool = False
    moves: MoveNumbers | None = field(default=None, converter=parse_moves)
    crop: bool = False
    spoilers: bool = False
    png: bool = False
    level: str | None = None
    pdf: Path | None = None
    _pages: list[Output] = field(factory=list)
    _posts: list[Output] = field(factory=list)
    _prints: list[Output] = field(factory=list)
    _printed: bool = False

    def __attrs_post_init__(self) -> None:
        if ((self.crop and not self.pdf) or self.spoilers or self.png) and not self.markdown:
            raise click.UsageError("--crop, --spoilers and --png go with --markdown FILE")
        if self.html and self.markdown and realpath(self.html) == realpath(self.markdown):
            raise InputError(f"--html and --markdown both name {self.html}")
        if self.moves and not (self.markdown or self.pdf) and (self.html or self.as_json):
            raise InputError("--moves goes with the terminal's walkthrough, Markdown or PDF")
        if self.pdf:
            from explainer.render.pdf.typesetting import typesetter

            typesetter()

    def places(self) -> Iterator[Place]:
        """Where an earlier run would have written, whatever puzzles it had."""
        if self.html:
            yield from earlier(self.html, PAGE)
        if self.markdown:
            yield from earlier(self.markdown, MARKDOWN)
        if self.pdf:
            yield from earlier(self.pdf, PDF)

    def claim(self, ids: Sequence[str]) -> None:
        if self.html:
            self._pages += claimed(self.html, PAGE, ids)
        if self.markdown:
            self._posts += claimed(self.markdown, MARKDOWN, ids)
        if self.pdf:
            self._prints += claimed(self.pdf, PDF, ids)
        for post in self._posts:
            # The other pictures' names are not known until the puzzle is solved.
            first = _picture_folder(post) / f"start.{'png' if self.png else 'svg'}"
            guard().check(first, _picture_kind(first))

    def send(self, index: int, trace: Trace) -> None:
        if self.html:
            self._write_page(trace, self._pages[index])
        if self.markdown:
            self._write_post(trace, self._posts[index])
        if self.as_json:
            from explainer.formats.trace_json import trace_to_json

            print_json(trace_to_json(trace))
        elif not (self.html or self.markdown or self.pdf):
            self._print(trace)
        # Last, since a missing font stops nothing else.
        if self.pdf:
            self._write_pdf(trace, self._prints[index])
        if self.moves:
            count = len(moves_of(trace))
            if beyond := [span.start for span in self.moves.spans if span.start > count]:
                warn(f"{trace.puzzle.id}: there is no move {beyond[0]}; the last is {count}")

    def _print(self, trace: Trace) -> None:
        from explainer.render.text import walkthrough_text

        text = walkthrough_text(
            trace,
            level=self.level,
            key_moves=self.key_moves,
            moves=self.moves,
            width=terminal_width(),
        )
        click.echo(("\n" if self._printed else "") + text.rstrip("\n"))
        self._printed = True

    def _write_page(self, trace: Trace, page: Output) -> None:
        from explainer.render.account import SOLVER
        from explainer.render.page import walkthrough_page

        page.write(walkthrough_page(trace, level=self.level or SOLVER, key_moves=self.key_moves))
        _report(trace, page)

    def _write_pdf(self, trace: Trace, output: Output) -> None:
        from explainer.render.account import SOLVER
        from explainer.render.pdf.walkthrough import walkthrough_pdf

        output.write(
            walkthrough_pdf(
                trace,
                level=self.level or SOLVER,
                key_moves=self.key_moves,
                moves=self.moves,
                crop=self.crop,
            )
        )
        _report(trace, output)

    def _write_post(self, trace: Trace, post: Output) -> None:
        from explainer.render.markdown import walkthrough_markdown

        folder = _picture_folder(post)
        text, pictures = walkthrough_markdown(
            trace,
            picture_folder=folder.name,
            level=self.level,
            key_moves=self.key_moves,
            moves=self.moves,
            crop=self.crop,
            spoilers=self.spoilers,
            png=self.png,
        )
        paths = [folder / name for name in pictures]
        for output in [guard().claim(path, _picture_kind(path)) for path in paths]:
            output.write(pictures[output.path.name])
        post.write(text)
        _report(trace, post)


def earlier(named: Path, kind: Kind) -> Iterator[Place]:
    from explainer.cli.earlier_outputs import listing

    yield named, kind
    for path in listing(named.parent):
        if path.name.startswith(f"{named.stem}-"):
            yield path, kind
            if kind == MARKDOWN and path.name.endswith(_PICTURES):
                yield from ((picture, _picture_kind(picture)) for picture in listing(path))


def claimed(named: Path, kind: Kind, ids: Sequence[str]) -> list[Output]:
    """With many puzzles, each file's name gains its puzzle's id."""
    if len(ids) == 1:
        return [guard().claim(named, kind)]
    if os.path.isfile(named):
        # It is not written, but a puzzle here means that the name was forgotten.
        guard().check(named, kind)
    stems = file_stems(ids, after=named.stem)
    return [guard().claim(named.with_name(stem + named.suffix), kind) for stem in stems]


def _picture_folder(post: Output) -> Path:
    return post.path.with_name(post.path.stem + _PICTURES)


def _picture_kind(path: Path) -> Kind:
    return PNG if path.suffix == ".png" else SVG


def _report(trace: Trace, output: Output) -> None:
    tell(f"{trace.puzzle.id}: {trace.status}; wrote {output.path}")
