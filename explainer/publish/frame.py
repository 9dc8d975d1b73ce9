"""What every page shares: the head, the navigation, and the style sheet and script."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from explainer.model.plain_text import one_line
from explainer.model.words import listed
from explainer.publish import addresses
from explainer.render.page import player_css, player_js
from explainer.render.palette import LIGHT, site_file
from explainer.render.playable import one_script, playable_css, playable_js
from explainer.render.player import templates
from explainer.render.words import counted, puzzle_name

STYLES, SCRIPT = "assets/site.css", "assets/site.js"
# A page is a column of `prose`, or `wide`, or a `report`, or a `board` that fills the window.
PROSE, WIDE, REPORT, BOARD = "prose", "wide", "report", "board"

_STYLE_SHEETS = ("page", "figures", "lists", "exercise")
_SCRIPTS = ("progress", "example", "judging", "exercise")


@cache
def _environment() -> Environment:
    environment = templates().overlay()
    environment.globals = {
        **environment.globals,
        "at": addresses,
        "counted": counted,
        "listed": listed,
        "name_of": puzzle_name,
        "one_line": one_line,
    }
    return environment


def rendered(template: str, **values: object) -> Markup:
    return Markup(_environment().get_template(f"course/{template}.html").render(values))


def parts() -> Any:
    """The macros that draw figures."""
    return _environment().get_template("course/parts.html").module


def page_html(
    path: str,
    title: str,
    body: str,
    *,
    section: str = "",
    layout: str = PROSE,
    description: str = "",
    heading: str = "",
    styles: Sequence[str] = (),
    scripts: Sequence[str] = (),
) -> str:
    """`body` and `heading`, which sits in the title bar, are HTML. Paths are from the root."""
    return rendered(
        "frame",
        root=addresses.root_of(path),
        title=title,
        body=Markup(body),
        section=section,
        layout=layout,
        description=description,
        heading=Markup(heading),
        styles=[STYLES, *styles],
        scripts=[SCRIPT, *scripts],
    )


def assets() -> Iterator[tuple[str, str]]:
    own_css = "".join(site_file(f"course/{name}.css") for name in _STYLE_SHEETS)
    yield STYLES, player_css() + playable_css() + own_css + _graph_css()
    yield SCRIPT, player_js() + playable_js() + one_script(f"course/{name}.js" for name in _SCRIPTS)


def _graph_css() -> str:
    """Graphviz writes the light colours into attributes; these rules let them follow the page."""
    return "".join(
        f'.graph [{paint}="{colour}" i]{{{paint}:var(--{name})}}\n'
        for name, colour in LIGHT.items()
        for paint in ("fill", "stroke")
    )
