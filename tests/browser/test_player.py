import re
from urllib.parse import unquote

import pytest
from axe_playwright_python.sync_playwright import Axe

from explainer.model.geometry import Edge
from explainer.render import board, story
from explainer.render.page import Link, player_css, player_html, player_js, walkthrough_page
from explainer.render.stamps import stamps_of
from explainer.render.step_scenes import walks_in
from tests.browser.player import PHONE, count, key, on_screen, position_link
from tests.render import samples


def test_next_goes_through_every_move_and_through_a_what_if_up_to_its_clash(visit):
    page = visit(walkthrough_page(samples.solved()))
    seen = [(count(page), key(page))]
    for _ in range(9):
        page.get_by_role("button", name="Next").click()
        seen.append((count(page), key(page)))
    assert seen == [
        ("Start", []),
        ("Move 1 of 5", ["used", "found"]),
        ("Move 2 of 5 · 1/4", ["supposed"]),
        ("Move 2 of 5 · 2/4", ["used", "supposed", "would follow"]),
        ("Move 2 of 5 · 3/4", ["used", "supposed", "would follow", "clash"]),
        ("Move 2 of 5 · 4/4", ["used", "found"]),
        ("Move 3 of 5", ["used", "found", "follows", "exactly one"]),
        ("Move 4 of 5", ["used", "found", "inside"]),
        ("Move 5 of 5", ["used", "found"]),
        ("End", ["inside"]),
    ]
    for said, _ in reversed(seen):
        assert count(page) == said
        page.keyboard.press("ArrowLeft")


@pytest.mark.parametrize("sample", [samples.solved, samples.split, samples.unsolvable])
@pytest.mark.thorough(after=2)
def test_the_player_draws_and_links_just_what_python_does(visit, sample):
    trace = sample()
    page = visit(walkthrough_page(trace))
    walks = walks_in(trace.steps, trace.puzzle.grid)
    for index, passage in enumerate(story.passages_of(trace), 1):
        context = trace.puzzle, passage.before
        scenes = [board.move_scene(*context, passage.moves[0], walks)]
        scenes += (scene for _, scene in board.beat_scenes(*context, passage.steps, walks))
        for frame, scene in enumerate(scenes):
            drawn = page.evaluate(
                """([index, frame, expected]) => {
                  Slitherlink.mount(document.querySelector(".sl-player")).go(index, frame);
                  const parts = (svg) => [
                    ...[...svg.querySelectorAll(":is(.under, .over, g.clues) > *")].map((each) => {
                      const met = each.classList.contains("met");
                      return each.matches("text") ? each.textContent + met : each.outerHTML;
                    }),
                    ...[".lines", ".crosses"].flatMap((name) =>
                      svg.querySelector(name).getAttribute("d").split("M").map((d) => name + d)),
                  ].sort();
                  const still = document.createElement("div");
                  still.innerHTML = expected;
                  return [parts(document.querySelector(".sl-window")), parts(still)];
                }""",
                [index, frame, board.board_svg(scene, standalone=False)],
            )
            assert drawn[0] == drawn[1]
            assert len(drawn[0]) > len(stamps_of(scene))
        link = page.locator(".sl-current .sl-position").get_attribute("href")
        assert link == position_link(*context)


def test_slider_list_fragment_and_back_button(visit):
    page = visit(walkthrough_page(samples.solved()), "#move-3")
    assert count(page) == "Move 3 of 5"
    for _ in range(2):
        page.get_by_role("slider").press("ArrowLeft")
    assert page.url.endswith("#move-1")
    page.locator(".sl-rows a").nth(3).click()
    assert "is inside" in page.locator(".sl-current").inner_text()
    page.go_back()
    page.get_by_text("Move 1 of 5").wait_for()


def test_a_decided_edge_leads_to_its_step_and_an_open_one_tells_nothing(visit):
    page = visit(walkthrough_page(samples.solved()), "#move-4")
    page.mouse.click(*on_screen(page, Edge("H", 1, 3))[:2])
    assert count(page) == "Move 4 of 5"
    page.mouse.click(*on_screen(page, Edge("V", 2, 3))[:2])
    assert count(page) == "Move 3 of 5"
    assert page.locator(".sl-current .sl-shown").inner_text().startswith("That dot is full")


def test_a_sentence_is_chosen_and_let_go_by_keyboard(visit):
    page = visit(walkthrough_page(samples.solved()), "#move-3")
    sentence = page.get_by_role("button", name="So the top left")
    sentence.press("Enter")
    assert "follows" not in key(page)
    sentence.press("Space")
    assert "follows" in key(page)


