from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from explainer import Mark, Rulebook, audit, moves_of, read, shipped_rules, solve
from explainer.analysis.auditing import difficulty, grade_of, tier_of
from explainer.formats.audit_json import audit_to_json
from explainer.model.audit import Wave, band_of
from explainer.model.effort import Effort
from explainer.model.symmetry import TURNS
from explainer.resources import data_folder
from explainer.rulebook.loading import load_rule
from tests.analysis.auditing.samples import EASY, SOUND, audited, audits, book_of, puzzle


def verdicts(found):
    return found.solutions, found.tier, found.required, found.sufficient, found.difficulty


@pytest.mark.parametrize(
    ("number", "tiers"), [(2, ()), (4, ()), (6, ()), (8, ()), (5, ("patterns", "what-if"))]
)
@pytest.mark.thorough(after=2)
def test_all_eight_orientations_agree(number, tiers):
    usual = audited(SOUND[number], *tiers)
    for turn in TURNS[1:]:
        turned = audited(turn.puzzle(SOUND[number]), *tiers)
        assert verdicts(turned) == verdicts(usual)
        assert turned.grade.waves == usual.grade.waves


GALLERY = sorted((data_folder("lessons") / "puzzles/gallery").glob("*.txt"))


@pytest.mark.parametrize("number", [16, 21, 22, 25, 26, 27, 28])
@pytest.mark.thorough(after=4)
def test_notes_walks_and_rings_weigh_the_same_however_they_are_turned(number):
    each, book = read(GALLERY[number - 1]), shipped_rules()
    grades = [grade_of(turn.puzzle(each), book) for turn in TURNS]
    assert len({(grade.difficulty, grade.waves) for grade in grades}) == 1
    assert grades[0].difficulty <= difficulty.ceiling(
        book.restricted(max_tier=grades[0].tier).rules
    )


def test_a_glance_at_the_loop_is_easier_than_a_long_chain_of_corners():
    book = shipped_rules()
    waves = [wave for path in GALLERY[12:28] for wave in grade_of(read(path), book).waves]
    loop, corners = ([w.difficulty for w in waves if w.tier == t] for t in ("loop", "corners"))
    assert (band_of(min(loop)), band_of(max(loop))) == ("medium", "hard")
    assert min(loop) + 1 < max(corners)


@pytest.mark.thorough
def test_the_order_of_the_rule_files_changes_nothing():
    paths = [Path(rule.source) for rule in shipped_rules()]
    Random(1).shuffle(paths)
    book = Rulebook(map(load_rule, paths))
    for each in SOUND[3::2]:
        assert audit_to_json(audit(each, rules=book)) == audit_to_json(audited(each))


def test_marks_are_ignored():
    edge, line = next(iter(solve(SOUND[1]).position().items()))
    assert audit(evolve(SOUND[1], marks=[Mark(edge, not line)])) == audited(SOUND[1])


def test_a_large_easy_puzzle_is_not_hard():
    side = 30
    inner = ["1" + "0" * (side - 2) + "1"] * (side - 2)
    rim = "2" + "1" * (side - 2) + "2"
    found = audit(puzzle("/".join([rim, *inner, rim])))
    assert (found.solutions, found.band) == ("one", "gentle")


def test_more_waves_of_the_same_kind_add_nothing():
    wave = Wave("patterns", 2, 2.6)
    assert difficulty.overall([wave] * 10, 0) == difficulty.overall([wave] * 500, 0) == 2.6


def test_harder_steps_and_more_kinds_of_them_are_more_difficult():
    assert difficulty.hardness("patterns", 10) < difficulty.hardness("patterns", 40)
    assert difficulty.hardness("loop", 10_000, Effort(999, 0)) <= difficulty.hardness("what-if", 0)
    assert difficulty.hardness("what-if", 10, reach=0) < difficulty.hardness("what-if", 10, reach=3)
    assert difficulty.overall([Wave("patterns", 1, 2)], 1) < difficulty.overall(
        [Wave("patterns", 1, 2)], 9
    )
    assert all(audited(EASY).difficulty < each.difficulty for each in audits()[1:])
    assert [band_of(score) for score in (0, 1.99, 2, 10)] == ["gentle", "gentle", "easy", "extreme"]


@pytest.mark.parametrize("each", SOUND, ids=lambda each: each.id)
def test_the_waves_cover_the_solve_and_the_crux_is_the_hardest(each):
    found, trace = audited(each), solve(each)
    waves, crux = found.grade.waves, found.grade.crux
    assert sum(wave.edges for wave in waves) == each.grid.edge_count
    assert waves[crux.wave].difficulty == max(wave.difficulty for wave in waves)
    assert len(crux.position.marks()) == sum(wave.edges for wave in waves[: crux.wave])
    assert all(trace.position()[mark.edge] == mark.line for mark in crux.finds)
    move = moves_of(trace)[found.crux_move - 1]
    assert set(crux.finds) & {fact for step in move.steps for fact in step.conclusions}


def test_the_quick_grades_are_the_audits():
    book = shipped_rules()
    for found in audits():
        assert tier_of(found.puzzle, book) == found.tier
        assert grade_of(found.puzzle, book).difficulty == found.difficulty


def test_the_hash_follows_the_rules():
    fewer = audit(EASY, rules=book_of("patterns"))
    assert fewer.rules_hash != audited(EASY).rules_hash == shipped_rules().digest()


def test_out_of_time_is_unfinished_and_no_verdict():
    found = audit(SOUND[8], time_limit=0)
    assert (found.solutions, found.tier) == ("undecided", None)
    assert found.unfinished == "the time limit was reached"
