"""solve.html, and the files that it needs."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from attrs import frozen
from markupsafe import Markup

from explainer.formats.limits import FILE_TOO_LARGE, MAX_FILE_BYTES
from explainer.formats.names import READ_FORMATS
from explainer.model.geometry import MAX_SIDE
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.tiers import PATTERNS, SEARCH, TIERS, height
from explainer.publish.runtime.packing import runtime_of
from explainer.render.frame import templates
from explainer.render.palette import site_file
from explainer.render.playable import one_script, playable_html
from explainer.rulebook.book import Rulebook, shipped_rules

# What any page with a board, a state and a worker needs.
SHARED_SCRIPTS = tuple(
    f"solve/{name}.js" for name in ("engine", "shelf", "state", "panel", "sharing")
)
_OWN_SCRIPTS = tuple(f"solve/{name}.js" for name in ("helping", "entering", "loading", "desk"))
_FIRST_SIDE = 7


@frozen
class SolvePage:
    """Paths are from the site's root, where the page itself must be.

    `styles` and `scripts` are among the `files`, and go after the player's and the board's.
    """

    body: str
    files: dict[str, bytes]
    title: str = "Your puzzle"
    styles: tuple[str, ...] = ("solve/solve.css",)
    scripts: tuple[str, ...] = ("solve/solve.js",)


def solve_page(
    *,
    rules: Rulebook | None = None,
    technique_urls: Mapping[str, str] | None = None,
    pyodide: Path | None = None,
) -> SolvePage:
    """`rules` must be checked already. Pyodide is copied from the folder, or else left to its CDN.

    `technique_urls` gives the address of each rule's lesson.
    """
    runtime = runtime_of(rules or shipped_rules(), technique_urls or {}, pyodide)
    settings = {
        **runtime.settings,
        "largestFile": MAX_FILE_BYTES,
        "fileTooLarge": FILE_TOO_LARGE,
    }
    template = templates().get_template("solve/page.html")
    body = template.render(
        board=Markup(playable_html(Puzzle([BLANK * _FIRST_SIDE] * _FIRST_SIDE))),
        settings=settings,
        formats=READ_FORMATS,
        tiers=TIERS[: height(SEARCH)],
        usual_tier=PATTERNS,
        longest_side=MAX_SIDE,
    )
    files = {
        "solve/solve.css": site_file("solve/solve.css").encode(),
        "solve/solve.js": one_script(SHARED_SCRIPTS + _OWN_SCRIPTS).encode(),
        **runtime.files,
    }
    return SolvePage(body, files)
