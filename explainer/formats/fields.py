"""The ways to split typed lines into fields."""

from __future__ import annotations

import re
from collections.abc import Sequence

from attrs import frozen

from explainer.formats.decoration import Table, without_labels
from explainer.model.puzzle import BLANK, UNKNOWN_CLUE

DELIMITERS = "\t,;|"
BLANK_SYMBOL = re.compile(r"[.\-_*xXnN]")
FIELDS = (
    dict.fromkeys(["", " ", *".-_*xXnN", "-1", "-1.0"], BLANK)
    | {f"{clue}{decimals}": clue for clue in "01234" for decimals in ("", ".0")}
    | {UNKNOWN_CLUE: UNKNOWN_CLUE}
)


@frozen
class Typed:
    """The ways to split some lines into cells. A size picks one; else it is the first."""

    tables: Sequence[Table]
    ambiguous: bool = False
    caution: str | None = None
    rarer: Sequence[Table] = ()


def delimiter_of(texts: Sequence[str]) -> str | None:
    joined = "".join(texts)
    return max((char for char in DELIMITERS if char in joined), key=joined.count, default=None)


def is_rectangle(table: Table) -> bool:
    return len({len(row) for row in table}) == 1


def _is_square(table: Table) -> bool:
    return all(len(row) == len(table) for row in table)


def split_fields(texts: Sequence[str], cols: int | None = None) -> Typed:
    if delimiter := delimiter_of(texts):
        return _split_at(delimiter, texts, cols)
    texts = [_unquoted(text) for text in texts]
    joined = "".join(texts)
    if " " not in joined or BLANK_SYMBOL.search(joined):
        return _with_visible_blanks(texts)
    if UNKNOWN_CLUE in joined:
        typed = _with_visible_blanks(texts)
        if is_rectangle(table := typed.tables[0]) and all(map(FIELDS.__contains__, table[0])):
            return typed
    return _with_spaces(texts, cols)


def _unquoted(text: str) -> str:
    bare = text.strip()
    return bare[1:-1] if len(bare) > 1 and bare[0] == bare[-1] and bare[0] in "\"'" else text


def _with_visible_blanks(texts: Sequence[str]) -> Typed:
    words = [text.split() for text in texts]
    if any(len(row) > 1 for row in words):
        return _without_labels(words) or Typed([words])
    table = [list(text.strip()) for text in texts]
    if not is_rectangle(table) and all(row and row[0] in FIELDS for row in words):
        return Typed([words if any(row == ["-1"] for row in words) else table])
    joined = "".join(texts)
    if joined.count("-") == joined.count("-1") > 2:
        paired = [re.findall(r"-1|\S", text) for text in texts]
        if is_rectangle(paired):
            return Typed([paired, table], ambiguous=is_rectangle(table))
    as_typed = [list(text) for text in texts]
    indents = {len(text) - len(text.lstrip()) for text in texts}
    if len(indents) > 1 and is_rectangle(as_typed):
        return Typed([as_typed, table], ambiguous=is_rectangle(table))
    return Typed([table])


def _with_spaces(texts: Sequence[str], cols: int | None) -> Typed:
    """Only digits and spaces: is a space a blank, a separator, or both?"""
    words = [text.split() for text in texts]
    width = max(map(len, texts))
    even = len(set(map(len, texts))) == 1
    trimmed = not even and not any(text.endswith(" ") for text in texts)
    # Rows that all end in a clue may have lost a last column of blanks.
    lost_column = cols == width + 1 and not any(text.endswith(" ") for text in texts)
    if cols and (lost_column or not even) and all(len(text.rstrip()) <= cols for text in texts):
        width = cols
    fixed = [list(text[:width].ljust(width)) for text in texts]
    columns = {index for row in fixed for index, char in enumerate(row) if char != " "}
    if len(columns) < 2 or len({index % 2 for index in columns}) > 1:
        if not even and not trimmed and not cols:
            return Typed([[list(text) for text in texts]])
        if trimmed and is_rectangle(words) and len(words[0]) > 2 and "  " not in "".join(texts):
            return Typed([words, fixed])
        if trimmed:
            return _padded(fixed)
        return _with_margins(fixed)
    if labelled := _without_labels(words):
        return labelled
    outline, *others = {re.sub(r"\S", "0", text.rstrip()) for text in texts}
    if not others and "  " not in outline.strip():
        # No gap anywhere: a grid with a clue in every cell.
        return Typed([words, fixed], ambiguous=_is_square(fixed))
    spaced = [row[min(columns) % 2 :: 2] for row in fixed]
    if not any("  " in text or text.startswith(" ") for text in texts):
        return Typed([words, fixed] if even else [words])
    tables = [fixed, spaced] + [words] * is_rectangle(words)
    return Typed(tables, ambiguous=not (even and _is_square(fixed)))


