"""What pages are made of. book.typ and templates/book.html draw each kind. Lengths are in mm."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve, frozen

from explainer.model.geometry import Edge
from explainer.model.plain_text import one_line
from explainer.model.puzzle import Puzzle
from explainer.model.sentence import CELL, RESULT, TECHNIQUE, pieces
from explainer.render.pagination import board_size
from explainer.render.pdf.figures import Figure
from explainer.render.printing import puzzle_svg

MM_PER_POINT = 25.4 / 72


class Style(NamedTuple):
    """`size` is in ems of the paper's type. The space `above` is in the style's own."""

    size: float = 1
    above: float = 0.6
    leading: float = 1.32
    bold: bool = False
    italic: bool = False
    quiet: bool = False


STYLES = {
    "cover": Style(3.6, 0, 1.1, bold=True),
    "subtitle": Style(1.35, 0.7, italic=True),
    "title": Style(2, 0.15, 1.15, bold=True),
    "heading": Style(1.08, 1.2, bold=True),
    "eyebrow": Style(0.95, bold=True, quiet=True),
    "text": Style(),
    "close": Style(above=0.25),
    "note": Style(0.9, 0.45, italic=True, quiet=True),
    "name": Style(1.05, 0, 1.25),
    "new": Style(0.85, 1, 1.25, quiet=True),
    "small": Style(0.85, 0.1, 1.25),
    "detail": Style(0.85, 0.1, 1.25, quiet=True),
}


@frozen
class Piece:
    """Words, which may lead to a `page`. A `grade` is drawn as dots, `words` of them full."""

    words: str
    kind: str = ""
    page: int | None = None


@frozen
class Block:
    """By `kind`: a paragraph in one of the `STYLES`, or

    | `item` | a paragraph that hangs from its `label` |
    | `entry` | a line of the contents, with its page as `label` |
    | `figures` | boards side by side, centred |
    | `picture` | a board at the left |
    | `key` | icons, each with its caption |
    | `beside` | `blocks`, with a board to their right |
    | `indented`, `columns` | smaller `blocks`, in one column or two |

    `above` is the space above it, where that is not its style's.
    """

    kind: str
    pieces: tuple[Piece, ...] = ()
    label: str = ""
    figures: tuple[Figure, ...] = ()
    blocks: tuple[Block, ...] = ()
    above: float = 0


@frozen
class Box:
    """Placed from the top left of the page's room. See `Slot` for `turned`.

    A box has what it holds at its `top`, `middle` or `bottom`. At `size` times the paper's type
    the words are sure to fit, which serves a view that cannot measure them.
    """

    x: float
    y: float
    width: float
    height: float
    blocks: tuple[Block, ...]
    centred: bool = False
    holds: str = "top"
    turned: bool = False
    size: float = 1


@frozen
class Page:
    """`opens` has the level and the name of each part or technique that starts here."""

    boxes: tuple[Box, ...]
    head: tuple[str, str] = ("", "")
    foot: tuple[Piece, ...] = ()
    folio: str = ""
    opens: tuple[tuple[int, str], ...] = ()


def words(kind: str, *parts: str | Piece, label: str = "") -> Block:
    return Block(kind, pieces_of(*parts), label)


def pieces_of(*parts: str | Piece) -> tuple[Piece, ...]:
    """A sentence of the project's own gets its stresses. Users' text goes in a `Piece`."""
    found: list[Piece] = []
    for part in parts:
        if isinstance(part, Piece):
            found.append(part)
        else:
            cut = pieces(one_line(part), (CELL, RESULT, TECHNIQUE))
            found += (Piece(_curled(text), kind) for kind, text in cut if text)
    return tuple(found)


def _curled(text: str) -> str:
    return re.sub(r'"([^"]*)"', r"“\1”", text).replace("'", "’")


def board(puzzle: Puzzle, cell: float, loop: Iterable[Edge] = (), shade: str = "") -> Figure:
    return Figure(
        svg=puzzle_svg(evolve(puzzle, author=None), tuple(loop), shade=shade),
        alt=f"{puzzle.grid} Slitherlink",
        width=board_size(puzzle.grid, cell)[0],
        caption="",
    )
