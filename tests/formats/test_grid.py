"""Grids as people type and save them."""

import pytest

from explainer.formats.reading import read_text
from explainer.formats.writing import write
from explainer.model.errors import InputError
from explainer.model.puzzle import Puzzle

WIDE = "3.3../....1/13..3"
GRID = "3.3..\n....1\n13..3\n"
CSV = "3,,3,,\n,,,,1\n1,3,,,3\n"
TALL = "223\n2.2\n2..\n1..\n.32\n"
FLAT = "3.2...3..23..2.3..2..132."


def read(text, **options):
    return ["/".join(puzzle.clues) for puzzle in read_text(text, **options)]


@pytest.mark.parametrize(
    "text",
    [
        *(GRID.replace(".", blank) for blank in ".-_*?xn ·"),
        *(CSV.replace(",", separator) for separator in (",", ";", "\t", ", ")),
        *(size + GRID for size in ("3 5\n", "5 3\n", "5x3\n", "3 × 5\n\n", "3\n5\n", "3,5\n")),
        *(title + GRID for title in ("No. 1\n", "Easy.\n", "Title\n-----\n", "// 5 5\n", "2)\n")),
        WIDE,
        "3 by 5\n" + GRID,
        *(
            "".join(form.format(n, row) + "\n" for n, row in enumerate(GRID.split(), 1))
            for form in ("{}: {}", "{}. {}", "{} {}", "Row {}: {}", "> {1}", "- {1}", "`{1}`")
        ),
        *(WIDE.replace("/", separator) for separator in (" ", ",", ";", "|", "\\n")),
        "* 3 . 3 . .\n* . . . . 1\n* 1 3 . . 3",
        f"[code]{GRID.strip()}[/code]",
        "+-----+\n|3 3  |\n|    1|\n|13  3|\n+-----+",
        "['3.3..',\n '....1',\n '13..3']",
        "g = [[3, None, 3, None, None],\n[None, None, None, None, 1], [1, 3, None, None, 3]]",
        "{{3,-1,3,-1,-1},{-1,-1,-1,-1,1},{1,3,-1,-1,3}};",
        "[[ 3 -1  3 -1 -1]\n [-1 -1 -1 -1  1]\n [ 1  3 -1 -1  3]]",
        "c1,c2,c3,c4,c5\n" + CSV,
        "blank: 4\n34344\n44441\n13443",
        "rows 3\ncols 5\n" + GRID,
        GRID + "by A. Setter, 2024\n",
        "3 5\n3.3..\n# a note\n....1\n13..3\n1,234,567",
        "3.3..  # the top\n....1\n13..3",
        "```\n    3.3..\n    ....1\n    13..3\n```",
        GRID.replace("\n", "\n\n"),
        "3 -1 3 -1 -1\n-1 -1 -1 -1 1\n1 3 -1 -1 3",
        "[3, -1, 3, -1, -1],\n[-1, -1, -1, -1, 1],\n[1, 3, -1, -1, 3]",
        "3 · 3 · ·\n· · · · 1\n1 3 · · 3",
        "３．３．．\n．．．．１\n１３．．３",
        "3.3..\n….1\n13..3",
        "3.00E+00,,3E+00,,\n,,,-1.000e+00,1\n1,3,,,3",
        "3.0,,3.0,,\n,,,,1.0\n1.0,3.0,,,3.0",
        '"3.3..",\n"....1",\n"13..3",',
        "Puzzle 1,,,,\n" + CSV,
        ",A,B,C,D,E\n1,3,,3,,\n2,,,,,1\n3,1,3,,,3",
        "  1 2 3 4 5\n1 3 . 3 . .\n2 . . . . 1\n3 1 3 . . 3",
        "|3| |3| | |\n|--|--|--|--|--|\n| | | | |1|\n|1|3| | |3|",
        "blank: 5\n35355\n55551\n13553",
        "3 5\n3 3\n    1\n13  3",
        *(GRID.replace("\n", end).encode() for end in ("\r\n", "\r", "\r\r\n")),
        *(GRID.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        ("Rätsel\n" + GRID).encode("cp1252"),
        "３．３．．\n．．．．１\n１３．．３".encode("cp932"),
    ],
)
def test_one_puzzle_typed_many_ways(text):
    assert read(text, warn=pytest.fail) == [WIDE]


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("4", "4"),
        (".", "."),
        ("33", "33"),
        ("3\n3", "3/3"),
        ("2\n1\n3\n2", "2/1/3/2"),
        ("3\n-1\n2", "3/./2"),
        ("1x4\n3223", "3223"),
        ("2 1\n.4", ".4"),
        ("3 2\n,\n,\n,", "../../.."),
        ("5 5 " + " ".join(FLAT).replace(".", "-1"), "3.2../.3..2/3..2./3..2./.132."),
        ("22\n22", "22/22"),
        ("1,3,.,0\n2,.,2,0\n3,.,.,0\n4,1,.,0\n5,.,3,0", "3.0/.20/..0/1.0/.30"),
        ("3\t\t2\n\t3\t\t1\n2\n\t\t1", "3.2./.3.1/2.../..1."),
        ("3x4\n  2\n3 1\n123", "..2./3.1./123."),
        ("3x3\n\t2\t3\n2\t\t2\n\t2", ".23/2.2/.2."),
        ("- 3 -\n- - 2\n- 1 -", ".3./..2/.1."),
        ("+---+\n| 3 |\n|   |\n| 3 |\n+---+", "3/3"),
        ("2x2\n2 2\n2 2", "22/22"),
        ("4\n3 . 3\n. . .\n1 . 2", "3.3/.../1.2"),
        ("3?.\n..1", "3?./..1"),
        ("3x3\nx2x\n1xx", "3.3/.2./1.."),
        ("-----\n3-3--", "...../3.3.."),
        ("3 3  \n     \n13  3", "3.3../...../13..3"),
        ("\t\t\n3\t\t3\n\t2\t", ".../3.3/.2."),
        ("3  2 \n 33  \n  03 \n 22 2\n   22", "3..2./.33../..03./.22.2/...22"),
        ("31 2\n32 2\n  2\n 3 22\n3 213", "31.2./32.2./..2../.3.22/3.213"),
    ],
)
def test_grids_that_look_like_something_else(text, clues):
    assert read(text) == [clues]


