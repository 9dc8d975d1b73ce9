"""No command loses a file, or reads its own output as puzzles."""

import json
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from explainer import read_all
from explainer.cli.main import main
from explainer.cli.outputs import OUTPUT_FILE
from explainer.formats.names import WRITE_FORMATS
from tests.publish.sites import files_in

V1 = Path(__file__).parent.parent / "fixtures" / "v1"
ONE, TWO = "3.3..\n....1\n13..3\n", "0..2\n.3.2\n...1\n"
JANKO = "<html><script>\nbegin\npuzzle slitherlink\nsize 2\nproblem\n3 3\n- -\nend\n</script>"
# Each with the name that its output would have.
WRITERS = {
    "solve {} --html": "out.html",
    "solve {} --markdown": "out.md",
    "hint {} --svg": "out.svg",
    "why {} Hr1c1 --graph": "out.svg",
    "why {} Vr1c1 --graph": "out.dot",
    "convert {} --to svg --out": "out.svg",
    "convert {} --to sheet --out": "out.html",
    "audit {} --csv": "out.csv",
    "audit {} --coverage": "out.json",
    "audit {} --output": "out.jsonl",
    "count loops 2x2 --svg": "out.svg",
    "count puzzles 1x2 --svg": "out.svg",
}
# How each of those files began in version 1.
OPENINGS = json.loads((V1 / "output-openings.json").read_text())
PUZZLE_WRITERS = {
    "audit {} --order": "out.jsonl",
    **{f"convert {{}} --to {format} --out": "out.txt" for format in WRITE_FORMATS},
}
EVERY_WRITER = WRITERS | PUZZLE_WRITERS
READERS = {words: name for words, name in EVERY_WRITER.items() if "{}" in words}


@pytest.fixture(autouse=True)
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("book").mkdir()
    Path("book/one.txt").write_text(ONE)


def run(words, **options):
    return CliRunner().invoke(main, words.split(), **options)


def refused(words, cause, **options):
    before = files_in(Path())
    result = run(words, **options)
    assert (result.exit_code, result.stdout, files_in(Path())) == (2, "", before)
    assert cause in result.stderr
    assert "--force" in result.stderr.splitlines()[-1]


def test_every_command_that_writes_takes_force():
    def leaves(command):
        if not isinstance(command, click.Group):
            return [command]
        inner = (command.get_command(None, name) for name in command.list_commands(None))
        return [leaf for each in inner for leaf in leaves(each)]

    for command in leaves(main):
        writes = any(each.type is OUTPUT_FILE or each.name == "out" for each in command.params)
        assert writes == any(each.name == "force" for each in command.params), command.name


@pytest.mark.parametrize(("words", "name"), WRITERS.items())
def test_a_puzzle_is_kept_unless_forced(words, name):
    Path(name).write_text(TWO)
    words = f"{words.format('book/one.txt')} {name}"
    refused(words, "it holds puzzles")
    assert run(f"{words} --force").exit_code == 0
    assert Path(name).read_text() != TWO


@pytest.mark.parametrize(("words", "name"), EVERY_WRITER.items())
@pytest.mark.thorough(after=8)
def test_an_empty_file_and_an_earlier_output_are_replaced_and_keep_their_mode(words, name):
    out = Path(name if "--graph" in words else "nameless")
    out.touch()
    for mode in (0o640, 0o755):
        out.chmod(mode)
        before = out.stat().st_ino
        with out.open():  # so that the inode is not used again
            assert run(f"{words.format('book/one.txt')} {out}").exit_code == 0
        after = out.stat()
        assert (after.st_mode & 0o777, after.st_ino != before) == (mode, True)
        assert after.st_size


@pytest.mark.parametrize("words", OPENINGS)
def test_an_output_of_version_1_is_replaced(words):
    out = Path(WRITERS[words] if "--graph" in words else "nameless")
    out.write_text(OPENINGS[words])
    assert run(f"{words.format('book/one.txt')} {out}").exit_code == 0
    assert out.read_text() != OPENINGS[words]


