"""The cells of one typed grid, whatever separates them and whatever stands for a blank."""

from __future__ import annotations

import re
from collections.abc import Sequence

from explainer.formats.context import Context, LocatedError, quoted
from explainer.formats.decoration import Table, side_by_side, undecorated
from explainer.formats.fields import FIELDS, is_rectangle, split_fields
from explainer.formats.limits import GRID_TOO_LARGE
from explainer.model.errors import InputError
from explainer.model.geometry import MAX_SIDE, Grid, checked_grid
from explainer.model.puzzle import BLANK, UNKNOWN_CLUE

FOREIGN = re.compile(r"""[^0-4.\-_*?xXnN\s,;|"']""")


class TwoReadingsError(LocatedError):
    """The lines make a grid in more than one way."""


def read_cells(
    texts: Sequence[str], contexts: Sequence[Context], *, keep_questions: bool = False
) -> list[str]:
    """The rows of a grid whose size is not given."""
    if len(texts) > MAX_SIDE + 1 or max(map(len, texts)) > 20 * MAX_SIDE:
        raise contexts[0].error(GRID_TOO_LARGE)
    typed = split_fields(texts)
    table = typed.tables[0]
    _check(table, contexts[-len(table) :])
    if side_by_side(texts, table):
        raise contexts[0].error(
            "these may be grids side by side; put one below the other, "
            f"or give --size {_shape(table)} if they are one"
        )
    others = [*(typed.tables[1:] if typed.ambiguous else ()), *undecorated(table)]
    if typed.ambiguous or others:
        shapes = " or as ".join(dict.fromkeys(str(_shape(each)) for each in (table, *others)))
        raise TwoReadingsError(
            str(contexts[0].error(f"the grid can be read as {shapes}; say which with --size"))
        )
    if typed.caution:
        contexts[0].warn(f"read as {_shape(table)}: {typed.caution}; if not, give --size")
    return _clues(table, keep_questions)


def fit_cells(
    texts: Sequence[str], size: Grid, *, keep_questions: bool = False
) -> list[str] | None:
    """The rows of the grid, if the lines can be read as one of this size."""
    if len(texts) > MAX_SIDE + 1 or max(map(len, texts)) > 20 * MAX_SIDE:
        return None
    typed = split_fields(texts, size.cols)
    bare = undecorated(typed.tables[0]) if is_rectangle(typed.tables[0]) else ()
    for table in (*typed.tables, *typed.rarer, *bare):
        if len(table) == size.rows and all(
            len(row) == size.cols and FIELDS.keys() >= set(row) for row in table
        ):
            return _clues(table, keep_questions)
    return None


def flat_cells(text: str, *, keep_questions: bool = False) -> str | None:
    """The cells of one line, of any length, if that is all it holds."""
    fields = split_fields([text]).tables[0][0]
    return _clues([fields], keep_questions)[0] if FIELDS.keys() >= set(fields) else None


def not_a_cell(text: str) -> str:
    cause = f"{quoted(text)} is neither a clue (0 to 4) nor a blank (such as '.')"
    if len(text) == 1:
        return f"{cause}; if it stands for a blank, put the line 'blank: {text}' above the grid"
    return f"{cause}; if the line is a comment, start it with #"


def spaces_are_blanks(texts: Sequence[str]) -> bool:
    joined = "".join(texts)
    return " " in joined and not joined.strip("0123456789 ")


def blanks_are_unseen(texts: Sequence[str]) -> bool:
    """Whether a row of blanks would be white space alone, and so may be trimmed to nothing."""
    joined = "\n".join(texts)
    empty_fields = re.search(r"(?m)^\t|\t\t", joined) and not joined.strip("0123456789\t\n")
    return bool(empty_fields) or spaces_are_blanks(texts)


def is_trimmed(texts: Sequence[str]) -> bool:
    """White space for blanks, from an editor that drops it at the end of a line."""
    if blanks_are_unseen(texts) and not spaces_are_blanks(texts):
        return not any(text.endswith("\t") for text in texts)
    return (
        spaces_are_blanks(texts)
        and any("  " in text or text.startswith(" ") for text in texts)
        and len(set(map(len, texts))) > 1
        and not any(text.endswith(" ") for text in texts)
    )


def _shape(table: Table) -> Grid:
    return Grid(len(table), len(table[0]))


def _check(table: Table, contexts: Sequence[Context]) -> None:
    strays = [
        (field, context)
        for row, context in zip(table, contexts, strict=True)
        for field in row
        if field not in FIELDS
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
    rows = ["".join(FIELDS[field] for field in row) for row in table]
    # Beside another kind of blank, `?` is the clue that says nothing. Alone, it is the blank.
    if keep_questions or any(BLANK in row for row in rows):
        return rows
    return [row.replace(UNKNOWN_CLUE, BLANK) for row in rows]
