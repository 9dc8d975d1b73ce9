"""pzprv3 files, and the PencilBox text that holds the same blocks in another order."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from explainer.formats.context import Context, Outcome, quoted, unnamed_puzzle
from explainer.model.errors import InputError
from explainer.model.facts import Mark
from explainer.model.geometry import Edge, Grid, checked_grid
from explainer.model.puzzle import Puzzle

GENRES = ("slither", "slitherlink")
EXTRA_RULES = "the author marked this as a variant (v:), with extra rules that are not given"
FULL_LOOP = "this is the full-loop variant (f), where the loop visits every dot; it is not read"

_HEADER = re.compile(r"\s*(?:v:[^\n/]*[\n/])?pzprv3(?:\.[0-9]+)?[ \t]*[\n/]")
_NEXT_BOARD = re.compile(r"^(?:v:.*\n)?pzprv3", re.MULTILINE)
_END_OF_BOARD = re.compile(r"info:\{|history:\{|__HISTORY__|TrialData|https?://")
# A trial shows in the boards that were saved before it, or in the history.
_TRIAL = re.compile(r'TrialData|"trialpos"[\s/:]*\[[\s/]*[0-9]')
_PENCILBOX = re.compile(r"\s*([0-9]{1,3})[ \t]*\n([0-9]{1,3})[ \t]*\n")
_CLUES = {".": ".", "-": "?"} | {digit: digit for digit in "01234"}
_EDGE_STATES = ("1", "-1", "0")


def check_genre(genre: str) -> None:
    if genre not in GENRES:
        raise InputError(f"this is another kind of puzzle ({quoted(genre)}), not Slitherlink")


def is_pzprv3(text: str) -> bool:
    return bool(_HEADER.match(text))


class _Lines:
    """The file's lines, taken one after another. A `/` is a line break too."""

    def __init__(self, text: str, context: Context) -> None:
        self._rest: Iterator[tuple[int, str]] = (
            (offset, part.strip())
            for offset, line in enumerate(text.split("\n"))
            for part in line.split("/")
            if part.strip()
        )
        self._start = self.here = context

    def take(self, what: str) -> str:
        for offset, line in self._rest:
            self.here = self._start.at(offset)
            if not _END_OF_BOARD.match(line):
                return line
            break
        raise self.here.error(f"it ends before {what}; it may be cut off")

    def leftover(self) -> str:
        offset, line = next(self._rest, (0, ""))
        self.here = self._start.at(offset)
        return line

    def size(self) -> Grid:
        sides = []
        for what in ("the number of rows", "the number of columns"):
            if not re.fullmatch(r"[0-9]{1,9}", line := self.take(what)):
                raise self.here.error(f"expected {what}, but found {quoted(line)}")
            sides.append(int(line))
        return checked_grid(*sides)

    def block(self, rows: int, cols: int, allowed: tuple[str, ...], what: str) -> list[list[str]]:
        block = []
        for _ in range(rows):
            values = self.take(f"the last row of {what}").split()
            if values == ["f"]:
                raise self.here.error(FULL_LOOP)
            if len(values) != cols:
                raise self.here.error(f"a row of {what} needs {cols} values, not {len(values)}")
            if stray := next((value for value in values if value not in allowed), None):
                raise self.here.error(
                    f"{quoted(stray)} cannot be among the {what}, which are {' '.join(allowed)}"
                )
            block.append(values)
        return block

    def clues(self, grid: Grid) -> list[str]:
        block = self.block(grid.rows, grid.cols, tuple(_CLUES), "clues")
        return ["".join(_CLUES[value] for value in row) for row in block]

    def marks(self, grid: Grid, axis: str) -> list[Mark]:
        rows, cols = grid.rows + (axis == "H"), grid.cols + (axis == "V")
        what = "horizontal edges" if axis == "H" else "vertical edges"
        return [
            Mark(Edge(axis, row, col), value == "1")
            for row, values in enumerate(self.block(rows, cols, _EDGE_STATES, what), 1)
            for col, value in enumerate(values, 1)
            if value != "0"
        ]


def read_pzprv3(text: str, context: Context) -> Puzzle:
    lines = _Lines(text, context)
    header = lines.take("the header")
    if header.startswith("v:"):
        raise lines.here.error(EXTRA_RULES)
    if header not in ("pzprv3", "pzprv3.1"):
        raise lines.here.error(f"expected pzprv3 or pzprv3.1, but found {quoted(header)}")
    check_genre(lines.take("the kind of puzzle"))
    grid = lines.size()
    clues = lines.clues(grid)
    if header == "pzprv3.1":
        # Colours have no fixed meaning, so they are only checked.
        lines.block(grid.rows, grid.cols, ("0", "1", "2"), "shading")
    marks = lines.marks(grid, "V") + lines.marks(grid, "H")
    rest = lines.leftover()
    if rest and not _END_OF_BOARD.match(rest):
        raise lines.here.error(f"{quoted(rest)} is left over after the board")
    if _TRIAL.search(text):
        context.warn("saved in trial mode: the tentative marks are read with the others")
    return unnamed_puzzle(clues, marks, author=_author(text))


def read_pzprv3_boards(text: str, context: Context) -> list[Outcome]:
    """Several files, one after another, hold a puzzle each."""
    return context.attempt_each(read_pzprv3, text, _NEXT_BOARD)


def _author(text: str) -> str | None:
    found = re.search(r'"author":\s*("(?:[^"\\]|\\.)*")', text.partition("info:{")[2])
    try:
        return str(json.loads(found[1])) if found else None
    except ValueError:
        return None


def is_pencilbox(text: str) -> bool:
    """Two lines of size, then exactly the clues and both blocks of edges."""
    if not (found := _PENCILBOX.match(text)):
        return False
    rows, cols = int(found[1]), int(found[2])
    lines = text[found.end() :].strip().split("\n", 3 * rows + 1)
    widths = [len(line.split()) for line in lines]
    return rows > 0 and widths == [cols] * (2 * rows + 1) + [cols + 1] * rows


def read_pencilbox(text: str, context: Context) -> Puzzle:
    lines = _Lines(text, context)
    grid = lines.size()
    puzzle = unnamed_puzzle(lines.clues(grid), lines.marks(grid, "H") + lines.marks(grid, "V"))
    if rest := lines.leftover():
        raise lines.here.error(f"{quoted(rest)} is left over after the board")
    return puzzle


def board_lines(puzzle: Puzzle) -> list[str]:
    rows, cols = puzzle.rows, puzzle.cols
    states = {mark.edge: "1" if mark.line else "-1" for mark in puzzle.marks}
    values = [list(row.replace("?", "-")) for row in puzzle.clues] + [["0"] * cols] * rows
    for axis, height, width in (("V", rows, cols + 1), ("H", rows + 1, cols)):
        values += [
            [states.get(Edge(axis, row, col), "0") for col in range(1, width + 1)]
            for row in range(1, height + 1)
        ]
    return ["pzprv3.1", "slither", str(rows), str(cols), *(" ".join(row) + " " for row in values)]


def write_pzprv3(puzzle: Puzzle) -> str:
    lines = board_lines(puzzle)
    if puzzle.author:
        lines += ["", "info:" + json.dumps({"metadata": {"author": puzzle.author}}, indent=1)]
    return "\n".join(lines) + "\n"
