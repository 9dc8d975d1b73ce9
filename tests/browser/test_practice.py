"""Drills, review across days, the placement test, whole puzzles, and progress as a file."""

import json
from datetime import datetime, timedelta

import pytest

from tests.browser.playing import Playing
from tests.publish.practice_site import practice_site  # noqa: F401
from tests.surface.describing import V1

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
FIRST_DAY = datetime(2030, 1, 1, 12)


class Learner:
    """Plays as a hand would. What is right is read from the sheet, which test_turning checks."""

    def __init__(self, page, touch=False):
        self.page, self.root = page, page.locator("#drill")
        self.board = Playing(page, "#drill .sl-play", touch=touch)
        self.reply = self.root.locator(".reply")

    def read(self, what):
        return self.root.evaluate(f"(root) => Slitherlink.exercise(root).{what}")

    def wait(self):
        self.page.locator("#drill:not(.is-over):visible, .ending:not(:empty)").wait_for()

    def follow(self, link):
        self.page.get_by_role("link", name=link).first.click()
        self.wait()

    def press(self, name):
        self.root.get_by_role("button", name=name).click()
        return self.reply.inner_text()

    def mark(self, fact):
        kind, edge = fact.split()
        for _ in range(1 if kind == "line" else 2):
            self.board.tap(edge)

    def answer(self, rightly=True):
        kind, edge = self.read("sheet.hints[0].marks[0]").split()
        self.mark(f"{'line' if (kind == 'line') == rightly else 'cross'} {edge}")
        return self.press("Check")

    def go_on(self):
        self.press("Next")
        self.wait()

    def standing(self, rule_id):
        return self.page.locator(f"[data-technique={rule_id}] .tally").text_content()

    def come_back(self, days):
        self.page.clock.set_fixed_time(FIRST_DAY + timedelta(days))
        self.page.goto(self.page.url.partition("#")[0])
        return self.page.locator(".lede").inner_text()

    def keep(self, **stored):
        for key, value in stored.items():
            pair = [f"slitherlink-{key}", json.dumps(value)]
            self.page.evaluate("(pair) => localStorage.setItem(...pair)", pair)
        self.page.reload()

    def load_file(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Import progress").click()
        before = (said := self.page.locator(".imported")).inner_text()
        chooser.value.set_files(path)
        self.page.wait_for_function(
            "(before) => document.querySelector('.imported').textContent !== before", arg=before
        )
        return said.inner_text()


@pytest.fixture
def learner(visit, practice_site):  # noqa: F811
    def arrive(**options):
        page = visit(practice_site / "practice.html", **options)
        learner = Learner(page, touch="has_touch" in options)
        learner.come_back(0)
        return learner

    return arrive


def test_a_drill_tells_wrong_from_true_from_right_and_its_board_grows(learner):
    it = learner()
    it.page.locator("[data-technique=adjacent-threes] a").click()
    it.wait()
    assert it.root.locator(".veil").count() == 1
    assert "is wrong" in it.answer(rightly=False)
    it.board.press("Undo")
    it.press("I don’t know")
    it.go_on()
    for _ in range(3):
        assert it.page.get_by_role("button", name="Close-up", pressed=True).is_visible()
        assert it.answer().startswith("Right.")
        assert "3s" in it.reply.inner_text()
        it.page.keyboard.press("Enter")
        it.wait()
    assert it.root.locator(".eyebrow").text_content() == "3 of 4 right"
    assert it.page.get_by_role("button", name="Small board", pressed=True).is_visible()
    assert it.root.locator(".veil").count() == 0

    sheet, given = it.read("sheet"), it.board.facts()
    it.mark(
        next(m for e in sheet["lines"] if (m := f"line {e}") not in {*given, *sheet["answers"]})
    )
    assert it.press("Check").startswith("True, but not the answer.")
    hints = [it.press(f"Hint: {stage}") for stage in ("where", "what", "why")]
    assert [hint.split()[0] for hint in hints] == ["Where.", "What.", "Why."]
    assert "⟦" not in "".join(hints)


def test_review_spreads_over_days_and_a_miss_comes_back_sooner(learner):
    it = learner()
    it.keep(progress=["threes#exercise-1"])
    assert "1 technique is due" in it.come_back(0)
    for day, wait in ((0, "tomorrow"), (1, "in 3 days"), (4, "in 7 days")):
        assert "1 technique is due" in it.come_back(day)
        it.follow("Review 1 now")
        assert "3s" not in it.root.locator(".ask").inner_text()
        assert it.answer().startswith("Right.")
        assert it.root.locator(".about a").get_attribute("href").endswith("adjacent-threes.html")
        it.go_on()
        assert f"The next review is {wait}" in it.page.locator(".ending").inner_text()
    assert "Nothing is due" in it.come_back(10)

    it.come_back(11)
    it.follow("Review 1 now")
    it.answer(rightly=False)
    assert it.standing("adjacent-threes") == "due"
    it.press("I don’t know")
    it.go_on()
    it.answer()
    it.go_on()
    assert "You found 0 of 1" in it.page.locator(".ending").inner_text()
    it.come_back(11)
    assert it.standing("adjacent-threes") == "tomorrow"


def test_mixed_practice_keeps_to_what_is_met_and_repeats_a_miss(learner):
    it = learner()
    it.keep(practice={"version": 1, "placed": ["basics", "threes"]})
    it.follow("Mixed practice")
    asked = []
    for _ in range(4):
        it.press("I don’t know")
        asked.append(it.root.locator(".about a").get_attribute("href"))
        it.go_on()
    assert {*asked} == {"techniques/no-early-close.html", "techniques/adjacent-threes.html"}
    assert asked[3] == asked[0]
    it.page.goto(it.page.url.replace("session=mixed", "lesson=threes"))
    it.root.get_by_text("Use “").wait_for()
    assert it.page.locator(".session h1").inner_text() != "Mixed practice"


@pytest.mark.thorough
def test_the_placement_test_on_a_phone_says_where_to_start(learner):
    it = learner(**PHONE)
    it.follow("Find where to start")
    assert it.root.get_by_role("button", name="Hint").count() == 0
    for rightly in (True, False, True, False, False):
        box = it.root.get_by_role("button", name="Check").bounding_box()
        assert box["y"] + box["height"] <= 640
        it.answer() if rightly else it.press("I don’t know")
        it.go_on()
    assert "You tested out of “Begin”" in it.page.locator(".ending").inner_text()
    assert it.page.locator(".ending a").get_attribute("href") == "lessons/notes.html"
    it.come_back(0)
    assert it.page.locator(".resume").inner_text() == "Go on with lesson 3"
    assert it.standing("adjacent-threes") == "due"


@pytest.mark.thorough
def test_a_chapters_puzzle_outlives_a_reload_and_is_ticked_off(learner):
    it = learner()
    it.page.goto(f"{it.page.url}#chapter=Begin")
    it.wait()
    assert it.page.locator(".session h1").inner_text() == "After “Begin”"
    first, *rest = it.read("sheet.lines")
    it.board.tap(first)
    it.page.reload()
    it.wait()
    for edge in rest:
        it.board.tap(edge)
    assert it.reply.inner_text().startswith("Solved.")
    it.page.get_by_role("link", name="Lessons", exact=True).click()
    assert it.page.locator(".is-done[data-puzzle=small]").is_visible()


def test_progress_goes_out_and_comes_in_whole(learner, tmp_path):
    it = learner()
    assert it.load_file(V1 / "progress.json") == "Imported 1 exercise, and practice in 1 technique."
    assert it.standing("adjacent-threes") == "in 3 days"
    assert it.load_file(V1 / "local-storage.json").startswith("Imported 4 exercises")
    stored = json.loads((V1 / "progress.json").read_text())
    for name, text in (("cut", "{"), ("later", json.dumps({**stored, "version": 2}))):
        (tmp_path / name).write_text(text)
        assert it.load_file(tmp_path / name).startswith(f"Nothing was imported from {name}: it ")
    with it.page.expect_download() as download:
        it.page.get_by_role("button", name="Export progress").click()
    released = json.loads(json.loads((V1 / "local-storage.json").read_text())[stored["format"]])
    every = sorted(stored["exercises"] + released)
    assert json.loads(download.value.path().read_text()) == {**stored, "exercises": every}


def test_damaged_storage_and_a_wrong_address_do_no_harm(learner):
    it = learner()
    it.keep(practice={"techniques": {"adjacent-threes": {"level": 99}}, "placed": 3})
    assert it.standing("adjacent-threes") == "lesson 2"
    it.page.goto(f"{it.page.url}#technique=<b>no")
    assert it.page.locator(".ending").inner_text() == "There is nothing to practise for “<b>no”."
