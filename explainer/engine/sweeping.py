"""The quickest way to learn where what-ifs lead: go round the board, and take each that works."""

from __future__ import annotations

from collections.abc import Sequence

from explainer.engine.compile.patterns import Pattern
from explainer.engine.compile.program import Level, Program
from explainer.engine.solver import Solver
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import Literal
from explainer.engine.what_if.probing import Option, Prober
from explainer.engine.what_if.splitting import first_split
from explainer.model.budget import UNLIMITED, Budget
from explainer.model.puzzle import Puzzle


class Sweeper(Solver):
    """It ends where `Solver` does, but its what-ifs are neither the shortest nor the nearest."""

    def __init__(self, puzzle: Puzzle, program: Program, budget: Budget | None = None) -> None:
        super().__init__(puzzle, program, budget)
        self._untried: dict[Pattern, list[Option]] = {}

    def _what_if(self, level: Level, explaining: bool) -> list[Firing]:
        if not level.trials:
            return []
        prober, refuting, splitting = self.prober(), level.refutations, level.splits
        firing = self._refutation(prober, refuting) if refuting else None
        if splitting and not firing:
            firing = first_split(prober, splitting)
        return [firing] if firing else []

    def _refutation(self, prober: Prober, patterns: Sequence[Pattern]) -> Firing | None:
        """Finish the round that is under way; give up only after a whole round finds nothing."""
        untried = self._untried.setdefault(patterns[0], [])
        harmless: set[tuple[Literal, bool]] = set()
        has_searches = len(self._program.finders) > len(self._program.basic_finders)
        for number, wide in enumerate((False, False, True)[: 2 + has_searches]):
            if number:
                untried += prober.options(patterns)
            while untried:
                option = untried.pop()
                slot, mask = option.first_case
                value = self.board.value(slot)
                is_open = value & mask and value & ~mask and (slot, mask) not in self._true_marks
                if is_open and is_refuted(prober, option, UNLIMITED, wide, harmless):
                    return prober.refutation(option)
        return None


def is_refuted(
    prober: Prober, option: Option, waves: float, wide: bool, harmless: set[tuple[Literal, bool]]
) -> bool:
    """`harmless` gathers the facts that lead to no contradiction, while the board is unchanged."""
    literal = option.first_case
    if (literal, wide) in harmless:
        return False
    with prober.supposing(option, literal, wide=wide) as run:
        refuted = run.fail(waves)
        if run.is_quiet:
            # What follows from a harmless supposition is harmless too.
            followed = prober.board.trail[run.start :]
            harmless.update(((entry[0], entry[2]), wide) for entry in followed)
    return refuted
