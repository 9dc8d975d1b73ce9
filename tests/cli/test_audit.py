import csv
import json
import os
import re
from urllib.parse import unquote

import pytest
from attrs import evolve
from click.testing import CliRunner

from explainer import read_all, write
from explainer.cli import audit_work
from explainer.cli.main import main
from explainer.formats.audit_json import audit_from_json, audit_to_json
from explainer.model.symmetry import TURNS
from tests.analysis.auditing.samples import (
    EASY,
    NONE,
    SEVERAL,
    SOUND,
    at_search,
    audited,
    with_required,
)

BOOK = [SOUND[2], EASY, SEVERAL, NONE, SOUND[1]]


def run(puzzles, *arguments):
    text = "".join(write(each, "json") for each in puzzles)
    return CliRunner().invoke(main, ["audit", "-", *map(str, arguments)], input=text)


@pytest.fixture
def begun(monkeypatch):
    """The ids of the puzzles that are audited afresh."""
    ids, audit = [], audit_work.audit_and_trace

    def noting(puzzle, **options):
        ids.append(puzzle.id)
        return audit(puzzle, **options)

    monkeypatch.setattr(audit_work, "audit_and_trace", noting)
    return ids


def test_one_puzzle_is_told_in_full():
    found = with_required()
    result = run([found.puzzle], "--details", "--spare-clues")
    assert result.exit_code == 0
    for head in ("Tier", "Difficulty", "Crux", "Required", "Sufficient", "Used", "Spare clues"):
        assert f"\n  {head} " in result.stdout
    assert f"{found.difficulty:.2f} of 10, {found.band}" in result.stdout
    assert f"Without {found.required[0]}, the rules stop" in result.stdout
    assert result.stdout.isascii()


@pytest.mark.parametrize(
    ("puzzle", "said"), [(SEVERAL, "Any one of these leaves"), (NONE, "the 0 at r1c1 and the 3 at")]
)
def test_an_unsound_puzzle_has_status_1(puzzle, said):
    result = run([puzzle])
    assert result.exit_code == 1
    assert said in " ".join(result.stdout.split())


def test_json_comes_in_input_order_and_is_the_same_for_any_jobs():
    result = run(BOOK, "--json")
    values = [json.loads(line) for line in result.stdout.splitlines()]
    assert [value["solutions"] for value in values] == ["one", "one", "several", "none", "one"]
    assert [audit_from_json(value) for value in values] == [audited(each) for each in BOOK]
    assert values[1]["required"] == values[1]["sufficient"] == []
    assert run(BOOK, "--json", "--jobs", 2).stdout == result.stdout


def test_json_at_search_has_nulls():
    value = audit_to_json(at_search())
    assert (value["tier"], value["required"], value["sufficient"]) == ("search", None, None)
    assert audit_from_json(value) == at_search()


