"""The boards that an author draws, and the facts listed with them."""

from __future__ import annotations

from attrs import evolve

from explainer.analysis.sample_positions import puzzle_of
from explainer.formats.yaml_nodes import Node
from explainer.model.errors import InputError
from explainer.model.facts import Clue, CornerNote, Fact, Mark, Relation, parse_fact
from explainer.model.geometry import COMPASS, Cell, Corner, Place, parse_cell, parse_place
from explainer.model.puzzle import Puzzle
from explainer.publish.lessons.directive import Directive
from explainer.publish.lessons.lesson import puzzle_from_rows
from explainer.rulebook.pictures import read_facts


def drawn_board(text: str) -> Puzzle:
    if "+" not in text:
        if puzzle := puzzle_from_rows("/".join(text.split("\n"))):
            return puzzle
        raise InputError("a board is a picture with '+' for its dots, or rows such as 3./.2")
    try:
        drawn = read_facts([Node(text, "", 1, "")])
    except InputError as error:
        raise InputError(f"in the board's {error}") from None
    assert drawn.grid
    return puzzle_of((drawn.grid, drawn.facts))[0]


def with_marks(puzzle: Puzzle, directive: Directive) -> Puzzle:
    facts = facts_on(puzzle, directive, "marks")
    if strays := [fact for fact in facts if not isinstance(fact, Mark)]:
        raise InputError(f"'marks' are lines and crosses; put '{strays[0]}' under 'notes'")
    return evolve(puzzle, marks=(*puzzle.marks, *(f for f in facts if isinstance(f, Mark))))


def facts_on(puzzle: Puzzle, directive: Directive, key: str) -> tuple[Fact, ...]:
    facts = tuple(map(parse_fact, directive.listed(key)))
    for fact in facts:
        match fact:
            case Clue(cell, value) if puzzle.clue_at(cell) != value:
                raise InputError(f"'{key}' names a {value} at {cell}, which the board lacks")
            case Mark(edge, _):
                _check(puzzle, edge)
            case CornerNote(corner, _):
                _check(puzzle, corner.dot)
            case Relation(first, second, _):
                _check(puzzle, first)
                _check(puzzle, second or first)
    return facts


def cells_on(puzzle: Puzzle, directive: Directive, key: str) -> tuple[Cell, ...]:
    cells = tuple(map(parse_cell, directive.listed(key)))
    for cell in cells:
        _check(puzzle, cell)
    return cells


def places_on(puzzle: Puzzle, directive: Directive, key: str) -> tuple[Place, ...]:
    """A dot is named as a cell's corner."""
    places = []
    for text in directive.listed(key):
        name, _, compass = text.partition(" ")
        place = Corner(parse_cell(name), compass).dot if compass in COMPASS else parse_place(text)
        _check(puzzle, place)
        places.append(place)
    return tuple(places)


def _check(puzzle: Puzzle, place: Place) -> None:
    if place not in puzzle.grid:
        raise InputError(f"{place} is off the {puzzle.grid} board")
