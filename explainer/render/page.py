"""The walkthrough as one self-contained page, and the parts that a site shares between pages."""

from __future__ import annotations

from markupsafe import Markup

from explainer.language.grammar import counted
from explainer.language.phrases import puzzle_name
from explainer.model.moves import moves_of
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Trace
from explainer.render.frame import framed
from explainer.render.palette import board_css, site_file
from explainer.render.player import Link, Links, player_html

__all__ = ["Link", "player_css", "player_html", "player_js", "walkthrough_page"]

_SCRIPTS = (
    "position.js",
    "viewport.js",
    "gestures.js",
    "board-view.js",
    "sentences.js",
    "print.js",
    "player.js",
)


def player_css() -> str:
    """With the palette and the board's marks. `page.css` styles the rest of a page."""
    return board_css() + site_file("player.css") + site_file("player-live.css")


def player_js() -> str:
    """It starts every player on the page, and offers `Slitherlink` for those added later."""
    return '(() => {\n"use strict";\n' + "\n".join(map(site_file, _SCRIPTS)) + "})();\n"


def walkthrough_heading(puzzle: Puzzle, moves: int) -> Markup:
    summary = f"{puzzle.rows}×{puzzle.cols} · {counted(moves, 'move')}"
    return Markup('<h1>{}</h1><span class="summary">{}</span>').format(puzzle_name(puzzle), summary)


def walkthrough_page(trace: Trace, *, key_moves: bool = False, links: Links | None = None) -> str:
    """`links` gives each move's further links, such as to its technique or its proof graph."""
    return framed(
        f"{puzzle_name(trace.puzzle)}: a Slitherlink walkthrough",
        player_html(trace, key_moves=key_moves, links=links, fill_page=True),
        heading=walkthrough_heading(trace.puzzle, len(moves_of(trace))),
        css=player_css() + site_file("page.css"),
        js=player_js(),
    )
