"""A rebuild works out only what has changed, and gives what a fresh build would."""

import shutil
from collections import Counter

import pytest

from explainer.publish.building import build
from explainer.publish.lessons.course import load_course
from explainer.publish.plan import Collection, Plan
from explainer.publish.reuse import Parts
from explainer.rulebook.loading import parse_rule
from tests.publish.sites import PUZZLES, files_in, rules_named
from tests.rulebook.test_loading import RULE

LESSON = "---\ntitle: {}\nsummary: Short.\npuzzles: {{own: own.txt}}\n---\n\n{}\n\n:: loops own\n"


@pytest.fixture
def lessons(tmp_path):
    (folder := tmp_path / "lessons").mkdir()
    (folder / "own.txt").write_text(".2.\n.03\n.3.\n")
    for name in "one", "two":
        (folder / f"{name}.md").write_text(LESSON.format(name, "Words."))
    return folder


def built(lessons, cache=None):
    """The files, and how many parts of each kind were worked out."""
    book = rules_named("zero", "clue-over")
    plan = Plan(load_course([lessons], book), [Collection("Tiny", PUZZLES[2:3])])
    out, made = lessons.parent / "site", Counter()

    def watch(results, count, what):
        made[what] += count
        return results

    shutil.rmtree(out, ignore_errors=True)
    build(plan, out, watch=watch, cache=cache)
    return files_in(out), dict(+made)


def test_only_what_has_changed_is_made_again(lessons, tmp_path):
    cache = tmp_path / "cache"
    assert built(lessons, cache)[1] == {
        "Lessons": 2,
        "Techniques": 2,
        "Walkthroughs": 1,
        "Reports": 1,
    }
    for name, text, count in (
        ("one.md", LESSON.format("one", "Other words."), 1),
        ("own.txt", "33\n", 2),
        ("one.md", LESSON.format("Another title", "Other words."), 2),
    ):
        (lessons / name).write_text(text)
        files, made = built(lessons, cache)
        assert made == {"Lessons": count}
    assert files == built(lessons)[0]
    assert len(list(cache.iterdir())) == 6


def test_a_part_is_made_again_if_it_is_damaged_or_the_rules_change(tmp_path):
    def doubled(book, factor):
        return list(Parts(tmp_path, book).each(lambda new: [n * factor for n in new], [1, 2], str))

    book = rules_named("zero")
    assert doubled(book, 2) == doubled(book, 3) == [2, 4]
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:-1])
    assert doubled(book, 3) == [3, 6]
    assert doubled(book.plus([parse_rule(RULE)]), 4) == [4, 8]
