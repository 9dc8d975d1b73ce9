"""Picks the reader for a text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from explainer.formats import (
    art,
    flat,
    grid,
    janko,
    json_text,
    links,
    loopy,
    loopy_save,
    loopy_text,
    penpa,
    puzzlink,
    pzprv3,
)
from explainer.formats.cells import FOREIGN, not_a_cell
from explainer.formats.context import Context, Found, LocatedError, Outcome
from explainer.formats.decoding import to_ascii
from explainer.formats.grid_lines import COMMENT, is_damaged_row
from explainer.formats.heading import read_heading
from explainer.formats.limits import GRID_TOO_LARGE
from explainer.formats.names import READ_FORMATS
from explainer.formats.wrapping import as_typed, unwrapped
from explainer.model.errors import InputError, located
from explainer.model.puzzle import BLANK, Puzzle

FileReader = Callable[[str, Context], list[Outcome]]

# Stands for a line that is read already: it parts grids as a title does, and says nothing.
_TAKEN = "=="
# Sorting out the lines of a large file takes seconds, so one huge grid is spotted at a glance.
_LARGE_TEXT = 500_000
_OPENS_WITH_HUGE_GRID = re.compile(
    r"(?:.*+\n){0,5}?(?:(?:[0-4.]++\n){1000}|(?:[-0-4._*?x ,;\t]{1000,}+\n){2}|[-0-4._ ,]{200000})"
)


class NoPuzzleError(LocatedError):
    """Nothing in the text even looks like a puzzle."""


def _single(read: links.Reader) -> FileReader:
    return lambda text, context: [context.attempt(read, text)]


# Formats that take up a whole file, in the order in which they are tried.
_WHOLE_FILE: dict[str, tuple[Callable[[str], bool], FileReader]] = {
    "json": (json_text.is_json, json_text.read_json),
    "loopy-save": (loopy_save.is_loopy_save, loopy_save.read_loopy_saves),
    "pzprv3": (pzprv3.is_pzprv3, pzprv3.read_pzprv3_boards),
    "janko": (janko.is_janko, janko.read_janko),
    "pencilbox": (pzprv3.is_pencilbox, _single(pzprv3.read_pencilbox)),
    "loopy-text": (loopy_text.is_loopy_text, _single(loopy_text.read_loopy_text)),
}
_ONE_A_LINE: dict[str, links.Reader] = {
    "puzzlink": puzzlink.read_puzzlink,
    "loopy": loopy.read_loopy,
    "penpa": penpa.read_penpa,
    "flat": flat.read_flat,
}
# What a name means to most people covers more than its one reader.
_FAMILIES = {"loopy": ("loopy-save", "loopy-text"), "art": ("loopy-text",), "puzzlink": ("pzprv3",)}


def read_outcomes(text: str, format: str | None, context: Context) -> list[Outcome]:
    if format is not None and format not in READ_FORMATS:
        raise InputError(f"{format!r} is not a format; choose from {', '.join(READ_FORMATS)}")
    outcomes = _as_format(text, format, context) if format else _detected(text, context)
    if not outcomes:
        raise _nothing_found(text, format, context)
    return outcomes


def _detected(text: str, context: Context) -> list[Outcome]:
    if len(text) > _LARGE_TEXT and not context.size and _OPENS_WITH_HUGE_GRID.match(text):
        raise context.error(GRID_TOO_LARGE)
    text = as_typed(text)
    for matches, read in _WHOLE_FILE.values():
        if matches(text):
            return read(text, context)
    lines = unwrapped(text.rstrip("\n").split("\n"))
    as_given = list(lines)
    linked = _taken(links.find_links(lines, context), lines)
    drawn = _taken(art.find_art(lines, context), lines)
    typed = grid.find_grids(lines, context, rows_only=False, among_others=bool(linked or drawn))
    drawn = _without_answers(drawn, linked + typed, as_given, context)
    # A link beside the same puzzle's grid only says where it came from.
    shown = {each.clues for _, each in drawn + typed if isinstance(each, Puzzle)}
    linked = [
        (offset, each)
        for offset, each in linked
        if not isinstance(each, Puzzle) or each.marks or each.clues not in shown
    ]
    found = sorted(linked + drawn + typed, key=lambda pair: pair[0])
    found = found or _taken(links.find_links(lines, context, in_comments=True), lines)
    return [outcome for _, outcome in found] or _tasks(lines, context)


def _taken(finds: Iterable[tuple[range, Outcome]], lines: list[str]) -> list[Found]:
    """Give each puzzle its heading, and take its lines out of the file for the next reader."""
    found: list[Found] = []
    for span, outcome in list(finds):
        top = span.start
        while top and re.search(r"[^\W\dxXnN_]|^\s*[0-9]+ ?x ?[0-9]+\s*$", lines[top - 1]):
            top -= 1
        if isinstance(outcome, Puzzle):
            outcome = read_heading(lines[top : span.start]).applied_to(outcome)
        lines[top : span.stop] = [_TAKEN] * (span.stop - top)
        found.append((span.start, outcome))
    return found


def _without_answers(
    drawn: list[Found], others: list[Found], lines: list[str], context: Context
) -> list[Found]:
    """A picture is an answer if it is headed as one, or has lines but leaves out the clues."""
    first = min((offset for offset, _ in drawn + others), default=0)
    kept: list[Found] = []
    for offset, each in drawn:
        above = [line for line in lines[max(offset - 2, 0) : offset] if line.strip()]
        announced = offset > first and read_heading(above[-1:]).announces_answer
        bare = isinstance(each, Puzzle) and each.marks and set("".join(each.clues)) == {BLANK}
        if not (announced or (bare and (others or (kept and _meets_clues(each, kept[-1][1]))))):
            kept.append((offset, each))
        elif not (announced and bare):
            context.at(offset).warn("skipped what looks like a picture of an answer")
    return kept


def _meets_clues(picture: Outcome, puzzle: Outcome) -> bool:
    if not (isinstance(picture, Puzzle) and isinstance(puzzle, Puzzle)):
        return False
    lines = {mark.edge for mark in picture.marks if mark.line}
    cells = zip(puzzle.grid.cells(), "".join(puzzle.clues), strict=True)
    met = [len(lines.intersection(cell.sides)) == int(n) for cell, n in cells if n.isdigit()]
    return picture.grid == puzzle.grid and len(met) > 1 and all(met)


def _tasks(lines: list[str], context: Context) -> list[Outcome]:
    """puzzle-loop.com's strings, which look too much like words to be sought among grids."""
    tasks = {n: line.strip() for n, line in enumerate(lines) if flat.is_task(line.strip())}
    others = [line.strip() for n, line in enumerate(lines) if n not in tasks]
    if any(len(line) == len(task) < 25 for task in list(tasks.values())[:1] for line in others):
        return []  # one row of a grid that has a letter for its blank
    outcomes = [context.at(n).attempt(flat.read_flat, task) for n, task in tasks.items()]
    if len(tasks) < 2 or context.size:
        return outcomes
    # They may instead be the rows of one grid, each packed on its own.
    stated = read_heading(lines[: min(tasks)]).mentioned
    shapes = {each.grid for each in outcomes if isinstance(each, Puzzle)}
    if shapes and all(
        shape in stated if stated else shape.rows > 3 and shape.rows * shape.cols != len(tasks)
        for shape in shapes
    ):
        return outcomes
    raise context.at(min(tasks)).error(
        "these lines of digits and letters are not a grid, nor a list of square puzzles; "
        "if each is a puzzle, give --size"
    )


