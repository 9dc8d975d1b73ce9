import json

import pytest

from explainer.formats.reading import read_text
from explainer.formats.writing import write
from explainer.model.drafts import open_cells
from explainer.model.errors import InputError
from explainer.model.geometry import Cell, Grid
from explainer.model.puzzle import Puzzle

FULL = ("3???", "??2?", "????", "?1??")
SPARSE = ("3.?.", "..2.", "?...", ".1.?")


def draft(text, **options):
    (puzzle,) = read_text(text, draft=True, **options)
    return puzzle


def as_saved(rows):
    plain = "\n".join(rows)
    yield from (plain, f"4x4\n{plain}\n", f"My theme\n\n{plain}\n", "/".join(rows), "".join(rows))
    yield plain.replace("\n", "\r\n").encode("utf-16")
    yield plain.replace("?", "\N{FULLWIDTH QUESTION MARK}")
    for gap in " ,;\t":
        yield "\n".join(gap.join(row) for row in rows)
    for clues in (list(rows), list(map(list, rows)), "".join(rows), "/".join(rows)):
        yield json.dumps({"clues": clues})
    for format in ("art", "puzzlink", "pzprv3"):
        yield write(Puzzle(rows), format)


@pytest.mark.parametrize("rows", [FULL, SPARSE, ("????",) * 4, ("....",) * 4])
def test_a_question_mark_in_a_draft_is_never_a_blank(rows):
    for text in as_saved(rows):
        assert draft(text).clues == rows, text


@pytest.mark.parametrize("text", ["3 ? \n  2 \n?   \n 1 ?", "3,,?,\n,,2,\n?,,,\n,1,,?"])
def test_blanks_may_be_unseen(text):
    assert draft(text).clues == SPARSE


def test_outside_a_draft_it_may_still_be_the_blank():
    assert read_text("\n".join(FULL))[0].clues == tuple(row.replace("?", ".") for row in FULL)


@pytest.mark.parametrize("format", ["grid", "json"])
@pytest.mark.parametrize("taken", [slice(0), slice(1), slice(None, None, 2), slice(None)])
def test_open_cells_are_written_and_read_back(format, taken):
    opened = tuple(Grid(9, 9).cells())[2:][taken]
    puzzle = Puzzle(["3?" + "." * 7, *["." * 9] * 8], open=opened)
    assert draft(write(puzzle, format)) == read_text(write(puzzle, format))[0] == puzzle


@pytest.mark.parametrize("line", ["open: r1c2 r2c1", "# Open: R1C2, R2C1", "open = r2c1 r1c1 r1c2"])
def test_open_cells_as_people_type_them(line):
    found = draft("\n".join([line, *SPARSE]))
    assert (found.clues, found.open, found.title) == (SPARSE, (Cell(1, 2), Cell(2, 1)), None)


def test_which_blanks_are_open_when_none_are_listed():
    assert open_cells(Puzzle(["3.", "2?"])) == set()
    assert open_cells(Puzzle(["3.", "2."])) == {Cell(1, 2), Cell(2, 2)}


@pytest.mark.parametrize(
    ("listed", "cause"),
    [(["r9c1"], "r9c1 is off the 4x4"), (True, "list of cells"), (["Hr1c1"], "not a cell")],
)
def test_a_bad_list_is_refused_only_in_a_draft(listed, cause):
    text = json.dumps({"clues": SPARSE, "open": listed})
    with pytest.raises(InputError, match=cause):
        draft(text)
    assert read_text(text)[0].open is None


def test_a_format_with_no_room_for_them_says_so():
    warnings = []
    write(Puzzle(SPARSE, open=()), "puzzlink", warn=warnings.append)
    assert "open cells" in warnings[0]
