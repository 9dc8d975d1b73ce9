from itertools import product
from random import Random

import pytest

from explainer import Puzzle, audit, count_solutions, generate, shipped_rules
from explainer.analysis.auditing import tier_of
from explainer.formats.audit_json import audit_from_json, audit_to_json
from explainer.model.drafts import SYMMETRIES, orbits
from explainer.model.facts import Clue
from explainer.render.auditing.text import audit_text
from tests.analysis.generating.sample_drafts import closed_under, held


def loosened(symmetry, lost):
    """A sound puzzle with no clue to spare, less some of its orbits."""
    (puzzle,) = generate("5x5", symmetry=symmetry, seed=lost)
    clued = [
        o for o in orbits(puzzle.grid, SYMMETRIES[symmetry]) if puzzle.clue_at(o[0]) is not None
    ]
    gone = {cell for orbit in Random(0).sample(clued, lost) for cell in orbit}
    return puzzle.with_clues(removed=[c for c in puzzle.clue_facts() if c.cell in gone])


def check(found):
    assert 1 <= len(found.repairs) <= 4
    sizes = [len(repair.clues) for repair in found.repairs]
    assert sizes == sorted(sizes)
    for repair in found.repairs:
        repaired = found.puzzle.with_clues(repair.clues)
        assert count_solutions(repaired) == 1
        assert tier_of(repaired, shipped_rules()) == repair.tier
        assert all(found.puzzle.clue_at(clue.cell) is None for clue in repair.added)
        assert all(found.puzzle.clue_at(c.cell) not in (None, c.value) for c in repair.changed)
        yield repaired
    assert audit_from_json(audit_to_json(found)) == found


@pytest.mark.parametrize(("symmetry", "lost"), [*((each, 1) for each in SYMMETRIES), ("flip", 2)])
@pytest.mark.thorough(after=1)
def test_repairs_leave_one_solution_and_keep_the_symmetry(symmetry, lost):
    found = audit(loosened(symmetry, lost))
    assert found.solutions == "several"
    for repaired in check(found):
        assert held(repaired) == closed_under(held(repaired), symmetry, repaired.grid)
    if lost == 1:
        assert len(found.repairs[0].clues) <= 1 + len(SYMMETRIES[symmetry])


def test_a_changed_clue_is_offered_beside_added_ones():
    puzzle = loosened("rotational", 1)
    changes = (Clue(clue.cell, n) for clue, n in product(puzzle.clue_facts(), range(4)))
    sound = {clue for clue in changes if count_solutions(puzzle.with_clues([clue])) == 1}
    repairs = audit(puzzle).repairs
    assert repairs[0].changed[0] in sound
    assert any(repair.added for repair in repairs)


def test_a_clash_is_repaired_by_a_change():
    found = audit(Puzzle(["313"]))
    assert [each.clues for each in check(found)] == [("323",)]
    assert audit_to_json(found)["repairs"][0]["change"] == ["clue r1c2 2"]


def test_a_fix_that_spoils_the_symmetry_stays_in_the_json_but_is_not_advised():
    found = audit(loosened("rotational", 1))
    assert len(audit_to_json(found)["ambiguity"]["fix"]) == 1
    text = " ".join(audit_text(found, []).split())
    assert "keeps the symmetry. 1. Change the" in text
    assert "the first is the only solution" not in text
