"""solve.html, and the files that it needs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from attrs import frozen
from markupsafe import Markup

from explainer.formats.names import READ_FORMATS
from explainer.model.audit import BANDS, Audit
from explainer.model.geometry import MAX_SIDE
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.tiers import PATTERNS, SEARCH, TIERS, height
from explainer.publish.runtime.packing import runtime_of
from explainer.publish.runtime.pictures import PICTURE_SCRIPTS, PICTURE_STYLES, picture_settings
from explainer.render.frame import templates
from explainer.render.palette import site_file
from explainer.render.playable import one_script, playable_html
from explainer.rulebook.book import Rulebook, shipped_rules

# What any page with a board, a state and a worker needs.
SHARED_SCRIPTS = tuple(
    f"solve/{name}.js" for name in ("engine", "shelf", "state", "panel", "sharing")
)
_OWN_SCRIPTS = tuple(
    f"solve/{name}.js"
    for name in (
        "helping",
        "entering",
        "loading",
        "choices",
        "choosing",
        "fitting",
        "reviewing",
        "desk",
    )
)
_FIRST_SIDE = 7
# Anything larger or harder takes too long to make in a browser.
_NEW_SIDES, _NEW_BANDS = (5, 6, 7, 8, 10), 4
_MOST_IN_THE_GALLERY = 60


@frozen
class SolvePage:
    """Paths are from the site's root, where the page itself must be.

    `styles` and `scripts` are among the `files`, and go after the player's and the board's.
    `runtime` has the settings with which another page runs on the same worker.
    """

    body: str
    files: dict[str, bytes]
    runtime: Mapping[str, object]
    title: str = "Your puzzle"
    styles: tuple[str, ...] = ("solve/solve.css",)
    scripts: tuple[str, ...] = ("solve/solve.js",)


def solve_page(
    *,
    rules: Rulebook | None = None,
    technique_urls: Mapping[str, str] | None = None,
    pyodide: Path | None = None,
    lessons: Sequence[tuple[str, str, Sequence[str]]] = (),
    gallery: Sequence[Audit] = (),
) -> SolvePage:
    """`rules` must be checked already. Pyodide is copied from the folder, or else left to its CDN.

    `technique_urls` gives the address of each rule's lesson. `lessons` are the course's, in order,
    each as its title, its address and its techniques. The `gallery` is offered for play.
    """
    runtime = runtime_of(rules or shipped_rules(), technique_urls or {}, pyodide)
    settings = {
        **runtime.settings,
        "course": [
            {"title": title, "address": address, "techniques": techniques}
            for title, address, techniques in lessons
        ],
        **picture_settings(),
    }
    template = templates().get_template("solve/page.html")
    body = template.render(
        board=Markup(playable_html(Puzzle([BLANK * _FIRST_SIDE] * _FIRST_SIDE))),
        settings=settings,
        gallery=[each for each in gallery if each.grade][:_MOST_IN_THE_GALLERY],
        sides=_NEW_SIDES,
        usual_side=_FIRST_SIDE,
        bands=[name for name, _ in BANDS[:_NEW_BANDS]],
        formats=READ_FORMATS,
        tiers=TIERS[: height(SEARCH)],
        usual_tier=PATTERNS,
        longest_side=MAX_SIDE,
    )
    files = {
        "solve/solve.css": (site_file("solve/solve.css") + site_file(PICTURE_STYLES)).encode(),
        "solve/solve.js": one_script(SHARED_SCRIPTS + PICTURE_SCRIPTS + _OWN_SCRIPTS).encode(),
        **runtime.files,
    }
    return SolvePage(body, files, runtime.settings)
