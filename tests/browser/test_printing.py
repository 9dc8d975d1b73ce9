import re

import pytest

from explainer.render.books.views import book_html, sheet_html
from tests.render.books.samples import awkward_book, small_book

OVERFLOWING = """() => [...document.querySelectorAll(".box > *")].filter(part => {
    const box = part.parentNode.getBoundingClientRect(), own = part.getBoundingClientRect();
    return Math.max(box.top - own.top, own.bottom - box.bottom, box.left - own.left) > 3;
}).map(part => part.closest(".page").id)"""


def sheets(page, **options):
    return len(re.findall(rb"/Type /Page\b", page.pdf(**options)))


def test_each_page_of_a_sheet_prints_on_one_of_either_paper_with_nothing_overflowing(visit):
    html = sheet_html(awkward_book().entries)
    page = visit(html)
    assert page.evaluate(OVERFLOWING) == []
    assert sheets(page, format="A4") == sheets(page, format="Letter") == html.count("<section")


@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_a_book_prints_page_for_page(visit, paper):
    html = book_html(small_book(), paper=paper)
    page = visit(html)
    assert page.evaluate(OVERFLOWING) == []
    assert sheets(page, prefer_css_page_size=True) == html.count("<section")
