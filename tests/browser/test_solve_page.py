"""solve.html with the real engine. Python takes seconds to start, so most tests share one page."""

import json
import re
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from click.testing import CliRunner

from explainer import hint, read, solve, write
from explainer.analysis.auditing import audit
from explainer.cli.main import main
from explainer.formats.puzzlink import puzzlink_url
from explainer.model.facts import CornerNote, Mark
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import LOOP, PATTERNS, WHAT_IF
from explainer.render.stamps import NOTE_NAMES
from tests.browser.keyboard import paste_over, retype
from tests.browser.solving import Solving, served, write_page

# The quick tests start Pyodide in test_offline.py, and use the page in test_solve_page_in_use.py.
pytestmark = pytest.mark.thorough

EASY = Puzzle(("1..2", "3..3", "3..2", "3220"))
HARDER = Puzzle(("2.3..", "21..1", ".23.1", "222.2", "..223"))
# Made by `explainer generate` for each tier in turn; the last two are unsound.
LADDER = """
    1..2/3..3/3..2/3220
    ...../32.3./.2..1/31012/.....
    33.1.2/2..2../3...../..32..
    2.3../21..1/.23.1/222.2/..223
    ....2/21321/..2../21..2/22.../..1.3
    ..2..3/2.222./.....2/..12../121.../3.2.32
    .23.../.22.../1...3./..31../...23./3.232.
    2.211./2....3/.32.1./2....1/..2..2/3.2.2.
    33.31/.2.2./....3/.3221/.....
    ....1../3121.3./....2../3.2.1.3/12...3./..21..2/2...3.1
    3.../..../.22./....
    1..2/3..3/3..2/3230
"""
# In the page, since hundreds of clicks through Playwright would take most of the test's time.
PRESS_HINT_UNTIL_SOLVED = """async (most) => {
  const find = (selector) => document.querySelector(selector);
  while (most-- && find("#solve-card h2")?.textContent !== "Solved") {
    find("#solve-hint").click();
    do await new Promise((done) => setTimeout(done, 5));
    while (find(".solve").dataset.engine === "busy");
  }
}"""


@pytest.fixture(scope="module")
def running(browser, pyodide, tmp_path_factory):
    folder, faults = tmp_path_factory.mktemp("site"), []
    write_page(folder / "under" / "a-path", pyodide)
    options = {"reduced_motion": "reduce", "permissions": ["clipboard-read", "clipboard-write"]}
    with served(folder) as address, browser.new_context(**options) as context:
        elsewhere = re.compile(r"^https?://(?!127\.0\.0\.1:)")
        context.route(elsewhere, lambda route: (faults.append(route.request.url), route.abort()))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.goto(f"{address}/under/a-path/solve.html")
        yield Solving(page), faults


@pytest.fixture
def user(running):
    user, faults = running
    user.wait()
    yield user
    found, faults[:] = list(faults), []
    assert not found


def command_line(*arguments, text):
    return CliRunner().invoke(main, [*arguments, "-"], input=text)


def lines_of(puzzle):
    return {f"line {edge}" for edge in solve(puzzle).lines()}


def grave_faults(page):
    found = Axe().run(page).response["violations"]
    return [each for each in found if each["impact"] in ("serious", "critical")]


def test_a_wrong_line_is_found_and_the_position_survives_a_reload(user):
    user.paste(puzzlink_url(EASY))
    assert user.title() == "Ready to solve"
    user.board.tap("Vr2c1")
    user.press("Check")
    assert user.title() == "No mistakes so far"
    assert lines_of(EASY) & {"line Hr1c1", "line Vr2c1"} == {"line Vr2c1"}
    user.board.tap("Hr1c1")
    user.board.tap("Hr5c4", button="right")

    user.page.reload()
    assert user.board.facts() == {"line Vr2c1", "line Hr1c1", "cross Hr5c4"}
    user.press("Check")
    assert user.title() == "There is a mistake"
    assert "r1c1" not in user.card.inner_text()
    assert user.board.root.locator(".over .bad").count() == 0
    user.press("Show where")
    assert "the line on the top of r1c1" in user.card.inner_text()
    assert user.board.root.locator(".over .bad").count() > 0
    user.press("Show why")
    assert user.card.locator(".sl-beats li").count() > 0
    assert not grave_faults(user.page)
    user.press("Go back to before it")
    assert user.board.facts() == {"line Vr2c1"}


