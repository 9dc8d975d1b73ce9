"""How far rules reach, and how hard the way is. Nothing here explains a step, so it is quick.

Each function starts from the puzzle's marks, and may run out of the budget that it is given.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from attrs import evolve

from explainer import engine
from explainer.analysis.auditing import difficulty
from explainer.analysis.solutions import solutions
from explainer.analysis.solving import WHAT_IF_BUDGET
from explainer.model.audit import ONE, UNDECIDED, Crux, Grade, Position, SpareClue, Wave
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.effort import Effort
from explainer.model.facts import Mark
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, LOOP, SEARCH, WHAT_IF, height
from explainer.rulebook.book import Rulebook


def tier_of(puzzle: Puzzle, rules: Rulebook) -> str | None:
    """The lowest tier that finishes the puzzle, which proves that it has one solution."""
    return _finishing_tier(engine.reach(puzzle, rules), WHAT_IF)


def _finishing_tier(reached: engine.Solving, up_to: str) -> str | None:
    tier = max((gain.tier for gain in reached.gains(up_to)), key=height, default=BASICS)
    return tier if reached.is_solved else None


def spare_clues_of(puzzle: Puzzle, rules: Rulebook, deadline: float | None) -> Iterator[SpareClue]:
    """Each clue that the puzzle can do without, and the tier that it then has."""
    for clue in puzzle.clue_facts():
        fewer = puzzle.with_clues(removed=[clue])
        reached = engine.reach(fewer, rules, Budget(WHAT_IF_BUDGET, deadline))
        if not (tier := _finishing_tier(reached, LOOP)):
            verdict, loops = solutions(evolve(fewer, marks=reached.marks()), deadline)
            if verdict not in (ONE, UNDECIDED):
                continue
            if verdict == ONE:
                reached.expect(loops[0])
            tier = WHAT_IF if reached.to(WHAT_IF).is_solved else SEARCH
            if (verdict, tier) == (UNDECIDED, SEARCH):
                raise OutOfWorkError
        yield SpareClue(clue, tier)


def grade_of(puzzle: Puzzle, rules: Rulebook) -> Grade:
    """Of a puzzle that is known to have one solution."""
    grader = Grader(puzzle, rules, Budget())
    grader.run(WHAT_IF)
    return grader.grade()


class Grader:
    """Scores the waves. Those that only make notes count towards the next that decides an edge."""

    def __init__(self, puzzle: Puzzle, rules: Rulebook, budget: Budget) -> None:
        self.puzzle, self.solving = puzzle, engine.reach(puzzle, rules, budget, impartially=True)
        self._waves: list[tuple[Wave, tuple[str, ...], Sequence[Mark]]] = []
        self._noting: list[engine.Gain] = []
        self._techniques: set[str] = set()

    def run(self, up_to: str) -> None:
        for gain in self.solving.gains(up_to):
            self._noting.append(gain)
            if edges := len(gain.marks):
                hardness = partial(_hardness, effort=gain.effort)
                hardest, self._noting = max(self._noting, key=hardness), []
                score = round(hardness(hardest), 2)
                self._techniques.update(gain.rules if gain.tier != BASICS else ())
                rules = tuple(sorted(hardest.rules))
                self._waves.append((Wave(hardest.tier, edges, score), rules, gain.marks))

    def grade(self, *, so_far: bool = False) -> Grade:
        """`so_far` leaves out the edges that are undecided, which otherwise count as search."""
        scored = self._waves
        if not so_far and (left := self.solving.undecided):
            score = difficulty.search_difficulty(left / self.puzzle.grid.edge_count)
            scored = [*scored, (Wave(SEARCH, left, score), (), [])]
        waves, rules, found = zip(*scored or [(Wave(BASICS, 0, 0), (), [])], strict=True)
        # Of steps that are equally hard, a lone one is harder to find than one of many.
        hardest = max(range(len(waves)), key=lambda n: (waves[n].difficulty, -waves[n].edges))
        position = Position.of(self.puzzle.grid, chain(self.puzzle.marks, *found[:hardest]))
        finds = tuple(sorted(found[hardest], key=lambda mark: mark.edge))
        return Grade(
            tier=max((wave.tier for wave in waves), key=height),
            difficulty=difficulty.overall(waves, len(self._techniques)),
            waves=waves,
            crux=Crux(hardest, rules[hardest], position, finds),
        )


def _hardness(gain: engine.Gain, effort: Effort) -> float:
    return difficulty.hardness(gain.tier, gain.rank, effort, gain.reach)
