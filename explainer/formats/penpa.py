"""Penpa+ links. It is a drawing tool, so whatever is not plain Slitherlink is refused."""

from __future__ import annotations

import base64
import json
import re
import zlib
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from attrs import frozen

from explainer.formats.context import Context, quoted, unnamed_puzzle
from explainer.formats.limits import MAX_UNPACKED_BYTES
from explainer.formats.puzzlink import read_puzzlink
from explainer.model.errors import InputError
from explainer.model.facts import Mark
from explainer.model.geometry import Cell, Dot, Edge, Grid, checked_grid
from explainer.model.puzzle import BLANK, Puzzle

_PAYLOAD = re.compile(r"(?:^|[#?&])p=")
_LINK = re.compile(r"(?:^|[#?&])m=(?:edit|solve)&(?:\w+=[^&]*&)*p=|penpa-edit/?[^#?]*[#?]p=")
_DAMAGED = "the Penpa+ link is damaged or cut off"
_CROSS = 98
_WORDS = {
    "9": "qa",
    "Q": "pu_q",
    "A": "pu_a",
    "G": "grid",
    "M": "edit_mode",
    "S": "surface",
    "L": "line",
    "E": "lineE",
    "W": "wall",
    "C": "cage",
    "N": "number",
    "Y": "symbol",
    "P": "special",
    "B": "board",
    "1": "numberS",
    "F": "freeline",
    "2": "freelineE",
    "T": "thermo",
    "3": "arrows",
    "D": "direction",
    "5": "polygon",
    "0": "squareframe",
    "4": "deletelineE",
    "6": "killercages",
    "7": "nobulbthermo",
    "_": "__a",
    "R": "command_redo",
    "U": "command_undo",
    "8": "command_replay",
}
_PAIRS = {f"z{key}": f'"{word}"' for key, word in _WORDS.items()} | {"zZ": "z", "zO": "null"}
_HARMLESS = ("number", "lineE", "surface", "deletelineE")

Layer = dict[str, Any]


def is_penpa(word: str) -> bool:
    return bool(_LINK.search(word.replace("&amp;", "&")))


def read_penpa(text: str, context: Context) -> Puzzle:
    link = "".join(text.split()).replace("&amp;", "&")
    if not (found := _PAYLOAD.search(link)):
        raise InputError("this is not a full Penpa+ link, which has p= and then the puzzle")
    data = link[found.end() :]
    if data.startswith("http"):
        return read_puzzlink(data if data[4:6] in (":/", "s:") else unquote(data), context)
    lines = _unpack(data.partition("&")[0]).split("\n")
    try:
        return _read_lines(lines, context)
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        # The lines are JSON of any shape that the link's maker cared to put there.
        raise InputError(_DAMAGED) from None


