"""The shape of every mark, as SVG drawn round the origin. A cell is 100 units wide.

Pictures and the player both place these, so a mark looks the same everywhere.
"""

from __future__ import annotations

from enum import IntEnum
from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from explainer.model.geometry import Place
from explainer.model.symmetry import half_cells
from explainer.render.shading import INSIDE, OUTSIDE, PRIME

CELL = 100
BASELINE = 13  # of a clue, below the middle of its cell

# Roles, which the style sheet colours.
INK, OLD, NEW, IF, BAD = "ink", "old", "new", "if", "bad"

# Old marks share two paths. These strokes are drawn from the middle of an edge.
OLD_STROKES = {"H": "m-50 0h100", "V": "m0-50v100", "x": "m-5-5l10 10m0-10l-10 10"}


class Layer(IntEnum):
    """The board's old marks and clues lie between `AMBER` and `USED`."""

    SHADE = 0
    RIM = 1
    AMBER = 2
    USED = 3
    NOTE = 4
    MARK = 5
    BEAD = 6
    CLASH = 7


class Glyph(NamedTuple):
    layer: Layer
    svg: str


def centre(place: Place) -> tuple[int, int]:
    down, across = half_cells(place)
    return (across - 1) * CELL // 2, (down - 1) * CELL // 2


def _path(classes: str, d: str, width: float, dashes: str = "") -> str:
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    return f'<path class="{classes}" d="{d}" stroke-width="{width}"{dashed}/>'


def _along(axis: str) -> str:
    return "M0 0" + OLD_STROKES[axis]


def _x(reach: int) -> str:
    return f"M-{reach}-{reach}L{reach} {reach}M{reach}-{reach}L-{reach} {reach}"


def _on_amber(d: str, width: int) -> tuple[Glyph, Glyph]:
    """Rims lie under all fills, so that touching shapes share one outline."""
    return Glyph(Layer.RIM, _path("rim", d, width + 2.8)), Glyph(
        Layer.AMBER, _path("band", d, width)
    )


def amber_mark(axis: str, line: bool) -> tuple[Glyph, Glyph]:
    return _on_amber(_along(axis), 24) if line else _on_amber("M0 0h.01", 32)


def used_clue(value: int) -> Glyph:
    text = f'<text class="clues" y="{BASELINE}">{value}</text>'
    return Glyph(Layer.USED, f'<circle class="amber" r="25"/>{text}')


NO_CLUE = Glyph(
    Layer.RIM, '<circle class="rim" r="17" stroke-width="2.4" stroke-dasharray="5 5.7"/>'
)


@cache
def mark(axis: str, line: bool, role: str, *, heavy: bool = False) -> tuple[Glyph, ...]:
    layer, pen = Layer.USED if role == INK else Layer.MARK, f"pen {role}"
    if line:
        if role == IF:
            stroke = _path(pen, _along(axis), *((9, "11 18.6") if heavy else (6, "9 13.7")))
        else:
            stroke = _path(pen, _along(axis), 12 if heavy else 6)
        ends = ("cx", "cy")[axis == "V"]
        beads = "".join(
            f'<circle class="hollow {role}" {ends}="{end}" r="8.5" stroke-width="4.5"/>'
            for end in (-50, 50)
        )
        return (Glyph(layer, stroke), Glyph(Layer.BEAD, beads))[: 1 + heavy]
    if role == IF:
        ring = '<circle class="pen if" r="15" stroke-width="2.2" stroke-dasharray="4 5.42"/>'
        return (Glyph(layer, ring + _path(pen, _x(7 if heavy else 6), 5.5 if heavy else 3)),)
    return (Glyph(layer, _path(pen, _x(10 if heavy else 7), 6 if heavy else 3.4)),)


def query(x: int, y: int) -> Glyph:
    disc = f'<circle class="solid if" cx="{x}" cy="{y}" r="13"/>'
    return Glyph(Layer.CLASH, f'{disc}<text class="word reversed" x="{x}" y="{y + 7}">?</text>')


def assumed_mark(axis: str, line: bool) -> tuple[Glyph, ...]:
    """The "?" sits on a line, but beside a cross, which it would hide."""
    if line:
        return Glyph(Layer.MARK, _path("pen if", _along(axis), 10, "11 18.6")), query(0, 0)
    return *mark(axis, False, IF, heavy=True), query(*((27, 0) if axis == "H" else (0, -27)))