def test_hints_come_in_stages_and_solve_the_puzzle(user):
    user.paste("\n".join(HARDER.clues))
    user.press("Hint")
    assert user.title() == "Where to look"
    assert user.board.root.locator(".sl-outline").count() == 1
    assert user.card.locator("a, .sl-beats").count() == 0
    user.press("Hint")
    assert user.card.locator("a").get_attribute("href").startswith("lessons/")
    assert user.card.locator(".sl-beats").count() == 0
    user.press("Hint", "Copy the text")
    sentence = user.card.locator(".sl-beats p").last.inner_text()
    assert sentence in user.page.evaluate("navigator.clipboard.readText()")
    assert not user.board.facts()
    user.board.press("Shade")
    user.board.tap("r1c1")
    assert user.button("Make this move").is_visible()
    user.board.press("Undo")
    assert user.button("Make this move").is_hidden()

    user.page.evaluate(PRESS_HINT_UNTIL_SOLVED, 4 * HARDER.grid.edge_count)
    assert user.title() == "Solved"
    assert {fact for fact in user.board.facts() if fact.startswith("line")} == lines_of(HARDER)
    user.press("Review my solve")
    assert "came with help" in user.card.inner_text()
    assert user.card.locator("[data-practise]").count() > 0
    assert not grave_faults(user.page)


def test_a_new_puzzle_is_made_and_its_moves_are_shown(user):
    user.choose()
    assert not grave_faults(user.page)
    user.page.get_by_label("Size", exact=True).select_option("5x5")
    user.press("New puzzle", "Show all moves")
    assert audit(Puzzle(user.board.call("board.clues()"))).band == "easy"
    assert user.title().startswith("Moves at")


def test_a_hint_leaves_its_notes(user):
    def stalled_with_notes():
        for rows in LADDER.split():
            puzzle = Puzzle(rows.split("/"))
            marks = solve(puzzle, max_tier=PATTERNS).position().items()
            puzzle = Puzzle(puzzle.clues, [Mark(*each) for each in marks])
            found = (fact for step in hint(puzzle).steps for fact in step.conclusions)
            notes = {fact.corner: fact for fact in found if isinstance(fact, CornerNote)}
            if drawn := {str(note) for note in notes.values() if note.counts in NOTE_NAMES}:
                yield puzzle, drawn

    puzzle, notes = next(stalled_with_notes())
    user.paste(write(puzzle, "json"))
    user.press("Hint", "Which technique?", "Show why", "Make this move")
    assert notes < user.board.facts()


def test_nonsense_gets_the_command_lines_message_and_stays_text(user):
    user.paste("\n".join(EASY.clues))
    markup = "<img src=x onerror=alert(1)>"
    for text in (f"{markup}\nhello", json.dumps({"clues": ["3"], "marks": [markup]}) + "\n"):
        user.paste(text)
        said = user.page.locator("#solve-refusal").inner_text()
        cause = re.sub(r"^line \d+: ", "", said)
        assert len(cause) > 30
        assert command_line("solve", text=text).stderr.strip().endswith(cause)
    assert markup in said
    assert tuple(user.board.call("board.clues()")) == EASY.clues

    named = dict.fromkeys(("id", "title", "author"), f"</script>{markup}")
    user.paste("\n".join([json.dumps({**named, "clues": EASY.clues})] * 2))
    assert markup in user.page.locator("#solve-many option").first.inner_text()
    user.press("Audit", "Walkthrough")
    assert markup in user.page.locator("#solve-walkthrough").inner_text()
    assert user.page.locator("img").count() == 0
    user.press("Back to your board")
    user.board.stage.wait_for()


def test_traces_equal_the_command_lines(user):
    texts = [rows.replace("/", "\n") + "\n" for rows in LADDER.split()]
    expected = [json.loads(command_line("solve", "--json", text=text).stdout) for text in texts]
    assert {LOOP, WHAT_IF} < {trace["tier"] for trace in expected}
    assert [trace["status"] for trace in expected[-3:]] == ["solved", "ambiguous", "unsolvable"]
    for text, trace in zip(texts, expected, strict=True):
        (puzzle,) = user.ask(ask="read", text=text)["puzzles"]
        found = user.ask(ask="trace", puzzle=puzzle)["trace"]
        # Which two of many solutions are shown depends on what counted them.
        assert len(found.pop("solutions", ())) == len(trace.pop("solutions", ()))
        assert found == trace
    user.paste(texts[0])
    assert user.trace() == expected[0]


