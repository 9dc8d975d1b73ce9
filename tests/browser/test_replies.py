"""What an exercise says back, and how it behaves under a finger and after a reload."""

import json
import re
from itertools import product
from random import Random

import pytest

from explainer import engine
from explainer.model.facts import CONTRADICTION, OPEN_COUNTS, Mark, parse_fact
from explainer.model.geometry import COMPASS, parse_edge
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Step
from explainer.oracle.truth import holds
from explainer.oracle.verifying import StepChecker
from explainer.rulebook.book import shipped_rules
from tests.browser.playing import Playing
from tests.browser.test_exercises import Practice, lesson  # noqa: F401
from tests.publish.sites import tiny_site  # noqa: F401
from tests.surface.describing import V1

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def swipe(board, start, way):
    x, y = board.at(start)
    board.fingers(*([(x + way[0] * n, y + way[1] * n)] for n in range(0, 121, 20)))


def test_a_swipe_scrolls_a_lesson_but_draws_on_the_solving_page(lesson):  # noqa: F811
    page = lesson("basics", **PHONE)
    it = Practice(page, 2, touch=True)
    for start, way in (
        ("Dr3c2", (0, -1)),
        ("Vr1c3", (0, 1)),
        ("Dr4c1", (0.6, -1)),
        ("Dr2c1", (1, 0)),
    ):
        it.board.stage.evaluate("(stage) => stage.scrollIntoView({ block: 'center' })")
        before = page.evaluate("scrollY")
        swipe(it.board, start, way)
        if way[1]:
            page.wait_for_function("([y, way]) => (y - scrollY) * way > 50", arg=[before, way[1]])
        assert it.board.facts() == set()
        # A fling that is still under way would swallow the next touch.
        page.wait_for_function("() => window.lastY === (window.lastY = scrollY)", polling=150)

    it.board.stage.scroll_into_view_if_needed()
    before, device = page.evaluate("scrollY"), page.context.new_cdp_session(page)

    def touch(kind, *dots):
        points = [dict(zip("xy", it.board.at(dot), strict=True)) for dot in dots]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", "Dr1c2")
    it.root.locator(".sl-ghost").wait_for()
    touch("touchMove", "Dr2c2")
    touch("touchEnd")
    assert (it.board.facts(), page.evaluate("scrollY")) == ({"line Vr1c2"}, before)

    it.root.get_by_role("link", name="Continue from here").tap()
    page.wait_for_url("**/solve.html*")
    board = Playing(page, touch=True)
    board.drag("Dr2c1", "Dr3c1", "Dr4c1")
    assert board.facts() == {"line Vr1c2", "line Vr2c1", "line Vr3c1"}


def test_on_a_small_phone_the_reply_and_its_board_are_both_in_sight(lesson):  # noqa: F811
    it = Practice(lesson("notes", **PHONE), 4, touch=True)
    it.board.stage.evaluate("(stage) => stage.scrollIntoView({ block: 'end' })")
    for button in ("Hint: where", "Hint: what", "Hint: why", "Check"):
        it.press(button)
        reply, board = it.reply.bounding_box(), it.board.stage.bounding_box()
        assert board["y"] >= -1, button
        assert reply["y"] + reply["height"] <= 640, button


def test_a_reload_keeps_the_work_until_it_is_started_again(lesson):  # noqa: F811
    page = lesson("basics")
    stored = json.loads((V1 / "unfinished.json").read_text())
    page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)
    page.reload()
    kept = {"line Hr1c2", "cross Hr2c2", "opposite r1c2 outside", "corner r3c2 SW 12"}
    assert Practice(page, 2).board.facts() == kept
    # What was kept under this name is of another puzzle.
    assert Practice(page, 1).board.facts() == set()

    Practice(page, 2).mark("line Vr1c2")
    page.reload()
    assert Practice(page, 2).board.facts() == {*kept, "line Vr1c2"}
    Practice(page, 2).press("Start again")
    page.reload()
    assert Practice(page, 2).board.facts() == set()


def test_space_pencils_a_corner_with_the_corners_tool(lesson):  # noqa: F811
    it = Practice(lesson("basics"), 2)
    it.board.press("Corners")
    it.board.stage.focus()
    for key in ("ArrowDown", "Space", "s", "Space"):
        it.page.keyboard.press(key)
    assert it.board.facts() == {"corner r1c1 NW 1", "corner r1c1 SE 02"}


