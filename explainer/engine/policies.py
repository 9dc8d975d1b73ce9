"""The orders in which the main line can take its steps."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cached_property
from math import sqrt

from attrs import evolve

from explainer.engine.agenda import Agenda, Pool, place_of
from explainer.engine.compile.program import Level, Program
from explainer.engine.loop import Batch, Policy, run
from explainer.engine.sight import Sight
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing, supposition
from explainer.engine.state.slots import (
    CLUE,
    KIND,
    ORIGIN,
    Literal,
    centre_of,
    distance,
    is_edge,
    literal_of,
    offset_of,
)
from explainer.engine.telling.derivation import Deriver, effort_of
from explainer.engine.telling.narration import Narrator, told_alone
from explainer.engine.what_if.nesting import Nester
from explainer.engine.what_if.probing import Prober
from explainer.engine.what_if.refuting import Refuter, Sweep, soonest_refutations
from explainer.engine.what_if.splitting import every_split, first_split, shortest_split
from explainer.model.budget import UNLIMITED, Budget
from explainer.model.effort import Effort, learning
from explainer.model.facts import Fact
from explainer.model.geometry import Cell
from explainer.model.tiers import BASICS, COLOURING, CORNERS, LOOP, PATTERNS, SEARCH, height
from explainer.model.trace import Chain

Goal = Callable[[Literal], bool]
NOTHING: Batch = (), ()

# Steps that lean on notes differ in length, so the few nearest are compared.
_COMPARED = 6
# A walk from cell to cell is costly to work out, so from colouring up only the nearest are.
_WALKS_COMPARED = 12
# A pattern that is ranked so much earlier is worth going half a cell further for.
_RANKS_PER_HALF_CELL = 3
# In units of work, for the what-ifs on notes and the splits between one edge and the next.
_PATIENCE: float = 500_000


class MainLine(Policy):
    """It goes through the pools up to the height `top`, easiest first, and picks from each.

    `true_marks` hold in some solution. Supposing them cannot fail, so that is never tried.
    """

    def __init__(
        self, board: Board, program: Program, budget: Budget, set_aside: Sequence[str] = ()
    ) -> None:
        super().__init__(board, program, budget)
        self.top = height(LOOP)
        self.true_marks: set[Literal] = set()
        self.given: list[Literal] = []
        self.agenda = Agenda(board, program, budget, set_aside)
        self.deriver = Deriver(board, program)
        self.narrator = Narrator(board)
        self._nester: Nester | None = None

    def pick(self, pool: Pool) -> Batch:
        raise NotImplementedError

    def pools(self) -> Iterator[Pool | Firing]:
        # On a full board the basics still have to find nothing wrong.
        return self.agenda.pools(self.top if self.board.undecided else height(BASICS))

    def batches(self) -> Iterator[Batch]:
        self.budget.spend(1)
        for pool in self.pools():
            yield ((), [pool]) if isinstance(pool, Firing) else self.pick(pool)

    def waves(self) -> Iterator[Batch]:
        return run(self)

    def trusting(self, *literals: Literal) -> Firing:
        return supposition(self.board, self.program.stages[0].patterns[0], *literals)

    def give(self, notes: Iterable[Fact]) -> None:
        """Start from these facts as well, which need no telling."""
        for literal in map(literal_of, notes):
            time = len(self.board.trail)
            self.board.add_if_open(literal, self.trusting(literal))
            self.given += [self.board.stated(literal)] * (time < len(self.board.trail))
        self.narrator = Narrator(self.board, self.given)

    def told(self, firing: Firing) -> Chain:
        self.deriver.derive([firing])
        return told_alone(self.board, firing, self.given)

    def prober(self) -> Prober:
        """For what-ifs on the board as it stands, once the other rules are stuck."""
        held_back, is_shown = self.agenda.held_back(), self.narrator.is_shown
        return Prober(self.board, self.program, self.budget, held_back, is_shown, self.true_marks)

    def what_ifs(self, level: Level) -> list[Firing]:
        if not level.trials:
            return []
        prober = self.prober()
        if level.refutations and level.tier == SEARCH:
            self._nester = self._nester or Nester(self.program.edge_refutations)
            found: Sequence[Firing | None] = [self._nester.refutation(prober, level.refutations)]
        else:
            found = self.refutations(prober, level) if level.refutations else ()
        return list(filter(None, found if any(found) else self.splits(prober, level)))

    def refutations(self, prober: Prober, level: Level) -> Sequence[Firing | None]:
        return ()

    def splits(self, prober: Prober, level: Level) -> Sequence[Firing | None]:
        return ()


class EasiestFirst(MainLine):
    """One step at a time, each told: of the easiest, the nearest to the last."""

    _origin = centre_of(ORIGIN)
    _refuter: Refuter | None = None
    _stalled_at, _patience = -1, _PATIENCE

    def waves(self) -> Iterator[Batch]:
        was_broken = bool(self.contradictions)
        for fired in run(self):
            for firing in fired[1]:
                if not firing.pattern.is_note:
                    self._tell(firing)
            yield fired
        if self.contradictions and not was_broken:
            self._tell(self.contradictions[0])

    def _tell(self, firing: Firing) -> None:
        self.deriver.derive([firing])
        self.narrator.tell(firing)
        self._origin = centre_of(place_of(firing))

    def pick(self, pool: Pool) -> Batch:
        level = pool.level
        if level.is_note and level.is_plain:
            return pool.take_plain(), ()
        firings = pool.nearest(self._origin, 1 if level.tier in (BASICS, PATTERNS) else _COMPARED)
        if len(firings) > 1:
            self.deriver.derive(firings)
            firings = [min(firings, key=lambda each: effort_of(each, self.narrator.is_shown).total)]
        return (), firings or self.what_ifs(level)

    def what_ifs(self, level: Level) -> list[Firing]:
        """Where no edge can be refuted, and a search is allowed, the rest get only so much work."""
        if not level.trials or level.tier == SEARCH or not self._can_search:
            return super().what_ifs(level)
        if self._stalled_at != self.board.undecided:
            self._stalled_at, self._patience = self.board.undecided, _PATIENCE * (not self._nester)
            return super().what_ifs(level)
        whole, found = self.budget, list[Firing]()
        with whole.share(self._patience) as self.budget:
            found = super().what_ifs(level)
        self._patience, self.budget = self.budget.work, whole
        whole.spend(0)
        return found

    @property
    def _can_search(self) -> bool:
        return bool(self.program.edge_refutations) and self.program.stages[-1].tier == SEARCH

    def refutations(self, prober: Prober, level: Level) -> Sequence[Firing | None]:
        self._refuter = self._refuter or Refuter(prober)
        self._refuter.prober, self._refuter.is_thorough = prober, not self._nester
        return [self._refuter.shortest(level.refutations, self._origin)]

    def splits(self, prober: Prober, level: Level) -> Sequence[Firing | None]:
        return [shortest_split(prober, level.splits)]


class Nearby(EasiestFirst):
    """As a person goes: the nearest pattern, whatever its rank, and all that its clues give."""

    _clues: frozenset[int] = frozenset()

    def batches(self) -> Iterator[Batch]:
        if clues := self._clues:
            yield from (((), [each]) for each in self._patterns() if _clues_of(each) == clues)
            self._clues = frozenset()
        yield from super().batches()

    def pick(self, pool: Pool) -> Batch:
        if pool.level.tier == BASICS or pool.level.is_note:
            return super().pick(pool)
        if not (firings := self._patterns()):
            return NOTHING
        nearest = min(firings, key=self._remoteness)
        self._clues = _clues_of(nearest)
        return (), [nearest]

    def _patterns(self) -> list[Firing]:
        pools = (pool for pool in self.agenda.pools(height(PATTERNS)) if isinstance(pool, Pool))
        edge_pools = (p for p in pools if p.level.tier == PATTERNS and not p.level.is_note)
        return [firing for pool in edge_pools for firing in pool.nearest(self._origin, 1)]

    def _remoteness(self, firing: Firing) -> float:
        return (
            sqrt(distance(self._origin, place_of(firing)))
            + firing.pattern.rule.rank / _RANKS_PER_HALF_CELL
        )

    def make(self, firing: Firing) -> None:
        """Take a step that was found on another board, as far as it is news here."""
        news = [each for each in firing.conclusions if each[0] not in self.board.latest]
        firing = evolve(firing, conclusions=[each for each in news if is_edge(each[0])])
        self._tell(firing)
        for literal in firing.conclusions:
            self.board.add(literal, firing)


def _clues_of(firing: Firing) -> frozenset[int]:
    return frozenset(
        firing.anchor + slot for slot, _ in firing.pattern.match if slot & KIND == CLUE
    )


class InWaves(MainLine):
    """All the easiest steps at once, or any what-if that works. Nothing is told.

    When stuck, it takes up the next rule of the `reserve`. None of those may be lazy, and with any
    of them there may be no what-if: both kinds run outside the agenda, which sets rules aside.
    """

    def __init__(
        self, board: Board, program: Program, budget: Budget, reserve: Sequence[str] = ()
    ) -> None:
        super().__init__(board, program, budget, reserve)
        self.pretext = self.trusting()
        self._sweep = Sweep()
        in_use = (rule for rule in program.book if rule.id in program.allowed - {*reserve})
        self._highest = max(height(rule.tier) for rule in in_use)

    def pools(self) -> Iterator[Pool | Firing]:
        agenda, board = self.agenda, self.board
        yield from agenda.pools(min(self.top, self._highest) if board.undecided else 0)
        while agenda.set_aside and board.undecided:
            rule = self.program.book[next(iter(agenda.set_aside))]
            agenda.take_up(rule.id)
            self._highest = max(self._highest, height(rule.tier))
            for pool in agenda.pools(height(rule.tier)):
                if isinstance(pool, Firing) or pool.level.patterns[0].ease == rule.order[:2]:
                    yield pool

    def pick(self, pool: Pool) -> Batch:
        if pool.level.is_plain:
            return pool.take_plain(), ()
        return (), pool.all() or self.what_ifs(pool.level)

    def refutations(self, prober: Prober, level: Level) -> Sequence[Firing | None]:
        return [self._sweep.refutation(prober, level.refutations)]

    def splits(self, prober: Prober, level: Level) -> Sequence[Firing | None]:
        return [first_split(prober, level.splits)]


class Impartially(InWaves):
    """Waves that do not depend on where they look first: what-ifs, too, fire all at once.

    `offered` is all that the latest wave could do, and `reach` how far its what-ifs had to go.
    Between the patterns and the what-ifs, `effort` is the least that had to be seen.
    """

    offered: Sequence[Firing] = ()
    reach = 0
    effort = Effort(0, 0)

    @cached_property
    def _sight(self) -> Sight:
        return Sight(self.board)

    def pick(self, pool: Pool) -> Batch:
        self.offered, self.reach, self.effort = (), 0, Effort(0, 0)
        if pool.level.is_note and pool.level.is_plain:
            matches = pool.take_plain()
            self._sight.note(matches)
            return matches, ()
        found = pool.all()
        if pool.level.tier not in (BASICS, PATTERNS):
            self.effort = self._sight.weigh(found)
        self.offered = found or self.what_ifs(pool.level)
        return (), self.offered

    def refutations(self, prober: Prober, level: Level) -> Sequence[Firing | None]:
        self.reach, firings = soonest_refutations(prober, level.refutations)
        return firings

    def splits(self, prober: Prober, level: Level) -> Sequence[Firing | None]:
        if not level.refutations:
            self.reach = soonest_refutations(prober, ())[0]
        return list(every_split(prober, level.splits))


class NotesOnly(MainLine):
    """Every note that the position allows, and no line or cross."""

    def pick(self, pool: Pool) -> Batch:
        return ((), pool.all()) if pool.level.is_note else NOTHING


class Towards(MainLine):
    """Breadth first, all but the marks that meet a goal. Of those, the `best` is noted.

    The `spared` edges are left open too.
    """

    def __init__(
        self,
        board: Board,
        program: Program,
        budget: Budget,
        goal: Goal,
        near: Cell,
        spared: Container[int],
    ) -> None:
        super().__init__(board, program, budget)
        self.best: Firing | None = None
        self._goal, self._origin = goal, centre_of(ORIGIN + offset_of(near))
        self._hardest = height(BASICS), 0.0
        self._best_cost = UNLIMITED, 0
        self._weighed: set[object] = set()
        self._spared = spared

    def pools(self) -> Iterator[Pool | Firing]:
        """Once there is a way, only a pattern or a corner that is far quicker can better it."""
        top = max(self._hardest[0], height(CORNERS)) if self.best else height(LOOP)
        for pool in self.agenda.pools(top):
            if isinstance(pool, Pool) and _learning(pool.level) + 1 > self._best_cost[0]:
                return
            yield pool

    def pick(self, pool: Pool) -> Batch:
        if not (firings := pool.all()):
            return NOTHING
        if broken := [each for each in firings if each.is_contradiction]:
            return (), broken[:1]
        self._hardest = max(self._hardest, (height(pool.level.tier), _learning(pool.level)))
        meeting = {each: any(map(self._goal, each.conclusions)) for each in firings}
        self._weigh([each for each in firings if meeting[each]])
        others = (self._sparing(each) for each in firings if not meeting[each])
        return (), [each for each in others if each.conclusions]

    def _sparing(self, firing: Firing) -> Firing:
        kept = [each for each in firing.conclusions if each[0] not in self._spared]
        return evolve(firing, conclusions=kept) if len(kept) < len(firing.conclusions) else firing

    def _weigh(self, firings: list[Firing]) -> None:
        fresh = [each for each in firings if _identity(each) not in self._weighed]
        self._weighed.update(map(_identity, fresh))
        away = {each: distance(self._origin, place_of(each)) for each in fresh}
        fresh.sort(key=lambda each: (away[each], each.pattern.order))
        tier, learnt = self._hardest
        for firing in fresh[: _WALKS_COMPARED if tier >= height(COLOURING) else None]:
            self.deriver.derive([firing])
            if (cost := (effort_of(firing).total + learnt, away[firing])) < self._best_cost:
                self.best, self._best_cost = firing, cost


def _learning(level: Level) -> float:
    return learning(level.tier, level.rank)


def _identity(firing: Firing) -> object:
    return firing.pattern, firing.anchor, *firing.conclusions