def test_skipping_asking_auditing_and_continuing_from_a_walkthrough(user):
    user.paste("\n".join(HARDER.clues))
    user.press("Skip to the hard part")
    skipped, loop = user.board.facts(), lines_of(HARDER)
    edge = min(loop - skipped).split()[1]
    user.press("Ask about an edge")
    user.board.tap(edge)
    user.wait()
    assert user.title().endswith("is a line")
    assert user.board.facts() == skipped
    whole = user.board.root.locator(".sl-window .over").inner_html()
    user.press("Next step")
    assert user.board.root.locator(".sl-window .over").inner_html() not in ("", whole)
    user.press("Audit")
    assert "One solution" in user.card.inner_text()
    assert user.card.locator("a").count() > 0

    user.page.get_by_label("Where to start").select_option("here")
    user.press("Walkthrough", "Next")
    user.page.get_by_label("Where to start").select_option("start", force=True)
    user.page.keyboard.press("Shift+ArrowRight")
    assert not grave_faults(user.page)
    user.page.get_by_role("link", name="Continue from here").click()
    user.button("Hint").wait_for()
    assert user.board.facts() > skipped


def test_a_puzzle_is_typed_and_loaded_with_the_keyboard_alone(user):
    keyboard = user.page.keyboard
    user.choose()
    retype(user.box, "33.\n..2")
    keyboard.press("ControlOrMeta+Enter")
    user.page.wait_for_url("**/solve.html#clues=33-.--2")
    assert user.box.input_value() == "33.\n..2"

    user.press("Puzzles", "Size and format")
    retype(user.box, ".11.....")
    # Load, three links, and then the size.
    for _ in range(5):
        keyboard.press("Tab")
    keyboard.type("2x4\n")
    user.page.wait_for_url("**/solve.html#clues=-11-.----")
    user.choose()
    user.page.get_by_label("--size").click()
    keyboard.press("ControlOrMeta+a")
    keyboard.press("Delete")
    user.press("Size and format")


def test_a_typed_typo_is_ringed_before_any_mark_is_blamed(user):
    user.page.evaluate("location.hash = '#clues=----.----.----.----&marks=l'")
    user.press("Edit the clues")
    user.page.keyboard.type("1  23  33  232")
    user.press("3", "0", "Done")
    user.button("Check").wait_for()
    user.press("Check")
    assert user.title().startswith("No solution")
    assert "r4c3 is a 2" in user.card.inner_text()
    assert user.board.root.locator(".over circle.bad").count() > 0
    user.press("Correct the clues")
    user.board.tap("r4c3")
    user.press("2", "Done")
    user.button("Check").wait_for()
    user.wait()
    assert user.title() == "Ready to solve"


def test_a_file_is_dropped_and_the_position_is_shared(user):
    text = json.dumps({"clues": EASY.clues, "marks": ["line Vr2c1", "cross Hr5c4"]})
    dropped = user.page.evaluate_handle(
        """(bytes) => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], "saved.txt"));
          return data;
        }""",
        list(text.encode("utf-16")),
    )
    user.box.dispatch_event("drop", {"dataTransfer": dropped})
    user.page.wait_for_url("**/solve.html#clues=1--2.*&marks=*x*")
    user.press("Copy or save", "Copy puzz.link link")
    copied = read(user.page.evaluate("navigator.clipboard.readText()"))
    assert (copied.clues, set(copied.marks)) == (EASY.clues, set(read(text).marks))
    assert b"with 1 line and 1 cross" in user.saved("Save SVG")
    assert user.saved("Save PNG").startswith(b"\x89PNG")

    user.page.evaluate(f"location.hash = '#puzzle={quote(puzzlink_url(HARDER), safe='')}'")
    user.page.wait_for_url("**/solve.html#clues=2-3--.*")
    user.page.go_back()
    user.page.wait_for_url("**/solve.html#clues=1--2.*")
    assert user.board.facts() == {"line Vr2c1", "cross Hr5c4"}


def test_long_work_shows_progress_and_can_be_cancelled(user):
    user.choose()
    paste_over(user.box, "\n".join(["2" * 90] * 90))
    user.button("Load").click()
    user.page.get_by_text("Checking the clues").wait_for()
    user.button("Cancel").click()
    user.paste("\n".join(EASY.clues))
    assert user.title() == "Ready to solve"
