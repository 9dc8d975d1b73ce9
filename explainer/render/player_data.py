"""What the player draws: glyphs placed by Python, and for each the frames in which it shows.

A passage is the start, a move or the end. Its frame 0 shows it whole, and frame k its k-th
sentence. A view is like a passage, but stands for a paragraph or a sentence of the account.
Places are in half cells, across then down, from the top left dot.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce

from attrs import define, evolve, field

from explainer.formats.puzzlink import puzzlink_url
from explainer.model.area import Area
from explainer.model.facts import Mark
from explainer.model.geometry import Edge
from explainer.model.puzzle import BLANK, Puzzle
from explainer.render.glyphs import CELL, OLD_STROKES, Glyph, Layer, centre
from explainer.render.icons import KEY
from explainer.render.scene import Scene
from explainer.render.stamps import Stamp, stamps_of

Json = dict[str, object]

_HALF = CELL // 2


@define
class PlayerData:
    """Passages are added in order, each on the marks that the last one left."""

    puzzle: Puzzle
    _glyphs: dict[tuple[Glyph, str], int] = field(factory=dict, init=False)
    _passages: list[Json] = field(factory=list, init=False)
    _views: dict[str, tuple[int, Json]] = field(factory=dict, init=False)
    _marks: list[list[int]] = field(factory=list, init=False)
    _marked: dict[Edge, bool] = field(factory=dict, init=False)

    def add(
        self,
        frames: Iterable[Scene],
        *,
        stops: Sequence[int] = (0,),
        key: bool = False,
        reasons: Json | None = None,
    ) -> None:
        """`stops` are the frames that Next goes through."""
        drawn = self._drawn(frames)
        self._passages.append({**drawn, "stops": list(stops), "key": key, **(reasons or {})})

    def add_view(self, frames: Iterable[Scene], marks: int) -> int:
        """It is drawn on so many of the first `marks`. Like views share a number."""
        view = {**self._drawn(frames), "marks": marks}
        return self._views.setdefault(repr(view), (len(self._views), view))[0]

    def key(self) -> dict[str, str]:
        """The icon for each meaning that some frame shows."""
        meanings = {meaning for _, meaning in self._glyphs}
        return {meaning: icon for meaning, icon in KEY.items() if meaning in meanings}

    def _drawn(self, frames: Iterable[Scene]) -> Json:
        runs: list[list[int]] = []
        showing: dict[Stamp, list[int]] = {}
        areas: list[tuple[Area | None, Area | None]] = []
        crosses = True
        for number, scene in enumerate(frames):
            showing = {
                stamp: showing.get(stamp) or self._run(stamp, number, runs)
                for stamp in stamps_of(scene)
            }
            for run in showing.values():
                run[-1] = number
            areas.append((scene.focus(), scene.focus(in_full=False)))
            crosses = scene.old_crosses
        every = [full for full, _ in areas if full]
        return {
            "stamps": runs,
            "crosses": crosses,
            "area": _bounds(reduce(Area.joined, every) if every else None),
            "areas": [[_bounds(full), _bounds(core)] for full, core in areas],
        }

    def decide(self, mark: Mark, frame: int) -> None:
        """The mark is made in this frame of the last passage, or else is there from the start."""
        if mark.edge not in self._marked:
            self._marked[mark.edge] = mark.line
            passage = len(self._passages) - 1
            self._marks.append([*half_cells(mark.edge), int(mark.line), passage, frame])

    def to_json(self) -> Json:
        puzzle = self.puzzle
        # A position link is the clues, then a value for each edge, then a closing slash.
        link = puzzlink_url(evolve(puzzle, marks=[Mark(Edge("H", 1, 1), True)]))
        edge_rows = 2 * puzzle.rows + 1
        return {
            "rows": puzzle.rows,
            "cols": puzzle.cols,
            "clues": [row.replace(BLANK, " ") for row in puzzle.clues],
            "strokes": OLD_STROKES,
            "firstOver": int(Layer.USED),
            "glyphs": [[int(glyph.layer), glyph.svg, meaning] for glyph, meaning in self._glyphs],
            "key": list(KEY.items()),
            "marks": self._marks,
            "passages": self._passages,
            "views": [view for _, view in self._views.values()],
            "puzzleLink": puzzlink_url(evolve(puzzle, marks=())),
            "positionLink": link.rsplit("/", edge_rows + 2)[0],
        }

    def _run(self, stamp: Stamp, frame: int, runs: list[list[int]]) -> list[int]:
        glyph = self._glyphs.setdefault((stamp.glyph, stamp.meaning), len(self._glyphs))
        runs.append([glyph, stamp.x // _HALF, stamp.y // _HALF, frame, frame])
        return runs[-1]


def half_cells(edge: Edge) -> tuple[int, int]:
    x, y = centre(edge)
    return x // _HALF, y // _HALF


def _bounds(area: Area | None) -> list[int] | None:
    return [area.top, area.left, area.bottom, area.right] if area else None
