"""A puzzle or its answer for paper, black on white."""

from __future__ import annotations

from collections.abc import Collection
from html import escape

from explainer.model.geometry import Dot, Edge
from explainer.model.plain_text import one_line, with_article
from explainer.model.puzzle import BLANK, Puzzle
from explainer.render import pagination

_CELL = 40
_MARGIN = round(_CELL * pagination.BOARD_MARGIN)
# Digits are lowered by hand, since not every drawing program knows `dominant-baseline`.
_BASELINE = 8


def puzzle_svg(puzzle: Puzzle, loop: Collection[Edge] = (), *, shade: str = "") -> str:
    """The dots and clues, with the loop if one is given. The puzzle's marks are not drawn.

    `shade` is a colour for the inside of the loop.
    """
    width, height = (side * _CELL + 2 * _MARGIN for side in (puzzle.cols, puzzle.rows))
    name = f"{puzzle.title or puzzle.id}{f', by {puzzle.author}' if puzzle.author else ''}"
    dots = "".join(f"M{_point(dot)}h.01" for dot in puzzle.grid.dots())
    lines = "".join("M{}L{}".format(*map(_point, edge.dots)) for edge in sorted(loop))
    inside = puzzle.grid.cells_inside(frozenset(loop)) if shade else ()
    fill = "".join(f"M{_point(Dot(c.row, c.col))}h{_CELL}v{_CELL}h-{_CELL}z" for c in inside)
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
        + (f'<path fill="{escape(shade)}" d="{fill}"/>\n' if fill else "")
        + '<g fill="none" stroke="#000" stroke-linecap="round">'
        f'<path class="dots" stroke-width="4.5" d="{dots}"/>'
        + (f'<path class="loop" stroke-width="4.5" d="{lines}"/>' if loop else "")
        + '</g>\n<g fill="#000" font-family="Inter, Helvetica, Arial, sans-serif" font-size="22" '
        f'text-anchor="middle">{clues}</g>\n</svg>\n'
    )


def _point(dot: Dot) -> str:
    return f"{_MARGIN + (dot.col - 1) * _CELL} {_MARGIN + (dot.row - 1) * _CELL}"
