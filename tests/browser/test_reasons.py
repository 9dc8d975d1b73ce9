"""From an edge to its reason, and on to the reason for each premise."""

import pytest
from attrs import evolve

from explainer.model.geometry import parse_edge
from explainer.render.page import player_css, player_html, player_js, walkthrough_page
from tests.browser.player import count, on_screen
from tests.render import samples

PLANNED = evolve(samples.solved(), is_planned=True)


def at(page, edge):
    return on_screen(page, parse_edge(edge))[:2]


def reason(page):
    return page.locator(".sl-current .sl-shown > p:visible").inner_text()


def follow(page, words):
    page.get_by_role("button", name=words).last.click()


@pytest.mark.parametrize("trace", [samples.solved(), PLANNED], ids=["log", "account"])
@pytest.mark.thorough(after=1)
def test_premises_lead_through_colours_notes_and_a_what_if_and_back_returns(visit, trace):
    page = visit(walkthrough_page(trace, level="expert"), "#end")
    page.mouse.click(*at(page, "Hr3c2"))
    seen = [reason(page)]
    for words in (
        "is inside",
        "the left of r2c3",
        "r1c3 is a line",
        "ends in a clash",
        "top of r1c2",
    ):
        page.locator(".sl-because .sl-way", has_text=words).click()
        seen.append(reason(page))
    starts = "As r2c2", "The way in", "That dot", "That fails", "Three lines", "The 3 at r1c2"
    assert all(said.startswith(start) for said, start in zip(seen, starts, strict=True)), seen
    page.reload()
    for said in reversed(seen):
        page.locator(".sl-current .sl-shown", has_text=said).wait_for()
        page.go_back()
    page.get_by_text("End", exact=True).wait_for()
    assert page.locator(".sl-because").count() == 0


def test_a_proof_unfolds_in_place_down_to_the_clues(visit):
    page = visit(walkthrough_page(samples.solved()), "#edge=Hr3c2,Hr2c2")
    assert reason(page).startswith("The 3 at r1c2 needs two more")
    for _ in range(2):
        page.locator(".sl-unfold[aria-expanded=false]").click()
    assert page.locator(".sl-unfold[aria-expanded=false]").count() == 0
    assert page.locator(".sl-branch .sl-branch li").inner_text() == "r1c1 is a 3"


def test_a_long_list_of_premises_opens(visit):
    cited = ", ".join(f"clue r1c{col} 2" for col in range(1, 13))
    steps = (samples.step(1, "sealed", "So.", cited, "line Hr1c1"),)
    page = visit(walkthrough_page(evolve(samples.large(), steps=steps)), "#move-1&step=1")
    follow(page, "and 6 more")
    assert page.locator(".sl-because li").count() == 12


def test_a_supposed_edge_has_its_own_reason_and_an_open_one_offers_its_move(visit):
    page = visit(walkthrough_page(samples.solved()), "#move-2&step=3")
    page.mouse.click(*at(page, "Hr1c2"))
    assert reason(page).startswith("The 3 at r1c2 needs the rest")
    page.mouse.click(*at(page, "Hr3c2"))
    follow(page, "See move 4")
    assert reason(page).startswith("As r2c2")


def test_the_keyboard_alone_reaches_an_edge_and_its_premises(visit):
    page = visit(walkthrough_page(PLANNED), "#end")
    for key in "Tab", "ArrowRight", "ArrowDown", "ArrowDown":
        page.keyboard.press(key)
    assert page.locator(".sl-notice").inner_text().startswith("The top of r2c2.")
    page.keyboard.press("Enter")
    assert reason(page).startswith("The 3 at r1c2 needs two more")
    for key in "Tab", "Tab", "Enter":
        page.keyboard.press(key)
    assert reason(page).startswith("So the top left")
    page.keyboard.press("Escape")
    assert count(page) == "End"


@pytest.mark.parametrize("trace", [samples.solved(), PLANNED], ids=["log", "account"])
@pytest.mark.parametrize("size", [(640, 360), (360, 640)], ids=["sideways", "upright"])
@pytest.mark.thorough(after=2)
def test_after_a_tap_the_edge_and_its_reason_are_both_in_view(visit, trace, size):
    screen = dict(zip(("width", "height"), size, strict=True))
    page = visit(walkthrough_page(trace), "#end", viewport=screen, has_touch=True, is_mobile=True)
    for edge, start in ("Hr3c3", "The 2 at r2c3"), ("Vr1c3", "That fails"):
        page.touchscreen.tap(*at(page, edge))
        assert reason(page).startswith(start)
        box = page.locator(".sl-current .sl-shown > p").bounding_box()
        floor = page.locator(".sl-controls").bounding_box()["y"]
        assert 0 <= box["y"] < box["y"] + box["height"] <= floor < screen["height"]
        assert 0 <= at(page, edge)[1] <= screen["height"]
    page.get_by_role("button", name="Back").tap()
    page.locator(".sl-current .sl-shown", has_text="The 2 at r2c3").wait_for()


def test_back_works_in_a_player_that_does_not_own_the_address(visit):
    page = visit(
        f"<!doctype html><meta charset=utf-8><style>{player_css()}</style>"
        f"{player_html(PLANNED)}<script>{player_js()}</script>",
        "#move-4",
    )
    page.mouse.click(*at(page, "Hr1c1"))
    assert (count(page), page.url[-7:]) == ("Move 1 of 5", "#move-4")
    page.go_back()
    page.get_by_text("Move 4 of 5").wait_for()
