"""Hints that fit the solver: from what they have learned, or at a place that they choose."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TypedDict

from attrs import astuple

from explainer.analysis.hint_lessons import known_to, unlocked
from explainer.analysis.hints import hint, hint_of
from explainer.analysis.mistakes import check_marks
from explainer.analysis.open_moves import moves
from explainer.analysis.uniqueness import rules_for
from explainer.browser.cards import Cards
from explainer.browser.reasons import Reasons, wanted_in
from explainer.language.catalogue import say
from explainer.language.grammar import counted, listed
from explainer.model.area import Area
from explainer.model.facts import Fact, Mark
from explainer.model.geometry import Cell, parse_cell
from explainer.model.hint import HINT, OpenMove
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import LOOP, PATTERNS
from explainer.model.trace import STUCK
from explainer.render.glyphs import centre
from explainer.render.player_data import Json
from explainer.render.scene import Scene
from explainer.rulebook.book import Rulebook

_PATCH = '<rect class="solve-open tier-{}" x="{}" y="{}" width="68" height="68" rx="22"/>'


class Lesson(TypedDict):
    title: str
    address: str
    techniques: list[str]


class Questions:
    def __init__(self, cards: Cards) -> None:
        self._cards, self._reasons = cards, Reasons(cards)

    def on_hint(
        self,
        puzzle: Puzzle,
        notes: Sequence[Fact],
        learned: list[str],
        lessons: list[Lesson],
        assume_unique: bool = False,
    ) -> Json:
        if first := self._reasons.before_any_move(puzzle, notes):
            return first
        book, want = self._cards.book, wanted_in(puzzle)
        known = known_to(learned, book)
        found = hint(puzzle, rules=known, want=want, assume_unique=assume_unique)
        if found.status != STUCK:
            return self._reasons.told(found)
        taught = [each["techniques"] for each in lessons]
        found = unlocked(puzzle, learned, taught, book, want, assume_unique)
        if found.status != HINT:
            return self._reasons.told(found)
        missing = [each for each in found.techniques if each.id not in known.assuming_unique().ids]
        teaching = [
            (number, lesson)
            for number, lesson in enumerate(lessons, 1)
            if any(each.id in lesson["techniques"] for each in missing)
        ]
        names = [say("solving.lesson", number=n, title=each["title"]) for n, each in teaching]
        key = "solving.unlocks" if len(names) == 1 else "solving.unlock"
        said = [
            say("solving.unlearned"),
            say(key, lessons=listed(names)) if names else say("solving.untaught"),
        ]
        card = self._cards.card(
            "Something new is needed",
            said,
            Scene(puzzle),
            links=[(f"Open lesson {number}", each["address"]) for number, each in teaching],
        )
        return {"status": "unlearned", "cards": [card]}

    def on_moves(
        self,
        puzzle: Puzzle,
        notes: Sequence[Fact],
        learned: list[str] | None = None,
        lessons: list[Lesson] | None = None,
        harder: bool = False,
        assume_unique: bool = False,
    ) -> Json:
        """Where the moves are, and how hard. Their techniques and marks are not shown."""
        if first := self._reasons.before_any_move(puzzle, notes):
            return first
        found = _open(puzzle, self._book(puzzle, learned, assume_unique), harder)
        if not found:
            if learned is None:
                return self._reasons.hint(puzzle, notes, assume_unique)
            return self.on_hint(puzzle, notes, learned, lessons or [], assume_unique)
        places = _places(found)
        groups = [
            (tier, [move.at for move in run])
            for tier, run in groupby(places.values(), lambda move: move.technique.tier)
        ]
        title = f"Moves at {counted(len(places), 'place')}"
        patches = "".join(
            _PATCH.format(move.technique.tier, *(each - 34 for each in centre(cell)))
            for cell, move in places.items()
        )
        card = self._cards.page(
            title, {"under": patches, "areas": [astuple(Area.around(places))]}, open_places=groups
        )
        return {"status": "moves", "cards": [card]}

    def on_move(
        self,
        puzzle: Puzzle,
        at: str,
        harder: bool,
        learned: list[str] | None = None,
        assume_unique: bool = False,
    ) -> Json:
        """The hint for one of the places that `on_moves` gave."""
        book = self._book(puzzle, learned, assume_unique)
        move = _places(_open(puzzle, book, harder))[parse_cell(at)]
        return self._reasons.told(hint_of(puzzle, move.steps, book))

    def _book(self, puzzle: Puzzle, learned: list[str] | None, assume_unique: bool) -> Rulebook:
        book = self._cards.book if learned is None else known_to(learned, self._cards.book)
        return rules_for(check_marks(puzzle), book, assume_unique)[0]


def _open(puzzle: Puzzle, book: Rulebook, harder: bool) -> list[OpenMove]:
    """The basics and patterns, or else the easiest tier that has a move.

    Chains of notes reach most of a board, so they come only if `harder` moves are asked for.
    """
    usual = book.restricted(max_tier=LOOP if harder else PATTERNS)
    found = moves(puzzle, rules=usual, all=True) or moves(puzzle, rules=book)
    kept, made = [], set[Mark]()
    for _, run in groupby(found, lambda move: move.technique.tier):
        # A harder way to the same marks is no further move.
        fresh = [move for move in run if not made.issuperset(move.new_marks)]
        kept += fresh
        made.update(mark for move in fresh for mark in move.new_marks)
    return kept


def _places(found: Sequence[OpenMove]) -> dict[Cell, OpenMove]:
    """The easiest move at each."""
    places: dict[Cell, OpenMove] = {}
    for move in found:
        places.setdefault(move.at, move)
    return places
