"""Sentences made once and reused: a plain pattern says the same wherever the border is alike."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import KIND, PAIR, Literal, row_col
from explainer.engine.telling.wording import Narrowing, Wording
from explainer.language.catalogue import names_in
from explainer.model.area import Area
from explainer.model.facts import CornerNote, Mark
from explainer.model.geometry import Cell, Dot, Edge, Place, parse_place
from explainer.model.sentence import CELL, Sentence, Span, Worded, pieces
from explainer.model.symmetry import Turn
from explainer.rulebook.sentences import PLACE_NAME
from explainer.rulebook.shapes import fixed_facts, places_of

# A step's text, the same with its spans, where to look, its short form, and any name of its own.
Told = tuple[str, Worded, Place | None, Worded, str]


class _Stencil(NamedTuple):
    """A sentence as it was said at `row` and `col`. `text` has a blank for each of its `cells`."""

    sentence: Sentence
    place: Place | None
    row: int
    col: int
    text: str
    cells: list[Any]
    brief: Sentence
    name: str

    def at(self, row: int, col: int) -> Told:
        down, across = row - self.row, col - self.col
        numbers: list[int] = []
        for cell in self.cells:
            numbers += cell.row + down, cell.col + across
        return (
            self.text % tuple(numbers),
            partial(_moved_sentence, self.sentence, down, across),
            _moved(self.place, down, across),
            partial(_moved_sentence, self.brief, down, across),
            self.name,
        )


def told(
    board: Board, firing: Firing, stated: Sequence[Literal], narrowing: Narrowing | None
) -> Told:
    stencils = None if firing.clash else _stencils_of(firing.pattern)
    if not stencils or (stated and stated[0][0] & KIND == PAIR):
        wording = Wording(board, firing, stated, narrowing)
        sentence = wording.sentence()
        return str(sentence), sentence, wording.place(), wording.brief(), wording.name()
    (area, made), anchor, grid = stencils, firing.anchor, board.grid
    row, col = row_col(anchor)
    above, before = 1 - row - area.top, 1 - col - area.left
    below, after = row + area.bottom - grid.rows, col + area.right - grid.cols
    key = (
        (above > 0 and above, before > 0 and before, below > 0 and below, after > 0 and after),
        narrowing and (narrowing.slot - anchor, narrowing.before, narrowing.after),
        *[slot - anchor for slot, _ in stated],
    )
    if not (stencil := made.get(key)):
        wording = Wording(board, firing, stated, narrowing)
        sentence = wording.sentence()
        cut = pieces(sentence, (CELL,))
        text = "".join("r%dc%d" if kind else words.replace("%", "%%") for kind, words in cut)
        cells = [span.subjects[0] for span in sentence.spans if span.kind == CELL]
        short = wording.brief(), wording.name()
        stencil = made[key] = _Stencil(sentence, wording.place(), row, col, text, cells, *short)
    return stencil.at(row, col)


@lru_cache(maxsize=4096)
def _stencils_of(pattern: Pattern) -> tuple[Area, dict[object, _Stencil]] | None:
    """The area holds each cell of which the wording asks whether it is on the grid."""
    if not pattern.is_plain:
        return None
    shape = pattern.shape
    names = names_in(shape.say) + names_in(shape.say_at_border or "") + names_in(shape.brief)
    places = [parse_place(name) for name in names if PLACE_NAME.fullmatch(name)]
    for fact in fixed_facts(shape):
        places += [*places_of(fact), *(fact.corner.sides if isinstance(fact, CornerNote) else ())]
    area = Area.around(cell for place in set(places) for cell in _cells_at(place))
    corners = Cell(area.top, area.left), Cell(area.bottom, area.right)
    return Area.around(map(pattern.turn.place, corners)), {}


@cache
def _cells_at(place: Place) -> list[Cell]:
    if isinstance(place, Cell):
        return [place]
    edges = place.edges if isinstance(place, Dot) else [place]
    return [cell for edge in edges for cell in edge.cells]


def _moved_sentence(sentence: Sentence, down: int, across: int) -> Sentence:
    spans, growth, text, done = [], [], "", 0
    for start, end, kind, subjects in sentence.spans:
        moved = tuple([_moved(subject, down, across) for subject in subjects])
        spans.append(Span(start, end, kind, moved))
        if kind == CELL:
            text, done = f"{text}{sentence[done:start]}{moved[0]}", end
            if longer := len(str(moved[0])) - (end - start):
                growth.append((end, longer))
    # A name that gains or loses a digit moves all that follows it.
    for at, by in reversed(growth):
        spans = [Span(s + by * (s >= at), e + by * (e >= at), k, of) for s, e, k, of in spans]
    return Sentence(text + sentence[done:], spans)


def _moved(subject: Any, down: int, across: int) -> Any:
    kind: Any = type(subject)
    if kind is Cell or kind is Dot:
        return _place(kind, subject.row + down, subject.col + across)
    if kind is Edge:
        return _place(Edge, subject.axis, subject.row + down, subject.col + across)
    if kind is Mark:
        return Mark(_moved(subject.edge, down, across), subject.line)
    return subject and Turn(shift=(down, across)).fact(subject)


@lru_cache(maxsize=1 << 14)
def _place(kind: Callable[..., Place], *where: object) -> Place:
    """Frozen values are slower to make than to look up."""
    return kind(*where)
