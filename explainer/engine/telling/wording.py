"""A firing's sentence: the rule's `say`, with its names filled in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from itertools import combinations
from typing import Any, NamedTuple

from attrs import frozen

from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import (
    CLUE,
    CROSS,
    FIRST_NEAR,
    KIND,
    NO_CLUE,
    OUTSIDE,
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
from explainer.language.catalogue import OWN_RESULT, fill, messages, names_in, say
from explainer.language.grammar import counted, listed
from explainer.language.phrases import (
    Phrases,
    cell_words,
    cells_words,
    clues_together,
    clues_words,
    direction,
)
from explainer.model.facts import Clue, CornerNote, Fact, Mark, Relation, cells_of
from explainer.model.geometry import Cell, Dot, Edge, Place, parse_place
from explainer.model.sentence import AREA, RESULT, Sentence, joined, naming
from explainer.model.symmetry import Turn
from explainer.rulebook.sentences import DIRECTIONS, PLACE_NAME
from explainer.rulebook.shapes import swapped_cells

_ENDINGS = ("step.clash-with-border", "step.clash", "step.narrowed")
_BRIEF_ENDINGS = ("brief.clash-with-border", "brief.clash", "brief.narrowed")
# In dots or cells. A larger one is most of the board, and would swell the trace.
_LARGEST_AREA = 150


class Narrowing(NamedTuple):
    """A corner's note `before` a step, and what that and the step's own note come to."""

    slot: int
    before: int
    after: int


@frozen(slots=False)
class Wording:
    """`stated` is what the rule itself concludes, before it meets any older note."""

    board: Board
    firing: Firing
    stated: Sequence[Literal]
    narrowing: Narrowing | None

    def sentence(self) -> Sentence:
        phrases = self._phrases_of(self._say)
        said, after = (
            fill(self._say, partial(self._phrase, phrases)),
            self._afterword(phrases, _ENDINGS),
        )
        return joined([said, after], " ") if after else said

    def brief(self) -> Sentence:
        """A clash or a narrowed note needs the conclusion spelled out, whatever the rule says."""
        if not (template := self.firing.pattern.shape.brief):
            return Sentence()
        names, phrases = names_in(template), self._phrases_of(template)._replace(terse=True)
        said = fill(template, partial(self._phrase, phrases), is_sentence=False)
        if not (after := self._afterword(phrases, _BRIEF_ENDINGS)):
            return said
        if any(name == "edges" or name.startswith(OWN_RESULT) for name in names):
            return Sentence()
        if not {"then", "its"} & set(names):
            said = say("brief.so", reason=said, facts=self._phrase(phrases, "its"))
        return say("brief.with", reason=said, afterword=after)

    def name(self) -> str:
        other = self.firing.pattern.rule.name_at_crosses
        return other if other and any(map(self._on_grid, self._wall_crosses())) else ""

    def _afterword(self, phrases: Phrases, keys: tuple[str, str, str]) -> str:
        with_border, clash, narrowed = keys
        if self._clashes_with_border:
            return say(with_border)
        if self.firing.clash:
            fact = self._fact(self.firing.clash)
            return say(clash, fact=phrases.statement([fact], mood="already"))
        if not self.narrowing:
            return ""
        before, after = (fact_of((self.narrowing.slot, mask)) for mask in self.narrowing[1:])
        assert isinstance(before, CornerNote)
        assert isinstance(after, CornerNote)
        result = naming(say(f"count.{after.counts}"), RESULT, after)
        return say(narrowed, before=say(f"count.{before.counts}"), after=result)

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
            slot = firing.clash[0]
            if is_edge(slot) and (dots := [d for d in map(dot_at, ends_of(slot)) if d in grid]):
                return dots[0]
        is_off_grid = self._clashes_with_border
        literals = [firing.clash] if firing.clash and not is_off_grid else self._matched
        clues = [slot for slot, _ in literals if slot & KIND == CLUE]
        if clues and not firing.branches:
            return cell_at(clues[0])
        if swapped := swapped_cells(firing.pattern.shape):
            return self._place(str(swapped[0]))
        if len(literals) > 1 and all(is_edge(slot) for slot, _ in literals):
            every = [*literals, *(each for each in self.stated if is_edge(each[0]))]
            if shared := set.intersection(*(set(ends_of(slot)) for slot, _ in every)):
                return dot_at(min(shared))
        if firing.clash and is_off_grid:
            return grid.nearest_cell(cell_at(firing.clash[0]))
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
        match, anchor = self.firing.pattern.match, self.firing.anchor
        return [(anchor + slot, mask) for slot, mask in match if mask != NO_CLUE]

    def _on_grid(self, literal: Literal) -> bool:
        return bool(self.board.layout.blank[literal[0]] & ~literal[1])

    @cached_property
    def _say(self) -> str:
        shape = self.firing.pattern.shape
        if shape.say_at_border and not all(map(self._on_grid, self._matched)):
            return shape.say_at_border
        return shape.say

    def _phrases_of(self, template: str) -> Phrases:
        clues = [cell_at(slot) for slot, _ in self._matched if slot & KIND == CLUE]
        named = [
            self._place(name)
            for name in names_in(template)
            if name[0] == "r" and PLACE_NAME.fullmatch(name)
        ]
        focus = [cell for cell in (*named, *clues) if isinstance(cell, Cell)]
        if not focus and any(name.startswith("Dr") for name in names_in(template)):
            # Name a dot and its edges after one cell.
            facts = [self._fact(literal) for literal in self.stated]
            cells = [cell for fact in facts for cell in cells_of(fact, self.board.grid)]
            focus = sorted(cells, key=lambda cell: (-cells.count(cell), -cell.row, -cell.col))[:1]
        return Phrases(self.board.grid, focus)

    def _place(self, name: str) -> Place:
        place_at, offset = _turned(name, self.firing.pattern.turn)
        return place_at(self.firing.anchor + offset)

    def _fact(self, literal: Literal) -> Fact:
        return fact_of(self.board.stated(literal))

    def _phrase(self, phrases: Phrases, name: str) -> str:
        firing = self.firing
        if name in DIRECTIONS:
            return direction(firing.pattern.turn.compass(name))
        if name in ("then", "its"):
            if name == "its" and phrases.focus:
                phrases = phrases._replace(it=phrases.focus[0])
            return self._conclusion(phrases)
        if name == "given":
            return self._given(phrases)
        if name == "walls":
            return self._walls()
        if name == "suppose":
            supposed = [self._fact(self._supposed)] if firing.branches else []
            return phrases.statement(supposed, mood="were")
        if name.startswith(OWN_RESULT):
            words, facts = name.removeprefix(OWN_RESULT), map(self._fact, self.stated)
            return naming(words, RESULT, *facts) if self._is_result else words
        if PLACE_NAME.fullmatch(name):
            return phrases.place(self._place(name))
        return self._witness(name) or self._short_phrase(phrases, name)

    def _short_phrase(self, phrases: Phrases, name: str) -> str:
        if name == "clues":
            slots = [slot for slot, _ in self._matched if slot & KIND == CLUE]
            return clues_together([Clue(cell_at(s), self.board.clues[s]) for s in slots])
        if name == "outside":
            return say("step.with-outside") if self._compares_the_outside() else ""
        if name != "edges":
            return ""
        facts = list(map(self._fact, self.stated))
        has_clue = any(slot & KIND == CLUE for slot, _ in self._matched)
        phrases = phrases._replace(it=phrases.focus[0] if has_clue else None)
        words = phrases.edges([fact.edge for fact in facts if isinstance(fact, Mark)])
        return naming(words, RESULT, *facts) if self._is_result else words

    def _compares_the_outside(self) -> bool:
        pattern, anchor = self.firing.pattern, self.firing.anchor
        slots = (anchor + slot for slot, _ in pattern.match + pattern.then)
        return any(OUTSIDE in self.board.pair(slot) for slot in slots if is_relation(slot))

    @property
    def _is_result(self) -> bool:
        """Whether what the rule concludes is also where the step ends."""
        return bool(self.stated) and not (self.firing.clash or self.narrowing)

    def _conclusion(self, phrases: Phrases) -> str:
        clash = self.firing.clash
        if self._clashes_with_border:
            place = self.place() if clash and is_edge(clash[0]) else None
            if isinstance(place, Dot):
                return say("step.off-grid-at", dot=phrases.place(place))
            return say("step.off-grid")
        if clash:
            return phrases.statement([self._fact(negation(clash))], mood="must")
        return phrases.statement(list(map(self._fact, self.stated)), result=self._is_result)

    def _witness(self, variable: str) -> str:
        for witness in self.firing.witnesses:
            if evidence := witness.evidence.get(variable):
                own = self.firing.pattern.rule.words.get((variable, evidence.kind))
                template = own or messages()[f"witness.{evidence.kind}"]
                words = fill(template, partial(self._part, evidence.parts), is_sentence=False)
                is_tinted = 0 < len(evidence.area) <= _LARGEST_AREA
                return naming(words, AREA, *evidence.area) if is_tinted else words
        return ""

    def _part(self, parts: dict[str, Any], name: str) -> object:
        """A part of a witness. Its name tells its type; a place is a slot, or else a `Cell`."""
        value, phrases = parts[name], Phrases(self.board.grid, parts.get("focus", ()))
        if isinstance(value, Cell):
            return cell_words(value)
        slots = [value] if isinstance(value, int) else value
        match name:
            case "edge" | "edges" | "taken" | "spare":
                return phrases.edges(list(map(edge_at, slots)))
            case "dots":
                return listed([phrases.place(dot_at(slot)) for slot in slots])
            case "cell" | "cells":
                return cells_words([None if slot == OUTSIDE else cell_at(slot) for slot in slots])
            case "clue" | "clues":
                return clues_words([Clue(cell_at(s), self.board.clues[s]) for s in slots], None)
            case "together":
                return clues_together([Clue(cell_at(s), self.board.clues[s]) for s in slots])
            case "count":
                return say(f"number.{value}")
            case "faults":
                kinds, others = value
                clues = clues_together([Clue(cell_at(s), self.board.clues[s]) for s in others])
                faults = [say(f"objection.{kind}", clues=clues) for kind in kinds]
                return listed(faults, None, conjunction="or")
            case "lines":
                return counted(value, "line", spelled=True)
            case "ends":
                return counted(value, "loose end", spelled=True)
            case "colour":
                return say(f"colour.{value}")
            case "legs":
                legs = [
                    say("leg.round", edge=phrases.place(edge_at(heading)))
                    if isinstance(heading, int)
                    else say(f"leg.{heading}", steps=steps)
                    for heading, steps in value
                ]
                return listed(legs, None, conjunction="then")
        return value

    def _given(self, phrases: Phrases) -> str:
        cited = (need.literal for need in self.firing.needs if need.literal != self.firing.clash)
        facts = [fact_of(each) for each in cited if each[0] & KIND != CLUE]
        if self.firing.clash and not self._clashes_with_border:
            # What the step runs into is no reason for it, under whichever slot it is cited.
            facts = [fact for fact in facts if fact != self._fact(self.firing.clash)]
        statement = phrases.statement(facts)
        match facts:
            case [] if any(is_relation(slot) for slot, _ in self._matched):
                return say("step.all-outside")
            # The rule compares two cells, and one of them lies off the grid.
            case [Relation(_, None, same)] if any(s & KIND >= FIRST_NEAR for s, _ in self._matched):
                return say("step.like-outside" if same else "step.unlike-outside", fact=statement)
        return statement

    def _wall_crosses(self) -> list[Literal]:
        """The first two crosses that meet at a dot or, if none do, all of them."""
        crosses = [each for each in self._matched if is_edge(each[0]) and each[1] == CROSS]
        pairs = ([one, other] for one, other in combinations(crosses, 2))
        return next((p for p in pairs if {*ends_of(p[0][0])} & {*ends_of(p[1][0])}), crosses)

    def _walls(self) -> str:
        crosses = self._wall_crosses()
        real = sum(map(self._on_grid, crosses))
        parts = [say("step.border")] * (real < len(crosses)) + [say("value.cross")] * (real == 1)
        return listed([*parts, *[counted(real, "cross", "crosses", spelled=True)] * (real > 1)])


@cache
def _turned(name: str, turn: Turn) -> tuple[Callable[[int], Place], int]:
    """How to read the slot of a place in a rule's picture, and its offset from the anchor."""
    place = turn.place(parse_place(name))
    read = edge_at if isinstance(place, Edge) else dot_at if isinstance(place, Dot) else cell_at
    return read, offset_of(place)
