"""Seeded properties: what is written is read back, and nothing read raises a foreign error."""

import json
import random
from itertools import product
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from explainer.formats.names import READ_FORMATS, WRITE_FORMATS
from explainer.formats.reading import read_text
from explainer.formats.writing import write, write_all
from explainer.model.errors import InputError
from explainer.model.facts import Mark
from explainer.model.puzzle import Puzzle
from tests.sizes import sized

VECTORS = Path(__file__).with_name("data") / "vectors.jsonl"
ALPHABETS = ("01234....", "0123", ".", "......3", "01234.?", "12?", "01", "12", "?")
SIDES = (1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 9, 16, 25)


def random_puzzle(rng, sides=SIDES):
    rows, cols, alphabet = rng.choice(sides), rng.choice(sides), rng.choice(ALPHABETS)
    puzzle = Puzzle(["".join(rng.choices(alphabet, k=cols)) for _ in range(rows)])
    marked, lines = rng.choice((0, 0, 0.3, 1)), rng.choice((0, 0.5, 1))
    edges = [edge for edge in puzzle.grid.edges() if rng.random() < marked]
    return evolve(puzzle, marks=[Mark(edge, rng.random() < lines) for edge in edges])


def kept_by(format, puzzle):
    clues = puzzle.clues
    if format == "loopy":
        clues = tuple(row.replace("?", ".") for row in clues)
    return clues, set() if format in ("grid", "loopy") else set(puzzle.marks)


def sides_for(format):
    return [side for side in SIDES if side > 2 or format != "loopy"]


def contents(puzzles):
    return [(puzzle.clues, set(puzzle.marks)) for puzzle in puzzles]


@pytest.mark.parametrize("format", WRITE_FORMATS)
def test_every_writer_round_trips(format):
    rng = random.Random(1)
    for _ in range(200):
        puzzle = random_puzzle(rng, sides_for(format))
        text = write(puzzle, format)
        for named in (None, format):
            read = read_text(text, format=named, warn=pytest.fail)
            assert contents(read) == [kept_by(format, puzzle)], text


@pytest.mark.parametrize("format", WRITE_FORMATS)
def test_a_collection_round_trips(format):
    rng = random.Random(2)
    for _ in range(100):
        sides = rng.sample(sides_for(format)[:-1], 2)
        puzzles = [random_puzzle(rng, sides) for _ in range(rng.randint(2, 4))]
        text = "".join(write_all(puzzles, format))
        read = read_text(text, warn=pytest.fail)
        assert contents(read) == [kept_by(format, puzzle) for puzzle in puzzles], text


@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (1, 2), (2, 1), (3, 1), (4, 1), (2, 2), (1, 4)])
def test_every_tiny_grid_round_trips(rows, cols):
    for cells in product("123.", repeat=rows * cols):
        puzzle = Puzzle(["".join(cells[n : n + cols]) for n in range(0, len(cells), cols)])
        assert read_text(write(puzzle, "grid")) == [puzzle]


def typed(rng, puzzle):
    """The puzzle as someone might type it."""
    separator = rng.choice(["", "", " ", ", ", ",", ";", "\t"])
    blanks = [*".-_*?xn"] + {"": [" "], " ": ["-1"]}.get(separator, ["", "-1"]) * 3
    blank = rng.choice(blanks)
    lines = [separator.join(blank if c == "." else c for c in row) for row in puzzle.clues]
    sides = rng.sample([puzzle.rows, puzzle.cols], 2)
    lines[:0] = rng.choice([[], [], ["{} {}".format(*sides)], ["{}x{}".format(*sides)]])
    lines[:0] = rng.choice([[], ["Puzzle 12"], ["# from a book", ""]])
    return "\n".join(lines) + "\n"


def test_typed_grids_are_read_right_or_refused():
    rng = random.Random(3)
    refused = 0
    for _ in range(1000):
        rows, cols = rng.randint(3, 10), rng.randint(3, 10)
        puzzle = Puzzle(["".join(rng.choices("012233.....", k=cols)) for _ in range(rows)])
        text = typed(rng, puzzle)
        assert contents(read_text(text, size=puzzle.grid)) == contents([puzzle]), text
        try:
            assert contents(read_text(text)) == contents([puzzle]), text
        except InputError:
            refused += 1
    assert refused < 30


def test_a_slip_in_a_typed_grid_is_never_read_as_a_smaller_one():
    rng = random.Random(4)
    for _ in range(1000):
        side = rng.randint(4, 9)
        rows = [rng.choices("012233.....", k=side) for _ in range(side)]
        row, place = rng.choice(rows), rng.randrange(side)
        row[place] = rng.choice(["", "..", "5", "O", "l", "3e", "@", "9"])
        separator = rng.choice(["", " ", ","]) if row[place] else ""
        text = "\n".join(separator.join(row) for row in rows)
        with pytest.raises(InputError):
            read_text(text)


def read_or_refuse(text, **options):
    try:
        puzzles = read_text(text, **options)
    except InputError as error:
        message = str(error)
    else:
        assert puzzles
        return
    assert message
    assert "\n" not in message


@settings(derandomize=True, max_examples=sized(60, 300), deadline=None, database=None)
@given(
    st.text() | st.binary() | st.text("0123459.-?x ,\t\n/+|#:"),
    st.none() | st.sampled_from(READ_FORMATS),
    st.sampled_from([None, "1x1", "2x3"]),
)
def test_any_text_is_read_or_refused(text, format, size):
    read_or_refuse(text, format=format, size=size)


def test_damaged_texts_are_read_or_refused():
    rng = random.Random(5)
    samples = [json.loads(line)["text"] for line in VECTORS.read_text().splitlines()]
    for _ in range(20):
        puzzle = random_puzzle(rng, (3, 4, 5))
        samples += [write(puzzle, "art"), write(puzzle, "json"), typed(rng, puzzle)]
    pieces = [*'0123459.-?x ,\t\n/+|#:&%"[]{}²٣\ud800', "", "\n\n", "9" * 5000, "0 0\n", "0x0\n"]
    for _ in range(3000):
        text = rng.choice(samples)
        for _ in range(rng.randint(1, 3)):
            start = rng.randint(0, len(text))
            end = start + rng.choice((0, 1, 1, 5, 10_000))
            text = text[:start] + rng.choice([*pieces, rng.choice(samples)]) + text[end:]
        format = rng.choice(READ_FORMATS) if rng.random() < 0.2 else None
        read_or_refuse(text, format=format, size=rng.choice((None, None, None, "3x5")))
