"""Waves in which what-ifs, too, fire all at once, so that none depends on where it looks first."""

from __future__ import annotations

from collections.abc import Sequence

from explainer.engine.compile.patterns import Pattern
from explainer.engine.compile.program import Level
from explainer.engine.solver import Solver
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import Literal, literal_of
from explainer.engine.sweeping import is_refuted
from explainer.engine.what_if.probing import Prober
from explainer.engine.what_if.splitting import every_split
from explainer.model.budget import UNLIMITED
from explainer.model.facts import Mark

# How many waves a supposition is followed for, and whether whole-board searches join in.
REACHES = ((3, False), (6, False), (12, False), (UNLIMITED, False), (UNLIMITED, True))


class Surveyor(Solver):
    """`reach` is the place in `REACHES` that the latest wave of what-ifs needed."""

    reach = 0

    def marks_in_order(self) -> list[Mark]:
        """The decided edges, the earliest first."""
        return sorted(self.marks(), key=lambda mark: self.board.latest[literal_of(mark)[0]])

    def _what_if(self, level: Level, explaining: bool) -> list[Firing]:
        if not level.trials:
            return []
        prober, refuting, splitting = self.prober(), level.refutations, level.splits
        if firings := self._nearest_refutations(prober, refuting):
            return firings
        return list(every_split(prober, splitting))

    def _nearest_refutations(self, prober: Prober, patterns: Sequence[Pattern]) -> list[Firing]:
        options = [o for o in prober.options(patterns) if o.first_case not in self._true_marks]
        harmless: set[tuple[Literal, bool]] = set()
        for reach, (waves, wide) in enumerate(REACHES):
            self.reach = reach
            refuted = [each for each in options if is_refuted(prober, each, waves, wide, harmless)]
            if refuted:
                return [prober.refutation(option) for option in refuted]
        return []
