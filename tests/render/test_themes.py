from random import Random

import pytest

from explainer import Puzzle, moves_of, read, solve, walkthrough
from explainer.language.grammar import counted
from explainer.model.symmetry import TURNS
from explainer.render import overview
from explainer.render.account import account_of
from explainer.render.themes import theme_of
from explainer.resources import data_folder

BLOCKS = ["31...31", "13...13", *["." * 7] * 3, "13...31", "31...13"]


def theme(rows):
    puzzle = Puzzle(rows)
    return " ".join(theme_of(puzzle, moves_of(solve(puzzle, max_tier="patterns"))))


def opening(trace):
    return " ".join(account_of(trace, "expert").opening)


def test_one_value_is_named_with_what_it_does():
    assert theme(["2222"] * 4).startswith("Every clue is a 2. A 2 settles little alone")
    assert theme([*["2222"] * 3, "2221"]).startswith("Nearly every clue is a 2.")


def test_a_lattice_is_told_from_a_field():
    assert "The 3s make a lattice" in theme(["3.3.3.3", "......."] * 3 + ["3.3.3.3"])
    assert "lattice" not in theme(["2222"] * 4)


@pytest.mark.parametrize("turn", TURNS)
def test_a_block_is_found_whichever_way_up_it_lies(turn):
    rows = ["." * 9, *(f".{row}." for row in BLOCKS), "." * 9]
    words = theme(turn.puzzle(Puzzle(rows)).clues)
    assert "as at r2c2, which comes four times" in words
    assert '"31" over "13"' in words or '"13" over "31"' in words
    assert "the same four lines" in words


def test_few_clues_or_clues_at_random_have_no_theme():
    chance = Random(4)
    assert not theme(["222"] * 3)
    for _ in range(20):
        assert not theme(["".join(chance.choices("...0112223", k=8)) for _ in range(8)])


@pytest.fixture(scope="module")
def guessed():
    """With few rules, it takes many what-ifs."""
    puzzle = read(data_folder("lessons") / "puzzles/demo.txt")
    return walkthrough(puzzle, only=["line-into-three", "edge-refutation", "nested-refutation"])


def test_what_ifs_are_counted(guessed):
    assert "key moves. Each is a what-if." in opening(guessed)
    mixed = walkthrough(guessed.puzzle, only=["three-as-link", "edge-refutation"])
    count = counted(sum(bool(step.cases) for step in mixed.steps), "what-if", spelled=True)
    assert f"They include {count}." in opening(mixed)


def test_a_what_if_that_nobody_can_follow_comes_with_a_warning(guessed, monkeypatch):
    assert "trial and error" not in opening(guessed)
    monkeypatch.setattr(overview, "_PAST_FOLLOWING", 1)
    assert "steps of trial and error" in opening(guessed)
