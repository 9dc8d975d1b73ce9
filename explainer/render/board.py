"""A scene as SVG. The scenes of steps and moves are offered here too."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from explainer.language.catalogue import say
from explainer.language.grammar import area_words, counted, listed
from explainer.language.phrases import Phrases
from explainer.model.area import Area
from explainer.model.facts import Clue, CornerNote, Fact
from explainer.model.geometry import Cell, Edge
from explainer.model.plain_text import one_line, with_article
from explainer.model.puzzle import BLANK, Puzzle
from explainer.render.glyphs import BASELINE, CELL, OLD_STROKES, Layer, centre
from explainer.render.history import Marks, line_count, marks_within
from explainer.render.palette import board_css, standalone_css
from explainer.render.scene import Clash, Scene
from explainer.render.stamps import stamps_of
from explainer.render.step_scenes import (
    beat_scenes,
    before_and_after,
    case_scenes,
    cropped,
    ending_scenes,
    move_scene,
    scene_of_move,
    steps_scene,
)

__all__ = [
    "Clash",
    "Scene",
    "alt_text",
    "beat_scenes",
    "before_and_after",
    "board_css",
    "board_svg",
    "case_scenes",
    "cropped",
    "ending_scenes",
    "move_scene",
    "scene_of_move",
    "steps_scene",
    "ways_svg",
]

# In units: how far past the window's outer dots marks are still drawn.
BLEED = 40
_RIM, _TWINS_WIDTH = 20, 900
# In pixels.
_LEAST_CELL, _MOST_CELL, _WIDTH = 32, 64, 560
_LABEL = 12


def board_svg(
    scene: Scene,
    *,
    standalone: bool = True,
    alt: str | None = None,
    labels: bool = True,
    cell_size: int | None = None,
    dark: bool = False,
) -> str:
    """A `standalone` picture carries its colours, light or `dark`; others need `board_css()`."""
    area = scene.window or Area.whole(scene.puzzle.grid)
    size = cell_size or min(_MOST_CELL, max(_LEAST_CELL, _WIDTH // max(area.rows, area.cols)))
    pixel = CELL / size
    font = round(_LABEL * pixel)
    left, top = (area.left - 1) * CELL - BLEED, (area.top - 1) * CELL - BLEED
    width, height = area.cols * CELL + 2 * BLEED, area.rows * CELL + 2 * BLEED
    beside, above = (font * (len(str(area.bottom)) + 1) * 2 // 3, font) if labels else (0, 0)
    x, y, across, down = left - beside, top - above, width + beside, height + above

    body = board_layers(scene, area, cross_width=max(1.8, round(pixel, 1)))
    if scene.window:
        body = (
            f'<svg x="{left}" y="{top}" width="{width}" height="{height}" '
            f'viewBox="{left} {top} {width} {height}">{body}</svg>'
        )
    if labels:
        body += f'<g class="axes" font-size="{font}">{"".join(_axes(scene, area, x, y, font))}</g>'
    for pair in scene.ways():
        strip, height = _side_by_side(pair, left, y + down, width)
        body, down = body + strip, down + height
    said = escape(one_line(alt or alt_text(scene)))
    if standalone:
        body = (
            f"<title>{said}</title><style>{standalone_css(dark)}</style>"
            f'<rect class="paper" x="{x}" y="{y}" width="{across}" height="{down}"/>{body}'
        )
    namespace = ' xmlns="http://www.w3.org/2000/svg"' * standalone
    return (
        f'<svg{namespace} class="sl-board" role="img" aria-label="{said}" '
        f'width="{across / pixel:.0f}" height="{down / pixel:.0f}" '
        f'viewBox="{x} {y} {across} {down}">{body}</svg>' + "\n" * standalone
    )


def ways_svg(scene: Scene) -> Iterator[str]:
    """Each row of small boards by itself, for a page whose board is drawn otherwise."""
    for pair in scene.ways():
        strip, height = _side_by_side(pair, 0, 0, _TWINS_WIDTH)
        yield (
            f'<svg class="sl-board sl-twins" role="img" aria-label="{_ways_alt(scene)}" '
            f'viewBox="0 0 {_TWINS_WIDTH} {height}">{strip}</svg>'
        )


def _ways_alt(scene: Scene) -> str:
    return say("unique.alt" if scene.twins else "fillings.alt")


def _side_by_side(ways: tuple[Scene, ...], left: int, top: int, width: int) -> tuple[str, int]:
    """Small boards in the middle of this width, and the height that they take."""
    area = ways[0].window
    assert area
    across, down = area.cols * CELL + 2 * _RIM, area.rows * CELL + 2 * _RIM
    pitch = across + CELL
    scale = min(1, (width - 2 * _RIM) / (max(2, len(ways)) * pitch - CELL))
    view = f"{(area.left - 1) * CELL - _RIM} {(area.top - 1) * CELL - _RIM} {across} {down}"
    lefts = range((CELL - len(ways) * pitch) // 2, len(ways) * pitch // 2, pitch)
    boards = "".join(
        f'<rect class="frame" x="{x}" width="{across}" height="{down}" rx="10"/>'
        f'<svg x="{x}" width="{across}" height="{down}" viewBox="{view}">'
        f"{board_layers(way, area)}</svg>"
        for x, way in zip(lefts, ways, strict=True)
    )
    words = "".join(
        f'<text class="clues" x="{x - CELL // 2}" y="{down // 2 + BASELINE}">'
        f"{say('unique.or')}</text>"
        for x in lefts[1:]
    )
    place = f"translate({left + width // 2} {top + _RIM}) scale({scale:.3f})"
    return f'<g transform="{place}">{boards}{words}</g>', round(down * scale) + 2 * _RIM


def board_layers(scene: Scene, area: Area, *, cross_width: float = 1.8) -> str:
    """The board without its frame. The player redraws these layers, found by their classes."""
    stamps = stamps_of(scene)
    under = "".join(stamp.svg for stamp in stamps if stamp.glyph.layer < Layer.USED)
    over = "".join(stamp.svg for stamp in stamps if stamp.glyph.layer >= Layer.USED)
    dots = "".join(
        f"M{(area.left - 1) * CELL} {row * CELL}h{area.cols * CELL + 1}"
        for row in range(area.top - 1, area.bottom + 1)
    )
    near = Area(area.top - 1, area.left - 1, area.bottom + 1, area.right + 1)
    marks = marks_within(scene.marks, near)
    lines = old_path((edge for edge, line in marks.items() if line), line=True)
    crossed = (edge for edge, line in marks.items() if not line and scene.old_crosses)
    crosses = old_path(crossed, line=False)
    clues = "".join(_clues(scene.puzzle, marks, area))
    return (
        f'<g class="under">{under}</g><path class="dots" d="{dots}"/>'
        f'<path class="crosses" stroke-width="{cross_width}" d="{crosses}"/>'
        f'<path class="lines" d="{lines}"/><g class="clues">{clues}</g>'
        f'<g class="over">{over}</g>'
    )


def old_path(edges: Iterable[Edge], *, line: bool) -> str:
    return "".join(
        "M{} {}".format(*centre(edge)) + OLD_STROKES[edge.axis if line else "x"] for edge in edges
    )


def _clues(puzzle: Puzzle, marks: Marks, area: Area) -> Iterator[str]:
    """A clue is met once it has its lines. A 0 has work to do until it is crossed round."""
    sides: Counter[tuple[int, int, bool]] = Counter()
    sides.update((edge.row, edge.col, line) for edge, line in marks.items())
    sides.update(
        (edge.row - (edge.axis == "H"), edge.col - (edge.axis == "V"), line)
        for edge, line in marks.items()
    )
    for row in range(area.top, area.bottom + 1):
        for col in range(area.left, area.right + 1):
            if (symbol := puzzle.clues[row - 1][col - 1]) != BLANK:
                x, y = centre(Cell(row, col))
                lines, crosses = sides[row, col, True], sides[row, col, False]
                met = ' class="met"' * (crosses == 4 if symbol == "0" else symbol == str(lines))
                yield f'<text x="{x}" y="{y + BASELINE}"{met}>{symbol}</text>'


def _axes(scene: Scene, area: Area, left: int, top: int, font: int) -> Iterator[str]:
    cells = [fact.cell for fact in scene.used if isinstance(fact, Clue)]
    named = {name for cell in cells for name in re.findall(r"[rc]\d+", str(cell))}
    middle = (left + (area.left - 1) * CELL - BLEED) // 2
    # Labels stand close to the board, but clear of the marks that run out of a window.
    middle += font // 2 * (area.left == 1)
    baseline = top + (font * 3 // 2 if area.top == 1 else font * 5 // 6)
    places = [
        (f"c{col}", col * CELL - CELL // 2, baseline) for col in range(area.left, area.right + 1)
    ] + [
        (f"r{row}", middle, row * CELL - CELL // 2 + font // 3)
        for row in range(area.top, area.bottom + 1)
    ]
    for name, x, y in places:
        classes = ' class="named"' * (name in named)
        yield f'<text x="{x}" y="{y}"{classes}>{name}</text>'


def alt_text(scene: Scene) -> str:
    """What the picture shows, for someone who cannot see it."""
    grid = scene.puzzle.grid

    def told(facts: Sequence[Fact]) -> str:
        # Those past the sixth are only counted.
        return listed([*map(Phrases(grid).fact, facts[:6]), *[""] * (len(facts) - 6)], 6)

    lines = line_count(scene.marks)
    crosses = (len(scene.marks) - lines) * scene.old_crosses
    marked = [counted(lines, "line")] * bool(lines)
    marked += [counted(crosses, "cross", "crosses")] * bool(crosses)
    board = f"{with_article(grid).capitalize()} Slitherlink board" + (
        f" with {listed(marked)}" if marked else ""
    )
    found = sorted(scene.found, key=lambda fact: isinstance(fact, CornerNote))
    parts = {
        "Showing": area_words(scene.window) if scene.window else "",
        "Also marked:": told(scene.notes),
        "Supposed:": told(scene.assumed),
        "Used:": told(scene.used),
        "It would follow that" if scene.assumed else "Found:": told(
            [fact for fact in found if fact not in scene.assumed]
            + list(scene.supposed if scene.assumed else scene.following)
        ),
        "Only in this solution:": counted(len(scene.differing), "line") * bool(scene.differing),
        "There is a clash": _clash_words(scene.clash, scene) if scene.clash else "",
    }
    said = [f"{head} {rest}." for head, rest in parts.items() if rest]
    return " ".join([f"{board}.", *said, *[_ways_alt(scene)] * bool(scene.twins or scene.fillings)])


def _clash_words(clash: Clash, scene: Scene) -> str:
    if clash.loop:
        return f"at a closed path of {counted(len(clash.loop), 'line')}"
    cells = [str(scene.puzzle.grid.nearest_cell(place)) for place in clash.places]
    return f"at {listed(cells)}" if cells else "on the board"
