"""Puzzles made for these tests, and positions on them."""

import random
from functools import cache

from attrs import evolve

from explainer.model.facts import Mark, parse_fact
from explainer.model.geometry import Cell, Grid
from explainer.model.puzzle import Puzzle
from explainer.oracle.solutions import solutions_of
from explainer.oracle.truth import is_one_loop
from explainer.oracle.verifying import StepChecker


def position(rows, lines="", crosses=""):
    marks = [f"line {edge}" for edge in lines.split()] + [f"cross {e}" for e in crosses.split()]
    return Puzzle(rows.split("/"), marks=map(parse_fact, marks))


def names(facts):
    return sorted(map(str, facts))


def solution_of(puzzle):
    (lines,) = solutions_of(evolve(puzzle, marks=())).loops
    return [Mark(edge, edge in lines) for edge in puzzle.grid.edges()]


def is_proved(puzzle, steps):
    known = {*puzzle.clue_facts(), *puzzle.marks}
    return not list(StepChecker(puzzle.grid).faults(steps, known))


@cache
def seeded_puzzle(seed, side=5):
    """A random loop, with up to half of its clues taken away while it stays the only solution."""
    chance, grid = random.Random(seed), Grid(side, side)
    cells = list(grid.cells())
    while True:
        lines = frozenset(Cell(2, 2).sides)
        for cell in chance.choices(cells, k=20 * len(cells)):
            changed = lines ^ frozenset(cell.sides)
            if len(changed) >= len(lines) and is_one_loop(grid, changed):
                lines = changed
        clues = {cell: str(len(lines.intersection(cell.sides))) for cell in cells}
        if solutions_of(_puzzle(clues, side)).verdict == "one":
            break
    for cell in chance.sample(cells, len(cells) // 2):
        if solutions_of(_puzzle({**clues, cell: "."}, side)).verdict == "one":
            clues[cell] = "."
    return _puzzle(clues, side)


def _puzzle(clues, side):
    span = range(1, side + 1)
    return Puzzle(["".join(clues[Cell(row, col)] for col in span) for row in span])
