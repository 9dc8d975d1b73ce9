"""The main line of a solve: the easiest step, again and again."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Set

from explainer.engine.agenda import Agenda, Pool, point_of
from explainer.engine.compile.program import Level, Program
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing, plain_firing
from explainer.engine.state.slots import (
    CROSS,
    LINE,
    ORIGIN,
    Literal,
    centre_of,
    edge_at,
    fact_of,
    literal_of,
)
from explainer.engine.telling.derivation import Deriver, length_of
from explainer.engine.telling.narration import Narrator
from explainer.engine.what_if.nesting import Searcher
from explainer.engine.what_if.probing import Prober
from explainer.engine.what_if.refuting import Refuter
from explainer.engine.what_if.splitting import first_split, shortest_split
from explainer.model.budget import Budget
from explainer.model.facts import Fact, Mark
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, PATTERNS, SEARCH, WHAT_IF, height
from explainer.model.trace import Step

# Steps that lean on notes differ in length, so the few nearest are compared.
_COMPARED = 6


class Solver:
    """`run` explains as it goes. `waves` only finds out how far the rules reach."""

    def __init__(self, puzzle: Puzzle, program: Program, budget: Budget | None = None) -> None:
        self.board = Board(puzzle)
        self.budget = budget or Budget()
        self.contradiction: Firing | None = None
        self._is_quiet = False
        self._program = program
        self._agenda = Agenda(self.board, program)
        self._deriver = Deriver(self.board, program)
        self._narrator = Narrator(self.board)
        self._origin = centre_of(ORIGIN)
        self._true_marks: set[Literal] = set()
        self._refuter: Refuter | None = None
        self._searcher: Searcher | None = None

    @property
    def is_solved(self) -> bool:
        """A full board counts only once the basics have found nothing wrong with it."""
        return self._is_quiet and not self.board.undecided and not self.contradiction

    def steps(self) -> tuple[Step, ...]:
        return self._narrator.steps()

    def marks(self) -> tuple[Mark, ...]:
        board = self.board
        decided = (edge for edge in board.layout.edges if edge in board.latest)
        facts = (fact_of((edge, board.values[edge])) for edge in decided)
        return tuple(fact for fact in facts if isinstance(fact, Mark))

    def give(self, notes: Iterable[Fact]) -> None:
        """Start from pencil notes as well, as a rule's example does."""
        for literal in map(literal_of, notes):
            if self.board.value(literal[0]) & ~literal[1]:
                self.board.add(literal, None)

    def spare_trials(self, loop: Set[Edge]) -> None:
        """Save the time of supposing what holds in a solution. The steps stay the same."""
        self._true_marks = {
            (edge, LINE if edge_at(edge) in loop else CROSS) for edge in self.board.layout.edges
        }

    def prober(self) -> Prober:
        """For what-ifs on the board as it stands, once the other rules are stuck."""
        held_back = self._agenda.held_back()
        return Prober(self.board, self._program, self.budget, held_back, self._narrator.is_shown)

    def run(self, up_to: str = SEARCH) -> None:
        while self.step(up_to):
            pass

    def step(self, up_to: str = SEARCH) -> list[Firing]:
        """Take the easiest step, or a wave of notes. Nothing is returned if none is left."""
        firings = self._easiest(up_to, self._chosen)
        for firing in firings:
            if not firing.pattern.is_note or firing.is_contradiction:
                self._deriver.derive([firing])
                self._narrator.tell(firing)
                self._origin = point_of(firing)
        return firings

    def waves(self, up_to: str = WHAT_IF) -> Iterator[list[Firing]]:
        """Each wave fires all the easiest steps at once, or one what-if. Nothing is explained."""
        while firings := self._easiest(up_to, self._everything):
            yield firings

    def settle(self, up_to: str) -> None:
        """Go as far as the rules reach, explaining nothing."""
        for _ in self.waves(up_to):
            pass

    def _easiest(self, up_to: str, choose: Callable[[Pool], list[Firing]]) -> list[Firing]:
        """Fire what `choose` takes from the easiest pool that has anything."""
        self.budget.spend(1)
        if self.contradiction:
            return []
        # On a full board the basics still have to find nothing wrong.
        for pool in self._agenda.pools(height(up_to if self.board.undecided else BASICS)):
            if isinstance(pool, Firing):
                return self._fired([pool])
            if pool.level.is_note and pool.level.is_plain:
                matches = pool.take_plain()
                firings = self._fired(plain_firing(self.board, *match) for match in matches)
            elif firings := choose(pool):
                self._fired(firings if len(firings) == 1 else self._refreshed(firings))
            if firings:
                return firings
        self._is_quiet = not self.board.undecided
        return []

    def _refreshed(self, firings: list[Firing]) -> Iterator[Firing]:
        """The first is up to date; each of the rest may have been overtaken."""
        yield firings[0]
        yield from (each for each in firings[1:] if each.clash or each.refresh(self.board))

    def _fired(self, firings: Iterable[Firing | None]) -> list[Firing]:
        fired = []
        for firing in filter(None, firings):
            fired.append(firing)
            if firing.is_contradiction:
                self.contradiction = firing
                break
            firing.apply(self.board)
        return fired

    def _chosen(self, pool: Pool) -> list[Firing]:
        level = pool.level
        leans_on_notes = level.tier not in (BASICS, PATTERNS)
        firings = pool.nearest(self._origin, _COMPARED if leans_on_notes else 1)
        if len(firings) > 1:
            self._deriver.derive(firings)
            return [min(firings, key=self._effort)]
        for firing in firings:
            firing.take_witnesses()
        return firings or self._what_if(level, explaining=True)

    def _effort(self, firing: Firing) -> int:
        steps, cited = length_of(firing, self._narrator.is_shown)
        return steps + cited // 8

    def _everything(self, pool: Pool) -> list[Firing]:
        if firings := pool.all() or self._what_if(pool.level, explaining=False):
            self._origin = point_of(firings[-1])
        return firings

    def _what_if(self, level: Level, explaining: bool) -> list[Firing]:
        if not level.trials:
            return []
        prober, refuting, splitting = self.prober(), level.refutations, level.splits
        firing = None
        if refuting and level.tier == SEARCH:
            self._searcher = self._searcher or Searcher(self._program.edge_refutations)
            firing = self._searcher.refutation(prober, refuting)
        elif refuting:
            refuter = self._refuter = self._refuter or Refuter(prober, self._true_marks)
            refuter.prober = prober
            firing = (refuter.shortest if explaining else refuter.first)(refuting, self._origin)
        if splitting and not firing:
            firing = (shortest_split if explaining else first_split)(prober, splitting)
        return [firing] if firing else []
