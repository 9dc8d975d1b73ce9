from collections import Counter
from random import Random

import pytest
from attrs import evolve
from click.testing import CliRunner

from explainer.analysis.counting.loop import Loop
from explainer.analysis.generating import GaveUpError
from explainer.analysis.teaching.drills import drill
from explainer.analysis.teaching.drills.bank import POSITIONS_EACH, positions_for, shipped_bank
from explainer.analysis.teaching.drills.positions import drill_at, rules_for
from explainer.cli.drill_bank import top_up
from explainer.formats.drill_bank import bank_from_text, bank_text
from explainer.model.errors import InputError
from explainer.oracle.truth import holds, is_one_loop
from explainer.rulebook.book import shipped_rules
from tests.analysis.drill_checks import faults_of

BOOK = shipped_rules()
ADVICE = "the rules have changed: run python -m explainer.cli.drill_bank"


def test_the_bank_has_twenty_different_loops_for_eighty_techniques():
    loops = set()
    for line in shipped_bank():
        puzzle, lines = line.puzzle, line.start.solution
        assert is_one_loop(puzzle.grid, lines)
        assert all(holds(clue, lines) for clue in puzzle.clue_facts())
        loop = min(Loop.from_edges(puzzle.grid, lines).images())
        loops.update((rule_id, loop) for rule_id in line.decided)
    counts = Counter(rule_id for rule_id, _ in loops)
    assert counts.total() == sum(len(line.decided) for line in shipped_bank())
    assert sum(counts[rule_id] >= 20 for rule_id in BOOK.ids) >= 80


def test_a_position_of_each_technique_passes_the_checker():
    """`tests.benchmarks.drills` checks them all."""
    random = Random(0)
    for rule_id in sorted({rule_id for line in shipped_bank() for rule_id in line.decided}):
        line = random.choice([each for each in shipped_bank() if rule_id in each.decided])
        rules = rules_for(rule_id, BOOK)
        found = drill_at(line.position(rule_id), rules[rule_id], rules)
        assert found, (rule_id, ADVICE)
        assert list(faults_of(found, BOOK)) == [], rule_id


def test_the_checks_can_fail():
    (found,) = drill("line-into-three", seed=1)
    (step,) = found.uses[0]
    wrong = evolve(step, conclusions=tuple(mark.flipped() for mark in step.conclusions))
    assert len(list(faults_of(evolve(found, uses=((wrong,),)), BOOK))) == 2
    fewer = [mark for mark in found.puzzle.marks if mark in step.premises]
    early = evolve(found, puzzle=evolve(found.puzzle, marks=fewer))
    assert list(faults_of(early, BOOK)) == ["an easier technique has a move"]
    assert drill_at(early.position, BOOK["line-into-three"], BOOK) is None


def test_a_seed_repeats_and_positions_come_turned():
    found = list(drill("sealed-three", count=12, seed=5))
    assert found[:3] == list(drill("sealed-three", count=3, seed=5))
    assert found[:3] != list(drill("sealed-three", count=3, seed=6))
    stored = {each.puzzle.clues for each in positions_for("sealed-three", shipped_bank())}
    assert sum(each.puzzle.clues not in stored for each in found) > 6


def test_the_search_goes_on_where_the_bank_ends():
    found = list(drill("dot-full", count=POSITIONS_EACH + 1))
    assert len({each.solution for each in found}) == POSITIONS_EACH + 1
    assert list(faults_of(found[-1], BOOK)) == []


def test_refusals():
    with pytest.raises(InputError, match="did you mean 'sealed-three'"):
        drill("sealed-tree")
    with pytest.raises(InputError, match="count must be at least 1"):
        drill("zero", count=0)
    with pytest.raises(GaveUpError, match="no position where 'no-loop'"):
        list(drill("no-loop", attempts=1, rules=BOOK.restricted(max_tier="patterns")))


def test_topping_up_drops_what_is_stale_and_seeks_only_what_is_lacking(tmp_path):
    lines = [each for each in shipped_bank() if "dot-full" in each.decided]
    bank = [evolve(each, decided={"dot-full": each.decided["dot-full"]}) for each in lines]
    bank[0] = evolve(bank[0], decided={"dot-full": 0, "withdrawn-rule": 0})
    file = tmp_path / "bank.jsonl"
    file.write_text(bank_text(bank))
    result = CliRunner().invoke(top_up, ["dot-full", "--bank", str(file)])
    assert result.stdout == "20 positions. Short of 20: none.\n"
    after = bank_from_text(file.read_text(), "bank")
    assert after[:-1] == bank[1:]
    assert drill_at(after[-1].position("dot-full"), BOOK["dot-full"], BOOK)


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"version": 2}', "starts with"), (bank_text([]) + '{"clues": "3."}', "2: this is no line")],
)
def test_a_damaged_bank_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        bank_from_text(text, "bank")