def test_key_moves_skip_the_rest_until_unticked(visit):
    page = visit(walkthrough_page(samples.solved(), key_moves=True))
    page.keyboard.press("Shift+ArrowRight")
    assert count(page) == "Move 2 of 5 · 4/4"
    assert page.locator(".sl-rows a:visible").count() == 3
    page.get_by_label("Key moves only").uncheck()
    page.keyboard.press("Shift+ArrowLeft")
    assert count(page) == "Move 1 of 5"


def test_both_solutions_are_shown(visit):
    page = visit(walkthrough_page(samples.ambiguous()), "#end")
    first = page.locator(".sl-window .over").inner_html()
    page.keyboard.press("ArrowRight")
    assert count(page) == "End · 2/2"
    assert "differs" in key(page)
    assert page.locator(".sl-window .over").inner_html() != first


def test_further_links(visit):
    def links(move):
        return [Link("Learn", f"{move.technique.id}.html"), Link("Go on", "solve.html#{position}")]

    trace = samples.solved()
    page = visit(walkthrough_page(trace, links=links), "#move-2")
    assert page.get_by_role("link", name="Learn").get_attribute("href") == "try.html"
    onward = unquote(page.get_by_role("link", name="Go on").get_attribute("href"))
    assert onward == "solve.html#" + position_link(trace.puzzle, story.marks_found(trace.steps[:1]))


def test_players_share_a_page_and_one_can_be_added_later(visit):
    first, second = (player_html(samples.solved(), prefix=name) for name in ("a-", "b-"))
    page = visit(
        f"<!doctype html><meta charset=utf-8><style>{player_css()}</style>"
        f"<script>{player_js()}</script>{first}{second}<div id=later></div>",
        "#b-move-3",
    )
    for trace in (samples.solved(), samples.stuck()):
        html = player_html(trace, prefix="c-", stills=False)
        page.evaluate("html => void Slitherlink.show(document.getElementById('later'), html)", html)
    page.locator("#later .sl-next").click()
    page.keyboard.press("ArrowRight")
    assert page.locator(".sl-count").all_inner_texts() == ["Start", "Move 3 of 5", "End"]


def test_without_javascript_every_move_is_there_with_its_pictures(visit):
    trace = samples.solved()
    page = visit(walkthrough_page(trace), java_script_enabled=False)
    text = page.locator("main").inner_text()
    assert all(step.text in text for step in trace.steps)
    assert page.get_by_role("img", name=re.compile("Slitherlink board")).count() == 8
    assert page.get_by_role("button").count() == 0


def test_on_paper_every_move_is_there_with_its_pictures(visit):
    trace = samples.solved()
    page = visit(walkthrough_page(trace), "#move-2")
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    text = page.locator("main").inner_text()
    assert all(step.text in text for step in trace.steps)
    assert page.locator(".sl-stills > svg:visible").count() == 8
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert page.locator(".sl-stills").count() == 0


def test_on_paper_a_large_board_gives_each_move_only_its_own_part(visit):
    page = visit(walkthrough_page(samples.large()))
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    start, *moves, end = page.locator(".sl-stills > svg").evaluate_all(
        """(stills) => stills.map((svg) => [
          svg.querySelector("g.clues").children.length,
          svg.querySelector(".lines").getAttribute("d").split("M").length - 1,
        ])"""
    )
    assert (start, end) == ([750, 0], [750, 150])
    assert all(9 <= clues <= 36 and lines <= 16 for clues, lines in moves)
    assert moves[-1][1] > 0


def test_other_peoples_text_stays_text(visit):
    page = visit(walkthrough_page(samples.hostile()))
    for _ in range(9):
        page.keyboard.press("ArrowRight")
        assert samples.HOSTILE in page.locator(".sl-current").inner_text()
    assert page.locator("img").count() == 0
    assert page.locator("h1").inner_text() == samples.HOSTILE


@pytest.mark.parametrize(
    ("sample", "fragment", "options"),
    [
        (samples.solved, "#move-2", {}),
        (samples.solved, "#move-3", {"color_scheme": "dark", **PHONE}),
        (samples.large, "#move-40", {"color_scheme": "dark"}),
        (samples.ambiguous, "#end", PHONE),
    ],
)
@pytest.mark.thorough(after=2)
def test_axe_finds_nothing_and_nothing_overflows(visit, sample, fragment, options):
    page = visit(walkthrough_page(sample()), fragment, **options)
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
