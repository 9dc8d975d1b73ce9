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
from explainer.formats.genres import names_slitherlink, other_genre
from explainer.formats.limits import MAX_UNPACKED_BYTES
from explainer.formats.puzzlink import check_plain, is_puzzlink, read_puzzlink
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
# "noconflict" only switches off Penpa+'s highlighting of mistakes.
_PLAIN_TAGS = ("slitherlink", "noconflict")
_ESCAPES = {"%2C": ",", "%2D": " ", "%2E": "&", "%2F": "="}
_TASK_OF_ANOTHER_GENRE = re.compile(r"(?i)\b(?:shade|blacken|place|fill|divide|connect)\b")
# A number has a style and a mode, and both are 1 for a plain clue. These only tint or resize it.
_TINTS = ("1", "2", "3", "5", "8", "9", "10")
_SIZES = ("1", "5", "6", "8", "10")
_STYLE_NAMES = {"0": "white", "4": "white", "6": "circled", "7": "circled", "11": "circled"}
_MODE_NAMES = {"2": "an arrow clue", "4": "a Tapa clue", "7": "a candidate"}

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
        return _read_lines(lines, data.partition("&a=")[2].partition("&")[0], context)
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


def _read_lines(lines: list[str], solution: str, context: Context) -> Puzzle:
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
    title, author, source, rules = (_field(fields, index) for index in range(15, 19))
    title = title.removeprefix("Title:").strip()
    tags = json.loads(lines[17] or "[]") if len(lines) > 17 else []
    named = names_slitherlink(" ".join([*tags, title, source, rules]))
    _check_genre(tags, title, source, rules, named=named)
    if not named and _lacks_edges(solution):
        raise InputError("the link's own solution has no edges, so this is another kind of puzzle")
    _check_layers(problem)
    clues = _clues(problem, points, grid, context)
    marks = _marks(answer, points, grid, context) | _marks(problem, points, grid, context)
    for doubt, message in (
        (
            not named and not marks and _is_set_up_for_cells(lines[2], answer),
            "nothing in the link says Slitherlink, and it is not set up for drawing edges, "
            "so it may be another kind of puzzle",
        ),
        (rules, f"only the usual rules are applied; the link's own say: {rules[:500]}"),
        (problem.get("deletelineE"), "grid lines that the problem erases are read as edges"),
        (_edge_items(problem), "edges drawn in the problem are read as lines and crosses"),
        (problem.get("surface"), "the problem's shaded cells are ignored"),
        (_joins_cells(answer), "lines between the centres of cells are not edges, and are ignored"),
        (fields[4:7] != ["0", "1", "1"], "the board is read as it was before it was turned"),
    ):
        if doubt:
            context.warn(message)
    return unnamed_puzzle(
        clues,
        (Mark(edge, line) for edge, line in marks.items()),
        title=title,
        author=author.removeprefix("Author:"),
    )


def _field(fields: list[str], index: int) -> str:
    text = fields[index] if index < len(fields) else ""
    # Only the rules have escapes for more than the comma.
    return re.sub("%2[C-F]" if index == 18 else "%2C", lambda found: _ESCAPES[found[0]], text)


def _check_genre(tags: list[str], title: str, source: str, rules: str, *, named: bool) -> None:
    if tag := next((tag for tag in tags if tag.lower() not in _PLAIN_TAGS), None):
        raise InputError(f"this is tagged as another kind of puzzle ({quoted(tag)})")
    for part, text in (("title", title), ("rules", rules)):
        if genre := other_genre(text, everyday=not named):
            raise InputError(
                f"{quoted(genre)} in the link's {part} marks another kind of puzzle, or a variant; "
                f"if it is plain Slitherlink, take that out of the {part} in Penpa+"
            )
    if not named and "loop" not in rules.lower() and _TASK_OF_ANOTHER_GENRE.search(rules):
        raise InputError(f"the rules ask for no loop, so this is another puzzle: {quoted(rules)}")
    if is_puzzlink(source):
        # Penpa+ drops the mark of a variant when it imports a link, but keeps the link.
        check_plain(source)


def _check_layers(problem: Layer) -> None:
    for key, items in (problem | {"line": _joins_cells(problem)}).items():
        if items and key not in _HARMLESS and not key.startswith("command_"):
            raise InputError(
                f"the Penpa+ problem holds more than clues ({quoted(key)}), "
                "so it is probably a variant"
            )


def _lacks_edges(solution: str) -> bool:
    """The solution that a link checks against lists its shading, lines, edges, and so on."""
    try:
        shading, lines, edges, *others = json.loads(_unpack(solution))
    except (InputError, ValueError, TypeError):
        return False  # the puzzle is whole without it
    return not edges and any([shading, lines, *others])


def _is_set_up_for_cells(tools: str, answer: Layer) -> bool:
    """A link for solving opens with its grid's style, then the tool that the solver is given."""
    if any(answer.get(key) for key in ("surface", "symbol", "number")):
        return True
    style, _, tool = tools.partition("~")
    return bool(tool) and json.loads(style)[1] != "1" and not re.search("lineE|edge", tool)


def _joins_cells(layer: Layer) -> bool:
    return any(style != _CROSS for style in layer.get("line", {}).values())


def _edge_items(layer: Layer) -> list[tuple[str, int]]:
    """The Line tool's crosses fall on edges, just as the Edge tool's do."""
    crosses = [item for item in layer.get("line", {}).items() if item[1] == _CROSS]
    return [*layer.get("lineE", {}).items(), *layer.get("freelineE", {}).items(), *crosses]


def _clues(problem: Layer, points: _Points, grid: Grid, context: Context) -> list[str]:
    rows, unusual = [[BLANK] * grid.cols for _ in range(grid.rows)], []
    for key, (content, style, mode, *_) in problem.get("number", {}).items():
        if not (text := str(content).strip()):
            continue
        cell = points.place(int(key))
        if not isinstance(cell, Cell) or cell not in grid:
            raise InputError(f"{quoted(text)} is outside the cells, so this is probably a variant")
        style, mode = str(style), str(mode)
        if style not in _TINTS or mode not in _SIZES:
            kind = _MODE_NAMES.get(mode) or _STYLE_NAMES.get(style, "no plain number")
            raise InputError(
                f"{quoted(text)} at {cell} is {kind}, so this is another kind of puzzle, "
                "or a variant"
            )
        if (style, mode) != ("1", "1"):
            unusual.append(cell)
        if text not in ("0", "1", "2", "3", "4", "?"):
            raise InputError(f"{cell} holds {quoted(text)}; clues run from 0 to 4")
        rows[cell.row - 1][cell.col - 1] = text
    if unusual:
        context.warn(f"coloured or resized digits, as at {unusual[0]}, are read as ordinary clues")
    return ["".join(row) for row in rows]


def _marks(layer: Layer, points: _Points, grid: Grid, context: Context) -> dict[Edge, bool]:
    lines, crosses, strays = set(), set(), 0
    for key, style in _edge_items(layer):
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
