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
from explainer.analysis.generating.refusals import refuse_the_impossible
from explainer.analysis.generating.wishes import NO_SYMMETRY, Wishes
from explainer.model.errors import InputError
from explainer.model.geometry import Grid, parse_size
from explainer.model.puzzle import Puzzle
from explainer.rulebook.book import Rulebook

# An attempt costs more with what-ifs, and far more on a steep plan.
_ATTEMPTS, _GUESSING_ATTEMPTS, _STEEP_ATTEMPTS = 120, 30, 6


class GaveUpError(Exception):
    """The attempts ran out. The message is one line, and says what might help."""


def generate(
    size: Grid | str,
    *,
    tier: str | None = None,
    requires: Collection[str] = (),
    needs: Collection[str] = (),
    features: Collection[str] = (),
    max_tier: str | None = None,
    only: Collection[str] | None = None,
    without: Collection[str] = (),
    difficulty: tuple[float, float] | None = None,
    symmetry: str = NO_SYMMETRY,
    count: int = 1,
    seed: int = 0,
    attempts: int | None = None,
    jobs: int = 1,
    rules: Rulebook | None = None,
) -> Iterator[Puzzle]:
    """`count` different puzzles, each with one solution, as they are found.

    `tier`, `difficulty` and `requires` are as `audit` reports them. With `max_tier`, `only` and
    `without`, `solve` finishes each puzzle, using all of `features`, and gets stuck if it has to
    do without any one of `needs`.

    Wishes that cannot be met raise `InputError` at once. The iterator raises `GaveUpError` after
    `attempts` failures in a row.
    """
    for name, number in (("count", count), ("attempts", attempts), ("jobs", jobs)):
        if number is not None and number < 1:
            raise InputError(f"{name} must be at least 1, not {number}")
    wishes = Wishes(
        grid=parse_size(str(size)),
        tier=tier,
        max_tier=max_tier,
        only=None if only is None else _ids(only),
        without=_ids(without),
        features=_ids(features),
        needs=_ids(needs),
        requires=_ids(requires),
        difficulty=difficulty and (float(difficulty[0]), float(difficulty[1])),
        symmetry=symmetry,
        rules=rules,
    )
    refuse_the_impossible(wishes)
    plan = plan_of(wishes)
    usual = _STEEP_ATTEMPTS if plan.is_steep else _GUESSING_ATTEMPTS if plan.guesses else _ATTEMPTS
    return _puzzles(wishes, count, seed, attempts or usual, jobs)


def _ids(ids: Collection[str]) -> tuple[str, ...]:
    return (ids,) if isinstance(ids, str) else tuple(sorted(set(ids)))


def _puzzles(wishes: Wishes, count: int, seed: int, attempts: int, jobs: int) -> Iterator[Puzzle]:
    seen: set[str] = set()
    failures = 0
    for puzzle in in_order(partial(attempt, wishes, seed), itertools.count(), jobs=jobs):
        if puzzle and (clues := "/".join(puzzle.clues)) not in seen:
            seen.add(clues)
            failures = 0
            digest = hashlib.sha256(clues.encode()).hexdigest()
            yield evolve(puzzle, id=f"{wishes.grid}-{digest[:10]}")
            if len(seen) == count:
                return
        elif (failures := failures + 1) == attempts:
            found = f"{len(seen)} of {count} puzzles" if seen else "no puzzle"
            raise GaveUpError(
                f"found {found}, and gave up after {attempts} fruitless "
                f"attempt{'s' * (attempts > 1)}; {_advice(wishes)}"
            )


def _advice(wishes: Wishes) -> str:
    if outdone := [*wishes.requires, *wishes.needs]:
        ids = ",".join(outdone)
        return f"other rules may always stand in, so try --features {ids}, or more --attempts"
    if wishes.features and wishes.only is None:
        return "easier rules may get there first, so try --only with a few, or more --attempts"
    if wishes.features:
        return "it may lean on rules that --only leaves out, so add some, or try more --attempts"
    if wishes.difficulty:
        return "try a wider --difficulty, another size, or more --attempts"
    return "try a larger grid, or more --attempts"
