"""Boards and sentences as the figures that lessons and reference pages share."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from attrs import evolve
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from explainer.model.facts import Fact
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Chain
from explainer.publish.frame import parts
from explainer.render import step_scenes
from explainer.render.board import board_svg
from explainer.render.glyphs import CELL
from explainer.render.icons import KEY, bullet
from explainer.render.proof_graph import laid_out
from explainer.render.scene import Scene
from explainer.render.stamps import stamps_of
from explainer.render.story import Beat, beats_of, marks_in
from explainer.rulebook.rule import Rule

# In pixels: the size of a cell, and the width past which cells shrink to the least size.
_CELL, _LEAST_CELL, _WIDTH = 58, 32, 400
# In pixels: the room for a board on a small phone, and the least size of its labels.
_PHONE, _LABEL = 302, 11
# The course begins by explaining these, so a figure with no others needs no key.
_FAMILIAR = frozenset({"", "used", "found", "follows", "clash"})
# Comments, and the names of nodes, which a browser would show as tooltips.
_GRAPH_CLUTTER = re.compile(r"<!--.*?-->\n|<title>.*?</title>\n")


class Panel(NamedTuple):
    svg: Markup
    label: str = ""


def svg_of(scene: Scene, *, labels: bool = True, cell: int = _CELL, width: int = _WIDTH) -> Markup:
    area = scene.window or scene.puzzle.grid
    size = max(_LEAST_CELL, min(cell, width // max(area.rows, area.cols)))
    svg = board_svg(scene, standalone=False, labels=labels, cell_size=size)
    # On a phone a wide board shrinks, and its labels must not.
    if labels and (shrinks_by := _width_of(svg) / _PHONE) > 1:
        svg = svg.replace(" ", f' style="--axes:{shrinks_by * _LABEL * CELL / size:.0f}px" ', 1)
    return Markup(svg)


def _width_of(svg: str) -> int:
    return int(re.findall(r' width="([0-9]+)', svg[: svg.index(">")])[0])


def plain_scene(puzzle: Puzzle, notes: Iterable[Fact] = ()) -> Scene:
    return Scene(puzzle, marks_in(puzzle.marks), notes=tuple(notes))


def loop_scene(puzzle: Puzzle, lines: Set[Edge]) -> Scene:
    """A finished loop, shaded. Of the crosses, only those that the puzzle gave are drawn."""
    marks = {edge: edge in lines for edge in puzzle.grid.edges()}
    crosses = tuple(mark for mark in puzzle.marks if not mark.line)
    return Scene(puzzle, marks, crosses, inside=puzzle.grid.cells_inside(lines), old_crosses=False)


def sentence_html(beat: Beat) -> Markup:
    html: Markup = parts().sentence(beat, Markup(bullet(beat)))
    return html


def sentences_html(beats: Iterable[Beat]) -> Markup:
    html: Markup = parts().sentences(list(map(sentence_html, beats)))
    return html


def key_html(shown: Iterable[Scene], *, always: bool = False) -> Markup:
    meanings = {stamp.meaning for scene in shown for stamp in stamps_of(scene)}
    if meanings <= _FAMILIAR and not always:
        return Markup()
    html: Markup = parts().key([(name, Markup(KEY[name])) for name in KEY if name in meanings])
    return html


def chain_scenes(position: Puzzle, chain: Chain) -> list[tuple[str, Scene]]:
    """How each case of a what-if ends, and then what the chain finds, each with a label."""
    marks = marks_in(position.marks)
    cases = [scene for _, scene in step_scenes.case_scenes(position, marks, chain)]
    labels = [f"Case {number}" for number, _ in enumerate(cases, 1)] if cases[1:] else ["Suppose"]
    return [
        *zip(labels, cases, strict=False),
        ("After", step_scenes.steps_scene(position, marks, chain)),
    ]


def figure_html(
    panels: Sequence[Panel],
    *,
    kind: str = "",
    words: Markup | str = "",
    key: Markup | str = "",
    caption: Markup | str = "",
    named: Rule | None = None,
) -> Markup:
    """The name of the `named` technique heads the figure, as a link to its page."""
    width = sum(_width_of(panel.svg) for panel in panels)
    html: Markup = parts().figure(panels, kind, words, key, caption, width, named)
    return html


def before_and_after(
    position: Puzzle,
    notes: Sequence[Fact],
    chain: Chain,
    caption: Markup | str = "",
    named: Rule | None = None,
) -> Markup:
    shown = [("Before", plain_scene(position, notes))]
    shown += (
        (label, evolve(scene, notes=tuple(notes))) for label, scene in chain_scenes(position, chain)
    )
    return figure_html(
        [
            Panel(svg_of(scene, width=160 if len(shown) == 3 else 270), label)
            for label, scene in shown
        ],
        kind="steps",
        words=sentences_html(beats_of(chain, position.grid)),
        key=key_html(scene for _, scene in shown),
        caption=caption,
        named=named,
    )


def script_data(value: object) -> Markup:
    """JSON that cannot end the script element that holds it."""
    return htmlsafe_json_dumps(value, separators=(",", ":"), ensure_ascii=False)


def graph_html(dot: str, label: str, name: str = "graph") -> Markup:
    """Graphviz numbers its ids afresh in each graph, so `name` keeps those of a page apart."""
    svg = _GRAPH_CLUTTER.sub("", laid_out(dot)).replace(' id="', f' id="{name}-')
    html: Markup = parts().graph(Markup(svg), label, _width_of(svg) * 4 // 3)
    return html
