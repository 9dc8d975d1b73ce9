"""The page of a planned walkthrough."""

import re

import pytest
from attrs import evolve
from axe_playwright_python.sync_playwright import Axe

import explainer
from explainer.model.moves import moves_of
from explainer.model.notes import Notes
from explainer.model.trace import marks_of
from explainer.render.account import LEVELS, account_of
from explainer.render.page import walkthrough_page
from explainer.resources import data_folder
from tests.browser.player import PHONE, count, key
from tests.render import samples


@pytest.fixture(scope="module")
def trace():
    (file,) = (data_folder("lessons") / "puzzles/gallery").glob("*-switchback.txt")
    told = explainer.walkthrough(explainer.read(file.read_text()))
    remarks = {marks_of(told.steps)[0].edge: f"Remark {samples.HOSTILE}"}
    return evolve(told, notes=Notes(samples.HOSTILE, f"Intro {samples.HOSTILE}", (), remarks))


def assert_tells(page, trace, level):
    account, text = account_of(trace, level), page.locator("main").inner_text()
    sentences = [beat.text for each in account.paragraphs for beat in each.sentences]
    assert (
        page.locator(".sl-told [data-at]:not(.sl-picture):visible").all_inner_texts() == sentences
    )
    assert all(chapter.title in text for chapter in account.chapters if chapter.moves[0].key)
    assert f"Intro {samples.HOSTILE}" in text
    assert f"Remark {samples.HOSTILE}" in text
    assert page.locator("h1").inner_text() == samples.HOSTILE


@pytest.mark.parametrize("scripted", [True, False])
@pytest.mark.thorough(after=1)
def test_each_level_tells_its_account_and_one_more_tells_every_step(visit, trace, scripted):
    page = visit(walkthrough_page(trace, level="expert"), java_script_enabled=scripted)
    assert_tells(page, trace, "expert")
    for level in LEVELS[:2]:
        page.get_by_label(level.capitalize(), exact=True).click()
        assert_tells(page, trace, level)
    page.get_by_label("Every step").click()
    assert page.locator(".sl-told:visible").count() == 0
    assert page.locator(".sl-passage:visible").count() == (
        1 if scripted else len(moves_of(trace)) + 2
    )


@pytest.mark.thorough
def test_the_switch_keeps_the_place_and_next_reaches_the_end(visit, trace):
    number = [move.number for move in moves_of(trace) if move.key][-1]
    page = visit(walkthrough_page(trace), f"#move-{number}")
    for label in "Expert", "Every step", "Learner":
        page.get_by_label(label, exact=True).click()
        assert re.match(rf"Moves? {number}\b", count(page))
    box = page.locator(".sl-told.sl-here").bounding_box()
    assert 0 < box["y"] < page.viewport_size["height"]
    page.get_by_role("button", name="Previous").click()
    page.keyboard.press("Home")
    stops = [each for each in account_of(trace, "learner").paragraphs if each.sentences]
    for paragraph in stops:
        page.keyboard.press("Shift+ArrowRight")
        lines = page.locator(".sl-window .lines").get_attribute("d").count("M")
        assert lines == sum(paragraph.before.values())
    page.keyboard.press("ArrowRight")
    assert count(page) == "End"


def test_a_what_if_is_played_and_a_sentence_gives_its_premises(visit):
    page = visit(walkthrough_page(evolve(samples.solved(), is_planned=True), level="learner"))
    seen = set()
    while count(page) != "End":
        page.keyboard.press("ArrowRight")
        seen.update(key(page))
    assert {"supposed", "clash"} <= seen
    page.locator(".sl-picture:visible").click()
    assert {"supposed", "clash"} <= set(key(page))
    page.locator(".sl-told .sl-if:visible", has_text="Three lines").click()
    page.locator(".sl-because .sl-way", has_text="the top of r1c1").click()
    assert count(page) == "Move 1 of 5"
    page.get_by_role("button", name="Close").click()
    assert "Three lines" in page.locator(".sl-told .sl-shown:visible").inner_text()


@pytest.mark.thorough
def test_every_move_has_its_address(visit, trace):
    page = visit(walkthrough_page(trace, level="expert"))
    address = page.url
    for move in moves_of(trace)[::3]:
        page.goto(f"{address}#move-{move.number}")
        page.locator(".sl-count", has_text=re.compile(rf"Moves? {move.number}\b")).wait_for()
    plain = visit(walkthrough_page(trace), "#move-2", java_script_enabled=False)
    assert plain.locator("#move-2").is_visible()


@pytest.mark.parametrize("is_planned", [True, False])
@pytest.mark.thorough(after=1)
def test_an_8x8_prints_on_a_few_pages_with_a_key(visit, trace, is_planned):
    page = visit(walkthrough_page(evolve(trace, is_planned=is_planned), level="expert"))
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) <= 5
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert {"used", "found"} <= set(page.locator(".sl-legend li:visible").all_inner_texts())
    assert page.locator(".sl-stills > svg:visible").count() > 2
    if is_planned:
        assert_tells(page, trace, "expert")


@pytest.mark.parametrize(
    ("sample", "fragment", "options"),
    [
        (samples.solved, "#move-2&step=4", PHONE),
        (samples.ambiguous, "#end", {}),
        (samples.solved, "#move-3", {"color_scheme": "dark"}),
    ],
)
@pytest.mark.thorough(after=1)
def test_axe_finds_nothing_and_nothing_overflows(visit, sample, fragment, options):
    page = visit(walkthrough_page(evolve(sample(), is_planned=True)), fragment, **options)
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
