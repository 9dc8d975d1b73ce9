"""Hints for someone who has learned only some of the techniques."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate
from operator import or_

from explainer.analysis.hints import hint
from explainer.model.hint import HINT, Hint
from explainer.model.puzzle import Puzzle
from explainer.rulebook.book import Rulebook


def known_to(learned: Iterable[str], book: Rulebook) -> Rulebook:
    """With the basics, and the ways to break the rules of the game, which need no teaching."""
    only = {*learned}.intersection(book.assuming_unique().ids)
    return book.restricted(only=only.union(rule.id for rule in book if rule.only_refutes))


def unlocked(
    puzzle: Puzzle,
    learned: Collection[str],
    lessons: Sequence[Collection[str]],
    book: Rulebook,
    want: str | None = None,
    assume_unique: bool = False,
) -> Hint:
    """The first hint to be had by going on with the course, from one lesson alone if that will do.

    `lessons` has the techniques of each, in the order of the course.
    """
    fresh = [new for lesson in lessons if (new := {*lesson} - {*learned})]

    def hint_with(more: Collection[str]) -> Hint:
        return hint(
            puzzle, rules=known_to([*learned, *more], book), want=want, assume_unique=assume_unique
        )

    for lesson, so_far in zip(fresh, accumulate(fresh, or_), strict=True):
        if (found := hint_with(so_far)).status == HINT:
            alone = hint_with(lesson)
            return alone if alone.status == HINT else found
    return hint(puzzle, rules=book, want=want, assume_unique=assume_unique)
