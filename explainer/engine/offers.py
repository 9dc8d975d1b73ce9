"""The key moves on offer as a position fills up, for a planner to choose from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager

from attrs import evolve, field, frozen

from explainer.engine.cheapest import CheapestFirst
from explainer.engine.compile.decision_trees import Match
from explainer.engine.compile.program import Level
from explainer.engine.conditions import firings_found
from explainer.engine.conditions.colouring import colour
from explainer.engine.loop import finish
from explainer.engine.policies import EasiestFirst, MainLine
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import (
    COL,
    ROW,
    ends_of,
    is_edge,
    literal_of,
    marks_of,
)
from explainer.engine.telling.derivation import needs_of, steps_of
from explainer.engine.what_if.shortening import REACHES, Shortener
from explainer.model.budget import UNLIMITED, OutOfWorkError
from explainer.model.effort import Effort, burden
from explainer.model.facts import Mark
from explainer.model.tiers import BASICS, WHAT_IF
from explainer.model.trace import Technique

# Searches read the whole board, so they run only before these steps, and when the notes run out.
_SEARCHED_BEFORE = (1, 2)
# Notes are many, so a supposed one is not followed far.
_NOTE_REACHES = REACHES[:2]


@frozen(eq=False)
class Offer:
    """A move that gives its `marks` wherever those that it `cites` are known.

    `steps` has the technique of each, by a key that is the same in any move that shares the step.
    `facts` counts their premises.
    """

    marks: tuple[Mark, ...]
    cites: frozenset[Mark]
    steps: dict[object, Technique]
    longest_what_if: int
    facts: int
    _firing: Firing = field(alias="firing", repr=False)

    def cost(self, told: Container[object] = ()) -> float:
        """To a reader who has been told some steps already."""
        new = [technique for key, technique in self.steps.items() if key not in told]
        return burden(Effort(len(new), self.facts), new)


class _Noting(CheapestFirst):
    """Makes notes near open edges, and gathers the `moves` that they allow, the cheapest first."""

    def gather(self, matches: dict[Match, None], lemmas: Iterable[Firing], slack: int) -> None:
        self.moves: list[Firing] = []
        self.cells = _open_cells(self.board)
        self._first, self._slack, self._most_steps, self._searched = matches, slack, UNLIMITED, -1
        now = (evolve(each, time=0).refreshed(self.board) for each in lemmas)
        self.offer(evolve(each, time=len(self.board.trail)) for each in now if each)
        finish(self)

    def _matches(self) -> dict[Match, None]:
        found, self._first = self._first | super()._matches(), {}
        return found

    def cost_of(self, firing: Firing) -> float | None:
        self.budget.spend(1)
        steps = self.steps_behind(firing)[0]
        if firing.decides_an_edge:
            self.moves.append(firing)
            self._most_steps = min(self._most_steps, steps + self._slack)
            return None
        return steps if steps < self._most_steps else None

    def searches(self, cost: float | None) -> Iterable[Firing]:
        if cost is not None and cost >= self._most_steps:
            self._waiting.clear()
        elif cost is not None and cost not in _SEARCHED_BEFORE:
            return ()
        if self._searched == len(self.board.trail):
            return ()
        self._searched = len(self.board.trail)
        harder = (each for each in self.program.finders if each.rule.tier != BASICS)
        return [firing for pattern in harder for firing in firings_found(self.board, pattern)]


def _open_cells(board: Board) -> set[int]:
    """Those at the ends of open edges. No note elsewhere can lead to anything."""
    dots = {dot for edge in board.undecided_edges() for dot in ends_of(edge)}
    return {dot - step for dot in dots for step in (0, COL, ROW, ROW + COL)}


class Offers:
    """It is told of new marks. Notes are made afresh each time, since new marks shorten proofs."""

    def __init__(self, line: MainLine) -> None:
        self._line, self._prober = line, line.prober()
        self._matches: dict[Match, None] = {}
        self._matched_until = 0
        self._lemmas: list[Firing] = []
        self._shortener = Shortener()

    def learn(self, marks: Iterable[Mark]) -> None:
        for literal in map(literal_of, marks):
            self._line.board.add(literal, None)

    @contextmanager
    def direct(self, slack: int) -> Iterator[list[Offer]]:
        """Those that take up to `slack` more steps than the shortest, and no new what-if.

        If there are none, all notes have been made, and what-ifs may be asked for within.
        """
        board, program = self._line.board, self._line.program
        if program.routes:
            colour(board, program)
        self._matches |= program.matcher.matches(board, self._matched_until)
        self._shortener.forget_near(board, self._matched_until)
        self._matched_until = len(board.trail)
        with board.supposing(depth=0):
            noting = _Noting(board, program, self._line.budget, len(board.trail), False)
            noting.gather(self._matches, self._lemmas, slack)
            self._prober = evolve(self._prober, held_back=list(noting.held_back))
            yield list(map(self._offer, noting.moves))

    def what_ifs(self, short_enough: int) -> list[Offer]:
        """The refutations of edges in up to so many steps or, if there are none, the shortest."""
        patterns, shortener = self._line.program.edge_refutations, self._shortener
        found = shortener.shortest(self._prober, patterns, short_enough)
        if not found and shortener.forget():
            found = shortener.shortest(self._prober, patterns, short_enough)
        return [self._offer(firing) for _, firing in found]

    def prove_notes(self, most_steps: int) -> bool:
        """Keep the notes that what-ifs of up to so many steps prove, for later moves to cite."""
        levels = (level for level in self._levels() if level.tier == WHAT_IF and level.is_note)
        patterns = [pattern for level in levels for pattern in level.refutations]
        found = self._shortener.shortest(self._prober, patterns, most_steps, _NOTE_REACHES)
        return self._keep([firing for length, firing in found if length <= most_steps])

    def last_resort(self) -> list[Offer]:
        """Whatever a solve would do next. A note is kept, and gives no offer."""
        solve = EasiestFirst(self._line.board, self._line.program, self._line.budget)
        solve.true_marks = self._line.true_marks
        if not (found := next(filter(None, map(solve.what_ifs, self._levels())), None)):
            raise OutOfWorkError
        self._keep([firing for firing in found if not firing.decides_an_edge])
        return [self._offer(firing) for firing in found if firing.decides_an_edge]

    def left_after(self, offer: Offer) -> int:
        """How many edges would be open after it, if all were followed that needs no search."""
        with self._prober.supposing(*map(literal_of, offer.marks), wide=False) as waves:
            waves.fails(UNLIMITED)
            return self._line.board.undecided

    def _levels(self) -> Iterator[Level]:
        return (level for stage in self._line.program.stages for level in stage.levels)

    def _keep(self, lemmas: list[Firing]) -> bool:
        self._line.deriver.derive(lemmas)
        self._lemmas += lemmas
        return bool(lemmas)

    def _offer(self, firing: Firing) -> Offer:
        self._line.deriver.derive([firing])
        steps = steps_of(firing)
        needs = [need for step, _ in steps.values() for need in needs_of(step)]
        cites = (literal for literal, sources in needs if not sources and is_edge(literal[0]))
        inner = Counter(holder for step, holder in steps.values() if step.depth)
        return Offer(
            marks=marks_of(each for each in firing.conclusions if is_edge(each[0])),
            cites=frozenset(marks_of(cites)),
            steps={key: step.pattern.rule.technique for key, (step, _) in steps.items()},
            longest_what_if=max(inner.values(), default=0),
            facts=len(needs),
            firing=firing,
        )
