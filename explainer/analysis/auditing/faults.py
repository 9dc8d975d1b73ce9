"""What to tell the author of a puzzle that has several solutions, or none."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from math import comb
from operator import attrgetter

from explainer.analysis.solutions import Loop, conflict, counter_of
from explainer.analysis.solving import solve
from explainer.model.audit import UNDECIDED, Ambiguity
from explainer.model.budget import Budget, OutOfBudgetError, OutOfWorkError, seconds_until
from explainer.model.drafts import Orbit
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
CLUE_VALUES = range(4)
# A draft that needs more clues than this is far from done, so a shorter list is not looked for.
_FEW = 12
# If more added clues than this were needed, no one orbit or change is likely to do.
NEARLY_SOUND = 4
# A single clue is looked for among all that could be added, if there are no more open cells.
_MOST_CELLS_TRIED = 120


def ambiguity_of(puzzle: Puzzle, loops: Sequence[Loop], deadline: float | None) -> Ambiguity:
    """The puzzle's marks, which must follow from its clues, only speed the search."""
    blanks = ((cell,) for cell in puzzle.grid.cells() if puzzle.clue_at(cell) is None)
    fixer = Fixer(puzzle, loops, deadline, blanks)
    fixes: list[Fix] = []
    with suppress(OutOfBudgetError):
        for fix, is_single in fixer.fixes():
            fixes.append(fix)
            if is_single:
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


class LoopFinder:
    """Asks about one puzzle with various clues added, within one budget."""

    def __init__(self, puzzle: Puzzle, deadline: float | None) -> None:
        work = _FIXING_WORK + _WORK_PER_CLUE * len(list(puzzle.clue_facts()))
        self._counter, self._budget = counter_of(puzzle), Budget(work, deadline)

    def loops(self, added: Sequence[Clue], limit: int, besides: Sequence[Loop] = ()) -> list[Loop]:
        """Those that fit the added clues too; fewer than `limit` only if there are no more."""
        work, deadline = int(self._budget.work), self._budget.deadline
        answer = self._counter.solutions(
            added, besides=besides, limit=limit, budget=work, deadline=deadline
        )
        self._budget.spend(self._counter.spent)
        if answer.verdict == UNDECIDED:
            raise OutOfWorkError
        return list(answer.loops)


class Fixer:
    """Looks for orbits whose clues leave one solution. `known` gathers the solutions met."""

    def __init__(
        self, puzzle: Puzzle, loops: Sequence[Loop], deadline: float | None, orbits: Iterable[Orbit]
    ) -> None:
        self.known, self._loops = list(loops), LoopFinder(puzzle, deadline).loops
        decided = {mark.edge for mark in puzzle.marks}
        self._orbit_of = {cell: orbit for orbit in orbits for cell in orbit}
        self._open = {cell for cell in self._orbit_of if not decided.issuperset(cell.sides)}

    def fixes(self) -> Iterator[tuple[Fix, bool]]:
        """Each with whether it takes only one orbit."""
        for kept, orbits in self._found():
            clues = [clue for orbit in orbits for clue in _clues_in(orbit, kept)]
            yield (kept, clues), len(orbits) == 1

    def _found(self) -> Iterator[tuple[Loop, list[Orbit]]]:
        self.known += self._loops((), _SAMPLE, besides=self.known)
        fewest = _FEW
        for kept in self.known[:_SAMPLE]:
            if added := self._against_rivals(kept):
                yield kept, added
                yield kept, (added := self._trimmed(kept, added))
                if (size := sum(map(len, added))) > _FEW:
                    return
                fewest = min(fewest, size)
        largest = max(map(len, self._orbit_of.values()), default=1)
        if len(self._open) <= _MOST_CELLS_TRIED and (largest == 1 or fewest <= NEARLY_SOUND):
            for orbit in sorted({self._orbit_of[cell] for cell in self._open}):
                cells = [cell for cell in orbit if cell in self._open]
                yield from ((kept, [orbit]) for kept in self._singled_out(cells, []))

    def _against_rivals(self, kept: Loop) -> list[Orbit]:
        """An orbit against each rival that turns up; none if a rival agrees on every open cell."""
        added: list[Orbit] = []
        rivals = [self._telling_apart(kept, loop) for loop in self.known if loop != kept]
        while all(rivals):
            if not rivals:
                if not (found := self._rival(kept, added)):
                    return added
                self.known += found
                rivals = [self._telling_apart(kept, found[0])]
                continue
            # That which rules out most rivals, and then leaves fewest ways round its cell.
            ruled_out = Counter(orbit for rival in rivals for orbit in set(rival.values()))
            _, best = max(
                rivals[0].items(), key=lambda pair: (ruled_out[pair[1]], -comb(4, pair[0].value))
            )
            added.append(best)
            rivals = [rival for rival in rivals if best not in rival.values()]
        return []

    def _rival(self, kept: Loop, added: Iterable[Orbit]) -> list[Loop]:
        clues = [clue for orbit in added for clue in _clues_in(orbit, kept)]
        return self._loops(clues, 1, besides=[kept])

    def _telling_apart(self, kept: Loop, rival: Loop) -> dict[Clue, Orbit]:
        gained = Counter(cell for edge in kept - rival for cell in edge.cells)
        gained.subtract(cell for edge in rival - kept for cell in edge.cells)
        cells = sorted((c for c in self._open if gained[c]), key=attrgetter("row", "col"))
        return {clue: self._orbit_of[clue.cell] for clue in _clues_in(cells, kept)}

    def _trimmed(self, kept: Loop, added: list[Orbit]) -> list[Orbit]:
        for orbit in added[:-1]:
            rest = [other for other in added if other != orbit]
            if not self._rival(kept, rest):
                added = rest
        return added

    def _singled_out(self, cells: Sequence[Cell], chosen: list[Clue]) -> Iterator[Loop]:
        """Each loop that clues in these cells, beside the chosen ones, make the only one."""
        for clues in ([*chosen, Clue(cells[0], value)] for value in CLUE_VALUES):
            found = [loop for loop in self.known if all(holds(clue, loop) for clue in clues)]
            if len(found) < 2:
                found = self._loops(clues, 2)
                self.known += [loop for loop in found if loop not in self.known]
            if len(found) == 1:
                yield found[0]
            elif found and cells[1:]:
                yield from self._singled_out(cells[1:], clues)


def _clues_in(cells: Iterable[Cell], loop: Loop) -> list[Clue]:
    return [Clue(cell, sum(side in loop for side in cell.sides)) for cell in cells]
