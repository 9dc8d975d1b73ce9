"""Parts of the board, and the headings of a walkthrough's chapters."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from explainer.language.catalogue import capitalised, say
from explainer.language.phrases import cell_words
from explainer.model.geometry import Cell, Grid
from explainer.model.moves import Move
from explainer.model.plain_text import one_line


def part_of(cell: Cell, grid: Grid) -> str:
    """The ninth of the board that holds the cell, as a point of the compass, or "middle"."""
    down = ("N", "", "S")[(6 * cell.row - 3) // (2 * grid.rows)]
    across = ("W", "", "E")[(6 * cell.col - 3) // (2 * grid.cols)]
    return down + across or "middle"


def where_words(cell: Cell, grid: Grid) -> str:
    """As in "at the top left"."""
    return say(f"where.{part_of(cell, grid)}")


def idea_words(move: Move) -> str:
    """The move's title, to stand inside a sentence."""
    title = one_line(move.title)
    return title if title[1:2].isupper() else title[:1].lower() + title[1:]


def chapter_titles(chapters: Iterable[Sequence[Move]], grid: Grid) -> list[str]:
    """By place and idea. Only the opening has no key move at its head."""
    titles = []
    for head, *_ in chapters:
        part = capitalised(say(f"part.{part_of(head.at, grid)}"))
        keyed = say("chapter.key", part=part, cell=cell_words(head.at), idea=idea_words(head))
        titles.append(str(keyed if head.key else say("chapter.opening")))
    return titles
