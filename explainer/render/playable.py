"""A board that can be played, and the highlights that a page may lay over it."""

from __future__ import annotations

import re
from collections.abc import Iterable

from attrs import astuple
from markupsafe import Markup

from explainer.model.area import Area
from explainer.model.facts import Clue, Fact
from explainer.model.geometry import COMPASS
from explainer.model.puzzle import Puzzle
from explainer.render import glyphs
from explainer.render.board import alt_text, board_svg
from explainer.render.frame import templates
from explainer.render.icons import KEY
from explainer.render.palette import site_file
from explainer.render.player_data import Json
from explainer.render.scene import Scene
from explainer.render.shading import INSIDE, OUTSIDE
from explainer.render.stamps import NOTE_NAMES, stamps_of
from explainer.render.story import marks_in

_SCRIPTS = ("places", "sheet", "address", "view", "tools", "pointing", "keys", "board")

# The script places these, so a mark that a learner makes looks like one that the engine makes.
_SHAPES = {
    "baseline": glyphs.BASELINE,
    "strokes": glyphs.OLD_STROKES,
    "shades": {"opposite": glyphs.shade(INSIDE).svg, "same": glyphs.shade(OUTSIDE).svg},
    "corners": {
        f"{compass} {counts}": glyphs.corner_note(compass, counts, "").svg
        for compass in COMPASS
        for counts in NOTE_NAMES
    },
    "rings": {"cell": glyphs.clash_ring(33).svg, "edge": glyphs.clash_ring(24).svg},
    "noteNames": NOTE_NAMES,
}


def playable_css() -> str:
    """It goes after `player_css()`."""
    return site_file("playable/playable.css")


def playable_js() -> str:
    """It goes after `player_js()`, and offers `Slitherlink.playable(element)`."""
    return one_script(f"playable/{name}.js" for name in _SCRIPTS)


def one_script(names: Iterable[str]) -> str:
    """Files under `site/` in one scope. Modules would not load from a `file:` address."""
    return '(() => {\n"use strict";\n' + "\n".join(map(site_file, names)) + "})();\n"


def playable_html(
    puzzle: Puzzle, *, notes: Iterable[Fact] = (), area: Area | None = None, label: str = "Board"
) -> str:
    """The puzzle's marks and the `notes` are given, and locked. A large board opens on `area`."""
    notes = tuple(notes)
    data = {
        **_SHAPES,
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "clues": puzzle.clues,
        "given": [str(fact) for fact in puzzle.marks + notes],
        "area": astuple(area) if area else None,
        "label": label,
    }
    still = board_svg(Scene(puzzle, marks_in(puzzle.marks), notes), standalone=False)
    key = {meaning: Markup(icon) for meaning, icon in KEY.items()}
    template = templates().get_template("playable/playable.html")
    return template.render(data=data, still=Markup(still), key=key, label=label)


def highlight_of(scene: Scene, *, outline: Area | None = None, labelled: bool = True) -> Json:
    """All of the scene but its clues and old marks, for `highlight` in the script."""
    stamps = stamps_of(scene)
    areas = (scene.focus(), scene.focus(in_full=False))
    used = " ".join(str(fact.cell) for fact in scene.used if isinstance(fact, Clue))
    return {
        "under": "".join(each.svg for each in stamps if each.glyph.layer < glyphs.Layer.USED),
        "over": "".join(each.svg for each in stamps if each.glyph.layer >= glyphs.Layer.USED),
        "key": sorted({stamp.meaning for stamp in stamps} - {""}),
        "named": re.findall(r"[rc]\d+", used),
        "areas": [astuple(area) for area in areas if area],
        "outline": astuple(outline) if outline else None,
        "label": alt_text(scene) if labelled else None,
    }
