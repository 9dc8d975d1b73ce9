import pytest
from attrs import evolve
from axe_playwright_python.sync_playwright import Axe

from explainer.analysis.hints import hint
from explainer.formats.puzzlink import puzzlink_url
from explainer.model.area import Area
from explainer.model.facts import parse_fact
from explainer.model.puzzle import Puzzle
from explainer.render.hint_scene import hint_scene
from explainer.render.page import player_css, player_js
from explainer.render.playable import highlight_of, playable_css, playable_html, playable_js
from tests.browser.player import PHONE
from tests.browser.playing import Playing

SMALL = Puzzle(("33..", "..2.", ".?.0"))
LARGE = Puzzle(("2.1.3" * 4, ".3..2" * 4) * 10)


def page_of(puzzle, **options):
    return f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>Board</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <style>{player_css()}{playable_css()} body {{ margin: 0; background: var(--page) }}</style>
    <main style="max-width: 640px; height: 200vh"><h1>Board</h1>
    {playable_html(puzzle, **options)}</main><script>{player_js()}{playable_js()}
    Slitherlink.playable(document.body);
    var changes = []; addEventListener("sl-change", (event) => changes.push(event.detail));
    </script>"""


def marked(puzzle, *facts):
    return evolve(puzzle, marks=[parse_fact(fact) for fact in facts])


@pytest.fixture
def board(visit):
    return Playing(visit(page_of(SMALL)))


def test_a_tap_cycles_and_undo_and_redo_retrace_it(board):
    seen = []
    for _ in range(3):
        board.tap("Hr4c2", off=(0.2, 0.2))
        seen.append(board.facts())
    assert seen == [{"line Hr4c2"}, {"cross Hr4c2"}, set()]
    board.press("Undo")
    board.page.keyboard.press("Control+z")
    assert board.facts() == {"line Hr4c2"}
    board.press("Redo")
    last = {"added": ["cross Hr4c2"], "removed": ["line Hr4c2"], "by": "redo"}
    assert board.page.evaluate("changes.at(-1)") == last
    board.tap("Vr1c5", button="right")
    assert board.facts() == {"cross Hr4c2", "cross Vr1c5"}
    assert board.root.locator(".sl-redo").get_attribute("aria-disabled") == "true"


def test_a_drag_draws_or_rubs_out_and_is_one_change(board):
    board.drag("Hr1c1", "Dr1c4", "Dr3c4")
    drawn = {f"line {edge}" for edge in ("Hr1c1", "Hr1c2", "Hr1c3", "Vr1c4", "Vr2c4")}
    assert board.facts() == drawn
    board.drag("Dr3c4", "Dr1c4")
    assert board.facts() == drawn - {"line Vr1c4", "line Vr2c4"}
    board.press("Undo")
    assert board.facts() == drawn
    board.press("Crosses")
    board.drag("r3c1", "r3c3")
    assert board.facts() - drawn == {"cross Vr3c2", "cross Vr3c3"}


def test_cells_are_shaded_and_corners_noted(board):
    board.press("Shade")
    board.drag("r1c1", "r1c2")
    board.tap("r1c2")
    board.press("Corners")
    board.tap("r2c3", off=(0.3, -0.3))
    board.tap("r2c3", off=(0.3, -0.3))
    assert board.facts() == {"opposite r1c1 outside", "same r1c2 outside", "corner r2c3 NE 02"}
    drawn = (".sl-shades .inside", ".sl-shades .outside", ".sl-corners path")
    assert [board.root.locator(each).count() for each in drawn] == [1, 1, 1]


def test_the_keyboard_does_all_that_the_mouse_does(board):
    board.stage.focus()
    for each in [
        "Space",
        "ArrowDown",
        "i",
        "s",
        "ArrowLeft",
        "x",
        "Shift+ArrowDown",
        "Shift+ArrowDown",
    ]:
        board.page.keyboard.press(each)
    notes = {"opposite r1c1 outside", "corner r1c1 SE 1"}
    assert board.facts() == {"line Hr1c1", "line Vr1c1", "line Vr2c1", *notes}
    for each in ("ArrowUp", "Delete", "ArrowUp", "ArrowUp", "ArrowRight"):
        board.page.keyboard.press(each)
    said = board.root.locator(".sl-said").inner_text()
    assert said == "r1c1: clue 3, 2 lines, inside, bottom right exactly one"
    assert "line Vr2c1" not in board.facts()


def test_given_marks_stay_and_a_given_corner_can_be_narrowed(visit):
    note = parse_fact("corner r1c1 SE 12")
    board = Playing(visit(page_of(marked(SMALL, "cross Hr1c2"), notes=[note])))
    board.tap("Hr1c2")
    board.drag("Dr1c2", "Dr1c4")
    board.press("Corners")
    board.tap("r1c1", off=(0.3, 0.3))
    assert board.call("board.added()") == ["line Hr1c3", "corner r1c1 SE 1"]
    board.call("board.reset()")
    assert board.facts() == {"cross Hr1c2", str(note)}


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.thorough(after=1)
def test_a_hint_is_highlighted_accessibly(visit, scheme):
    board = Playing(visit(page_of(SMALL), color_scheme=scheme))
    found = hint(Puzzle(("33..", "....", "...0")))
    board.call("board.highlight(it)", highlight_of(hint_scene(found), outline=found.area))
    assert board.root.locator(".sl-key li:visible").all_inner_texts()[:2] == ["used", "found"]
    assert board.root.locator(".over .new").count() > 0
    assert not Axe().run(board.page).response["violations"]
    board.call("board.highlight(null)")
    assert board.root.locator(".over *, .under *, .sl-key li:visible").count() == 0


def test_a_20x20_is_worked_by_touch_at_360_px(visit):
    board = Playing(visit(page_of(LARGE, area=Area(9, 9, 11, 11)), **PHONE), touch=True)
    assert board.cell_size() == pytest.approx(44)
    assert board.page.evaluate("document.documentElement.scrollWidth") == 360
    board.tap("Hr10c10")
    board.drag("Dr11c9", "Dr11c11", "Dr12c11")
    drawn = {f"line {edge}" for edge in ("Hr10c10", "Hr11c9", "Hr11c10", "Vr11c11")}
    assert board.facts() == drawn

    assert not board.in_sight("r10c16")
    board.drag("r10c12", "r10c10", "r10c8")
    assert board.in_sight("r10c16")
    # A second finger takes back what the first had begun to draw.
    (x, y), before = board.at("Dr9c14"), board.at("r10c14")
    two = [[(x + 44, y + down), (x + 44, y + 60 + down)] for down in (0, 30, 60)]
    board.fingers([(x, y)], [(x + 44, y)], *two)
    assert board.at("r10c14")[1] > before[1] + 30

    board.press("Whole board")
    board.tap("Hr20c20")
    assert board.facts() == drawn
    assert board.cell_size() == pytest.approx(44)
    board.tap("Hr20c20")
    assert board.facts() == {*drawn, "line Hr20c20"}


def test_a_position_survives_its_fragment_and_its_link(board):
    marks = ["line Hr1c1", "cross Vr3c5", "line Hr4c4"]
    facts = [*marks, "same r3c4 outside", "corner r0c1 SE 1", "corner r2c2 NW 01"]
    board.call("board.apply(it)", [*facts, "same r1c1 r2c2"])
    read = board.call("Slitherlink.readFragment(board.fragment())")
    assert (tuple(read["clues"]), set(read["facts"])) == (SMALL.clues, set(facts))
    link = puzzlink_url(marked(SMALL, *marks))
    assert board.call("board.puzzLink()") == link
    read = board.call("Slitherlink.readOwnLink(it)", link)
    assert (tuple(read["clues"]), set(read["facts"])) == (SMALL.clues, set(marks))
    for other in (link[:-12], link.replace("-1", "-2"), puzzlink_url(SMALL)):
        assert board.call("Slitherlink.readOwnLink(it)", other) is None


def test_a_label_stays_text(visit):
    label = '</script><img src=x onerror="alert(1)">'
    page = visit(page_of(SMALL, label=label))
    assert page.locator("img").count() == 0
    assert page.locator(".sl-stage").get_attribute("aria-label") == label
