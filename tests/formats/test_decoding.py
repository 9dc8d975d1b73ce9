"""Every kind of file that a user gives is read alike, however it was saved."""

import json
import random
from pathlib import Path

import pytest

from explainer.formats.decoding import text_of
from explainer.formats.reading import read_text
from explainer.model.errors import InputError
from explainer.publish.lessons.lesson import read_lesson
from explainer.publish.reference.entries import entry_of
from explainer.rulebook.book import shipped_rules
from explainer.rulebook.loading import load_rule

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WESTERN = (*UNICODE, "cp1252")
GRID = ".122.\n32...\n.2.32\n2.2.2\n...23\n"
GRIDS = (
    "33.\n..2",
    *(GRID.replace(".", blank) for blank in ".·•"),
    "3,,3\n,,1\n1,3,\n",
    '{"clues": ["33."]}',
)
TITLES = ("", "Rätsel", "São João", "ÉTÉ", "© 2020 Åsa", "Niño ½ €", "“Sunday” – 5×5…")
RULE = """\
id: mine
name: Zéro à côté
tier: basics
routine: True
say: Nothing touches $r1c1.
match: [clue r1c1 0]
then: [cross Hr1c1]
"""


def saved(text, encoding):
    return text.replace("\n", "\r\n").encode(encoding)


@pytest.mark.parametrize("encoding", WESTERN)
def test_short_texts_come_back_whole(encoding):
    for text in (f"{title}\n{grid}".lstrip() for title in TITLES for grid in GRIDS):
        assert text_of(text.encode(encoding)) == text_of(saved(text, encoding)) == text


@pytest.mark.parametrize(
    "text", ["5×5\n" + GRID.replace(".", "×"), f"très ½\n{GRID}", "À São João\n3·3\n··1\n"]
)
def test_western_text_is_not_taken_for_japanese(text):
    assert text_of(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", [*UNICODE, "cp932"])
@pytest.mark.parametrize(
    "text", ["問題\n３３．\n．．２", "３３.\n..２\n", f"スリザーリンク\n{GRID}", f"パズル\n{GRID}"]
)
def test_japanese_comes_back_whole(text, encoding):
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("Задача", "cp1251"), ("Šesť", "cp1250"), ("数回谜题", "gbk"), ("Rätsel für ç", "mac_roman")],
)
def test_another_code_page_spoils_no_clue(title, encoding):
    [puzzle] = read_text(saved(f"{title}\n{GRID}", encoding))
    assert puzzle.clues == tuple(GRID.split())


@pytest.mark.parametrize(
    "data", [bytes(100), random.Random(1).randbytes(2000), GRID.encode("utf-16")[:-1]]
)
def test_binary_and_damaged_files_are_refused(data):
    with pytest.raises(InputError, match="mine: it is not text"):
        text_of(data, "mine")


def outcome(data):
    said = []
    try:
        return read_text(data, warn=said.append), said
    except InputError as error:
        return str(error)


@pytest.mark.parametrize("cases", ["vectors.jsonl", "faults.jsonl"])
def test_every_format_reads_alike_as_windows_saves_it(cases):
    for line in (Path(__file__).with_name("data") / cases).read_text().splitlines():
        text = json.loads(line)["text"].replace("\r\n", "\n")
        for encoding in WESTERN:
            assert outcome(saved(text, encoding)) == outcome(text.encode()), (text, encoding)


@pytest.mark.parametrize("encoding", WESTERN)
def test_a_rule_and_its_page(tmp_path, encoding):
    (path := tmp_path / "mine.yaml").write_bytes(saved(RULE, encoding))
    rule = load_rule(path)
    assert (rule.name, rule.routine) == ("Zéro à côté", True)
    assert entry_of(rule, [], shipped_rules().plus([rule])).source == RULE


@pytest.mark.parametrize("encoding", WESTERN)
def test_a_lesson(tmp_path, encoding):
    text = "---\ntitle: Zéro\nsummary: Of mine.\n---\nVoilà.\n"
    (path := tmp_path / "mine.md").write_bytes(saved(text, encoding))
    lesson = read_lesson(path, shipped_rules())
    assert (lesson.title, lesson.text.lstrip()) == ("Zéro", "Voilà.\n")