@pytest.mark.thorough
def test_a_small_ring_a_far_reason_and_a_true_note_each_get_their_own_reply(lesson):  # noqa: F811
    page = lesson("basics")
    it = Practice(page, 2)
    it.board.drag("Dr1c1", "Dr1c2", "Dr2c2", "Dr2c1", "Dr1c1")
    assert re.search("is wrong.*close a ring of 4 edges", it.press("Check"), re.DOTALL)

    it = Practice(page, 1)
    it.mark(str(parse_fact(next(iter(it.sheet["road"]))).flipped()))
    moves = int(re.search(r"takes (\d+) moves, and starts here", it.press("Check"))[1])
    assert it.reply.locator("li").count() == 1
    it.press(f"Show all {moves} moves")
    assert it.reply.locator("li").count() >= moves > 10

    it.press("Start again")
    it.board.press("Shade")
    it.board.tap("r1c3")
    if "is wrong" in it.press("Check"):
        it.board.tap("r1c3")
    assert it.press("Check").startswith("That shade is correct. Keep going")


def verdicts(it, boards):
    script = """(root, boards) => {
      const { judge, board } = Slitherlink.exercise(root);
      const given = board.facts();
      return boards.map(([own, beside]) => judge.verdict(own, [...given, ...beside, ...own]));
    }"""
    return it.root.evaluate(script, boards)


def clash(grid, facts):
    premises = tuple(map(parse_fact, facts))
    step = Step(1, "", "", "", premises, (CONTRADICTION,))
    return not list(StepChecker(grid).faults([step], set(premises)))


def test_every_wrong_mark_and_note_is_explained_from_the_board(lesson):  # noqa: F811
    page, random = lesson("notes"), Random(1)
    for it in (Practice(page, 2), Practice(page, 3)):
        puzzle, given = Puzzle(it.board.call("board.clues()")), it.board.facts()
        road, reasons = it.sheet["road"], it.sheet["reasons"]
        lines, cells = set(map(parse_edge, it.sheet["lines"])), list(puzzle.grid.cells())
        notes = [f"{kind} {cell} outside" for kind in ("same", "opposite") for cell in cells]
        notes += (f"corner {c} {at} {n}" for c, at, n in product(cells, COMPASS, OPEN_COUNTS))
        wrong = [str(parse_fact(mark).flipped()) for mark in road]
        wrong += (note for note in notes if not holds(parse_fact(note), lines))
        # The learner has also made some true marks, in no order.
        boards = [
            ([fact], [m for m in road if m.split()[1] != fact.split()[1] and random.random() < 0.3])
            for fact in wrong
        ]
        for ((fact,), beside), verdict in zip(boards, verdicts(it, boards), strict=True):
            assert verdict["kind"] in ("breach", "clash", "refuted", "far"), fact
            seen = {*given, *beside, fact}
            told = verdict.get("whole", verdict)
            for number in told["reasons"]:
                assert seen.issuperset(reasons[number]["needs"]), fact
                seen.update(mark for mark in road if road[mark] == number)
            if sighting := told.get("sighting"):
                assert seen.issuperset(sighting["marks"]), fact
                assert verdict["kind"] == "breach" or clash(puzzle.grid, [*sighting["marks"], fact])


def test_the_page_sees_a_broken_rule_just_where_the_engine_does(lesson):  # noqa: F811
    it, random = Practice(lesson("basics"), 2), Random(2)
    puzzle = Puzzle(it.board.call("board.clues()"))
    lines, edges = set(map(parse_edge, it.sheet["lines"])), list(puzzle.grid.edges())
    rules = shipped_rules().keeping([rule.id for rule in shipped_rules() if rule.only_refutes])
    boards = [
        [
            Mark(edge, (edge in lines) != (random.random() < 0.15))
            for edge in random.sample(edges, 12)
        ]
        for _ in range(150)
    ]
    script = """(root, boards) => boards.map((marks) => {
      const sight = Slitherlink.exercise(root).judge.sightOf(new Set(marks));
      return marks.some((mark) => sight.breach(mark));
    })"""
    seen = it.root.evaluate(script, [list(map(str, marks)) for marks in boards])
    broken = [any(engine.refute(Puzzle(puzzle.clues, marks), None, rules)) for marks in boards]
    assert seen == broken
    assert 30 < sum(broken) < 120
