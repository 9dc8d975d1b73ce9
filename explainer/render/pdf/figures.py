"""Boards at a size for paper, as `figure` in common.typ takes them. Lengths are in millimetres."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil
from typing import TypedDict

from attrs import evolve

from explainer.language.catalogue import say
from explainer.language.grammar import area_words
from explainer.model.area import Area
from explainer.render.board import BLEED, alt_text, board_svg
from explainer.render.glyphs import CELL
from explainer.render.palette import LIGHT, standalone_css
from explainer.render.scene import Scene

# Below this a clue is under five points high.
_SMALLEST_CELL = 5
# The size of the labels, whatever that of the cells.
_LABEL = 2.3
# The size of those labels in `board_svg`.
_LABEL_PIXELS = 12
# In cells: the margins on both sides of a board.
_BLEED = 2 * BLEED / CELL
# In cells: what two parts of a board share.
_OVERLAP = 2


class Figure(TypedDict):
    svg: str
    alt: str
    width: float
    caption: str


def figures_of(
    scene: Scene, room: tuple[float, float], cell: float, caption: str = ""
) -> Iterator[Figure]:
    """The cells shrink to fit the width and height. If that is not enough, the board is cut up.

    Its parts overlap, so that no pattern is parted. If it has lines, the whole comes first, small.
    """
    whole = scene.window or Area.whole(scene.puzzle.grid)
    across, down = (int(side / _SMALLEST_CELL - _BLEED) for side in _inside_labels(room, whole))
    rows, cols = _cuts(whole.top, whole.rows, down), _cuts(whole.left, whole.cols, across)
    areas = [Area(r.start, c.start, r[-1], c[-1]) for r, c in product(rows, cols)]
    if len(areas) == 1:
        yield figure_of(scene, room, cell, caption)
        return
    if any(scene.marks.values()) or scene.differing:
        yield _overview(scene, whole, room, f"{caption} {say('large.whole')}".strip())
    size = min(_fitting(area, room) for area in areas)
    for number, area in enumerate(areas, 1):
        where = say("large.part", number=number, count=len(areas), area=area_words(area))
        yield figure_of(evolve(scene, window=area), room, size, f"{caption} {where}".strip())


def _overview(scene: Scene, whole: Area, room: tuple[float, float], caption: str) -> Figure:
    """For the course of the loop. Labels and crosses would be too small to read."""
    plain = evolve(scene, old_crosses=False)
    svg = _on_white(board_svg(plain, labels=False))
    width = _fitting(whole, room) * (whole.cols + _BLEED)
    return Figure(svg=svg, alt=alt_text(plain), width=width, caption=caption)


def figure_of(scene: Scene, room: tuple[float, float], cell: float, caption: str = "") -> Figure:
    """The cells shrink to fit the width and height."""
    area = scene.window or Area.whole(scene.puzzle.grid)
    cell = min(cell, _fitting(area, room))
    pixels = max(1, round(_LABEL_PIXELS * cell / _LABEL))
    svg = board_svg(scene, cell_size=pixels)
    width = int(re.findall(r' width="([0-9]+)', svg[: svg.index(">")])[0]) * cell / pixels
    return Figure(svg=_on_white(svg), alt=alt_text(scene), width=width, caption=caption)


def _fitting(area: Area, room: tuple[float, float]) -> float:
    width, height = _inside_labels(room, area)
    return min(width / (area.cols + _BLEED), height / (area.rows + _BLEED))


def _inside_labels(room: tuple[float, float], area: Area) -> tuple[float, float]:
    return room[0] - 0.72 * _LABEL * len(f"r{area.bottom}"), room[1] - 1.1 * _LABEL


def _on_white(svg: str) -> str:
    """A printer would put ink on all of a board that is nearly white."""
    return svg.replace(LIGHT["board"], "#FFF")


def _cuts(first: int, length: int, most: int) -> list[range]:
    if length <= most:
        return [range(first, first + length)]
    own = length - _OVERLAP
    count = ceil(own / (most - _OVERLAP))
    starts = (first + own * n // count for n in range(count + 1))
    return [range(start, end + _OVERLAP) for start, end in pairwise(starts)]


def icon_svg(icon: str) -> str:
    """One of `icons`, as a picture of its own."""
    return _on_white(
        '<svg xmlns="http://www.w3.org/2000/svg" class="sl-board" viewBox="-15 -15 30 30">'
        f"<style>{standalone_css(False)}</style>{icon}</svg>"
    )
