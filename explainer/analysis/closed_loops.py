"""What the loops in a learner's marks come to: a finished puzzle, or clues left unmet."""

from __future__ import annotations

from explainer.model.facts import Clue
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.oracle.truth import holds, is_one_loop, rings_in


def finished_loop(puzzle: Puzzle) -> frozenset[Edge] | None:
    """The solution that is drawn: as lines, or as the edges that the crosses leave."""
    crosses = {mark.edge for mark in puzzle.marks if not mark.line}
    left = frozenset(puzzle.grid.edges()) - crosses if crosses else frozenset()
    for lines in (_lines(puzzle), left):
        if not _unmet(puzzle, lines) and is_one_loop(puzzle.grid, lines):
            return lines
    return None


def clues_left_unmet(puzzle: Puzzle) -> tuple[Clue, ...]:
    """If the lines close a loop, the clues that do not have their number of lines."""
    lines = _lines(puzzle)
    return _unmet(puzzle, lines) if any(rings_in(puzzle.grid, lines)) else ()


def _lines(puzzle: Puzzle) -> frozenset[Edge]:
    return frozenset(mark.edge for mark in puzzle.marks if mark.line)


def _unmet(puzzle: Puzzle, lines: frozenset[Edge]) -> tuple[Clue, ...]:
    return tuple(clue for clue in puzzle.clue_facts() if not holds(clue, lines))
