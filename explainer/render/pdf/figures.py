"""Boards at a size for paper, as `figure` in common.typ takes them. Lengths are in millimetres."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil
from typing import TypedDict

from attrs import evolve

from explainer.language.catalogue import capitalised
from explainer.language.grammar import area_words
from explainer.model.area import Area
from explainer.render.board import BLEED, alt_text, board_svg
from explainer.render.glyphs import CELL
from explainer.render.palette import LIGHT, standalone_css
from explainer.render.scene import Scene

# Below this a clue is under five points high.
_SMALLEST_CELL = 5
# The size of the labels, whatever that of the cells, and the most that they take beside a board.
_LABEL, _LABELS_WIDE = 2.3, 6.2
# The size of those labels in `board_svg`.
_LABEL_PIXELS = 12
# In cells: the margins on both sides of a board.
_BLEED = 2 * BLEED / CELL


class Figure(TypedDict):
    svg: str
    alt: str
    width: float
    caption: str


def figures_of(
    scene: Scene, room: tuple[float, float], cell: float, caption: str = ""
) -> Iterator[Figure]:
    """The cells shrink to fit the width and height. If that is not enough, the board is cut up."""
    whole = scene.window or Area.whole(scene.puzzle.grid)
    across, down = (int(length / _SMALLEST_CELL - _BLEED) for length in _inside_labels(room))
    rows, cols = _cuts(whole.top, whole.rows, down), _cuts(whole.left, whole.cols, across)
    areas = [Area(r.start, c.start, r[-1], c[-1]) for r, c in product(rows, cols)]
    size = min(cell, *(_fitting(area, room) for area in areas))
    for area in areas:
        part = evolve(scene, window=area) if len(areas) > 1 else scene
        where = f"{capitalised(area_words(area))}:" if len(areas) > 1 else ""
        yield figure_of(part, room, size, f"{caption} {where}".strip())


def figure_of(scene: Scene, room: tuple[float, float], cell: float, caption: str = "") -> Figure:
    """The cells shrink to fit the width and height."""
    area = scene.window or Area.whole(scene.puzzle.grid)
    cell = min(cell, _fitting(area, room))
    pixels = max(1, round(_LABEL_PIXELS * cell / _LABEL))
    svg = board_svg(scene, cell_size=pixels)
    width = int(re.findall(r' width="([0-9]+)', svg[: svg.index(">")])[0]) * cell / pixels
    return Figure(svg=_on_white(svg), alt=alt_text(scene), width=width, caption=caption)


def _fitting(area: Area, room: tuple[float, float]) -> float:
    width, height = _inside_labels(room)
    return min(width / (area.cols + _BLEED), height / (area.rows + _BLEED))


def _inside_labels(room: tuple[float, float]) -> tuple[float, float]:
    return room[0] - _LABELS_WIDE, room[1] - _LABEL


def _on_white(svg: str) -> str:
    """A printer would put ink on all of a board that is nearly white."""
    return svg.replace(LIGHT["board"], "#FFF")


def _cuts(first: int, length: int, most: int) -> list[range]:
    count = ceil(length / most)
    return [
        range(*ends) for ends in pairwise(first + length * n // count for n in range(count + 1))
    ]


def icon_svg(icon: str) -> str:
    """One of `icons`, as a picture of its own."""
    return _on_white(
        '<svg xmlns="http://www.w3.org/2000/svg" class="sl-board" viewBox="-15 -15 30 30">'
        f"<style>{standalone_css(False)}</style>{icon}</svg>"
    )
