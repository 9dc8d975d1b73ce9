"""The shortest what-ifs of a position, each with as short a proof as can be found."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from operator import attrgetter

from attrs import define, field

from explainer.engine.cheapest import CheapestFirst, cells_round
from explainer.engine.compile.patterns import Pattern
from explainer.engine.loop import finish
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Branch, Firing
from explainer.engine.state.slots import Literal
from explainer.engine.telling.derivation import steps_of
from explainer.engine.what_if.probing import Option, Prober
from explainer.engine.what_if.refuting import footprint, near
from explainer.model.budget import UNLIMITED

# How many waves a supposition is followed for, and whether whole-board searches join in.
REACHES = ((3, False), (5, False), (8, False), (UNLIMITED, False), (UNLIMITED, True))
# A proof has more steps than waves, so one of this many steps a wave is not bettered by going on.
_STEPS_PER_WAVE = 1.5
# Of the suppositions that fail, so many of the soonest are proved, and the best of those again.
_PROVED, _REFINED = 12, 4
_RADIUS = 1
# A note that holds without the supposition is told before the what-if, and is lighter to carry.
_OUTER_STEPS_PER_STEP = 2
_WORK_PER_FIRING = 3


class _Refuting(CheapestFirst):
    most_steps = 0

    def cost_of(self, firing: Firing) -> float | None:
        self.budget.spend(_WORK_PER_FIRING)
        steps, inner = self.steps_behind(firing)
        if inner + (not firing.is_contradiction) > self.most_steps:
            return None
        # Of equal ways, that which ends in a named contradiction reads better.
        return inner + (steps - inner + bool(firing.clash)) / _OUTER_STEPS_PER_STEP


@define
class _Trial:
    """Of one supposition. It is trusted until something changes near its `footprint`."""

    option: Option
    footprint: int
    waves: float
    wide: bool
    fails: bool
    firing: Firing | None = None
    inner: Sequence[Firing] = ()
    is_refined: bool = False

    @property
    def length(self) -> int:
        return len(self.inner)

    def prove(self, prober: Prober) -> None:
        self._keep(prober.explained(self.option, wide=self.wide))

    def refine(self, prober: Prober) -> None:
        """Look for a shorter proof, round the places that this one uses."""
        self.is_refined, supposed = True, self.option.first_case
        places = [supposed[0], *(slot for each in self.inner for slot, _ in each.conclusions)]
        with prober.following(_Refuting, [supposed], self.wide) as cheapest:
            cheapest.most_steps, cheapest.cells = self.length - 1, cells_round(places, _RADIUS)
            finish(cheapest)
            if not (found := cheapest.contradictions):
                return
            branch = Branch(cheapest.supposed, prober.shortest(found))
        shorter = prober.refutation(self.option, [branch])
        if len(_inner_steps(shorter)) < self.length:
            self._keep(shorter)

    def _keep(self, firing: Firing | None) -> None:
        self.firing, self.fails = firing, bool(firing)
        self.inner = _inner_steps(firing) if firing else ()


def _inner_steps(what_if: Firing) -> list[Firing]:
    return [step for step, _ in steps_of(what_if).values() if step.depth]


@define
class Shortener:
    _trials: dict[Literal, _Trial] = field(factory=dict)

    def forget_near(self, board: Board, since: int) -> None:
        if trials := self._trials:
            changed = near(board, since)
            self._trials = {key: old for key, old in trials.items() if not old.footprint & changed}

    def forget(self) -> bool:
        """Whether anything was remembered."""
        had, self._trials = bool(self._trials), {}
        return had

    def shortest(
        self,
        prober: Prober,
        patterns: Sequence[Pattern],
        short_enough: int,
        reaches: Sequence[tuple[float, bool]] = REACHES,
    ) -> list[tuple[int, Firing]]:
        """Those of up to `short_enough` steps or else the shortest, each with its length."""
        options, proved, best = prober.doubtful(patterns), list[_Trial](), UNLIMITED
        for waves, wide in reaches:
            trials = (self._trial(prober, option, waves, wide) for option in options)
            # Whole-board searches are dear, so the first few that work will do.
            failing = list(islice(filter(attrgetter("fails"), trials), _PROVED if wide else None))
            failing.sort(key=attrgetter("waves"))
            for trial in [each for each in failing if not each.firing][:_PROVED]:
                trial.prove(prober)
            proved = sorted({id(t): t for t in proved + failing if t.firing}.values(), key=_LENGTH)
            for trial in proved[:_REFINED] if proved and proved[0].length > short_enough else ():
                if not trial.is_refined:
                    trial.refine(prober)
            best = min(map(_LENGTH, proved), default=UNLIMITED)
            if best <= max(short_enough, min(waves, REACHES[2][0]) * _STEPS_PER_WAVE):
                break
        most = max(best, short_enough)
        return [
            (each.length, each.firing) for each in proved if each.firing and each.length <= most
        ]

    def _trial(self, prober: Prober, option: Option, waves: float, wide: bool) -> _Trial:
        literal = option.first_case
        old = self._trials.get(literal)
        if old and (old.fails or (old.waves >= waves and old.wide >= wide)):
            return old
        with prober.supposing(literal, wide=wide) as run:
            fails = run.fails(waves)
            followed = UNLIMITED if run.is_quiet else run.count
            trial = _Trial(option, footprint(prober.board, run.start), followed, wide, fails)
            if run.is_quiet:
                # What follows from a harmless supposition is harmless too.
                self._trials.update(dict.fromkeys(prober.board.edges_since(run.start), trial))
        self._trials[literal] = trial
        return trial


_LENGTH = attrgetter("length")