@pytest.mark.parametrize("words", ["solve book --html", "convert book --to grid --out"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((V1 / "rules/far-sides.yaml").read_bytes(), "a rule"),
        ((V1 / "rules/far-sides.yaml").read_text().encode("utf-16"), "a rule"),
        ((V1 / "lessons/10-twin-threes.md").read_bytes(), "a lesson"),
        ((V1 / "traces.jsonl").read_bytes(), "a trace"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a PNG picture"),
        (b"PK\x03\x04\0\0", "it does not hold"),
        (b"Buy more pencils.\n", "it does not hold"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_kept(words, content, cause):
    Path("mine.txt").write_bytes(content)
    refused(f"{words} mine.txt", cause)


def test_a_lesson_is_no_post_and_a_saved_puzzle_page_no_walkthrough():
    shutil.copy(V1 / "lessons/10-twin-threes.md", "a.md")
    refused("solve book --markdown a.md", "a lesson")
    Path("a.html").write_text(JANKO)
    refused("solve book --html a.html", "it holds puzzles")


@pytest.mark.parametrize("others", ["book", "book book"])
def test_a_forgotten_file_name_is_caught_before_any_solving(others, monkeypatch):
    monkeypatch.setattr("explainer.analysis.solving.solve", None)
    Path("two.txt").write_text(TWO)
    refused(f"solve --html two.txt {others}", "it holds puzzles")


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_an_input_is_kept_under_any_name(link):
    link(Path("other.txt"), "book/one.txt")
    refused("convert book/one.txt --to json --out other.txt", "read from it")
    refused("convert other.txt --to json --out book/one.txt", "read from it")
    with open("other.txt", "rb") as file:
        refused("convert - --to json --out book/one.txt", "read from it", input=file)
    assert run("convert other.txt --to json --out other.txt --force").exit_code == 0


def test_an_input_that_cannot_be_read_and_a_rule_in_use_are_kept():
    Path("broken.html").write_text("<html>")
    refused("solve book/one.txt broken.html --html broken.html", "read from it")
    shutil.copy(V1 / "rules/far-sides.yaml", "mine.yaml")
    refused("hint book --rules mine.yaml --svg mine.yaml", "a rule was read from it")


def test_a_link_is_written_through():
    Path("link.svg").symlink_to("real.svg")
    assert run("hint book --svg link.svg").exit_code == 0
    assert (Path("link.svg").is_symlink(), Path("real.svg").read_text()[:4]) == (True, "<svg")


@pytest.mark.parametrize(
    ("words", "path"),
    [
        ("solve book book --html p.html", "p-one-2.html"),
        ("solve book --markdown p.md", "p-pictures/start.svg"),
        ("solve book --markdown p.md", "p-pictures/end.svg"),
        ("convert book book --to svg --out out", "out/one-2.svg"),
        ("audit book --html out", "out/puzzles/one.html"),
        ("audit book --html out", "out/coverage.csv"),
    ],
)
def test_files_that_the_command_names_itself_are_checked_too(words, path):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(TWO)
    refused(words, path)


def test_the_reports_own_copies_may_be_asked_for():
    assert run("audit book --html r --csv r/coverage.csv --order ./r/order.jsonl").exit_code == 0


@pytest.mark.parametrize(
    ("words", "name"),
    [
        *READERS.items(),
        *(("audit {} --html", name) for name in ("report", ".")),
        ("audit {} --resume --output", "out.jsonl"),
        ("solve {} book/one.txt --html", "out.html"),
        ("solve {} book/one.txt --markdown", "posts/out.md"),
        ("convert {} book/one.txt --to svg --out", "."),
    ],
)
@pytest.mark.thorough(after=9)
def test_an_output_among_the_inputs_is_not_read_back(words, name):
    words = f"{words.format('book')} book/{name}"
    first, written = run(words), files_in(Path())
    second = run(words)
    assert (first.exit_code, second.exit_code, second.output) == (0, 0, first.output)
    assert files_in(Path()) == written


@pytest.mark.parametrize(
    "words",
    ["audit book --html book", "audit book --order book/order.jsonl"],
)
def test_nor_is_it_after_a_puzzle_is_edited(words):
    assert run(words).exit_code == 0
    Path("book/one.txt").write_text(TWO)
    assert run(words).exit_code == 0
    assert [each.clues for each in read_all("book/order.jsonl")] == [tuple(TWO.split())]


@pytest.mark.parametrize("words", ["convert book --to json --out", "audit book --order"])
@pytest.mark.parametrize("text", [TWO, (V1 / "puzzle.json").read_text()], ids=["other", "marked"])
def test_a_puzzle_in_the_folder_is_not_taken_for_an_earlier_output(words, text):
    Path("book/one.json").write_text(text)
    refused(f"{words} book/one.json", "holds a puzzle that no other has")


def test_a_report_is_passed_over_by_any_command_but_puzzles_beside_it_are_not():
    run("audit book --html book/report")
    Path("book/report/two.txt").write_text(TWO)
    Path("book/report/puzzles/saved.html").write_text(JANKO)
    result = run("convert book --to grid")
    assert (result.exit_code, result.stdout) == (0, f"{ONE}\n33\n..\n\n{TWO}")


def test_ids_that_are_not_ascii_name_their_pages():
    for name in ("一", "二"):
        Path(f"{name}.txt").write_text(ONE)
    assert run("solve 一.txt 二.txt --html p.html").exit_code == 0
    assert {path.name for path in Path().glob("*.html")} == {"p-一.html", "p-二.html"}
