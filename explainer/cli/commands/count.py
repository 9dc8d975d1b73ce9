"""`explainer count`: exact numbers of loops, solutions and puzzles."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from explainer.analysis.counting import COUNTING_BUDGET
from explainer.cli.console import (
    BAD_INPUT,
    complain,
    print_json,
    tell,
    with_progress,
)
from explainer.cli.inputs import input_options, load_puzzles
from explainer.cli.outputs import OUTPUT_FILE, force_option, guard
from explainer.formats.file_kinds import SVG
from explainer.model.errors import InputError

if TYPE_CHECKING:
    from explainer.analysis.counting.sweep import Watch
    from explainer.formats.saving import Output

_size = click.argument("size")
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")
_by_area = click.option(
    "--by-area", is_flag=True, help="Split the count by the number of cells inside the loop."
)
_svg = click.option(
    "--svg",
    type=OUTPUT_FILE,
    metavar="FILE",
    help="Draw every loop of a small grid on one sheet.",
)


@click.group()
def command() -> None:
    """Count loops, solutions or puzzles, exactly."""


@command.command()
@_size
@_by_area
@click.option("--list", "listed", is_flag=True, help="Print every loop of a small grid.")
@_svg
@force_option
@_json
def loops(size: str, by_area: bool, listed: bool, svg: Path | None, as_json: bool) -> None:
    """Count the loops that fit on a grid.

    SIZE is ROWSxCOLS, in cells: 3x3 has 4x4 dots.
    """
    from explainer.analysis.counting import loops as counting
    from explainer.language.grammar import counted
    from explainer.model.geometry import parse_size
    from explainer.render import counts
    from explainer.render.loop_sheet import MAX_DRAWN, loop_sheet

    grid = parse_size(size)
    sheet = guard().claim(svg, SVG) if svg else None
    if sheet:
        counting.check_loops(grid, MAX_DRAWN, "drawing loops")
    every_loop = counting.list_loops(grid) if listed or svg else []
    if sheet:
        title = f"The {counted(len(every_loop), 'loop')} of the {grid} grid"
        _save(sheet, loop_sheet(every_loop, title=title))
    if listed and as_json:
        for loop in every_loop:
            print_json(counts.loop_to_json(loop))
        return
    if listed:
        for drawings in counts.loop_list_text(every_loop):
            click.echo(f"{drawings}\n")
    areas = counting.count_loops_by_area(grid, _with_bar) if by_area else None
    count = sum(areas.values()) if areas else counting.count_loops(grid, _with_bar)
    if as_json:
        print_json(counts.count_to_json(grid, count, areas))
    else:
        click.echo(counts.loops_text(grid, count, areas))


@command.command()
@click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True)
@click.option(
    "--show",
    type=click.IntRange(0, 1000),
    default=0,
    metavar="N",
    help="Also print up to N of the solutions.",
)
@click.option(
    "--budget",
    type=click.IntRange(min=1),
    default=COUNTING_BUDGET,
    show_default=True,
    metavar="STATES",
    help="Give up on a puzzle after this much work.",
)
@input_options
@_json
def solutions(
    sources: tuple[str, ...],
    show: int,
    budget: int,
    format: str | None,
    size: str | None,
    as_json: bool,
) -> None:
    """Count the loops that fit a puzzle's clues and marks.

    PUZZLE is a file, a folder, a link or game ID, or - for standard input.
    """
    from explainer.analysis.counting.limits import OutOfReachError
    from explainer.analysis.counting.loop import Loop
    from explainer.analysis.counting.solutions import count_solutions, find_solutions
    from explainer.render.counts import solutions_text, solutions_to_json

    sys.set_int_max_str_digits(0)  # a count can be longer than Python prints by default
    batch, failed, _ = load_puzzles(sources, format, size, has_one_solution=False)
    watch: Watch = _with_bar if len(batch) == 1 else iter
    for puzzle in with_progress(batch, len(batch), "Counting"):
        try:
            count = count_solutions(puzzle, budget, watch)
        except OutOfReachError as error:
            complain(f"{puzzle.id}: {error}; add clues or marks, or raise --budget")
            failed = True
            continue
        # Finding visits no state that counting did not, so it needs no budget of its own.
        found = find_solutions(puzzle, min(show, count), None) if show else []
        shown = [Loop.from_edges(puzzle.grid, edges) for edges in found]
        if as_json:
            print_json(solutions_to_json(puzzle, count, shown))
        else:
            click.echo(solutions_text(puzzle, count, shown))
    if failed:
        sys.exit(BAD_INPUT)


@command.command()
@_size
@_by_area
@click.option("--by-loop", is_flag=True, help="Print every loop's count and every shared grid.")
@click.option("--list", "listed", is_flag=True, help="Print the puzzles instead, as JSON Lines.")
@_svg
@force_option
@_json
def puzzles(
    size: str, by_area: bool, by_loop: bool, listed: bool, svg: Path | None, as_json: bool
) -> None:
    """Count the placements of clues that exactly one loop fits.

    SIZE is ROWSxCOLS, in cells. Clues run from 0 to 4, in any of the cells.
    """
    from explainer.analysis.counting.loops import check_loops
    from explainer.analysis.counting.puzzles import count_puzzles, each_puzzle
    from explainer.formats.puzzle_json import puzzle_to_json
    from explainer.model.geometry import parse_size
    from explainer.render.counts import census_text, census_to_json
    from explainer.render.loop_sheet import MAX_DRAWN, loop_sheet

    grid = parse_size(size)
    if listed:
        if by_area or by_loop or svg:
            raise InputError("--list prints only puzzles: leave out --by-area, --by-loop and --svg")
        for puzzle, _ in each_puzzle(grid):
            print_json(puzzle_to_json(puzzle))
        return
    sheet = guard().claim(svg, SVG) if svg else None
    if sheet:
        check_loops(grid, MAX_DRAWN, "drawing loops")
    census = count_puzzles(grid, _with_bar)
    if sheet:
        captions = {loop: f"{count:,}" for loop, count in census.by_loop.items()}
        title = f"Puzzles for each loop of the {grid} grid"
        _save(sheet, loop_sheet(list(captions), title=title, captions=captions))
    if as_json:
        print_json(census_to_json(census, by_area=by_area))
    else:
        click.echo(census_text(census, by_area=by_area, in_full=by_loop))


def _save(sheet: Output, svg: str) -> None:
    sheet.write(svg)
    tell(f"Wrote {sheet.path}")


def _with_bar(pieces: Sequence[object]) -> Iterator[object]:
    """In a hundred batches at most, since the bar is redrawn for each."""
    stride = len(pieces) // 100 + 1
    starts = range(0, len(pieces), stride)
    for start in with_progress(starts, len(starts), "Counting"):
        yield from pieces[start : start + stride]
