"""Drafts that can be completed, and an independent check of what becomes of them."""

from random import Random

from explainer import Puzzle, count_solutions, solve
from explainer.analysis.generating.winding import winding_loop
from explainer.model.facts import Mark
from explainer.model.geometry import Cell, Grid

# Each takes a cell, counted from 0, and the last row and column.
IMAGES = {
    "none": [],
    "rotational": [lambda r, c, bottom, right: (bottom - r, right - c)],
    "quarter": [lambda r, c, bottom, right: (c, bottom - r)],
    "mirror": [lambda r, c, bottom, right: (r, right - c)],
    "flip": [lambda r, c, bottom, right: (bottom - r, c)],
    "diagonal": [lambda r, c, bottom, right: (c, r)],
}
IMAGES["both"] = IMAGES["mirror"] + IMAGES["flip"]
KINDS = ("digits", "layout", "open")


def held(puzzle):
    return {(r, c) for r, row in enumerate(puzzle.clues) for c, it in enumerate(row) if it != "."}


def closed_under(cells, symmetry, grid):
    for image in IMAGES[symmetry] * 3:
        cells = cells | {image(*cell, grid.rows - 1, grid.cols - 1) for cell in cells}
    return cells


def sample_draft(number, side):
    """With its symmetry. It is read off a puzzle that takes no guessing."""
    random, symmetry, kind = Random(number), list(IMAGES)[number % 7], KINDS[number % 3]
    grid = Grid(side, side + (symmetry not in ("quarter", "diagonal")))
    cells = [(cell.row - 1, cell.col - 1) for cell in grid.cells()]
    while True:
        loop, layout = winding_loop(grid, random), set()
        while len(layout) < 0.65 * len(cells):
            layout = closed_under(layout | {random.choice(cells)}, symmetry, grid)
        full = Puzzle(loop.clues)
        hidden = [c for c in full.clue_facts() if (c.cell.row - 1, c.cell.col - 1) not in layout]
        if solve(full.with_clues(removed=hidden), max_tier="loop").status == "solved":
            break
    digits = random.sample(sorted(layout), side - 1)
    asked = {"digits": [], "layout": layout, "open": random.sample(sorted(layout), side)}[kind]
    rows = [["."] * grid.cols for _ in range(grid.rows)]
    for r, c in asked:
        rows[r][c] = "?"
    for r, c in digits:
        rows[r][c] = loop.clues[r][c]
    edges = random.sample(list(grid.edges()), side * (number % 2))
    opened = tuple(Cell(r + 1, c + 1) for r, c in sorted(layout) if rows[r][c] == ".")
    marks = [Mark(edge, edge in loop.edges) for edge in edges]
    return Puzzle(map("".join, rows), marks, open=opened if kind == "open" else None), symmetry


def check_completion(draft, symmetry, puzzle):
    """Returns the solution's lines."""
    assert set(draft.clue_facts()) <= set(puzzle.clue_facts())
    assert "?" not in "".join(puzzle.clues)
    assert not puzzle.marks
    assert held(draft) <= held(puzzle) == closed_under(held(puzzle), symmetry, draft.grid)
    if "?" in "".join(draft.clues) or draft.open is not None:
        opened = {(cell.row - 1, cell.col - 1) for cell in draft.open or ()}
        assert held(puzzle) <= held(draft) | opened
    assert count_solutions(puzzle) == 1
    found = {fact for step in solve(puzzle).steps for fact in step.conclusions}
    assert set(draft.marks) <= found
    return {fact.edge for fact in found if isinstance(fact, Mark) and fact.line}
