import pytest

from explainer.analysis.solving import solve
from explainer.model.geometry import Cell
from explainer.model.puzzle import Puzzle
from explainer.render.page import walkthrough_page
from tests.browser.player import PHONE, count, on_screen
from tests.render import samples

TRACE = samples.large()


@pytest.fixture(scope="module")
def html():
    return walkthrough_page(TRACE)


def in_sight(page, cell):
    x, y, size = on_screen(page, cell)
    box = page.locator(".sl-stage").bounding_box()
    across = box["x"] + size / 2 < x < box["x"] + box["width"] - size / 2
    return across and box["y"] + size / 2 < y < box["y"] + box["height"] - size / 2


@pytest.mark.parametrize("options", [{}, PHONE])
@pytest.mark.thorough
def test_the_view_follows_the_move_at_a_size_that_can_be_read(visit, html, options):
    page = visit(html, **options)
    for step in TRACE.steps[:8]:
        page.get_by_role("button", name="Next").click()
        assert in_sight(page, step.at)
        assert on_screen(page, step.at)[2] >= 32
        named = page.locator(".sl-stage .named").all_text_contents()
        assert named == [f"c{step.at.col}", f"r{step.at.row}"]


def test_whole_board_drops_crosses_and_labels_every_fifth(visit, html):
    page = visit(html, "#move-50")
    assert page.locator(".sl-stage .crosses").is_visible()
    page.get_by_role("button", name="Whole board").click()
    page.keyboard.press("ArrowRight")
    assert in_sight(page, Cell(1, 1))
    assert in_sight(page, Cell(30, 25))
    assert not page.locator(".sl-stage .crosses").is_visible()
    assert page.locator(".sl-stage .axes text").all_text_contents()[:3] == ["c1", "c5", "c10"]


def test_a_drag_pans_and_a_pinch_zooms(visit, html):
    page = visit(html, "#move-1", **PHONE)
    session = page.context.new_cdp_session(page)

    def gesture(*frames):
        for index, points in enumerate([*frames, []]):
            kind = "touchMove" if index and points else "touchEnd" if index else "touchStart"
            touches = [{"x": x, "y": y} for x, y in points]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        return on_screen(page, TRACE.steps[0].at)

    _, y, size = on_screen(page, TRACE.steps[0].at)
    assert gesture([(180, 200)], [(180, 230)], [(180, 260)])[1] == pytest.approx(y + 60, abs=1)
    zoomed = gesture([(140, 200), (220, 200)], [(100, 200), (260, 200)])
    assert zoomed[2] == pytest.approx(2 * size, abs=1)
    assert count(page) == "Move 1 of 150"


def test_the_list_opens_only_the_current_chapter(visit, html):
    page = visit(html, "#move-45")
    assert page.locator(".sl-rows details[open] summary").all_inner_texts() == [
        "Moves 40 to 59: Corner notes"
    ]


@pytest.mark.thorough
def test_the_current_row_stays_in_sight_as_the_words_grow(visit):
    puzzle = Puzzle([".......", "2.2.2.2", "0...2..", "2.101..", "2..21.3", "..2..1.", ".1..22."])
    page = visit(walkthrough_page(solve(puzzle, only=["edge-refutation"])))
    hidden_at = page.evaluate(
        """() => {
          const [next, rows, count] = [".sl-next", ".sl-rows", ".sl-count"]
            .map((name) => document.querySelector(name));
          const hiddenAt = [];
          for (next.click(); count.textContent !== "End"; next.click()) {
            const row = rows.querySelector("[aria-current]").getBoundingClientRect();
            const box = rows.getBoundingClientRect();
            if (row.top < box.top - 1 || row.bottom > box.bottom + 1)
              hiddenAt.push(count.textContent);
          }
          return hiddenAt;
        }"""
    )
    assert hidden_at == []