@pytest.mark.parametrize(
    ("text", "size", "clues"),
    [
        (".11.....", "2x4", ".11./...."),
        (".11.....", "4x2", ".1/1./../.."),
        ("2 4\n.11.....", "4x2", ".1/1./../.."),
        ("3223", "1x4", "3223"),
        ("3   \n  1 ", "2x4", "3.../..1."),
        ("2 2\n1 2\n3 1", "2x2", "12/31"),
        ("2 2\n1 2\n3 1", "3x2", "22/12/31"),
        ("3,,3,,,\n,,,,1,\n1,3,,,3,", "3x5", WIDE),
        ("3,,3,,,\n,,,,1,\n1,3,,,3,", "3x6", "3.3.../....1./13..3."),
        ("3 3\n    1\n13  3", "3x5", WIDE),
        ("3   3    \n        1\n1 3     3", "3x5", WIDE),
        ("  22\n3 21\n\n   31\n02 23", "5x5", "..22./3.21./...../...31/02.23"),
        ("3.3..\n....1\n\n13..3", "3x5", WIDE),
        ("3.3..\n# a note\n....1\n13..3", "3x5", WIDE),
        ("Title\n-----\n" + GRID.replace(".", "-"), "3x5", WIDE),
        ("0,1,2,3,4\n" + CSV, "3x5", WIDE),
        ("01234\n" + GRID, "3x5", WIDE),
        ("01234\n" + GRID, "4x5", "01234/" + WIDE),
        ("1 3 . 2\n2 . . 1\n3 2 . .\n4 . 3 .", "4x3", "3.2/..1/2../.3."),
        ("Report,,,,\n,,,,\n" + CSV, "3x5", WIDE),
        ("3\t\t2\n\t1\t1\n\n2\t\t2\n\t2\t3", "5x3", "3.2/.11/.../2.2/.23"),
        ("Report,,,,\n,,,,\n" + CSV, "4x5", "...../" + WIDE),
        (CSV + ",,,,\n" * 3, "3x5", WIDE),
        ("3,,3\n,,,,1\n1,3", "3x5", "3.3../....1/13..."),
        ("3-x-3\nx-x-1\n1-2-x", "3x3", "3.3/..1/12."),
        ("---\n3-3\n--1\n12-\n---", "3x3", "3.3/..1/12."),
        ("3.2.\n.3..\n----\n2..1", "4x4", "3.2./.3../..../2..1"),
        ("3 . 2   1 . .\n. 3 .   . 2 .\n. . 1   3 . .", "3x6", "3.21../.3..2./..13.."),
    ],
)
def test_two_readings_stop_until_a_size_settles_them(text, size, clues):
    with pytest.raises(InputError, match="--size"):
        read(text)
    assert read(text, size=size) == [clues]


