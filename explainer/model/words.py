"""The words for places, corner notes and lists, which sentences and views must share."""

from __future__ import annotations

from collections.abc import Sequence

from explainer.model.area import Area
from explainer.model.facts import Clue
from explainer.model.geometry import Cell

DIRECTIONS = {
    "N": "top",
    "E": "right",
    "S": "bottom",
    "W": "left",
    "NW": "top left",
    "NE": "top right",
    "SE": "bottom right",
    "SW": "bottom left",
}
# In the order of `Cell.sides`.
SIDE_NAMES = ("top", "right", "bottom", "left")
COUNTS = {
    "0": "no line",
    "1": "exactly one line",
    "2": "two lines",
    "01": "at most one line",
    "12": "at least one line",
    "02": "two lines or none",
}
# Past this many, a list is a count, and the picture shows which.
MOST_LISTED = 8
_EXAMPLES = 3


def listed(
    items: Sequence[str],
    most: int = MOST_LISTED,
    *,
    conjunction: str = "and",
    cells: Sequence[Cell] = (),
) -> str:
    """Past `most`, the rest are counted. Given each item's cell, it says where the rest lie."""
    if len(items) > most:
        named = min(_EXAMPLES, most - 1) if cells else most - 1
        where = f" within {area_words(Area.around(cells[named:]))}" if cells else ""
        items = [*items[:named], f"{len(items) - named:,} more{where}"]
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def clues_words(clues: Sequence[Clue], article: str = "the") -> str:
    names = [f"{article} {clue.value} at {clue.cell}" for clue in clues]
    return listed(names, cells=[clue.cell for clue in clues])


def area_words(area: Area) -> str:
    return f"{_span('row', area.top, area.bottom)}, {_span('column', area.left, area.right)}"


def _span(noun: str, first: int, last: int) -> str:
    return f"{noun} {first}" if first == last else f"{noun}s {first} to {last}"
