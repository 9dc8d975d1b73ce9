"""Puzzles near a known one. Each change costs one quick solve, where a new puzzle costs dozens."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from random import Random

from explainer import engine
from explainer.analysis.counting.loop import Loop
from explainer.analysis.generating.winding import fills_the_grid, flipped
from explainer.analysis.solutions import solutions
from explainer.model.drill import Position
from explainer.model.geometry import Cell
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import CORNERS, LOOP, height
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule

_TRADES, _WANDERING_STEPS, _SLACK = 40, 300, 0.5
# A wandering puzzle is a new one once this share of its cells has changed sides.
_NEW_SHARE = 0.2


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


def wandered(start: Position, rule: Rule, book: Rulebook, random: Random) -> Iterator[Position]:
    """The loop and the clues drift by any change that leaves the rule a move.

    This takes no longer for a rare technique than for a common one.
    """
    rules = book.keeping({each.id for each in book if each.order[:2] <= rule.order[:2]})
    loop, shown = _taken_apart(start)
    origin, cells = loop.inside, list(loop.grid.cells())
    for step in range(_WANDERING_STEPS):
        if step % 3:
            moved = flipped(loop, random.sample(cells, 3), _SLACK, random), shown
        else:
            moved = loop, _with_a_clue_moved(loop, shown, random)
        if moved == (loop, shown) or not fills_the_grid(moved[0]):
            continue
        if rule.id in _leading(engine.reach(_puzzle(*moved), rules).gains(LOOP)):
            loop, shown = moved
            is_new = len(origin ^ loop.inside) >= _NEW_SHARE * len(cells)
            if is_new and (unique := _made_unique(loop, shown, random)):
                yield unique


def _taken_apart(start: Position) -> tuple[Loop, frozenset[Cell]]:
    shown = frozenset(clue.cell for clue in start.puzzle.clue_facts())
    return Loop.from_edges(start.puzzle.grid, start.solution), shown


def _with_a_clue_moved(loop: Loop, shown: frozenset[Cell], random: Random) -> frozenset[Cell]:
    return shown - {random.choice(sorted(shown))} | {random.choice(list(loop.grid.cells()))}


def _puzzle(loop: Loop, shown: Collection[Cell]) -> Puzzle:
    full = Puzzle(loop.clues)
    return full.with_clues(removed=[clue for clue in full.clue_facts() if clue.cell not in shown])


def _leading(gains: Iterable[engine.Gain]) -> Iterator[str]:
    """The rules that made each move, and the hardest that fired on the way to it."""
    since: list[engine.Gain] = []
    for gain in gains:
        since.append(gain)
        if gain.marks:
            yield from gain.rules | max(since, key=lambda g: (height(g.tier), g.rank)).rules
            since = []


def _made_unique(loop: Loop, shown: frozenset[Cell], random: Random) -> Position | None:
    """With as many more clues as rule out the other loops. Some loops have a twin even so."""
    lines, every = loop.edges, list(Puzzle(loop.clues).clue_facts())
    while other := next((s for s in solutions(_puzzle(loop, shown))[1] if s != lines), None):
        unmet = [c.cell for c in every if sum(side in other for side in c.cell.sides) != c.value]
        if not unmet:
            return None
        shown |= {random.choice(unmet)}
    return Position(_puzzle(loop, shown), lines)
