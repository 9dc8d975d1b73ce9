import sys
from html import unescape
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from explainer.model.errors import InputError
from explainer.render import png
from explainer.render.markdown import walkthrough_markdown
from tests.render import samples


def export(trace, **options):
    return walkthrough_markdown(trace, picture_folder="my pics (1)", **options)


def inline(text, kind):
    tokens = (child for token in MarkdownIt().parse(text) for child in token.children or ())
    return [token for token in tokens if token.type == kind]


@pytest.mark.parametrize("sample", [*samples.EVERY_ENDING, samples.split])
@pytest.mark.parametrize("options", [{}, {"key_moves": True, "crop": True, "spoilers": True}])
def test_every_picture_is_shown_once_with_alt_text(sample, options):
    text, files = export(sample(), **options)
    images = inline(text, "image")
    assert sorted(unquote(image.attrs["src"]) for image in images) == sorted(
        f"my pics (1)/{name}" for name in files
    )
    assert all("Slitherlink board" in image.content for image in images)
    assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in files.values())


def test_a_range_has_only_its_own_pictures_and_a_what_if_shows_its_clash():
    _, files = export(samples.solved(), moves=range(2, 3))
    assert set(files) == {"start.svg", "move-002.svg", "move-002-case-1.svg"}
    assert b"There is a clash at r1c2" in files["move-002-case-1.svg"]
    assert b"with 2 lines" in files["start.svg"]


def test_crop_keeps_two_cells_round_the_move():
    trace = samples.large()
    at = trace.steps[0].at
    _, files = export(trace, moves=range(1, 2), crop=True)
    assert f"rows {at.row - 3} to {at.row + 2},".encode() in files["move-001.svg"]
    assert b"Showing" not in export(trace, moves=range(1, 2))[1]["move-001.svg"]


def test_spoilers_hide_all_but_the_puzzle():
    text, _ = export(samples.solved(), spoilers=True)
    opening, *hidden = text.split("<details>")
    assert len(inline(opening, "image")) == 1
    assert len(hidden) == 6
    assert all(part.strip().endswith("</details>") for part in hidden)
    assert "<summary>Move 1</summary>\n\n**A 3 in a corner**" in text


def test_other_peoples_text_stays_text():
    text, _ = export(samples.hostile())
    html = MarkdownIt().render(text)
    assert not inline(text, "html_inline") + inline(text, "code_inline")
    assert len(inline(text, "link_open")) == 1
    assert (html.count("<h1>"), html.count("<ol>")) == (1, 0)
    assert f"<h1>{samples.HOSTILE}</h1>" in unescape(html)


def test_png():
    pytest.importorskip("resvg_py")
    text, files = export(samples.stuck(), png=True)
    assert set(files) == {"start.png", "move-001.png", "end.png"}
    assert all(data.startswith(b"\x89PNG") for data in files.values())
    assert files["start.png"] != files["end.png"]
    assert ".svg" not in text


def test_png_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(InputError, match=r"slitherlink-explainer\[png\]"):
        export(samples.stuck(), png=True)


def test_png_without_a_font_is_refused(monkeypatch):
    resvg = pytest.importorskip("resvg_py")
    convert = resvg.svg_to_bytes
    monkeypatch.setattr(resvg, "svg_to_bytes", lambda **o: convert(**o, skip_system_fonts=True))
    monkeypatch.setattr(png, "_draws_text", png._draws_text.__wrapped__)
    with pytest.raises(InputError, match="font"):
        export(samples.stuck(), png=True)
