"""One loop, and the puzzles that show some of its clues."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from random import Random

from attrs import evolve

from explainer import engine
from explainer.analysis.auditing import grade_of
from explainer.analysis.counting.loop import Loop
from explainer.analysis.generating.aims import Outcome, outcome_of
from explainer.analysis.generating.layouts import Shown
from explainer.analysis.generating.plans import Plan
from explainer.analysis.solving import WHAT_IF_BUDGET
from explainer.model.budget import OutOfWorkError
from explainer.model.facts import Clue
from explainer.model.geometry import Cell, Edge
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.tiers import COLOURING, CORNERS, LOOP, SEARCH, WHAT_IF, height
from explainer.oracle.solutions import NONE, ONE, Oracle

# For all of a candidate's what-ifs. It also keeps each puzzle well within what `solve` allows.
_WHAT_IF_WORK_PER_CELL = 1000
_STEEP_WHAT_IF_WORK = WHAT_IF_BUDGET // 5


class Candidate:
    """Answers are remembered, for a search often comes back to the same clues."""

    def __init__(self, plan: Plan, loop: Loop, oracle: Oracle | None = None) -> None:
        self.plan, self.loop, self._oracle = plan, loop, oracle
        self._values, self._group_of = "".join(loop.clues), plan.layout.group_of
        self.everything, self.fixed = plan.layout.usable, plan.layout.fixed
        work = _STEEP_WHAT_IF_WORK if plan.is_steep else _WHAT_IF_WORK_PER_CELL * len(self._values)
        self._work: float = work
        self._outcomes: dict[Shown, Outcome] = {}
        self._verdicts: dict[Shown, str] = {}
        self._scores: dict[Shown, int] = {}
        self._soon_stuck: dict[Shown, frozenset[Edge]] = {}

    @cached_property
    def lines(self) -> frozenset[Edge]:
        return self.loop.edges

    @cached_property
    def clues(self) -> dict[int, list[Clue]]:
        clues: dict[int, list[Clue]] = {}
        for value, (cell, group) in zip(self._values, self._group_of.items(), strict=True):
            if group in self.everything:
                clues.setdefault(group, []).append(Clue(cell, int(value)))
        return clues

    def with_loop(self, loop: Loop) -> Candidate:
        return Candidate(self.plan, loop, self._oracle)

    def groups(self, cells: Iterable[Cell]) -> Shown:
        return frozenset(self._group_of[cell] for cell in cells)

    def puzzle(self, shown: Shown) -> Puzzle:
        pairs = zip(self._values, self._group_of.values(), strict=True)
        text = "".join(value if group in shown else BLANK for value, group in pairs)
        cols = self.plan.wishes.grid.cols
        return Puzzle(tuple(text[at : at + cols] for at in range(0, len(text), cols)))

    def is_unique(self, shown: Shown) -> bool:
        return self._rivals(shown) == NONE

    def finishes(self, shown: Shown) -> bool:
        return not self._is_hopeless(shown) and not self._outcome(shown).open_edges

    def finishes_without_guessing(self, shown: Shown) -> bool:
        if not self.plan.guesses:
            return self.finishes(shown)
        return (
            not self._is_hopeless(shown)
            and engine.reach(self.puzzle(shown), self.plan.rules).to(LOOP).is_solved
        )

    def unsettled(self, shown: Shown) -> list[int]:
        """The groups that have a side which the rules leave open."""
        open_edges = self._outcome(shown).open_edges
        return [group for group, sides in self._sides.items() if not open_edges.isdisjoint(sides)]

    def score(self, shown: Shown) -> int:
        """How many of the aims are met, counting up to the first that is not."""
        if shown not in self._scores:
            puzzle, outcome, aims = self.puzzle(shown), self._outcome(shown), self.plan.aims
            missed = (n for n, aim in enumerate(aims) if not aim.is_met(puzzle, outcome))
            self._scores[shown] = next(missed, len(aims))
        return self._scores[shown]

    def is_done(self, shown: Shown) -> bool:
        return self.finishes(shown) and self.score(shown) == len(self.plan.aims)

    def excess(self, shown: Shown) -> float:
        """Of a finished puzzle: how far its difficulty is above the range, or minus that below."""
        wishes = self.plan.wishes
        if not wishes.difficulty:
            return 0
        least, most = wishes.difficulty
        found = grade_of(self.puzzle(shown), wishes.book).difficulty
        return found - min(max(found, least), most)

    def soon_stuck(self, shown: Shown) -> frozenset[Edge]:
        """The edges that the quick rules leave open: a guide, at a fraction of the cost of all."""
        if shown not in self._soon_stuck:
            reached = engine.reach(self.puzzle(shown), self.plan.quick_rules)
            self._soon_stuck[shown] = reached.to(CORNERS).open_edges()
        return self._soon_stuck[shown]

    def stuck_cells(self, shown: Shown) -> list[Cell]:
        beside = {cell for edge in self.soon_stuck(shown) for cell in edge.cells}
        return [cell for cell in self._group_of if cell in beside]

    @cached_property
    def _sides(self) -> dict[int, list[Edge]]:
        return {
            group: [side for clue in clues for side in clue.cell.sides]
            for group, clues in self.clues.items()
        }

    def _is_hopeless(self, shown: Shown) -> bool:
        """A second loop is found far sooner than the rules that search the board get stuck."""
        return height(self.plan.top) >= height(COLOURING) and self._rivals(shown) == ONE

    def _rivals(self, shown: Shown) -> str:
        if shown not in self._verdicts:
            clues = [clue for group in sorted(shown) for clue in self.clues[group]]
            self._oracle = self._oracle or Oracle(self.loop.grid)
            answer = self._oracle.solutions(clues, besides=[self.lines], limit=1)
            self._verdicts[shown] = answer.verdict
        return self._verdicts[shown]

    def _outcome(self, shown: Shown) -> Outcome:
        if shown not in self._outcomes:
            self._outcomes[shown] = self._solved(shown)
        return self._outcomes[shown]

    def _solved(self, shown: Shown) -> Outcome:
        """What-ifs are dear, and dearest when they fail, so they wait for a unique candidate."""
        reached = engine.reach(self.puzzle(shown), self.plan.rules)
        direct = outcome_of(reached, LOOP)
        if not direct.open_edges:
            return evolve(direct, up_to=WHAT_IF)
        if self.plan.top == SEARCH and self.is_unique(shown):
            return Outcome(WHAT_IF, frozenset(), frozenset(self.plan.rules.ids))
        if self.plan.top != WHAT_IF or self._work < 0 or not self.is_unique(shown):
            return direct
        reached.budget.work = self._work
        try:
            return outcome_of(reached, WHAT_IF, direct.fired)
        except OutOfWorkError:
            return direct
        finally:
            self._work = reached.budget.work


def shuffled(groups: Iterable[int], random: Random) -> list[int]:
    ordered = sorted(groups)
    random.shuffle(ordered)
    return ordered
