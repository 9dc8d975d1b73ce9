"""Small pictures of marks, for the key and for the bullet of each sentence."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.model.facts import CONTRADICTION, CornerNote, Fact, Mark, Relation
from explainer.render import glyphs
from explainer.render.glyphs import IF, NEW, Glyph
from explainer.render.shading import INSIDE, OUTSIDE
from explainer.render.stamps import NOTE_NAMES
from explainer.render.story import Beat


def _icon(shapes: Iterable[Glyph], scale: float = 1, shift: tuple[int, int] = (0, 0)) -> str:
    """Fitted to a box from -15 to 15."""
    body = "".join(glyph.svg for glyph in shapes)
    return f'<g transform="scale({scale}) translate({shift[0]} {shift[1]})">{body}</g>'


def _bar(role: str, width: int, d: str = "M-12 0h24", dashes: str = "none") -> str:
    return f'<path class="pen {role}" d="{d}" stroke-width="{width}" stroke-dasharray="{dashes}"/>'


def _note(counts: str, role: str, compass: str = "SW") -> str:
    across, down = glyphs.inward(compass)
    return _icon([glyphs.corner_note(compass, counts, role)], 0.95, (-20 * across, -20 * down))


def _shade(name: str) -> str:
    outline = '<rect class="frame" x="-12" y="-12" width="24" height="24" rx="2"/>'
    hatch = '<path class="frame" d="M-12 0L0-12M-12 12L12-12M0 12L12 0"/>'
    return (hatch if name == OUTSIDE else _icon([glyphs.shade(name)], 0.24)) + outline


_BEAD = '<circle class="hollow new" cx="{}" r="4.5" stroke-width="3"/>'
_TILES = (
    '<rect class="frame tile" x="-14" y="-12" width="16" height="16" rx="4"/>'
    '<rect class="hollow old" x="-2" y="-3" width="16" height="16" rx="4" stroke-width="1.6"/>'
)
_SUPPOSED = _icon([glyphs.query(0, 0)])
_CLASH = _icon([glyphs.starburst(0, 0)], 0.85)

# By the meaning of a stamp, in the order of the key.
KEY = {
    "used": '<rect class="amber" x="-14" y="-9" width="28" height="18" rx="9"/>',
    "no clue": _icon([glyphs.NO_CLUE], 0.7),
    "found": _bar(NEW, 6, "M-8 0h16") + _BEAD.format(-9) + _BEAD.format(9),
    "follows": _bar(NEW, 4),
    "supposed": _SUPPOSED,
    "would follow": _bar(IF, 4, dashes="3 7"),
    "clash": _CLASH,
    **{name: _note(counts, glyphs.OLD) for counts, name in NOTE_NAMES.items()},
    "inside": _shade(INSIDE),
    "outside": _shade(OUTSIDE),
    "A and A′ are opposite": _TILES,
    "the area": _icon([glyphs.tint(12, 12, 12, 12)] * 2),
    "differs": _bar(IF, 9, "M-10 0h20") + '<path class="gap" d="M-10 0h20" stroke-width="3"/>',
}


def bullet(beat: Beat) -> str:
    """The mark that the sentence finds."""
    return _SUPPOSED if beat.opens else _found(next(iter(beat.facts), CONTRADICTION), beat.depth)


def _found(fact: Fact, depth: int) -> str:
    role = IF if depth else NEW
    match fact:
        case Mark(edge, True):
            d = "M-10 0h20" if edge.axis == "H" else "M0-10v20"
            return _bar(role, 5, d, "1 8.5") if depth else _bar(role, 7, d)
        case Mark() | CornerNote(_, "0"):
            return _icon(glyphs.mark("H", False, role, heavy=True), 0.8)
        case CornerNote(corner, "2"):
            x, y = (9 * way for way in glyphs.inward(corner.compass))
            return _bar(role, 5, f"M{-x} {y}V{-y}H{x}")
        case CornerNote(corner, counts):
            return _note(counts, role, corner.compass)
        case Relation(_, None, same):
            return _shade(OUTSIDE if same else INSIDE)
        case Relation():
            return _TILES
    return _CLASH
