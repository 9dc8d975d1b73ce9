import pytest

from explainer import Grid, InputError, Notes, parse_edge, read_notes
from explainer.formats.file_kinds import holds_notes

A, B = parse_edge("Hr5c3"), parse_edge("Vr2c7")
FULL = """\
title: Sonntagsrätsel für Anfänger
intro: A gentle start, and one real idea.
route: [Hr5c3, Vr2c7]        # decide these first
pictures: [Vr2c7]
remarks:
  Hr5c3: This is the move that the puzzle was built around – café’s own.
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "notes.yaml").write_bytes(text.encode(encoding))
        return tmp_path / "notes.yaml"

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_notes_are_read_however_an_editor_saved_them(saved, encoding):
    path = saved(FULL.replace("\n", "\r\n"), encoding)
    assert read_notes(path) == Notes(
        "Sonntagsrätsel für Anfänger",
        "A gentle start, and one real idea.",
        (A, B),
        {A: "This is the move that the puzzle was built around – café’s own."},
        (B,),
    )
    assert holds_notes(path)


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("", Notes()),
        ("# later\n", Notes()),
        ("---\n", Notes()),
        ("title:\nintro: ''\nroute: ~\nremarks:\npictures:\n", Notes()),
        ("pictures: []", Notes(pictures=())),
        ("title: 2024", Notes(title="2024")),
        ("title: no", Notes(title="no")),
        ("route: hr5c3", Notes(route=(A,))),
        ("route: HR5C3, vr2c7 Hr5c3", Notes(route=(A, B))),
        ("route:\n- Hr5c3\n- Vr2c7", Notes(route=(A, B))),
        ("intro: |\n  One.\n\n  <b>Two</b>.\n", Notes(intro="One.\n\n<b>Two</b>.")),
        ("remarks:\n- hr5c3: one\n    two\n- Vr2c7:", Notes(remarks={A: "one two"})),
    ],
)
def test_notes_are_read_as_people_type_them(saved, text, notes):
    assert read_notes(saved(text)) == notes
    assert holds_notes(saved(text))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("title: x\nrout:\n  - Hr5c3", 2, "did you mean 'route'"),
        ("route:\n  - Hr5c3\n  - r5c3", 3, "'r5c3' is not an edge"),
        ("pictures: [Hr5c3, Vr2c12]", 1, "no edge Vr2c12 on this 10x10 grid"),
        ("remarks:\n  Hr12c1:\n    far off", 2, "no edge Hr12c1"),
        ("remarks:\n  Hr5c3: a\n  hr5c3: b", 3, "Hr5c3 has two remarks"),
        ("remarks: lovely", 1, "Hr3c4: your remark"),
        ("remarks:\n  Hr5c3: [a]", 2, "put it in quotes"),
        ("\ntitle: Sunday: a puzzle", 2, "put quotes round text"),
        ("just prose", 1, "keys among title, intro"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(saved, text, line, cause):
    with pytest.raises(InputError, match=f"notes.yaml, line {line}: .*{cause}"):
        read_notes(saved(text), grid=Grid(10, 10))


def test_words_that_yaml_takes_for_a_comment_get_a_warning(saved):
    warnings = []
    read_notes(saved("title: Puzzle #12\nintro: Hello  # a comment"), warn=warnings.append)
    (warning,) = warnings
    assert "line 1" in warning
    assert "'#12'" in warning
