import json
import re

import pytest
from attrs import evolve

import explainer
from explainer.model.errors import InputError
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Trace
from explainer.render import player
from explainer.render.page import player_html, walkthrough_page
from explainer.resources import data_folder
from tests.render import samples

THORN = "puzzles/gallery/30-thorn.txt"


def data_of(html):
    return json.loads(re.search(r'class="sl-data">(.*?)</script>', html)[1])


@pytest.mark.parametrize("sample", [*samples.EVERY_ENDING, samples.split])
@pytest.mark.parametrize("is_planned", [False, True])
def test_a_page_loads_nothing_and_every_fragment_has_its_target(sample, is_planned):
    html = walkthrough_page(evolve(sample(), is_planned=is_planned))
    assert html == walkthrough_page(evolve(sample(), is_planned=is_planned))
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


def test_each_premise_names_the_sentence_that_gave_it_in_its_own_case():
    data = data_of(player_html(samples.solved()))
    cited = [[data["facts"][n] for n in each] for each in data["passages"][2]["cites"]]
    assert cited[:2] == [[], [["the left of r1c3 is a cross", 2, 1], ["r1c2 is a 3"]]]
    assert [spot for _, *spot in cited[2]] == [[1, 1], [2, 2], [2, 2]]
    assert cited[3][0] == ["supposing that the left of r1c3 is a cross ends in a clash", 2, 3]


@pytest.mark.parametrize("make", [explainer.solve, explainer.walkthrough])
def test_every_premise_but_a_clue_leads_to_an_earlier_sentence(make):
    trace = make(explainer.read((data_folder("lessons") / THORN).read_text()))
    data = data_of(player_html(trace, stills=False))
    assert any(passage.get("supposed") for passage in data["passages"])
    for index, passage in enumerate(data["passages"][1:-1], 1):
        for frame, numbers in enumerate(passage["cites"], 1):
            for words, *spot in map(data["facts"].__getitem__, numbers):
                assert spot < [index, frame]
                assert spot or re.fullmatch(r"r\dc\d is a \d", words)


def test_only_a_planned_trace_has_levels_and_only_real_ones():
    assert "sl-levels" not in player_html(samples.solved())
    planned = evolve(samples.solved(), is_planned=True)
    assert re.findall(r'value="(\w+)"[^>]* checked', player_html(planned, level="expert")) == [
        "expert"
    ]
    with pytest.raises(InputError, match="no level 'guru'"):
        player_html(planned, level="guru")


def test_the_least_trace():
    html = player_html(Trace(Puzzle(["."]), "stuck", "basics", ()))
    assert len(data_of(html)["passages"]) == 2
    assert "0 of the 4 edges are decided" in html
