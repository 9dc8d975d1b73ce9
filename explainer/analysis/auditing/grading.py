"""How far rules reach, and how hard the way is. Nothing here explains a step, so it is quick.

Each function starts from the puzzle's marks, and may run out of the budget that it is given.
"""

from __future__ import annotations

from attrs import define, field

from explainer.analysis.auditing import difficulty
from explainer.engine.compile.program import Program
from explainer.engine.surveying import Surveyor
from explainer.engine.sweeping import Sweeper
from explainer.model.audit import Crux, Grade, Position, Wave
from explainer.model.budget import Budget
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, SEARCH, WHAT_IF, height


def finishes(
    puzzle: Puzzle, program: Program, up_to: str = WHAT_IF, budget: Budget | None = None
) -> bool:
    """Whether the rules decide every edge, which also proves that there is one solution."""
    return tier_of(puzzle, program, up_to, budget) is not None


def tier_of(
    puzzle: Puzzle, program: Program, up_to: str = WHAT_IF, budget: Budget | None = None
) -> str | None:
    """The lowest tier that finishes the puzzle; None if none does, up to `up_to`."""
    solver = Sweeper(puzzle, program, budget)
    tiers = {wave[0].pattern.rule.tier for wave in solver.waves(up_to)}
    return max(tiers, key=height, default=BASICS) if solver.is_solved else None


def difficulty_of(puzzle: Puzzle, program: Program, budget: Budget | None = None) -> float:
    """Of a puzzle that is known to have one solution."""
    return grade_of(puzzle, program, budget).difficulty


def grade_of(puzzle: Puzzle, program: Program, budget: Budget | None = None) -> Grade:
    """Of a puzzle that is known to have one solution."""
    survey = Survey(puzzle, Surveyor(puzzle, program, budget))
    survey.run(WHAT_IF)
    return survey.grade()


@define
class Survey:
    """Scores the waves. Those that only make notes count towards the next that decides an edge."""

    puzzle: Puzzle
    solver: Surveyor
    _waves: list[Wave] = field(factory=list)
    _rules: list[tuple[str, ...]] = field(factory=list)
    _hardest: tuple[float, str, tuple[str, ...]] = (-1, BASICS, ())

    def run(self, up_to: str) -> None:
        board = self.solver.board
        undecided = board.undecided
        for firings in self.solver.waves(up_to):
            rule = firings[0].pattern.rule
            reach = self.solver.reach if rule.tier == WHAT_IF else 0
            hardness = difficulty.hardness(rule.tier, rule.rank, reach)
            if hardness > self._hardest[0]:
                rules = tuple(sorted({firing.pattern.rule.id for firing in firings}))
                self._hardest = hardness, rule.tier, rules
            if edges := undecided - board.undecided:
                hardness, tier, rules = self._hardest
                self._waves.append(Wave(tier, edges, difficulty.wave_difficulty(hardness, edges)))
                self._rules.append(rules)
                self._hardest, undecided = (-1, BASICS, ()), board.undecided

    def grade(self) -> Grade:
        waves, rules = self._waves, self._rules
        if left := self.solver.board.undecided:
            score = difficulty.search_difficulty(left / self.puzzle.grid.edge_count)
            waves, rules = [*waves, Wave(SEARCH, left, score)], [*rules, ()]
        elif not waves:
            waves, rules = [Wave(BASICS, 0, 0)], [()]
        hardest = max(range(len(waves)), key=lambda index: waves[index].difficulty)
        marks = self.solver.marks_in_order()
        start = len(set(self.puzzle.marks)) + sum(wave.edges for wave in waves[:hardest])
        finds = sorted(marks[start : start + waves[hardest].edges], key=lambda mark: mark.edge)
        position = Position.of(self.puzzle.grid, marks[:start])
        return Grade(
            tier=max((wave.tier for wave in waves), key=height),
            difficulty=difficulty.overall(waves),
            waves=tuple(waves),
            crux=Crux(hardest, rules[hardest], position, tuple(finds)),
        )
