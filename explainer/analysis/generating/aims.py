"""What a puzzle must show. Each aim can be asked of a draft that has too few clues as yet."""

from __future__ import annotations

from attrs import frozen

from explainer.engine.compile.program import Program
from explainer.engine.solver import Solver
from explainer.engine.sweeping import Sweeper
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import WHAT_IF
from explainer.model.trace import every_step


@frozen
class Outcome:
    """Where the rules up to a tier get stuck: the slots of the open edges, and what fired."""

    up_to: str
    open_edges: frozenset[int]
    fired: frozenset[str]


def outcome_of(solver: Solver, up_to: str, fired: frozenset[str] = frozenset()) -> Outcome:
    fired = fired.union(each.pattern.rule.id for wave in solver.waves(up_to) for each in wave)
    return Outcome(up_to, frozenset(solver.board.undecided_edges()), fired)


@frozen
class Beyond:
    """The weaker rules miss an edge that the allowed ones find.

    That cannot be unless one of the `signs` has fired.
    """

    weaker: Program
    signs: frozenset[str]

    def is_met(self, puzzle: Puzzle, outcome: Outcome) -> bool:
        if self.signs.isdisjoint(outcome.fired):
            return False
        weaker = outcome_of(Sweeper(puzzle, self.weaker), outcome.up_to)
        return not weaker.open_edges <= outcome.open_edges


@frozen
class Featuring:
    """The walkthrough uses the rule. It is not worth writing unless one of the `signs` fired."""

    rule: str
    program: Program
    signs: frozenset[str]

    def is_met(self, puzzle: Puzzle, outcome: Outcome) -> bool:
        if self.signs.isdisjoint(outcome.fired):
            return False
        solver = Solver(puzzle, self.program)
        while firings := solver.step(outcome.up_to):
            # A what-if takes far longer than a look at the steps so far.
            if firings[0].pattern.rule.tier == WHAT_IF and self._is_used(solver):
                return True
        return self._is_used(solver)

    def _is_used(self, solver: Solver) -> bool:
        return any(step.rule == self.rule for step in every_step(solver.steps()))


Aim = Beyond | Featuring
