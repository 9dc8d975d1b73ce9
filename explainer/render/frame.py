"""The templates of `site/`, and the frame that makes a page of a body."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from explainer.language.grammar import counted
from explainer.language.phrases import puzzle_name
from explainer.model.plain_text import one_line
from explainer.model.sentence import pieces
from explainer.resources import data_folder

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def templates() -> Environment:
    # Slow to import, and a hint in the browser needs no template.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(data_folder("site")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        counted=counted, name_of=puzzle_name, one_line=one_line, pieces=pieces
    )
    return environment


def framed(
    title: str,
    body: str,
    *,
    kind: str = "",
    description: str = "",
    heading: str = "",
    css: str = "",
    js: str = "",
    root: str = "",
    styles: Sequence[str] = (),
    scripts: Sequence[str] = (),
    site: Mapping[str, str] | None = None,
    section: str = "",
) -> str:
    """`body` and `heading`, which sits in the title bar, are HTML. `kind` is the body's class.

    `css` and `js` go into the page. `styles`, `scripts` and the pages of the `site`, to which it
    then has links, are paths from `root`.
    """
    trusted = {"heading": heading, "css": css, "js": js}
    template = templates().get_template("frame.html")
    return template.render(
        {name: Markup(text) for name, text in trusted.items()},
        title=title,
        body=body,
        kind=kind,
        description=description,
        root=root,
        styles=styles,
        scripts=scripts,
        site=site,
        section=section,
    )
