"""set.html. It runs on the worker of solve.html, and so is given that page's settings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from attrs import asdict
from markupsafe import Markup

from explainer.formats.names import READ_FORMATS, WRITE_FORMATS
from explainer.model.drafts import SYMMETRIES
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.tiers import LOOP, SEARCH, TIERS, height
from explainer.publish import frame
from explainer.publish.runtime.page import SHARED_SCRIPTS
from explainer.publish.runtime.pictures import PICTURE_SCRIPTS, PICTURE_STYLES, picture_settings
from explainer.render.frame import templates
from explainer.render.palette import site_file
from explainer.render.playable import one_script, playable_html
from explainer.rulebook.book import Rulebook

PAGE, _SCRIPT, _STYLES = "set.html", "set/set.js", "set/set.css"
_OWN_SCRIPTS = ("draft", "keypad", "adviser", "options", "drafts", "exporting", "bench")
_FIRST_SIDE = 7
# Each edit is a whole solve, which past this no longer keeps up with a hand.
_LONGEST_SIDE = 50


def set_files(rules: Rulebook, runtime: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """The page in the site's frame, and its own style sheet and script."""
    tiers = TIERS[: height(SEARCH)]
    turns = {name: list(map(asdict, each)) for name, each in SYMMETRIES.items()}
    body = (
        templates()
        .get_template("set/page.html")
        .render(
            board=Markup(playable_html(Puzzle([BLANK * _FIRST_SIDE] * _FIRST_SIDE))),
            settings={
                **runtime,
                **picture_settings(),
                "symmetries": turns,
                "tiers": tiers,
                "usualTier": LOOP,
            },
            techniques={tier: [rule for rule in rules if rule.tier == tier] for tier in tiers[1:]},
            read_formats=READ_FORMATS,
            write_formats=WRITE_FORMATS,
            longest_side=_LONGEST_SIDE,
        )
    )
    own = (f"set/{name}.js" for name in _OWN_SCRIPTS)
    yield _SCRIPT, one_script([*SHARED_SCRIPTS, *PICTURE_SCRIPTS, "solve/loading.js", *own])
    yield _STYLES, site_file(_STYLES) + site_file(PICTURE_STYLES)
    html = frame.page_html(
        PAGE,
        "Set a puzzle",
        body,
        section="set",
        layout=frame.BOARD,
        styles=("solve/solve.css", _STYLES),
        scripts=[_SCRIPT],
    )
    yield PAGE, html
