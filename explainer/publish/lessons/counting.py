"""The computed figures of counting: numbers in the text, sheets of loops, and tables."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import accumulate, groupby

from markupsafe import Markup

from explainer.analysis.auditing import tier_of
from explainer.analysis.counting.loop import Loop
from explainer.analysis.counting.loops import (
    check_loops,
    count_loops,
    count_loops_by_area,
    list_loops,
)
from explainer.analysis.counting.puzzles import Census, count_puzzles, each_puzzle
from explainer.model.errors import InputError
from explainer.model.geometry import Grid, parse_size
from explainer.model.puzzle import Puzzle
from explainer.model.symmetry import TURNS
from explainer.model.tiers import SEARCH, TIERS, height
from explainer.publish import figures
from explainer.publish.figures import Panel
from explainer.publish.frame import parts
from explainer.render.loop_sheet import outline_of
from explainer.rulebook.book import shipped_rules

_MOST_DRAWN = 1_100
_MOST_TWINS = 12
_MOST_GRADED_CELLS = 9

_loops = cache(count_loops)
_loops_by_area = cache(count_loops_by_area)


@cache
def _census(grid: Grid) -> Census:
    return count_puzzles(grid)


def inline_figure(text: str) -> Callable[[], str]:
    """The text is read at once, and the counting is left until its words are asked for."""
    match text.split():
        case ["loops", size]:
            grid = parse_size(size)
            return lambda: f"{_loops(grid):,}"
        case ["loops", size, "area", area] if area.isdecimal():
            grid = parse_size(size)
            return lambda: f"{_loops_by_area(grid).get(int(area), 0):,}"
        case ["puzzles", size]:
            grid = parse_size(size)
            return lambda: f"{_census(grid).count:,}"
        case ["twins", size]:
            grid = parse_size(size)
            return lambda: f"{len(_census(grid).shared_grids):,}"
        case ["share", size, tier]:
            grid, tiers = parse_size(size), height(tier) + 1
            return lambda: _percent(sum(tier_counts(grid)[:tiers]), sum(tier_counts(grid)))
    raise InputError(
        f"'{{{{{text}}}}}' is not a figure; write 'loops SIZE', 'loops SIZE area N', "
        "'puzzles SIZE', 'twins SIZE' or 'share SIZE TIER', or name a fact after "
        "'has', 'uses', 'finds' or 'supposes'"
    )


@cache
def tier_counts(grid: Grid) -> tuple[int, ...]:
    """How many of the grid's puzzles each tier is the lowest to finish."""
    if grid.rows * grid.cols > _MOST_GRADED_CELLS:
        raise InputError(f"{grid} has too many puzzles to solve them all; 3x3 is the limit")
    counts = [0] * len(TIERS)
    for loop, pairs in groupby(each_puzzle(grid), lambda pair: pair[1]):
        if loop == max(images := loop.images()):
            for level in _heights(loop, [puzzle for puzzle, _ in pairs]):
                counts[level] += len(images)
    return tuple(counts)


def _heights(loop: Loop, puzzles: list[Puzzle]) -> list[int]:
    """Of the tiers of all one loop's puzzles.

    Turning a puzzle cannot change its tier, nor can a further clue raise it, so few are solved.
    """
    turns = [turn for turn in TURNS if turn.puzzle(Puzzle(loop.shading)).clues == loop.shading]
    by_clues = {"".join(puzzle.clues): puzzle for puzzle in puzzles}
    solved: dict[str, int] = {}

    def solve(clues: str) -> int:
        if clues not in solved:
            puzzle = by_clues[clues]
            level = height(tier_of(puzzle, shipped_rules()) or SEARCH)
            solved.update({"".join(turn.puzzle(puzzle).clues): level for turn in turns})
        return solved[clues]

    def with_one_fewer(clues: str) -> list[str]:
        fewer = (f"{clues[:at]}.{clues[at + 1 :]}" for at, clue in enumerate(clues) if clue != ".")
        return [each for each in fewer if each in by_clues]

    fullest_first = sorted(by_clues, key=lambda clues: clues.count("."))
    most: dict[str, int] = {}
    for clues in reversed(fullest_first):
        fewer = with_one_fewer(clues)
        most[clues] = min(most[each] for each in fewer) if fewer else solve(clues)
    least = dict.fromkeys(by_clues, 0)
    for clues in fullest_first:
        if least[clues] != most[clues]:
            least[clues] = solve(clues)
        for each in with_one_fewer(clues):
            least[each] = max(least[each], least[clues])
    return list(least.values())


def tier_shares_html(grid: Grid, caption: Markup) -> Markup:
    counts = tier_counts(grid)
    if not (total := sum(counts)):
        raise InputError(f"the {grid} grid has no puzzles")
    rows = [
        (tier, count, _percent(so_far, total), so_far / total)
        for tier, count, so_far in zip(TIERS, counts, accumulate(counts), strict=True)
    ]
    html: Markup = parts().tier_shares(rows, caption)
    return html


def loop_counts_html(largest: Grid, caption: Markup) -> Markup:
    if largest.rows != largest.cols:
        raise InputError(f"the table is of square grids, so it cannot end at {largest}")
    grids = [Grid(side, side) for side in range(largest.rows, 0, -1)]
    html: Markup = parts().loop_counts([(grid, _loops(grid)) for grid in grids][::-1], caption)
    return html


def all_loops_html(grid: Grid, caption: Markup) -> Markup:
    check_loops(grid, _MOST_DRAWN, "drawing every loop in a lesson")
    by_area = groupby(sorted(list_loops(grid), key=_area), _area)
    groups = [(area, [outline_of(loop, 10) for loop in loops]) for area, loops in by_area]
    html: Markup = parts().all_loops(grid, groups, caption)
    return html


def twins_html(grid: Grid, caption: Markup) -> Markup:
    shared = _census(grid).shared_grids
    if not 0 < len(shared) <= _MOST_TWINS:
        raise InputError(f"{grid} has {len(shared)} sets of twins; 1 to {_MOST_TWINS} are drawn")
    drawn = [
        [
            Panel(
                figures.svg_of(
                    figures.loop_scene(Puzzle(each.clues), loop.edges), labels=False, cell=40
                )
            )
            for loop in each.loops
        ]
        for each in shared
    ]
    html: Markup = parts().twins(drawn, caption)
    return html


def _area(loop: Loop) -> int:
    return loop.area


def _percent(part: int, whole: int) -> str:
    """Only all of them is 100%."""
    share = min(100 * part / max(whole, 1), 99.9)
    return "100%" if part == whole else f"{share:.1f}%"
