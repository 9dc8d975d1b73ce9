"""Puzzles near a known one. Each change costs one quick solve, where a new puzzle costs dozens."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from random import Random

from attrs import define

from explainer import engine
from explainer.analysis.counting.loop import Loop
from explainer.analysis.generating.winding import fills_the_grid, flipped
from explainer.analysis.solutions import solutions
from explainer.model.drill import Position
from explainer.model.geometry import Cell
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.tiers import CORNERS, LOOP, height
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule

_TRADES, _DRIFTING_STEPS, _STEPS_PER_SOLVE, _SLACK = 40, 400, 4, 0.5
# A drifting loop is a new one once this share of its cells has changed sides.
_NEW_SHARE = 1 / 6


def traded(
    start: Position, wanted: Collection[str], book: Rulebook, random: Random
) -> Iterator[tuple[Position, list[str]]]:
    """Other clues for the same loop, ever harder. Each comes with the wanted rules that it uses."""
    loop, shown, left, hardness = *_taken_apart(start), {*wanted}, 0
    for _ in range(_TRADES if left else 0):
        tried = _with_a_clue_moved(loop, shown, random)
        solving = engine.reach(_puzzle(loop, tried), book)
        gains = list(solving.gains(LOOP))
        if used := sorted(left.intersection(_leading(gains))):
            left.difference_update(used)
            if unique := _made_unique(loop, tried, random):
                yield unique, used
        stalls = sum(max(height(gain.tier) - height(CORNERS), 0) for gain in gains)
        if solving.is_solved and stalls >= hardness:
            shown, hardness = tried, stalls


@define
class Core:
    """The few clues of a puzzle that give a rule a move. Any loop that fits them has that move.

    So finding another takes no longer for a rare technique than for a common one.
    """

    rule: Rule
    rules: Rulebook
    loop: Loop
    shown: frozenset[Cell]

    @classmethod
    def of(cls, start: Position, rule: Rule, book: Rulebook, random: Random) -> Core:
        rules = book.keeping({each.id for each in book if each.order[:2] <= rule.order[:2]})
        core = cls(rule, rules, *_taken_apart(start))
        for cell in random.sample(sorted(core.shown), len(core.shown)):
            if core._has_move(_puzzle(core.loop, core.shown - {cell})):
                core.shown -= {cell}
        return core

    def redrawn(self, random: Random) -> Position | None:
        """The loop drifts until it is a new one, and gets enough more clues to be the only one."""
        origin, cells = self.loop.inside, list(self.loop.grid.cells())
        clues = _puzzle(self.loop, self.shown)
        for step in range(_DRIFTING_STEPS):
            moved = flipped(self.loop, random.sample(cells, 2), _SLACK, random)
            if moved == self.loop or not fills_the_grid(moved):
                continue
            # Most changes to the few clues lose the move, and it takes a solve to tell.
            tried = _puzzle(moved, self.shown)
            if tried == clues or (not step % _STEPS_PER_SOLVE and self._has_move(tried)):
                self.loop, clues = moved, tried
                if len(origin ^ moved.inside) >= _NEW_SHARE * len(cells):
                    return _made_unique(moved, self.shown, random, self._has_move)
        return None

    def _has_move(self, puzzle: Puzzle) -> bool:
        return self.rule.id in _leading(engine.reach(puzzle, self.rules).gains(LOOP))


def _taken_apart(start: Position) -> tuple[Loop, frozenset[Cell]]:
    shown = frozenset(clue.cell for clue in start.puzzle.clue_facts())
    return Loop.from_edges(start.puzzle.grid, start.solution), shown


def _with_a_clue_moved(loop: Loop, shown: frozenset[Cell], random: Random) -> frozenset[Cell]:
    return shown - {random.choice(sorted(shown))} | {random.choice(list(loop.grid.cells()))}


def _puzzle(loop: Loop, shown: Collection[Cell]) -> Puzzle:
    full, rows = loop.clues, [[BLANK] * len(row) for row in loop.shading]
    for cell in shown:
        rows[cell.row - 1][cell.col - 1] = full[cell.row - 1][cell.col - 1]
    return Puzzle(tuple(map("".join, rows)))


def _leading(gains: Iterable[engine.Gain]) -> Iterator[str]:
    """The rules that made each move, and the hardest that fired on the way to it."""
    since: list[engine.Gain] = []
    for gain in gains:
        since.append(gain)
        if gain.marks:
            yield from gain.rules | max(since, key=lambda g: (height(g.tier), g.rank)).rules
            since = []


def _made_unique(
    loop: Loop, shown: frozenset[Cell], random: Random, suits: Callable[[Puzzle], bool] = bool
) -> Position | None:
    """With more clues, each of which rules out another loop and `suits`; None if none does."""
    lines, every = loop.edges, list(Puzzle(loop.clues).clue_facts())
    unsuitable: set[Cell] = set()
    while other := next((s for s in solutions(_puzzle(loop, shown))[1] if s != lines), None):
        unmet = [c.cell for c in every if sum(side in other for side in c.cell.sides) != c.value]
        for cell in random.sample(unmet, len(unmet)):
            if cell not in unsuitable and suits(_puzzle(loop, shown | {cell})):
                shown |= {cell}
                break
            unsuitable.add(cell)
        else:
            return None
    return Position(_puzzle(loop, shown), lines)
