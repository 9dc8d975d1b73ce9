"""The slots of a grid of one size, tabulated once."""

from __future__ import annotations

from functools import lru_cache

from attrs import frozen

from explainer.engine.state.slots import (
    ANY_COUNT,
    ARMS,
    AT_MOST_ONE,
    COL,
    CROSS,
    FIRST_CORNER,
    LEFT,
    MARGIN,
    NEAR_STEP,
    NO_CLUE,
    NO_LINES,
    ORIGIN,
    OUTSIDE,
    ROW,
    SAME,
    TO_OUTSIDE,
    TOP,
    UNDECIDED,
    UNRELATED,
    cells_beside,
)

# The two sides at each corner, in the order of COMPASS.
CORNER_SIDES = ((TOP, LEFT), (TOP, COL + LEFT), (ROW + TOP, COL + LEFT), (ROW + TOP, LEFT))


@frozen(eq=False)
class Layout:
    """`blank` is the array before any clue. `rim` is what the border alone settles, as a trail."""

    cells: tuple[int, ...]
    on_grid: frozenset[int]
    edges: tuple[int, ...]
    beside: dict[int, tuple[int, int]]
    blank: bytes
    rim: tuple[tuple[int, int, int, None, int], ...]


@lru_cache(maxsize=16)
def layout_of(rows: int, cols: int) -> Layout:
    def block(first: int, last_row: int, last_col: int) -> list[int]:
        lefts = (ORIGIN + row * ROW for row in range(first, last_row + 1))
        return [left + col * COL for left in lefts for col in range(first, last_col + 1)]

    cells = block(1, rows, cols)
    on_grid = frozenset(cells)
    edges = sorted(
        [cell + TOP for cell in block(1, rows + 1, cols)]
        + [cell + LEFT for cell in block(1, rows, cols + 1)]
    )
    off_grid_cell = bytes([NO_CLUE, CROSS, CROSS, *[NO_LINES] * 4]).ljust(COL, bytes([SAME]))
    open_cell = bytes([NO_CLUE, UNDECIDED, UNDECIDED, *[ANY_COUNT] * 4])
    blank = bytearray(off_grid_cell * ((rows + 2 * MARGIN + 2) * ROW // COL))
    for cell in cells:
        blank[cell : cell + COL] = open_cell.ljust(COL, bytes([UNRELATED]))
        for kind, step in NEAR_STEP.items():
            blank[cell - step + kind] = UNRELATED
    for edge in edges:
        blank[edge] = UNDECIDED
    rim = [
        dot + arm
        for dot in block(1, rows + 1, cols + 1)
        for arm, _ in ARMS
        if blank[dot + arm] == CROSS
    ]
    for cell in block(0, rows + 1, cols + 1):
        if cell not in on_grid:
            for kind, sides in enumerate(CORNER_SIDES, FIRST_CORNER):
                if any(blank[cell + side] == UNDECIDED for side in sides):
                    blank[cell + kind] = AT_MOST_ONE
            settled = (cell + kind for kind in NEAR_STEP if blank[cell + kind] == SAME)
            rim += [*range(cell + FIRST_CORNER, cell + TO_OUTSIDE + 1), *settled]
    beside = {}
    for edge in edges:
        one, other = (cell if cell in on_grid else OUTSIDE for cell in cells_beside(edge))
        beside[edge] = one, other
    entries = tuple((slot, blank[slot], blank[slot], None, -1) for slot in rim)
    return Layout(tuple(cells), on_grid, tuple(edges), beside, bytes(blank), entries)
