"""Places and facts in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from explainer.language.catalogue import messages, say
from explainer.language.grammar import MOST_LISTED, listed
from explainer.model.facts import Blank, Clue, CornerNote, Fact, Mark, Relation, Unique
from explainer.model.geometry import COMPASS, Cell, Corner, Dot, Edge, Grid
from explainer.model.plain_text import one_line
from explainer.model.puzzle import Puzzle
from explainer.model.sentence import (
    CELL,
    DOT,
    EDGE,
    FACT,
    RESULT,
    TECHNIQUE,
    Sentence,
    joined,
    naming,
    spans_in,
)
from explainer.model.trace import Technique

# Clockwise: a side's axis, and how far its row or column is past that of the cell.
_SIDES = {("H", 0): "N", ("V", 1): "E", ("H", 1): "S", ("V", 0): "W"}


def direction(compass: str) -> str:
    return messages()[f"direction.{compass}"]


@lru_cache(maxsize=4096)
def cell_words(cell: Cell | None) -> Sentence:
    """`None` is the outside."""
    return naming(str(cell), CELL, cell) if cell else say("place.outside")


def cells_words(cells: Sequence[Cell | None]) -> Sentence:
    names = [cell_words(cell) for cell in cells if cell]
    if len(names) > MOST_LISTED:
        names = [say("place.many-cells", number=len(names), first=names[0], last=names[-1])]
    return listed(names + [cell_words(None)] * (None in cells), None)


def clues_words(
    clues: Sequence[Clue], most: int | None = MOST_LISTED, *, new: bool = False
) -> Sentence:
    """A `new` clue is one that the puzzle does not have."""
    key = "place.new-clue" if new else "place.clue"
    names = [naming(say(key, value=c.value, cell=cell_words(c.cell)), FACT, c) for c in clues]
    return listed(names, most, cells=[clue.cell for clue in clues])


def clues_together(clues: Sequence[Clue]) -> Sentence:
    """Clues of one value are named at once: "the 3s at r1c1 and r1c2"."""
    names = []
    for value in dict.fromkeys(clue.value for clue in clues):
        alike = list(dict.fromkeys(clue for clue in clues if clue.value == value))
        cells = listed([cell_words(clue.cell) for clue in alike], None)
        key = "place.clues" if alike[1:] else "place.clue"
        names.append(naming(say(key, value=value, cell=cells), FACT, *alike))
    return listed(names, None)


def technique_words(technique: Technique) -> Sentence:
    return naming(technique.name, TECHNIQUE, technique.id)


def puzzle_name(puzzle: Puzzle) -> str:
    return one_line(puzzle.title or puzzle.id).strip() or "puzzle"


class Phrases(NamedTuple):
    """Edges and dots are named after a `focus` cell if they touch one. `it` is called "its".

    An edge that has a span to itself in the sentence `echo` is named as it is there. If `terse`,
    the sides of the loop are colours.
    """

    grid: Grid
    focus: Sequence[Cell] = ()
    it: Cell | None = None
    echo: str = ""
    terse: bool = False

    def place(self, place: Cell | Dot | Edge) -> Sentence:
        if isinstance(place, Edge):
            return self.edges([place])
        if isinstance(place, Cell):
            return cell_words(place if place in self.grid else None)
        around = [
            Corner(Cell(place.row - ("S" in compass), place.col - ("E" in compass)), compass)
            for compass in COMPASS
        ]
        corner = min(around, key=lambda each: self._preference(each.cell))
        words = say("place.part", part=direction(corner.compass), cell=self.place(corner.cell))
        return naming(words, DOT, place)

    def edges(self, edges: Sequence[Edge]) -> Sentence:
        edges = [edge for edge in edges if edge in self.grid]
        if not edges:
            return say("place.beyond")
        if len(edges) > MOST_LISTED:
            return naming(say("place.many-edges", number=len(edges)), EDGE, *edges)
        beside = [edge.cells for edge in edges]
        shared: dict[Cell, int] = Counter(chain(*beside)) if edges[1:] else {}
        sides: dict[Cell, list[Edge]] = {}
        for edge, (first, second) in zip(edges, beside, strict=True):
            ranks = [(self._preference(each), -shared.get(each, 0)) for each in (first, second)]
            cell = (self.echo and self._echoed(edge)) or (first if ranks[0] < ranks[1] else second)
            sides.setdefault(cell, []).append(edge)
        order = sorted(sides, key=lambda cell: (cell != self.it, cell)) if len(sides) > 1 else sides
        return listed([self._sides(cell, sides[cell]) for cell in order])

    def mark(self, mark: Mark) -> Sentence:
        """As a noun: "the line on the top of r1c1"."""
        words = say("place.line" if mark.line else "place.cross", edge=self.place(mark.edge))
        return naming(words, FACT, mark)

    def statement(self, facts: Sequence[Fact], *, mood: str = "", result: bool = False) -> str:
        """The facts as one clause. A `mood` names a section of verbs; a `result` is marked."""
        if len(facts) == 1:
            return self._clause(facts, mood, result)
        marks = [fact for fact in facts if isinstance(fact, Mark)]
        groups: list[Sequence[Fact]] = [[m for m in marks if m.line == on] for on in (True, False)]
        groups += ([fact] for fact in facts if not isinstance(fact, Mark))
        clauses = [self._clause(group, mood, result) for group in groups if group]
        if len(clauses) == 2 and all(" of " in clause for clause in clauses):
            return joined(clauses, ", and ")
        return listed(clauses, None)

    def fact(self, fact: Fact) -> str:
        return self._clause([fact], "", False)

    def _clause(self, facts: Sequence[Fact], mood: str, result: bool) -> Sentence:
        """One fact, or several marks of one kind."""
        key, verb = "fact.plain", "verb.is"
        match facts[0]:
            case Mark(_, line):
                subject = self.edges([fact.edge for fact in facts if isinstance(fact, Mark)])
                value = "value.line" if line else "value.cross"
                if len(facts) > 1:
                    verb, value = "verb.are", "value.lines" if line else "value.crosses"
            case CornerNote(corner, counts):
                subject, verb, value = self._corner(corner), "verb.has", f"count.{counts}"
            case Clue(cell, number):
                subject, value = cell_words(cell), f"clue.{number}"
            case Blank(cell):
                subject, verb, value = cell_words(cell), "verb.has", "value.no-clue"
            case Unique():
                return naming(say("fact.unique"), FACT, *facts)
            case Relation(first, None, same):
                subject, value = cell_words(first), "value.outside" if same else "value.inside"
            case Relation(first, second, same):
                key, subject, verb = "fact.relation", cells_words([first, second]), "verb.are"
                value = "value.same" if same else "value.opposite"
                if self.terse:
                    key, value = (
                        "fact.plain",
                        "value.same-colour" if same else "value.opposite-colour",
                    )
            case _:
                return say("fact.contradiction")
        if mood:
            verb = verb.replace("verb", mood)
        verdict = naming(messages()[value], RESULT, *facts) if result else messages()[value]
        return naming(say(key, subject=subject, verb=messages()[verb], value=verdict), FACT, *facts)

    def _corner(self, corner: Corner) -> Sentence:
        if corner.cell not in self.grid:
            return say("place.outer-corner", edges=self.edges(corner.sides))
        key = "place.its-corner" if corner.cell == self.it else "place.corner"
        return say(key, part=direction(corner.compass), cell=cell_words(corner.cell))

    def _sides(self, cell: Cell, edges: list[Edge]) -> Sentence:
        steps = frozenset((edge.axis, edge.row - cell.row + edge.col - cell.col) for edge in edges)
        if len(steps) == len(_SIDES):
            key = "place.all-its-sides" if cell == self.it else "place.all-sides"
        else:
            key = "place.its-part" if cell == self.it else "place.part"
        return naming(say(key, part=_side_names(steps), cell=cell_words(cell)), EDGE, *edges)

    def _preference(self, cell: Cell) -> tuple[bool, int]:
        focus = self.focus
        return cell not in self.grid, focus.index(cell) if cell in focus else len(focus)

    def _echoed(self, edge: Edge) -> Cell | None:
        for outer, inner in pairwise(spans_in(self.echo)):
            if outer.subjects == (edge,) and inner.end <= outer.end:
                return next((cell for cell in edge.cells if cell in inner.subjects), None)
        return None


@cache
def _side_names(sides: frozenset[tuple[str, int]]) -> str:
    return listed([direction(compass) for side, compass in _SIDES.items() if side in sides])
