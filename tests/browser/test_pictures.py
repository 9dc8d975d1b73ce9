"""Pictures on solve.html, with the real engine, on a phone."""

import os
import re
from base64 import b64encode

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from tests.browser.keyboard import retype
from tests.browser.solving import PATIENCE_MS, PYODIDE, Solving, served, write_page
from tests.vision.pictures import (
    CELL,
    CLUES,
    HALF_SOLVED,
    PLAIN,
    board,
    encoded,
    facts,
    on_a_phone,
    photographed,
    smudged,
)
from tools.boards import Style

COPY_PICTURE = """async (base64) => {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const blob = new Blob([bytes], { type: "image/png" });
  await navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
}"""
ON_THE_SCREEN = """(svg, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
  return [point.x, point.y];
}"""


class Reading(Solving):
    def __init__(self, page):
        super().__init__(page, touch=True)
        self.dialog = page.locator("dialog.picture")

    def answered(self):
        self.page.locator(".picture[open]:not([data-state=waiting])").wait_for(timeout=PATIENCE_MS)
        return self.dialog.locator("h2").text_content()

    def paste_picture(self, image):
        self.page.evaluate(COPY_PICTURE, b64encode(encoded(image)).decode())
        self.page.keyboard.press("ControlOrMeta+v")
        return self.answered()

    def give(self, button, name, data):
        self.choose()
        with self.page.expect_file_chooser() as chooser:
            self.push(button)
        chooser.value.set_files({"name": name, "mimeType": "image/jpeg", "buffer": data})

    def at(self, x, y):
        """Where a place on a plain board is on the screen, given in cells from its first dot."""
        point = (np.array([x, y]) + PLAIN.margin) * CELL
        return self.dialog.locator("svg").evaluate(ON_THE_SCREEN, point.tolist())

    def tap_button(self, name):
        self.dialog.get_by_role("button", name=name, exact=True).tap()

    def swipe(self, start, end):
        session = self.page.context.new_cdp_session(self.page)
        for step, (x, y) in enumerate(np.linspace(start, end, 5).tolist()):
            touch = {
                "type": "touchMove" if step else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            session.send("Input.dispatchTouchEvent", touch)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def use(self):
        self.tap_button("Use this puzzle")
        self.wait()
        shown = "Slitherlink.solvePage.state.board"
        return tuple(self.page.evaluate(f"{shown}.clues()")), set(
            self.page.evaluate(f"{shown}.facts()")
        )


@pytest.fixture(scope="module")
def running(browser, tmp_path_factory):
    if not PYODIDE.is_dir() and os.environ.get("REQUIRE_BROWSER") != "1":
        pytest.skip("Pyodide is not installed; run 'make pyodide'")
    folder, faults = tmp_path_factory.mktemp("site"), []
    write_page(folder, PYODIDE)
    options = {
        "viewport": {"width": 360, "height": 640},
        "has_touch": True,
        "permissions": ["clipboard-read", "clipboard-write"],
    }
    with served(folder) as address, browser.new_context(**options) as context:
        elsewhere = re.compile(r"^https?://(?!127\.0\.0\.1:)")
        context.route(elsewhere, lambda route: (faults.append(route.request.url), route.abort()))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda sent: sent.method == "GET" or faults.append(sent.url))
        page.goto(f"{address}/solve.html")
        yield Reading(page), faults


@pytest.fixture
def user(running):
    user, faults = running
    yield user
    if user.dialog.is_visible():
        user.tap_button("Cancel")
    assert not faults


def test_a_pasted_screenshot_gives_a_hint_from_its_position(user):
    assert user.paste_picture(on_a_phone(board())) == "6×7: is this your puzzle?"
    assert user.use() == (CLUES, facts(HALF_SOLVED))
    user.press("Hint")
    assert user.card.is_visible()
    assert "Look" in user.card.text_content()


def test_doubts_are_ringed_and_anything_is_corrected_by_taps_or_keys(user):
    assert user.paste_picture(smudged(board(marks={}), 4, 1)) == "6×7: 1 ringed to check"
    assert user.dialog.locator(".picture-doubt").get_attribute("data-place") == "r4c1"
    assert "taken as 3" in user.dialog.locator("li").text_content()
    assert not Axe().run(user.page, context="dialog.picture").violations_count
    user.tap_button("3")
    assert not user.dialog.locator(".picture-doubt").count()
    user.page.touchscreen.tap(*user.at(2.5, 1))
    user.tap_button("Line")
    for key in ("ArrowDown", "Space", "ArrowRight", "x"):
        user.page.keyboard.press(key)
    assert user.use() == ((CLUES[0], ".1.22..", *CLUES[2:]), {"line Hr2c3", "cross Vr2c4"})


@pytest.mark.thorough
def test_corners_are_dragged_where_no_grid_is_found(user):
    assert user.paste_picture(board(Style(dot=0), {})) == "No puzzle was read"
    corners = [(0, 0), (7, 0), (7, 6), (0, 6)]
    for handle, corner in zip(user.dialog.locator(".picture-corner").all(), corners, strict=True):
        box = handle.bounding_box()
        user.swipe((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), user.at(*corner))
    retype(user.dialog.get_by_label("Size"), "6x7")
    user.tap_button("Read this grid")
    user.answered()
    assert user.use() == (CLUES, set())


def test_a_photo_from_the_camera_is_turned_upright(user):
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = photographed(board())
    user.give("Take a photo", "1.jpg", encoded(photo.rotate(90, expand=True), "JPEG", exif=exif))
    user.answered()
    shown = user.dialog.locator("canvas").bounding_box()
    assert shown["width"] > shown["height"]
    assert user.use() == (CLUES, facts(HALF_SOLVED))


def test_a_file_that_cannot_be_read_is_refused_with_the_cause(user):
    user.give("Open a file", "cut.png", encoded(board())[:20])
    assert user.answered() == "It cannot be read"
    assert "damaged" in user.dialog.text_content()
    user.tap_button("Cancel")
    user.give("Open a file", "1.heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    user.page.get_by_text("it is a HEIC picture").wait_for()
