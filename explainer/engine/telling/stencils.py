"""Sentences made once and reused: a plain pattern says the same wherever the border is alike."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import KIND, PAIR, Literal, row_col
from explainer.engine.telling.wording import Wording
from explainer.model.area import Area
from explainer.model.facts import CornerNote
from explainer.model.geometry import Cell, Dot, Edge, Place, parse_place
from explainer.rulebook.sentences import PLACE_NAME, fill, names_in
from explainer.rulebook.shapes import fixed_facts, places_of

_CELL = re.compile(r"r([0-9]+)c([0-9]+)")


@frozen
class _Stencil:
    """The text has a `%d` for each row and column, and those are counted from the anchor."""

    text: str
    cells: tuple[tuple[int, int], ...]
    place: Place | None

    def at(self, row: int, col: int) -> tuple[str, Place | None]:
        numbers = [n for down, across in self.cells for n in (row + down, col + across)]
        return self.text % tuple(numbers), _moved(self.place, row, col)


@frozen
class _Stencils:
    """`area` holds each cell of which the wording asks whether it is on the grid."""

    area: Area
    made: dict[object, _Stencil]


def sentence_and_place(
    board: Board, firing: Firing, stated: Sequence[Literal]
) -> tuple[str, Place | None]:
    stencils = None if firing.clash else _stencils_of(firing.pattern)
    if not stencils or (stated and stated[0][0] & KIND == PAIR):
        wording = Wording(board, firing, stated)
        return wording.sentence(), wording.place()
    anchor, area, grid = firing.anchor, stencils.area, board.grid
    row, col = row_col(anchor)
    key = (
        max(0, 1 - row - area.top),
        max(0, 1 - col - area.left),
        max(0, row + area.bottom - grid.rows),
        max(0, col + area.right - grid.cols),
        *[slot - anchor for slot, _ in stated],
    )
    if key not in stencils.made:
        wording = Wording(board, firing, stated)
        text = wording.sentence()
        stencils.made[key] = _Stencil(
            _CELL.sub("r%dc%d", text.replace("%", "%%")),
            tuple((int(r) - row, int(c) - col) for r, c in _CELL.findall(text)),
            _moved(wording.place(), -row, -col),
        )
    return stencils.made[key].at(row, col)


@lru_cache(maxsize=4096)
def _stencils_of(pattern: Pattern) -> _Stencils | None:
    shape = pattern.shape
    say = f"{shape.say} {shape.say_at_border or ''}"
    if not pattern.is_plain or _CELL.search(fill(say, lambda _: "")):
        return None
    places = [parse_place(name) for name in names_in(say) if PLACE_NAME.fullmatch(name)]
    for fact in fixed_facts(shape):
        places += [*places_of(fact), *(fact.corner.sides if isinstance(fact, CornerNote) else ())]
    cells = [cell for place in places for cell in _cells_at(pattern.turn.place(place))]
    return _Stencils(Area.around(cells), {})


def _cells_at(place: Place) -> list[Cell]:
    if isinstance(place, Cell):
        return [place]
    edges = place.edges if isinstance(place, Dot) else [place]
    return [cell for edge in edges for cell in edge.cells]


def _moved(place: Place | None, down: int, across: int) -> Place | None:
    if isinstance(place, Edge):
        return Edge(place.axis, place.row + down, place.col + across)
    return place and type(place)(place.row + down, place.col + across)
