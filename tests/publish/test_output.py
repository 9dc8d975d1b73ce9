import pytest

from explainer.formats.saving import Guard
from explainer.model.errors import InputError
from explainer.publish.link_check import LinkCheck
from explainer.publish.output import MANIFEST, check_apart, replacing
from tests.publish.sites import files_in


def publish(out, files, guard=None):
    with replacing(out, guard) as draft:
        for path, text in files.items():
            draft.write(path, text)


def contents(out):
    return {path: data.decode() for path, data in files_in(out).items() if path != MANIFEST}


def test_a_new_site_removes_only_what_the_last_one_wrote(tmp_path):
    publish(tmp_path, {"index.html": "1", "old/a.html": "1", "shared/b.html": "1"})
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "shared" / "notes.txt").write_text("mine")
    publish(tmp_path, {"index.html": "2"})
    assert contents(tmp_path) == {"index.html": "2", "CNAME": "mine", "shared/notes.txt": "mine"}
    assert not (tmp_path / "old").exists()


@pytest.mark.parametrize("theirs", ["b.html", "c"])
def test_a_file_of_someone_elses_stops_the_build_before_anything_changes(tmp_path, theirs):
    publish(tmp_path, {"a.html": "1"})
    (tmp_path / theirs).write_text("mine")
    before = files_in(tmp_path)
    with pytest.raises(InputError, match="was not written by this builder"):
        publish(tmp_path, {"a.html": "2", "b.html": "2", "c/d.html": "2"})
    assert files_in(tmp_path) == before


def test_an_empty_file_is_replaced_and_another_only_if_forced(tmp_path):
    (tmp_path / "a.html").touch()
    publish(tmp_path, {"a.html": "1"})
    (tmp_path / "a.html").chmod(0o640)
    (tmp_path / "b.html").write_text("mine")
    publish(tmp_path, {"a.html": "2", "b.html": "2"}, Guard(force=True))
    assert contents(tmp_path) == {"a.html": "2", "b.html": "2"}
    assert (tmp_path / "a.html").stat().st_mode & 0o777 == 0o640


def test_an_interrupted_first_build_leaves_nothing(tmp_path):
    def interrupted():
        with replacing(tmp_path / "build" / "site") as draft:
            draft.write("index.html", "")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert not list(tmp_path.iterdir())


def test_a_damaged_list_of_files_deletes_nothing_outside_the_site(tmp_path):
    out, kept = tmp_path / "site", tmp_path / "kept.txt"
    kept.write_text("mine")
    out.mkdir()
    (out / "link").symlink_to(tmp_path)
    (out / MANIFEST).write_text(f"../kept.txt\n{kept}\nlink/kept.txt\n")
    publish(out, {"index.html": ""})
    assert kept.read_text() == "mine"


def test_names_that_differ_only_in_case_are_refused(tmp_path):
    with pytest.raises(InputError, match="one file on some systems"):
        publish(tmp_path, {"a.html": "", "A.html": ""})


def test_a_site_is_not_written_among_its_sources(tmp_path):
    with pytest.raises(InputError, match="which the site is made from"):
        check_apart(tmp_path / "site", [tmp_path])


def test_links_are_checked_to_the_fragment():
    good = ["b%20c.html#here", "../top.html#puzzle=x", "#own", "https://example.org/"]
    bad = [
        "gone.html",
        "b%20c.html#gone",
        "#gone",
        "/top.html",
        "../../top.html",
        "//host/top.html",
    ]
    check = LinkCheck()
    check.add("in/a.html", '<p id="own">' + "".join(f'<a href="{link}">' for link in good + bad))
    check.add("in/b c.html", '<p id="here">')
    check.add("top.html", "")
    assert [link for _, link in check.broken()] == bad
