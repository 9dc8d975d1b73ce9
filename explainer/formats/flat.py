"""A whole puzzle on one line: Krazydad's and Jonathan Olson's strings, puzzle-loop.com's tasks."""

from __future__ import annotations

import re
from math import isqrt

from explainer.formats.cells import FOREIGN, flat_cells, not_a_cell
from explainer.formats.context import Context, rows_of, unnamed_puzzle
from explainer.formats.limits import GRID_TOO_LARGE
from explainer.formats.loopy import expand_runs
from explainer.model.errors import InputError
from explainer.model.geometry import MAX_SIDE, Grid, checked_grid
from explainer.model.plain_text import with_article
from explainer.model.puzzle import Puzzle

_WITH_SIZE = re.compile(r"([0-9]{1,9})[xX]([0-9]{1,9})[ \t]+([0-9.\-_*?]+)")
_NUMBERS_FIRST = re.compile(r"([1-9][0-9]{0,2}) ([1-9][0-9]{0,2})((?: (?:-1|[0-9.\-_*?]))++)")
# The encoder never puts a letter after any letter but z, which tells a task from a word.
_TASK = re.compile(r"(?!.*[a-y][a-z])(?=.*[a-mo-wyz])(?=(?:\D*\d){2})[0-4a-z]+")


def has_size(line: str) -> bool:
    """`5x3 3.3......113..3`, or a list of numbers that opens with two for the size."""
    if found := _WITH_SIZE.fullmatch(line):
        cells = found[3]
        return len(cells) == int(found[1]) * int(found[2]) or (len(cells) > 5 and "." in cells)
    if found := _NUMBERS_FIRST.fullmatch(line):
        sides = int(found[1]), int(found[2])
        return min(sides) > 1 and max(sides) > 4 and len(found[3].split()) == sides[0] * sides[1]
    return False


def is_task(line: str) -> bool:
    return bool(_TASK.fullmatch(line))


def read_flat(line: str, context: Context) -> Puzzle:
    line, size = line.strip(), context.size
    if len(line) > 4 * MAX_SIDE**2:
        raise InputError(GRID_TOO_LARGE)
    if found := _WITH_SIZE.fullmatch(line):
        size, line = checked_grid(int(found[2]), int(found[1])), found[3]
    elif has_size(line):
        one, other, line = line.split(" ", 2)
        if one != other and not size:
            raise InputError(
                f"the size can mean {one}x{other} or {other}x{one}; say which with --size"
            )
        size = size or checked_grid(int(one), int(other))
    cells = flat_cells(line, keep_questions=context.draft)
    if cells is None:
        if not re.fullmatch(r"[0-9a-z]+", line):
            stray = FOREIGN.search(line)
            raise InputError(not_a_cell(stray[0] if stray else line))
        cells = expand_runs(line)
    return unnamed_puzzle(rows_of(cells, _shape(len(cells), size, context)))


def square_side(count: int) -> int | None:
    side = isqrt(count)
    return side if side * side == count else None


def may_be_a_list(grid: Grid) -> bool:
    """Whether each row could be a square puzzle, in a shape that no published grid has."""
    rows, cols = grid.rows, grid.cols
    usual = cols < 3 * rows < 7 * cols if cols < 49 else rows == cols
    return cols >= 25 and bool(square_side(cols)) and not usual


def _shape(count: int, size: Grid | None, context: Context) -> Grid:
    if size:
        if size.rows * size.cols != count:
            raise InputError(
                f"there are {count} cells, but {with_article(size)} grid "
                f"has {size.rows * size.cols}"
            )
        return size
    if count > MAX_SIDE**2:
        raise InputError(f"{count} cells are past the limit of {MAX_SIDE}x{MAX_SIDE}")
    # So few cells fill no rectangle but a single row.
    if count in (1, 2, 3, 5, 7):
        return Grid(1, count)
    side = square_side(count)
    if side == 3:
        context.warn("9 cells on one line are read as 3x3; for one row, give --size 1x9")
    if side and side > 2:
        return Grid(side, side)
    rows = max(rows for rows in range(1, isqrt(count) + 1) if count % rows == 0) if count else 1
    other = f"1x{count}" if side else f"{count // rows}x{rows}"
    raise InputError(
        f"{count} cells on one line do not say what size the grid is; "
        f"give --size ROWSxCOLS, such as {rows}x{count // rows} or {other}"
    )
