"""Positions to practise one technique on: from the shipped bank, and then by search."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from random import Random

from attrs import evolve

from explainer.analysis.generating import GaveUpError
from explainer.analysis.teaching.drills.bank import positions_for, shipped_bank
from explainer.analysis.teaching.drills.positions import drill_at, rules_for
from explainer.analysis.teaching.drills.search import Search
from explainer.language.catalogue import say
from explainer.language.grammar import counted
from explainer.model.drill import Drill, Position
from explainer.model.errors import InputError
from explainer.model.symmetry import TURNS, Turn
from explainer.rulebook.book import Rulebook, shipped_rules
from explainer.rulebook.rule import Rule

ATTEMPTS = 40


def drill(
    technique: str,
    *,
    count: int = 1,
    seed: int = 0,
    attempts: int | None = None,
    rules: Rulebook | None = None,
) -> Iterator[Drill]:
    """`count` positions, each on a different loop, where the technique has the easiest move.

    An unknown id raises `InputError` at once. The iterator raises `GaveUpError` once `attempts`
    new puzzles in a row have had no such position.
    """
    for name, number in (("count", count), ("attempts", attempts)):
        if number is not None and number < 1:
            raise InputError(f"{name} must be at least 1, not {number}")
    book = rules_for(technique, rules or shipped_rules())
    return _drills(book[technique], book, count, seed, attempts or ATTEMPTS)


def turned(position: Position, turn: Turn) -> Position:
    onto = turn.onto(position.puzzle.grid)
    return Position(turn.puzzle(position.puzzle), frozenset(map(onto.place, position.solution)))


def _drills(rule: Rule, book: Rulebook, count: int, seed: int, attempts: int) -> Iterator[Drill]:
    random = Random(f"{seed}/{rule.id}")
    search = Search(Counter({rule.id: count}), book, random, attempts)
    found = chain(_banked(rule, search), search.afresh())
    number = 0
    for number, each in enumerate(islice(found, count), 1):
        marks = sorted(each.puzzle.marks, key=lambda mark: mark.edge)
        yield evolve(each, puzzle=evolve(each.puzzle, marks=marks, id=f"{rule.id}-{seed}-{number}"))
    if number < count:
        gave_up = say(
            "drill.gave-up-after" if number else "drill.gave-up",
            found=number,
            count=count,
            id=rule.id,
            puzzles=counted(attempts, "new puzzle"),
        )
        raise GaveUpError(gave_up)


def _banked(rule: Rule, search: Search) -> Iterator[Drill]:
    """Each is checked afresh, since the rules may not be those that it was found with."""
    random = search.random
    positions = list(positions_for(rule.id, shipped_bank()))
    for position in random.sample(positions, len(positions)):
        if found := drill_at(turned(position, random.choice(TURNS)), rule, search.book):
            search.note(rule.id, found.position)
            yield found
