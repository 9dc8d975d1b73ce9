"""Supposes one fact, follows it, and takes it back."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from attrs import frozen

from explainer.engine.compile.decision_trees import Match
from explainer.engine.compile.patterns import Pattern
from explainer.engine.compile.program import Program
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Branch, Firing
from explainer.engine.state.slots import KIND, LEFT, Literal, negation
from explainer.engine.telling.derivation import Deriver, length_of
from explainer.engine.waves import Waves
from explainer.model.budget import Budget

# A wave can end in many contradictions at once; they seldom differ much in length.
_CONTRADICTIONS_COMPARED = 4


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
    board: Board
    program: Program
    budget: Budget
    held_back: list[Match]
    is_shown: Callable[[Literal], bool]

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
            else:
                homes = dict.fromkeys([*cells, *(edge & ~KIND for edge in edges)])
                anchors = [cell - (first & ~KIND) for cell in homes]
            for anchor in anchors:
                if any(board.values[anchor + slot] & ~mask for slot, mask in pattern.match):
                    continue
                known = [(board.value(anchor + slot), mask) for slot, mask in pattern.cases]
                if all(value & ~mask for value, mask in known) and any(v & m for v, m in known):
                    yield Option(pattern, anchor)

    @contextmanager
    def supposing(self, option: Option, literal: Literal, *, wide: bool) -> Iterator[Waves]:
        board = self.board
        with board.supposing():
            time = len(board.trail)
            supposition = Firing(option.pattern, option.anchor, time, board.depth, [literal])
            supposition.is_supposition = supposition.derived = True
            board.add(literal, supposition)
            yield Waves(board, self.program, self.budget, time, self.held_back, wide)

    def shortest(self, contradictions: list[Firing]) -> Firing:
        """A named contradiction is preferred to a clash of the same length."""
        compared = sorted(contradictions, key=lambda each: (bool(each.clash), each.pattern.ease))
        compared = compared[:_CONTRADICTIONS_COMPARED]
        Deriver(self.board, self.program).derive(compared)
        return min(compared, key=lambda each: length_of(each, self.is_shown)[0])

    def refutation(self, option: Option, branches: Sequence[Branch] = ()) -> Firing:
        board = self.board
        conclusions = [negation(option.first_case)]
        time = len(board.trail)
        return Firing(
            option.pattern, option.anchor, time, board.depth, conclusions, branches=branches
        )

    def explained(self, option: Option, *, wide: bool) -> Firing | None:
        with self.supposing(option, option.first_case, wide=wide) as waves:
            if not (contradictions := waves.contradictions()):
                return None
            branch = Branch(waves.supposition, self.shortest(contradictions))
        return self.refutation(option, [branch])
