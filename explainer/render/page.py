"""The walkthrough as one self-contained page, and the parts that a site shares between pages."""

from __future__ import annotations

from markupsafe import Markup

from explainer.language.grammar import counted
from explainer.language.phrases import puzzle_name
from explainer.model.moves import moves_of
from explainer.model.plain_text import one_line
from explainer.model.trace import Trace
from explainer.render.account import SOLVER
from explainer.render.frame import framed
from explainer.render.palette import board_css, site_file
from explainer.render.player import Link, Links, player_html

__all__ = ["Link", "player_css", "player_html", "player_js", "walkthrough_page"]

_STYLE_SHEETS = ("player.css", "player-live.css", "reading/reading.css")
_SCRIPTS = (
    "position.js",
    "viewport.js",
    "gestures.js",
    "board-view.js",
    "sentences.js",
    "print.js",
    "reading/trail.js",
    "reading/reasons.js",
    "reading/edge-cursor.js",
    "reading/account.js",
    "player.js",
)


def player_css() -> str:
    """With the palette and the board's marks. `page.css` styles the rest of a page."""
    return board_css() + "".join(map(site_file, _STYLE_SHEETS))


def player_js() -> str:
    """It starts every player on the page, and offers `Slitherlink` for those added later."""
    return '(() => {\n"use strict";\n' + "\n".join(map(site_file, _SCRIPTS)) + "})();\n"


def walkthrough_heading(trace: Trace, report: str = "") -> Markup:
    """`report` is the address of the puzzle's page in its audit report."""
    summary = f"{trace.puzzle.rows}×{trace.puzzle.cols} · {counted(len(moves_of(trace)), 'move')}"
    heading = Markup('<h1>{}</h1><span class="summary">{}</span>').format(_title(trace), summary)
    return heading + Markup('<a class="sl-report" href="{}">Report</a>' * bool(report)).format(
        report
    )


def walkthrough_page(
    trace: Trace,
    *,
    level: str = SOLVER,
    key_moves: bool = False,
    links: Links | None = None,
    report: str = "",
) -> str:
    """A planned trace opens as its account at this `level`, and any other as the log.

    `links` gives each move's further links, such as to its technique or its proof graph.
    """
    return framed(
        f"{_title(trace)}: a Slitherlink walkthrough",
        player_html(trace, level=level, key_moves=key_moves, links=links, fill_page=True),
        heading=walkthrough_heading(trace, report),
        css=player_css() + site_file("page.css"),
        js=player_js(),
    )


def _title(trace: Trace) -> str:
    return one_line(trace.notes.title).strip() or puzzle_name(trace.puzzle)
