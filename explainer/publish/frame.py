"""What the site's pages share: their templates, their navigation, a style sheet and a script."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from explainer.publish import addresses
from explainer.render.frame import framed, templates
from explainer.render.page import player_css, player_js
from explainer.render.palette import LIGHT, site_file
from explainer.render.playable import one_script, playable_css, playable_js
from explainer.rulebook.families import families

STYLES, SCRIPT = "assets/site.css", "assets/site.js"
SEARCH_INDEX = "assets/search-index.js"
PAGE_TITLES = {
    "lessons": "Lessons",
    "practice": "Practice",
    "techniques": "Techniques",
    "walkthroughs": "Walkthroughs",
    "solve": "Your puzzle",
    "set": "Set a puzzle",
    "map": "Technique map",
    "coverage": "Coverage",
}
# A page is a column of `prose`, or `wide`, or a `report`, or a `board` that fills the window.
PROSE, WIDE, REPORT, BOARD = "prose", "wide", "report", "board"

_STYLE_SHEETS = ("page", "figures", "lists", "exercise")
_EXERCISE = ("plain-sight", "unfinished", "judging", "replies", "reply-lights", "exercise")
_SCRIPTS = ("progress", "example", *_EXERCISE)

templates().globals.update(
    at=addresses, families=families, page_titles=PAGE_TITLES, search_index=SEARCH_INDEX
)


def rendered(template: str, **values: object) -> Markup:
    return Markup(templates().get_template(f"course/{template}.html").render(values))


def parts() -> Any:
    """The macros that draw figures."""
    return templates().get_template("course/parts.html").module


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
    return framed(
        title if section == "home" else f"{title} · Slitherlink",
        body,
        kind=f"is-{layout}",
        root=addresses.root_of(path),
        site=addresses.PAGES,
        section=section,
        description=description,
        heading=heading,
        styles=[STYLES, *styles],
        scripts=[SCRIPT, *scripts],
    )


def assets() -> Iterator[tuple[str, str]]:
    own_css = "".join(site_file(f"course/{name}.css") for name in _STYLE_SHEETS)
    search_css = site_file("search/search.css")
    yield STYLES, player_css() + playable_css() + own_css + _graph_css() + search_css
    own_js = one_script(["playable/places.js", *(f"course/{name}.js" for name in _SCRIPTS)])
    search_js = one_script(["search/matching.js", "search/dialog.js"])
    yield SCRIPT, player_js() + playable_js() + own_js + search_js


def _graph_css() -> str:
    """Graphviz writes the light colours into attributes; these rules let them follow the page."""
    return "".join(
        f'.graph [{paint}="{colour}" i]{{{paint}:var(--{name})}}\n'
        for name, colour in LIGHT.items()
        for paint in ("fill", "stroke")
    )
