"""solve.html, and the files that it needs."""

from __future__ import annotations

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from attrs import frozen
from markupsafe import Markup

from explainer.formats.limits import FILE_TOO_LARGE, MAX_FILE_BYTES
from explainer.formats.names import READ_FORMATS
from explainer.model.geometry import MAX_SIDE
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.tiers import PATTERNS, SEARCH, TIERS, height
from explainer.publish.runtime.packing import cdn_address, engine_archive, pyodide_files
from explainer.render.frame import templates
from explainer.render.palette import site_file
from explainer.render.playable import one_script, playable_html
from explainer.rulebook.book import Rulebook, shipped_rules

_SCRIPTS = ("engine", "panel", "helping", "entering", "sharing", "loading", "page")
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
    runtime = pyodide_files(pyodide) if pyodide else {}
    archive = engine_archive(rules or shipped_rules())
    settings = {
        "pyodide": "solve/pyodide/" if pyodide else cdn_address(),
        # The digest keeps a browser from running an old engine under a new page.
        "archive": f"solve/engine.zip?{sha256(archive).hexdigest()[:12]}",
        "worker": "solve/worker.js",
        "lessons": dict(technique_urls or {}),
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
        "solve/solve.js": one_script(f"solve/{name}.js" for name in _SCRIPTS).encode(),
        "solve/worker.js": site_file("solve/worker.js").encode(),
        "solve/engine.zip": archive,
        **{f"solve/pyodide/{name}": content for name, content in runtime.items()},
    }
    return SolvePage(body, files)
