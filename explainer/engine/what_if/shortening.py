"""The shortest what-ifs of a position, each with as short a proof as can be found."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from heapq import nlargest
from itertools import islice
from operator import attrgetter

from attrs import define, evolve, field

from explainer.engine.cheapest import CheapestFirst, cells_round
from explainer.engine.compile.patterns import Pattern
from explainer.engine.loop import finish
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Branch, Firing
from explainer.engine.state.slots import Literal, negation
from explainer.engine.telling.derivation import steps_of
from explainer.engine.what_if.probing import Option, Prober
from explainer.engine.what_if.refuting import footprint, near
from explainer.model.budget import UNLIMITED
from explainer.model.tiers import BASICS, PATTERNS

# How many waves a supposition is followed for, and whether whole-board searches join in.
REACHES = ((3, False), (5, False), (8, False), (UNLIMITED, False), (UNLIMITED, True))
# A proof has more steps than waves, so one of this many steps a wave is not bettered by going on.
_STEPS_PER_WAVE = 1.5
# Of the suppositions that fail, so many of the soonest are proved, and the best of those refined.
_PROVED, _REFINED = 12, 4
# So are these few that would open most, if their first proof is within this factor of short enough.
_PROMISING, _WITHIN_REACH = 6, 1.6
# Searches of the whole board are dear, and only worth it against a longer what-if than this.
_LONG = 12
_RADIUS = 1
# A step above the patterns is so much harder to follow, inside the what-if or before it.
_HARD_STEP = 0.3
# A note that holds without the supposition is told before the what-if, and is lighter to carry.
_OUTER_STEPS_PER_STEP = 2
_WORK_PER_FIRING = 3


class _Refuting(CheapestFirst):
    """If `searching`, the searches that decide edges run after every new edge, not only last."""

    most_steps, searching, _undecided = 0, False, -1

    def searches(self, cost: float | None) -> Iterable[Firing]:
        if cost is None or not self.searching:
            return super().searches(cost)
        if self._undecided == (undecided := self.board.undecided):
            return ()
        self._undecided = undecided
        return self.found_by(each for each in self.program.finders if not each.is_note)

    def cost_of(self, firing: Firing) -> float | None:
        self.budget.spend(_WORK_PER_FIRING)
        steps, inner = self.steps_behind(firing)
        if inner + (not firing.is_contradiction) > self.most_steps:
            return None
        # Of equal ways, that which ends in a named contradiction reads better.
        return inner + (steps - inner + bool(firing.clash)) / _OUTER_STEPS_PER_STEP


@define(eq=False)
class _Trial:
    """Of one supposition. It is trusted until something changes near its `footprint`."""

    option: Option
    footprint: int
    waves: float
    wide: bool
    fails: bool
    firing: Firing | None = None
    inner: Sequence[Firing] = ()
    weight: float = UNLIMITED
    is_refined: bool = False

    @property
    def length(self) -> int:
        return len(self.inner)

    def prove(self, prober: Prober) -> None:
        """Notes and colours save waves, but often cost steps, so it is tried without them too."""
        plain = evolve(prober, program=prober.program.without_notes)
        self._keep(plain.explained(self.option, wide=False))
        self._keep(prober.explained(self.option, wide=self.wide))
        self.fails = bool(self.firing)

    def refine(self, prober: Prober) -> None:
        """Look for a shorter proof, round the places that this one uses."""
        if self.is_refined:
            return
        self.is_refined, supposed = True, self.option.first_case
        plain = evolve(prober, program=prober.program.with_searches_for_notes)
        for each, searching in ((plain, True), (prober, self.wide)):
            places = [supposed[0], *(slot for step in self.inner for slot, _ in step.conclusions)]
            with each.following(_Refuting, [supposed], self.wide) as cheapest:
                cheapest.most_steps, cheapest.searching = self.length - 1, searching
                cheapest.cells = cells_round(places, _RADIUS)
                finish(cheapest)
                found = cheapest.contradictions
                branch = found and Branch(cheapest.supposed, each.shortest(found))
            self._keep(prober.refutation(self.option, [branch]) if branch else None)

    def _keep(self, firing: Firing | None) -> None:
        steps = [step for step, _ in steps_of(firing).values()] if firing else []
        inner = [step for step in steps if step.depth]
        hard = sum(step.pattern.rule.tier not in (BASICS, PATTERNS) for step in steps)
        if firing and (weight := len(inner) + _HARD_STEP * hard) < self.weight:
            self.firing, self.inner, self.weight = firing, inner, weight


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
        opens: Callable[[Literal], int] | None = None,
    ) -> list[tuple[int, Firing]]:
        """Those of up to `short_enough` steps or else the shortest, each with its length.

        Given what a conclusion `opens`, the most promising are looked at as well as the soonest.
        """
        options, failing, best = prober.doubtful(patterns), list[_Trial](), UNLIMITED
        for waves, wide in reaches:
            trials = (self._trial(prober, option, waves, wide) for option in options)
            # Whole-board searches are dear, so the first few that work will do.
            found = islice(filter(attrgetter("fails"), trials), _PROVED if wide else None)
            failing = sorted(dict.fromkeys([*failing, *found]), key=attrgetter("waves"))
            best = _shortest_of(prober, failing, short_enough)
            if waves < UNLIMITED:
                if max(best, short_enough) <= waves * _STEPS_PER_WAVE:
                    break
            elif best <= max(short_enough, _LONG):
                break
        most = max(best, short_enough)
        if opens:
            _prove_promising(prober, [each for each in failing if each.waves <= most], opens, most)
        return [
            (each.length, each.firing) for each in failing if each.firing and each.length <= most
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


def _shortest_of(prober: Prober, failing: list[_Trial], short_enough: int) -> float:
    for trial in [each for each in failing if not each.firing][:_PROVED]:
        trial.prove(prober)
    proved = sorted((each for each in failing if each.firing), key=attrgetter("length"))
    for trial in proved[:_REFINED] if proved and proved[0].length > short_enough else ():
        trial.refine(prober)
    return min((each.length for each in proved), default=UNLIMITED)


def _prove_promising(
    prober: Prober, failing: list[_Trial], opens: Callable[[Literal], int], most_steps: float
) -> None:
    def promise(trial: _Trial) -> float:
        return opens(negation(trial.option.first_case)) / (trial.waves + 2)

    for trial in nlargest(_PROMISING, failing, promise):
        if not trial.firing:
            trial.prove(prober)
        if most_steps < trial.length <= most_steps * _WITHIN_REACH:
            trial.refine(prober)
