"""Positions on small grids, on which to try a rule. They are seeded, so always the same."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from random import Random

from explainer.model.facts import CORNER_COUNTS, Clue, CornerNote, Fact, Mark, is_note, relation
from explainer.model.geometry import COMPASS, Cell, Corner, Edge, Grid
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.symmetry import TURNS
from explainer.oracle.truth import Deniable, denial, holds, is_one_loop

Position = tuple[Grid, tuple[Fact, ...]]

_GRIDS = tuple(Grid(*size) for size in ((2, 2), (2, 3), (3, 3), (3, 4), (4, 4), (4, 5), (5, 5)))
# Most positions come from one loop. Those from none or two are where contradictions are found.
_LOOP_COUNTS = (0, *[1] * 15, *[2] * 4)


def puzzle_of(position: Position) -> tuple[Puzzle, tuple[Fact, ...]]:
    """The clues and marks as a puzzle, and the notes. Of two facts on one place the last counts."""
    grid, facts = position
    clues = {fact.cell: str(fact.value) for fact in facts if isinstance(fact, Clue)}
    marks = {fact.edge: fact for fact in facts if isinstance(fact, Mark) and fact.edge in grid}
    rows = (
        "".join(clues.get(Cell(row, col), BLANK) for col in range(1, grid.cols + 1))
        for row in range(1, grid.rows + 1)
    )
    return Puzzle(tuple(rows), tuple(marks.values())), tuple(filter(is_note, facts))


def variations(position: Position, claims: Sequence[Fact] = ()) -> Iterator[Position]:
    """The position turned each way, with one fact left out or changed, or with a claim denied."""
    grid, facts = position
    for turn in TURNS:
        turned = Grid(grid.cols, grid.rows) if turn.swap else grid
        yield turned, tuple(map(turn.onto(grid).fact, facts))
    for index, fact in enumerate(facts):
        rest = facts[:index] + facts[index + 1 :]
        yield grid, rest
        if isinstance(fact, Deniable):
            yield grid, (*rest, denial(fact))
        elif isinstance(fact, Clue):
            yield from ((grid, (*rest, Clue(fact.cell, n))) for n in range(4) if n != fact.value)
    yield from ((grid, (*facts, denial(each))) for each in claims if isinstance(each, Deniable))


@cache
def random_position(seed: int) -> Position:
    random = Random(seed)
    grid = random.choice(_GRIDS)
    lines: frozenset[Edge] = frozenset()
    for _ in range(random.choice(_LOOP_COUNTS)):
        lines ^= random_loop(grid, random)
    clue_share = random.choice((0.1, 0.3, 0.6))
    clues = (Clue(cell, len(lines.intersection(cell.sides))) for cell in grid.cells())
    return grid, (
        *(clue for clue in clues if random.random() < clue_share),
        *(Mark(edge, edge in lines) for edge in _shown_edges(grid, lines, random)),
        *_notes(grid, lines, random),
    )


def random_loop(grid: Grid, random: Random) -> frozenset[Edge]:
    cells = list(grid.cells())
    lines = frozenset(random.choice(cells).sides)
    for cell in random.choices(cells, k=random.randrange(3 * len(cells))):
        changed = lines.symmetric_difference(cell.sides)
        if not lines.isdisjoint(cell.sides) and is_one_loop(grid, changed):
            lines = changed
    return lines


def _shown_edges(grid: Grid, lines: frozenset[Edge], random: Random) -> list[Edge]:
    """Some edges at random and, as in a real solve, those that the dots then give away."""
    shares = {line: random.choice((0.1, 0.3, 0.5, 0.7, 1)) for line in (True, False)}
    hidden = {edge for edge in grid.edges() if random.random() > shares[edge in lines]}
    for cell in random.choices(list(grid.cells()), k=random.randrange(4)):
        hidden.update(cell.sides)
    while given := {edge for dot in grid.dots() for edge in _given(dot.edges, hidden, lines)}:
        hidden -= given
    return [edge for edge in grid.edges() if edge not in hidden]


def _given(spokes: Sequence[Edge], hidden: set[Edge], lines: frozenset[Edge]) -> set[Edge]:
    unknown = hidden.intersection(spokes)
    is_full = len(lines.intersection(spokes) - unknown) == 2
    return unknown if is_full or len(unknown) == 1 else set()


def _notes(grid: Grid, lines: frozenset[Edge], random: Random) -> Iterator[Fact]:
    cells = list(grid.cells())
    corners = [Corner(*each) for each in product(cells, COMPASS)]
    notes: list[Deniable] = [
        CornerNote(corner, random.choice(CORNER_COUNTS[3:]))
        for corner in random.sample(corners, random.choice((0, 0, 2, len(cells))))
    ]
    for _ in range(random.choice((0, 0, 2, len(cells) // 2))):
        one, other = random.sample(cells, 2)
        notes.append(relation(one, random.choice((other, None)), True))
    return (note if holds(note, lines) else denial(note) for note in notes)
