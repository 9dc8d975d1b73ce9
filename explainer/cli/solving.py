"""What `solve` and `walkthrough` share: their options, and the run through a batch."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from explainer.cli.console import BAD_INPUT, NEGATIVE, with_progress
from explainer.cli.inputs import Batch, Complaints, input_options, load_puzzles
from explainer.cli.outputs import OUTPUT_FILE, force_option
from explainer.cli.rule_options import (
    allowed_rules,
    jobs_option,
    load_book,
    restriction_options,
    rules_option,
    time_limit_option,
    unique_option,
)
from explainer.model.errors import InputError

if TYPE_CHECKING:
    from explainer.model.trace import Trace

Command = TypeVar("Command", bound=Callable[..., object])
Task = TypeVar("Task")

_flag = partial(click.option, is_flag=True)
_file = partial(click.option, type=OUTPUT_FILE)
_OPTIONS: tuple[Callable[[Any], Any], ...] = (
    click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True),
    _flag("--json", "as_json", help="Print each trace as one line of JSON."),
    _file("--html", help="Write the walkthrough as one self-contained page."),
    _file("--markdown", help="Write it as Markdown, with pictures beside it."),
    _flag("--key-moves", help="Fold all but the key moves."),
    click.option("--moves", metavar="1,4-9", help="Tell only these moves; not in a page or JSON."),
    _flag("--crop", help="Markdown and PDF: crop each picture to its move."),
    _flag("--spoilers", help="Markdown: hide each move until it is opened."),
    _flag("--png", help="Markdown: write PNG pictures, not SVG."),
    force_option,
    restriction_options,
    rules_option,
    unique_option,
    time_limit_option("End a puzzle as stuck after S seconds, keeping the steps found."),
    jobs_option,
    input_options,
)


def solving_options(command: Command) -> Command:
    """They arrive as the arguments of `Run`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


class Run:
    """The `views` are the fields of `Walkthroughs`. Bad options are refused before any reading."""

    def __init__(
        self,
        *,
        sources: Sequence[str],
        max_tier: str | None,
        only: tuple[str, ...] | None,
        without: tuple[str, ...] | None,
        rule_folders: tuple[Path, ...],
        assume_unique: bool,
        time_limit: float | None,
        jobs: int,
        format: str | None,
        size: str | None,
        **views: Any,
    ) -> None:
        from explainer.cli.walkthroughs import Walkthroughs

        self._out = Walkthroughs(**views)
        book = load_book(rule_folders)
        allowed = allowed_rules(book, assume_unique, max_tier, only, without)
        self._settings = {
            "rules": book if rule_folders else None,
            "only": allowed.assuming_unique().ids,
            "time_limit": time_limit,
            "assume_unique": assume_unique,
        }
        self._sources, self._format, self._size, self._jobs = sources, format, size, jobs

    def read(self, besides: Iterable[Path] = ()) -> Batch:
        """The files `besides` are other inputs, which may lie among the puzzles."""
        from explainer.formats.saving import identity

        places = [(path, None) for path in besides]
        others = {identity(path) for path, _ in places} - {None}
        sources = [each for each in self._sources if identity(each) not in others] or self._sources
        return load_puzzles(
            sources, self._format, self._size, outputs=[*self._out.places(), *places]
        )

    def tell(
        self, batch: Batch, work: Callable[..., Trace | InputError], tasks: Sequence[Task]
    ) -> None:
        """`work` takes one puzzle's task, and the options of `solve`. A failure exits."""
        from explainer.analysis.batches import in_order
        from explainer.model.trace import SOLVED
        from explainer.render.pdf.typesetting import NoFontError
        from explainer.render.story import NoSuchMoveError

        self._out.claim([puzzle.id for puzzle in batch.puzzles])
        results = in_order(partial(work, **self._settings), tasks, jobs=self._jobs)
        all_solved, complaints = True, Complaints()
        for index, result in enumerate(with_progress(results, len(tasks), "Solving")):
            if isinstance(result, InputError):
                complaints.report(result)
                continue
            try:
                self._out.send(index, result)
            except (NoSuchMoveError, NoFontError) as error:
                complaints.report(error)
            all_solved &= result.status == SOLVED
        if batch.failed or complaints.made:
            raise SystemExit(BAD_INPUT)
        if not all_solved:
            raise SystemExit(NEGATIVE)
