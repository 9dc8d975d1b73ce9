"""Which lines of a typed file are rows of a grid, and which are sizes, titles and comments."""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import Enum
from itertools import groupby

from attrs import define

from explainer.formats.decoding import to_ascii
from explainer.formats.drafts import OPEN_LINE
from explainer.formats.fields import BLANK_SYMBOL, DELIMITERS, delimiter_of

COMMENT = re.compile(r"\s*(?:#|//|/\*|%|```|~~~)")
SIZE = re.compile(r"\s*([1-9][0-9]{0,8}) ?(?:[xX]|by) ?([1-9][0-9]{0,8})[\s,;]*")

_ROW = re.compile(r"""[0-9.\-_*?xXnN\s,;|"']+""")
_SLASHED = re.compile(r"[0-9.\-_*?xXnN ,]+/[0-9.\-_*?xXnN ,/]*")
_TRAILING_COMMENT = re.compile(r"(?<=[ \t])(?:#|//)")
_BRACKETED = re.compile(r"\s*\[+([^\[\]]+[, ][^\[\]]+)\]+,?\s*")
# Spreadsheets and numpy may write 3 as 3.00E+00.
_EXPONENT = re.compile(r"(?<=\b[0-9])(?:\.0++)?[eE]\+00\b")
_NUMERAL = re.compile(r"[0-9]{1,4}\.? ?")
# It may stand in a comment of Lisp, Basic or C.
_RULE = re.compile(r"(;+ *|' *|\* +|-- +)?([-_*])\2{2,}(?: *;+)?")
_TABLE_RULE = re.compile(r"\|?(?: ?:?-{2,}:? ?\|)+(?: ?:?-{2,}:?)?")
_DATE = re.compile(r"(?:19|20)[0-9]{2}([-/])[0-9]{2}\1[0-9]{2}|(?:[0-9]{2}/){2}20[0-9]{2}")
_SERIAL = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})+")
_NUMBERING = re.compile(r"(?i)(?:n[or]\.? ?|[a-z])[0-9]{1,3}|[(\[]?[0-9]{1,4}[):\]]|.*\dx\d.* .*")
_COLUMN_LETTERS = re.compile(r"\W+A\W+B(?:\W+[A-Z])*\W*")
_DECLARED_BLANK = re.compile(r"(?i)[#/\s]*blank *[:=] *(\S)\s*")
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]{3,7}[!?]|#{2,}|)[,;\t]")
_CELL = re.compile(r"[0-9.\-_*?]")
_STRETCH = re.compile(r"[0-9.\-_*? \t,;|]+")


class Kind(Enum):
    EMPTY = "empty"
    COMMENT = "comment"
    TEXT = "text"
    SIZE = "size"
    ROW = "row"


@define
class Line:
    """`offset` counts from the file's first line, and `raw` is the line as it was typed."""

    offset: int
    raw: str
    text: str
    kind: Kind
    blank_declared: bool = False
    # For a row, the index of the first line below it that is not one.
    run_end: int = 0


def classify(raw_lines: Sequence[str]) -> list[Line]:
    lines: list[Line] = []
    blank = None
    for offset, raw in enumerate(raw_lines):
        text = _EXPONENT.sub("", to_ascii(raw))
        if declared := _DECLARED_BLANK.fullmatch(text):
            blank = declared[1]
            lines.append(Line(offset, "", "", Kind.COMMENT))
            continue
        if blank and _ROW.fullmatch(text.replace(blank, ".")) and not _is_size(text):
            text = text.replace(blank, ".")
        lines += [Line(offset, raw, part, kind, bool(blank)) for part, kind in _parts(text)]
    for is_row, group in groupby(lines, key=lambda line: line.kind is Kind.ROW):
        if is_row:
            _settle(list(group))
    _drop_numbering(lines)
    _claim_damaged_rows(lines)
    run_end = len(lines)
    for index in reversed(range(len(lines))):
        run_end = run_end if lines[index].kind is Kind.ROW else index
        lines[index].run_end = run_end
    return lines


def _is_size(text: str) -> bool:
    return bool(re.fullmatch(r"\s*[0-9]+\s*[xX ]\s*[0-9]+\s*", text))


def _parts(text: str) -> list[tuple[str, Kind]]:
    if not text:
        return [("", Kind.EMPTY)]
    if COMMENT.match(text):
        return [(text, Kind.COMMENT)]
    code = _TRAILING_COMMENT.split(text, maxsplit=1)[0]
    code = code if code == text else code.rstrip(" ")
    if bracketed := _BRACKETED.fullmatch(code):
        code = bracketed[1]
    bare = code.strip()
    if "|" in bare and _TABLE_RULE.fullmatch(bare):
        return []
    if "by" in bare and SIZE.fullmatch(bare):
        return [(bare, Kind.SIZE)]
    if _DATE.fullmatch(bare) or _SERIAL.fullmatch(bare):
        return [(text, Kind.TEXT)]
    if _SLASHED.fullmatch(code):
        rows = code.rstrip().removesuffix("/").split("/")
        if len(rows) > 1:
            return [(row, Kind.ROW) for row in rows]
        code = rows[0]
    return [(code, Kind.ROW)] if _ROW.fullmatch(code) else [(text, Kind.TEXT)]


