"""A head start for a rare technique: a loop that holds its picture, whose clues then stay."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from attrs import evolve, frozen

from explainer.analysis.counting.loop import Loop
from explainer.analysis.generating.winding import winding_loop
from explainer.model.facts import Clue, Fact, Mark
from explainer.model.geometry import Cell, Grid
from explainer.model.symmetry import TURNS
from explainer.oracle.truth import holds
from explainer.rulebook.rule import Rule

_MOST_LOOPS = 40
# A large grid has room for the picture in its corner, which has every kind of place.
_MOST_SHIFT = 12


@frozen
class Planting:
    """One of a rule's pictures at one place on the grid."""

    clues: tuple[Clue, ...]
    others: tuple[Fact, ...]


def plantings_of(rule: Rule, grid: Grid) -> tuple[Planting, ...]:
    found: dict[frozenset[Fact], Planting] = {}
    for shape in rule.shapes:
        if any(isinstance(fact, Clue) for fact in shape.match):
            for facts in _placed(shape.match, grid):
                clues = tuple(fact for fact in facts if isinstance(fact, Clue))
                others = tuple(fact for fact in facts if not isinstance(fact, Clue))
                found.setdefault(frozenset(facts), Planting(clues, others))
    return tuple(found.values())


def _placed(facts: Sequence[Fact], grid: Grid) -> Iterator[list[Fact]]:
    """Each way to put the first clue on a cell, such that all clues and lines are on the grid."""
    first = next(fact.cell for fact in facts if isinstance(fact, Clue))
    for turn in TURNS:
        at = turn.place(first)
        for cell in Grid(min(grid.rows, _MOST_SHIFT), min(grid.cols, _MOST_SHIFT)).cells():
            shifted = evolve(turn, shift=(cell.row - at.row, cell.col - at.col))
            placed = [shifted.fact(fact) for fact in facts]
            if all(_fits(fact, grid) for fact in placed):
                yield placed


def _fits(fact: Fact, grid: Grid) -> bool:
    if isinstance(fact, Mark):
        return fact.edge in grid or not fact.line
    return not isinstance(fact, Clue) or fact.cell in grid


def planted_loop(
    grid: Grid, plantings: Sequence[Planting], random: Random
) -> tuple[Loop, tuple[Cell, ...]]:
    """A loop and the cells of the picture's clues; no cells if no loop was found to hold it."""
    for _ in range(_MOST_LOOPS if plantings else 1):
        loop = winding_loop(grid, random)
        clues, lines = loop.clues, loop.edges
        held = [
            each
            for each in plantings
            if all(clues[c.cell.row - 1][c.cell.col - 1] == str(c.value) for c in each.clues)
            and all(holds(fact, lines) for fact in each.others)
        ]
        if held:
            return loop, tuple(clue.cell for clue in random.choice(held).clues)
    return loop, ()
