"""How hard a draft is so far, and how it could be made sound."""

from __future__ import annotations

from collections.abc import Collection

from attrs import evolve

from explainer import engine
from explainer.analysis.auditing.grading import Grader
from explainer.analysis.auditing.repairs import repairs_of_ambiguity, repairs_of_conflict
from explainer.analysis.setting.surveys import Survey
from explainer.analysis.solutions import counter_of
from explainer.model.audit import NONE, ONE, SEVERAL, Grade, Repair
from explainer.model.budget import Budget, OutOfBudgetError, deadline_after
from explainer.model.drafts import held_cells, open_cells, orbits, turns_named
from explainer.model.geometry import Cell
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import LOOP, WHAT_IF, height
from explainer.rulebook.book import Rulebook

_GRADING_SECONDS, _REPAIRING_SECONDS = 4, 10
# Repairs start from the first solutions that they are given, so those should fit the marks.
_FITTING = 12


def grade_so_far(draft: Puzzle, found: Survey, book: Rulebook) -> tuple[Grade, bool]:
    """And whether it is the audit's grade, as it is for a sound puzzle unless time runs out."""
    grader = Grader(evolve(draft, marks=()), book, Budget())
    grader.run(LOOP)
    if found.solutions == ONE:
        grader.solving.expect(found.loops[0])
        grader.solving.budget.deadline = deadline_after(_GRADING_SECONDS)
        try:
            grader.run(WHAT_IF)
        except OutOfBudgetError:
            return grader.grade(so_far=True), False
        return grader.grade(), True
    return grader.grade(so_far=True), False


def leans_on(draft: Puzzle, rule_id: str, book: Rulebook, tier: str) -> bool | None:
    """Whether the other rules up to the tier miss an edge. None if that takes too long to tell."""
    if height(book[rule_id].tier) > height(tier):
        return False
    clues, budget = evolve(draft, marks=()), Budget(deadline=deadline_after(_GRADING_SECONDS))
    books = book, book.restricted(without=[rule_id])
    try:
        full, weaker = (engine.reach(clues, each, budget).to(tier).undecided for each in books)
    except OutOfBudgetError:
        return None
    return weaker > full


def repairs_for(
    draft: Puzzle, found: Survey, book: Rulebook, symmetry: str, locked: Collection[Cell]
) -> tuple[Repair, ...]:
    """None changes a locked clue, fills a closed blank, or goes against the setter's marks."""
    deadline, clues = deadline_after(_REPAIRING_SECONDS), evolve(draft, marks=())
    if found.solutions == NONE and found.clashing:
        suspects = [clue for clue in found.clashing.clues if clue.cell not in locked]
        return repairs_of_conflict(clues, suspects, book, deadline, keeping=draft.marks)
    if found.solutions != SEVERAL:
        return ()
    allowed = held_cells(draft) | open_cells(draft)
    unfilled = (
        tuple(cell for cell in orbit if draft.clue_at(cell) is None)
        for orbit in orbits(draft.grid, turns_named(symmetry, draft.grid))
        if allowed.issuperset(orbit)
    )
    fitting = counter_of(draft).solutions(limit=_FITTING, deadline=deadline).loops
    return repairs_of_ambiguity(
        evolve(draft, marks=found.marks),
        list(dict.fromkeys([*fitting, *found.loops])),
        book,
        deadline,
        addable=filter(None, unfilled),
        locked=locked,
        keeping=draft.marks,
    )
