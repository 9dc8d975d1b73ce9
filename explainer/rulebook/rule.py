"""A technique as data. Facts and places are in the coordinates of the rule's own picture."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property

from attrs import field, frozen

from explainer.model.facts import CONTRADICTION, Fact, Twins
from explainer.model.geometry import Dot, Grid, Place
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import height
from explainer.model.trace import Technique

# These conditions do the work of a short what-if.
LAST_RESORTS = ("sum", "fillings")


@frozen
class Variable:
    name: str

    def __str__(self) -> str:
        return f"${self.name}"


@frozen
class Template:
    """A conclusion about whatever a condition found: `cross $e`, `same $a outside`."""

    kind: str
    subjects: tuple[Variable | None, ...]

    def __str__(self) -> str:
        return " ".join([self.kind, *(str(subject or "outside") for subject in self.subjects)])


@frozen
class Link:
    """However r1c1 is filled, if `match` holds then its own sides join these dots."""

    match: tuple[Fact, ...]
    joins: tuple[Dot, ...]


Argument = str | int | Variable | tuple[Variable, ...] | tuple[Place, ...] | tuple[Link, ...]


@frozen
class Condition:
    """The argument under the condition's own name is its subject."""

    name: str
    arguments: Mapping[str, Argument] = field(hash=False)


@frozen
class Shape:
    """One variant of a rule. A what-if has `refute` or `split` in place of `then`.

    One that is `unique` assumes that the puzzle has one solution.
    """

    match: tuple[Fact, ...]
    when: tuple[Condition, ...]
    then: tuple[Fact | Template, ...]
    say: str
    say_at_border: str | None = None
    refute: Fact | None = None
    split: tuple[Fact, ...] = ()
    brief: str = ""
    chain: str = ""
    unique: bool = False

    @property
    def is_last_resort(self) -> bool:
        return any(condition.name in LAST_RESORTS for condition in self.when)

    @property
    def is_trial(self) -> bool:
        return self.refute is not None or bool(self.split)


@frozen
class Example:
    """A position, and what the rule concludes there. In a near miss it must conclude none of it."""

    puzzle: Puzzle
    notes: tuple[Fact, ...]
    then: tuple[Fact, ...]
    comment: str = ""


# Given a rule, a grid, and a step's premises, conclusions and twins: whether it may be taken.
Guard = Callable[["Rule", Grid, tuple[Fact, ...], tuple[Fact, ...], tuple[Twins, ...]], bool]


@frozen
class Rule:
    """A rule with a `guard` is not proved, so each use of its conditions is put to that first."""

    id: str
    name: str
    tier: str
    shapes: tuple[Shape, ...]
    rank: int
    aka: tuple[str, ...] = ()
    why: str = ""
    spot: str = ""
    routine: bool = False
    lazy: bool = False
    example: Example | None = None
    near_miss: Example | None = None
    source: str = field(default="", eq=False)
    guard: Guard | None = None
    # By variable and kind of witness, where the rule does not leave that to the catalogue.
    words: Mapping[tuple[str, str], str] = field(factory=dict, hash=False)
    name_at_crosses: str = ""
    family: str = ""

    @property
    def order(self) -> tuple[int, int, str]:
        return height(self.tier), self.rank, self.id

    @property
    def is_trial(self) -> bool:
        return any(shape.is_trial for shape in self.shapes)

    @property
    def assumes_unique(self) -> bool:
        return any(shape.unique for shape in self.shapes)

    @property
    def only_refutes(self) -> bool:
        return all(CONTRADICTION in shape.then for shape in self.shapes)

    @cached_property
    def technique(self) -> Technique:
        known_by = self.id, self.name, self.tier, self.rank
        is_late = any(shape.is_last_resort for shape in self.shapes)
        return Technique(*known_by, self.routine, self.why, last_resort=is_late)
