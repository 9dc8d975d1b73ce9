"""Whether a learner has gone wrong, and which marks are to blame. Nothing here is explained."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from attrs import evolve, frozen

from explainer import engine
from explainer.analysis.shrinking import ever_fewer
from explainer.analysis.solutions import Loops, solutions
from explainer.model.audit import NONE, ONE, SEVERAL, UNDECIDED
from explainer.model.budget import Budget, OutOfBudgetError
from explainer.model.facts import CornerNote, Fact, Mark, Relation
from explainer.model.geometry import Grid, Place
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import LOOP, WHAT_IF
from explainer.oracle.truth import holds
from explainer.rulebook.book import shipped_rules

# For what-ifs on a puzzle whose solutions could not be counted.
_SOLVING_BUDGET = 2_000_000


@frozen
class Check:
    """`solutions` is the verdict on the clues alone; `completions` on the clues and the marks.

    Each is `none`, `one`, `several` or `undecided`, and `loops` are up to two completions.
    `wrong` marks are in no solution. `incompatible` ones are each in some solution, but not all in
    one. `certain` marks are known to be in every solution. With no solution, no mark is blamed.
    """

    solutions: str
    completions: str
    loops: Loops = ()
    wrong: tuple[Mark, ...] = ()
    incompatible: tuple[Mark, ...] = ()
    certain: tuple[Mark, ...] = ()

    @property
    def has_mistake(self) -> bool:
        return bool(self.wrong or self.incompatible)


@frozen
class Change:
    """One gesture on a board, as its marks and notes."""

    added: tuple[Fact, ...] = ()
    removed: tuple[Fact, ...] = ()

    def undo(self, facts: dict[Fact, None]) -> None:
        for fact in self.added:
            facts.pop(fact, None)
        facts.update(dict.fromkeys(self.removed))


@frozen
class _Known:
    """Of the clues alone. `forced` marks are in every solution, but may not be all that are."""

    verdict: str
    loops: Loops = ()
    forced: frozenset[Mark] = frozenset()
    deadline: float | None = None


def check_marks(puzzle: Puzzle, deadline: float | None = None) -> Check:
    """No mark is blamed, and none is cleared, on a guess: what cannot be told is `undecided`."""
    known, marks = _known(puzzle.clues, deadline), tuple(dict.fromkeys(puzzle.marks))
    if known.verdict == NONE:
        return Check(NONE, NONE)
    if known.verdict == ONE:
        right = tuple(mark for mark in marks if holds(mark, known.loops[0]))
        if wrong := tuple(mark for mark in marks if not holds(mark, known.loops[0])):
            return Check(ONE, NONE, wrong=wrong, certain=right)
        return Check(ONE, ONE, known.loops, certain=right)
    certain = tuple(mark for mark in marks if mark in known.forced)
    wrong = tuple(mark for mark in marks if mark.flipped() in known.forced)
    completions, loops = known.verdict, known.loops
    if wrong:
        completions, loops = NONE, ()
    elif len(certain) < len(marks):
        completions, loops = _fitting(puzzle, known, marks)
    check = Check(known.verdict, completions, loops, wrong, certain=certain)
    if completions != NONE or known.verdict != SEVERAL:
        return check
    if wrong := _in_no_solution(puzzle, known, marks):
        return evolve(check, wrong=wrong)
    return evolve(check, incompatible=_fewest_incompatible(puzzle, known, marks))


def wrong_notes(check: Check, notes: Iterable[Fact]) -> tuple[Fact, ...]:
    """Shades and corner notes are judged only where the marks leave one solution."""
    loop = check.loops[0] if check.completions == ONE else None
    return tuple(note for note in notes if loop is not None and not holds(note, loop))


def last_right(
    puzzle: Puzzle, notes: Iterable[Fact], course: Sequence[Change]
) -> tuple[int, tuple[Fact, ...]] | None:
    """How many changes of the `course` that led here must go to leave no mistake, and what is left.

    The clues stay as they are now, so marks that were made on a larger grid are left out.
    """
    facts = dict.fromkeys((*puzzle.marks, *notes))
    for undone, change in enumerate([Change(), *reversed(course)]):
        change.undo(facts)
        fitting = tuple(fact for fact in facts if fits(fact, puzzle.grid))
        marks = tuple(fact for fact in fitting if isinstance(fact, Mark))
        check = check_marks(evolve(puzzle, marks=marks))
        if check.completions != NONE and not wrong_notes(check, fitting):
            return undone, fitting
    return None


def fits(fact: Fact, grid: Grid) -> bool:
    return place_of(fact) in grid


def place_of(fact: Fact) -> Place:
    """Where a solver's mark, shade or corner note is written."""
    if isinstance(fact, CornerNote):
        return fact.corner.dot
    assert isinstance(fact, Mark | Relation)
    return fact.edge if isinstance(fact, Mark) else fact.first


@lru_cache(maxsize=16)
def _known(clues: tuple[str, ...], deadline: float | None) -> _Known:
    """Kept, since a learner asks about the same puzzle again and again."""
    puzzle = Puzzle(clues)
    solving = engine.reach(puzzle, shipped_rules(), Budget(_SOLVING_BUDGET, deadline))
    # The rules settle most puzzles sooner than a count does, and narrow the rest.
    if not _settles(solving, LOOP):
        verdict, loops = solutions(evolve(puzzle, marks=solving.marks()), deadline)
        if verdict != UNDECIDED or not _settles(solving, WHAT_IF):
            return _Known(verdict, loops, frozenset(solving.marks()), deadline)
    if solving.is_broken:
        return _Known(NONE)
    return _Known(ONE, (frozenset(mark.edge for mark in solving.marks() if mark.line),))


def _settles(solving: engine.Solving, up_to: str) -> bool:
    with suppress(OutOfBudgetError):
        return solving.to(up_to).is_solved or solving.is_broken
    return False


def _fitting(puzzle: Puzzle, known: _Known, marks: Iterable[Mark]) -> tuple[str, Loops]:
    """The marks must not go against the forced ones."""
    position = evolve(puzzle, marks=sorted({*known.forced, *marks}, key=str))
    return solutions(position, known.deadline)


def _in_no_solution(puzzle: Puzzle, known: _Known, marks: Sequence[Mark]) -> tuple[Mark, ...]:
    loops, wrong = list(known.loops), []
    for mark in marks:
        if mark.flipped() in known.forced:
            wrong.append(mark)
        elif not any(holds(mark, loop) for loop in loops):
            verdict, found = _fitting(puzzle, known, [mark])
            loops += found
            if verdict == NONE:
                wrong.append(mark)
    return tuple(wrong)


def _fewest_incompatible(puzzle: Puzzle, known: _Known, marks: Sequence[Mark]) -> tuple[Mark, ...]:
    doubtful = (mark for mark in marks if mark not in known.forced)
    *_, fewest = ever_fewer(doubtful, lambda rest: _fitting(puzzle, known, rest)[0] == NONE)
    return fewest
