"""The easiest, shortest way from a position to one more mark of a wanted kind."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable

from explainer.engine.agenda import Agenda, distance
from explainer.engine.compile.program import Program
from explainer.engine.solver import Solver
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import CROSS, LINE, ORIGIN, Literal, centre_of, is_edge, offset_of
from explainer.engine.telling.derivation import Deriver, length_of
from explainer.engine.telling.narration import Narrator
from explainer.model.budget import Budget
from explainer.model.geometry import Cell
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, COLOURING, CORNERS, LOOP, height
from explainer.model.trace import Step

# A harder tier is taken only if it saves about this many steps.
_STEPS_PER_TIER = 12
# A rule that is ranked this much later in its tier is worth one more step.
_RANKS_PER_STEP = 10
# So is having this many more facts to look at.
_FACTS_PER_STEP = 8
# A walk from cell to cell is costly to work out, so from colouring up only the nearest are.
_WALKS_COMPARED = 12

Goal = Callable[[Literal], bool]


def marks_of(kinds: Collection[bool]) -> Goal:
    """Any new mark of these kinds: true for a line."""
    masks = {LINE if line else CROSS for line in kinds}
    return lambda literal: literal[1] in masks and is_edge(literal[0])


def direct_steps(
    puzzle: Puzzle, program: Program, goal: Goal, near: Cell, budget: Budget
) -> tuple[Step, ...]:
    """Steps with no what-if that end in a mark that meets the goal, if any do.

    They are of the lowest tier that gets there, unless a pattern or corner is far quicker. On an
    impossible board they may end in a contradiction instead.
    """
    search = _Search(Board(puzzle), program, goal, near)
    while search.advance():
        budget.spend(1)
    return told_alone(search.board, search.best) if search.best else ()


def supposing_steps(
    puzzle: Puzzle, program: Program, goal: Goal, budget: Budget
) -> tuple[Step, ...]:
    """The same, where what-ifs are needed: the solve goes on until it makes such a mark."""
    solver = Solver(puzzle, program, budget)
    while firings := solver.step():
        for firing in firings:
            if firing is solver.contradiction or (firing.derived and _meets(firing, goal)):
                return told_alone(solver.board, firing)
    return ()


def told_alone(board: Board, firing: Firing) -> tuple[Step, ...]:
    """A derived firing, after just those conclusions of earlier firings that it needs."""
    narrator = Narrator(board)
    narrator.tell(firing)
    return narrator.steps()


def effort_of(firing: Firing) -> int:
    """What a derived firing asks of a reader who has been told nothing yet, in steps."""
    steps, cited = length_of(firing, lambda _: False)
    return steps + cited // _FACTS_PER_STEP


def _meets(firing: Firing, goal: Goal) -> bool:
    return any(map(goal, firing.conclusions))


class _Search:
    """Fires breadth first all but the wanted marks, which are weighed and then left unmade."""

    def __init__(self, board: Board, program: Program, goal: Goal, near: Cell) -> None:
        self.board = board
        self.best: Firing | None = None
        self._agenda = Agenda(board, program)
        self._deriver = Deriver(board, program)
        self._goal = goal
        self._origin = centre_of(ORIGIN + offset_of(near))
        self._hardest = (height(BASICS), 0)
        self._best_cost = (float("inf"), 0)
        self._weighed: set[object] = set()

    def advance(self) -> bool:
        """Fire one wave of the easiest rules. False when nothing better can be found."""
        top = max(self._hardest[0], height(CORNERS)) if self.best else height(LOOP)
        for pool in self._agenda.pools(top):
            if isinstance(pool, Firing):
                return self._end_in(pool)
            level = height(pool.level.tier), pool.level.rank
            if _difficulty(*level) + 1 > self._best_cost[0]:
                return False
            firings = [firing for firing in pool.all() if firing.refresh(self.board)]
            if not firings:
                continue
            if broken := next((each for each in firings if each.is_contradiction), None):
                return self._end_in(broken)
            self._hardest = max(self._hardest, level)
            self._weigh(each for each in firings if _meets(each, self._goal))
            if others := [each for each in firings if not _meets(each, self._goal)]:
                return self._fire(others)
        return False

    def _weigh(self, firings: Iterable[Firing]) -> None:
        fresh = [each for each in firings if _identity(each) not in self._weighed]
        self._weighed.update(map(_identity, fresh))
        fresh.sort(key=lambda each: (distance(self._origin, each), each.pattern.order))
        tier, rank = self._hardest
        for firing in fresh[: _WALKS_COMPARED if tier >= height(COLOURING) else None]:
            self._deriver.derive([firing])
            cost = effort_of(firing) + _difficulty(tier, rank), distance(self._origin, firing)
            if cost < self._best_cost:
                self.best, self._best_cost = firing, cost

    def _fire(self, firings: list[Firing]) -> bool:
        for firing in firings:
            firing.take_witnesses()
        for firing in firings:
            if firing.refresh(self.board):
                if firing.is_contradiction:
                    return self._end_in(firing)
                firing.apply(self.board)
        return True

    def _end_in(self, contradiction: Firing) -> bool:
        self._deriver.derive([contradiction])
        self.best = contradiction
        return False


def _difficulty(tier: int, rank: int) -> float:
    """In steps. However late its rank, a rule is easier than any of the next tier."""
    return tier * _STEPS_PER_TIER + min(rank / _RANKS_PER_STEP, _STEPS_PER_TIER / 2)


def _identity(firing: Firing) -> object:
    return firing.pattern, firing.anchor, *firing.conclusions
