"""A book as a PDF, and as one web page."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from attrs import asdict

from explainer.language.grammar import counted
from explainer.model.audit import BANDS
from explainer.model.book import CREDITS, DEFAULT_TITLE, SOLUTIONS, Book, Entry
from explainer.model.plain_text import one_line
from explainer.model.puzzle import Puzzle
from explainer.render import pagination
from explainer.render.books.blocks import STYLES, Box, Page, Piece, words
from explainer.render.books.layout import Layout, layout_of, sheet_layout
from explainer.render.frame import framed, templates
from explainer.render.palette import LIGHT
from explainer.render.pdf.typesetting import typeset


def book_pdf(book: Book, *, paper: str = "a4", per_page: int | None = None) -> bytes:
    """`paper` is a4, a5 or letter. A page has fewer than `per_page` where a pencil needs that."""
    return pdf_of(layout_of(book, paper, per_page))


def book_html(book: Book, *, paper: str = "a4", per_page: int | None = None) -> str:
    """The same pages as `book_pdf`, in one file that a browser prints."""
    return html_of(layout_of(book, paper, per_page))


def sheet_html(
    entries: Sequence[Entry], *, title: str = DEFAULT_TITLE, solutions: bool = True
) -> str:
    """The plainest book. Its puzzles need not be sound."""
    parts = frozenset([CREDITS, SOLUTIONS] if solutions else [CREDITS])
    return html_of(sheet_layout(Book(title, parts, tuple(entries))))


def html_of(layout: Layout) -> str:
    values = _shared(layout) | {
        "pages": layout.pages,
        "sets_size": layout.paper != pagination.EITHER_PAPER,
        "colours": LIGHT,
    }
    made = templates().get_template("templates/book.html").make_module(values)
    title = f"{layout.book.title}: {counted(len(layout.book.entries), 'puzzle')}"
    return framed(title, str(made), css=vars(made)["css"]) + "\n"


def pdf_of(layout: Layout) -> bytes:
    def holder(text: str) -> str:
        for puzzle in (each.puzzle for each in layout.book.entries):
            if text not in layout.book.title and any(text in each for each in _texts(puzzle, True)):
                return puzzle.id
        return "the book's title" if text in layout.book.title else "the book"

    return typeset("book.typ", _shared(layout) | {"pages": list(map(asdict, layout.pages))}, holder)


def check_fonts(title: str, puzzles: Iterable[Puzzle], *, credits: bool) -> None:
    """Sets the users' own words alone, to learn before the long work that a PDF can be made."""
    entries = tuple(map(Entry, puzzles))
    texts = [title, *(text for each in entries for text in _texts(each.puzzle, credits))]
    said = words("text", *(Piece(f"{one_line(text)} ") for text in texts))
    paper = pagination.PAPERS["a4"]
    page = Page((Box(0, 0, *paper.room, (said,)),))
    pdf_of(Layout(Book(title, frozenset(), entries), paper, (page,), ()))


def _texts(puzzle: Puzzle, credits: bool) -> tuple[str, str]:
    return puzzle.title or puzzle.id, puzzle.author if credits and puzzle.author else ""


def _shared(layout: Layout) -> dict[str, object]:
    return {
        "title": one_line(layout.book.title),
        "paper": asdict(layout.paper),
        "header": pagination.HEADER,
        "footer": pagination.FOOTER,
        "styles": {name: style._asdict() for name, style in STYLES.items()},
        "grades": len(BANDS),
    }
