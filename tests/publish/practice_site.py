"""The tiny course, with a few drills and a whole puzzle."""

from collections import Counter

import pytest
from attrs import evolve

from explainer.analysis.teaching.drills.bank import shipped_bank
from explainer.model.puzzle import Puzzle
from explainer.publish.plan import Material, Plan
from tests.publish.sites import built_once, tiny_plan

DRILLED = ("clue-full", "no-early-close", "adjacent-threes", "corner-across-dot")
WHOLE = Puzzle([".2.", ".03", ".3."], id="small")


def few_of_each(rule_ids, most):
    """From boards of each size that a phone shows whole."""
    counts = Counter()
    for line in shipped_bank():
        size = line.puzzle.rows > 6
        kept = {
            r: line.decided[r] for r in rule_ids if r in line.decided and counts[r, size] < most
        }
        if line.puzzle.rows < 8:
            counts.update((rule_id, size) for rule_id in kept)
            yield evolve(line, decided=kept)


@pytest.fixture(scope="session")
def practice_site(tmp_path_factory):
    plan = Plan(tiny_plan().course, practice=Material(list(few_of_each(DRILLED, 2)), [WHOLE]))
    return built_once(tmp_path_factory, "practice-site", plan)
