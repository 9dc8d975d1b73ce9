import threading
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from explainer.publish.serving import LOOPBACK, server_for
from tests.browser.playing import Playing
from tests.browser.test_exercises import SMALL_PHONE
from tests.publish.sites import tiny_site  # noqa: F401

# Left to itself, axe asks for the style sheets again, which a file: address refuses.
AXE = {"resultTypes": ["violations"], "preload": False}
EVERY_KIND = (
    "index.html",
    "lessons.html",
    "lessons/basics.html",
    "techniques.html",
    "techniques/corner-across-dot.html",
    "technique-map.html",
    "walkthroughs.html",
    "walkthroughs/pond.html",
    "proofs/small/move-1.html",
    "coverage.html",
    "coverage/tiny/index.html",
    "coverage/tiny/order.html",
    "coverage/tiny/puzzles/shade.html",
    "solve.html",
)


@pytest.fixture
def site(tiny_site):  # noqa: F811
    return tiny_site


@pytest.mark.parametrize(
    "options", [{}, {**SMALL_PHONE, "color_scheme": "dark"}], ids=["wide", "phone"]
)
@pytest.mark.thorough
def test_axe_finds_nothing_serious_and_nothing_overflows(visit, site, options):
    page, faults = visit(site / "index.html", **options), []
    for path in EVERY_KIND:
        page.goto((site / path).as_uri())
        found = Axe().run(page, options=AXE).response["violations"]
        serious = (each for each in found if each["impact"] in ("serious", "critical"))
        faults += ((path, each["id"], each["nodes"][0]["html"][:200]) for each in serious)
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            faults.append((path, "overflows"))
    assert not faults


@pytest.mark.thorough
def test_under_a_sub_path_a_walkthrough_leads_to_its_proof_its_technique_and_the_board(visit, site):
    with server_for(site.parent, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            page = visit(
                Path(site.name, "index.html"), server=f"http://{LOOPBACK}:{server.server_port}"
            )
            walk_through(page)
            assert f"/{site.name}/solve.html" in page.url
        finally:
            server.shutdown()


def walk_through(page):
    def follow(name):
        page.get_by_role("link", name=name).first.click()

    follow("Walkthroughs")
    page.locator(".cards").get_by_role("link", name="Shade").click()
    while not page.locator(".sl-argued.sl-here").count():
        page.get_by_role("button", name="Next").click()
    address = page.url
    title = page.locator(".sl-current .sl-title").text_content().removesuffix("key move").strip()
    assert "#move-" in address

    follow("Proof graph")
    assert page.locator(".graph .node").count() > 1
    page.locator(".graph a").last.click()
    page.locator(".sl-current .sl-shown").wait_for()
    follow("Report")
    follow("See how the walkthrough decides it")
    page.locator(".sl-current .sl-shown").wait_for()
    for _ in range(3):
        page.go_back()
    follow("Back to the move")
    assert page.url == address
    follow("Learn this technique")
    assert title.endswith(". " + page.locator("h1").inner_text())
    page.go_back()
    shown = page.locator(".sl-stage .lines").get_attribute("d").count("M")
    follow("Continue from here")
    page.wait_for_url("**/solve.html*")
    page.wait_for_selector(".sl-own-lines[d^='M']", state="attached")
    assert sum(fact.startswith("line") for fact in Playing(page).facts()) == shown > 0


def test_the_coverage_matrix_is_filtered(visit, site):
    page = visit(site / "coverage.html")
    page.get_by_role("link", name="Audit report").click()
    rows = page.locator(".matrix tbody tr")
    assert rows.count() == 4
    page.locator("select[name=technique]").select_option("adjacent-threes")
    page.locator("select[name=state]").select_option("required")
    page.locator("select[name=tier]").select_option("patterns")
    assert rows.locator("th").all_inner_texts() == ["pond"]


def test_lessons_and_walkthroughs_are_read_without_javascript(visit, site):
    page = visit(site / "lessons/notes.html", java_script_enabled=False)
    assert page.locator("button:visible").count() == 0
    assert page.locator("#example-2 .case:has(.if)").is_visible()
    exercise = page.locator("#exercise-1")
    assert exercise.locator("svg[role=img]:visible").count() == 1
    exercise.get_by_text("Answer").click()
    assert exercise.locator("svg[role=img]:visible").count() == 2
    assert exercise.locator(".sl-beats li").first.is_visible()

    page.goto((site / "walkthroughs/pond.html").as_uri())
    passages = page.locator(".sl-told[data-pictured]:visible")
    assert passages.count() == passages.filter(has=page.locator(".sl-stills")).count() >= 3


def test_on_paper_a_lesson_has_its_boards_and_no_controls(visit, site):
    page = visit(site / "lessons/notes.html")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    assert page.locator("button:visible, nav:visible, .sl-ahead").count() == 0
    assert (
        page.locator(".exercise svg[role=img]:visible").count() == page.locator(".exercise").count()
    )
    assert page.locator("#example-2 .stage .new").count() > 0
    assert page.locator("#example-2 .sl-key svg").first.bounding_box()["width"] < 30


def test_an_example_of_one_step_switches_between_before_and_after(visit, site):
    example = visit(site / "lessons/threes.html").locator("#example-1")
    assert example.locator(".sl-beats li").count() == 1
    example.get_by_role("button", name="Show before").click()
    assert example.locator(".stage .bad").count() == 0
    example.get_by_role("button", name="Show the step").click()
    assert example.locator(".stage .bad").count() > 0
    assert example.locator("button").count() == 1


def test_before_and_after_stand_side_by_side_where_there_is_room(visit, site):
    figures = visit(site / "lessons/notes.html").locator(".steps")
    tops = figures.first.locator(".panel").evaluate_all("all => all.map((each) => each.offsetTop)")
    assert len(tops) == 3
    assert len(set(tops)) == 1
