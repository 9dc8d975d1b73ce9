"""solve.html as it is used, by touch on a small phone and by mouse on a desktop.

The answers come from this Python, so that a reload is quick. test_solve_page.py runs Pyodide.
Each test has one device; with THOROUGH=1 it has both, and the random gestures go on for longer.
"""

import json
import random
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from explainer import read, solve
from explainer.analysis.auditing import audit
from explainer.formats.puzzlink import puzzlink_url
from explainer.model.puzzle import Puzzle
from explainer.publish.lessons.course import load_course
from explainer.resources import data_folder
from explainer.rulebook.book import shipped_rules
from tests.browser.keyboard import retype
from tests.browser.solving import Solving, answer_nearby, served, write_page
from tests.sizes import sized
from tests.surface.describing import V1

EASY = Puzzle(("1..2", "3..3", "3..2", "3220"), title="Easy one")
HARDER = Puzzle(("2.3..", "21..1", ".23.1", "222.2", "..223"), title="Harder one")
DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}


def on(device):
    return pytest.mark.parametrize("device", sized([device], DEVICES))


@pytest.fixture(scope="module")
def course():
    return load_course([data_folder("lessons")], shipped_rules())


@pytest.fixture(scope="module")
def address(tmp_path_factory, course):
    folder, drills = tmp_path_factory.mktemp("site"), dict.fromkeys(shipped_rules().ids, 9)
    write_page(folder, None, course=course, gallery=[audit(EASY), audit(HARDER)], drills=drills)
    with served(folder) as server:
        yield f"{server}/solve.html"


@pytest.fixture
def device():
    return "phone"


@pytest.fixture
def user(browser, address, device):
    options = {"reduced_motion": "reduce", "permissions": ["clipboard-read", "clipboard-write"]}
    with browser.new_context(**DEVICES[device], **options) as context:
        answer_nearby(context)
        page, faults = context.new_page(), []
        context.on("weberror", lambda error: faults.append(str(error.error)))
        page.goto(address)
        yield Solving(page, touch=device == "phone")
        assert not faults


def shown(user):
    """The board, once it is in view and the address agrees with it."""
    user.board.stage.wait_for()
    user.page.wait_for_function("location.hash === Slitherlink.solvePage.board.fragment()")
    clues, facts = user.board.call("[board.clues(), board.facts()]")
    return tuple(clues), set(facts)


def play(user, puzzle):
    user.choose()
    user.touch(user.page.locator("#solve-gallery").get_by_role("button", name=puzzle.title))
    user.wait()


def follow_the_menu(user):
    link = user.page.get_by_role("link", name="Your puzzle")
    if link.is_hidden():
        user.touch(user.page.get_by_text("Menu", exact=True))
    with user.page.expect_event("load"):
        user.touch(link)


def set_clue(user, cell, key):
    user.push("Edit the clues")
    user.board.tap(cell)
    user.push(key, "Done")
    user.button("Hint").wait_for()
    user.wait()


def set_rows(user, rows):
    retype(user.page.get_by_label("Rows"), str(rows))
    user.page.keyboard.press("Tab")


def clipboard(user):
    return user.page.evaluate("navigator.clipboard.readText()")


def is_in_view(user, target):
    """Whole, and with nothing over its middle."""
    return target.evaluate("""(it) => {
      const { top, bottom, left, right } = it.getBoundingClientRect();
      const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return top > -1 && bottom < innerHeight + 1 && it.contains(over);
    }""")


@on("desktop")
@pytest.mark.thorough
def test_back_and_the_menu_lead_to_my_board(user, address):
    user.paste(puzzlink_url(EASY))
    user.page.go_back()
    expect(user.box).to_be_visible()
    assert user.page.url == address
    assert user.board.call("board.isBlank()")
    user.page.go_forward()
    user.board.tap("Vr2c1")
    mine = EASY.clues, {"line Vr2c1"}

    user.press("Walkthrough", "Next")
    user.page.reload()
    expect(user.button("Next")).to_be_visible()
    user.page.go_back()
    assert shown(user) == mine
    follow_the_menu(user)
    assert shown(user) == mine

    user.paste(f"{address}#puzzle={quote(puzzlink_url(HARDER), safe='')}")
    assert shown(user) == (HARDER.clues, set())
    user.page.go_back()
    assert shown(user) == mine
    user.page.get_by_role("link", name="Skip to the content").press("Enter")
    assert shown(user) == mine
    user.push("Undo")
    assert shown(user) == (EASY.clues, set())