def inward(compass: str) -> tuple[int, int]:
    return 1 if "W" in compass else -1, 1 if "N" in compass else -1


def _arc(compass: str, radius: int) -> str:
    across, down = inward(compass)
    near = 9
    far = round((radius**2 - near**2) ** 0.5)
    sweep = int(across == down)
    return (
        f"M{across * far} {down * near}A{radius} {radius} 0 0 {sweep} {across * near} {down * far}"
    )


def corner_note(compass: str, counts: str, role: str) -> Glyph:
    """Drawn from the corner's dot."""
    pen, arc = f"pen {role}", _arc(compass, 33)
    across, down = inward(compass)
    shapes = {
        "1": _path(pen, arc, 3.6),
        "02": _path(pen, arc + _arc(compass, 25), 3.2),
        "01": _path(pen, arc, 4.6, "0.01 8.2"),
        "12": _path(f"{pen} solid", f"{arc}L{across * 9} {down * 9}Z", 2),
    }
    return Glyph(Layer.NOTE, shapes[counts])


def amber_corner(compass: str, counts: str) -> tuple[Glyph, Glyph]:
    radius, width = {"02": (29, 21), "12": (25, 28)}.get(counts, (33, 14))
    return _on_amber(_arc(compass, radius), width)


def assumed_corner(compass: str) -> Glyph:
    across, down = inward(compass)
    return query(across * 2, down * 2)


def shade(name: str) -> Glyph:
    if name == INSIDE:
        return Glyph(Layer.SHADE, '<path class="inside" d="M-50-50h100v100h-100z"/>')
    if name == OUTSIDE:
        rising = (
            f"M-50 {n - 50}l{n}-{n}M{n - 50} 50l{100 - n}-{100 - n}" for n in range(10, 100, 20)
        )
        return Glyph(Layer.SHADE, f'<path class="outside" d="{"".join(rising)}"/>')
    classes = "frame" if name.endswith(PRIME) else "frame tile"
    tile = f'<rect class="{classes}" x="-38" y="-38" width="76" height="76" rx="12"/>'
    return Glyph(Layer.SHADE, tile)


def tint(up: int, left: int, down: int, right: int) -> Glyph:
    d = f"M-{left}-{up}H{right}V{down}H-{left}z"
    return Glyph(Layer.SHADE, f'<path class="tint" d="{d}"/>')


def shade_label(name: str, role: str, *, used: bool, under_clue: bool, asked: bool) -> Glyph:
    name += "?" * asked
    y, half = 31 if under_clue else 0, max(11 + 4 * len(name), 8 * len(name) - 5)
    dashes = ' stroke-dasharray="4 4.5"' * (role == IF and not used)
    classes = "amber" if used else f"hollow {role}"
    pill = (
        f'<rect class="{classes}" x="-{half}" y="{y - 12}" width="{2 * half}" height="24" rx="12" '
        f'stroke-width="2"{dashes}/>'
    ) * (used or role in (NEW, IF))
    return Glyph(Layer.NOTE, f'{pill}<text class="word {role}" y="{y + 7}">{name}</text>')


def differing(axis: str) -> Glyph:
    core = _path("gap", _along(axis), 4)
    return Glyph(Layer.MARK, _path("pen if", _along(axis), 14) + core)


def clash_ring(radius: int) -> Glyph:
    return Glyph(Layer.CLASH, f'<circle class="pen bad" r="{radius}" stroke-width="5"/>')


def clash_outline(axis: str) -> tuple[Glyph, Glyph]:
    d = _along(axis)
    return Glyph(Layer.RIM, _path("pen bad", d, 33)), Glyph(Layer.AMBER, _path("gap", d, 24))


def starburst(x: int, y: int) -> Glyph:
    spikes = ((17 if n % 2 else 12, n * pi / 9) for n in range(18))
    points = " ".join(f"{x + r * sin(turn):.0f},{y + r * cos(turn):.0f}" for r, turn in spikes)
    shout = f'<text class="word reversed" x="{x}" y="{y + 7}">!</text>'
    return Glyph(Layer.CLASH, f'<polygon class="solid bad" points="{points}"/>{shout}')
