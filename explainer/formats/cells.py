"""The cells of one typed grid, whatever separates them and whatever stands for a blank."""

from __future__ import annotations

import re
from collections.abc import Sequence

from attrs import frozen

from explainer.formats.context import Context, quoted
from explainer.formats.limits import GRID_TOO_LARGE
from explainer.model.errors import InputError
from explainer.model.geometry import MAX_SIDE, Grid, checked_grid
from explainer.model.puzzle import BLANK, UNKNOWN_CLUE

DELIMITERS = "\t,;|"
BLANK_SYMBOL = re.compile(r"[.\-_*xXnN]")
FOREIGN = re.compile(r"""[^0-4.\-_*?xXnN\s,;|"']""")

_FIELDS = (
    dict.fromkeys(["", " ", *".-_*xXnN", "-1", "-1.0"], BLANK)
    | {f"{clue}{decimals}": clue for clue in "01234" for decimals in ("", ".0")}
    | {UNKNOWN_CLUE: UNKNOWN_CLUE}
)

Table = list[list[str]]


@frozen
class Typed:
    """The ways to split some lines into cells. A size picks one; else it is the first."""

    tables: Sequence[Table]
    ambiguous: bool = False
    caution: str | None = None
    rarer: Sequence[Table] = ()


def read_cells(
    texts: Sequence[str], contexts: Sequence[Context], *, keep_questions: bool = False
) -> list[str]:
    """The rows of a grid whose size is not given."""
    if len(texts) > MAX_SIDE + 1 or max(map(len, texts)) > 20 * MAX_SIDE:
        raise contexts[0].error(GRID_TOO_LARGE)
    typed = _split(texts)
    table = typed.tables[0]
    _check(table, contexts[-len(table) :])
    if typed.ambiguous:
        shapes = " or as ".join(dict.fromkeys(str(_shape(each)) for each in typed.tables))
        raise contexts[0].error(f"the grid can be read as {shapes}; say which with --size")
    if typed.caution:
        contexts[0].warn(f"read as {_shape(table)}: {typed.caution}; if not, give --size")
    return _clues(table, keep_questions)


def fit_cells(
    texts: Sequence[str], size: Grid, *, keep_questions: bool = False
) -> list[str] | None:
    """The rows of the grid, if the lines can be read as one of this size."""
    if len(texts) > MAX_SIDE + 1 or max(map(len, texts)) > 20 * MAX_SIDE:
        return None
    typed = _split(texts, size.cols)
    for table in (*typed.tables, *typed.rarer):
        if len(table) == size.rows and all(
            len(row) == size.cols and _FIELDS.keys() >= set(row) for row in table
        ):
            return _clues(table, keep_questions)
    return None


def flat_cells(text: str) -> str | None:
    """The cells of one line, of any length, if that is all it holds."""
    fields = _split([text]).tables[0][0]
    return _clues([fields], keep_questions=False)[0] if _FIELDS.keys() >= set(fields) else None


def not_a_cell(text: str) -> str:
    cause = f"{quoted(text)} is neither a clue (0 to 4) nor a blank (such as '.')"
    if len(text) == 1:
        return f"{cause}; if it stands for a blank, put the line 'blank: {text}' above the grid"
    return f"{cause}; if the line is a comment, start it with #"


def spaces_are_blanks(texts: Sequence[str]) -> bool:
    joined = "".join(texts)
    return " " in joined and not joined.strip("0123456789 ")


def is_trimmed(texts: Sequence[str]) -> bool:
    """Spaces for blanks, from an editor that drops those at the end of a line."""
    return (
        spaces_are_blanks(texts)
        and any("  " in text or text.startswith(" ") for text in texts)
        and len(set(map(len, texts))) > 1
        and not any(text.endswith(" ") for text in texts)
    )


def delimiter_of(texts: Sequence[str]) -> str | None:
    joined = "".join(texts)
    return max((char for char in DELIMITERS if char in joined), key=joined.count, default=None)


def _shape(table: Table) -> Grid:
    return Grid(len(table), len(table[0]))


def _is_rectangle(table: Table) -> bool:
    return len({len(row) for row in table}) == 1


def _is_square(table: Table) -> bool:
    return all(len(row) == len(table) for row in table)


def _check(table: Table, contexts: Sequence[Context]) -> None:
    strays = [
        (field, context)
        for row, context in zip(table, contexts, strict=True)
        for field in row
        if field not in _FIELDS
    ]
    if strays:
        # A word in one row can spoil the splitting of them all, so it is named first.
        stray, context = max(strays, key=lambda pair: bool(FOREIGN.search(pair[0])))
        raise context.error(not_a_cell(stray))
    widths = [len(row) for row in table]
    usual = max(widths, key=widths.count)
    for number, (width, context) in enumerate(zip(widths, contexts, strict=True), 1):
        if width != usual:
            raise context.error(
                f"the rows differ in length: row {number} has {width} cell{'s' * (width != 1)}, "
                f"but row {widths.index(usual) + 1} has {usual}"
            )
    try:
        checked_grid(len(table), usual)
    except InputError as error:
        raise contexts[0].locate(error) from None


def _clues(table: Table, keep_questions: bool) -> list[str]:
    rows = ["".join(_FIELDS[field] for field in row) for row in table]
    # Beside another kind of blank, `?` is the clue that says nothing. Alone, it is the blank.
    if keep_questions or any(BLANK in row for row in rows):
        return rows
    return [row.replace(UNKNOWN_CLUE, BLANK) for row in rows]