@on("phone")
def test_only_marks_go_back_and_to_a_position_that_is_right(user):
    user.paste("1..2\n3..3\n3..2\n3230")
    said = user.card.inner_text()
    rings = user.board.root.locator(".over circle.bad")
    assert (
        0
        < rings.count()
        == len({word.strip(".,") for word in user.card.locator("b").all_inner_texts()})
    )
    assert "r4c3 is a 2" in said
    assert "!" not in user.board.root.locator(".sl-window .over").text_content()

    user.board.tap("Vr2c1")
    # One wrong line is rubbed out only after another is drawn.
    for edge in ("Hr1c1", "Hr5c1"):
        user.board.tap(edge)
    set_clue(user, "r4c3", "2")
    for edge in ("Hr5c4", "Hr1c1", "Hr1c1"):
        user.board.tap(edge)
    before = shown(user)
    user.press("Check", "Go back to before it")
    assert user.title() == "Mended"
    assert shown(user) == (EASY.clues, {"line Vr2c1"})
    user.push("Undo")
    assert shown(user) == before


@on("phone")
def test_a_wrong_shade_comes_before_a_hint_and_skipping_asks_first(user):
    play(user, EASY)
    user.push("Shade")
    user.board.tap("r4c4")
    user.press("Hint")
    assert user.title() == "There is a mistake"
    assert "r4c4" not in user.card.inner_text()
    user.press("Hint", "Hint")
    assert "r4c4 is inside" in user.card.inner_text()
    assert user.card.locator(".sl-beats li").count() > 0
    user.press("Hint")
    assert user.title() == "Mended"

    user.press("Skip to the hard part")
    assert user.title() == "There is no hard part"
    assert not user.board.facts()
    assert not user.board.root.locator(".over > *").count()
    user.press("Fill in the solution")
    assert user.title() == "Solved"


@on("desktop")
def test_the_puzzle_is_copied_and_a_paste_anywhere_loads_one(user):
    play(user, HARDER)
    user.board.drag("Dr1c1", "Dr1c3")
    user.press("Copy or save", "Copy grid")
    grid = clipboard(user)
    user.press("Copy short link")
    assert clipboard(user) == puzzlink_url(HARDER)
    assert (read(grid).clues, read(grid).marks) == (HARDER.clues, ())
    user.page.keyboard.press("Escape")
    user.page.keyboard.press("ControlOrMeta+v")
    user.wait()
    assert shown(user) == (HARDER.clues, set())
    user.page.go_back()
    assert shown(user) == (HARDER.clues, {"line Hr1c1", "line Hr1c2"})


@pytest.mark.thorough
def test_progress_the_answer_and_the_board_are_in_view_together(user):
    play(user, HARDER)
    user.press("Audit")
    for part in (user.board.stage, user.card.locator("h2"), user.card.locator("dd").first):
        assert is_in_view(user, part)
    user.page.evaluate("() => { window.answerNearby = () => new Promise(() => {}) }")
    status = user.page.locator("#solve-status")
    for names, doing in [(["Hint"], "Looking"), (["Puzzles", "New puzzle"], "Making")]:
        user.push(*names)
        expect(status).to_contain_text(doing)
        assert is_in_view(user, status)
        user.press("Cancel")
    user.push("Back to your board", "Walkthrough")
    expect(status).to_contain_text("Writing")
    assert is_in_view(user, status)
    user.push("Cancel")
    assert shown(user) == (HARDER.clues, set())


@on("desktop")
@pytest.mark.thorough
def test_new_puzzles_the_gallery_and_those_begun(user):
    user.page.get_by_label("Size", exact=True).select_option("5x5")
    user.page.get_by_label("Difficulty").select_option("gentle")
    user.press("New puzzle")
    made, _ = shown(user)
    assert (Puzzle(made).rows, audit(Puzzle(made)).band) == (5, "gentle")
    play(user, EASY)
    user.board.tap("Vr2c1")
    play(user, HARDER)
    play(user, EASY)
    assert shown(user) == (EASY.clues, {"line Vr2c1"})

    later = Solving(user.page.context.new_page(), touch=user.board.touch)
    later.page.goto(user.page.url.partition("#")[0])
    later.board.tap("Hr5c1")
    user.page.wait_for_url(later.page.url)
    assert shown(user) == shown(later) == (EASY.clues, {"line Vr2c1", "line Hr5c1"})
    later.push("Puzzles")
    expect(later.page.get_by_label("Difficulty")).to_have_value("gentle")
    begun = later.page.locator("#solve-begun li")
    assert begun.locator("b").all_inner_texts() == ["Easy one · 4×4", "Gentle · 5×5"]
    later.push("Remove", "Put back")
    later.touch(begun.last.locator("b"))
    assert shown(later) == (made, set())
    later.push("Puzzles", "Remove")
    later.page.reload()
    expect(begun).to_have_count(1)


