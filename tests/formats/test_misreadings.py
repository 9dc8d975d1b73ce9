"""Texts that could pass for another puzzle than they hold, or for none."""

import base64
import json
import zlib
from pathlib import Path
from urllib.parse import unquote

import pytest

from explainer.formats.reading import read_text
from explainer.model.errors import InputError

LINES = (Path(__file__).with_name("data") / "faults.jsonl").read_text().splitlines()
FAULTS = {fault["name"]: fault for fault in map(json.loads, LINES)}
REFUSALS = {
    "penpa-other-genre-title": "'Nurikabe' in the link's title",
    "penpa-other-genre-rules": "'Tapa' in the link's rules",
    "penpa-variant-title": "'Liar'",
    "penpa-two-genre-tags": "'masyu'",
    "penpa-white-digits": "r3c2 is white",
    "penpa-circled-digits": "r2c4 is circled",
    "penpa-tapa-digits": "a Tapa clue",
    "puzzlink-variant-option": "variant=true",
    "solve-tatham-call": "line 2: .*game ID",
}
WARNINGS = {
    "tatham-light-up-id": "no t0",
    "tatham-filling-id": "no t0",
    "tatham-mosaic-id": "no t0",
    "pzprv3-trial-file": "trial mode",
    "pzprv3-trial-link": "trial mode",
    "penpa-rules-escapes": "edges. A number = how many",
    "art-crosses-outside": "outside the border",
}
LINK = "https://puzz.link/p?slither/5/3/8dj11dd"
WIDE = ("3.3..", "....1", "13..3")
GRID = "3.3..\n....1\n13..3\n"


def read_one(text):
    """The one puzzle, and all that was said about it."""
    warnings = []
    [puzzle] = read_text(text, warn=warnings.append)
    return puzzle, "\n".join(warnings)


@pytest.mark.parametrize("name", REFUSALS)
def test_refused(name):
    with pytest.raises(InputError, match=REFUSALS[name]):
        read_text(FAULTS[name]["text"])


@pytest.mark.parametrize("name", sorted(FAULTS.keys() - REFUSALS.keys()))
def test_read(name):
    fault = FAULTS[name]
    puzzle, said = read_one(fault["text"])
    assert WARNINGS[name] in said if name in WARNINGS else not said
    assert not any(word in (puzzle.title or "") for word in fault.get("title_lacks", ()))
    if "clues" in fault:
        assert list(puzzle.clues) == fault["clues"]
        assert sorted(map(str, puzzle.marks)) == sorted(fault.get("marks", ()))


def packed(text):
    return base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()


def penpa(title="", source="", rules="", tags=(), tools="{}", look=(1, "1"), answer=None, **layers):
    """One cell with a 4."""
    head = ["square,1,1,38,0,1,1", *"0" * 8, f"Title: {title}", "Author: ", source, rules]
    problem = json.dumps({"number": {"12": ["4", *look]}, **layers})
    lines = [",".join(head), "[0,0,0,0]", tools, problem, json.dumps(answer or {}), "[12]"]
    text = "\n".join([*lines, *[""] * 11, json.dumps(tags)])
    return "https://example.org/penpa-edit/#m=solve&p=" + packed(text)


SHADED_SOLUTION = "&a=" + packed('[["12"],[],[],[],[],[]]')


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (penpa("Akari 12"), "'Akari'"),
        (penpa("Cave #3"), "'Cave'"),
        (penpa("Slitherlink / Masyu"), "'Masyu'"),
        (penpa("Slitherlink (Knapp Daneben)", tags=["slitherlink"]), "'Knapp Daneben'"),
        (penpa("Sheep & Wolves"), "'Sheep & Wolves'"),
        (penpa("Full Loop Slitherlink"), "'Full'"),
        (penpa("Slitherlink (Touch)"), "'Touch'"),
        (penpa(rules="Standard Tents rules."), "'Tents'"),
        (penpa(rules="Shade some cells."), "no loop"),
        (penpa(tags=["noconflict", "nurikabe"]), "'nurikabe'"),
        (penpa(tags=["slitherlink (sheep and wolves)"]), "sheep"),
        (penpa(source=LINK.replace("slither", "slither/v:")), "variant"),
        (penpa(source=LINK.replace("slither", "lightup")), "'lightup'"),
        (penpa(look=(7, "1")), "circled"),
        (penpa(look=(1, "2")), "an arrow clue"),
        (penpa(look=(99, "1")), "no plain number"),
        (penpa(line={"12,13": 2}), "more than clues"),
        (penpa() + SHADED_SOLUTION, "solution has no edges"),
        (LINK + "&variant=true", "variant=true"),
        (LINK.replace("?", "?type=player&slither_full=true&"), "slither_full"),
        ("4x4:1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0", "another of Simon Tatham's games"),
        ("7x7m2:2a3a2g4a4a3", "another of Simon Tatham's games"),
        ("3x3:aBa1e", "another of Simon Tatham's games"),
        (json.dumps({"a": LINK, "b": "3x3t0:d3d"}), "'a' and 'b' hold different puzzles"),
    ],
)
def test_other_genres_and_variants_are_refused(link, cause):
    with pytest.raises(InputError, match=cause):
        read_text(link)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (penpa(look=(10, "1")), "coloured or resized digits, as at r1c1"),
        (penpa(look=(1, "5")), "coloured or resized"),
        (penpa(deletelineE={"31,32": 1}), "erases"),
        (penpa(tools='["1","2","1"]~"surface"~["",1]'), "nothing in the link says Slitherlink"),
        (penpa(answer={"symbol": {"12": [1, "star", 2]}}), "nothing in the link says"),
        (penpa("Snake", tags=["slitherlink"]), "the title says Snake"),
        (f"Liar Slitherlink\n{LINK}", "the title says Liar"),
        (json.dumps({"genre": "nurikabe", "clues": WIDE}), '"genre" says nurikabe'),
        (unquote(FAULTS["pzprv3-trial-link"]["text"]), "trial mode"),
        (
            FAULTS["pzprv3-trial-file"]["text"].replace("history:{", 'info:{"history":{') + "}",
            "trial mode",
        ),
    ],
)
def test_what_may_be_slitherlink_is_read_with_a_warning(text, doubt):
    assert doubt in read_one(text)[1]


