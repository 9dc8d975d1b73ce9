"""What to tell the author of a puzzle that has several solutions, or none."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from attrs import evolve

from explainer.analysis import soundness
from explainer.analysis.solving import solve
from explainer.model.audit import ONE, SEVERAL, Ambiguity
from explainer.model.facts import Clue
from explainer.model.geometry import Cell, Edge, Grid
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.tiers import LOOP
from explainer.rulebook.book import Rulebook

Loop = frozenset[Edge]

# A draft that needs more than this is not nearly done, and a list of clues would not help.
MOST_ADDED = 20


def ambiguity_of(puzzle: Puzzle, loops: Sequence[Loop], deadline: float | None) -> Ambiguity:
    """The puzzle's marks, which must follow from its clues, only speed the search."""
    first, second = loops
    fix = _fix(puzzle, first, second, deadline)
    if len(fix) != 1:
        other = _fix(puzzle, second, first, deadline)
        if other and (not fix or len(other) < len(fix)):
            first, second, fix = second, first, other
    differing = cells_inside(first ^ second, puzzle.grid)
    return Ambiguity((tuple(sorted(first)), tuple(sorted(second))), differing, fix)


def conflict_of(puzzle: Puzzle, book: Rulebook, deadline: float | None) -> tuple[Clue, ...]:
    """With no SAT solver, the clues behind the rules' contradiction; some may be spare."""
    if not soundness.has_sat_solver():
        return solve(puzzle, rules=book, max_tier=LOOP).conflict or tuple(puzzle.clue_facts())
    return tuple(sorted(soundness.conflict(puzzle, deadline), key=lambda clue: clue.cell))


def cells_inside(lines: Collection[Edge], grid: Grid) -> tuple[Cell, ...]:
    """Those with an odd number of lines to their left."""
    cells = []
    inside = False
    for cell in grid.cells():
        inside = (inside and cell.col > 1) != (cell.left in lines)
        if inside:
            cells.append(cell)
    return tuple(cells)


def with_clues(puzzle: Puzzle, added: Iterable[Clue] = (), removed: Iterable[Clue] = ()) -> Puzzle:
    rows = [list(row) for row in puzzle.clues]
    for clue in removed:
        rows[clue.cell.row - 1][clue.cell.col - 1] = BLANK
    for clue in added:
        rows[clue.cell.row - 1][clue.cell.col - 1] = str(clue.value)
    return evolve(puzzle, clues=tuple(map("".join, rows)))


def _fix(puzzle: Puzzle, kept: Loop, rival: Loop, deadline: float | None) -> tuple[Clue, ...]:
    """Add a clue against each rival that turns up, then take back those that later ones cover."""
    blanks = [cell for cell in puzzle.grid.cells() if puzzle.clue_at(cell) is None]
    offers = [Clue(cell, _lines_round(cell, kept)) for cell in blanks]
    rivals, added = [rival], list[Clue]()
    for _ in range(MOST_ADDED):
        useful = [clue for clue in offers if _rules_out(clue, rivals[-1])]
        if not useful:
            return ()
        added.append(max(useful, key=lambda clue: sum(_rules_out(clue, r) for r in rivals)))
        verdict, loops = soundness.solutions(with_clues(puzzle, added), deadline)
        if verdict != SEVERAL:
            return _trimmed(puzzle, added, deadline) if verdict == ONE else ()
        rivals += [loop for loop in loops if loop != kept]
    return ()


def _trimmed(puzzle: Puzzle, added: list[Clue], deadline: float | None) -> tuple[Clue, ...]:
    for clue in added[:-1]:
        rest = [other for other in added if other != clue]
        if soundness.solutions(with_clues(puzzle, rest), deadline)[0] == ONE:
            added = rest
    return tuple(sorted(added, key=lambda clue: clue.cell))


def _lines_round(cell: Cell, loop: Loop) -> int:
    return sum(side in loop for side in cell.sides)


def _rules_out(clue: Clue, loop: Loop) -> bool:
    return _lines_round(clue.cell, loop) != clue.value
