"""What the loops in a learner's marks come to: a finished puzzle, or clues left unmet."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from explainer.model.facts import Clue
from explainer.model.geometry import Dot, Edge
from explainer.model.puzzle import Puzzle
from explainer.oracle.truth import is_one_loop


def finished_loop(puzzle: Puzzle) -> frozenset[Edge] | None:
    """The solution that is drawn: as lines, or as the edges that the crosses leave."""
    crosses = {mark.edge for mark in puzzle.marks if not mark.line}
    for lines in (_lines(puzzle), frozenset(puzzle.grid.edges()) - crosses):
        if not _unmet(puzzle, lines) and is_one_loop(puzzle.grid, lines):
            return lines
    return None


def clues_left_unmet(puzzle: Puzzle) -> tuple[Clue, ...]:
    """If the lines close a loop, the clues that do not have their number of lines."""
    lines = _lines(puzzle)
    return _unmet(puzzle, lines) if _holds_a_ring(lines) else ()


def _lines(puzzle: Puzzle) -> frozenset[Edge]:
    return frozenset(mark.edge for mark in puzzle.marks if mark.line)


def _unmet(puzzle: Puzzle, lines: Collection[Edge]) -> tuple[Clue, ...]:
    return tuple(
        clue
        for clue in puzzle.clue_facts()
        if sum(side in lines for side in clue.cell.sides) != clue.value
    )


def _holds_a_ring(lines: Collection[Edge]) -> bool:
    """Loose ends are cut back until nothing is left but what is closed."""
    joined: dict[Dot, set[Dot]] = defaultdict(set)
    for one, other in (edge.dots for edge in lines):
        joined[one].add(other)
        joined[other].add(one)
    for dot in list(joined):
        while len(joined[dot]) == 1:
            joined[onward := joined[dot].pop()].remove(dot)
            dot = onward
    return any(joined.values())