def _as_format(text: str, format: str, context: Context) -> list[Outcome]:
    for name in _FAMILIES.get(format, ()):
        if _WHOLE_FILE[name][0](text):
            return _WHOLE_FILE[name][1](text, context)
    lines = text.split("\n")
    if format == "pzprv3" and "?" in text.split()[0]:
        format = "puzzlink"
    if format in _WHOLE_FILE:
        return _WHOLE_FILE[format][1](text, context)
    if format == "grid":
        lines = unwrapped(as_typed(text).rstrip("\n").split("\n"))
        return [outcome for _, outcome in grid.find_grids(lines, context, rows_only=True)]
    if format == "art":
        return [outcome for _, outcome in _taken(art.find_art(lines, context), lines)]
    read = _ONE_A_LINE[format]
    if format != "flat" and any(links.reader_for(word) is read for word in text.split()):
        return [outcome for _, outcome in _taken(links.find_links(lines, context), lines)]
    lines = unwrapped(lines) if format == "flat" and len(lines) > 1 else lines
    return [
        context.at(offset).attempt(read, to_ascii(line))
        for offset, line in enumerate(lines)
        if line.strip() and not COMMENT.match(line)
    ]


def _nothing_found(text: str, format: str | None, context: Context) -> InputError:
    start = text.lstrip()[:2000]
    if re.match(r"(?:https?://|www\.)\S+\s*$", start):
        return context.error(
            "this link does not hold a Slitherlink puzzle, and links are never fetched; "
            "open it, and give the full puzz.link, Loopy or Penpa+ link or the grid itself"
        )
    if re.match(r"(?:<\?xml[^>]*>\s*)?<puzzle\b", start):
        return context.error("PencilBox XML is not read; save the puzzle as text or as pzprv3")
    for offset, line in enumerate(to_ascii(text[:2000]).split("\n")):
        words = re.findall(r"\w{10,}", line)
        if any(flat.is_task(word) and len(set(word) - set("01234")) > 1 for word in words):
            return context.at(offset).error(
                "these look like Loopy's clues, among other text; give them as a game ID, "
                "which is COLSxROWSt0: and then the clues, as in 5x3t0:3a3f113b3"
            )
        stray = FOREIGN.search(line)
        if stray and "\n" in start.rstrip() and is_damaged_row(line) and not COMMENT.match(line):
            return context.at(offset).error(not_a_cell(stray[0]))
    cause = (
        f"no puzzle in the format {format} was found"
        if format
        else "no puzzle was found; expected a grid of clues from 0 to 4 with '.' for a blank, "
        "a link, a game ID or JSON"
    )
    return NoPuzzleError(located(context.source, context.line, cause))
