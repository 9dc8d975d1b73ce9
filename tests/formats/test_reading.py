"""Pictures, links, JSON and files that are no puzzle."""

import base64
import json
import subprocess
import sys
import zlib

import pytest

from explainer.formats.limits import MAX_FILE_BYTES
from explainer.formats.puzzle_json import puzzle_from_json, puzzle_to_json
from explainer.formats.reading import read_text
from explainer.model.errors import InputError
from explainer.model.facts import parse_fact
from explainer.model.puzzle import Puzzle

LINK = "https://puzz.link/p?slither/5/3/8dj11dd"
WIDE = ("3.3..", "....1", "13..3")


def marks_of(puzzle):
    return ", ".join(map(str, puzzle.marks))


@pytest.mark.parametrize(
    "text",
    [
        "+---+ x +\n| 3\n+   +   +\n      2 x\n+   +   +",
        "+-+x+\n|3\n+ + +\n   2x\n+ + +",
        ".-.x.\n|3\n. . .\n   2x\n. . .",
        "┌───· × ·\n│ 3   ·\n·   ·   ·\n      2 ×\n·   ·   ·",
        "My try\n    1   2\n  +---+ x +\n1 | 3\n  +   +   +\n2       2 x\n  +   +   +",
    ],
)
def test_pictures(text):
    [puzzle] = read_text(text)
    assert puzzle.clues == ("3.", ".2")
    assert marks_of(puzzle) == "line Hr1c1, cross Hr1c2, line Vr1c1, cross Vr2c3"


def test_the_ruling_of_a_table_is_not_a_position():
    [puzzle] = read_text("+---+---+\n| 3 |   |\n+---+---+\n|   | 2 |\n+---+---+")
    assert (puzzle.clues, puzzle.marks) == (("3.", ".2"), ())


def test_trimmed_loopy_text_needs_a_size():
    text = " -   x\n|3   3\n\n         1\n\n 1 3     3\n"
    with pytest.raises(InputError, match="--size"):
        read_text(text)
    [puzzle] = read_text(text, size="3x5")
    assert (puzzle.clues, marks_of(puzzle)) == (WIDE, "line Hr1c1, cross Hr1c3, line Vr1c1")


@pytest.mark.parametrize(
    "text",
    [
        f"Stuck on {LINK}.",
        f"[mine]({LINK}&utm=a/b)",
        f"id,link\nfirst,{LINK}",
        f"# {LINK}",
        f"From {LINK}\n3.3..\n....1\n13..3",
        LINK.replace("8dj", "8dj\n"),
        "https://puzz.link/p?slither%2F5%2F3%2F8dj11dd",
        "https://www.kanpen.net/slitherlink.html?pzpr=/5/3/8dj11dd",
        json.dumps(WIDE),
        json.dumps({"puzzle": {"clues": WIDE}, "steps": []}, indent=2),
        json.dumps([{"clues": "/".join(WIDE), "extra": float("nan")}]),
        '{"rows": "3", "cols": 5.0, "clues": "3.3......113..3"}',
        '[[3, null, 3, -1, ""], [null, null, null, null, 1], [1, "3", ".", ".", 3.0]]',
    ],
)
def test_links_and_json_in_other_wrappings(text):
    assert [puzzle.clues for puzzle in read_text(text, warn=pytest.fail)] == [WIDE]


def test_a_file_may_mix_formats():
    text = f"One\n{LINK}\nTwo\n+ +\n 4\n+ +\n\nThree\n33\n..\n\n3x3t0:d3d"
    found = [(puzzle.title, str(puzzle.grid)) for puzzle in read_text(text)]
    assert found == [("One", "3x5"), ("Two", "1x1"), ("Three", "2x2"), (None, "3x3")]


def penpa_link(text):
    packed = zlib.compress(text.encode(), wbits=-15)
    return "https://example.org/penpa-edit/#m=edit&p=" + base64.b64encode(packed).decode()


def penpa_cell(problem='{zN:{"12":[4,1,"1"]}}', rules="", cells="[12]"):
    head = ",".join(["square,1,1,38,0,1,1", *"0" * 8, "Title: ", "Author: ", "", rules])
    return penpa_link("\n".join([head, "[0,0,0,0]", "", problem, "", cells]))


def test_a_penpa_link_shows_its_own_rules():
    warnings = []
    [puzzle] = read_text(penpa_cell(rules="One clue lies%2C alas"), warn=warnings.append)
    assert puzzle.clues == ("4",)
    assert warnings[0].endswith("One clue lies, alas")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0", "binary"),
        (b"PK\x03\x04", "save the grid as CSV"),
        ("Dear all,\nno puzzle today", "no puzzle was found"),
        ("https://example.org/abc", "never fetched"),
        ("https://puzz.link/p?nurikabe/5/3/8dj11dd", "nurikabe"),
        ("https://puzz.link/p?slither/999/999/", "limit of 200x200"),
        ("sgtpuzzles:solo:3x3:a1", "solo"),
        ("7x7t0dh", "settings alone"),
        ("begin\npuzzle masyu\nsize 1\nproblem\n-\nend", "masyu"),
        ("+ + +\n 3 5\n+ + +", "line 2: '5'"),
        ("+ + +\n 3 1\n+ + +\n 2 2", "line 4: the picture is broken"),
        ('{"clues": ["3."],\n "rows": }', "line 2: not valid JSON"),
        ('{"clues": ["3."], "clues": ["2."]}', "given twice"),
        ('{"clues": [[3, true]]}', "true is not a clue"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        (penpa_cell()[:-9], "cut off"),
        (penpa_cell(problem="[1]"), "damaged"),
        (penpa_cell(problem='{zN:{"12":["A",1,"1"]}}'), "r1c1 holds 'A'"),
        (penpa_cell(problem='{zN:{"11":[3,1,"1"]}}'), "outside the cells"),
        (penpa_cell(cells="[]"), "not a whole rectangle"),
        pytest.param(penpa_link("0" * 5_000_001), "limit of 5 MB", id="bomb"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        read_text(text)


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="limit of 50 MB"):
        read_text(bytes(MAX_FILE_BYTES + 1))


def test_a_size_that_the_puzzle_contradicts_is_refused():
    with pytest.raises(InputError, match="is 3x5, but --size says 5x3"):
        read_text(LINK, size="5x3")


def test_json_keeps_everything():
    puzzle = Puzzle(["3?"], [parse_fact("cross Vr1c2")], "a", "<b>", "A. Setter", "hard")
    assert puzzle_from_json(puzzle_to_json(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ({"clues": "3."}, "a string for each row"),
        ({"rows": 2}, '"rows" is 2'),
        ({"cols": True}, "whole number"),
        ({"id": []}, "must be a string"),
        ({"marks": ["clue r1c1 3"]}, "lines and crosses"),
        ({"marks": ["line Hr9c9"]}, "off the 1x2 grid"),
    ],
)
def test_the_puzzle_object_is_strict(extra, message):
    with pytest.raises(InputError, match=message):
        puzzle_from_json({"clues": ["3."]} | extra)


def test_reading_imports_no_heavy_package():
    code = "import sys, explainer.formats.sources; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert {"yaml", "pysat", "rich", "jinja2", "click"}.isdisjoint(run.stdout.split())
