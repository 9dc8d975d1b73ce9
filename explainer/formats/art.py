"""Pictures of a board in text: dots, with lines and crosses between them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import gcd

from explainer.formats.context import Context, Outcome, unnamed_puzzle
from explainer.formats.decoding import to_ascii
from explainer.formats.limits import GRID_TOO_LARGE
from explainer.model.errors import InputError
from explainer.model.facts import Mark
from explainer.model.geometry import MAX_SIDE, Edge, Grid, checked_grid
from explainer.model.puzzle import BLANK, Puzzle

_DRAWING = str.maketrans(
    dict.fromkeys("┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬╭╮╰╯╴╵╶╷╸╹╺╻●○·•∙⋅", "+")
    | dict.fromkeys("─━═", "-")
    | dict.fromkeys("│┃║", "|")
)
_BOX_DRAWING = re.compile("[\u2500-\u257f●○]")
_DOT_ROW = re.compile(r"[-+=_|xX\s]*")
_OTHER_DOTS = re.compile(r" *+(?:[xX] *)?([.o*])(?:[-xX ]{1,5}\1)+ *+[xX]? *")
_CELL_ROW = re.compile(r"[0-9|xX.?\s]*")
_LABEL = re.compile(r"\s*r?([0-9]+)\s*")
_LONGEST_LINE = 8 * MAX_SIDE + 20


def find_art(raw_lines: Sequence[str], context: Context) -> Iterator[tuple[range, Outcome]]:
    """Each picture in a file, with the lines that it takes up."""
    # Without box-drawing characters a middle dot may be a blank, so it is left as a full stop.
    drawing = _DRAWING if any(map(_BOX_DRAWING.search, raw_lines)) else {}
    lines = [line if line.isascii() else to_ascii(line.translate(drawing)) for line in raw_lines]
    start = 0
    while start < len(lines):
        dot = _dot_of(lines[start])
        end = _last_dot_row(lines, start, dot) if dot else start
        if dot == "+" or (dot and _is_picture(lines[start : end + 1], dot)):
            yield from _pictures(lines, start, end, dot or "+", context)
        start = end + 1


def _dot_of(line: str) -> str | None:
    """The character that stands for a dot, if this can be a row of dots."""
    if "+" in line:
        strays = len(re.sub(r"[-+=_|xX\s]", "", line))
        return "+" if line.count("+") > 1 + strays and "++" not in line else None
    found = _OTHER_DOTS.fullmatch(line)
    return found[1] if found else None


def _last_dot_row(lines: Sequence[str], start: int, dot: str) -> int:
    end = start
    while end + 2 < len(lines):
        between, below = lines[end + 1], lines[end + 2]
        # Where the loop runs straight through every dot of a row, only lines are drawn.
        drawn = dot == "+" and _DOT_ROW.fullmatch(below) and re.search(r"[+|]", below)
        if _dot_of(below) != dot and not drawn:
            break
        if re.search(r"[^\W\dxX_]{2}|#", between):
            break
        if not between.strip() and len(below.rstrip()) != len(lines[end].rstrip()):
            break
        end += 2
    return end


def _is_picture(lines: Sequence[str], dot: str) -> bool:
    """Full stops are blanks in a grid. They are dots only if the clues fall between them."""
    dots = [index for index, char in enumerate(lines[0]) if char == dot]
    cell_rows = lines[1::2]
    return any(map(str.strip, cell_rows)) and all(
        _CELL_ROW.fullmatch(line) and not line[index : index + 1].strip("|xX ")
        for line in cell_rows
        for index in dots
    )


def _pictures(
    lines: Sequence[str], start: int, end: int, dot: str, context: Context
) -> Iterator[tuple[range, Outcome]]:
    above, below = (_is_outer_row(lines, n, lines[start], dot) for n in (start - 1, end + 1))
    top = start - above
    span = range(top - _is_column_labels(lines, top - 1), end + 1 + below)
    try:
        for index in (span.start - 1, span.stop):
            line = lines[index] if 0 <= index < len(lines) else ""
            stray_row = _CELL_ROW.fullmatch(line) and re.search(r"\||^ +[0-4]|[0-4]  ", line)
            if stray_row or start == end:
                raise context.at(index if stray_row else start).error(
                    "the picture is broken here: each row of cells needs a row of dots "
                    "just above it and just below it"
                )
        parts = _parts(lines, start, end, dot, context)
    except InputError as error:
        yield range(span.start, min(span.stop + 1, len(lines))), context.at(start).locate(error)
        return
    rows = list(lines[start : end + 1])
    rows[::2] = [_without_outer_crosses(line, dot) for line in rows[::2]]
    if above or below or rows != list(lines[start : end + 1]):
        context.at(top).warn("crosses drawn outside the border are ignored")
    for first, last in parts:
        text = "\n".join(rows[first - start : last + 1 - start]).replace(dot, "+")
        taken = range(
            span.start if first == start else first, span.stop if last == end else last + 1
        )
        yield taken, context.at(first).attempt(_read_picture, text)


def _is_outer_row(lines: Sequence[str], index: int, dot_row: str, dot: str) -> bool:
    """Some programs cross the edges that would leave the board, so that all dots have four."""
    line = lines[index] if 0 <= index < len(lines) else ""
    marks = {(char.lower(), dot_row[n : n + 1]) for n, char in enumerate(line) if char != " "}
    return marks == {("x", dot)}


def _without_outer_crosses(line: str, dot: str) -> str:
    outer = rf"^ *[xX] *(?=[{dot}])|(?<=[{dot}]) *[xX] *$"
    return re.sub(outer, lambda found: " " * len(found[0]), line)


def _is_column_labels(lines: Sequence[str], index: int) -> bool:
    labels = lines[index].replace("c", "").split() if index >= 0 else []
    return bool(labels) and labels == [str(n) for n in range(1, len(labels) + 1)]


def _parts(
    lines: Sequence[str], start: int, end: int, dot: str, context: Context
) -> list[tuple[int, int]]:
    """An empty line is a row of blanks with its spaces trimmed, or the gap between pictures."""
    gaps = [index for index in range(start + 1, end, 2) if not lines[index]]
    parts = [(above + 1, below - 1) for above, below in pairwise([start - 1, *gaps, end + 1])]
    heights = {(last - first) // 2 for first, last in parts}
    rows, cols = (end - start) // 2, max(line.count(dot) for line in lines[start : end + 1]) - 1
    if context.size:
        return parts if heights == {context.size.rows} else [(start, end)]
    if not gaps or rows == cols or min(heights) < 2:
        return [(start, end)]
    untrimmed = any(lines[index].endswith(" ") for index in range(start + 1, end, 2))
    if untrimmed or heights == {cols}:
        return parts
    if len(heights) == 1:
        raise context.at(gaps[0]).error(
            "this empty line may part two pictures or be a row of blanks; say which with --size"
        )
    return [(start, end)]


def _read_picture(text: str, context: Context) -> Puzzle:
    lines = text.expandtabs().split("\n")
    if max(map(len, lines)) > _LONGEST_LINE:
        raise InputError(GRID_TOO_LARGE)
    dots = sorted({n for line in lines[::2] for n, char in enumerate(line) if char == "+"})
    pitch = gcd(*(dot - dots[0] for dot in dots))
    if pitch < 2:
        odd = next((n for n in range(2, len(lines), 2) if _dots(lines[n]) != _dots(lines[0])), 0)
        raise context.at(odd).error("the dots of the picture are not evenly spaced in columns")
    grid = checked_grid(len(lines) // 2, (dots[-1] - dots[0]) // pitch)
    board = []
    for offset, line in enumerate(lines):
        margin, inside = line[: dots[0]], line[dots[0] : dots[-1] + 1]
        label = _LABEL.fullmatch(margin)
        labelled = label and offset % 2 and label[1] == str(offset // 2 + 1)
        if (margin.strip() and not labelled) or line[dots[-1] + 1 :].strip():
            raise context.at(offset).error("this row runs past the dots of the picture")
        board.append(inside.ljust(dots[-1] - dots[0] + 1))
        if offset % 2 == 0 and " " in board[-1][::pitch]:
            raise context.at(offset).error("a dot is missing from this row of the picture")
    puzzle = read_board(board, grid, pitch, context)
    ruled = not any(" " in line for line in board[::2]) and grid.rows * grid.cols > 1
    if ruled and sum(mark.line for mark in puzzle.marks) == grid.edge_count:
        return unnamed_puzzle(puzzle.clues)  # a table with a border round every cell
    return puzzle


def _dots(line: str) -> list[int]:
    return [index for index, char in enumerate(line) if char == "+"]


def read_board(lines: Sequence[str], grid: Grid, pitch: int, context: Context) -> Puzzle:
    """Lines of full width, with a column of dots every `pitch` characters."""
    clues, marks = [], []
    for offset, line in enumerate(lines):
        row, here = offset // 2 + 1, context.at(offset)
        gaps = [line[col * pitch + 1 : (col + 1) * pitch].strip() for col in range(grid.cols)]
        if offset % 2 == 0:
            if stray := line[::pitch].strip("+-| "):
                raise here.error(f"{stray[0]!r} stands where a dot should be")
            marks += _marks("H", row, gaps, "-=_", here)
            continue
        marks += _marks("V", row, [char.strip() for char in line[::pitch]], "|", here)
        if stray := next((gap for gap in gaps if len(gap) > 1 or gap not in "01234?.+"), ""):
            raise here.error(f"{stray!r} is not a clue; clues run from 0 to 4")
        clues.append("".join(gap.strip("+") or BLANK for gap in gaps))
    return unnamed_puzzle(clues, marks)


def _marks(axis: str, row: int, gaps: list[str], strokes: str, context: Context) -> list[Mark]:
    marks = []
    for col, gap in enumerate(gaps, 1):
        if gap in ("", "."):
            continue
        is_cross = gap in ("x", "X")
        if not is_cross and gap.strip(strokes + " "):
            raise context.error(
                f"{gap!r} stands on an edge, where a line is {strokes[0]!r} and a cross is 'x'"
            )
        marks.append(Mark(Edge(axis, row, col), not is_cross))
    return marks


def write_art(puzzle: Puzzle) -> str:
    states = {mark.edge: mark.line for mark in puzzle.marks}
    # Lines on every edge must not look like the ruling of a table.
    ruled = sum(states.values()) == puzzle.grid.edge_count and puzzle.grid != Grid(1, 1)
    across = {None: "   ", True: " - " if ruled else "---", False: " x "}
    down = {None: " ", True: "|", False: "x"}
    lines = []
    for row in range(1, puzzle.rows + 2):
        tops = [across[states.get(Edge("H", row, col + 1))] for col in range(puzzle.cols)]
        lines.append("+" + "+".join(tops) + "+")
        if row <= puzzle.rows:
            sides = [down[states.get(Edge("V", row, col + 1))] for col in range(puzzle.cols + 1)]
            cells = [f" {clue} " for clue in puzzle.clues[row - 1].replace(BLANK, " ")]
            lines.append("".join(map(str.__add__, sides, [*cells, ""])))
    return "\n".join(lines) + "\n"
