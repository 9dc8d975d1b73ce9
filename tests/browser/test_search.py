import json

import pytest
from axe_playwright_python.sync_playwright import Axe

from explainer import shipped_rules
from explainer.publish import addresses
from explainer.publish.frame import PAGE_TITLES, SEARCH_INDEX
from tests.browser.test_exercises import SMALL_PHONE
from tests.browser.test_site import AXE
from tests.publish.sites import real_site, tiny_site  # noqa: F401


def ask(page, query):
    page.keyboard.press("/")
    page.keyboard.type(query)
    page.locator(".search [role=status]").filter(has_text=" ").wait_for()


@pytest.mark.parametrize(
    "path", ["index.html", "walkthroughs/pond.html", "coverage/tiny/index.html"]
)
@pytest.mark.thorough(after=1)
def test_keys_lead_from_any_page_to_a_technique(visit, tiny_site, path):  # noqa: F811
    page = visit(tiny_site / path)
    ask(page, "two THREES side")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowUp")
    assert page.url == (tiny_site / path).as_uri()
    page.keyboard.press("Enter")
    page.wait_for_url("**/techniques/adjacent-threes.html")


def test_what_is_typed_stays_text_and_escape_gives_the_page_back(visit, tiny_site):  # noqa: F811
    page = visit(tiny_site / "lessons.html")
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("<b>xyzzy/(")
    page.get_by_text("Nothing has “<b>xyzzy/(”").wait_for()
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    assert not page.locator(".search").is_visible()
    assert page.locator(":focus").get_attribute("aria-label") == "Search"


def test_on_a_small_phone_the_whole_menu_and_the_search_are_in_reach(visit, tiny_site):  # noqa: F811
    page = visit(tiny_site / "walkthroughs/pond.html", **SMALL_PHONE)
    page.get_by_role("button", name="Menu").tap()
    links = page.get_by_role("navigation", name="Site").get_by_role("link").all()
    in_menu = set(addresses.PAGES) & set(PAGE_TITLES) - {"map", "coverage"}
    assert {link.inner_text() for link in links} == {PAGE_TITLES[each] for each in in_menu}
    for box in (link.bounding_box() for link in links):
        assert 0 <= box["x"] <= 360 - box["width"]
        assert 44 <= box["height"] <= 640 - box["y"]
    page.get_by_role("link", name="Lessons", exact=True).tap()
    page.wait_for_url("**/lessons.html")
    page.get_by_role("button", name="Search").tap()
    page.keyboard.type("shad")
    found = page.get_by_role("option").filter(has_text="Walkthrough")
    found.wait_for()
    assert not Axe().run(page, ".search", options=AXE).response["violations"]
    found.tap()
    page.wait_for_url("**/walkthroughs/shade.html")


def test_every_name_finds_its_technique_and_prose_finds_its_section(visit, real_site):  # noqa: F811
    page = visit(real_site / "lessons.html")
    ask(page, "x")
    for rule in shipped_rules():
        for name in rule.aka:
            page.keyboard.press("ControlOrMeta+a")
            page.keyboard.insert_text(name)
            # Techniques may share a name, and a lesson or two may have it as a heading.
            first = sum(name in other.aka for other in shipped_rules()) + 2
            best = page.locator(".search a").evaluate_all("all => all.map(a => a.href)")[:first]
            assert (real_site / addresses.technique(rule.id)).as_uri() in best, name
    records = json.loads((real_site / SEARCH_INDEX).read_text().partition("=")[2].rstrip(";\n"))
    section = [each for each in records if "#" in each["url"] and len(each["text"]) > 200][20]
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(section["text"][:200].rpartition(" ")[0])
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/{section['url']}")
    assert page.locator(":target").inner_text() == section["title"]
