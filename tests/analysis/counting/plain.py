"""Counting by plain enumeration, with no code from the frontier method."""

from collections import Counter
from functools import cache
from itertools import compress, product


@cache
def plain_loops(grid):
    """From the lines of each loop to the cells inside it: every set of cells is tried."""
    cells = list(grid.cells())
    loops = {}
    for chosen in product((0, 1), repeat=len(cells)):
        inside = frozenset(compress(cells, chosen))
        sides = Counter(side for cell in inside for side in cell.sides)
        lines = frozenset(edge for edge, times in sides.items() if times == 1)
        if is_one_loop(lines):
            loops[lines] = inside
    return loops


def is_one_loop(lines):
    if set(Counter(dot for edge in lines for dot in edge.dots).values()) != {2}:
        return False
    reached = [min(lines)]
    for edge in reached:
        touching = {other for dot in edge.dots for other in dot.edges}
        reached += (touching & lines).difference(reached)
    return len(reached) == len(lines)


def full_clues(grid, lines):
    return "".join(str(len(lines.intersection(cell.sides))) for cell in grid.cells())


def fits(puzzle, lines):
    return all(
        len(lines.intersection(clue.cell.sides)) == clue.value for clue in puzzle.clue_facts()
    ) and all((mark.edge in lines) == mark.line for mark in puzzle.marks)


def plain_puzzles(grid):
    """From each puzzle's clues, as one string, to the lines of its only solution."""
    fitting = {}
    for lines in plain_loops(grid):
        for shown in product(*((clue, ".") for clue in full_clues(grid, lines))):
            fitting.setdefault("".join(shown), []).append(lines)
    return {clues: loops[0] for clues, loops in fitting.items() if len(loops) == 1}
