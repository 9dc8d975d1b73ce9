"""The coverage report, as an editor uses it."""

import pytest
from attrs import evolve
from axe_playwright_python.sync_playwright import Axe

from explainer import shipped_rules
from explainer.analysis.auditing import coverage_of
from explainer.render.auditing.pages import ROWS_A_PAGE, Links, coverage_pages
from tests.analysis.auditing.samples import NONE, SEVERAL, at_search, audited, audits, with_required
from tests.browser.keyboard import retype

TECHNIQUES = [rule.technique for rule in shipped_rules()]
COUNT = 3000


def pages_of(found, wanted, **options):
    """The wanted pages, each with its style and script inside it."""
    coverage = coverage_of(found, learning=len(found) < COUNT)
    files = dict(coverage_pages(coverage, TECHNIQUES, frame=lambda p: p.body, **options))
    head = f'<!doctype html><html lang="en"><title>Report</title><style>{files["coverage.css"]}'
    script = f"<script>{files['coverage.js']}</script>"
    body = '<body class="audit-alone">'
    return [f"{head}</style>{body}<main>{files[path]}</main>{script}" for path in wanted]


@pytest.fixture(scope="module")
def many():
    kinds = [*audits(), audited(NONE)]
    found = [kinds[n % len(kinds)] for n in range(COUNT)]
    return [evolve(each, puzzle=evolve(each.puzzle, id=f"n{n}")) for n, each in enumerate(found)]


@pytest.mark.thorough
def test_the_matrix_sorts_filters_and_pages_3000_puzzles(visit, many, monkeypatch):
    monkeypatch.setattr("explainer.render.auditing.pages._Report._puzzle_pages", lambda _: ())
    page = visit(*pages_of(many, ["index.html"]))
    names, status = page.locator(".matrix tbody th"), page.locator(".pager [role=status]")

    def shows(found):
        assert status.inner_text() == f"1–{min(len(found), ROWS_A_PAGE)} of {len(found):,}"
        assert names.all_inner_texts() == [each.id for each in found[:ROWS_A_PAGE]]

    shows(many)
    page.click("button[name=next]")
    assert names.first.inner_text() == f"n{ROWS_A_PAGE}"
    rule = with_required().required[0]
    page.click(f"a[data-technique={rule}][data-state=required]")
    requiring = [each for each in many if each.use_of(rule) == "required"]
    shows(requiring)
    page.select_option("[name=state]", "unused")
    unused = [each for each in many if each.grade and rule not in each.used]
    shows(unused)
    for _ in range(2):
        page.click(".heads button:text-is('Difficulty')")
    page.reload()
    shows(sorted(unused, key=lambda each: -each.difficulty))
    page.click("button[type=reset]")
    page.select_option("[name=tier]", "none")
    retype(page.locator("[name=find]"), "n299")
    shows([each for each in many if not each.grade and "n299" in each.id])
    retype(page.locator("[name=find]"), "nothing")
    assert status.inner_text() == "No puzzle matches."


@pytest.mark.parametrize("column", ["Tier", "Difficulty"])
@pytest.mark.thorough
def test_a_puzzle_with_no_grade_is_neither_hardest_nor_easiest(visit, column):
    page = visit(*pages_of([audited(NONE), *audits(), audited(SEVERAL)], ["index.html"]))
    orders = []
    for _ in range(2):
        page.click(f".heads button:text-is('{column}')")
        orders.append(page.locator(".matrix tbody th").all_inner_texts())
        assert orders[-1][-2:] == ["none", "several"]
    assert orders[0] != orders[1]


@pytest.mark.thorough
def test_the_pages_fit_a_phone_and_are_accessible(visit):
    found = [with_required(), audited(SEVERAL), audited(NONE), at_search()]
    wanted = ["index.html", "order.html", *(f"puzzles/{each.id}.html" for each in found)]
    links = Links(technique=lambda rule: f"../{rule}.html", walkthrough=lambda n: f"../{n}.html")
    pages = pages_of(found, wanted, links=links)
    assert f'href="../../{found[0].required[0]}.html"' in pages[2]
    assert f'href="../../0.html#edge={found[0].grade.crux.finds[0].edge}' in pages[2]
    assert "never nests" in pages[5]
    page = visit("", viewport={"width": 390, "height": 844})
    for number, html in enumerate(pages):
        page.set_content(html)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        if number in (0, 2):
            assert [each["id"] for each in Axe().run(page).response["violations"]] == []


def test_no_table_is_cut_off_on_a_screen_or_on_paper(visit):
    used = {technique.id: 12 for technique in TECHNIQUES}
    found = [with_required(), evolve(at_search(), used=used)]
    page = visit("")
    for html in pages_of(found, ["order.html", "index.html"]):
        page.set_content(html)
        for media, width in ("screen", 1440), ("screen", 1024), ("print", 690), ("screen", 360):
            page.emulate_media(media=media)
            page.set_viewport_size({"width": width, "height": 800})
            hidden = "(all) => all.map((box) => box.scrollWidth - box.clientWidth)"
            assert set(page.locator(".scroll").evaluate_all(hidden)) == {0}, (media, width)
    name = "(cell) => getComputedStyle(cell, '::before').content"
    assert page.locator("td.u").last.evaluate(name) == f'"{TECHNIQUES[-1].name}: "'
