"""Puzzles and their answers for paper, black on white: one picture, or pages of many."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from html import escape
from typing import Any

from attrs import frozen

from explainer.language.grammar import counted
from explainer.model.geometry import Dot, Edge
from explainer.model.plain_text import one_line, with_article
from explainer.model.puzzle import BLANK, Puzzle
from explainer.render import pagination

_CELL = 40
_MARGIN = round(_CELL * pagination.BOARD_MARGIN)
# Digits are lowered by hand, since not every drawing program knows `dominant-baseline`.
_BASELINE = 8

_FAULTS = {
    "none": "has no solution",
    "several": "has more than one solution",
    "undecided": "is too hard to check for a single solution",
}


@frozen
class Answer:
    """`verdict` is none, one, several or undecided. `loop` is a solution, if any was found."""

    verdict: str
    loop: Collection[Edge] = ()

    @property
    def fault(self) -> str | None:
        """Why there is no single answer, to follow the puzzle's name."""
        return _FAULTS.get(self.verdict)


def puzzle_svg(puzzle: Puzzle, loop: Collection[Edge] = ()) -> str:
    """The dots and clues, with the loop if one is given. The puzzle's marks are not drawn."""
    width, height = (side * _CELL + 2 * _MARGIN for side in (puzzle.cols, puzzle.rows))
    name = f"{puzzle.title or puzzle.id}{f', by {puzzle.author}' if puzzle.author else ''}"
    dots = "".join(f"M{_point(dot)}h.01" for dot in puzzle.grid.dots())
    lines = "".join("M{}L{}".format(*map(_point, edge.dots)) for edge in sorted(loop))
    clues = "".join(
        f'<text x="{_MARGIN + col * _CELL + _CELL // 2}" '
        f'y="{_MARGIN + row * _CELL + _CELL // 2 + _BASELINE}">{symbol}</text>'
        for row, symbols in enumerate(puzzle.clues)
        for col, symbol in enumerate(symbols)
        if symbol != BLANK
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img">\n'
        f"<title>{'Answer to ' if loop else ''}{escape(one_line(name))}</title>\n"
        f"<desc>{with_article(puzzle.grid).capitalize()} Slitherlink"
        f"{' with its loop drawn' if loop else ''}. "
        f"The clues, row by row: {' / '.join(puzzle.clues)}</desc>\n"
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
        '<g fill="none" stroke="#000" stroke-linecap="round">'
        f'<path class="dots" stroke-width="4.5" d="{dots}"/>'
        + (f'<path class="loop" stroke-width="4.5" d="{lines}"/>' if loop else "")
        + '</g>\n<g fill="#000" font-family="Inter, Helvetica, Arial, sans-serif" font-size="22" '
        f'text-anchor="middle">{clues}</g>\n</svg>\n'
    )


def sheet_html(
    puzzles: Sequence[Puzzle], answers: Sequence[Answer] = (), *, title: str = "Slitherlink"
) -> str:
    """Numbered pages in one file. `answers` has one for each puzzle, or is empty."""
    from explainer.render.frame import framed, templates

    grids = [puzzle.grid for puzzle in puzzles]
    pages = pagination.paginate(grids, pagination.PUZZLES)
    answer_pages = pagination.paginate(grids, pagination.ANSWERS) if answers else []
    values = {
        "title": one_line(title),
        "puzzles": puzzles,
        "answers": answers,
        "pages": pages,
        "answer_pages": answer_pages,
        "paper": pagination,
        "draw": puzzle_svg,
    }
    sheet: Any = templates().get_template("templates/print-sheet.html").make_module(values)
    return framed(f"{title}: {counted(len(puzzles), 'puzzle')}", str(sheet), css=sheet.css) + "\n"


def _point(dot: Dot) -> str:
    return f"{_MARGIN + (dot.col - 1) * _CELL} {_MARGIN + (dot.row - 1) * _CELL}"
