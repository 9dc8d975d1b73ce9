"""The exchange formats, against cases that were checked with the programs that write them."""

import json
from pathlib import Path

import pytest

from explainer.formats.reading import read_text
from explainer.formats.writing import write
from explainer.model.errors import InputError

LINES = (Path(__file__).with_name("data") / "vectors.jsonl").read_text().splitlines()
VECTORS = {vector["name"]: vector for vector in map(json.loads, LINES)}
OUR_NAMES = {
    "pzpr-url": "puzzlink",
    "pzpr-file-url": "puzzlink",
    "kanpen-url": "puzzlink",
    "loopy-id": "loopy",
    "puzzle-loop-task": "flat",
}
CAUSES = {
    "url-full-loop": "full-loop",
    "url-variant-marker": "extra rules",
    "url-sheep-wolf": "swslither",
    "url-vertex-slither": "vslither",
    "url-bad-character": "'f'",
    "url-too-long": "left over",
    "file-full-loop": "line 5: .*full-loop",
    "url-position-variant": "extra rules",
    "loopy-honeycomb": "honeycomb",
    "loopy-triangular": "triangular",
    "loopy-seed-link": "seed.*Game > Specific",
    "loopy-short": "14 cells",
    "loopy-clue-five": "'5'",
    "loopy-save-cut-off": "cut off",
    "penpa-hex": "hex",
    "penpa-extra-symbol": "symbol",
    "puzzle-loop-no-size": "--size",
}


def our_name(vector):
    return OUR_NAMES.get(vector["format"], vector["format"])


@pytest.mark.parametrize("name", [name for name in VECTORS if "refuse" not in VECTORS[name]])
def test_read(name):
    vector = VECTORS[name]
    for format in (None, our_name(vector)):
        warnings = []
        [puzzle] = read_text(vector["text"], format=format, warn=warnings.append)
        assert list(puzzle.clues) == vector["clues"]
        assert sorted(map(str, puzzle.marks)) == sorted(vector["marks"])
        assert bool(warnings) == ("warn" in vector)


@pytest.mark.parametrize("name", [name for name in VECTORS if "refuse" in VECTORS[name]])
def test_refused(name):
    for format in (None, our_name(VECTORS[name])):
        with pytest.raises(InputError, match=CAUSES[name]):
            read_text(VECTORS[name]["text"], format=format)


@pytest.mark.parametrize(
    "name", [n for n, each in VECTORS.items() if each.get("canonical") and "shading" not in each]
)
def test_written_as_the_real_program_writes(name):
    vector = VECTORS[name]
    written = write(read_text(vector["text"])[0], our_name(vector))
    assert written.strip().split("?")[-1] == vector["text"].split("?")[-1]


def test_a_position_is_written_as_pzprjs_writes_it_but_for_the_shading():
    link, file = VECTORS["url-position"]["text"], VECTORS["file-position-shaded"]["text"]
    [puzzle] = read_text(file)
    lines = file.split("\n")
    lines[7:10] = ["0 0 0 0 0 "] * 3
    assert write(puzzle, "pzprv3") == "\n".join(lines)
    parts = link.split("/")
    parts[10:13] = ["0%20" * 5] * 3
    assert write(puzzle, "puzzlink") == "/".join(parts) + "\n"


@pytest.mark.parametrize(
    ("name", "title", "author"),
    [
        ("file-metadata-history", None, "A. Setter"),
        ("janko-classic", None, "A. Setter"),
        ("penpa-margins-typed-clues", "Fuzzy zQ, zone", None),
    ],
)
def test_credits_are_kept(name, title, author):
    [puzzle] = read_text(VECTORS[name]["text"])
    assert (puzzle.title, puzzle.author) == (title, author)
