"""The notes that a learner can pencil on a board, and the uses of a technique that make them."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.engine.program import Program
from explainer.engine.single_rule import explanations_of
from explainer.model.facts import CornerNote, Fact, Relation
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Step, every_step
from explainer.publish.teaching.uses import Chain
from explainer.render.stamps import NOTE_NAMES
from explainer.rulebook.rule import Rule


def can_be_pencilled(fact: Fact, grid: Grid) -> bool:
    if isinstance(fact, CornerNote):
        return fact.counts in NOTE_NAMES and fact.corner.cell in grid
    return isinstance(fact, Relation) and fact.second is None


def pencilled_by(step: Step, grid: Grid) -> list[Fact]:
    return [fact for fact in step.conclusions if can_be_pencilled(fact, grid)]


def note_uses(
    rule: Rule, position: Puzzle, chains: Iterable[Chain], program: Program
) -> tuple[tuple[Fact, ...], tuple[Chain, ...]] | None:
    """The notes to start from, and every use of the rule on them.

    The first use is a step of one of the chains, so that it is a note worth making.
    """
    grid = position.grid
    steps = (s for chain in chains for s in chain if s.rule == rule.id and pencilled_by(s, grid))
    for step in steps:
        given = tuple(fact for fact in step.premises if can_be_pencilled(fact, grid))
        if any(isinstance(fact, CornerNote) and fact not in given for fact in step.premises):
            continue
        uses = [
            chain
            for chain in explanations_of(rule, position, given, program.book)
            if pencilled_by(chain[-1], grid)
            and all(each.rule in program.allowed for each in every_step(chain))
        ]
        uses.sort(key=lambda chain: set(chain[-1].conclusions).isdisjoint(step.conclusions))
        if uses:
            return given, tuple(uses)
    return None
