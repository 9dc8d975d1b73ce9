"""The notes that a learner can pencil on a board, and the uses of a technique that make them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from explainer.analysis.teaching.uses import uses_as_it_stands
from explainer.model.facts import OPEN_COUNTS, CornerNote, Fact, Relation
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Chain, Step
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule

# In edges crossed.
_FAIR_WALK = 3


def can_be_pencilled(fact: Fact, grid: Grid) -> bool:
    if isinstance(fact, CornerNote):
        return fact.counts in OPEN_COUNTS and fact.corner.cell in grid
    return isinstance(fact, Relation) and fact.second is None


def pencilled_by(step: Step, grid: Grid) -> list[Fact]:
    return [fact for fact in step.conclusions if can_be_pencilled(fact, grid)]


def note_uses(
    rule: Rule, position: Puzzle, chains: Iterable[Chain], rules: Rulebook
) -> tuple[tuple[Fact, ...], tuple[Chain, ...]] | None:
    """The notes to start from, and every use of the rule on them.

    The first use is a step of one of the chains, so that it is a note worth making. A lazy rule
    seldom has such a step with the outside in it, and then it is a walk of a fair length.
    """
    grid = position.grid

    def uses_on(given: tuple[Fact, ...]) -> Iterator[Chain]:
        uses = uses_as_it_stands(rule, position, given, rules)
        return (chain for chain in uses if pencilled_by(chain[-1], grid))

    steps = (s for chain in chains for s in chain if s.rule == rule.id and pencilled_by(s, grid))
    for step in steps:
        given = tuple(fact for fact in step.premises if can_be_pencilled(fact, grid))
        if all(fact in given for fact in step.premises if isinstance(fact, CornerNote)):
            made = set(step.conclusions)
            if uses := sorted(uses_on(given), key=lambda use: made.isdisjoint(use[-1].conclusions)):
                return given, tuple(uses)
    walks = uses_on(()) if rule.lazy else ()
    uses = sorted(walks, key=lambda use: abs(len(use[-1].premises) - _FAIR_WALK))
    return ((), tuple(uses)) if uses else None