def test_long_rows_may_be_a_puzzle_each():
    with pytest.raises(InputError, match="--format grid or --format flat"):
        read(f"{FLAT}\n{FLAT}")
    assert read(f"{FLAT}\n{FLAT}", format="grid") == [f"{FLAT}/{FLAT}"]
    assert read(f"{FLAT}\n{FLAT}", format="flat") == ["3.2../.3..2/3..2./3..2./.132."] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3.3..\n....1\n13..", "line 3: .*row 3 has 4 cells"),
        ("3 2 1\n1 2\n2 2 2", "line 2: .*row 2 has 2 cells"),
        ("# title\n3.3..\n..5.1", "line 3: '5'"),
        ("3.O..\n....1\n13..3", "line 1: 'O'"),
        ("3o3oo\noooo1\n13oo3", "line 1: 'o'.*blank: o"),
        ("#3#2#\n22221\n13223", "line 1: '#'"),
        ("#DIV/0!,,3,,\n,,,,1\n1,3,,,3", "line 1: '#DIV/0!'"),
        ("3,,3,,\n,,,,1\n#N/A,3,,,3", "line 3: '#N/A'"),
        ("3424\n4344\n4424\n2441", "line 1: .*blank: 4"),
        ("3o2oo\no3oo2\no132o", "line 1: 'o'"),
        ("[[3, None], [None, 1],\n", "line 1: not valid JSON"),
        ("5x5\n\n21  3\n3  23\n12\n  33", "line 3: .*5x5, but these 4 rows do not fit"),
        ("3 10 2\n1 2 3", "line 1: '10'"),
        ("3,,3,,\n,,,,NaN\n1,3,,,3", "line 2: 'NaN'"),
        ("Puzzle: 3.3..\n....1\n13..3", "line 1: 'Puzzle:'"),
        ("4 5\n" + GRID, "line 2: the size is given as 4x5, but the grid here is 3x5"),
        ("rows 5\ncols 3\n" + GRID, "line 3: the size is given as 5x3"),
        (GRID + "\n7x7\n", "line 5: .*no grid follows"),
        (GRID + "\n" + ".....\n" * 4, "line 5: .*edges of the grid above"),
        ("size 0\n3.\n..", "line 2: .*no cells"),
        ("3.2\n" * 201, "line 1: .*limit of 200x200"),
        pytest.param("1\n" * 400_000, "line 1: .*limit of 200x200", id="very tall"),
        ("999 999\n3.\n..", "line 2: .*limit of 200x200"),
    ],
)
def test_errors_name_the_file_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=f"^mine.txt, {message}"):
        read(text, source="mine.txt")


@pytest.mark.parametrize(
    "text",
    [
        f"{GRID}\n{TALL}",
        f"{GRID}---\n{TALL}",
        f"First\n{GRID}Second\n{TALL}",
        f"1.\n{GRID}\n2.\n{TALL}",
        f"2\n5x3\n{GRID}3x5\n{TALL}",
        f"3 5\n{GRID}5 3\n{TALL}",
    ],
)
def test_several_grids_in_a_file(text):
    assert read(text) == [WIDE, "223/2.2/2../1../.32"]


@pytest.mark.parametrize("answer", ["\n11011\n01111\n01001", "Solution:\nxx-xx\n-xxxx\n-x--x"])
def test_an_answer_is_not_taken_for_a_second_puzzle(answer):
    warnings = []
    assert read(GRID + answer, warn=warnings.append) == [WIDE]
    assert "answer" in warnings[0]


def test_tables_one_after_another_do_not_run_together():
    assert read("[[3, -1], [-1, 1]]\n[[2, 2], [-1, 0]]") == ["3./.1", "22/.0"]


def test_a_title_that_names_another_genre_is_pointed_out():
    warnings = []
    assert read("Akari 12\n" + GRID, warn=warnings.append) == [WIDE]
    assert "the title says Akari" in warnings[0]


def test_titles_authors_and_ids():
    text = f"# Warm-up\nauthor: A. Setter\n{GRID}\nid: tall\n{TALL}"
    first, second = read_text(text, source="books/set.txt")
    assert (first.id, first.title, first.author) == ("set-1", "Warm-up", "A. Setter")
    assert (second.id, second.title) == ("tall", None)


def test_a_bad_grid_does_not_lose_the_others():
    errors = []
    puzzles = read_text(f"{GRID}\n35\n..\n\n{TALL}", on_error=errors.append)
    assert [puzzle.id for puzzle in puzzles] == ["puzzle-1", "puzzle-3"]
    assert [str(error)[:11] for error in errors] == ["line 5: '5'"]


def test_the_writer_adds_only_what_a_reader_needs():
    assert write(Puzzle(WIDE.split("/")), "grid") == GRID
    assert write(Puzzle(["3223"]), "grid") == "1x4\n3223\n"
    for rows in (["1234", "....", "2..2"], ["4444", "1111", "2224", "3333"]):
        assert read(write(Puzzle(rows), "grid")) == ["/".join(rows)]
    assert write(Puzzle(["3?", "22"]), "grid") == "blank: .\n3?\n22\n"
