"""Counts and lists."""

from __future__ import annotations

from collections.abc import Sequence

from explainer.language.catalogue import messages, say
from explainer.model.area import Area
from explainer.model.geometry import Cell
from explainer.model.sentence import Sentence, joined

# Past this many, a list is a count, and the picture shows which.
MOST_LISTED = 8
_EXAMPLES = 3


def counted(number: int, noun: str, plural: str = "", *, spelled: bool = False) -> str:
    """As in "1,200 lines" or, if `spelled`, "two lines" and "no line"."""
    if spelled:
        word = messages().get(f"number.{number}", number)
        return f"{word} {noun if number < 2 else plural or noun + 's'}"
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(
    items: Sequence[str],
    most: int | None = MOST_LISTED,
    *,
    conjunction: str = "and",
    cells: Sequence[Cell] = (),
) -> Sentence:
    """Past `most`, the rest are counted. Given each item's cell, it says where the rest lie."""
    if most and len(items) > most:
        named = min(_EXAMPLES, most - 1) if cells else most - 1
        rest = say("list.more", number=f"{len(items) - named:,}")
        if cells:
            rest = say("list.within", more=rest, area=area_words(Area.around(cells[named:])))
        items = [*items[:named], rest]
    if len(items) < 2:
        return items[0] if items and isinstance(items[0], Sentence) else joined(items)
    comma = "," if conjunction == "then" or any(" and " in item for item in items) else ""
    return joined([joined(items[:-1], ", "), items[-1]], f"{comma} {conjunction} ")


def area_words(area: Area) -> str:
    one_row, one_column = area.top == area.bottom, area.left == area.right
    rows = say("area.row" if one_row else "area.rows", first=area.top, last=area.bottom)
    columns = say("area.column" if one_column else "area.columns", first=area.left, last=area.right)
    return f"{rows}, {columns}"
