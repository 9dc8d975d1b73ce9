"""A scene's highlights, as glyphs and where each goes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from explainer.model.facts import Blank, Clue, CornerNote, Fact, Mark, Relation
from explainer.model.geometry import Cell, Place
from explainer.render import glyphs
from explainer.render.glyphs import IF, INK, NEW, OLD, Glyph
from explainer.render.scene import Clash, Scene
from explainer.render.shading import INSIDE, OUTSIDE, opposite_of, shades_of

NOTE_NAMES = {"1": "exactly one", "02": "none or both", "01": "at most one", "12": "at least one"}


class Stamp(NamedTuple):
    """`meaning` is the entry that the stamp earns in the key."""

    glyph: Glyph
    x: int
    y: int
    meaning: str = ""

    @property
    def svg(self) -> str:
        return f'<g transform="translate({self.x} {self.y})">{self.glyph.svg}</g>'


class _Look(NamedTuple):
    role: str
    meaning: str = ""
    heavy: bool = False
    asked: bool = False


def stamps_of(scene: Scene) -> list[Stamp]:
    """In the order of drawing."""
    looks = _looks(scene)
    outlined = {Mark(edge, True) for edge in scene.clash.loop} if scene.clash else set()
    used = set(_as_drawn(scene.used, scene)) - outlined
    stamps = list(_shading(scene, looks, used))
    for place in scene.area:
        stamps += _at(place, [glyphs.tint(*_bounds(place, scene))], "the area")
    for fact, look in looks.items():
        stamps += _fact(fact, look, fact in used)
    for edge in scene.differing:
        stamps += _at(edge, [glyphs.differing(edge.axis)], "differs")
    if scene.clash:
        stamps += _clash(scene.clash, scene)
    return sorted(dict.fromkeys(stamps), key=lambda stamp: stamp.glyph.layer)


def _at(place: Place, shapes: Iterable[Glyph], meaning: str = "") -> list[Stamp]:
    return [Stamp(glyph, *glyphs.centre(place), meaning) for glyph in shapes]


def _bounds(place: Place, scene: Scene) -> tuple[int, ...]:
    """How far a tint reaches up, left, down and right. At the border it must stay on the paper."""
    grid = scene.puzzle.grid
    at_border = place.row == 1, place.col == 1, place.row > grid.rows, place.col > grid.cols
    return tuple(22 if each and not isinstance(place, Cell) else 50 for each in at_border)


def _as_drawn(facts: Iterable[Fact], scene: Scene) -> Iterator[Fact]:
    """A corner with no line, or with both, is drawn as its edges."""
    for fact in facts:
        if isinstance(fact, CornerNote) and fact.counts not in NOTE_NAMES:
            sides = (side for side in fact.corner.sides if side in scene.puzzle.grid)
            yield from (Mark(side, fact.counts == "2") for side in sides)
        else:
            yield fact


def _looks(scene: Scene) -> dict[Fact, _Look]:
    """A fact in several parts of the scene takes the look of the last."""
    found = _Look(IF, "would follow", True) if scene.assumed else _Look(NEW, "found", True)
    parts = (
        (scene.notes, _Look(INK)),
        (scene.following, _Look(NEW, "follows")),
        (scene.used, _Look(INK)),
        (scene.supposed, _Look(IF, "would follow")),
        (scene.found, found),
        (scene.assumed, _Look(IF, "supposed", asked=True)),
    )
    looks = {fact: look for facts, look in parts for fact in _as_drawn(facts, scene)}
    # Two notes on one corner would overprint, so only the narrowest is drawn.
    notes = sorted((f for f in looks if isinstance(f, CornerNote)), key=lambda f: -len(f.counts))
    narrowest = {note.corner: note for note in notes}
    return {
        fact: look
        for fact, look in looks.items()
        if not isinstance(fact, CornerNote) or narrowest[fact.corner] == fact
    }


def _fact(fact: Fact, look: _Look, used: bool) -> Iterator[Stamp]:
    match fact:
        case Clue(cell, value) if used:
            yield from _at(cell, [glyphs.used_clue(value)], "used")
        case Blank(cell) if used:
            yield from _at(cell, [glyphs.NO_CLUE], "no clue")
        case Mark(edge, line):
            if used:
                yield from _at(edge, glyphs.amber_mark(edge.axis, line), "used")
            if look.asked:
                yield from _at(edge, glyphs.assumed_mark(edge.axis, line), look.meaning)
            else:
                shapes = glyphs.mark(edge.axis, line, look.role, heavy=look.heavy)
                yield from _at(edge, shapes, look.meaning)
        case CornerNote(corner, counts):
            if used:
                yield from _at(corner.dot, glyphs.amber_corner(corner.compass, counts), "used")
            note = glyphs.corner_note(corner.compass, counts, look.role)
            yield from _at(corner.dot, [note], NOTE_NAMES[counts])
            if look.asked:
                yield from _at(corner.dot, [glyphs.assumed_corner(corner.compass)], look.meaning)


def _shading(scene: Scene, looks: dict[Fact, _Look], used: set[Fact]) -> Iterator[Stamp]:
    queries = _queries(scene)
    relations = [fact for fact in looks if isinstance(fact, Relation) and fact not in queries]
    shades = shades_of(relations, scene.carriers, scene.puzzle.grid)
    for cell, name in {**dict.fromkeys(scene.inside, INSIDE), **shades}.items():
        meaning = {INSIDE: "inside", OUTSIDE: "outside"}.get(name, "A and A′ are opposite")
        yield from _at(cell, [glyphs.shade(name)], meaning)

    # A cell wears the label of its oldest relation: a new one is news only for a new cell.
    named: dict[Cell, Relation] = {}
    for relation in sorted(relations, key=lambda each: (each not in used, looks[each].heavy)):
        for cell in filter(None, (relation.first, relation.second)):
            named.setdefault(cell, relation)
    for relation in relations:
        ends = [cell for cell in (relation.first, relation.second) if cell]
        if looks[relation].heavy and not any(named[cell] == relation for cell in ends):
            named.update(dict.fromkeys(ends, relation))
    for query in queries:
        assert query.second
        other = shades[query.first] if query.same else opposite_of(shades[query.first])
        named[query.second], shades[query.second] = query, f"{shades[query.second]}={other}"
    for cell, name in shades.items():
        source = named.get(cell)
        if source or name not in (INSIDE, OUTSIDE):
            look = looks[source] if source else _Look(OLD)
            label = glyphs.shade_label(
                name,
                look.role,
                used=source in used,
                under_clue=scene.puzzle.clues[cell.row - 1][cell.col - 1] != ".",
                asked=look.asked,
            )
            yield from _at(cell, [label], "used" if source in used else "")


def _queries(scene: Scene) -> list[Relation]:
    """Bare suppositions that tie two lettered patches. Renaming one would hide what is known."""
    if scene.found or scene.used or scene.clash or not scene.assumed:
        return []
    known = [fact for fact in scene.notes if isinstance(fact, Relation)]
    shades = shades_of(known, (), scene.puzzle.grid).items()
    letters = {cell: name[0] for cell, name in shades if name not in (INSIDE, OUTSIDE)}
    return [
        fact
        for fact in scene.assumed
        if isinstance(fact, Relation) and fact.first in letters and fact.second in letters
        if letters[fact.first] != letters[fact.second]
    ]


def _clash(clash: Clash, scene: Scene) -> Iterator[Stamp]:
    for edge in clash.loop:
        yield from _at(edge, glyphs.clash_outline(edge.axis), "clash")
    for place in clash.places:
        yield from _at(place, [glyphs.clash_ring(33 if isinstance(place, Cell) else 24)], "clash")
    if first := next(iter(clash.places or clash.loop), None):
        # The starburst leans towards the middle of the board, so that no window cuts it.
        grid, reach = scene.puzzle.grid, 27 if isinstance(first, Cell) else 23
        x, y = (-reach if first.col > grid.cols else reach), (reach if first.row == 1 else -reach)
        yield from _at(first, [glyphs.starburst(x, y)], "clash")
