"""Supposes a fact, follows it breadth first, and takes it back."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import groupby
from operator import attrgetter
from typing import TypeVar

from attrs import Factory, frozen

from explainer.engine.compile.matching import Match
from explainer.engine.compile.patterns import Pattern
from explainer.engine.compile.program import Program
from explainer.engine.conditions import firings_found, firings_matched
from explainer.engine.conditions.colouring import clash_at, colour
from explainer.engine.loop import Batch, Policy, finish
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Branch, Firing, supposition
from explainer.engine.state.slots import KIND, LEFT, Literal, negation
from explainer.engine.telling.derivation import Deriver, IsShown, effort_of
from explainer.model.budget import Budget

_EDGES_SCANNED_PER_UNIT = 4
# A wave can end in many contradictions at once; they seldom differ much in length.
_CONTRADICTIONS_COMPARED = 4
_EASE = attrgetter("pattern.ease")


class BreadthFirst(Policy):
    """Each wave fires all that the last one allows, of every tier, on the facts from `start`.

    The basics' searches run in every wave. Those of higher tiers read the whole board, so they
    run only if `wide`, and only when the waves have died down.
    """

    count, is_quiet = 0, False
    supposed: Firing

    def __init__(
        self,
        board: Board,
        program: Program,
        budget: Budget,
        start: int,
        wide: bool,
        held_back: Sequence[Match] = (),
    ) -> None:
        super().__init__(board, program, budget)
        self.start = self._since = start
        self._wide, self.held_back = wide, held_back
        self._most_waves, self._undecided_when_searched = 0.0, -1
        self._named: list[Firing] = []

    def fails(self, most_waves: float) -> bool:
        """Whether a contradiction comes within so many waves. No reasons are kept."""
        self.pretext, self._most_waves = self.supposed, most_waves
        finish(self)
        return bool(self.contradictions)

    def first_contradictions(self) -> list[Firing]:
        """Those of the first wave that has any, with all that is needed to explain them."""
        finish(self)
        if self.contradictions:
            # A clash waits for one wave, in which a rule may name what has gone wrong.
            self._look(self.contradictions)
        return self._named

    def batches(self) -> Iterator[Batch]:
        if not self.pretext:
            yield (), sorted(self._look([]), key=_EASE)
        elif self.count < self._most_waves:
            self.count += 1
            if self.program.routes and colour(self.board, self.program) is not None:
                self.contradictions.append(self.pretext)
                return
            matches, allowed = self._matches(), self.program.plain
            self.budget.spend(len(matches) + 1)
            plain = [each for each in matches if each[0] in allowed]
            others = [m for m in matches if not m[0].is_plain] if len(plain) < len(matches) else []
            firings = self._conditional(others)
            yield plain, firings and sorted(firings, key=_EASE)
            yield (), sorted(self._far(), key=_EASE)
            self.is_quiet = True

    def _look(self, clashes: list[Firing]) -> list[Firing]:
        """The next wave's firings, unless it has contradictions."""
        board, program = self.board, self.program
        if program.routes and (time := colour(board, program)) is not None:
            clashes = [*clashes, clash_at(board, program, time)]
        firings = self._conditional(list(self._matches())) or ([] if clashes else self._far())
        self.budget.spend(len(firings) + 1)
        self._named = [each for each in firings if each.is_contradiction] + clashes
        return [] if self._named else firings

    def _matches(self) -> dict[Match, None]:
        since, self._since = self._since, len(self.board.trail)
        return self.program.matcher.matches(self.board, since)

    def _conditional(self, matches: list[Match]) -> list[Firing]:
        """The firings of these matches whose conditions hold, and of the basics' searches."""
        board, program = self.board, self.program
        firings: list[Firing] = []
        for match in matches:
            if match[0].rule.id in program.allowed:
                matched = firings_matched(board, *match)
                if matched:
                    firings += matched
                elif matched is not None:
                    self.held_back = [*self.held_back, match]
        if board.undecided != self._undecided_when_searched:
            self._undecided_when_searched = board.undecided
            for pattern in program.basic_finders:
                firings += firings_found(board, pattern)
        return firings

    def _far(self) -> list[Firing]:
        board = self.board
        firings = [
            each for match in self.held_back for each in firings_matched(board, *match) or ()
        ]
        if firings or not self._wide:
            return firings
        for _, patterns in groupby(self.program.finders, attrgetter("ease")):
            for pattern in patterns:
                self.budget.spend(board.undecided // _EDGES_SCANNED_PER_UNIT)
                firings += firings_found(board, pattern)
            if firings:
                break
        return firings


Following = TypeVar("Following", bound=BreadthFirst)


@frozen
class Option:
    """A place where a what-if pattern could be tried."""

    pattern: Pattern
    anchor: int

    @property
    def cases(self) -> list[Literal]:
        return [(self.anchor + slot, mask) for slot, mask in self.pattern.cases]

    @property
    def first_case(self) -> Literal:
        slot, mask = self.pattern.cases[0]
        return self.anchor + slot, mask


@frozen
class Prober:
    """Its `program` may be cut down. Earlier steps are still traced back by the `whole` one."""

    board: Board
    program: Program
    budget: Budget
    held_back: list[Match]
    is_shown: IsShown
    true_marks: Collection[Literal] = ()
    whole: Program = Factory(attrgetter("program"), takes_self=True)

    def options(self, patterns: Sequence[Pattern]) -> Iterator[Option]:
        """Wherever the match holds, no case is known to hold, and one still can."""
        board = self.board
        beside = board.layout.beside
        edges = board.undecided_edges()
        cells = [cell for cell in dict.fromkeys(c for e in edges for c in beside[e]) if cell]
        for pattern in patterns:
            first = pattern.cases[0][0]
            if len(pattern.cases) == 1 and first & KIND <= LEFT:
                anchors = [edge - first for edge in edges if edge & KIND == first & KIND]
                if not pattern.match:
                    yield from (Option(pattern, anchor) for anchor in anchors)
                    continue
            else:
                homes = dict.fromkeys([*cells, *(edge & ~KIND for edge in edges)])
                anchors = [cell - (first & ~KIND) for cell in homes]
            for anchor in anchors:
                if any(board.values[anchor + slot] & ~mask for slot, mask in pattern.match):
                    continue
                known = [(board.value(anchor + slot), mask) for slot, mask in pattern.cases]
                if all(value & ~mask for value, mask in known) and any(v & m for v, m in known):
                    yield Option(pattern, anchor)

    def doubtful(self, patterns: Sequence[Pattern]) -> list[Option]:
        """The options of these refutations, less those that are known not to fail."""
        return [each for each in self.options(patterns) if each.first_case not in self.true_marks]

    def supposing(self, *literals: Literal, wide: bool) -> AbstractContextManager[BreadthFirst]:
        return self.following(BreadthFirst, literals, wide)

    @contextmanager
    def following(
        self, kind: type[Following], literals: Sequence[Literal], wide: bool
    ) -> Iterator[Following]:
        board, program = self.board, self.program
        with board.supposing():
            start = len(board.trail)
            following = kind(board, program, self.budget, start, wide, self.held_back)
            following.supposed = supposition(board, program.stages[0].patterns[0], *literals)
            for literal in literals:
                board.add_if_open(literal, following.supposed)
            yield following

    def shortest(self, contradictions: list[Firing]) -> Firing:
        """A named contradiction is preferred to a clash of the same length."""
        compared = sorted(contradictions, key=lambda each: (bool(each.clash), each.pattern.ease))
        compared = compared[:_CONTRADICTIONS_COMPARED]
        Deriver(self.board, self.whole).derive(compared)
        if len(compared) == 1:
            return compared[0]
        return min(compared, key=lambda each: effort_of(each, self.is_shown).steps)

    def firing(
        self, option: Option, conclusions: Sequence[Literal], branches: Sequence[Branch] = ()
    ) -> Firing:
        time, depth = len(self.board.trail), self.board.depth
        return Firing(option.pattern, option.anchor, time, depth, conclusions, branches=branches)

    def refutation(self, option: Option, branches: Sequence[Branch] = ()) -> Firing:
        return self.firing(option, [negation(option.first_case)], branches)

    def explained(self, option: Option, *, wide: bool) -> Firing | None:
        with self.supposing(option.first_case, wide=wide) as following:
            if not (contradictions := following.first_contradictions()):
                return None
            branch = Branch(following.supposed, self.shortest(contradictions))
        return self.refutation(option, [branch])
