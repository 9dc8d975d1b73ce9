"""The JavaScript calls that the released manual shows, and addresses that users have kept."""

import json

import pytest

import explainer
from explainer.render.board import scene_of_move
from explainer.render.page import Link, player_css, player_html, player_js
from explainer.render.playable import highlight_of, playable_css, playable_html, playable_js
from tests.browser.player import count
from tests.browser.playing import Playing
from tests.browser.solving import Solving, write_page
from tests.surface.describing import SOUND, V1

PUZZLE = explainer.Puzzle(SOUND.split("/"), [explainer.parse_fact("line Vr2c1")])


def test_a_board_on_your_own_page(visit):
    page = visit(
        f"""<style>{player_css()}{playable_css()}</style>{playable_html(PUZZLE)}
        <script>{player_js()}{playable_js()} const board = Slitherlink.playable(document.body);
        const changes = [];
        addEventListener("sl-change", (it) => changes.push(it.detail));</script>"""
    )
    Playing(page).tap("Hr5c1")
    assert page.evaluate("changes.map(({added, removed, by}) => [added, removed, by])") == [
        [["line Hr5c1"], [], "user"]
    ]
    assert sorted(page.evaluate("board.facts()")) == ["line Hr5c1", "line Vr2c1"]
    for call, added in [
        ("apply(['cross Hr1c1'], {erase: ['line Hr5c1']})", ["cross Hr1c1"]),
        ("undo()", ["line Hr5c1"]),
        ("redo()", ["cross Hr1c1"]),
        ("reset()", []),
    ]:
        page.evaluate(f"board.{call}")
        assert page.evaluate("board.added()") == added, call
    assert page.evaluate("board.fragment()") == f"#clues=1--2.3--3.3--2.3220&marks={'-' * 25}l"
    assert explainer.read(page.evaluate("board.puzzLink()")).marks == PUZZLE.marks

    picture = page.locator(".sl-window")
    plain, scene = picture.inner_html(), scene_of_move(explainer.solve(PUZZLE), 1)
    page.evaluate("(it) => board.highlight(it)", highlight_of(scene))
    assert picture.inner_html() != plain
    page.evaluate("board.highlight(null)")
    assert picture.inner_html() == plain


def test_a_player_added_to_your_own_page(visit):
    page = visit(f"<style>{player_css()}</style><main></main><script>{player_js()}</script>")
    page.evaluate(
        "(html) => { window.player = Slitherlink.show(document.querySelector('main'), html) }",
        player_html(
            explainer.solve(PUZZLE), stills=False, links=lambda _: [Link("Go", "go#{position}")]
        ),
    )
    page.evaluate("player.go(2)")
    assert (shown := count(page)).startswith("Move 2 of")
    assert page.get_by_role("link", name="Go").get_attribute("href").startswith("go#https%3A")
    page.evaluate("player.destroy()")
    page.get_by_role("button", name="Next").click()
    assert count(page) == shown


@pytest.mark.parametrize(
    "line", (V1 / "addresses.jsonl").read_text().splitlines(), ids=["own", "link"]
)
def test_a_stored_address_opens_whole(visit, tmp_path, line):
    stored = json.loads(line)
    name, fragment = stored["address"].split("#")
    board = Solving(visit(write_page(tmp_path, None).with_name(name), f"#{fragment}")).board
    assert board.call("board.clues()") == stored["clues"]
    assert board.facts() == set(stored["facts"])
