"""What Loopy copies as text: a picture whose dots are spaces."""

from __future__ import annotations

import re

from explainer.formats.art import read_board
from explainer.formats.context import Context
from explainer.model.errors import InputError
from explainer.model.geometry import MAX_SIDE, checked_grid
from explainer.model.plain_text import with_article
from explainer.model.puzzle import Puzzle

_DOT_ROW = re.compile(r"(?: [-x ])* ?")
_CELL_ROW = re.compile(r"(?:[|x ][0-9 ])*[|x ]?")
# Loopy's smallest grid has three cells a side.
_FEWEST_CHARACTERS = 7


def _lines(text: str) -> list[str]:
    return text.rstrip("\n").split("\n")


def _is_whole(lines: list[str]) -> bool:
    return len(lines) % 2 == 1 and len({len(line) for line in lines}) == 1 == len(lines[0]) % 2


def _in_step(lines: list[str]) -> bool:
    patterns = (_DOT_ROW, _CELL_ROW)
    return all(patterns[n % 2].fullmatch(line) for n, line in enumerate(lines))


def is_loopy_text(text: str) -> bool:
    if len(text) > (2 * MAX_SIDE + 2) ** 2:
        return False
    lines = _lines(text)
    if _is_whole(lines) and min(len(lines), len(lines[0])) >= _FEWEST_CHARACTERS:
        return _in_step(lines)
    # Trimmed, it shows only by its lines, or by crosses that fall between the clues.
    marked = "|" in text or any(map(str.strip, lines[::2]))
    return len(lines) > 2 and marked and bool(re.search(r"[|x]", text)) and _in_step(lines)


def read_loopy_text(text: str, context: Context) -> Puzzle:
    lines, grid = _lines(text), context.size
    if not grid:
        if not _is_whole(lines):
            raise InputError(
                "this looks like Loopy's text with its spaces trimmed, which loses the size; "
                "give --size ROWSxCOLS"
            )
        grid = checked_grid(len(lines) // 2, len(lines[0]) // 2)
        if not re.search(r"[-|x]", text):
            context.warn(
                f"read as Loopy's text of {with_article(grid)} grid; if not, give --format grid"
            )
    height, width = 2 * grid.rows + 1, 2 * grid.cols + 1
    if len(lines) > height or any(len(line.rstrip()) > width for line in lines):
        raise InputError(f"the picture is larger than {with_article(grid)} grid")
    board = [line[:width].ljust(width) for line in lines + [""] * (height - len(lines))]
    return read_board(board, grid, 2, context)
