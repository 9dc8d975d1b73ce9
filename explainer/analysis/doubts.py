"""What to check in a puzzle read from a picture, once the oracle has had its say.

A published puzzle has one solution. That chooses among doubtful digits, and exposes a misreading
that looked certain. Marks are left as they were seen: a wrong one may be the user's own mistake.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, combinations, islice, product
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from explainer.analysis.solutions import counter_of
from explainer.language.catalogue import say
from explainer.model.audit import NONE, ONE, SEVERAL
from explainer.model.geometry import Cell, Edge
from explainer.model.puzzle import BLANK, Puzzle

if TYPE_CHECKING:
    from explainer.oracle.solutions import Solutions
    from explainer.vision.clues import Options
    from explainer.vision.reading import Reading

# The oracle's work is counted and not timed, so that a picture always gives the same reading.
_BUDGET = 60_000_000
_MOST_TRIES = 40
_MOST_CHANGED = 3
_MOST_VARIED = 10
_UNLIKELY = 0.02
_MOST_NAMED = 12
_FAULTS = {NONE: "doubt.none", SEVERAL: "doubt.several"}

Changes = Mapping[Cell, str]


@frozen
class Checked:
    """The puzzle has its `doubts`, and each warning names some of them with their cause."""

    puzzle: Puzzle
    warnings: tuple[str, ...]


def checked(reading: Reading, *, has_one_solution: bool) -> Checked:
    """The oracle is asked only if the puzzle can be taken to have one solution."""
    puzzle, unsure = reading.puzzle, reading.doubtful_cells
    causes: dict[str, Iterable[Cell | Edge]] = {"doubt.digit": unsure}
    chosen: Changes = {}
    if has_one_solution:
        trials = _Trials(puzzle)
        first = trials.solutions({})
        if first.verdict != ONE:
            chosen = next((each for each in _changes(unsure) if trials.is_unique(each)), {})
        if first.verdict == ONE or chosen:
            causes = {
                "doubt.chosen": chosen,
                "doubt.digit": list(_unsettled(trials, unsure, chosen)),
            }
        else:
            causes[_FAULTS.get(first.verdict, "doubt.undecided")] = _suspects(puzzle, first)
    causes["doubt.mark"] = reading.doubtful_edges
    warnings = [
        str(say(cause, places=_named(places), symbols=_named(chosen.values())))
        for cause, places in causes.items()
        if places
    ]
    if reading.at_border and causes.keys() & _FAULTS.values():
        warnings.append(str(say("doubt.cut_off")))
    doubts = tuple(dict.fromkeys(chain.from_iterable(causes.values())))
    return Checked(evolve(_changed(puzzle, chosen), doubts=doubts), tuple(warnings))


class _Trials:
    """Solves variants of the clues, within one budget."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._budget = puzzle, _BUDGET

    def solutions(self, changes: Changes) -> Solutions:
        counter = counter_of(evolve(_changed(self._puzzle, changes), marks=()))
        found = counter.solutions(budget=self._budget)
        self._budget -= max(counter.spent, _BUDGET // _MOST_TRIES)
        return found

    @property
    def is_spent(self) -> bool:
        return self._budget <= 0

    def is_unique(self, changes: Changes) -> bool:
        return not self.is_spent and self.solutions(changes).verdict == ONE


def _changes(unsure: Mapping[Cell, Options]) -> list[Changes]:
    """Other readings of a few doubtful cells, the likeliest first."""
    odds = {
        cell: [(symbol, chance / best[1]) for symbol, chance in others]
        for cell, (best, *others) in unsure.items()
    }
    varied = sorted(odds, key=lambda cell: -odds[cell][0][1])[:_MOST_VARIED]
    found = [
        (math.prod(odd for _, odd in picks), {c: p[0] for c, p in zip(cells, picks, strict=True)})
        for count in range(1, _MOST_CHANGED + 1)
        for cells in combinations(varied, count)
        for picks in product(*(odds[cell] for cell in cells))
    ]
    return [changes for _, changes in sorted(found, key=lambda each: -each[0])[:_MOST_TRIES]]


def _unsettled(trials: _Trials, unsure: Mapping[Cell, Options], chosen: Changes) -> Iterator[Cell]:
    """The doubtful cells for which another reading gives one solution too, or may."""
    for cell, (_, *others) in unsure.items():
        if cell not in chosen and (
            any(
                trials.is_unique({**chosen, cell: symbol})
                for symbol, chance in others
                if chance > _UNLIKELY
            )
            or trials.is_spent
        ):
            yield cell


def _suspects(puzzle: Puzzle, found: Solutions) -> list[Cell]:
    """Where a clue is likeliest to have been misread or missed. Never none."""
    grid, clues = puzzle.grid, tuple(puzzle.clue_facts())
    cells: list[Cell] = []
    if found.verdict == SEVERAL:
        differing = found.loops[0] ^ found.loops[1]
        cells = [cell for cell in grid.cells() if not differing.isdisjoint(cell.sides)]
        cells = [cell for cell in cells if puzzle.clue_at(cell) is None][:_MOST_NAMED] or cells
    elif found.verdict == NONE:
        from explainer.oracle.conflicts import fewest_clues

        counter = counter_of(evolve(puzzle.with_clues(removed=clues), marks=()))
        cells = sorted(clue.cell for clue in fewest_clues(counter, clues, _BUDGET // 4, None)[0])
    return cells or [Cell(1, 1), Cell(grid.rows, grid.cols)]


def _changed(puzzle: Puzzle, changes: Changes) -> Puzzle:
    rows = [list(row) for row in puzzle.clues]
    for cell, symbol in changes.items():
        rows[cell.row - 1][cell.col - 1] = symbol
    return evolve(puzzle, clues=tuple(map("".join, rows)))


def _named(things: Iterable[object]) -> str:
    names = ["blank" if each == BLANK else str(each) for each in things]
    rest = len(names) - _MOST_NAMED
    return ", ".join(islice(names, _MOST_NAMED)) + (f" and {rest} more" if rest > 0 else "")