def _padded(table: Table) -> Typed:
    wider = [[*row, " "] for row in table]
    caution = "the short rows are taken to end in blanks"
    return Typed([table, wider], ambiguous=not _is_square(table), caution=caution)


def _split_at(delimiter: str, texts: Sequence[str], cols: int | None) -> Typed:
    if delimiter == "|" and all(re.fullmatch(r" *\|.*\| *", text) for text in texts):
        texts = [text.strip()[1:-1] for text in texts]
    fields = [[_unquoted(field) for field in text.split(delimiter)] for text in texts]
    table = [[field.strip() for field in row] for row in fields]
    filled = [[index for index, field in enumerate(row) if field] for row in table]
    if (
        all(len(indices) == 1 for indices in filled)
        and len({indices[0] for indices in filled}) == 1
        and not all(row[filled[0][0]] in FIELDS for row in table)
    ):
        # A whole row in each field, as in one column of a spreadsheet.
        return split_fields([row[filled[0][0]] for row in fields], cols)
    if labelled := _without_labels(table):
        return labelled
    if any(BLANK_SYMBOL.fullmatch(field) or field == "-1" for row in table for field in row):
        # Blanks are spelled out, so empty fields round the grid are only padding.
        start = min(indices[0] for indices in filled if indices)
        bare = [
            row[start : indices[-1] + 1] if indices else []
            for row, indices in zip(table, filled, strict=True)
        ]
        if all(all(row) for row in bare) and (is_rectangle(bare) or not is_rectangle(table)):
            return Typed([bare, table])
    elif all(row[-1] or len(row) == 1 for row in table) and not all(map(all, table)):
        # Some programs and editors drop the empty fields that end a row.
        width = max(cols or 0, *map(len, table))
        short = sum(len(row) < width for row in table)
        # One short row is more likely a slip, unless a size vouches for it.
        if short > 1 or (short and cols and delimiter == "\t"):
            return _padded([row + [""] * (width - len(row)) for row in table])
    return _with_margins(table, may_trail=delimiter in ",;")


def _with_margins(table: Table, *, may_trail: bool = False) -> Typed:
    """Where nothing marks a blank, an empty row or column at the border may be padding."""
    rows = [index for index, row in enumerate(table) if "".join(row).strip()]
    if not rows or not is_rectangle(table):
        return Typed([table])
    cols = [index for index, col in enumerate(zip(*table, strict=True)) if "".join(col).strip()]
    top, bottom, left, right = rows[0], rows[-1] + 1, cols[0], cols[-1] + 1
    tables = [
        [row[across] for row in table[down]]
        for down in (slice(None), slice(bottom), slice(top, None), slice(top, bottom))
        for across in (slice(None), slice(-1), slice(right), slice(left, None), slice(left, right))
        if across != slice(-1) or right < len(table[0])
    ]
    caution = "the empty cells at its border are blanks"
    margins = len(table) - (bottom - top) + len(table[0]) - (right - left)
    if _is_square(table):
        return Typed(tables, caution=caution if margins > 1 else None)
    squares = [each for each in tables if _is_square(each) and len(each) > 2]
    if squares:
        return Typed([table, *squares], ambiguous=True, rarer=tables)
    if may_trail and right < len(table[0]):
        return Typed(tables[:2], ambiguous=True, rarer=tables)
    side = len(table[0])
    gaps = set(range(side, len(table), side + 1))
    if side > 2 and gaps and len(table) % (side + 1) == side and gaps.isdisjoint(rows):
        return Typed([table, table[:side]], ambiguous=True)
    if len(table) - (bottom - top) > 1:
        return Typed([table, table[top:bottom]], ambiguous=True, rarer=tables)
    return Typed(tables, caution=caution if margins else None)


def _without_labels(table: Table) -> Typed | None:
    tables = without_labels(table)
    return Typed(tables, ambiguous=len(tables) > 1) if tables else None
