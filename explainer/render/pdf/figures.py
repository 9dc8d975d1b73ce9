"""Boards at a size for paper, as `figure` in common.typ takes them. Lengths are in millimetres."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil
from typing import TypedDict

from attrs import evolve

from explainer.language.catalogue import capitalised
from explainer.language.grammar import area_words
from explainer.model.area import Area
from explainer.render.board import alt_text, board_svg
from explainer.render.palette import standalone_css
from explainer.render.scene import Scene

# Below this a clue is under five points high.
_SMALLEST_CELL = 5
# In cells: the labels and the margin round a board.
_SURROUND = 1.8
# This sets the size of the labels against that of the cells.
_CELL_PIXELS = 40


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
    across, down = (int(length / _SMALLEST_CELL - _SURROUND) for length in room)
    rows, cols = _cuts(whole.top, whole.rows, down), _cuts(whole.left, whole.cols, across)
    areas = [Area(r.start, c.start, r[-1], c[-1]) for r, c in product(rows, cols)]
    for area in areas:
        part = evolve(scene, window=area) if len(areas) > 1 else scene
        size = min(cell, room[0] / (area.cols + _SURROUND), room[1] / (area.rows + _SURROUND))
        where = f"{capitalised(area_words(area))}:" if len(areas) > 1 else ""
        yield Figure(
            svg=board_svg(part, cell_size=_CELL_PIXELS),
            alt=alt_text(part),
            width=size * (area.cols + _SURROUND),
            caption=f"{caption} {where}".strip(),
        )


def _cuts(first: int, length: int, most: int) -> list[range]:
    count = ceil(length / most)
    return [
        range(*ends) for ends in pairwise(first + length * n // count for n in range(count + 1))
    ]


def icon_svg(icon: str) -> str:
    """One of `icons`, as a picture of its own."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" class="sl-board" viewBox="-15 -15 30 30">'
        f"<style>{standalone_css(False)}</style>{icon}</svg>"
    )