@on("phone")
@pytest.mark.thorough
def test_hints_keep_to_what_is_learned_and_the_moves_follow_the_marks(user, course):
    play(user, HARDER)
    user.press("Show all moves")
    places = user.card.locator("button")
    assert places.count() == user.board.root.locator(".solve-open").count() > 0
    place = places.first.inner_text()
    user.touch(places.first)
    user.wait()
    assert place in user.card.inner_text()
    user.press("Skip to the hard part", "Show all moves", "Undo")
    assert places.first.inner_text() == place

    user.press("Redo")
    user.touch(user.reach(user.page.get_by_label("Only what I have learned")))
    user.page.keyboard.press("Escape")
    user.wait()
    assert user.title() == "Something new is needed"
    named = [link.get_attribute("href") for link in user.card.locator("a").all()]
    placed = [lesson.name for lesson in course if f"lessons/{lesson.name}.html" in named]
    assert placed
    record = json.dumps({"version": 1, "placed": placed})
    user.page.evaluate("(it) => localStorage.setItem('slitherlink-practice', it)", record)
    user.press("Hint")
    assert user.title() == "Where to look"


def test_an_author_is_sent_to_the_workbench_with_the_clues(user, address):
    user.paste("3...\n....\n.22.\n....")
    user.board.tap("Hr1c1")
    user.push("Edit the clues", "Work on it as a setter")
    user.page.wait_for_url(address.replace("solve.html", "set.html#clues=3---.----.-22-.----"))


@pytest.mark.thorough
def test_one_solution_is_assumed_only_if_asked(user):
    user.paste("..2.\n2.11\n..22\n2..3")
    assert "assumes" not in user.trace()
    user.touch(user.reach(user.page.get_by_label("Assume one solution")))
    assert user.trace()["assumes"] == ["unique"]
    user.paste("3...\n....\n.22.\n....")
    user.press("Hint")
    assert "Uniqueness is not assumed" in user.card.inner_text()


@on("phone")
def test_a_solve_is_reviewed(user):
    play(user, EASY)
    user.press("Hint", "Hint", "Hint", "Hint")
    user.press("Hint", "Hint", "Hint", "Hint")
    hinted = user.board.facts()
    for edge in ("Hr1c1", "Hr5c1", "Hr1c1", "Hr1c1"):
        user.board.tap(edge)
    drawn = user.board.facts()
    for edge in (edge for edge, line in solve(EASY).position().items() if line):
        if f"line {edge}" not in drawn:
            user.board.tap(str(edge))
    user.page.reload()
    solved = shown(user)
    user.press("Review my solve")
    assert f"{len(hinted)} came with help" in user.card.inner_text()
    assert user.card.locator("h3 + p").nth(-2).locator("button").count() == 2

    lines = user.board.root.locator(".sl-window .lines")
    whole = lines.get_attribute("d")
    user.touch(user.card.locator("h3:has-text('Wrong turns') + p button"))
    user.wait()
    assert "The line on the top of r1c1 was wrong" in user.card.inner_text()
    assert lines.get_attribute("d").count("M") == sum("line" in fact for fact in hinted)
    user.press("Back to the review")
    assert (lines.get_attribute("d"), shown(user)) == (whole, solved)


def test_what_was_stored_is_opened(user):
    for key, value in json.loads((V1 / "solving-storage.json").read_text()).items():
        user.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [key, json.dumps(value)])
    user.page.evaluate("localStorage.setItem('slitherlink-solve:cut', '{\"version\": 1, \"cl')")
    user.page.evaluate("history.replaceState(null, '')")
    user.page.reload()
    assert shown(user) == (EASY.clues, {"line Vr2c1", "same r1c1 outside"})
    expect(user.page.get_by_label("Only what I have learned")).to_be_checked()
    user.push("Redo")
    assert "cross Hr5c4" in user.board.facts()
    user.push(*["Undo"] * 4)
    assert shown(user) == (tuple(row[:3] for row in EASY.clues), set())

    # The first release kept undo in the browser's entry alone.
    fragment = "#clues=1--2.3--3.3--2.3220&marks=x"
    past = [[["Hr1c1", None, "line"]], [["Hr1c1", "line", "cross"]]]
    entry = {"fragment": fragment, "undoing": {"past": past, "future": []}, "about": {}}
    user.page.evaluate("(it) => history.pushState(it, '', it.fragment)", entry)
    user.page.reload()
    user.push("Undo")
    assert shown(user) == (EASY.clues, {"line Hr1c1"})


