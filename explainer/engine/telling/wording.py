"""A firing's sentence: the rule's `say`, with its names filled in."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

from attrs import evolve, frozen

from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import (
    CLUE,
    CROSS,
    FIRST_NEAR,
    KIND,
    Literal,
    cell_at,
    dot_at,
    edge_at,
    ends_of,
    fact_of,
    is_edge,
    is_relation,
    negation,
    offset_of,
)
from explainer.engine.telling.phrases import Phrases, counted
from explainer.model.facts import CornerNote, Fact, Mark, Relation, cells_of
from explainer.model.geometry import Cell, Dot, Edge, Place, parse_place
from explainer.model.words import COUNTS, DIRECTIONS
from explainer.rulebook.sentences import PLACE_NAME, fill, names_in


@frozen(slots=False)
class Wording:
    """`stated` is what the rule itself concludes, before it meets any older note."""

    board: Board
    firing: Firing
    stated: Sequence[Literal]

    def sentence(self) -> str:
        text = fill(self._say, self._phrase)
        if not self.firing.clash:
            return text
        if self._clashes_with_border:
            return f"{text} But the loop stays on the grid."
        return f"{text} But {self._phrases.statement([self._fact(self.firing.clash)])}."

    @property
    def _clashes_with_border(self) -> bool:
        if not self.firing.clash:
            return False
        slot = self.firing.clash[0]
        if is_relation(slot):
            return len(set(self.board.pair(slot))) == 1
        return is_edge(slot) and slot not in self.board.layout.beside

    def place(self) -> Place | None:
        """Where to look: what clashes, else the first clue, else the dot that all edges share."""
        firing, grid = self.firing, self.board.grid
        if firing.clash and self._clashes_with_border:
            return grid.nearest_cell(cell_at(firing.clash[0]))
        literals = [firing.clash] if firing.clash else self._matched
        clues = [slot for slot, _ in literals if slot & KIND == CLUE]
        if clues and not firing.branches:
            return cell_at(clues[0])
        if len(literals) > 1 and all(is_edge(slot) for slot, _ in literals):
            every = [*literals, *(each for each in self.stated if is_edge(each[0]))]
            if shared := set.intersection(*(set(ends_of(slot)) for slot, _ in every)):
                return dot_at(min(shared))
        first = (
            firing.clash or (firing.branches and self._supposed) or next(iter(self.stated), None)
        )
        if not first:
            return None
        if isinstance(fact := self._fact(first), Mark):
            return fact.edge if fact.edge in grid else grid.nearest_cell(fact.edge)
        return cells_of(fact, grid)[0]

    @property
    def _supposed(self) -> Literal:
        return self.firing.branches[0].supposition.conclusions[0]

    @cached_property
    def _matched(self) -> list[Literal]:
        return [(self.firing.anchor + slot, mask) for slot, mask in self.firing.pattern.match]

    def _on_grid(self, literal: Literal) -> bool:
        return bool(self.board.layout.blank[literal[0]] & ~literal[1])

    @cached_property
    def _say(self) -> str:
        shape = self.firing.pattern.shape
        if shape.say_at_border and not all(map(self._on_grid, self._matched)):
            return shape.say_at_border
        return shape.say

    @cached_property
    def _phrases(self) -> Phrases:
        clues = [cell_at(slot) for slot, _ in self._matched if slot & KIND == CLUE]
        named = [
            self._place(name)
            for name in names_in(self._say)
            if name[0] == "r" and PLACE_NAME.fullmatch(name)
        ]
        focus = [cell for cell in (*named, *clues) if isinstance(cell, Cell)]
        if not focus and any(name.startswith("Dr") for name in names_in(self._say)):
            # Name a dot and its edges after one cell.
            facts = [self._fact(literal) for literal in self.stated]
            cells = [cell for fact in facts for cell in cells_of(fact, self.board.grid)]
            focus = sorted(cells, key=lambda cell: (-cells.count(cell), -cell.row, -cell.col))[:1]
        return Phrases(self.board.grid, focus)

    def _place(self, name: str) -> Place:
        place = self.firing.pattern.turn.place(parse_place(name))
        slot = self.firing.anchor + offset_of(place)
        if isinstance(place, Edge):
            return edge_at(slot)
        return dot_at(slot) if isinstance(place, Dot) else cell_at(slot)

    def _fact(self, literal: Literal) -> Fact:
        return fact_of(self.board.stated(literal))

    def _phrase(self, name: str) -> str:
        phrases, firing = self._phrases, self.firing
        if name in DIRECTIONS:
            return DIRECTIONS[firing.pattern.turn.compass(name)]
        if name in ("then", "its"):
            if name == "its" and phrases.focus:
                phrases = evolve(phrases, it=phrases.focus[0])
            return self._conclusion(phrases)
        if name == "given":
            return self._given()
        if name == "walls":
            return self._walls()
        if name == "suppose":
            return (
                phrases.statement([self._fact(self._supposed)], "were") if firing.branches else ""
            )
        if PLACE_NAME.fullmatch(name):
            place = self._place(name)
            if isinstance(place, Edge):
                return phrases.edges([place])
            return phrases.dot(place) if isinstance(place, Dot) else phrases.cell(place)
        return next((each.words[name] for each in firing.witnesses if name in each.words), "")

    def _conclusion(self, phrases: Phrases) -> str:
        clash = self.firing.clash
        if self._clashes_with_border:
            return "a line must run beyond the border"
        stated = [negation(clash)] if clash else self.stated
        return phrases.statement([self._fact(literal) for literal in stated])

    def _given(self) -> str:
        cited = (need.literal for need in self.firing.needs if need.literal != self.firing.clash)
        facts = [fact_of(each) for each in cited if each[0] & KIND != CLUE]
        statement = self._phrases.statement(facts)
        match facts:
            case [] if any(is_relation(slot) for slot, _ in self._matched):
                return "all beyond the border is outside"
            # The rule compares two cells, and one of them lies off the grid.
            case [Relation(_, None, same)] if any(s & KIND >= FIRST_NEAR for s, _ in self._matched):
                return f"{statement}, {'like' if same else 'unlike'} the space beyond the border"
        return statement

    def _walls(self) -> str:
        """The first two crosses that meet at a dot or, if none do, all of them."""
        crosses = [each for each in self._matched if is_edge(each[0]) and each[1] == CROSS]
        pairs = ([one, other] for one, other in combinations(crosses, 2))
        crosses = next((p for p in pairs if {*ends_of(p[0][0])} & {*ends_of(p[1][0])}), crosses)
        real = sum(map(self._on_grid, crosses))
        parts = ["the border"] * (real < len(crosses))
        if real:
            parts.append("a cross" if real == 1 else counted(real, "cross", "crosses"))
        return " and ".join(parts)


def narrowing(before: Fact, after: Fact) -> str:
    """What a new corner note comes to, together with the one already there."""
    assert isinstance(before, CornerNote)
    assert isinstance(after, CornerNote)
    return (
        f" It is already known to have {COUNTS[before.counts]}, so it has {COUNTS[after.counts]}."
    )
