"""The key moves on offer as a position fills up, for a planner to choose from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial

from attrs import evolve, field, frozen

from explainer.engine.cheapest import CheapestFirst, cells_round, is_among
from explainer.engine.compile.matching import Match
from explainer.engine.compile.program import Level
from explainer.engine.conditions.colouring import colour
from explainer.engine.loop import finish
from explainer.engine.policies import EasiestFirst, MainLine
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import (
    DOTS,
    Literal,
    ends_of,
    is_edge,
    literal_of,
    marks_of,
)
from explainer.engine.telling.derivation import needs_of, steps_of
from explainer.engine.what_if.shortening import REACHES, Shortener
from explainer.model.budget import UNLIMITED, OutOfWorkError
from explainer.model.effort import burden
from explainer.model.facts import Mark
from explainer.model.tiers import WHAT_IF
from explainer.model.trace import Technique

# With a move of fewer steps than this in sight, the board is not searched a second time.
_SEARCHED_AGAIN = 4
# New marks bring new moves within so many cells. That saves time if it is under this share of all.
_RADIUS, _LOCAL = 3, 0.7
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
        return burden([each for key, each in self.steps.items() if key not in told], self.facts)


class _Noting(CheapestFirst):
    """Makes notes near open edges, and gathers the `moves` that they allow, the cheapest first."""

    most_steps = UNLIMITED

    def gather(self, matches: dict[Match, None], lemmas: Iterable[Firing], slack: int) -> None:
        """Up to `slack` more steps than the shortest move takes, and never past `most_steps`."""
        self.moves: list[tuple[int, Firing]] = []
        self._first, self._slack, self._searched = matches, slack, -1
        now = (evolve(each, time=0).refreshed(self.board) for each in lemmas)
        self.offer(evolve(each, time=len(self.board.trail)) for each in now if each)
        finish(self)
        if self.most_steps == UNLIMITED:
            self.offer(
                self.found_by(each for each in self.program.finders if each.shape.is_last_resort)
            )

    def _matches(self) -> dict[Match, None]:
        found, self._first = self._first | super()._matches(), {}
        return found

    def cost_of(self, firing: Firing) -> float | None:
        self.budget.spend(1)
        steps = self.steps_behind(firing)[0]
        if firing.decides_an_edge:
            self.moves.append((steps, firing))
            self.most_steps = min(self.most_steps, steps + self._slack)
            return None
        return steps if steps < self.most_steps else None

    def searches(self, cost: float | None) -> Iterable[Firing]:
        """They read the whole board, so they run only first, and when the notes have run out."""
        if cost is not None and cost >= self.most_steps:
            self._waiting.clear()
        elif cost is not None and self._searched >= 0:
            return ()
        is_needless = self._searched >= 0 and self.most_steps < _SEARCHED_AGAIN
        if is_needless or self._searched == len(self.board.trail):
            return ()
        self._searched = len(self.board.trail)
        return self.found_by(each for each in self.program.finders if not each.shape.is_last_resort)


def _open_cells(board: Board) -> set[int]:
    """Those at the ends of open edges. No note elsewhere can lead to anything."""
    dots = {dot for edge in board.undecided_edges() for dot in ends_of(edge)}
    return {dot - step for dot in dots for step in DOTS}


class Offers:
    """It is told of new marks. Notes are made afresh each time, since new marks shorten proofs."""

    def __init__(self, line: MainLine) -> None:
        self._line, self._prober = line, line.prober()
        self._matches: dict[Match, None] = {}
        self._matched_until = 0
        self._open: dict[Offer, int] = {}
        self._looked = 0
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
        changed = cells_round((slot for slot, _ in board.edges_since(self._matched_until)), _RADIUS)
        self._matched_until, cells = len(board.trail), _open_cells(board)
        self._matches = {m: None for m in self._matches if is_among(cells, *m)}
        self._open = {offer: steps for offer, steps in self._open.items() if self._is_new(offer)}
        # What was on offer elsewhere still is, so at first only the changed places are looked at.
        if self._open and len(cells & changed) < len(cells) * _LOCAL:
            with self._gathering(cells & changed, slack, min(self._open.values()) + slack) as found:
                self._open |= found
            if (least := min(self._open.values())) <= self._looked:
                yield [offer for offer, steps in self._open.items() if steps <= least + slack]
                return
        with self._gathering(cells, slack, UNLIMITED) as self._open:
            self._looked = min(self._open.values(), default=0) + slack
            yield list(self._open)

    def _is_new(self, offer: Offer) -> bool:
        return any(literal_of(mark)[0] not in self._line.board.latest for mark in offer.marks)

    @contextmanager
    def _gathering(self, cells: set[int], slack: int, most: float) -> Iterator[dict[Offer, int]]:
        board = self._line.board
        with board.supposing(depth=0):
            noting = _Noting(board, self._line.program, self._line.budget, len(board.trail), False)
            noting.cells, noting.most_steps = cells, most
            noting.gather(self._matches, self._lemmas, slack)
            self._prober = evolve(self._prober, held_back=list(noting.held_back))
            yield {self._offer(firing): steps for steps, firing in noting.moves}

    def what_ifs(self, short_enough: int) -> dict[Offer, int]:
        """The refutations of edges in up to so many steps or, if there are none, the shortest.

        Each comes with how many edges it opens to the rules that need no search.
        """
        patterns, opens = self._line.program.edge_refutations, cache(self._opens)
        find = partial(self._shortener.shortest, self._prober, patterns, short_enough, opens=opens)
        found = find() or (find() if self._shortener.forget() else [])
        return {self._offer(firing): opens(firing.conclusions[0]) for _, firing in found}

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

    def _opens(self, mark: Literal) -> int:
        undecided = self._line.board.undecided
        with self._prober.supposing(mark, wide=False) as waves:
            waves.fails(UNLIMITED)
            return undecided - self._line.board.undecided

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
