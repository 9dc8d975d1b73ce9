"""The list of a draft's blanks that may gain a clue, in JSON and above a typed grid."""

from __future__ import annotations

import re
import textwrap

from attrs import evolve

from explainer.model.errors import InputError
from explainer.model.geometry import parse_cell
from explainer.model.puzzle import BLANK, Puzzle

OPEN_LINE = re.compile(r"(?i)open *[:=] *(all|none|r[0-9].*)")
_WIDTH = 80


def with_open(puzzle: Puzzle, listed: object) -> Puzzle:
    """A listed cell that holds a clue already says nothing, and is dropped."""
    if listed is None:
        return puzzle
    if isinstance(listed, str):
        listed = re.findall(r"[^\s,;]+", listed)
    if not isinstance(listed, list) or not all(isinstance(name, str) for name in listed):
        raise InputError('"open" must be a list of cells, like ["r1c1", "r2c3"]')
    names, blanks = [name.strip().lower() for name in listed], tuple(puzzle.cells_with(BLANK))
    if names in (["all"], ["none"]):
        return evolve(puzzle, open=blanks if names == ["all"] else ())
    cells = set(map(parse_cell, names))
    if strays := [cell for cell in cells if cell not in puzzle.grid]:
        raise InputError(f"the open cell {min(strays)} is off the {puzzle.grid} grid")
    return evolve(puzzle, open=tuple(cell for cell in blanks if cell in cells))


def open_lines(puzzle: Puzzle) -> list[str]:
    """They are comments, so that other programs still read the grid."""
    if puzzle.open is None:
        return []
    names = " ".join(map(str, puzzle.open)) or "none"
    if puzzle.open and {*puzzle.open} == {*puzzle.cells_with(BLANK)}:
        names = "all"
    return [f"# open: {line}" for line in textwrap.wrap(names, _WIDTH)]
