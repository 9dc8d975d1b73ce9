"""Game IDs of Simon Tatham's Loopy, and the links that hold them."""

from __future__ import annotations

import re
from urllib.parse import unquote

from explainer.formats.context import Context, quoted, rows_of, unnamed_puzzle
from explainer.model.errors import InputError
from explainer.model.geometry import Grid, checked_grid
from explainer.model.plain_text import with_article
from explainer.model.puzzle import BLANK, UNKNOWN_CLUE, Puzzle

_SMALLEST_SIDE = 3
_NO_GRID_TYPE = "the ID has no t0, so it may be from another of Simon Tatham's games than Loopy"
_GRID_TYPES = (
    "square",
    "triangular",
    "honeycomb",
    "snub-square",
    "Cairo",
    "great-hexagonal",
    "octagonal",
    "kites",
    "floret",
    "dodecagonal",
    "great-dodecagonal",
    "Penrose",
    "Penrose",
    "great-great-dodecagonal",
    "kagome",
    "compass-dodecagonal",
    "hats",
    "spectres",
)
_RUNS = str.maketrans({chr(ord("a") + index): BLANK * (index + 1) for index in range(26)})
_PARAMETERS = re.compile(r"([0-9]{1,9})(?:x([0-9]{1,9}))?(?:t([0-9]{1,9}))?(?:d\w?)?")
_LINK = re.compile(r"sgtpuzzles:(\w+):|\S*?/(\w+)\.html#(?=[0-9])")
# Strict enough to pass over a time of day, or a title such as `5x5:easy`.
_SURE_ID = re.compile(
    r"[0-9]+(?:x[0-9]+)?(?:t[0-9]+(?:d\w?)?|d\w)[:#]\S*"
    r"|[0-9]+x[0-9]+:(?=\S*[0-9])\w{3,}|[0-9]+:(?=\S*[0-9])(?=\S*[a-z]|\S{9})\w{5,}"
)
_ID = re.compile(r"[0-9]+[:#]\S*|[0-9]+x[0-9]\w*[:#]\S*|[0-9]+x[0-9]+(?:t[0-9]+(?:d\w?)?|d[enth])")


def is_loopy(word: str, *, alone: bool) -> bool:
    """A word that stands alone in its file is given the benefit of the doubt."""
    if link := _LINK.match(word):
        return "sgt" in link[0] or link[2] == "loopy"
    return bool(_SURE_ID.fullmatch(word) or (alone and _ID.fullmatch(word)))


def read_loopy(text: str, context: Context) -> Puzzle:
    game_id = "".join(text.split())
    if link := _LINK.match(game_id):
        check_game(link[1] or link[2])
        game_id = game_id[link.end() :]
    parameters, colon, description = unquote(game_id).partition(":")
    if "#" in parameters:
        raise InputError(
            "this is a random seed, which only Loopy can turn into a puzzle; give the game ID, "
            "which has a colon (Game > Specific, or the game ID link on the web page)"
        )
    unsure = not link and "t" not in parameters
    try:
        grid = read_parameters(parameters)
        clues = read_description(description, grid) if colon else []
    except InputError as error:
        raise InputError(f"{error}; {_NO_GRID_TYPE}" if unsure else str(error)) from None
    if not colon:
        raise InputError("these are Loopy's settings alone; a game ID has a colon, then the clues")
    # The games that give their size as one number have IDs that cannot pass for Loopy's.
    if unsure and "x" in parameters:
        context.warn(f"{_NO_GRID_TYPE}; it is read as Slitherlink")
    return unnamed_puzzle(clues)


def check_game(name: str) -> None:
    if name.lower() != "loopy":
        raise InputError(f"this is another of Simon Tatham's games ({quoted(name)}), not Loopy")


def read_parameters(text: str) -> Grid:
    if not (found := _PARAMETERS.fullmatch(text)):
        raise InputError(f"{quoted(text)} is not a Loopy size, such as 7x7t0")
    if kind := int(found[3] or 0):
        name = _GRID_TYPES[kind] if kind < len(_GRID_TYPES) else "unknown"
        raise InputError(f"this is Loopy's {name} grid (t{kind}); only the square grid is read")
    return checked_grid(int(found[2] or found[1]), int(found[1]))


def read_description(text: str, grid: Grid) -> list[str]:
    total = grid.rows * grid.cols
    if len(text) > total:
        raise InputError(
            f"the clues cover more than the {total} cells of {with_article(grid)} grid"
        )
    cells = expand_runs(text)
    if len(cells) != total:
        raise InputError(
            f"the clues cover {len(cells)} cells, but {with_article(grid)} grid has {total}"
        )
    return rows_of(cells, grid)


def expand_runs(text: str) -> str:
    """A letter stands for 1 to 26 blanks."""
    if stray := re.search(r"[^0-4a-z]", text):
        raise InputError(f"{stray[0]!r} is not a clue; clues run from 0 to 4")
    return text.translate(_RUNS)


def loopy_id(puzzle: Puzzle) -> str:
    if min(puzzle.rows, puzzle.cols) < _SMALLEST_SIDE:
        raise InputError(
            f"Loopy cannot open {with_article(puzzle.grid)} grid; "
            f"it needs at least {_SMALLEST_SIDE} rows and {_SMALLEST_SIDE} columns"
        )
    cells = "".join(puzzle.clues).replace(UNKNOWN_CLUE, BLANK)
    description = re.sub(r"\.{1,26}", lambda run: chr(ord("a") + len(run[0]) - 1), cells)
    return f"{puzzle.cols}x{puzzle.rows}t0:{description}"
