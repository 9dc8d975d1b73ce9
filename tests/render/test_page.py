import json
import re

import pytest

from explainer.model.puzzle import Puzzle
from explainer.model.trace import Trace
from explainer.render import player
from explainer.render.page import player_html, walkthrough_page
from tests.render import samples


def data_of(html):
    return json.loads(re.search(r'class="sl-data">(.*?)</script>', html)[1])


@pytest.mark.parametrize("sample", [*samples.EVERY_ENDING, samples.split])
def test_a_page_loads_nothing_and_every_fragment_has_its_target(sample):
    html = walkthrough_page(sample())
    assert html == walkthrough_page(sample())
    assert not re.search(r"\bsrc=|@import|url\(", html)
    targets = set(re.findall(r'href="([^"]*)"', html))
    ids = re.findall(r' id="([^"]*)"', html)
    assert len(ids) == len(set(ids))
    elsewhere = {url for url in targets if not url.startswith(("data:", "https://puzz.link/"))}
    assert elsewhere <= {f"#{name}" for name in ids}


def test_marks_inside_a_case_never_reach_the_board():
    assert data_of(player_html(samples.split()))["marks"] == [[3, 0, 0, -1, 0], [4, 3, 1, 1, 8]]


def test_when_pictures_do_not_all_fit_key_moves_have_them(monkeypatch):
    trace = samples.large()
    limit = len(player_html(trace, stills=False)) + 200_000
    monkeypatch.setattr(player, "_PLAYER_BUDGET", limit)
    html = player_html(trace)
    sections = html.split("<section")[2:-1]
    assert len(html) <= limit * 1.02
    assert all("<noscript>" in section for section in sections if "key move" in section)
    assert not all("<noscript>" in section for section in sections)


def test_the_least_trace():
    html = player_html(Trace(Puzzle(["."]), "stuck", "basics", ()))
    assert len(data_of(html)["passages"]) == 2
    assert "0 of the 4 edges are decided" in html
