import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explainer.formats.file_names import file_stems

SEEDED = settings(derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize(
    ("text", "stem"),
    [
        ("パズル 1", "パズル-1"),
        ("задача/2", "задача-2"),
        ("पहेली", "पहेली"),
        ("cafe\u0301", "café"),
        ("★", "black-star"),
        ("❤\ufe0f 2", "heavy-black-heart-2"),
        ("a\u202eb", "a-b"),
    ],
)
def test_an_id_in_any_script_stays_readable(text, stem):
    assert [*file_stems([text]), *file_stems([text], after="p")] == [stem, f"p-{stem}"]


@SEEDED
@given(st.text(st.characters(max_codepoint=127), max_size=12), st.integers(1, 20))
def test_an_ascii_id_keeps_the_names_of_version_1(text, times):
    text *= times
    alone = re.sub(r"[^\w.-]+", "-", text)[:50].strip(".-") or "puzzle"
    after = "p-" + re.sub(r"[^A-Za-z0-9_-]+", "-", text)[:80]
    assert list(file_stems([text, text])) == [alone, f"{alone}-2"]
    assert list(file_stems([text, text], after="p")) == [after, f"{after}-2"]


@SEEDED
@given(st.lists(st.text(max_size=5), max_size=6), st.sampled_from(["", "p"]))
@pytest.mark.thorough
def test_any_ids_get_distinct_names_that_a_file_can_have(ids, after):
    ids = [*ids, *(each * 90 for each in ids), "𠮷" * 90, "é", "E\u0301"]
    stems = list(file_stems(ids, after))
    assert len({stem.casefold() for stem in stems}) == len(ids)
    for stem in stems:
        assert len(stem.encode()) < 200
        assert not re.search(r'^[.-]|[\s\x00-\x1f/\\:*?"<>|#%]', stem)
