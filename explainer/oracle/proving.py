"""Proving a fixed shape for every position on every grid.

A loop on any grid is a loop on the endless plane, with crosses and outside cells all round it.
So one proof, on a window that no border comes near, serves for shapes that hang over a border too.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve

from explainer.model.area import Area
from explainer.model.audit import ONE
from explainer.model.budget import Budget, OutOfBudgetError
from explainer.model.facts import CONTRADICTION, UNIQUE, Blank, Clue, Fact, Mark
from explainer.model.geometry import Cell, Edge, Grid, Place
from explainer.model.symmetry import Turn
from explainer.oracle.claims import SIGHT, Claim, CounterExample, cells_named, doubts, loop_with
from explainer.oracle.solutions import Oracle
from explainer.oracle.truth import Deniable
from explainer.oracle.twins import ways_with_twins
from explainer.rulebook.rule import Shape, Template
from explainer.rulebook.shapes import fixed_places, swapped_cells

# The smallest grid makes the clearest counter-example, but a loop may need room to join up.
_MARGINS = (0, 1, 2, 4, 8)


def claim_of(shape: Shape) -> Claim | None:
    """What a shape's `then` or `split` says. None if a condition puts that beyond any window."""
    if shape.split:
        cases = tuple((case,) for case in shape.split if isinstance(case, Deniable))
        return Claim(shape.match, (CONTRADICTION,), cases)
    when = [each for each in shape.when if each.name != "twins"]
    if not all(each.name == "not-the-loop" and fixed_places(each) for each in when):
        return None
    rings = (tuple(Mark(edge, True) for edge in _outline(fixed_places(each))) for each in when)
    then = tuple(fact for fact in shape.then if not isinstance(fact, Template))
    ways = dict.fromkeys(ways_with_twins(swapped_cells(shape), shape.match))
    return Claim(shape.match + (UNIQUE,) * shape.unique, then, (*rings, *ways))


def counter_example_anywhere(claim: Claim, budget: Budget) -> CounterExample | None:
    """None if the claim is true on every grid. Raises OutOfBudgetError if that stays unknown."""
    area = Area.around(cell for fact in claim.facts for cell in cells_named(fact))
    grid, roomy = _placed(claim, area, SIGHT)
    # Clues stand in for "every cell of the picture": they only mark out the window.
    whole = [
        Clue(Cell(SIGHT + row, SIGHT + col), 0)
        for row in range(1, area.rows + 1)
        for col in range(1, area.cols + 1)
    ]
    doubtful = False
    for doubt in doubts(grid, roomy, budget, whole):
        doubtful = True
        if found := _drawn(Claim(roomy.premises, (doubt.conclusion, *doubt.facts)), area, budget):
            return found
    if doubtful:
        raise OutOfBudgetError
    return None


def _drawn(doubt: Claim, area: Area, budget: Budget) -> CounterExample | None:
    """A loop that fits the premises and all but the first conclusion, on a grid that is small."""
    inner = Area(SIGHT + 1, SIGHT + 1, SIGHT + area.rows, SIGHT + area.cols)
    for margin in _MARGINS:
        grid, placed = _placed(doubt, inner, margin)
        broken, *facts = placed.conclusions
        if loop := loop_with(grid, (*placed.premises, *facts), budget):
            found = CounterExample(grid, loop, placed.premises, broken)
            if shown := _as_only_solution(found) if UNIQUE in found.premises else found:
                return shown
    return None


def _as_only_solution(found: CounterExample) -> CounterExample | None:
    """With a clue in every cell that may have one, if that leaves no other loop."""
    cells = (cell for cell in found.grid.cells() if Blank(cell) not in found.premises)
    clues = [Clue(cell, len(found.loop.intersection(cell.sides))) for cell in cells]
    if Oracle(found.grid, clues).solutions().verdict != ONE:
        return None
    return evolve(found, premises=tuple(dict.fromkeys((*found.premises, *clues))))


def _placed(claim: Claim, area: Area, margin: int) -> tuple[Grid, Claim]:
    """The claim, moved so that the area lies in the middle of a grid with this margin round it."""
    move = Turn(shift=(margin + 1 - area.top, margin + 1 - area.left))

    def moved(facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
        return tuple(map(move.fact, facts))

    excluded = tuple(
        tuple(fact for fact in moved(group) if isinstance(fact, Deniable))
        for group in claim.excluded
    )
    grid = Grid(area.rows + 2 * margin, area.cols + 2 * margin)
    return grid, Claim(moved(claim.premises), moved(claim.conclusions), excluded)


def _outline(places: Sequence[Place]) -> Iterator[Edge]:
    cells = sorted({place for place in places if isinstance(place, Cell)})
    return (side for cell in cells for side in cell.sides if not set(side.cells) <= set(cells))
