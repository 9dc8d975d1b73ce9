import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from explainer.analysis.teaching.foundations import without_short_cuts
from explainer.cli.main import main
from explainer.model.puzzle import Puzzle
from explainer.publish.building import build
from explainer.publish.faults import BuildError
from explainer.publish.lessons.course import load_course
from explainer.publish.plan import Collection, Plan
from tests.publish.sites import files_in, rules_named, tiny_site  # noqa: F401
from tests.publish.writing import FIRST_LINE, PUZZLES, ROUTINE, write_lesson
from tests.render.samples import HOSTILE

FEW_RULES = rules_named(*ROUTINE.split(", "), "clue-over")
AGAIN = """
import sys, pathlib
from tests.publish.sites import build, tiny_plan
build(tiny_plan(), pathlib.Path(sys.argv[1]), jobs=2)
"""
OWN_RULE = """
id: my-corner
name: My <i>corner</i>
tier: patterns
say: The 3 at $r2c2 is shut in, so $then.
match: [clue r2c2 3, cross Vr1c2, cross Hr2c1]
then: [line Hr2c2, line Vr2c2]
"""


def site(*arguments):
    return CliRunner().invoke(main, ["site", "--jobs", "1", *map(str, arguments)])


@pytest.fixture
def shipping(tmp_path, monkeypatch):
    """The command, with one lesson and a few rules in place of all that is shipped."""
    write_lesson(tmp_path / "lessons", name="10-first")
    monkeypatch.setattr("explainer.cli.commands.site.data_folder", lambda name: tmp_path / name)
    for module in ("rulebook.book", "analysis.user_rules"):
        monkeypatch.setattr(f"explainer.{module}.shipped_rules", lambda: FEW_RULES)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.thorough
def test_the_same_input_gives_the_same_files_in_other_processes(tiny_site, tmp_path):  # noqa: F811
    env, root = {**os.environ, "PYTHONHASHSEED": "7"}, Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", AGAIN, tmp_path], check=True, env=env, cwd=root)
    one, other = files_in(tiny_site), files_in(tmp_path)
    assert [path for path in {*one, *other} if one.get(path) != other.get(path)] == []


@pytest.mark.parametrize("text", ["[a](lesson:mine#gone)", "[a](gone.html)", "[a](lesson:gone)"])
def test_a_broken_link_names_the_lesson_and_leaves_the_last_site(tmp_path, text):
    out, folder = tmp_path / "site", tmp_path / "lessons"
    build(Plan(load_course([write_lesson(folder)], FEW_RULES)), out)
    before = files_in(out)
    with pytest.raises(BuildError, match=rf"10-mine\.md, line {FIRST_LINE}: broken link"):
        build(Plan(load_course([write_lesson(folder, text)], FEW_RULES)), out)
    assert files_in(out) == before


def test_any_puzzle_gets_a_page_of_its_own_and_its_text_stays_text(tmp_path):
    small = PUZZLES["small"].split("/")
    puzzles = [Puzzle(small, id=name, title=HOSTILE) for name in ("../up", "Up", "é #?%", "index")]
    puzzles += [Puzzle(PUZZLES[name].split("/"), id=name) for name in ("open", "broken", "pond")]
    course = load_course([write_lesson(tmp_path / "lessons")], FEW_RULES)
    build(
        Plan(course, [Collection(HOSTILE, puzzles), Collection("é ü", puzzles[:1])]),
        tmp_path / "site",
    )
    pages = {path: data for path, data in files_in(tmp_path / "site").items() if ".html" in path}
    assert sum(path.startswith("walkthroughs/") for path in pages) == len(puzzles) + 1
    assert [path for path, data in pages.items() if b"<img" in data] == []


def test_other_peoples_puzzles_lessons_and_rules_are_added(shipping):
    (shipping / "my-rules").mkdir()
    (shipping / "my-rules" / "mine.yaml").write_text(OWN_RULE)
    (shipping / "club.txt").write_text("3.3..\n....1\n13..3\n")
    text = ":: technique my-corner\n:: exercise pond my-corner\n\n[](walkthrough:club)"
    write_lesson(shipping / "my-lessons", text, name="1-mine", teaches="my-corner")
    result = site("--puzzles", "club.txt", "--lessons", "my-lessons", "--rules", "my-rules")
    assert result.exit_code == 0, result.output
    assert result.stdout == "Open build/site/index.html in a browser.\n"
    files = {
        path: data.decode(errors="ignore")
        for path, data in files_in(shipping / "build/site").items()
    }
    assert "Lesson 2" in files["lessons/mine.html"]
    assert "coverage/club/index.html" in files
    assert "techniques/my-corner.html" in files["walkthroughs/club.html"]
    for wanted in (
        "lessons/mine.html#exercise-1",
        "walkthroughs/club.html#move-",
        "Proved",
        "Before",
    ):
        assert wanted in files["techniques/my-corner.html"]
    assert [path for path, text in files.items() if "<i>corner" in text and ".html" in path] == []


