import re
from functools import cache
from html import unescape
from io import BytesIO

import pytest

from explainer.render.books.views import book_html, book_pdf
from explainer.render.pagination import PAPERS
from tests.render.books.samples import MARKUP, small_book

PdfReader = pytest.importorskip("pypdf").PdfReader


def squeezed(text):
    return re.sub(r"\s", "", text)


@cache
def pdf(paper="a5"):
    return PdfReader(BytesIO(book_pdf(small_book(), paper=paper)))


@cache
def texts():
    return [squeezed(page.extract_text()) for page in pdf().pages]


@pytest.mark.parametrize("paper", PAPERS)
def test_both_views_have_the_same_pages_of_the_size_asked_for(paper):
    pages = pdf(paper).pages
    assert len(pages) == book_html(small_book(), paper=paper).count("<section")
    size = [float(side) * 25.4 / 72 for side in pages[-1].mediabox[2:]]
    assert size == pytest.approx([PAPERS[paper].width, PAPERS[paper].height], abs=0.1)
    assert not any(page.images for page in pages)


def test_users_words_stay_text():
    page = book_html(small_book())
    assert not re.search("<d>|<Loops>", page)
    for words in (MARKUP, "Петля & λύση", "Four <Loops>"):
        assert words in unescape(page)
        assert squeezed(words) in "".join(texts())


def test_every_reference_leads_to_the_page_that_it_names():
    book, pages = small_book(), ["", *texts()]
    for entry in book.entries:
        name = squeezed(entry.hint.technique.name)
        (number,) = set(re.findall(rf"{re.escape(name)}\(page(\d+)\)", "".join(pages)))
        assert squeezed(entry.hint.technique.why)[:20] in pages[int(number)]
    for part in ("Hints", "Solutions"):
        (number,) = set(re.findall(rf"{part}onpage(\d+?)(?:·|\d$)", pages[4]))
        assert f"{part}{part}" in pages[int(number)]
        assert re.search(rf"{part}\.+{number}", pages[2])
    marks = [each.title for each in pdf().outline if not isinstance(each, list)]
    assert marks == ["Contents", "How to play", "Puzzles", "Hints", "Techniques", "Solutions"]
