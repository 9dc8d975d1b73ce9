import json

import pytest

from explainer.model.facts import parse_fact
from tests.browser.playing import Playing
from tests.publish.sites import tiny_site  # noqa: F401

SMALL_PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


class Practice:
    """One exercise. What is right is read from its answer sheet, which test_exercises checks."""

    def __init__(self, page, number, touch=False):
        self.page, self.root = page, page.locator(f"#exercise-{number}")
        self.board = Playing(page, f"#exercise-{number} .sl-play", touch=touch)
        self.sheet = json.loads(self.root.locator(".sheet").text_content())
        self.reply = self.root.get_by_role("status")

    def mark(self, fact):
        kind, edge = fact.split()
        for _ in range(1 if kind == "line" else 2):
            self.board.tap(edge)

    def press(self, name):
        button = self.root.get_by_role("button", name=name)
        button.tap() if self.board.touch else button.click()
        return self.reply.inner_text()

    @property
    def is_done(self):
        return self.root.locator(".done").is_visible()


@pytest.fixture
def lesson(visit, tiny_site):  # noqa: F811
    return lambda name, **options: visit(tiny_site / "lessons" / f"{name}.html", **options)


def test_a_wrong_mark_is_explained_and_a_right_one_is_kept_as_progress(lesson):
    page = lesson("threes")
    it = Practice(page, 1)
    assert "Nothing is marked" in it.press("Check")

    answer = list(it.sheet["answers"])[-1]
    it.mark(str(parse_fact(answer).flipped()))
    assert "is wrong" in it.press("Check")
    assert it.reply.locator(".sl-beats li").count() > 0
    assert it.root.locator(".sl-window .over .bad").count() > 0
    assert not it.is_done

    it.press("Start again")
    it.mark(next(mark for mark in it.sheet["road"] if mark not in it.sheet["answers"]))
    assert "not the answer" in it.press("Check")
    it.mark(answer)
    assert it.press("Check").startswith("Right.")
    assert it.is_done

    page.reload()
    assert Practice(page, 1).is_done
    assert not Practice(page, 2).is_done
    page.get_by_role("link", name="Lessons", exact=True).click()
    page.wait_for_url("**/lessons.html")
    assert page.locator(".contents li").nth(1).locator(".tally").inner_text() == "1 of 2 done"
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget my progress").click()
    assert page.locator(".contents li").nth(1).locator(".tally").inner_text() == "2 exercises"


def test_hints_give_where_then_what_then_why(lesson):
    it = Practice(lesson("threes"), 1)

    def drawn():
        return [it.root.locator(f".sl-window {s}").count() > 0 for s in (".amber", ".over .new")]

    assert it.press("Hint: where").startswith("Where. Look")
    assert it.root.locator(".sl-outline").count() == 1
    assert drawn() == [False, False]
    it.press("Hint: what")
    assert drawn() == [True, False]
    it.press("Hint: why")
    assert drawn() == [True, True]
    assert not it.is_done


def test_a_whole_puzzle_is_finished_by_dragging_and_the_keyboard(lesson):
    it = Practice(lesson("basics"), 2)
    first, last, *rest = it.sheet["lines"]
    it.board.drag(*map(str, parse_fact(f"line {first}").edge.dots))
    assert "correct so far" in it.press("Check")
    it.board.call("board.apply(it)", [f"line {edge}" for edge in rest])
    assert not it.is_done

    edge = parse_fact(f"line {last}").edge
    x, y = 2 * edge.col - 1 - (edge.axis == "V"), 2 * edge.row - 1 - (edge.axis == "H")
    it.board.stage.focus()
    for key in ["ArrowLeft"] * 6 + ["ArrowUp"] * 6 + ["ArrowRight"] * x + ["ArrowDown"] * y + ["l"]:
        it.page.keyboard.press(key)
    assert it.reply.inner_text().startswith("Solved.")

    it.root.get_by_role("link", name="Continue from here").click()
    it.page.wait_for_url("**/solve.html*")
    assert {f"line {edge}" for edge in it.sheet["lines"]} == Playing(it.page).facts()


def test_a_mistake_is_found_by_choosing_one_of_the_marks_that_clash(lesson):
    it = Practice(lesson("basics"), 3)
    given = it.board.facts()
    it.board.tap(next(f.split()[1] for f in given if f.split()[1] not in it.sheet["answers"]))
    assert "No clash" in it.reply.inner_text()
    it.board.tap(next(iter(it.sheet["answers"])))
    assert it.is_done
    assert it.board.facts() == given


def test_notes_and_shades_are_judged(lesson):
    page = lesson("notes")
    on_the_way, note, shade = (Practice(page, number) for number in (1, 2, 3))
    on_the_way.board.call("board.apply(it)", list(on_the_way.sheet["helps"])[:1])
    assert "useful note" in on_the_way.press("Check")
    assert not on_the_way.is_done

    _, cell, compass, counts = next(iter(note.sheet["answers"])).split()
    inward = (0.3 if "E" in compass else -0.3, 0.3 if "S" in compass else -0.3)
    for _ in range(["1", "02", "01", "12"].index(counts) + 1):
        note.board.tap(cell, inward)
    assert note.press("Check").startswith("Right.")

    cell = next(fact.split()[1] for fact in shade.sheet["answers"] if fact.startswith("same"))
    shade.board.tap(cell)
    reply = shade.press("Check")
    assert reply.startswith("That shade is wrong.")
    assert f"{cell} is outside" in reply
    shade.board.tap(cell)
    assert shade.press("Check").startswith("Right.")


def test_a_20x20_board_is_worked_by_touch_on_a_small_phone(lesson):
    it = Practice(lesson("threes", **SMALL_PHONE), 2, touch=True)
    it.board.stage.scroll_into_view_if_needed()
    assert it.board.cell_size() >= 44 - 0.1
    answer = it.sheet["hints"][0]["marks"][0]
    edge = answer.split()[1]
    assert it.board.in_sight(edge)

    box = it.board.stage.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    before, towards = it.board.at(edge), -1 if parse_fact(answer).edge.col < 10 else 1
    it.board.fingers(
        *([(x + towards * n, y - 30), (x + towards * n, y + 30)] for n in (0, 40, 120))
    )
    assert abs(it.board.at(edge)[0] - before[0]) > 60
    it.press("Hint: where")
    assert it.board.in_sight(edge)

    it.mark(answer)
    assert it.press("Check").startswith("Right.")
    assert it.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_worked_example_is_told_a_sentence_at_a_time(lesson):
    example = lesson("notes").locator("#example-2")
    supposed, found = example.locator(".stage .if"), example.locator(".stage .new")
    assert (supposed.count() > 0, found.count()) == (True, 0)
    example.get_by_role("button", name="Previous step").click()
    assert example.locator(".stage .over *").count() == 0
    example.locator(".words > .sl-beats li").last.click()
    assert (supposed.count(), found.count() > 0) == (0, True)


def test_broken_storage_does_no_harm(lesson):
    page = lesson("threes")
    page.evaluate("localStorage.setItem('slitherlink-progress', '{')")
    page.reload()
    it = Practice(page, 1)
    it.mark(next(iter(it.sheet["answers"])))
    assert it.press("Check").startswith("Right.")
