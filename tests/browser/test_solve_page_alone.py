"""solve.html when its engine cannot start. These tests need no Pyodide."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.keyboard import paste_over, retype
from tests.browser.player import PHONE
from tests.browser.solving import Solving, served, write_page

POSITION = "#clues=1--2.3--3.3--2.3220&marks=-x&shades=o"
# As Pyodide does, it fetches its WebAssembly and waits for ever if that fails.
STAND_IN = """export const loadPyodide = ({ indexURL }) => new Promise(() =>
  WebAssembly.instantiateStreaming(fetch(`${indexURL}pyodide.asm.wasm`)).catch(() => {}));"""


@pytest.fixture(scope="module")
def page_file(tmp_path_factory):
    runtime = tmp_path_factory.mktemp("runtime")
    for name in ("pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"):
        (runtime / name).write_text("damaged")
    (runtime / "pyodide.mjs").write_text(STAND_IN)
    return write_page(tmp_path_factory.mktemp("site"), runtime)


@pytest.fixture
def phone(browser):
    with browser.new_context(**PHONE, color_scheme="dark", reduced_motion="reduce") as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(str(error)))
        yield Solving(page, touch=True)
        assert not faults


@pytest.mark.thorough
def test_from_a_file_it_says_what_to_do_and_can_still_be_played(phone, page_file):
    phone.page.goto(page_file.as_uri() + POSITION)
    assert "opened from a file" in phone.failure()
    assert "explainer site --serve" in phone.failure()
    phone.board.tap("Vr2c1")
    phone.page.reload()
    assert phone.board.facts() == {"cross Hr1c2", "line Vr2c1", "same r1c1 outside"}
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360

    phone.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert phone.page.locator(".sl-play-still g.clues text").count() == 10

    phone.push("Edit the clues")
    for name, count in (("Rows", "2"), ("Columns", "3")):
        retype(phone.page.get_by_label(name), count)
        phone.page.keyboard.press("Tab")
    for name in ("Empty the grid", "3", "Blank", "1", "0", "Back one cell", "2"):
        phone.button(name).tap()
    assert phone.board.call("board.clues()") == ["3.1", "2.."]
    found = Axe().run(phone.page).response["violations"]
    assert not [each for each in found if each["impact"] in ("serious", "critical")]


@pytest.mark.parametrize(
    ("label", "opener", "text"),
    [
        ("Puzzle", ["Puzzles"], "3x2 lio qwas+-=?.\n01234"),
        ("--size", ["Puzzles", "Size and format"], "3x2 lio qwas+-=?."),
        ("Rows", ["Edit the clues"], "3"),
        ("Columns", ["Edit the clues"], "3"),
    ],
    ids=["puzzle", "size", "rows", "columns"],
)
@pytest.mark.thorough(after=1)
def test_a_text_field_keeps_every_key_from_the_board(visit, page_file, label, opener, text):
    user = Solving(visit(page_file, POSITION))
    user.board.tap("Vr2c1")
    marked, keyboard = user.board.facts(), user.page.keyboard
    user.push(*opener)
    field = user.page.get_by_label(label, exact=True)
    retype(field, text)
    for key, value in [
        *(("1", f"{text}1"), ("2", f"{text}12"), ("ArrowLeft", f"{text}12")),
        *(("Backspace", f"{text}2"), ("Delete", text), ("ControlOrMeta+a", text)),
        *(("ControlOrMeta+x", ""), ("ControlOrMeta+z", text), ("ControlOrMeta+Shift+z", "")),
        ("ControlOrMeta+v", text),
    ]:
        keyboard.press(key)
        assert field.input_value() == value, key
    paste_over(field, "4")
    assert field.input_value() == "4"
    assert user.board.facts() == marked

    focused = field.and_(user.page.locator(":focus"))
    keyboard.press("Tab")
    assert focused.count() == 0
    keyboard.press("Shift+Tab")
    assert focused.count() == 1


def test_tab_passes_through_the_whole_page_and_undo_works_outside_the_fields(visit, page_file):
    user = Solving(visit(page_file, POSITION))
    user.board.tap("Vr2c1")
    stops = []
    for _ in range(60):
        user.page.keyboard.press("Tab")
        stops.append(user.page.evaluate("document.activeElement.id"))
        if stops[-1] == "solve-share":
            break
    assert {"solve-edit", "solve-hint", "solve-tier", "solve-share"} <= set(stops)
    user.page.keyboard.press("ControlOrMeta+z")
    assert "line Vr2c1" not in user.board.facts()


def test_a_damaged_address_is_refused(phone, page_file):
    phone.page.goto(page_file.as_uri() + POSITION)
    for damaged in ("", "12.1", "<b>", "1&marks=lllll", "1&shades=x", "1&corners=r9c9NW1"):
        phone.page.evaluate("document.getElementById('solve-refusal').textContent = ''")
        phone.page.evaluate("(it) => { location.hash = it }", f"#clues={damaged}")
        phone.page.get_by_text("The address is damaged").wait_for()
        assert phone.board.call("board.fragment()") == POSITION


def test_each_failure_of_the_runtime_is_explained(phone, page_file):
    page, alert = phone.page, phone.page.locator("#solve-failure")
    with served(page_file.parent) as address:
        page.context.route("**/pyodide.mjs", lambda route: route.abort())
        page.goto(f"{address}/solve.html{POSITION}")
        alert.get_by_text("You may be offline").wait_for()
        page.context.unroute("**/pyodide.mjs")
        phone.button("Try again").tap()
        alert.get_by_text("could not start").wait_for()
        page.context.route("**/*.wasm", lambda route: route.fulfill(status=404))
        phone.button("Hint").tap()
        alert.get_by_text("pyodide.asm.wasm answered with status 404").wait_for()
