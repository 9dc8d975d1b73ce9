"""One use of a rule: what the engine logs, before any of it is put into words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from attrs import define, field, frozen

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.board import Board
from explainer.engine.state.slots import KIND, TO_OUTSIDE, Literal, negation


@frozen
class Witness:
    """The facts that bear a condition out, and the words for the variables that it bound."""

    facts: Sequence[Literal] = ()
    words: dict[str, str] = field(factory=dict)


class Need(NamedTuple):
    """A premise and the firings that give it. What the puzzle gives has none."""

    literal: Literal
    sources: tuple[Firing, ...] = ()


@frozen
class Branch:
    """A case of a what-if. It ends in `contradiction`, or else `reaches` the conclusions."""

    supposition: Firing
    contradiction: Firing | None
    reaches: tuple[Need, ...] = ()


@define(eq=False)
class Firing:
    """`pending` witnesses read the board, so they must be taken before it changes."""

    pattern: Pattern
    anchor: int
    time: int
    depth: int
    conclusions: Sequence[Literal]
    pending: Sequence[Callable[[], Witness]] = ()
    witnesses: Sequence[Witness] = ()
    clash: Literal | None = None
    branches: Sequence[Branch] = ()
    needs: tuple[Need, ...] = ()
    derived: bool = False
    is_supposition: bool = False

    @property
    def is_contradiction(self) -> bool:
        return self.pattern.is_contradiction or self.clash is not None

    def take_witnesses(self) -> None:
        if self.pending:
            self.witnesses, self.pending = [witness() for witness in self.pending], ()

    def refresh(self, board: Board) -> bool:
        """Keep the conclusions that are news, or note a clash. False if nothing is left to do."""
        news = []
        for literal in self.conclusions:
            value = board.value(literal[0])
            if not value & literal[1]:
                self.conclusions, self.clash = (literal,), negation(literal)
                self.time = len(board.trail)
                return True
            if value & ~literal[1]:
                news.append(literal)
        self.conclusions = news
        return bool(news) or self.pattern.is_contradiction

    def apply(self, board: Board) -> None:
        """To be called straight after `refresh`."""
        for literal in self.conclusions:
            # Two conclusions can be one fact, when cells off the grid are all the outside.
            if (value := board.value(literal[0])) & ~literal[1] and value & literal[1]:
                board.add(literal, self)


def firing_at(board: Board, pattern: Pattern, anchor: int) -> Firing:
    conclusions = [(anchor + slot, mask) for slot, mask in pattern.then]
    return Firing(pattern, anchor, len(board.trail), board.depth, conclusions)


def plain_firing(board: Board, pattern: Pattern, anchor: int) -> Firing | None:
    """`firing_at` and `refresh` in one, which is quicker when there is no news."""
    values, news = board.values, []
    for offset, mask in pattern.then:
        slot = anchor + offset
        value = values[slot] if slot & KIND < TO_OUTSIDE else board.value(slot)
        if not value & mask:
            firing = firing_at(board, pattern, anchor)
            firing.refresh(board)
            return firing
        if value & ~mask:
            news.append((slot, mask))
    if news or pattern.is_contradiction:
        return Firing(pattern, anchor, len(board.trail), board.depth, news)
    return None