def test_a_gate_sets_the_status_and_names_the_puzzle():
    assert run(BOOK[:2], "--max-tier", "loop", "--max-what-if", 0).exit_code == 0
    result = run(BOOK[:2], "--only", "", "--json")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{BOOK[0].id} fails --only")
    assert [len(json.loads(line)["failed"]) for line in result.stdout.splitlines()] == [1, 0]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--must-require", "no-such-thing"], "there is no rule"),
        (["--only", "no-such-thing"], "there is no rule"),
        (["--difficulty", "hard"], "write a rising range"),
        (["--resume"], "--resume goes with"),
        (["--csv", "a", "--order", "a"], "two outputs"),
        (["--csv", "a", "--html", "a"], "two outputs"),
        (["--csv", "book.jsonl/a.csv"], "cannot write"),
        (["--order", "book.jsonl"], "the puzzles were read from it"),
        (["-o", "book.jsonl"], "the puzzles were read from it"),
        (["-o", "notes.txt", "--resume"], "not an audit"),
    ],
)
def test_bad_usage_is_refused_before_any_work(arguments, said, tmp_path, monkeypatch, begun):
    monkeypatch.chdir(tmp_path)
    files = {"book.jsonl": write(EASY, "json"), "notes.txt": "Keep this.\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = CliRunner().invoke(main, ["audit", "book.jsonl", *arguments])
    assert (result.exit_code, begun) == (2, [])
    assert said in result.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_coverage_in_the_terminal_and_in_files(tmp_path):
    book = [*BOOK, evolve(TURNS[5].puzzle(EASY), id="=copy")]
    table, summary, order = (tmp_path / name for name in ("a.csv", "a.json", "a.jsonl"))
    result = run(book, "--csv", table, "--coverage", summary, "--order", order)
    assert "6 puzzles: 4 with one solution" in result.stdout
    assert "easy = =copy" in result.stdout
    assert "No puzzle uses:" in result.stdout
    rows = list(csv.DictReader(table.read_text().splitlines()))
    assert [row["id"] for row in rows] == [*(each.id for each in BOOK), "'=copy"]
    coverage = json.loads(summary.read_text())
    for rule in (each["id"] for each in coverage["techniques"]):
        assert (rows[0][rule], rows[3][rule]) == (audited(BOOK[0]).use_of(rule), "")
    assert coverage["duplicates"] == [["easy", "=copy"]]
    saved = read_all(order)
    assert [each.id for each in saved] == [each["id"] for each in coverage["order"]]
    assert (saved[0], len(saved)) == (EASY, 3)
    assert "leaves out 2 puzzles with no grade and 1 repeat of another puzzle" in result.stderr


def test_resume_does_only_what_is_left(tmp_path, begun):
    path = tmp_path / "audits.jsonl"
    whole = run(BOOK, "-o", path)
    saved = path.read_bytes()
    lines = saved.splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:3]) + lines[3][:50])
    begun.clear()
    assert run(BOOK, "-o", path, "--resume").stdout == whole.stdout
    assert begun == [each.id for each in BOOK[3:]]
    assert path.read_bytes() == saved


def test_resume_retries_what_ran_out_of_time(tmp_path):
    path = tmp_path / "audits.jsonl"
    assert run(BOOK[:2], "-o", path, "--time-limit", 0).exit_code == 1
    assert run(BOOK[:2], "-o", path, "--resume").exit_code == 0
    assert path.read_text() == run(BOOK[:2], "--json").stdout


def test_resume_drops_another_runs_audits_only_if_forced(tmp_path, begun):
    path = tmp_path / "audits.jsonl"
    path.write_text(text := run(BOOK[:2], "--json").stdout)
    result = run([EASY], "-o", path, "--resume")
    assert (result.exit_code, path.read_text()) == (2, text)
    assert "not among" in result.stderr
    begun.clear()
    assert run([EASY], "-o", path, "--resume", "--force").exit_code == 0
    assert (path.read_text(), begun) == (text.splitlines(keepends=True)[1], [])


def interrupted(monkeypatch, before, *arguments):
    """Audits the book until Ctrl-C is pressed during this puzzle."""
    audit = audit_work.audit_and_trace

    def stopping(puzzle, **options):
        if puzzle.id == before.id:
            raise KeyboardInterrupt
        return audit(puzzle, **options)

    with monkeypatch.context() as patch:
        patch.setattr(audit_work, "audit_and_trace", stopping)
        assert run(BOOK, *arguments).exit_code == 130


def as_released(text):
    return re.sub(r',"remaining":\d+', "", text)


@pytest.mark.parametrize("key", ["rules_hash", "version"])
def test_resume_redoes_stale_audits_and_can_be_interrupted_again(tmp_path, monkeypatch, begun, key):
    path, fresh = tmp_path / "audits.jsonl", run(BOOK, "--json").stdout
    path.write_text(stale := as_released(fresh).replace(f'"{key}":"', f'"{key}":"old'))
    interrupted(monkeypatch, BOOK[2], "-o", path, "--resume")
    assert path.read_text().startswith(stale)
    assert run(BOOK, "-o", path).exit_code == 2
    begun.clear()
    assert "redoing 3 audits from other rules" in run(BOOK, "-o", path, "--resume").stderr
    assert (path.read_text(), begun) == (fresh, [each.id for each in BOOK[2:]])


def test_resume_redoes_grades_of_an_earlier_formula(tmp_path):
    path, fresh = tmp_path / "audits.jsonl", run([EASY], "--json").stdout
    path.write_text(re.sub(r',"formula":\d+', "", fresh))
    assert "redoing 1 audit" in run([EASY], "-o", path, "--resume").stderr
    assert path.read_text() == fresh