def _is_hollow(line: Line) -> bool:
    return not line.text.strip(DELIMITERS + " \"'")


def _settle(run: list[Line]) -> None:
    """Some lines could be rows or not. Their neighbours show which."""
    sizes = [line for line in run if SIZE.fullmatch(line.text)]
    rules = [(line, found) for line in run if (found := _RULE.fullmatch(line.text.strip()))]
    doubtful = {*map(id, sizes), *(id(line) for line, _ in rules)}
    texts = [line.text for line in run if id(line) not in doubtful and not _is_hollow(line)]
    symbols = set(BLANK_SYMBOL.findall("".join(texts)))
    width = max(map(len, texts), default=0)
    x_is_blank = bool(symbols & {"x", "X"}) or (len(sizes) == len(run) > 1)
    for line in sizes:
        if not x_is_blank or re.search(r"[5-9]", line.text):
            line.kind = Kind.SIZE
    for line, found in rules:
        rule, leader, stroke = found[0], found[1], found[2]
        if texts:
            fits = abs(len(rule) - width) < 2 and (stroke in symbols or not symbols)
            # A rule that would make the grid square may be its row of blanks.
            fits = fits or len(rule) == width == len(texts) + 1 == len(run)
        else:
            fits = len(run) > 1 and not leader and (bool(sizes) or len(rule) < 3 * len(run))
        if not fits:
            line.kind = Kind.COMMENT
    delimiter = delimiter_of(texts)
    only_size = len(texts) < 2 and all(map(_is_size, texts))
    all_blank = (
        only_size and len(run) > 1 + len(texts) and not any("|" in line.text for line in run)
    )
    for line in filter(_is_hollow, run):
        if delimiter_of([line.text]):
            is_row = not symbols and (delimiter in line.text if delimiter else all_blank)
        else:
            is_row = not symbols and not delimiter and len(line.text) == width
        if not is_row:
            line.text, line.kind = "", Kind.EMPTY


def _drop_numbering(lines: list[Line]) -> None:
    """Numbers that count up from 1, each just above a wider row, are titles."""
    numbered = [
        line
        for above, line, below in zip([None, *lines], lines, lines[1:], strict=False)
        if line.kind is below.kind is Kind.ROW
        and len(below.text) > len(line.text)
        and _NUMERAL.fullmatch(line.text)
        and not (above and above.kind is Kind.ROW and len(above.text) == len(line.text))
    ]
    numbers = [int(line.text.strip(". ")) for line in numbered]
    if len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1)):
        for line in numbered:
            line.kind = Kind.COMMENT


def _claim_damaged_rows(lines: list[Line]) -> None:
    """A row with a slip in it must not pass for a title, or the grid would lose it unnoticed."""
    for order in (lines, lines[::-1]):
        row = None
        for line in order:
            if line.kind is Kind.ROW:
                row = line
            elif row and line.kind in (Kind.TEXT, Kind.COMMENT) and _belongs_with(line, row):
                line.kind = Kind.ROW
            else:
                row = None


def _belongs_with(line: Line, row: Line) -> bool:
    text, width = line.text.strip(), len(row.text.strip())
    if OPEN_LINE.fullmatch(text):
        return False
    if line.kind is Kind.COMMENT:
        if delimiter_of([text]) and _SPREADSHEET_ERROR.match(text):
            return True
        return len(text) == width > 3 and bool(re.fullmatch(r"#[#0-4.]*[0-4][#0-4.]*", text))
    if _COLUMN_LETTERS.fullmatch(line.text):
        return True
    if delimiter := delimiter_of([row.text]):
        fields = [field.strip() for field in line.text.split(delimiter)]
        indented = not fields[0] and len(fields) == row.text.count(delimiter) + 1
        if indented or (len(fields) > 1 and any(_CELL.fullmatch(field) for field in fields)):
            return True
    text = text.strip(DELIMITERS + " ")
    if _DATE.fullmatch(text) or _SERIAL.fullmatch(text) or _NUMBERING.fullmatch(text):
        return len(text) == width and " " not in text and not text.lower().startswith(("no", "nr"))
    return is_damaged_row(text) or (_holds_row(text, width) and not _is_size(row.text))


def is_damaged_row(text: str) -> bool:
    symbols = re.sub(r"[\s,;|]", "", text)
    strays = re.sub(r"[xXnN]", "", _CELL.sub("", symbols))
    if not _CELL.search(symbols):
        return len(set(symbols)) == 1 and symbols.isalpha() and len(symbols) > 1
    if re.search(r"[^\W\d_]{3}", text) and len(set(strays)) > 1:
        return len(strays) * 3 <= len(re.findall(r"[0-4.]", symbols))
    return len(set(strays)) <= 1 or len(strays) * 2 <= len(symbols)


def _holds_row(text: str, width: int) -> bool:
    """A row with words before or after it, such as `top: 3.3..`."""
    stretches = (stretch.strip(DELIMITERS + " ") for stretch in _STRETCH.findall(text))
    return any(
        len(stretch) in (width, width + 1)
        and len(_CELL.findall(stretch)) > 3
        and not re.search(r"[5-9]", stretch)
        and not re.fullmatch(r"20[0-9]{2}|[-_* ]+", stretch)
        for stretch in stretches
    )
