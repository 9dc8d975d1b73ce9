"""A puzzle that is still being set: which cells hold clues, which may, and their symmetry."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.model.errors import InputError
from explainer.model.geometry import Cell, Grid
from explainer.model.plain_text import with_article
from explainer.model.puzzle import BLANK, UNKNOWN_CLUE, Puzzle
from explainer.model.symmetry import TURNS, Turn

_HALF, _MIRROR, _FLIP = Turn(down=-1, right=-1), Turn(right=-1), Turn(down=-1)
NO_SYMMETRY = "none"
# Each with every turn that it calls for, but for staying put.
SYMMETRIES: dict[str, tuple[Turn, ...]] = {
    NO_SYMMETRY: (),
    "rotational": (_HALF,),
    "quarter": (Turn(swap=True, right=-1), _HALF, Turn(swap=True, down=-1)),
    "mirror": (_MIRROR,),
    "flip": (_FLIP,),
    "both": (_MIRROR, _FLIP, _HALF),
    "diagonal": (Turn(swap=True),),
}

# Cells that a symmetry takes into one another, in reading order.
Orbit = tuple[Cell, ...]


def turns_named(symmetry: str, grid: Grid) -> tuple[Turn, ...]:
    if symmetry not in SYMMETRIES:
        *others, last = SYMMETRIES
        raise InputError(f"the symmetry is {', '.join(others)} or {last}, not {symmetry!r}")
    if not all(_fits(turn, grid) for turn in SYMMETRIES[symmetry]):
        raise InputError(f"{symmetry} symmetry needs a square grid, not {with_article(grid)} one")
    return SYMMETRIES[symmetry]


def turns_of(puzzle: Puzzle) -> tuple[Turn, ...]:
    """Those after which the same cells hold clues."""
    held, grid = held_cells(puzzle), puzzle.grid
    turns = (turn for turn in TURNS if turn != Turn() and _fits(turn, grid))
    return tuple(turn for turn in turns if held.issuperset(map(turn.onto(grid).place, held)))


def _fits(turn: Turn, grid: Grid) -> bool:
    return not turn.swap or grid.rows == grid.cols


def orbits(grid: Grid, turns: Iterable[Turn]) -> list[Orbit]:
    placed = [turn.onto(grid) for turn in turns]
    found = (sorted({cell, *(turn.place(cell) for turn in placed)}) for cell in grid.cells())
    return list(dict.fromkeys(map(tuple, found)))


def held_cells(draft: Puzzle) -> frozenset[Cell]:
    """Those with a digit or a `?`."""
    return frozenset(draft.grid.cells()).difference(draft.cells_with(BLANK))


def open_cells(draft: Puzzle) -> frozenset[Cell]:
    """The blanks that may gain a clue. Unless it lists them: all, or none if it has a `?`."""
    blanks = frozenset(draft.cells_with(BLANK))
    if draft.open is not None:
        return blanks.intersection(draft.open)
    return frozenset() if any(draft.cells_with(UNKNOWN_CLUE)) else blanks
