"""What to tell the author of a puzzle that has several solutions, or none."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from math import comb
from operator import attrgetter

from explainer.analysis.solutions import Loop, conflict, counter_of
from explainer.analysis.solving import solve
from explainer.model.audit import UNDECIDED, Ambiguity
from explainer.model.budget import Budget, OutOfBudgetError, OutOfWorkError, seconds_until
from explainer.model.facts import Clue
from explainer.model.geometry import Cell
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import LOOP
from explainer.oracle.truth import holds
from explainer.rulebook.book import Rulebook

Fix = tuple[Loop, list[Clue]]

# In the oracle's units. The verdict is known by now, so the advice is not worth a long wait.
_FIXING_WORK, _WORK_PER_CLUE = 8_000_000, 30_000
_SAMPLE = 12
# A draft that needs more clues than this is far from done, so a shorter list is not looked for.
_FEW = 12
# A single clue is looked for among all that could be added, if there are no more open cells.
_MOST_CELLS_TRIED = 120


def ambiguity_of(puzzle: Puzzle, loops: Sequence[Loop], deadline: float | None) -> Ambiguity:
    """The puzzle's marks, which must follow from its clues, only speed the search."""
    fixer = _Fixer(puzzle, loops, deadline)
    fixes: list[Fix] = []
    with suppress(OutOfBudgetError):
        for fix in fixer.fixes():
            fixes.append(fix)
            if len(fix[1]) == 1:
                break
    kept, added = min(fixes, key=lambda fix: len(fix[1]), default=(loops[0], []))
    rival = min((loop for loop in fixer.known if loop != kept), key=lambda loop: len(loop ^ kept))
    return Ambiguity(
        loops=(tuple(sorted(kept)), tuple(sorted(rival))),
        differing=puzzle.grid.cells_inside(kept ^ rival),
        fix=tuple(sorted(added, key=lambda clue: clue.cell)),
    )


def conflict_of(
    puzzle: Puzzle, book: Rulebook, deadline: float | None
) -> tuple[tuple[Clue, ...], bool]:
    """Clues that cannot all hold, and whether it was shown that none of them can be left out."""
    cited = solve(puzzle, rules=book, max_tier=LOOP, time_limit=seconds_until(deadline)).conflict
    return conflict(puzzle.with_clues(cited, puzzle.clue_facts()) if cited else puzzle, deadline)


class _Fixer:
    """Looks for clues that leave one solution. `known` gathers the solutions met on the way."""

    def __init__(self, puzzle: Puzzle, loops: Sequence[Loop], deadline: float | None) -> None:
        self.known = list(loops)
        work = _FIXING_WORK + _WORK_PER_CLUE * len(list(puzzle.clue_facts()))
        self._counter, self._budget = counter_of(puzzle), Budget(work, deadline)
        decided = {mark.edge for mark in puzzle.marks}
        blanks = (cell for cell in puzzle.grid.cells() if puzzle.clue_at(cell) is None)
        self._open = {cell for cell in blanks if not decided.issuperset(cell.sides)}

    def fixes(self) -> Iterator[Fix]:
        self.known += self._loops((), _SAMPLE, besides=self.known)
        for kept in self.known[:_SAMPLE]:
            if added := self._against_rivals(kept):
                yield kept, added
                yield kept, (added := self._trimmed(kept, added))
                if len(added) > _FEW:
                    return
        if len(self._open) <= _MOST_CELLS_TRIED:
            yield from self._single_clues()

    def _loops(self, added: Sequence[Clue], limit: int, besides: Sequence[Loop] = ()) -> list[Loop]:
        """Those that fit the added clues too; fewer than `limit` only if there are no more."""
        work, deadline = int(self._budget.work), self._budget.deadline
        answer = self._counter.solutions(
            added, besides=besides, limit=limit, budget=work, deadline=deadline
        )
        self._budget.spend(self._counter.spent)
        if answer.verdict == UNDECIDED:
            raise OutOfWorkError
        return list(answer.loops)

    def _against_rivals(self, kept: Loop) -> list[Clue]:
        """A clue against each rival that turns up; none if a rival agrees on every blank cell."""
        added: list[Clue] = []
        rivals = [self._telling_apart(kept, loop) for loop in self.known if loop != kept]
        while all(rivals):
            if not rivals:
                if not (found := self._loops(added, 1, besides=[kept])):
                    return added
                self.known += found
                rivals = [self._telling_apart(kept, found[0])]
                continue
            # That which rules out most rivals, and then leaves fewest ways round its cell.
            ruled_out = Counter(chain.from_iterable(rivals))
            best = max(rivals[0], key=lambda clue: (ruled_out[clue], -comb(4, clue.value)))
            added.append(best)
            rivals = [rival for rival in rivals if best not in rival]
        return []

    def _telling_apart(self, kept: Loop, rival: Loop) -> dict[Clue, None]:
        gained = Counter(cell for edge in kept - rival for cell in edge.cells)
        gained.subtract(cell for edge in rival - kept for cell in edge.cells)
        cells = sorted((c for c in self._open if gained[c]), key=attrgetter("row", "col"))
        return dict.fromkeys(Clue(cell, _lines_round(cell, kept)) for cell in cells)

    def _trimmed(self, kept: Loop, added: list[Clue]) -> list[Clue]:
        for clue in added[:-1]:
            rest = [other for other in added if other != clue]
            if not self._loops(rest, 1, besides=[kept]):
                added = rest
        return added

    def _single_clues(self) -> Iterator[Fix]:
        for clue in (Clue(cell, value) for cell in sorted(self._open) for value in range(4)):
            if sum(holds(clue, loop) for loop in self.known) < 2:
                found = self._loops([clue], 2)
                self.known += [loop for loop in found if loop not in self.known]
                if len(found) == 1:
                    yield found[0], [clue]


def _lines_round(cell: Cell, loop: Loop) -> int:
    return sum(side in loop for side in cell.sides)