def test_resume_redraws_the_walkthroughs_of_stale_audits(tmp_path):
    run([EASY], "--html", tmp_path)
    journal, page = tmp_path / "audits.jsonl", tmp_path / "walkthroughs" / "easy.html"
    fresh = page.read_text()
    journal.write_text(journal.read_text().replace('"rules_hash":"', '"rules_hash":"old'))
    page.write_text("<!doctype html>")
    assert run([EASY], "--html", tmp_path, "--resume").exit_code == 0
    assert page.read_text() == fresh


@pytest.mark.parametrize("age", [str, as_released, lambda text: text[:-40]])
@pytest.mark.parametrize("option", [("-o", "audits.jsonl"), ("--html", ".")])
def test_an_interrupted_journal_is_kept_unless_forced(tmp_path, monkeypatch, begun, option, age):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "audits.jsonl"
    interrupted(monkeypatch, BOOK[2], *option, "--no-walkthroughs")
    path.write_text(saved := age(path.read_text()))
    begun.clear()
    result = run(BOOK, *option)
    assert (result.exit_code, path.read_text(), begun) == (2, saved, [])
    assert "interrupted; go on with --resume" in result.stderr
    assert run([EASY], *option, "--force").exit_code == 0
    assert path.read_text().count("\n") == 1


@pytest.mark.parametrize(
    ("option", "age", "then"),
    [("-o", str, BOOK[:3]), ("--html", as_released, BOOK[:3]), ("-o", as_released, BOOK[:2])],
)
@pytest.mark.thorough(after=1)
def test_a_finished_journal_is_replaced(tmp_path, option, age, then):
    out = tmp_path / "out"
    path = out / "audits.jsonl" if option == "--html" else out
    run(BOOK[:2], option, out)
    written = path.stat().st_mtime_ns
    path.write_text(age(path.read_text()))
    os.utime(path, ns=(written, written))
    assert run(then, option, out).exit_code != 2
    assert path.read_text().count("\n") == len(then)


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        ("33\n.5\n", [], "Not read, and so not audited"),
        ('{"clues": [\n', [], "Not read, and so not audited"),
        ("https://puzz.link/p?slither/5/3/8dj11", [], "Read with a warning"),
        (write(SOUND[2], "json"), ["--max-tier", "basics"], "Failed checks"),
    ],
)
@pytest.mark.thorough(after=2)
def test_the_report_is_all_clear_only_if_all_is(tmp_path, text, options, said):
    book, out = tmp_path / "book", tmp_path / "out"
    book.mkdir()
    (book / "a.txt").write_text(write(EASY, "grid"))

    def report():
        arguments = [book, "--html", out, "--coverage", out / "c.json", *options]
        result = CliRunner().invoke(main, ["audit", *map(str, arguments)])
        return result, (out / "index.html").read_text()

    assert "Nothing. Every puzzle" in report()[1]
    (book / "<i>b.txt").write_text(text)
    result, page = report()
    assert (said in page, "Nothing. Every" in page, "<i>b" in page) == (True, False, False)
    summary = json.loads((out / "c.json").read_text())
    assert len(summary["unread"] + summary["warnings"] + summary["failed"]) == 1
    if summary["unread"]:
        assert (result.exit_code, said in result.stdout) == (2, True)
        assert "1 input that could not be read" in (out / "order.html").read_text()


def test_every_link_of_the_report_leads_somewhere_and_text_stays_text(tmp_path):
    odd = evolve(SOUND[1], id="../<b>x</b> #1", author="<script>alert(1)</script>", label='"><b>x')
    out = tmp_path / "report"
    run([*BOOK[:4], odd, evolve(EASY, id="EASY")], "--html", out)
    assert list(tmp_path.iterdir()) == [out]
    pages = [*out.glob("*.html"), *out.glob("puzzles/*.html")]
    linked = set()
    for page in pages:
        text = page.read_text()
        assert not re.search("<b>x|<script>alert", text)
        for address in re.findall(r'(?:href|src)="(?!data:)([^"#]+)', text):
            linked.add((page.parent / unquote(address)).resolve())
    assert len(pages) == 8
    assert len(list(out.glob("walkthroughs/*"))) == 4
    assert linked == {path.resolve() for path in out.rglob("*.*")} - {out / "audits.jsonl"}
