"""Rows and columns of a typed grid that may be no part of the puzzle."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

Table = list[list[str]]

# Column numbers that could be clues as well.
RULERS = ("1234", "01234")

_SYMBOLS = frozenset(".-_*xXnN")


def undecorated(table: Table) -> Iterator[Table]:
    """Each other way to read an even table, without what may be only rules, labels or spacing."""
    if len(table) < 3 or len(table[0]) < 3:
        return
    cols = _turned(table)
    if (ruler := "".join(table[0])).strip() in RULERS:
        yield [row[ruler.startswith(" ") :] for row in table[1:]]
    rules = [index for index, row in enumerate(table) if _is_rule(row)]
    rest = [row for index, row in enumerate(table) if index not in rules]
    foreign = _blanks(rest) and _blanks(rest).isdisjoint(table[index][0] for index in rules)
    frame_a_square = rules == [0, len(table) - 1] and len(rest) == len(cols) and table[0][0] == "-"
    if rules and (foreign or frame_a_square):
        yield rest
    spacing = {field for col in cols[1::2] for field in col}
    others = _blanks(cols[::2])
    if len(spacing) == 1 and spacing <= _SYMBOLS and others and others.isdisjoint(spacing):
        yield _turned(cols[::2])


def _turned(table: Table) -> Table:
    return [list(col) for col in zip(*table, strict=True)]


def _blanks(table: Table) -> set[str]:
    return {field for row in table for field in row} & _SYMBOLS


def _is_rule(row: list[str]) -> bool:
    return row[0] in ("-", "_", "*") and len(set(row)) == 1


def without_labels(table: Table) -> list[Table]:
    """The grid under a row of column labels or beside a column of row numbers, if there are any.

    Then the table itself, if the labels could be clues.
    """
    if len(table) < 3 or not all(table):
        return []
    top = table[0][1:] if table[0][0] == "" else table[0]
    left, inner = [row[0] for row in table[1:]], [row[1:] for row in table[1:]]
    even = len(set(map(len, table))) == 1

    def readings(bare: Table, labels: list[str]) -> list[Table]:
        return [bare, table] if even and set(labels) <= set("01234") else [bare]

    letters = [chr(ord("A") + index) for index in range(min(len(top), 26))]
    numbers = [re.sub(r"(?i)^c(?:ol|olumn)? ?", "", label) for label in top]
    if even and len(top) > 3 and top == table[0] and _counts_up(numbers) and not _counts_up(left):
        return readings(table[1:], top)
    if (_counts_up(numbers) or top == letters) and _counts_up(left):
        fits = len(top) > 1 and all(len(row) == len(top) for row in inner)
        if fits:
            return readings(inner, [*top, *left])
    first = [table[0][0], *left]
    if even and len(table) > 3 and len(table[0]) > 2 and _counts_up(first):
        return readings([row[1:] for row in table], first)
    return []


def side_by_side(texts: Sequence[str], table: Table) -> bool:
    """Whether a wide table with visible blanks has a gap right down it, as two grids would."""
    if len(table) < 3 or len(table[0]) < 2 * len(table) or not _blanks(table):
        return False
    if any(not any(col) for col in _turned(table)[1:-1]):
        return True
    gaps = {tuple(map(len, re.findall(" +", text.strip()))) for text in texts}
    return len(gaps) == 1 and len(set(gaps.pop())) > 1


def _counts_up(labels: list[str]) -> bool:
    return any(labels == [str(n + first) for n in range(len(labels))] for first in (0, 1))
