"""What forums, programs and typists put round the rows of a grid, taken off again."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise

from explainer.formats.fields import BLANK_SYMBOL

_CELLS = r"[0-9.\-_*?xn]"
_CLUE = re.compile(r"[0-4]")
_ROW = re.compile(r"[0-9.\-_*?xn ,;\t]+")
_TAG = r"(?:\[/?(?:code|pre)\]|</?(?:code|pre)>|<br ?/?>|`{1,3}|\"{3})"
_TAGGED = re.compile(rf"(?i){_TAG}{{0,2}}([0-9.\-_*?xn ,;\t]+){_TAG}{{0,2}}")
_BULLET = re.compile(r"""\s*+([-*>]) (["']?)([0-9.\-_*?xn ,;\t]+)\2""")
_LABELLED = re.compile(
    rf"(?i)\s*+(?:(?:r|row ?)([0-9]{{1,3}})[:.)]?[ \t]++|([0-9]{{1,3}})(?:[:|] *+|[.)] ++"
    rf"| ++(?={_CELLS}{{3}})))([0-9.\-_*?xn ,;\t]{{3,}})"
)
_FRAME = re.compile(r"\s*\+-{3,}\+\s*")
_FRAMED = re.compile(r"\s*\|([0-9.\-_*? ]+)\|\s*")
_LITERAL = re.compile(
    r"""\s*+(?:\w++ *= *)?([\[{(](?:[-0-9._*?x\s,"'\[\]{}()]++|None|null)++);?\s*"""
)
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]+)[\]})]")
_QUOTED = re.compile(r"""(["'])(.*?)\1""")
_SEPARATOR_HINT = re.compile(r'(?i)"?sep=.?"?[,;\t ]*')
_SECTION = re.compile(r"\s*\[([A-Za-z_]+)\][\s,;]*")
_MAY_BE_PUZZLE = re.compile(r"[0-9]{1,3}[/:]\w|(?:[-0-4._][ ,]?){9}")
_GRID_SECTIONS = ("cells", "clues", "grid", "puzzle", "problem", "board", "numbers", "data")
_HEADING_SECTIONS = ("size", "rows", "cols", "columns", "width", "height", "title", "author", "id")
_LONGEST_LITERAL = 1_000_000


def unwrapped(lines: list[str]) -> list[str]:
    """The same number of lines, so that messages still name the right one."""
    if len(lines) == 1:
        return [_rows_on_one_line(lines[0])]
    lines = _without_sections([_untagged(line) for line in lines])
    if _SEPARATOR_HINT.fullmatch(lines[0]):
        lines[0] = ""
    for pattern, bare in ((_BULLET, _without_bullets), (_LABELLED, _without_numbers)):
        for start, run in _runs([pattern.fullmatch(line) for line in lines]):
            if len(run) > 2 and (rows := bare(run)):
                lines[start : start + len(run)] = rows
    for start, run in _runs([_FRAMED.fullmatch(line) for line in lines]):
        end, rows = start + len(run), [found[1] for found in run]
        framed = start and end < len(lines) and lines[start - 1] == lines[end]
        # A picture one cell wide has the same outline, but never two cells in a row.
        wide = any(len(row.replace(" ", "")) > 1 for row in rows)
        if framed and wide and len(run) > 1 and _FRAME.fullmatch(lines[end]):
            lines[start - 1 : end + 1] = ["", *rows, ""]
    return lines


def as_typed(text: str) -> str:
    """A table in a program's source, as rows with `/` between them. Any other text is kept."""
    found = len(text) < _LONGEST_LITERAL and _LITERAL.fullmatch(text)
    if not found or _is_valid_json(text) or not _is_one_table(found[1]):
        return text
    groups = _INNERMOST.findall(found[1])
    between = _INNERMOST.sub("", found[1])
    if len(groups) == 1:
        rows = [row for _, row in _QUOTED.findall(groups[0])]
        between += _QUOTED.sub("", groups[0])
    else:
        rows = [re.sub(r"""None|null|(["']) ?\1""", ".", group) for group in groups]
        rows = [" ".join(re.sub(r"""["']""", "", row).split()) for row in rows]
    if len(rows) < 2 or between.strip("[]{}(), \t\n") or not all(rows):
        return text
    return "\n" * text.count("\n", 0, found.start(1)) + "/".join(rows) + "\n"


