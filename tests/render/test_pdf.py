import re
import sys
from io import BytesIO
from itertools import product

import pytest
from attrs import evolve
from click.testing import CliRunner

import explainer
from explainer import Notes, Puzzle, walkthrough, walkthrough_pdf
from explainer.cli.main import main
from explainer.render.account import LEVELS, account_of
from explainer.render.pdf.figures import figures_of
from explainer.render.scene import Scene
from explainer.resources import data_folder

PdfReader = pytest.importorskip("pypdf").PdfReader

SMALL = ("3.3..", "....1", "13..3")
MARKUP = '#read("a") *b* $c$ <d> @e \\ // f'
# An unassigned character, which no font has.
UNDRAWABLE = "\u0378"


@pytest.fixture(scope="module")
def thorn():
    return walkthrough(explainer.read(data_folder("lessons") / "puzzles/gallery/30-thorn.txt"))


def squeezed(text):
    return re.sub(r"\s", "", text)


def pages_of(pdf):
    return [squeezed(page.extract_text()) for page in PdfReader(BytesIO(pdf)).pages]


@pytest.mark.parametrize("level", LEVELS)
def test_every_chapter_is_told_with_its_heading_on_the_page_where_it_starts(thorn, level):
    pdf = walkthrough_pdf(thorn, level=level)
    pages = pages_of(pdf)
    assert "supposed" in pages[0]
    assert not any(page.images for page in PdfReader(BytesIO(pdf)).pages)
    for chapter in account_of(thorn, level).chapters:
        (page,) = (each for each in pages if squeezed(f"{chapter.number}.{chapter.title}") in each)
        for first in [beat for each in chapter.paragraphs for beat in each.sentences][:1]:
            assert squeezed(first.text)[:20] in page


def test_the_writers_words_stay_text():
    edge = explainer.parse_edge("Hr1c1")
    notes = Notes(f"Σλ {MARKUP}", f"= {MARKUP}\n\n- two", remarks={edge: f"+ {MARKUP}"})
    text = "".join(pages_of(walkthrough_pdf(walkthrough(Puzzle(SMALL), notes=notes))))
    for words in (notes.title, notes.intro, notes.remarks[edge]):
        assert squeezed(words) in text


@pytest.mark.parametrize("clues", [("..", ".."), ("33", "33"), ("0",), ("4",)])
def test_every_ending_is_printed(clues):
    trace = walkthrough(Puzzle(clues))
    ending = account_of(trace).ending
    assert squeezed(ending.title) in "".join(pages_of(walkthrough_pdf(trace)))


def test_the_same_trace_gives_the_same_file(thorn):
    assert walkthrough_pdf(thorn, moves=[1]) == walkthrough_pdf(evolve(thorn), moves=[1])


@pytest.mark.parametrize(("rows", "cols"), list(product([3, 38, 39, 100], [32, 33, 100])))
def test_a_large_board_is_cut_into_parts_that_can_be_read(rows, cols):
    figures = list(figures_of(Scene(Puzzle(("2" * cols,) * rows)), (170, 200), 7.5))
    assert (len(figures) > 1) == (rows > 38 or cols > 32)
    parts = [re.search(r"(\d+) to (\d+), columns (\d+) to (\d+)", f["alt"]) for f in figures]
    spans = [[*map(int, part.groups())] for part in parts if part] or [[1, rows, 1, cols]]
    for row, col in product(range(1, rows - 1), range(1, cols - 1)):
        assert any(a <= row <= b - 2 and c <= col <= d - 2 for a, b, c, d in spans)
    assert all(b - a < 38 and d - c < 32 for a, b, c, d in spans)
    assert all(figure["width"] <= 170.01 for figure in figures)
    assert len({figure["caption"] for figure in figures}) == len(figures)


def test_a_cut_board_with_lines_is_first_shown_whole():
    scene = Scene(Puzzle(("." * 40,) * 3), {explainer.parse_edge("Hr1c1"): True})
    whole, *parts = figures_of(scene, (170, 200), 7.5)
    assert whole["caption"].startswith("The whole board")
    assert [part["caption"] for part in parts] == [
        "Part 1 of 2, rows 1 to 3, columns 1 to 21:",
        "Part 2 of 2, rows 1 to 3, columns 20 to 40:",
    ]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book").mkdir()
    for name in ("one", "two"):
        (tmp_path / "book" / f"{name}.txt").write_text("\n".join(SMALL))
    return lambda words: CliRunner().invoke(main, ["walkthrough", *words.split()])


def test_a_pdf_replaces_only_a_pdf_and_is_not_read_as_a_puzzle(run):
    for _ in range(2):
        assert run("book --pdf book/print.pdf").exit_code == 0
    assert "not a PDF file" in run("book/one.txt --pdf book/two.txt").stderr
    assert "it holds a PDF file" in run("book/one.txt --html book/print-one.pdf").stderr


def test_a_character_that_no_font_has_stops_only_its_own_puzzle(run, tmp_path):
    (tmp_path / "book/one.yaml").write_text(f"title: a {UNDRAWABLE}", encoding="utf-8")
    result = run("book --notes book --pdf print.pdf")
    assert result.exit_code == 2
    assert "one: no font here has" in result.stderr
    assert [path.name for path in tmp_path.glob("*.pdf")] == ["print-two.pdf"]


def test_a_missing_extra_is_named_before_anything_is_read(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    result = run("nowhere.txt --pdf print.pdf")
    assert result.exit_code == 2
    assert "slitherlink-explainer[pdf]" in result.stderr
    assert "nowhere" not in result.stderr
