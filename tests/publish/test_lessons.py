import re
from collections import Counter
from pathlib import Path

import pytest

from explainer.analysis.auditing import tier_of
from explainer.analysis.counting.puzzles import each_puzzle
from explainer.model.errors import InputError
from explainer.model.geometry import Grid
from explainer.model.tiers import SEARCH, TIERS
from explainer.publish.lessons.counting import inline_figure, tier_counts
from explainer.publish.lessons.course import load_course
from explainer.publish.lessons.page import lesson_page
from explainer.rulebook.book import shipped_rules
from tests.publish.writing import FIRST_LINE, ROUTINE, page_of, write_lesson
from tests.render.samples import HOSTILE

FAULTS = [
    (":: pictur zero", "did you mean 'picture'"),
    (":: picture", "write it as ':: picture ID'"),
    (":: picture zero\n   captoin: x", "did you mean 'caption'"),
    (":: picture zero\n   caption: x\n   caption: y", "appears twice"),
    (":: picture zero\n   some words", "is not an option"),
    (":: picture zeor", "there is no rule 'zeor'"),
    (":: picture zero\n   board: 1.", "does not fire"),
    (":: near-miss zero\n   board: 0.\n   claim: cross Hr1c1", "no near miss"),
    (":: near-miss zero\n   board: 1.", "say what does not follow"),
    (":: example lake zero", "no puzzle 'lake'"),
    (":: example small adjacent-threes", "not yet taught"),
    (":: exercise small adjacent-threes", "not yet taught"),
    (":: exercise pond", "needs a technique not yet taught"),
    (":: walkthrough pond", "needs a technique not yet taught"),
    (":: example pond dot-full", "before a technique not yet taught is needed"),
    (":: exercise small\n   only: sealed-one", "not yet taught"),
    (":: example small zero\n   moment: 2", "has only 1 moment"),
    (":: example small zero\n   moment: first", "is a number"),
    (":: exercise small zero\n   goal: note", "gives no note"),
    (":: exercise small\n   goal: note", "goes with a technique"),
    (":: exercise open zero", "more than one solution"),
    (":: exercise broken zero", "has no solution"),
    (":: board", "either the name of a puzzle or a 'board'"),
    (":: board\n   board: 5", "a board is a picture"),
    (":: board\n   board:\n     +   +\n       7\n     +   +", "'7' is no clue"),
    (":: board\n   board: 3./..\n   found: line Hr1c2", "a loop fits the board without it"),
    (":: board\n   board: 3.\n   used: line Hr1c1", "is not on the board"),
    (":: board\n   board: 3.\n   used: clue r1c1 2", "which the board lacks"),
    (":: board\n   board: 3.\n   marks: line Hr9c1", "is off the 1x2 board"),
    (":: counter-example\n   board: 3./..\n   claim: line Hr1c1", "there is no counter-example"),
    (":: loops\n   board: .../...", "more than 12 loops"),
    (":: all-loops 5x5", "5x5"),
    (":: tier-shares 4x4", "too many puzzles"),
    ("{{lops 3x3}}", "is not a figure"),
    ("{{share 2x2 easy}}", "no tier 'easy'"),
    ("# Top", "only top heading"),
    ("![a](https://example.org/a.png)", "pictures come from directives"),
    ("[a](technique:nothing)", "there is no rule"),
    ("[a](page:shop)", "broken link"),
    ("[a](leson:mine)", "did you mean 'lesson'"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS)
def test_a_fault_names_the_lesson_the_line_and_the_cause(tmp_path, text, cause):
    (fault,) = page_of(tmp_path, f"Some words.\n\n{text}").faults
    assert f"10-mine.md, line {FIRST_LINE + 2}: " in fault
    assert cause in fault


def test_an_example_fails_where_a_taught_technique_does_not_fire(tmp_path):
    every = ", ".join(rule.id for rule in shipped_rules().restricted(only=["diagonal-ones"]))
    (fault,) = page_of(tmp_path, ":: example small diagonal-ones", teaches=every).faults
    assert fault.endswith("'diagonal-ones' does not fire in 'small'")


def test_only_puts_taught_techniques_aside(tmp_path):
    teaches = f"{ROUTINE}, adjacent-threes, sealed-three, edge-refutation, nested-refutation"
    text = ":: example pond edge-refutation\n:: example pond edge-refutation\n   only: zero"
    with_all, with_few = page_of(tmp_path, text, teaches=teaches).placed
    open_edges = [int(re.search(r"(\d+) edges open", p.remark)[1]) for p in (with_all, with_few)]
    assert open_edges[0] < open_edges[1]


def test_a_later_lesson_is_not_taught_yet_and_an_earlier_one_is(tmp_path):
    write_lesson(tmp_path, name="100-later", teaches="adjacent-threes")
    (fault,) = page_of(tmp_path, ":: exercise pond adjacent-threes").faults
    assert "it comes in 'later'" in fault
    (tmp_path / "100-later.md").rename(tmp_path / "9-earlier.md")
    assert not page_of(tmp_path, ":: exercise pond adjacent-threes").faults


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.md", b"No front matter", "line 1: a lesson needs front matter"),
        ("a.md", b"---\ntitle: A\n---\n", "'summary' is missing"),
        ("a.md", b"---\ntitle: A\nsummary: B\ntitel: C\n---\n", "line 4: 'titel'"),
        ("a.md", b"---\ntitle: A\nsummary: B\ntechniques: [zer]\n---\n", "did you mean 'zero'"),
        ("a.md", b"---\ntitle: A\nsummary: B\npuzzles: [x]\n---\n", "give each puzzle a name"),
        ("a.md", b"\x7fELF\x02\x01\x01" + bytes(9), "not text"),
        ("My Lesson.md", b"", "cannot name a page"),
        ("20-mine.md", b"---\ntitle: A\nsummary: B\n---\n", "has the same name"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, name, content, cause):
    (write_lesson(tmp_path) / name).write_bytes(content)
    with pytest.raises(InputError, match=re.escape(cause)) as caught:
        load_course([tmp_path], shipped_rules())
    assert name in str(caught.value)


def test_links_are_relative_and_take_their_labels_from_their_targets(tmp_path):
    text = "[](lesson:mine#a) [](walkthrough:pond) [](technique:zero) [x](https://a.org/b#c)"
    page = page_of(tmp_path, f"{text} [y](lesson:gone)")
    assert '<a href="../lessons/mine.html#a">Mine</a>' in page.html
    assert '<a href="../walkthroughs/pond.html">The pond</a>' in page.html
    assert f'<a href="../techniques/zero.html">{shipped_rules()["zero"].name}</a>' in page.html
    assert '<a href="https://a.org/b#c">x</a>' in page.html
    assert (len(page.dangling), page.faults) == (1, ())


def test_an_authors_text_stays_text(tmp_path):
    markup = '</script><img src=x onerror="alert(1)"> [a](javascript:alert(1))'
    text = f"{markup}\n\n## {markup}\n\n:: exercise small zero\n   prompt: {markup}\n\n"
    text += "```\n:: code\n```"
    page = page_of(tmp_path, text, title=HOSTILE)
    assert not page.faults
    assert "<img" not in page.html
    assert 'href="javascript' not in page.html
    assert "<code>:: code" in page.html


def test_ids_never_repeat(tmp_path):
    html = page_of(tmp_path, "## Main\n## Exercise 1\n## Exercise 1\n:: exercise small zero").html
    assert max(Counter(re.findall(r' id="([^"]*)"', html)).values()) == 1


def test_figures_are_computed():
    texts = ("loops 3x3", "loops 3x3 area 9", "puzzles 3x3", "twins 3x3", "share 2x2 search")
    assert [inline_figure(text)() for text in texts] == ["213", "1", "41,433", "3", "100%"]


@pytest.mark.parametrize("grid", [Grid(2, 2), Grid(2, 3)])
def test_the_short_cuts_give_the_tiers_of_solving_every_puzzle(grid):
    plain = Counter(tier_of(puzzle, shipped_rules()) or SEARCH for puzzle, _ in each_puzzle(grid))
    assert tier_counts(grid) == tuple(plain[tier] for tier in TIERS)


def test_the_lesson_in_the_manual_builds(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text()
    whole, directives = re.findall(r"```markdown\n(.*?)```", manual, re.DOTALL)
    (write_lesson(tmp_path, name="1-first") / "2-twins.md").write_text(f"{whole}\n{directives}")
    course = load_course([tmp_path], shipped_rules())
    page = lesson_page(course["twins"], course, {})
    assert page.faults == ()
    assert {"picture", "example", "exercise"} <= {each.kind for each in page.placed}


@pytest.mark.parametrize(
    "directive",
    [
        "move pond zero",
        "example pond zero",
        "exercise pond zero",
        "exercise small",
        "walkthrough small",
    ],
)
def test_the_page_says_when_techniques_are_put_aside(tmp_path, directive):
    teaches = f"{ROUTINE}, adjacent-threes, sealed-three"
    assert "put aside" not in page_of(tmp_path, f":: {directive}", teaches=teaches).html
    html = page_of(tmp_path, f":: {directive}\n   only: sealed-three", teaches=teaches).html
    (notice,) = re.findall("put aside.*?</details>", html, re.DOTALL)
    assert re.findall(r"techniques/(.*?)\.html", notice) == ["sealed-three"]


def test_a_near_miss_keeps_unrelated_patches_apart(tmp_path):
    text = """
        :: near-miss colour-chain
           board: ..../..../....
           notes: opposite r1c2 r2c1, opposite r2c3 r3c2
           claim: same r1c2 r3c2
    """
    asked = page_of(tmp_path, text, teaches="colour-chain").html.split("this loop fits")[0]
    assert sorted(re.findall(r'class="word[^>]*>(.*?)<', asked)) == ["A", "A′", "B", "B′=A?"]


def test_the_picture_of_a_search_nests(tmp_path):
    html = page_of(tmp_path, ":: picture nested-refutation", teaches="nested-refutation").html
    assert html.count("Suppose that") > 1
