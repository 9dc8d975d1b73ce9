"""One use of a rule: what the engine logs, before any of it is put into words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, NamedTuple

from attrs import define, evolve, field, frozen

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.board import Board
from explainer.engine.state.slots import KIND, TO_OUTSIDE, Literal, is_edge, negation
from explainer.model.facts import Filling, Twins
from explainer.model.geometry import Place


class Evidence:
    """A `kind` of witness, from the catalogue's section `witness`, and a value for each `$name`.

    Its words stand for all the places of its `area`, if it has one.
    """

    def __init__(self, kind: str, area: Iterable[Place] = (), **parts: Any) -> None:
        self.kind, self.area, self.parts = kind, tuple(area), parts


@frozen
class Witness:
    """The facts that bear a condition out, and what each variable that it bound stands for."""

    facts: Sequence[Literal] = ()
    evidence: dict[str, Evidence] = field(factory=dict)
    twins: tuple[Twins, ...] = ()
    fillings: tuple[Filling, ...] = ()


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
    """What it rests on is filled in later, and only if it is to be told.

    Its `pending` witnesses read the board, so the loop takes them before that changes.
    """

    pattern: Final[Pattern]
    anchor: Final[int]
    time: Final[int]
    depth: Final[int]
    conclusions: Final[Sequence[Literal]]
    clash: Final[Literal | None] = None
    branches: Final[Sequence[Branch]] = ()
    pending: Sequence[Callable[[], Witness]] = ()
    witnesses: Sequence[Witness] = ()
    needs: tuple[Need, ...] = ()
    derived: bool = False

    @property
    def is_contradiction(self) -> bool:
        return self.pattern.is_contradiction or self.clash is not None

    @property
    def decides_an_edge(self) -> bool:
        return any(is_edge(slot) for slot, _ in self.conclusions)

    @property
    def twins(self) -> tuple[Twins, ...]:
        return tuple(pair for witness in self.witnesses for pair in witness.twins)

    @property
    def fillings(self) -> tuple[Filling, ...]:
        return tuple(way for witness in self.witnesses for way in witness.fillings)

    def take_witnesses(self, board: Board) -> None:
        if self.pending:
            assert self.time == len(board.trail), "the board has moved on"
            self.witnesses, self.pending = [witness() for witness in self.pending], ()

    def refreshed(self, board: Board) -> Firing | None:
        """With only the conclusions that are news, or with its clash; None if it has neither."""
        if self.time == len(board.trail) or self.is_contradiction:
            return self
        now = firing_of(board, self.pattern, self.anchor, self.conclusions)
        if now and now.clash:
            return evolve(now, witnesses=self.witnesses, branches=self.branches)
        if now and len(now.conclusions) < len(self.conclusions):
            return evolve(self, conclusions=now.conclusions)
        return now and self


class Supposition(Firing):
    """The reason for a fact that is taken on trust. It is never told."""

    __slots__ = ()


def supposition(board: Board, pattern: Pattern, *literals: Literal) -> Supposition:
    return Supposition(pattern, 0, len(board.trail), board.depth, literals, derived=True)


def firing_of(
    board: Board, pattern: Pattern, anchor: int, claimed: Sequence[Literal], shift: int = 0
) -> Firing | None:
    """It has those of the claims, moved by `shift`, that are news, or the first that clashes."""
    values, news = board.values, []
    for slot, mask in claimed:
        slot += shift
        value = values[slot] if slot & KIND < TO_OUTSIDE else board.value(slot)
        if not value & mask:
            clash = negation((slot, mask))
            return Firing(pattern, anchor, len(board.trail), board.depth, [(slot, mask)], clash)
        if value & ~mask:
            news.append((slot, mask))
    if news or pattern.is_contradiction:
        return Firing(pattern, anchor, len(board.trail), board.depth, news)
    return None
