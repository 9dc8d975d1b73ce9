import pytest

from explainer import InputError, Puzzle, audit
from explainer.analysis.generating import GaveUpError, generate
from explainer.model.facts import parse_fact
from explainer.model.geometry import Grid
from tests.analysis.generating.sample_drafts import (
    IMAGES,
    check_completion,
    closed_under,
    held,
    sample_draft,
)

LAYOUT = Puzzle(["?.??.", "??.??", ".???.", "??.??", ".??.?"], title="Bow", author="Me")


@pytest.mark.parametrize("number", range(21))
@pytest.mark.thorough(after=10)
def test_a_completion_keeps_digits_cells_marks_and_symmetry(number):
    draft, symmetry = sample_draft(number, 4)
    (puzzle,) = generate(draft=draft, symmetry=symmetry, seed=number)
    check_completion(draft, symmetry, puzzle)


@pytest.mark.parametrize("symmetry", IMAGES)
def test_each_symmetry_holds_with_no_draft(symmetry):
    (puzzle,) = generate("5x5", symmetry=symmetry, tier="patterns")
    assert held(puzzle) == closed_under(held(puzzle), symmetry, Grid(5, 5))
    assert len(held(puzzle)) < 25


def test_the_loop_winds_and_the_credits_stay():
    puzzles = list(generate(draft=LAYOUT, count=3))
    assert len({puzzle.clues for puzzle in puzzles}) == 3
    for puzzle in puzzles:
        assert len(check_completion(LAYOUT, "rotational", puzzle)) >= 0.65 * 36
        assert (puzzle.title, puzzle.author) == ("Bow", "Me")
    assert list(generate(draft=LAYOUT, count=2, jobs=2)) == puzzles[:2]


def test_a_theme_that_leaves_no_room_to_wind_is_still_completed():
    draft = Puzzle(["....00", "....00", "....00", "000000"])
    check_completion(draft, "none", *generate(draft=draft))


@pytest.mark.parametrize("draft", [LAYOUT, Puzzle(["3....", ".....", "..1..", ".....", "....2"])])
@pytest.mark.parametrize(
    ("wishes", "is_met"),
    [
        ({"tier": "corners"}, lambda found: found.tier == "corners"),
        ({"requires": ["adjacent-threes"]}, lambda found: "adjacent-threes" in found.required),
        ({"difficulty": (2.5, 3)}, lambda found: 2.5 <= found.difficulty <= 3),
    ],
)
@pytest.mark.thorough(after=1)
def test_the_audit_agrees_with_what_was_asked(draft, wishes, is_met):
    (puzzle,) = generate(draft=draft, symmetry="rotational", **wishes)
    check_completion(draft, "rotational", puzzle)
    assert is_met(audit(puzzle))


@pytest.mark.parametrize(
    ("clues", "marks", "reason"),
    [
        ("03../..2./....", [], "^No loop fits the 0 at r1c1 and the 3 at r1c2 together.$"),
        ("0.../..2./....", ["line Hr1c2", "cross Hr4c4", "cross Vr1c3", "cross Hr1c3"], "line"),
        ("0.../..2./....", ["line Hr1c1", "cross Hr4c4"], "the 0 at r1c1 together with the line"),
        ("?.../..../....", [], "gave up after 2"),
    ],
)
def test_a_draft_that_cannot_be_completed_gets_the_reason(clues, marks, reason):
    draft = Puzzle(clues.split("/"), map(parse_fact, marks))
    with pytest.raises(GaveUpError, match=reason) as raised:
        list(generate(draft=draft, attempts=2))
    assert "r2c3" not in str(raised.value)
    assert "r3c4" not in str(raised.value)


def test_a_draft_with_nothing_left_to_choose():
    with pytest.raises(GaveUpError, match="no cell that may gain a clue"):
        list(generate(draft=Puzzle(["2..", "..."], open=())))
    assert next(generate(draft=Puzzle(["323"], open=()))).clues == ("323",)


@pytest.mark.parametrize(
    ("symmetry", "cause"), [("mirror", "r1c1 needs one at r1c3"), ("quarter", "square grid")]
)
def test_a_symmetry_that_the_draft_rules_out(symmetry, cause):
    with pytest.raises(InputError, match=cause):
        generate(draft=Puzzle(["?..", "..."]), symmetry=symmetry)
