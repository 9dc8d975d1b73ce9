"""Facts in plain words, for what a trace has no sentence of its own: suppositions and alt text."""

from __future__ import annotations

from explainer.model.facts import Clue, CornerNote, Fact, Mark, Relation
from explainer.model.geometry import Edge, Grid
from explainer.model.plain_text import one_line
from explainer.model.puzzle import Puzzle
from explainer.model.words import COUNTS, DIRECTIONS, SIDE_NAMES, listed


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def edge_words(edge: Edge, grid: Grid, like: str = "") -> str:
    """An edge is a side of two cells. Name it as the sentence `like` does, if that names it."""
    cells = [cell for cell in reversed(edge.cells) if cell in grid] or [edge.cells[1]]
    names = [f"the {SIDE_NAMES[cell.sides.index(edge)]} of {cell}" for cell in cells]
    said = like.lower().replace(",", " ").replace(".", " ") + " "
    return next((name for name in names if f"{name} " in said), names[0])


def fact_words(fact: Fact, grid: Grid, like: str = "") -> str:
    match fact:
        case Clue(cell, value):
            return f"{cell} is a {value}"
        case Mark(edge, line):
            return f"{edge_words(edge, grid, like)} is {'a line' if line else 'a cross'}"
        case CornerNote(corner, counts):
            if corner.cell in grid:
                return f"the {DIRECTIONS[corner.compass]} of {corner.cell} has {COUNTS[counts]}"
            sides = [edge_words(side, grid) for side in corner.sides if side in grid]
            return f"the corner beyond {listed(sides) or 'the border'} has {COUNTS[counts]}"
        case Relation(first, None, same):
            return f"{first} is {'outside' if same else 'inside'}"
        case Relation(first, second, same):
            return f"{first} and {second} are on {'the same side' if same else 'opposite sides'}"
    return "there is a contradiction"


def puzzle_name(puzzle: Puzzle) -> str:
    return one_line(puzzle.title or puzzle.id).strip() or "puzzle"