def _unpack(data: str) -> str:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        packed = base64.b64decode(unquote(data).rstrip("=") + "==")
        unpacked = inflater.decompress(packed, MAX_UNPACKED_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError(_DAMAGED) from None
    if len(unpacked) > MAX_UNPACKED_BYTES:
        raise InputError(f"the link unpacks past the limit of {MAX_UNPACKED_BYTES // 10**6} MB")
    if not inflater.eof:
        raise InputError(_DAMAGED)
    text = unpacked.decode(errors="replace")
    return re.sub(r"z.", lambda pair: _PAIRS.get(pair[0], pair[0]), text)


@frozen
class _Points:
    """Penpa+ numbers the cells, then the dots, then the two kinds of edge, on a padded canvas."""

    width: int
    height: int
    top: int
    left: int

    def place(self, number: int) -> Cell | Dot | Edge | None:
        layer, index = divmod(number, self.width * self.height)
        row, col = index // self.width - self.top - 1, index % self.width - self.left - 1
        below, right = Edge("H", row + 1, col), Edge("V", row, col + 1)
        places: dict[int, Cell | Dot | Edge] = {
            0: Cell(row, col),
            1: Dot(row + 1, col + 1),
            2: below,
            3: right,
        }
        return places.get(layer)

    def edge(self, key: str) -> Edge | None:
        match [self.place(int(number)) for number in key.split(",")]:
            case [Edge() as edge]:
                return edge
            case [Dot() as one, Dot() as other]:
                return next((edge for edge in one.edges if edge in other.edges), None)
        return None


def _read_lines(lines: list[str], context: Context) -> Puzzle:
    fields = lines[0].split(",")
    if fields[0][:1].isdigit():
        raise InputError("this link is from the first Penpa; open it in Penpa+ and share it again")
    if fields[0] != "square":
        raise InputError(f"the Penpa+ grid is {quoted(fields[0])}; only the square grid is read")
    across, down = int(fields[1]), int(fields[2])
    top, bottom, left, right = (int(margin) for margin in json.loads(lines[1]))
    grid = checked_grid(down - top - bottom, across - left - right)
    points = _Points(across + 4, down + 4, top, left)
    if min(top, bottom, left, right) < 0:
        raise InputError(_DAMAGED)
    board = [points.place(number) for number in accumulate(json.loads(lines[5]))]
    if set(board) != set(grid.cells()):
        raise InputError("the Penpa+ board is not a whole rectangle of cells")
    problem, answer = json.loads(lines[3]), json.loads(lines[4] or "{}")
    _check_plain(problem, json.loads(lines[17] or "[]") if len(lines) > 17 else [])
    clues = _clues(problem, points, grid)
    marks = _marks(answer, points, grid, context) | _marks(problem, points, grid, context)
    title, author, _, rules = (_field(fields, index) for index in range(15, 19))
    for doubt, message in (
        (rules, f"only the usual rules are applied; the link's own say: {rules[:500]}"),
        (problem.get("lineE"), "edges drawn in the problem are read as lines and crosses"),
        (problem.get("surface"), "the problem's shaded cells are ignored"),
        (answer.get("line"), "lines between the centres of cells are not edges, and are ignored"),
        (fields[4:7] != ["0", "1", "1"], "the board is read as it was before it was turned"),
    ):
        if doubt:
            context.warn(message)
    return unnamed_puzzle(
        clues,
        (Mark(edge, line) for edge, line in marks.items()),
        title=title.removeprefix("Title:"),
        author=author.removeprefix("Author:"),
    )


def _field(fields: list[str], index: int) -> str:
    return fields[index].replace("%2C", ",") if index < len(fields) else ""


def _check_plain(problem: Layer, tags: list[str]) -> None:
    if tags and not any("slitherlink" in tag.lower() for tag in tags):
        raise InputError(f"this is another kind of puzzle ({quoted(tags[0])}), not Slitherlink")
    for key, items in problem.items():
        if items and key not in _HARMLESS and not key.startswith("command_"):
            raise InputError(
                f"the Penpa+ problem holds more than clues ({quoted(key)}), "
                "so it is probably a variant"
            )


def _clues(problem: Layer, points: _Points, grid: Grid) -> list[str]:
    rows = [[BLANK] * grid.cols for _ in range(grid.rows)]
    for key, (content, *_) in problem.get("number", {}).items():
        if not (text := str(content).strip()):
            continue
        cell = points.place(int(key))
        if not isinstance(cell, Cell) or cell not in grid:
            raise InputError(f"{quoted(text)} is outside the cells, so this is probably a variant")
        if text not in ("0", "1", "2", "3", "4", "?"):
            raise InputError(f"{cell} holds {quoted(text)}; clues run from 0 to 4")
        rows[cell.row - 1][cell.col - 1] = text
    return ["".join(row) for row in rows]


def _marks(layer: Layer, points: _Points, grid: Grid, context: Context) -> dict[Edge, bool]:
    lines, crosses, strays = set(), set(), 0
    for key, style in layer.get("lineE", {}).items():
        edge = points.edge(key)
        if edge is None or edge not in grid:
            strays += 1
        elif style == _CROSS:
            crosses.add(edge)
        else:
            lines.add(edge)
    if strays:
        context.warn(f"marks that are on no edge of the grid are ignored ({strays})")
    if both := lines & crosses:
        context.warn(f"{min(both)} has both a line and a cross, so it is read as unmarked")
    return {edge: edge in lines for edge in lines ^ crosses}
