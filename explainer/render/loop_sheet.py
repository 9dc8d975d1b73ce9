"""Many small loops on one SVG sheet, grouped by the number of cells that they enclose."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from html import escape
from itertools import groupby
from math import ceil, sqrt

from explainer.analysis.counting.loop import Loop
from explainer.language.grammar import counted
from explainer.model.geometry import Dot
from explainer.model.plain_text import with_article
from explainer.render.palette import DARK, LIGHT

MAX_DRAWN = 10_000

# In pixels.
_CELL = 16
_PADDING = 8
_GAP = 8
_MARGIN = 24
_TITLE = 26
_HEADING = 40
_CAPTION = 16
_LETTER = 8  # a caption's widest, with room to spare
_LEAST_WIDTH = 560

_ASPECT = 1.6
_COLOURS = (
    ".page{{fill:{page}}}.board{{fill:{board}}}.inside{{fill:{inside}}}text{{fill:{ink}}}"
    ".line{{stroke:{slate}}}.caption{{fill:{slate}}}.dots{{stroke:{faint}}}"
)
_LIGHT, _DARK = _COLOURS.format(**LIGHT), _COLOURS.format(**DARK)
_STYLE = (
    "text{font-family:Inter,system-ui,sans-serif}"
    f".title{{font-size:{_TITLE}px;font-weight:600}}.heading{{font-size:14px;font-weight:600}}"
    ".caption{font-size:13px;text-anchor:middle}"
    ".line{fill:none;stroke-width:2;stroke-linejoin:round}"
    ".dots{stroke-width:1.8;stroke-linecap:round}"
    f"{_LIGHT}@media(prefers-color-scheme:dark){{{_DARK}}}"
)


def loop_sheet(
    loops: Sequence[Loop], *, title: str, captions: Mapping[Loop, str] | None = None
) -> str:
    """The loops, at least one, are all on one grid. A caption is written under its loop."""
    grid, captions = loops[0].grid, captions or {}
    board = grid.cols * _CELL + 2 * _PADDING, grid.rows * _CELL + 2 * _PADDING
    across = max([board[0], *(len(text) * _LETTER for text in captions.values())]) + _GAP
    down = board[1] + (_CAPTION if captions else 0) + _GAP
    groups = [list(group) for _, group in groupby(sorted(loops, key=_area), _area)]
    balanced = ceil(sqrt(len(loops) * _ASPECT * down / across))
    abreast = min(max(balanced, _LEAST_WIDTH // across), max(map(len, groups)))

    body = [f'<text class="title" x="{_MARGIN}" y="{_MARGIN + _TITLE}">{escape(title)}</text>']
    top = _MARGIN + _TITLE + _GAP
    for group in groups:
        top += _HEADING
        heading = f"{counted(group[0].area, 'cell')} inside: {counted(len(group), 'loop')}"
        body.append(f'<text class="heading" x="{_MARGIN}" y="{top - 10}">{heading}</text>')
        for index, loop in enumerate(group):
            row, col = divmod(index, abreast)
            x, y = _MARGIN + col * across + _PADDING, top + row * down + _PADDING
            body.append(_tile(loop, x, y, captions.get(loop)))
        top += ceil(len(group) / abreast) * down - _GAP

    width = max(abreast * across - _GAP, _LEAST_WIDTH, len(title) * _TITLE * 3 // 5) + 2 * _MARGIN
    height = top + _MARGIN
    dots = "".join(f"M{_point(dot)}h0" for dot in grid.dots())
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img">',
            f"<title>{escape(title)}</title>",
            f"<desc>{counted(len(loops), 'loop')} on {with_article(grid)} grid, "
            "each with its inside shaded, "
            "grouped by the number of cells inside.</desc>",
            f"<style>{_STYLE}</style>",
            f'<defs><rect id="board" class="board" x="-{_PADDING}" y="-{_PADDING}" '
            f'width="{board[0]}" height="{board[1]}" rx="6"/>'
            f'<path id="dots" class="dots" d="{dots}"/></defs>',
            f'<rect class="page" width="{width}" height="{height}"/>',
            *body,
            "</svg>\n",
        ]
    )


def outline_of(loop: Loop, cell: int = _CELL) -> str:
    """The loop as an SVG path, from the top left dot, with cells this wide."""
    return f"M{'L'.join(_point(dot, cell) for dot in _turns(loop))}Z"


def _area(loop: Loop) -> int:
    return loop.area


def _tile(loop: Loop, x: int, y: int, caption: str | None) -> str:
    outline = outline_of(loop)
    label = ""
    if caption is not None:
        middle, foot = loop.grid.cols * _CELL // 2, loop.grid.rows * _CELL + _PADDING + _CAPTION
        label = f'<text class="caption" x="{middle}" y="{foot - 2}">{escape(caption)}</text>'
    return (
        f'<g class="loop" transform="translate({x} {y})"><use href="#board"/>'
        f'<path class="inside" d="{outline}"/><use href="#dots"/>'
        f'<path class="line" d="{outline}"/>{label}</g>'
    )


def _point(dot: Dot, cell: int = _CELL) -> str:
    return f"{(dot.col - 1) * cell} {(dot.row - 1) * cell}"


def _turns(loop: Loop) -> list[Dot]:
    """The dots at which the loop turns, in order round it."""
    neighbours = defaultdict(list)
    for edge in sorted(loop.edges):
        one, other = edge.dots
        neighbours[one].append(other)
        neighbours[other].append(one)
    here = min(neighbours)
    behind = neighbours[here][1]
    turns = []
    for _ in neighbours:
        (ahead,) = (dot for dot in neighbours[here] if dot != behind)
        if ahead.row != behind.row and ahead.col != behind.col:
            turns.append(here)
        behind, here = here, ahead
    return turns
