"""What a puzzle must show. Each aim can be asked of a candidate that has too few clues as yet."""

from __future__ import annotations

from attrs import frozen

from explainer import engine
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import WHAT_IF
from explainer.model.trace import every_step
from explainer.rulebook.book import Rulebook


@frozen
class Outcome:
    """Where the rules up to a tier get stuck, and what fired on the way."""

    up_to: str
    open_edges: frozenset[Edge]
    fired: frozenset[str]


def outcome_of(reached: engine.Solving, up_to: str, fired: frozenset[str] = frozenset()) -> Outcome:
    fired = fired.union(*(gain.rules for gain in reached.gains(up_to)))
    return Outcome(up_to, reached.open_edges(), fired)


@frozen
class Beyond:
    """The weaker rules miss an edge that the allowed ones find.

    That cannot be unless one of the `signs` has fired.
    """

    weaker: Rulebook
    signs: frozenset[str]

    def is_met(self, puzzle: Puzzle, outcome: Outcome) -> bool:
        if self.signs.isdisjoint(outcome.fired):
            return False
        weaker = outcome_of(engine.reach(puzzle, self.weaker), outcome.up_to)
        return not weaker.open_edges <= outcome.open_edges


@frozen
class Featuring:
    """The walkthrough uses the rule. It is not worth writing unless one of the `signs` fired."""

    rule: str
    rules: Rulebook
    signs: frozenset[str]

    def is_met(self, puzzle: Puzzle, outcome: Outcome) -> bool:
        if self.signs.isdisjoint(outcome.fired):
            return False
        solving = engine.explain(puzzle, self.rules)
        # A what-if takes far longer than a look at the steps so far.
        looks = (gain for gain in solving.gains(outcome.up_to) if gain.tier == WHAT_IF)
        return any(self._is_used(solving) for _ in looks) or self._is_used(solving)

    def _is_used(self, solving: engine.Solving) -> bool:
        return any(step.rule == self.rule for step in every_step(solving.steps()))


Aim = Beyond | Featuring
