"""A proof that other rules do all that one rule does.

More facts never lose a conclusion. So if they draw its conclusions from its bare picture, in the
middle of an empty grid, then they draw them wherever it fires.
"""

from __future__ import annotations

from explainer import engine
from explainer.analysis.sample_positions import puzzle_of
from explainer.model.facts import CONTRADICTION
from explainer.model.geometry import Grid
from explainer.model.symmetry import Turn
from explainer.model.tiers import LOOP, height
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule, Shape, Template
from explainer.rulebook.shapes import MAX_COORDINATE

_MARGIN = MAX_COORDINATE + 2
_INTO_THE_MIDDLE = Turn(shift=(_MARGIN, _MARGIN))
_EMPTY = Grid(2 * _MARGIN, 2 * _MARGIN)


def stand_ins(rule: Rule, rivals: Rulebook) -> list[str] | None:
    """The few rivals that are enough, beside the basics. None if there is no such proof.

    What-ifs do not count, since they cannot stand in for a rule inside another what-if.
    """
    kept = [o.id for o in rivals if 0 < height(o.tier) <= height(LOOP) and o.id != rule.id]

    def are_enough(ids: list[str]) -> bool:
        return all(_concludes(shape, rivals.restricted(only=ids)) for shape in rule.shapes)

    if not are_enough(kept):
        return None
    for other in reversed(kept):
        if are_enough(fewer := [each for each in kept if each != other]):
            kept = fewer
    return kept


def _concludes(shape: Shape, rules: Rulebook) -> bool:
    fixed = [fact for fact in shape.then if not isinstance(fact, Template)]
    if shape.is_trial or len(fixed) < len(shape.then):
        return False
    puzzle, notes = puzzle_of((_EMPTY, tuple(map(_INTO_THE_MIDDLE.fact, shape.match))))
    reached = engine.reach(puzzle, rules, notes=notes).to(LOOP)
    if reached.is_broken or CONTRADICTION in fixed:
        return reached.is_broken
    return all(reached.knows(_INTO_THE_MIDDLE.fact(fact)) for fact in fixed)