def test_with_no_storage_the_address_keeps_the_work(user):
    user.page.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    user.page.reload()
    play(user, EASY)
    user.board.drag("Dr2c1", "Dr4c1")
    expect(user.page.get_by_text("kept only in this page's address")).to_be_visible()
    play(user, HARDER)
    user.page.reload()
    user.page.go_back()
    assert shown(user) == (EASY.clues, {"line Vr2c1", "line Vr3c1"})
    user.push("Undo")
    assert shown(user) == (EASY.clues, set())


class Model:
    """What the page should hold. A piece of work is its positions, and the place among them."""

    def __init__(self, user, chance):
        self.user, self.chance, self.works, self.entries = user, chance, [], []
        self.load()

    @property
    def now(self):
        return self.work["positions"][self.work["at"]]

    @property
    def work(self):
        return self.entries[-1]

    def change(self, clues, facts):
        if (clues, facts) != self.now:
            self.work["at"] += 1
            self.work["positions"][self.work["at"] :] = [(clues, facts)]

    def load(self):
        clues = (f"{len(self.works) % 4}.{len(self.works) // 4}", "...", "2.1")
        self.user.paste("\n".join(clues))
        self.works.append({"positions": [(clues, set())], "at": 0})
        self.entries.append(self.works[-1])

    def mark(self):
        clues, facts = self.now
        edge = f"Hr{self.chance.randint(1, len(clues) + 1)}c{self.chance.randint(1, 2)}"
        self.user.board.tap(edge)
        line, cross = f"line {edge}", f"cross {edge}"
        after = {cross} if line in facts else set() if cross in facts else {line}
        self.change(clues, facts - {line, cross} | after)

    def undo(self):
        self.user.push("Undo") if self.work["at"] else self.user.page.keyboard.press("Control+z")
        self.work["at"] = max(self.work["at"] - 1, 0)

    def redo(self):
        self.user.page.keyboard.press("Control+y")
        self.work["at"] = min(self.work["at"] + 1, len(self.work["positions"]) - 1)

    def edit_a_clue(self):
        (first, second, *rest), facts = self.now
        clue = self.chance.choice("123")
        set_clue(self.user, "r2c2", clue)
        self.change((first, second[0] + clue + second[2], *rest), facts)

    def resize(self):
        (clues, facts), rows = self.now, self.chance.randint(2, 4)
        self.user.push("Edit the clues")
        set_rows(self.user, rows)
        self.user.page.go_back()
        self.change((*clues, "...", "...")[:rows], {f for f in facts if int(f[-3]) <= rows + 1})

    def empty(self):
        self.user.push("Edit the clues", "Empty the grid", "Done")
        self.change(("...",) * len(self.now[0]), set())

    def reload(self):
        self.user.page.reload()

    def menu(self):
        follow_the_menu(self.user)
        self.entries.append(self.work)

    def back(self):
        if self.entries[1:]:
            self.user.page.go_back()
            self.entries.pop()


@on("phone")
@pytest.mark.parametrize("seed", range(sized(1, 4)))
def test_random_gestures_lose_nothing(user, seed):
    chance = random.Random(seed)
    model = Model(user, chance)
    others = ["redo", "edit_a_clue", "resize", "empty", "reload", "menu", "load", "back", "back"]
    gestures = (["mark"] * 6 + ["undo"] * 2 + others) * sized(2, 3)
    chance.shuffle(gestures)
    for number, gesture in enumerate(gestures, 1):
        getattr(model, gesture)()
        assert shown(user) == model.now, gestures[:number]

    # Each piece of work is still listed, with all that can be undone in it.
    left = [work["positions"][work["at"] :: -1] for work in model.works]
    for _ in model.works:
        user.push("Puzzles")
        if user.button("Show all").is_visible():
            user.push("Show all")
        user.touch(user.page.locator("#solve-begun b").last)
        undone = [shown(user)]
        while user.button("Undo").get_attribute("aria-disabled") == "false":
            user.push("Undo")
            undone.append(shown(user))
        left.remove(undone)
