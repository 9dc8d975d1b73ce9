"""One next move from a learner's position. Mistakes come first."""

from __future__ import annotations

from collections.abc import Container

from attrs import evolve

from explainer import engine
from explainer.analysis import hint_words as words
from explainer.analysis import solutions
from explainer.analysis.blame import reason_against, shortest_clash
from explainer.analysis.closed_loops import clues_left_unmet, finished_loop
from explainer.analysis.hint_places import area_of, roughly_around
from explainer.analysis.mistakes import Check, check_marks
from explainer.analysis.solving import SEARCH_BUDGET, WHAT_IF_BUDGET, solve
from explainer.analysis.uniqueness import rules_for
from explainer.model.audit import NONE, SEVERAL, UNDECIDED
from explainer.model.budget import (
    Budget,
    OutOfTimeError,
    OutOfWorkError,
    deadline_after,
    seconds_until,
)
from explainer.model.effort import idea_of
from explainer.model.errors import InputError
from explainer.model.geometry import Cell
from explainer.model.hint import CROSSES, EITHER, HINT, LINES, MISTAKE, WANTS, Hint
from explainer.model.puzzle import Puzzle
from explainer.model.trace import AMBIGUOUS, SOLVED, STUCK, UNSOLVABLE, Step, marks_of
from explainer.rulebook.book import Rulebook, shipped_rules

_KINDS = {LINES: {True}, CROSSES: {False}, EITHER: {True, False}}


def hint(
    puzzle: Puzzle,
    *,
    rules: Rulebook | None = None,
    want: str | None = None,
    near: Cell | None = None,
    time_limit: float | None = None,
    assume_unique: bool = False,
) -> Hint:
    """The whole hint; `Hint.at_level` holds part of it back.

    `want` is `lines`, `crosses` or `either`; by default, the kinds that are marked already. Of
    equally easy moves it takes the closest to `near`, by default the last mark. `time_limit` is
    in seconds.
    """
    if want is not None and want not in WANTS:
        raise InputError(f"a hint cannot end in {want!r}; choose one of {', '.join(WANTS)}")
    if near is not None and near not in puzzle.grid:
        raise InputError(f"{near} is off the {puzzle.grid} grid")
    deadline = deadline_after(time_limit)
    check = check_marks(puzzle, deadline)
    book, unassumed = rules_for(check, rules or shipped_rules(), assume_unique)
    if finished_loop(puzzle):
        found = _verdict(puzzle, SOLVED, words.SOLVED)
    elif check.has_mistake:
        found = _mistake(puzzle, check, book, deadline)
    elif check.solutions == NONE:
        found = _no_solution(puzzle, book, deadline)
    elif check.completions == NONE:
        found = _verdict(puzzle, UNSOLVABLE, words.NO_COMPLETION)
    else:
        kinds = _KINDS[want] if want else {mark.line for mark in puzzle.marks} or _KINDS[EITHER]
        last = puzzle.marks[-1].edge if puzzle.marks else Cell(1, 1)
        found = _move(puzzle, check, book, kinds, puzzle.grid.nearest_cell(near or last), deadline)
    return evolve(found, caution=f"{caution_for(puzzle, found.status, check)} {unassumed}".strip())


def caution_for(puzzle: Puzzle, status: str, check: Check) -> str:
    unchecked = check.completions == UNDECIDED and not check.loops
    if status == HINT and unchecked and {*puzzle.marks} - {*check.certain}:
        return words.UNCHECKED
    several = check.solutions == SEVERAL
    return words.SEVERAL if several and status != AMBIGUOUS else ""


def _verdict(puzzle: Puzzle, status: str, sentence: str) -> Hint:
    return Hint(puzzle, status, words.at_every_level(sentence))


