"""How much room words take. It errs on the large side, since a browser picks its own face."""

from __future__ import annotations

import re
from collections.abc import Iterable
from math import ceil
from unicodedata import combining, east_asian_width

from explainer.model.plain_text import one_line
from explainer.render.books.blocks import MM_PER_POINT, STYLES, Block
from explainer.render.pdf.figures import Figure

# In ems.
_SPACE, _LETTER, _CAPITAL, _IDEOGRAPH, _GRADE = 0.3, 0.48, 0.72, 1.05, 4


def height_of(blocks: Iterable[Block], width: float, type: float) -> float:
    """In millimetres, at this many points."""
    return sum(_height(block, width, type) for block in blocks)


def _height(block: Block, width: float, type: float) -> float:
    style = STYLES.get(block.kind, STYLES["close"])
    em = style.size * type * MM_PER_POINT
    length = sum(_GRADE if each.kind == "grade" else _ems(each.words) for each in block.pieces)
    line = em * style.leading
    figures = (_figure_height(each) + line * bool(each["caption"]) for each in block.figures)
    beside = width - sum(each["width"] for each in block.figures)
    inner = height_of(block.blocks, beside, type * (0.85 if block.kind == "columns" else 1))
    inner /= 2 if block.kind == "columns" else 1
    return (block.above or em * style.above) + max(
        line * ceil(length * em / width), inner, *figures
    )


def _figure_height(figure: Figure) -> float:
    *_, width, height = map(float, re.findall(r'viewBox="([^"]*)', figure["svg"])[0].split())
    return figure["width"] * height / width


def clipped(text: str, most: float) -> str:
    """On one line, and no more than so many ems long. The cut is between words if it can be."""
    text, length = one_line(text).strip(), 0.0
    for place, letter in enumerate(text):
        if (length := length + _ems(letter)) > most:
            space = text.rfind(" ", 2 * place // 3, place + 1)
            return text[: space if space > 0 else place].rstrip(" ,;:") + "…"
    return text


def _ems(text: str) -> float:
    return sum(map(_width, text))


def _width(letter: str) -> float:
    if letter.isascii():
        return _CAPITAL if letter.isupper() else _LETTER if letter.isalnum() else _SPACE
    if combining(letter):
        return 0
    return _IDEOGRAPH if east_asian_width(letter) in "WF" else (_LETTER + _CAPITAL) / 2
