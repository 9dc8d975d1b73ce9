"""The colours of every picture and page, and the style sheets that use them."""

from __future__ import annotations

import re
from functools import cache

from explainer.resources import data_folder

_COLOURS = {
    "page": ("#F6F3EC", "#14171C"),
    "board": ("#FFFEFB", "#1C2027"),
    "rule": ("#DFDBD0", "#353D49"),
    "inside": ("#DCEBD5", "#23392C"),
    "hatch": ("#D5DCE3", "#353D49"),
    "tile": ("#E4E0D5", "#39404C"),
    "amber": ("#FFDF8A", "#574410"),
    "rim": ("#8F6200", "#E6B94A"),
    "ink": ("#1E2530", "#EEEBE3"),
    "slate": ("#5A6270", "#A9B0BB"),
    "faint": ("#737B87", "#8A93A0"),
    "blue": ("#0B57D0", "#85B8FF"),
    "violet": ("#7B35B8", "#D2A8FF"),
    "red": ("#B92318", "#FF9488"),
}
LIGHT = {name: light for name, (light, _) in _COLOURS.items()}
DARK = {name: dark for name, (_, dark) in _COLOURS.items()}
FONTS = "Inter,system-ui,'Segoe UI',Helvetica,Arial,'DejaVu Sans','Noto Sans',sans-serif"


@cache
def site_file(name: str) -> str:
    return (data_folder("site") / name).read_text(encoding="utf-8")


def palette_css() -> str:
    """The colours as variables such as `--blue`. Paper is always light."""
    light, dark = ("".join(f"--{k}:{v};" for k, v in each.items()) for each in (LIGHT, DARK))
    return (
        f":root{{color-scheme:light dark;--fonts:{FONTS};{light}}}\n"
        f"@media screen and (prefers-color-scheme:dark){{:root{{{dark}}}}}\n"
        "@media print{:root{color-scheme:light}}\n"
    )


def board_css() -> str:
    """What a page needs for boards drawn inline."""
    return palette_css() + site_file("board.css")


@cache
def standalone_css(dark: bool) -> str:
    """With the colours written out, since programs that convert SVG know no variables."""
    values = {**(DARK if dark else LIGHT), "fonts": FONTS}
    css = re.sub(r"/\*.*?\*/|\n", "", site_file("board.css"), flags=re.DOTALL)
    return re.sub(r"var\(--(\w+)\)", lambda found: values[found[1]], css)
