import pytest
from attrs import evolve

from explainer import InputError, Mark, solve
from explainer.analysis.books import book
from tests.analysis.auditing.samples import NONE, SEVERAL, SOUND, audited, book_of
from tests.render.books.samples import small_book

PLAIN = ("grades", "hints", "techniques")


def test_each_hint_is_a_true_move_at_the_crux():
    for entry in small_book().entries:
        hint, trace = entry.hint, solve(entry.puzzle)
        assert set(entry.loop) == set(trace.lines())
        assert hint.puzzle.marks == entry.grade.crux.position.marks()
        assert hint.new_marks
        assert all(mark.line == (mark.edge in entry.loop) for mark in hint.new_marks)


def test_the_books_own_techniques_finish_its_puzzles_and_have_examples():
    articles = small_book().articles
    taught = [each.technique.id for each in articles]
    for entry in small_book().entries:
        assert solve(entry.puzzle, only=taught).status == "solved"
        assert entry.hint.technique.id in taught
    assert all(each.example.steps for each in articles)


def test_sorting_keeps_every_puzzle_even_a_repeat():
    puzzles = [SOUND[7], SOUND[0], SOUND[7]]
    assert audited(SOUND[0]).difficulty < audited(SOUND[7]).difficulty
    for sort, ids in (
        ("given", "p7 easy p7"),
        ("difficulty", "easy p7 p7"),
        ("teaching", "easy p7 p7"),
    ):
        made = book(puzzles, sort=sort, without=PLAIN)
        assert [each.puzzle.id for each in made.entries] == ids.split()
        assert not made.articles


def test_a_puzzle_that_takes_a_search_has_a_hint_and_a_page():
    made = book([SOUND[2]], rules=book_of("search"))
    assert made.entries[0].hint.technique.tier == made.articles[0].technique.tier == "search"


def test_a_wrong_mark_does_not_spoil_the_solution():
    (plain,) = book([SOUND[0]], without=PLAIN).entries
    marked = evolve(SOUND[0], marks=[Mark(plain.loop[0], False)])
    assert book([marked], without=PLAIN).entries == (plain,)


@pytest.mark.parametrize(
    ("puzzles", "options", "cause"),
    [
        ([NONE, SOUND[0], SEVERAL], {}, "1, none, has no solution; number 3, several, has more"),
        ([], {}, "at least one"),
        (SOUND, {"sort": "size"}, "cannot be sorted by 'size'"),
        (SOUND, {"without": "index"}, "no part 'index'"),
    ],
)
def test_refusals(puzzles, options, cause):
    with pytest.raises(InputError, match=cause):
        book(puzzles, **options)
