"""What the audits of a collection add up to. A puzzle is named by its index in `audits`."""

from __future__ import annotations

from attrs import frozen

from explainer.model.audit import Audit
from explainer.model.trace import Technique


@frozen
class TechniqueUse:
    """How many puzzles use a technique, and how many require it."""

    technique: Technique
    used: int
    required: int
    best_example: int | None


@frozen
class TierShare:
    """`finished` is the share of the graded puzzles that this tier and those below it finish."""

    tier: str
    puzzles: int
    finished: float


@frozen
class Placing:
    """A place in the teaching order, with the techniques that no earlier puzzle needed."""

    index: int
    new: tuple[str, ...]


@frozen
class Learnt:
    """`finished` counts the puzzles that this technique and those before it finish."""

    technique: Technique
    family: str
    finished: int


@frozen
class Learning:
    """The order of learning, for the `puzzles` whose needs are known. The `basics` finish some."""

    puzzles: int
    basics: int
    order: tuple[Learnt, ...]


@frozen
class Mislabelled:
    """`expected` is the difficulty that the puzzle's label suggests."""

    index: int
    expected: float


@frozen
class FailedCheck:
    index: int
    reason: str


@frozen
class Coverage:
    """`unread` and `warnings` are messages from reading the collection: no audit shows them."""

    audits: tuple[Audit, ...]
    techniques: tuple[TechniqueUse, ...]
    tiers: tuple[TierShare, ...]
    order: tuple[Placing, ...]
    duplicates: tuple[tuple[int, ...], ...]
    mislabelled: tuple[Mislabelled, ...]
    unread: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    failed: tuple[FailedCheck, ...] = ()
    learning: Learning | None = None

    @property
    def graded(self) -> int:
        return sum(share.puzzles for share in self.tiers)

    @property
    def unexercised(self) -> tuple[Technique, ...]:
        return tuple(use.technique for use in self.techniques if not use.used)
