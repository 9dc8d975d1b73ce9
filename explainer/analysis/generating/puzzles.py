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
from explainer.analysis.generating.wishes import Wishes
from explainer.analysis.setting.clashes import clashing_in
from explainer.analysis.solutions import solutions
from explainer.language.catalogue import say
from explainer.model.audit import NONE, SEVERAL
from explainer.model.drafts import NO_SYMMETRY, open_cells
from explainer.model.errors import InputError
from explainer.model.geometry import Grid, parse_size
from explainer.model.puzzle import UNKNOWN_CLUE, Puzzle
from explainer.rulebook.book import Rulebook

# An attempt costs more with what-ifs, and far more on a steep plan.
_ATTEMPTS, _GUESSING_ATTEMPTS, _STEEP_ATTEMPTS = 120, 30, 6
_TIGHT_ATTEMPTS = 8
# Few cells may pin down no winding loop, so as the attempts run out the loop may be shorter.
_GIVES = (0, 0, 0, 0, 0.15, 0.3, 0.5, 1)


class GaveUpError(Exception):
    """The attempts ran out, or are pointless. The message is one line, and says what might help."""


def generate(
    size: Grid | str | None = None,
    *,
    draft: Puzzle | None = None,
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

    A `draft` takes the place of the size. Its digits are kept, each `?` becomes a clue, its open
    blanks may, and its lines and crosses hold in the solution.

    Wishes that cannot be met raise `InputError` at once. The iterator raises `GaveUpError` after
    `attempts` failures in a row, or at its start if it shows that a draft cannot be completed.
    """
    for name, number in (("count", count), ("attempts", attempts), ("jobs", jobs)):
        if number is not None and number < 1:
            raise InputError(f"{name} must be at least 1, not {number}")
    if (size is None) == (draft is None):
        raise InputError("give either a size, such as 7x7, or a draft to complete")
    wishes = Wishes(
        grid=draft.grid if draft else parse_size(str(size)),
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
        draft=draft,
    )
    refuse_the_impossible(wishes)
    plan = plan_of(wishes)
    usual = _STEEP_ATTEMPTS if plan.is_steep else _GUESSING_ATTEMPTS if plan.guesses else _ATTEMPTS
    if plan.layout.is_tight:
        usual = min(usual, _TIGHT_ATTEMPTS)
    return _puzzles(wishes, count, seed, attempts or usual, jobs)


def _ids(ids: Collection[str]) -> tuple[str, ...]:
    return (ids,) if isinstance(ids, str) else tuple(sorted(set(ids)))


def _puzzles(wishes: Wishes, count: int, seed: int, attempts: int, jobs: int) -> Iterator[Puzzle]:
    if wishes.draft:
        _check_draft(wishes.draft)
    seen: set[str] = set()
    gives = _GIVES if plan_of(wishes).layout.is_tight else (0,)
    made = failures = 0
    give: float = 0
    while True:
        work = partial(attempt, wishes, seed, give=give)
        for puzzle in in_order(work, itertools.count(made), jobs=jobs):
            made += 1
            if puzzle and (clues := "/".join(puzzle.clues)) not in seen:
                seen.add(clues)
                failures = 0
                digest = hashlib.sha256(clues.encode()).hexdigest()
                credited = wishes.draft or puzzle
                name = f"{wishes.grid}-{digest[:10]}"
                yield evolve(puzzle, id=name, title=credited.title, author=credited.author)
                if len(seen) == count:
                    return
            elif (failures := failures + 1) == attempts:
                found = f"{len(seen)} of {count} puzzles" if seen else "no puzzle"
                raise GaveUpError(
                    f"found {found}, and gave up after {attempts} fruitless "
                    f"attempt{'s' * (attempts > 1)}; {_advice(wishes)}"
                )
            elif (more := gives[failures * len(gives) // attempts]) > give:
                give = more
                break


def _check_draft(draft: Puzzle) -> None:
    if solutions(draft)[0] == NONE:
        raise GaveUpError(clashing_in(draft).told(draft.grid))
    is_closed = not open_cells(draft) and not any(draft.cells_with(UNKNOWN_CLUE))
    if is_closed and solutions(evolve(draft, marks=()))[0] == SEVERAL:
        raise GaveUpError(say("draft.closed"))


def _advice(wishes: Wishes) -> str:
    if wishes.draft:
        easing = "allow harder techniques with --max-tier"
        if wishes.named or wishes.tier or wishes.difficulty:
            easing = "ask for less"
        elif plan_of(wishes).guesses:
            easing = "try another --seed"
        return f"fix fewer digits, let more cells hold clues, {easing}, or give more --attempts"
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
