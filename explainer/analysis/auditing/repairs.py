"""The smallest edits that leave one solution, and keep the symmetry of the clues' cells."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress

from attrs import evolve

from explainer import engine
from explainer.analysis.auditing.faults import CLUE_VALUES, NEARLY_SOUND, Fix, Fixer, LoopFinder
from explainer.analysis.solutions import Loop
from explainer.model.audit import Repair
from explainer.model.budget import Budget, OutOfBudgetError
from explainer.model.drafts import Orbit, orbits, turns_of
from explainer.model.facts import Clue, Mark
from explainer.model.geometry import Cell
from explainer.model.puzzle import BLANK, UNKNOWN_CLUE, Puzzle
from explainer.model.tiers import BASICS, SEARCH, WHAT_IF, height
from explainer.oracle.truth import holds
from explainer.rulebook.book import Rulebook

MOST_REPAIRS = 4
# Of each kind, this many are graded, so that there is a choice of tiers.
_COMPARED = 4
_MOST_CLUES_CHANGED = 24
_GRADING_WORK = 1_000_000


def repairs_of_ambiguity(
    stalled: Puzzle,
    loops: Sequence[Loop],
    book: Rulebook,
    deadline: float | None,
    *,
    addable: Iterable[Orbit] | None = None,
    locked: Collection[Cell] = (),
    keeping: Collection[Mark] = (),
) -> tuple[Repair, ...]:
    """Clues are added by whole orbits: unless they are given, those of the puzzle's own symmetry.

    The puzzle's marks, which must follow from its clues, only speed the search. Those in `keeping`
    hold in each repair's solution.
    """
    puzzle = evolve(stalled, marks=())
    fixer = Fixer(stalled, loops, deadline, _own_orbits(puzzle) if addable is None else addable)
    fixes = _gathered(fixer.fixes(), keeping)
    additions = sorted(fixes, key=lambda fix: len(fix[1]))[:_COMPARED]
    changes: list[Fix] = []
    if not additions or len(additions[0][1]) <= NEARLY_SOUND:
        doubtful = puzzle.grid.cells_inside(loops[0] ^ loops[1])

        def distance(clue: Clue) -> int:
            return min(abs(clue.cell.row - c.row) + abs(clue.cell.col - c.col) for c in doubtful)

        nearest = sorted((c for c in puzzle.clue_facts() if c.cell not in locked), key=distance)
        changes = _gathered(_changes(puzzle, nearest, deadline), keeping)
    return _chosen(puzzle, [*additions, *changes], book, deadline)


def repairs_of_conflict(
    puzzle: Puzzle,
    conflict: Sequence[Clue],
    book: Rulebook,
    deadline: float | None,
    *,
    keeping: Collection[Mark] = (),
) -> tuple[Repair, ...]:
    """Each changes one of these clues."""
    changes = _gathered(_changes(puzzle, conflict, deadline), keeping)
    return _chosen(puzzle, changes, book, deadline)


def _own_orbits(puzzle: Puzzle) -> list[Orbit]:
    blanks = set(puzzle.cells_with(BLANK))
    whole = [orbit for orbit in orbits(puzzle.grid, turns_of(puzzle)) if orbit[0] in blanks]
    return [*whole, *((cell,) for cell in puzzle.cells_with(UNKNOWN_CLUE))]


def _gathered(fixes: Iterable[tuple[Fix, bool]], keeping: Collection[Mark]) -> list[Fix]:
    """Until enough are as small as can be, or the budget ends. None holds another."""
    found: dict[frozenset[Clue], Fix] = {}
    smallest: set[frozenset[Clue]] = set()
    with suppress(OutOfBudgetError):
        for (loop, added), is_single in fixes:
            if all(holds(mark, loop) for mark in keeping):
                found[frozenset(added)] = loop, added
                smallest |= {frozenset(added)} if is_single else set()
            if len(smallest) == _COMPARED:
                break
    return [fix for clues, fix in found.items() if not any(other < clues for other in found)]


def _changes(
    puzzle: Puzzle, suspects: Sequence[Clue], deadline: float | None
) -> Iterator[tuple[Fix, bool]]:
    suspects = suspects[:_MOST_CLUES_CHANGED]
    finder = LoopFinder(puzzle.with_clues(removed=suspects), deadline)
    for clue in suspects:
        others = [other for other in suspects if other != clue]
        for changed in (Clue(clue.cell, value) for value in CLUE_VALUES if value != clue.value):
            if len(found := finder.loops([*others, changed], 2)) == 1:
                yield (found[0], [changed]), True


def _chosen(
    puzzle: Puzzle, fixes: Iterable[Fix], book: Rulebook, deadline: float | None
) -> tuple[Repair, ...]:
    """The smallest of each kind and tier comes before a second one like it."""
    graded = []
    for loop, clues in fixes:
        with suppress(OutOfBudgetError):
            graded.append(_graded(puzzle, loop, clues, book, deadline))

    def rank(repair: Repair) -> tuple[int, int]:
        return len(repair.clues), height(repair.tier)

    graded.sort(key=rank)
    firsts = {(bool(each.added), each.tier): each for each in reversed(graded)}
    varied = sorted(graded, key=lambda each: each not in firsts.values())
    return tuple(sorted(varied[:MOST_REPAIRS], key=rank))


def _graded(
    puzzle: Puzzle, loop: Loop, clues: list[Clue], book: Rulebook, deadline: float | None
) -> Repair:
    reached = engine.reach(puzzle.with_clues(clues), book, Budget(_GRADING_WORK, deadline))
    reached.expect(loop)
    tier = max((gain.tier for gain in reached.gains(WHAT_IF)), key=height, default=BASICS)
    clues = sorted(clues, key=lambda clue: clue.cell)
    added = tuple(clue for clue in clues if puzzle.clue_at(clue.cell) is None)
    changed = tuple(clue for clue in clues if clue not in added)
    return Repair(added, changed, tier if reached.is_solved else SEARCH)
