import os
import sys

import pytest

from explainer import compiled as module
from explainer.compiled import compiled


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Gives the texts in a folder of sources, and whether they had to be read for that."""
    monkeypatch.setattr(module, "_CACHE", tmp_path / "cache")
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    (sources := tmp_path / "sources").mkdir()
    (sources / "a").write_text("one")

    def read():
        made = []

        def make():
            made.append(True)
            return sorted(path.read_text() for path in sources.iterdir())

        return compiled("texts", make, [sources]), bool(made)

    return read


def test_any_change_to_the_sources_is_seen_even_at_the_same_size_and_time(read, tmp_path):
    first = tmp_path / "sources/a"
    assert [read(), read()] == [(["one"], True), (["one"], False)]
    before = first.stat()
    first.write_text("two")
    os.utime(first, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert read() == (["two"], True)
    first.with_name("b").write_text("more")
    assert read() == (["more", "two"], True)
    first.unlink()
    assert [read(), read()] == [(["more"], True), (["more"], False)]
    assert len(list((tmp_path / "cache").iterdir())) == 1


@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_file_cut_short_is_made_again(read, tmp_path, kept):
    read()
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(file.read_bytes()[: int(kept * file.stat().st_size)])
    assert [read(), read()] == [(["one"], True), (["one"], False)]


def test_nothing_is_kept_where_it_cannot_or_may_not_be(read, tmp_path, monkeypatch):
    (tmp_path / "cache").touch()
    assert [read(), read()] == [(["one"], True)] * 2
    (tmp_path / "cache").unlink()
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    assert [read(), read()] == [(["one"], True)] * 2
