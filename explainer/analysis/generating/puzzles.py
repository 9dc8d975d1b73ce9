"""Attempt after attempt, until there are enough puzzles."""

from __future__ import annotations

import hashlib
import itertools
from collections.abc import Collection, Iterator
from functools import partial

from attrs import evolve

from explainer.analysis.batches import in_order
from explainer.analysis.generating.attempts import attempt
from explainer.analysis.generating.plans import plan_of
from explainer.analysis.generating.wishes import Wishes
from explainer.model.geometry import Grid, parse_size
from explainer.model.puzzle import Puzzle
from explainer.rulebook.book import Rulebook

ATTEMPTS = 200


class GaveUpError(Exception):
    """The attempts ran out. The message is one line, and says what might help."""


def generate(
    size: Grid | str,
    *,
    tier: str | None = None,
    max_tier: str | None = None,
    only: Collection[str] | None = None,
    without: Collection[str] = (),
    features: Collection[str] = (),
    needs: Collection[str] = (),
    requires: Collection[str] = (),
    symmetry: str = "none",
    count: int = 1,
    seed: int = 0,
    attempts: int = ATTEMPTS,
    jobs: int = 1,
    rules: Rulebook | None = None,
) -> Iterator[Puzzle]:
    """`count` different puzzles, each with one solution."""
    wishes = Wishes(
        grid=parse_size(str(size)),
        tier=tier,
        max_tier=max_tier,
        only=None if only is None else tuple(sorted(only)),
        without=tuple(sorted(without)),
        features=tuple(sorted(features)),
        needs=tuple(sorted(needs)),
        requires=tuple(sorted(requires)),
        symmetry=symmetry,
        rules=rules,
    )
    plan_of(wishes)
    return itertools.islice(_puzzles(wishes, seed, attempts, jobs), count)


def _puzzles(wishes: Wishes, seed: int, attempts: int, jobs: int) -> Iterator[Puzzle]:
    seen, failures = set(), 0
    for puzzle in in_order(partial(attempt, wishes, seed), itertools.count(), jobs=jobs):
        if puzzle and puzzle.clues not in seen:
            seen.add(puzzle.clues)
            failures = 0
            digest = hashlib.sha256("/".join(puzzle.clues).encode()).hexdigest()[:8]
            yield evolve(puzzle, id=f"{wishes.grid}-{digest}")
        elif (failures := failures + 1) >= attempts:
            raise GaveUpError(f"gave up after {attempts} attempts")
