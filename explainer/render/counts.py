"""Counts of loops, solutions and puzzles, as text and as JSON objects."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from explainer.analysis.counting.loop import Loop
from explainer.analysis.counting.puzzles import Census
from explainer.language.grammar import counted
from explainer.model.geometry import Cell, Grid
from explainer.model.plain_text import one_line
from explainer.model.puzzle import BLANK, Puzzle

# A summary shows this many of the best loops and of the shared grids.
SUMMARY_LENGTH = 3
_WIDTH = 80
_GAP = "    "


def loops_text(grid: Grid, count: int, by_area: Mapping[int, int] | None) -> str:
    total = f"The {grid} grid has {counted(count, 'loop')}."
    return total if by_area is None else f"{total}\n\n{_area_table(by_area, 'Loops')}"


def loop_list_text(loops: Iterable[Loop]) -> Iterator[str]:
    """A row of drawings at a time."""
    return _drawings(
        [f"{number:,}: {counted(loop.area, 'cell')}", *_art(loop)]
        for number, loop in enumerate(loops, 1)
    )


def solutions_text(puzzle: Puzzle, count: int, shown: Sequence[Loop]) -> str:
    total = counted(count, "solution") if count else "no solution"
    marks = f" with its {counted(len(puzzle.marks), 'mark')}" if puzzle.marks else ""
    drawings = _drawings(
        [f"Solution {number}", *_art(loop, puzzle.clues)] for number, loop in enumerate(shown, 1)
    )
    return "\n\n".join([f"{one_line(puzzle.id)}: {total}{marks}", *drawings]) + "\n" * bool(shown)


def census_text(census: Census, *, by_area: bool, in_full: bool) -> str:
    parts = [
        f"The {census.grid} grid has {counted(census.count, 'puzzle')} with exactly one solution, "
        f"on {counted(len(census.by_loop), 'loop')}."
    ]
    if by_area:
        parts.append(_area_table(census.by_area, "Puzzles"))
    shown = None if in_full else SUMMARY_LENGTH

    heading = "Puzzles for each loop" if in_full else "The loops with the most puzzles"
    parts.append(f"{heading} (x4 stands for 4 turned or mirrored copies, each with as many):")
    parts += _drawings(
        [f"{puzzles:,} (x{len(loop.images())})", *_art(loop)]
        for loop, puzzles in census.ranking()[:shown]
    )

    shared = census.shared_grids
    if not shared:
        return "\n\n".join([*parts, "No two loops share a full grid of clues."])
    some = f" (the first {shown})" if len(shared[:shown]) < len(shared) else ""
    parts.append(
        f"Full grids of clues that several loops share, which leaves those loops no puzzle: "
        f"{len(shared):,}{some}."
    )
    for grid in shared[:shown]:
        parts += _drawings(_art(loop, grid.clues) for loop in grid.loops)
    return "\n\n".join(parts)


def count_to_json(grid: Grid, count: int, by_area: Mapping[int, int] | None) -> dict[str, object]:
    areas = {} if by_area is None else {"by_area": {str(area): n for area, n in by_area.items()}}
    return {"rows": grid.rows, "cols": grid.cols, "count": count, **areas}


def loop_to_json(loop: Loop) -> dict[str, object]:
    return {"area": loop.area, "inside": list(loop.shading), "lines": _line_names(loop)}


def solutions_to_json(puzzle: Puzzle, count: int, shown: Sequence[Loop]) -> dict[str, object]:
    solutions = {"solutions": [_line_names(loop) for loop in shown]} if shown else {}
    return {"id": puzzle.id, **count_to_json(puzzle.grid, count, None), **solutions}


def census_to_json(census: Census, *, by_area: bool) -> dict[str, object]:
    return {
        **count_to_json(census.grid, census.count, census.by_area if by_area else None),
        "loops": len(census.by_loop),
        "shared_grids": [
            {"clues": list(grid.clues), "loops": [list(loop.shading) for loop in grid.loops]}
            for grid in census.shared_grids
        ],
        "by_loop": [
            {"inside": list(loop.shading), "count": count} for loop, count in census.by_loop.items()
        ],
    }


def _line_names(loop: Loop) -> list[str]:
    return [str(edge) for edge in sorted(loop.edges)]


def _area_table(by_area: Mapping[int, int], heading: str) -> str:
    rows = [("Cells inside", heading), *((str(area), f"{n:,}") for area, n in by_area.items())]
    width = max(len(count) for _, count in rows)
    return "\n".join(f"{area:>12}  {count:>{width}}" for area, count in rows)


def _art(loop: Loop, clues: Sequence[str] = ()) -> list[str]:
    grid, edges = loop.grid, loop.edges
    art = []
    for row in range(1, grid.rows + 2):
        cells = [Cell(row, col) for col in range(1, grid.cols + 2)]
        art.append("".join("+---" if cell.top in edges else "+   " for cell in cells)[:-3])
        if row <= grid.rows:
            symbols = (clues[row - 1].replace(BLANK, " ") if clues else "").ljust(len(cells))
            sides = ("|" if cell.left in edges else " " for cell in cells)
            art.append("".join(map("{} {} ".format, sides, symbols))[:-3])
    return art


def _drawings(drawings: Iterable[list[str]]) -> Iterator[str]:
    """Set drawings of one height side by side, as many as fit a terminal."""
    all_drawings = list(drawings)
    width = max((len(line) for drawing in all_drawings for line in drawing), default=0)
    abreast = max(1, (_WIDTH + len(_GAP)) // (width + len(_GAP)))
    for first in range(0, len(all_drawings), abreast):
        rows = zip(*all_drawings[first : first + abreast], strict=True)
        yield "\n".join(_GAP.join(line.ljust(width) for line in row).rstrip() for row in rows)
