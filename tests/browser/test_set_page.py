"""set.html with the real engine, used as a setter would. All tests share one page."""

import json
import os
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from click.testing import CliRunner

from explainer import Puzzle, count_solutions, read
from explainer.cli.main import main
from tests.analysis.generating.sample_drafts import check_completion
from tests.browser.keyboard import paste_over, retype
from tests.browser.setting import Setting, write_page
from tests.browser.solving import PYODIDE, served

STORED = json.loads((Path(__file__).parents[1] / "fixtures/v1/set-addresses.jsonl").read_text())
# The page draws a seed for each press of "Finish it"; these are the same on every run.
SEEDED = "{ let n = 0; Math.random = () => (n += 0.1) % 1; }"


@pytest.fixture(scope="module")
def running(browser, tmp_path_factory):
    if not PYODIDE.is_dir():
        why = "Pyodide is not installed; run 'make pyodide'"
        if os.environ.get("REQUIRE_BROWSER") == "1":
            pytest.fail(f"REQUIRE_BROWSER=1, but {why}", pytrace=False)
        pytest.skip(f"tests of set.html skipped: {why}")
    folder, faults = tmp_path_factory.mktemp("site"), []
    write_page(folder, PYODIDE)
    options = {"reduced_motion": "reduce", "has_touch": True}
    with served(folder) as address, browser.new_context(**options) as context:
        context.add_init_script(SEEDED)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.goto(f"{address}/set.html")
        yield page, faults


@pytest.fixture
def user(running):
    page, faults = running
    page.set_viewport_size({"width": 1280, "height": 800})
    user = Setting(page)
    user.press("Drafts", "New draft")
    yield user
    found, faults[:] = list(faults), []
    assert not found


def load(user, text):
    user.push("Drafts")
    paste_over(user.page.get_by_label("Draft", exact=True), text)
    user.press("Load")


@pytest.mark.thorough
def test_a_symmetric_puzzle_with_a_theme_and_a_required_technique(user):
    user.choose_options(symmetry="Half turn", requires="A line runs into a 3")
    for cell, key in (("r1c1", "3"), ("r4c3", "3"), ("r4c4", "3"), ("r6c2", "0"), ("r2c3", "?")):
        user.place(cell, key)
    user.board.press("Lines")
    user.board.drag("Dr8c4", "Dr8c5", "Dr8c6")
    draft = read(user.exported("JSON"), draft=True)
    assert draft.clues == (
        "3......",
        "..?..?.",
        ".......",
        "..33?..",
        ".......",
        ".0..?..",
        "......?",
    )
    assert len(draft.marks) == 2

    user.press("Finish it")
    assert user.text("verdict").startswith("One solution")
    assert "It requires “A line runs into a 3”." in user.text("profile")
    text = user.exported("puzz.link link")
    check_completion(draft, "rotational", read(text))
    command = ["audit", "-", "--json", "--must-require", "line-into-three"]
    result = CliRunner().invoke(main, command, input=text)
    found = json.loads(result.stdout)
    assert (result.exit_code, found["solutions"]) == (0, "one")
    assert f"Difficulty {found['difficulty']:.2f}, {found['band']}" in user.text("profile")

    user.press("Undo")
    assert tuple(user.clues()) == draft.clues


def test_what_is_forced_its_reason_and_what_each_value_would_do(user):
    user.place("r1c1", "3")
    user.board.tap("r2c2")
    user.page.keyboard.press("ArrowUp")
    user.page.get_by_role("heading", name="At r1c2").wait_for()
    user.wait()
    assert "2 of 112 edges forced" in user.text("verdict")
    assert user.page.locator(".set-forced > g").get_attribute("class") == "tier-patterns"
    assert re.search(r"0\s+clashes.*3\s+opens \d+ edges by “", user.text("cell"), re.DOTALL)
    user.press("Show solution 2")
    assert user.page.locator(".set-forced").is_hidden()
    user.board.tap("Hr1c1", off=(0, 0.05))
    user.wait()
    assert user.title() == "The top of r1c1 is a line"
    user.push("Back to the draft")
    assert user.page.locator(".set-forced").is_visible()
    assert not Axe().run(user.page).response["violations"]


@pytest.mark.thorough
def test_a_pasted_draft_keeps_its_symmetry_and_a_repair_is_undone(user):
    load(user, "3..2\n....\n....\n2..3")
    before = user.clues()
    assert user.text("verdict").startswith("Several")
    user.press("Suggest repairs")
    user.page.get_by_role("button", name=re.compile("^Apply: Add")).first.click()
    user.wait()
    cells = "".join(user.clues())
    assert count_solutions(Puzzle(user.clues())) == 1
    assert [each == "." for each in cells] == [each == "." for each in cells[::-1]]
    user.page.keyboard.press("ControlOrMeta+z")
    assert user.clues() == before


@pytest.mark.thorough
def test_on_a_phone_a_clash_is_mended_and_a_lock_holds(user):
    user.page.set_viewport_size({"width": 360, "height": 640})
    user = Setting(user.page, touch=True)
    user.place("r1c1", "3")
    user.push("Lock")
    user.place("r1c1", "2")
    assert "is locked" in user.text("note")
    user.place("r1c2", "0")
    user.wait()
    assert "the 3 at r1c1 and the 0 at r1c2" in user.text("faults")
    assert not user.button("Clear r1c1").count()
    user.press("Clear r1c2")
    assert user.clues()[0] == "3......"
    assert user.board.in_sight("r7c7")
    assert user.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_stored_address_opens_and_the_draft_is_kept(user):
    user.page.goto(user.page.url.partition("#")[0] + STORED["address"])
    user.page.get_by_text("Several solutions").wait_for()
    exported = json.loads(user.exported("JSON"))
    assert all(exported[key] == value for key, value in STORED.items() if key != "address")
    user.push("Options")
    retype(user.page.get_by_label("Rows"), "3\n")
    user.push("Close", "Drafts", "New draft", "Drafts")
    user.page.get_by_role("button", name="Sunday <b>").click()
    assert len(user.clues()) == 3
    user.press("Undo")
    assert user.page.url.endswith(STORED["address"])