def _move(
    puzzle: Puzzle,
    check: Check,
    book: Rulebook,
    kinds: set[bool],
    near: Cell,
    deadline: float | None,
) -> Hint:
    budget = Budget(WHAT_IF_BUDGET + SEARCH_BUDGET, deadline)
    is_ambiguous = check.completions == SEVERAL
    try:
        steps = engine.decide(puzzle, kinds, book, budget, near=near, supposing=not is_ambiguous)
    except OutOfTimeError:
        return _verdict(puzzle, STUCK, words.OUT_OF_TIME)
    except OutOfWorkError:
        return _verdict(puzzle, STUCK, words.OUT_OF_WORK)
    if not steps and is_ambiguous:
        loops = tuple(tuple(sorted(loop)) for loop in check.loops)
        return evolve(_verdict(puzzle, AMBIGUOUS, words.AMBIGUOUS), solutions=loops)
    if not steps:
        return _verdict(puzzle, STUCK, words.NO_MOVE)
    if steps[-1].is_contradiction:
        return _with_steps(_verdict(puzzle, UNSOLVABLE, words.NO_COMPLETION), steps, book)
    return hint_of(puzzle, steps, book, kinds)


def hint_of(
    puzzle: Puzzle, steps: tuple[Step, ...], book: Rulebook, kinds: Container[bool] = (True, False)
) -> Hint:
    """The hint for a move that is already found. It is for the marks of these `kinds`."""
    new_marks = marks_of(steps)
    idea = idea_of(steps, book.technique_of)
    at = puzzle.grid.nearest_cell(idea.at or new_marks[-1].edge)
    found = evolve(
        _with_steps(Hint(puzzle, HINT, ()), steps, book),
        at=at,
        area=area_of(steps, at, puzzle.grid),
        technique=book[idea.rule].technique,
        new_marks=new_marks,
    )
    wanted = [mark for mark in new_marks if mark.line in kinds]
    return evolve(found, words=words.for_move(found, idea.at, wanted))


def _mistake(puzzle: Puzzle, check: Check, book: Rulebook, deadline: float | None) -> Hint:
    explained = None
    if check.wrong:
        explained, steps = reason_against(puzzle, check, book, deadline)
    else:
        steps = _refutation(
            evolve(puzzle, marks=check.certain + check.incompatible), book, deadline
        )
    edge = (explained or check.incompatible[0]).edge
    cell = puzzle.grid.nearest_cell(edge)
    unmet = sorted(
        clues_left_unmet(puzzle),
        key=lambda clue: abs(clue.cell.row - cell.row) + abs(clue.cell.col - cell.col),
    )
    idea = idea_of(steps, book.technique_of) if steps else None
    if steps and steps[-1].is_contradiction and not book[steps[-1].rule].routine:
        idea = steps[-1]
    found = evolve(
        _with_steps(Hint(puzzle, MISTAKE, ()), steps, book),
        area=roughly_around(cell, puzzle.grid),
        technique=book[idea.rule].technique if idea else None,
        mistakes=check.wrong,
        explained=explained,
        incompatible=check.incompatible,
        unmet=tuple(unmet),
    )
    return evolve(found, words=words.for_mistake(found))


def _no_solution(puzzle: Puzzle, book: Rulebook, deadline: float | None) -> Hint:
    clues_alone = evolve(puzzle, marks=())
    steps = _refutation(clues_alone, book, deadline)
    cited = {fact for step in steps for fact in step.premises}
    conflict = tuple(clue for clue in puzzle.clue_facts() if clue in cited)
    found = evolve(
        _with_steps(Hint(puzzle, UNSOLVABLE, ()), steps, book),
        conflict=conflict if steps else solutions.conflict(clues_alone, deadline)[0],
    )
    return evolve(found, words=words.for_no_solution(found, words.NO_SOLUTION))


def _refutation(puzzle: Puzzle, book: Rulebook, deadline: float | None) -> tuple[Step, ...]:
    """Of a position that is known to be impossible. It may take what-ifs, or not be found."""
    if steps := shortest_clash(puzzle, None, book, deadline):
        return steps
    time_limit = seconds_until(deadline)
    steps = solve(puzzle, rules=book, time_limit=time_limit).steps
    return steps if steps and steps[-1].is_contradiction else ()


def _with_steps(found: Hint, steps: tuple[Step, ...], book: Rulebook) -> Hint:
    return evolve(found, steps=steps, techniques=book.techniques_in(steps))
