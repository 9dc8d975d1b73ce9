"""A walkthrough's way through a puzzle."""

from __future__ import annotations

from collections.abc import Collection

from attrs import evolve

from explainer.analysis.solving import solve
from explainer.model.notes import Notes
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Trace
from explainer.rulebook.book import Rulebook


def walkthrough(
    puzzle: Puzzle,
    *,
    rules: Rulebook | None = None,
    max_tier: str | None = None,
    only: Collection[str] | None = None,
    without: Collection[str] = (),
    time_limit: float | None = None,
    notes: Notes | None = None,
) -> Trace:
    """A trace from the puzzle's marks, to be told in chapters. It ends as `solve` does."""
    log = solve(
        puzzle, rules=rules, max_tier=max_tier, only=only, without=without, time_limit=time_limit
    )
    return evolve(log, is_planned=True, notes=notes or Notes())