def test_every_fault_gets_a_line_and_nothing_is_written(shipping):
    write_lesson(shipping / "mine", ":: exercise pnod\n:: what")
    result = site("--lessons", "mine")
    assert result.exit_code == 2
    where = [line.split(": ")[1] for line in result.stderr.splitlines()]
    assert where == [f"mine/10-mine.md, line {FIRST_LINE + n}" for n in (0, 1)]
    assert not (shipping / "build" / "site").exists()


def test_one_lesson_is_checked_while_the_others_are_unfinished(shipping):
    write_lesson(shipping / "mine", ":: nonsense", name="1-other")
    write_lesson(shipping / "mine", "[a](lesson:unwritten)\n:: exercise small zero")
    result = site("--lessons", "mine", "--only", "mine")
    assert result.exit_code == 0
    assert "warning" in result.stderr
    assert "exercise zero: needed" in result.stdout
    assert (shipping / "build/preview/lessons/mine.html").exists()

    (shipping / "index.html").touch()
    assert "holds a whole site" in site("--only", "first", "--out", ".").stderr

    (shipping / "few.txt").write_text(PUZZLES["small"].replace("/", "\n"))
    suggested = site("--only", "first", "--suggest", "few.txt").stdout
    assert f"zero: 1 of 1 puzzles\n  {PUZZLES['small']}  needed" in suggested


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--lessons", "nowhere"], "no such folder of lessons"),
        (["--puzzles", "nothing.txt"], "no such file"),
        (["--only", "frist"], "did you mean 'first'"),
        (["--out", "lessons/site"], "which the site is made from"),
        (["--pyodide", "lessons"], "lessons"),
    ],
)
def test_bad_input_gets_one_line(shipping, arguments, cause):
    result = site(*arguments)
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    assert cause in result.stderr


def test_a_site_among_its_puzzles_is_not_read_back(shipping):
    (shipping / "book").mkdir()
    (shipping / "book" / "small.txt").write_text(PUZZLES["small"].replace("/", "\n"))
    for _ in range(2):
        result = site("--puzzles", "book", "--out", "book/site")
        assert (result.exit_code, "1 walkthrough." in result.stderr) == (0, True)
    order = shipping / "book/site/coverage/book/order.jsonl"
    result = site("--puzzles", order, "--out", "book/site")
    assert (result.exit_code, order.exists()) == (2, True)
    assert "the puzzles were read from it" in result.stderr


def test_a_file_in_the_way_is_refused_before_the_work_unless_forced(shipping, monkeypatch):
    (shipping / "solve.html").write_text("mine")
    with monkeypatch.context() as patch:
        patch.delattr("explainer.publish.building._Build")
        assert "not written by this builder" in site("--out", ".").stderr
    assert site("--out", ".", "--force").exit_code == 0
    assert (shipping / "solve.html").read_text().startswith("<!doctype")


def test_serving_says_what_to_open_on_loopback(shipping, monkeypatch):
    served = []
    monkeypatch.setattr(
        "socketserver.BaseServer.serve_forever", lambda it: served.append(it.server_address)
    )
    result = site("--serve", "--port", 0)
    ((host, port),) = served
    assert host == "127.0.0.1"
    assert f"http://{host}:{port}/index.html" in result.stdout


def test_the_map_links_a_technique_to_the_one_that_makes_its_notes(tiny_site):  # noqa: F811
    page = (tiny_site / "techniques" / "colour-to-edge.html").read_text()
    assert "techniques/edge-to-colour.html" in page.partition("Builds on")[2]
    bases = {"a": frozenset(), "b": frozenset("a"), "c": frozenset("ab")}
    assert without_short_cuts(bases) == {**bases, "c": {"b"}}
