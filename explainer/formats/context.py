"""What every reader is given beside the text, and what it gives back."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from operator import attrgetter

from attrs import frozen

from explainer.model.errors import InputError, located
from explainer.model.facts import Mark
from explainer.model.geometry import Grid
from explainer.model.plain_text import one_line
from explainer.model.puzzle import Puzzle

# The id of a puzzle whose text gives it none, until it is named after its source.
UNNAMED = ""

Warn = Callable[[str], None]
# One bad puzzle in a file does not lose the others, so a reader can hand back its error.
Outcome = Puzzle | InputError
# An outcome, after the number of lines that come before it in the file.
Found = tuple[int, Outcome]


class LocatedError(InputError):
    """An error that already names its file and line."""


@frozen
class Context:
    """`line` is the line of the file on which the reader's text starts.

    In a `draft`, `?` is never a blank.
    """

    source: str | None = None
    size: Grid | None = None
    on_warning: Warn | None = None
    line: int | None = None
    draft: bool = False

    def at(self, offset: int) -> Context:
        """The context of the text that starts `offset` lines further down."""
        if not self.line or not offset:
            return self
        return Context(self.source, self.size, self.on_warning, self.line + offset, self.draft)

    def error(self, cause: str) -> InputError:
        return LocatedError(located(self.source, self.line, cause))

    def locate(self, error: InputError) -> InputError:
        return error if isinstance(error, LocatedError) else self.error(str(error))

    def warn(self, message: str) -> None:
        if self.on_warning:
            self.on_warning(located(self.source, self.line, message))

    def attempt(self, read: Callable[[str, Context], Puzzle], text: str) -> Outcome:
        try:
            return read(text, self)
        except InputError as error:
            return self.locate(error)

    def attempt_each(
        self, read: Callable[[str, Context], Puzzle], text: str, opening: re.Pattern[str]
    ) -> list[Outcome]:
        """Read each part of the text, from one match of `opening` to the next."""
        starts = [found.start() for found in opening.finditer(text)] or [0]
        outcomes, here = [], self.at(text.count("\n", 0, starts[0]))
        for start, end in pairwise([*starts, len(text)]):
            outcomes.append(here.attempt(read, text[start:end]))
            here = here.at(text.count("\n", start, end))
        return outcomes


def unnamed_puzzle(
    clues: Iterable[str],
    marks: Iterable[Mark] = (),
    *,
    title: str | None = None,
    author: str | None = None,
) -> Puzzle:
    """Marks are put in the order of their edges, so that every format gives the same value."""
    ordered = sorted(set(marks), key=attrgetter("edge.axis", "edge.row", "edge.col"))
    return Puzzle(tuple(clues), tuple(ordered), UNNAMED, tidy(title), tidy(author))


def tidy(text: str | None) -> str | None:
    return one_line(text or "").strip() or None


def quoted(text: str) -> str:
    """Users' text for a message: in quotes, and never long."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def rows_of(cells: str, grid: Grid) -> list[str]:
    return [cells[start : start + grid.cols] for start in range(0, len(cells), grid.cols)]
