import random

import pytest
from attrs import evolve

from explainer.analysis.hint_lessons import known_to, unlocked
from explainer.analysis.hints import hint
from explainer.analysis.mistakes import Change, check_marks, last_right
from explainer.analysis.review import FORCED, GUESSED, HINTED, WRONG, Help, review, to_practise
from explainer.analysis.solving import solve
from explainer.model.facts import Mark, parse_fact
from explainer.model.tiers import BASICS, PATTERNS, TIERS
from explainer.model.trace import marks_of
from explainer.rulebook.book import shipped_rules
from tests.analysis.learners import is_proved, position, solution_of

BOOK = shipped_rules()
PUZZLE = position("2.3../21..1/.23.1/222.2/..223")


def in_order(puzzle, **options):
    return [Mark(*each) for each in solve(puzzle, **options).position().items()]


def reviewed(course, helps=()):
    marks = {}
    for change in course:
        marks = {each: None for each in (*marks, *change.added) if each not in change.removed}
    loop = {mark.edge for mark in solution_of(PUZZLE) if mark.line}
    return review(evolve(PUZZLE, marks=marks), loop, course, helps, BOOK)


def one_by_one(marks):
    return [Change((mark,)) for mark in marks]


@pytest.mark.parametrize("kinds", [(True, False), (True,)], ids=["with crosses", "lines only"])
def test_a_reasoned_solve_has_no_guess(kinds):
    marks = [mark for mark in in_order(PUZZLE) if mark.line in kinds]
    judged = reviewed(one_by_one(marks))
    assert [(each.mark, each.kind) for each in judged] == [(mark, FORCED) for mark in marks]
    assert not to_practise(judged)


def test_in_any_order_each_reason_rests_on_the_marks_before_it():
    lines = [mark for mark in in_order(PUZZLE) if mark.line]
    random.Random(3).shuffle(lines)
    judged = reviewed(one_by_one(lines))
    assert {each.kind for each in judged} == {FORCED, GUESSED}
    for number, each in enumerate(judged):
        assert each.before == tuple(lines[:number])
        supposed = (each.mark.flipped(),) * each.supposed
        assert is_proved(evolve(PUZZLE, marks=each.before + supposed), each.steps)
        if each.supposed:
            assert each.steps[-1].is_contradiction
        elif each.kind == FORCED:
            assert each.mark in marks_of(each.steps)


def test_a_drag_is_forced_from_either_end():
    lines = [mark for mark in in_order(PUZZLE) if mark.line]
    drags = [Change(tuple(reversed(lines[n : n + 3]))) for n in range(0, len(lines), 3)]
    assert {each.kind for each in reviewed(drags)} == {FORCED}


def test_hints_and_wrong_turns_are_what_to_practise():
    easy = in_order(PUZZLE, max_tier=PATTERNS)
    given = hint(evolve(PUZZLE, marks=easy))
    rest = [mark for mark in in_order(PUZZLE) if mark not in (*easy, *given.new_marks)]
    wrong, tapped = rest[0].flipped(), rest[1].flipped()
    course = [
        *one_by_one([*easy, wrong]),
        Change(given.new_marks),
        Change((rest[0],), (wrong,)),
        Change((tapped,)),
        Change((rest[1],), (tapped,)),
        *one_by_one(rest[2:]),
    ]
    judged = reviewed(course, [Help(HINTED, given.new_marks, given.technique.id)])
    assert [each.mark for each in judged if each.kind == WRONG] == [wrong]
    assert tuple(each.mark for each in judged if each.kind == HINTED) == given.new_marks
    assert to_practise(judged)[given.technique][HINTED] == 1


@pytest.mark.parametrize("rows", ["2.3../21..1/.23.1/222.2/..223", "3.../..../.22./...."])
def test_going_back_ends_at_the_last_position_that_is_right(rows):
    puzzle, chance, seen = position(rows), random.Random(5), set()
    for _ in range(8):
        boards, course = [{}], []
        for edge in chance.choices(list(puzzle.grid.edges())[:7], k=6):
            mark, old = Mark(edge, chance.random() < 0.5), boards[-1].get(edge)
            boards.append({**boards[-1], edge: mark})
            course.append(Change((mark,), (old,) if old else ()))
        positions = [evolve(puzzle, marks=board.values()) for board in reversed(boards)]
        expected = next(n for n, each in enumerate(positions) if not check_marks(each).has_mistake)
        undone, facts = last_right(positions[0], (), course)
        assert (undone, set(facts)) == (expected, set(positions[expected].marks))
        seen.add(undone)
    assert len(seen) > 2


def test_going_back_passes_wrong_notes_and_leaves_out_what_no_longer_fits():
    right = in_order(PUZZLE)[0]
    shade, far = parse_fact("same r1c1 outside"), parse_fact("line Hr9c9")
    assert "line Hr1c1" in map(str, solution_of(PUZZLE))
    course = [Change((right,)), Change((shade,), (far,))]
    assert last_right(evolve(PUZZLE, marks=[right]), [shade], course) == (1, (right,))
    assert last_right(evolve(PUZZLE, marks=[right.flipped()]), (), []) is None


def test_the_earliest_lesson_that_helps_unlocks_a_position():
    lessons = [[rule.id for rule in BOOK if rule.tier == tier] for tier in TIERS]
    stalled = evolve(PUZZLE, marks=in_order(PUZZLE, max_tier=BASICS))
    assert hint(stalled, rules=known_to(["no-such-rule"], BOOK)).status == "stuck"
    assert unlocked(stalled, [], lessons, BOOK).technique.tier == PATTERNS
    stalled = evolve(PUZZLE, marks=in_order(PUZZLE, max_tier=PATTERNS))
    assert unlocked(stalled, [], lessons, BOOK).technique.tier == solve(PUZZLE).tier != PATTERNS