def _split(texts: Sequence[str], cols: int | None = None) -> Typed:
    if delimiter := delimiter_of(texts):
        return _split_at(delimiter, texts, cols)
    texts = [_unquoted(text) for text in texts]
    joined = "".join(texts)
    if " " not in joined or BLANK_SYMBOL.search(joined):
        return _with_visible_blanks(texts)
    if UNKNOWN_CLUE in joined:
        typed = _with_visible_blanks(texts)
        if _is_rectangle(table := typed.tables[0]) and all(map(_FIELDS.__contains__, table[0])):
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
    if not _is_rectangle(table) and all(row and row[0] in _FIELDS for row in words):
        return Typed([words if any(row == ["-1"] for row in words) else table])
    joined = "".join(texts)
    if joined.count("-") == joined.count("-1") > 2:
        paired = [re.findall(r"-1|\S", text) for text in texts]
        if _is_rectangle(paired):
            return Typed([paired, table], ambiguous=_is_rectangle(table))
    as_typed = [list(text) for text in texts]
    indents = {len(text) - len(text.lstrip()) for text in texts}
    if len(indents) > 1 and _is_rectangle(as_typed):
        return Typed([as_typed, table], ambiguous=_is_rectangle(table))
    return Typed([table])


def _with_spaces(texts: Sequence[str], cols: int | None) -> Typed:
    """Only digits and spaces: is a space a blank, a separator, or both?"""
    words = [text.split() for text in texts]
    width = max(map(len, texts))
    even = len(set(map(len, texts))) == 1
    trimmed = not even and not any(text.endswith(" ") for text in texts)
    if cols and not even and all(len(text.rstrip()) <= cols for text in texts):
        width = cols
    fixed = [list(text[:width].ljust(width)) for text in texts]
    columns = {index for row in fixed for index, char in enumerate(row) if char != " "}
    if len(columns) < 2 or len({index % 2 for index in columns}) > 1:
        if not even and not trimmed and not cols:
            return Typed([[list(text) for text in texts]])
        if trimmed and _is_rectangle(words) and len(words[0]) > 2 and "  " not in "".join(texts):
            return Typed([words, fixed])
        if trimmed:
            wider = [[*row, " "] for row in fixed]
            caution = "the short rows are taken to end in blanks"
            return Typed([fixed, wider], ambiguous=not _is_square(fixed), caution=caution)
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
    tables = [fixed, spaced] + [words] * _is_rectangle(words)
    return Typed(tables, ambiguous=not (even and _is_square(fixed)))


def _split_at(delimiter: str, texts: Sequence[str], cols: int | None) -> Typed:
    if delimiter == "|" and all(re.fullmatch(r" *\|.*\| *", text) for text in texts):
        texts = [text.strip()[1:-1] for text in texts]
    fields = [[_unquoted(field) for field in text.split(delimiter)] for text in texts]
    table = [[field.strip() for field in row] for row in fields]
    filled = [[index for index, field in enumerate(row) if field] for row in table]
    if (
        all(len(indices) == 1 for indices in filled)
        and len({indices[0] for indices in filled}) == 1
        and not all(row[filled[0][0]] in _FIELDS for row in table)
    ):
        # A whole row in each field, as in one column of a spreadsheet.
        return _split([row[filled[0][0]] for row in fields], cols)
    if labelled := _without_labels(table):
        return labelled
    if any(BLANK_SYMBOL.fullmatch(field) or field == "-1" for row in table for field in row):
        # Blanks are spelled out, so empty fields round the grid are only padding.
        start = min(indices[0] for indices in filled if indices)
        bare = [
            row[start : indices[-1] + 1] if indices else []
            for row, indices in zip(table, filled, strict=True)
        ]
        if all(all(row) for row in bare) and (_is_rectangle(bare) or not _is_rectangle(table)):
            return Typed([bare, table])
    return _with_margins(table, may_trail=delimiter in ",;")


def _with_margins(table: Table, *, may_trail: bool = False) -> Typed:
    """Where nothing marks a blank, an empty row or column at the border may be padding."""
    rows = [index for index, row in enumerate(table) if "".join(row).strip()]
    if not rows or not _is_rectangle(table):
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
    return Typed(tables, caution=caution if margins else None)


def _without_labels(table: Table) -> Typed | None:
    """The grid under a row of column labels, and beside any column of row numbers."""
    if len(table) < 3 or not all(table):
        return None
    top = table[0][1:] if table[0][0] == "" else table[0]
    left, inner = [row[0] for row in table[1:]], [row[1:] for row in table[1:]]
    if _is_rectangle(table) and len(top) > 3 and _counts_up(table[0]) and not _counts_up(left):
        return Typed([table[1:], table], ambiguous=_FIELDS.keys() >= set(top))
    letters = [chr(ord("A") + index) for index in range(min(len(top), 26))]
    if not (_counts_up(top) or top == letters) or not _counts_up(left):
        return None
    if len(top) < 2 or any(len(row) != len(top) for row in inner):
        return None
    could_be_clues = _is_rectangle(table) and _FIELDS.keys() >= {*top, *left}
    return Typed([inner, table], ambiguous=could_be_clues)


def _counts_up(labels: list[str]) -> bool:
    return any(labels == [str(n + first) for n in range(len(labels))] for first in (0, 1))
