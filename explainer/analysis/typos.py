"""Which clue of a puzzle with no solution may have been copied wrongly."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve, frozen

from explainer import engine
from explainer.analysis.auditing.faults import conflict_of
from explainer.analysis.shrinking import ever_fewer
from explainer.analysis.solutions import solutions
from explainer.analysis.solving import solve
from explainer.model.audit import ONE
from explainer.model.budget import Budget, OutOfTimeError
from explainer.model.facts import Clue
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import LOOP
from explainer.rulebook.book import Rulebook

_LIKELY_CLUES = range(4)


@frozen
class Suspects:
    """The `conflict` clues cannot all hold, so at least one of them is wrong.

    Each of the `corrections`, put in place of the clue in its cell, leaves exactly one solution.
    There may be others that were not found in time.
    """

    conflict: tuple[Clue, ...]
    corrections: tuple[Clue, ...]


def suspects_of(puzzle: Puzzle, book: Rulebook, time_limit: float) -> Suspects:
    """The clues must have no solution. Each of three stages has `time_limit` seconds."""
    puzzle = evolve(puzzle, marks=())
    conflict, is_least = conflict_of(puzzle, book, time.monotonic() + time_limit)
    if not is_least:
        conflict = _cut_by_rules(puzzle, conflict, book, time.monotonic() + time_limit)
    deadline = time.monotonic() + time_limit
    corrections: list[Clue] = []
    with suppress(OutOfTimeError):
        for clue in conflict:
            corrections.extend(_corrections(puzzle, clue, book, deadline))
    return Suspects(conflict, tuple(corrections))


def _cut_by_rules(
    puzzle: Puzzle, conflict: tuple[Clue, ...], book: Rulebook, deadline: float
) -> tuple[Clue, ...]:
    """Without SAT a large, sparse grid cannot be counted, but the rules still see a clash."""
    blank = puzzle.with_clues(removed=puzzle.clue_facts())

    def clash(clues: tuple[Clue, ...]) -> bool:
        return not _narrowed(blank.with_clues(clues), book, deadline)

    with suppress(OutOfTimeError):
        if not clash(conflict):
            cited = solve(puzzle, rules=book, time_limit=deadline - time.monotonic()).conflict
            return min(conflict, cited or conflict, key=len)
        for fewer in ever_fewer(conflict, clash):
            conflict = fewer
    return conflict


def _corrections(puzzle: Puzzle, clue: Clue, book: Rulebook, deadline: float) -> Iterator[Clue]:
    without = _narrowed(puzzle.with_clues(removed=[clue]), book, deadline)
    if not without:
        return
    for other in (Clue(clue.cell, value) for value in _LIKELY_CLUES if value != clue.value):
        mended = _narrowed(without.with_clues([other]), book, deadline)
        if mended and solutions(mended, deadline)[0] == ONE:
            yield other


def _narrowed(puzzle: Puzzle, book: Rulebook, deadline: float) -> Puzzle | None:
    """With the marks that follow without trial and error, unless those end in a contradiction."""
    reached = engine.reach(puzzle, book, Budget(deadline=deadline)).to(LOOP)
    return None if reached.is_broken else evolve(puzzle, marks=reached.marks())