def _is_one_table(text: str) -> bool:
    """Not one that is cut off, nor several, whose rows would run together."""
    *inside, last = accumulate(1 if char in "[{(" else -1 for char in text if char in "[]{}()")
    return last == 0 and all(depth in (1, 2) for depth in inside)


def _is_valid_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _runs(matches: list[re.Match[str] | None]) -> Iterator[tuple[int, list[re.Match[str]]]]:
    start = 0
    for matched, group in groupby(matches, bool):
        run = list(group)
        if matched:
            yield start, [found for found in run if found]
        start += len(run)


def _without_sections(lines: list[str]) -> list[str]:
    """`[size]` over `5 5` becomes `size: 5 5`, and a section that only holds a note goes."""
    names = {
        n: found[1].lower() for n, line in enumerate(lines) if (found := _SECTION.fullmatch(line))
    }
    if set(names.values()).isdisjoint(_GRID_SECTIONS + _HEADING_SECTIONS):
        return lines  # they are titles
    for start, end in pairwise([*names, len(lines)]):
        name, body = names[start], [line.strip() for line in lines[start + 1 : end] if line.strip()]
        if name in _HEADING_SECTIONS and 0 < len(body) < 3:
            lines[start:end] = [f"{name}: {' '.join(body)}", *[""] * (end - start - 1)]
        elif name in _GRID_SECTIONS + _HEADING_SECTIONS:
            lines[start] = ""
        elif len(body) < 2 and not _MAY_BE_PUZZLE.search("".join(body)):
            lines[start:end] = [""] * (end - start)
    return lines


def _untagged(line: str) -> str:
    found = _TAGGED.fullmatch(line)
    return found[1] if found and found[1].strip() else line


def _without_bullets(run: list[re.Match[str]]) -> list[str] | None:
    """A dash or a star is a bullet only where something else stands for a blank."""
    bullet, rows = run[0][1], [found[3] for found in run]
    blanks = set(BLANK_SYMBOL.findall("".join(rows)))
    unspaced = all(len(row) > 2 and " " not in row for row in rows)
    is_bullet = bullet == ">" or unspaced or (blanks and bullet not in blanks)
    return rows if is_bullet and all(found[1] == bullet for found in run) else None


def _without_numbers(run: list[re.Match[str]]) -> list[str] | None:
    numbers, rows = [int(found[1] or found[2]) for found in run], [found[3] for found in run]
    counts_up = numbers[0] < 2 and numbers == list(range(numbers[0], numbers[0] + len(run)))
    # Where spaces or empty fields are blanks, the label's own cannot be told from them.
    return rows if counts_up and BLANK_SYMBOL.search("".join(rows)) else None


def _rows_on_one_line(line: str) -> str:
    """Rows with something other than `/` between them, as a shell or a chat leaves them."""
    text = line.strip()
    if len(text) > 2 and text[0] == text[-1] and text[0] in "\"'`":
        text = text[1:-1]
    for separator in ("/", "\\n", ";", "|", ",", None):
        rows = [row.strip() for row in text.removesuffix(separator or "").split(separator)]
        if len(rows) < 3 or not all(map(_ROW.fullmatch, rows)) or not _CLUE.search(text):
            continue
        widths = {len(re.sub(r"[ ,\t]", "", row).replace("-1", ".")) for row in rows}
        # A flat string in groups of five is far too tall to pass for rows.
        shapely = len(widths) == 1 and len(rows) < 2 * min(widths) and min(widths) > 2
        decimals = all(re.fullmatch(r"[0-4]\.0", row) for row in rows)
        if shapely and not decimals and BLANK_SYMBOL.search(text):
            return "/".join(rows)
    return line
