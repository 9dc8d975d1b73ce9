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
    left = frozenset(puzzle.grid.edges()) - crosses if crosses else frozenset()
    for lines in (_lines(puzzle), left):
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
    """A ring with a branch does not count: there, the branch is the trouble."""
    joined: dict[Dot, list[Dot]] = defaultdict(list)
    for one, other in (edge.dots for edge in lines):
        joined[one].append(other)
        joined[other].append(one)
    # Strike out loose ends and forks, and all that is joined to them.
    spoilt = [dot for dot, others in joined.items() if len(others) != 2]
    while spoilt:
        spoilt += joined.pop(spoilt.pop(), ())
    return bool(joined)
