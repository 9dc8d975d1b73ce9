"""SVG to PNG, for the forums that refuse SVG. It needs the optional `png` extra."""

from __future__ import annotations

from functools import cache

from explainer.model.errors import InputError
from explainer.render.palette import FONTS

# Sharp on a dense screen, and still narrow enough for a post.
_ZOOM = 1.5


def to_png(svg: str) -> bytes:
    if not _draws_text():
        raise InputError("PNG pictures need a font for the clues; install Inter or DejaVu Sans")
    return _convert(svg)


def _convert(svg: str) -> bytes:
    try:
        import resvg_py
    except ImportError:
        raise InputError(
            "PNG pictures need an extra: pip install 'slitherlink-explainer[png]'"
        ) from None
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=_ZOOM))


@cache
def _draws_text() -> bool:
    """With no font, the converter would leave the clues out and say nothing."""
    sample = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">'
        f'<text y="14" font-size="14" font-family="{FONTS}">{{}}</text></svg>'
    )
    return _convert(sample.format("3")) != _convert(sample.format(""))
