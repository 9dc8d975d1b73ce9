"""Counting by plain enumeration, with no code from the frontier method."""

from functools import cache, reduce
from itertools import compress, product
from operator import or_


@cache
def plain_loops(grid):
    """From the lines of each loop to the cells inside it: every set of cells is tried."""
    cells, edges = list(grid.cells()), list(grid.edges())
    bits = {edge: 1 << number for number, edge in enumerate(edges)}
    dots = [sum(bits.get(edge, 0) for edge in dot.edges) for dot in grid.dots()]
    near = {bit: reduce(or_, (dot for dot in dots if dot & bit)) for bit in bits.values()}
    outlines = [0]
    for cell in reversed(cells):
        sides = sum(map(bits.get, cell.sides))
        outlines += [each ^ sides for each in outlines]

    def is_one_ring(lines):
        if not lines or any((lines & dot).bit_count() > 2 for dot in dots):
            return False
        at = lines & -lines
        while at:
            lines ^= at
            at = lines & near[at]
            at &= -at
        return not lines

    return {
        frozenset(e for e, bit in bits.items() if lines & bit): frozenset(compress(cells, chosen))
        for lines, chosen in zip(outlines, product((0, 1), repeat=len(cells)), strict=True)
        if is_one_ring(lines)
    }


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