@pytest.mark.parametrize(
    "text",
    [
        *map(penpa, ("A snake in the grass", "Slitherlink (Hard)", "Variations on a theme")),
        penpa(tags=["Slitherlink", "noconflict"], tools='["1","2","1"]~"surface"~["",1]'),
        penpa("Slitherlink") + SHADED_SOLUTION,
        penpa() + "&a=cut",
        LINK.replace("?", "?variant=false&"),
        "sgtpuzzles:loopy:3x3:d3d",
        FAULTS["pzprv3-trial-file"]["text"].replace("[\n  2\n ]", "[]"),
    ],
)
def test_plain_slitherlink_raises_no_doubt(text):
    assert read_one(text)[1] == ""


@pytest.mark.parametrize(
    "text",
    [
        *(f"{rule}\n" * 3 + "\n" + GRID for rule in ("-" * 40, "; " + "_" * 40, " * " + "-" * 40)),
        f";;; {'-' * 40}\n{GRID};;; {'-' * 40}\n",
        f"[Rows]\n3\n[Cols]\n5\n[seed]\n1234\n\n[Grid]\n{GRID}[end]",
        f"[size]\n3\n5\n[clues]\n{GRID}",
        '"sep=;"\n3;;3;;\n;;;;1\n1;3;;;3',
        "sep=\t\n3\t\t3\t\t\n\t\t\t\t1\n1\t3\t\t\t3",
        f"{GRID}\nAnswer\n\n+-+ +\n| |\n+-+ +",
        json.dumps([LINK]),
        json.dumps({"puzzle": LINK, "solution_url": "3x3t0:d3d"}),
        json.dumps({"puzzle": {"game": "5x3t0:3a3f113b3"}}),
        json.dumps({"clues": LINK}),
    ],
)
def test_what_stands_round_a_puzzle_is_passed_over(text):
    puzzle, said = read_one(text)
    assert (puzzle.clues, puzzle.title, said) == (WIDE, None, "")


def test_sections_and_keys_give_their_credits():
    for text in (f"[title]\nMine\n[cells]\n{GRID}", json.dumps({"title": "Mine", "url": LINK})):
        assert read_one(text)[0].title == "Mine"


LOOP = "+-+-+\n|   |\n+-+-+\n"


@pytest.mark.parametrize(
    "text",
    [
        f"1x2\n33\n\n{LOOP}",
        f"{LOOP}\n1x2\n33",
        f"+ + +\n 3 3\n+ + +\n\n\n{LOOP}",
        "1x2\n33\n\nSolution:\n+-+-+\n|3 3|\n+-+-+",
        "1x2\n33\n\nxx-\n-xx\n",
        "." * 40 + "\n" + "." * 40 + "\n\n1x2\n33",
    ],
)
def test_answers_and_ornaments_are_no_second_puzzle(text):
    puzzle, said = read_one(text)
    assert (puzzle.clues, puzzle.marks) == (("33",), ())
    assert "skipped" in said


def test_rulers_alone_are_no_puzzle():
    with pytest.raises(InputError, match="no puzzle was found"):
        read_text("Notes\n" + ("-" * 60 + "\n") * 3)


@pytest.mark.parametrize("dot", "+.o")
def test_crosses_outside_the_border_are_left_out(dot):
    text = "  x x x\nx +-+x+ x\n  |3\nx + + + x\n     2x\nx + + + x\n  x x x".replace("+", dot)
    puzzle, said = read_one(text)
    assert puzzle.clues == ("3.", ".2")
    assert ", ".join(map(str, puzzle.marks)) == "line Hr1c1, cross Hr1c2, line Vr1c1, cross Vr2c3"
    assert "outside the border" in said
