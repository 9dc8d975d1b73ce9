"""What stands above a board: its number, its name, its grade and its credit."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from explainer.language.catalogue import say
from explainer.language.phrases import puzzle_name
from explainer.model.audit import BANDS, NONE, ONE, SEVERAL, band_of
from explainer.model.book import Entry
from explainer.render.books.blocks import Block, Piece, words
from explainer.render.books.measuring import clipped

BETWEEN = " · "
# In millimetres.
ABOVE_BOARD = 2.5
_MOST_NAMED = 3


def name_of(number: int, entry: Entry, most: float, kind: str = "name") -> Block:
    """`most` is in ems. A puzzle with no title goes by its id, quietly."""
    name = Piece(clipped(puzzle_name(entry.puzzle), most), "" if entry.puzzle.title else "id")
    return words(kind, Piece(str(number), "number"), Piece("\u2002"), name)


def grade_of(band: str) -> tuple[Piece, ...]:
    place = [name for name, _ in BANDS].index(band) + 1
    return Piece(str(place), "grade"), Piece(f"\u00a0{band}")


def details_of(entry: Entry, *, grades: bool, credits: bool, labels: bool) -> Block:
    puzzle = entry.puzzle
    found = [Piece(f"{puzzle.rows}×{puzzle.cols}")]
    if grades:
        grade = grade_of(band_of(entry.grade.difficulty)) if entry.grade else None
        found += (Piece(BETWEEN), *(grade or [Piece(say("book.ungraded"))]))
    if labels and puzzle.label:
        found += (Piece(BETWEEN), Piece(clipped(puzzle.label, 15)))
    if credits and puzzle.author:
        found += (Piece(BETWEEN), Piece(say("book.by", authors=clipped(puzzle.author, 50))))
    return words("detail", *found)


def news_of(entry: Entry, pages: Mapping[str, int]) -> Iterator[Block]:
    """The techniques that the order of teaching brings in, with their pages."""
    found: list[str | Piece] = []
    for each in entry.new[:_MOST_NAMED]:
        page = pages.get(each.id)
        found += ("; ", Piece(each.name, "technique", page))
        found += [Piece(f" ({page_words(page)})", page=page)] if page else []
    if more := len(entry.new[_MOST_NAMED:]):
        found.append(f"; and {say('list.more', number=more)}")
    if found:
        yield words("new", say("book.new"), *found[1:])


def page_words(first: int, last: int = 0) -> str:
    said = (
        say("book.pages", first=first, last=last) if last > first else say("book.page", page=first)
    )
    return said.replace(" ", "\u00a0")


def fault_of(entry: Entry) -> Iterator[Block]:
    """Only a sheet has answers that are not the only ones."""
    if entry.verdict == ONE:
        return
    if entry.loop:
        said = say("sheet.several" if entry.verdict == SEVERAL else "sheet.unsure")
    else:
        said = say("sheet.none" if entry.verdict == NONE else "sheet.not-found")
    yield words("small", Piece(said, "number"))
