"""The record of a solve: all that any view needs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from attrs import field, frozen

from explainer.model.facts import CONTRADICTION, UNIQUE, Clue, Fact, Filling, Mark, Twins, is_note
from explainer.model.geometry import Edge, Place
from explainer.model.notes import Notes
from explainer.model.puzzle import Puzzle
from explainer.model.sentence import Sentence, Worded

STATUSES = ("solved", "stuck", "ambiguous", "unsolvable")
SOLVED, STUCK, AMBIGUOUS, UNSOLVABLE = STATUSES


@frozen
class Technique:
    """What a view needs to know of a rule.

    A routine one is a follow-up, not an idea. A `last_resort` takes in several clues at once.
    """

    id: str
    name: str
    tier: str
    rank: int = 0
    routine: bool = False
    why: str = ""
    last_resort: bool = field(default=False, kw_only=True)


@frozen
class Case:
    assume: tuple[Fact, ...]
    steps: tuple[Step, ...]


@frozen
class Step:
    """One deduction. `at` is where to look or, for a contradiction, what breaks.

    Its `name` is its technique's at this place, where that differs. One that only hands a note on
    has the way that it goes in `chain`. In a puzzle with one solution, none of its `twins` holds.
    If it has `fillings`, its premises leave no other.
    """

    id: int
    rule: str
    tier: str
    text: str
    premises: tuple[Fact, ...]
    conclusions: tuple[Fact, ...]
    cases: tuple[Case, ...] = ()
    at: Place | None = None
    worded: Worded | None = field(default=None, eq=False, repr=False, kw_only=True)
    shortened: Worded | None = field(default=None, eq=False, repr=False, kw_only=True)
    name: str = field(default="", kw_only=True)
    chain: str = field(default="", kw_only=True)
    twins: tuple[Twins, ...] = field(default=(), kw_only=True)
    fillings: tuple[Filling, ...] = field(default=(), kw_only=True)

    @property
    def brief(self) -> Sentence:
        """Its reason as a clause that repeats no note, or nothing if its rule has no short form."""
        return (self.shortened() if callable(self.shortened) else self.shortened) or Sentence()

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(fact for fact in self.premises if isinstance(fact, Clue))

    @property
    def sentence(self) -> Sentence:
        """The `text`, with the spans that it was `worded` with unless it has since been changed."""
        made = self.worded() if callable(self.worded) else self.worded
        return made if made and made == self.text else Sentence(self.text)

    @property
    def is_note(self) -> bool:
        return all(is_note(fact) for fact in self.conclusions)

    @property
    def is_contradiction(self) -> bool:
        return CONTRADICTION in self.conclusions

    @property
    def inner_step_count(self) -> int:
        """How many steps its cases hold, at any depth."""
        return sum(1 for case in self.cases for _ in every_step(case.steps))


@frozen
class StatedMove:
    """One of the `moves` of a stored trace. Its steps are ids, and None is a key left out."""

    steps: tuple[int, ...]
    follow_ups: tuple[int, ...] = ()
    number: int | None = None
    rule: str | None = None
    tier: str | None = None
    at: Place | None = None


@frozen
class Stated:
    """What a stored trace says that should follow from its steps. It is kept for `verify`."""

    edge: Edge | None = None
    answer: Mark | None = None
    moves: tuple[StatedMove, ...] | None = None
    # The numbers of each one's moves.
    chapters: tuple[tuple[int, ...], ...] | None = None
    assumes: tuple[Fact, ...] | None = None


@frozen
class Trace:
    """`tier` is that of the hardest step. `reason` says why a trace is not solved.

    An ambiguous trace has two `solutions`, each its line edges. An unsolvable one has the
    clues that cannot all hold in `conflict`. One that `is_planned` is a walkthrough, not a log.
    `caution` says why uniqueness was not assumed, if that was asked for.
    """

    puzzle: Puzzle
    status: str
    tier: str
    steps: tuple[Step, ...]
    techniques: tuple[Technique, ...] = ()
    solutions: tuple[tuple[Edge, ...], ...] = ()
    conflict: tuple[Clue, ...] = ()
    reason: str = ""
    is_planned: bool = field(default=False, kw_only=True)
    notes: Notes = field(default=Notes(), kw_only=True)
    caution: str = field(default="", kw_only=True)
    stated: Stated = field(default=Stated(), eq=False, repr=False, kw_only=True)

    def technique_of(self, step: Step) -> Technique:
        """A trace from elsewhere may list no techniques; the rule's id then serves as its name."""
        listed = (technique for technique in self.techniques if technique.id == step.rule)
        return next(listed, None) or Technique(step.rule, step.rule, step.tier)

    def position(self) -> dict[Edge, bool]:
        """Every decided edge at the end of the trace: true for a line."""
        concluded = (fact for step in self.steps for fact in step.conclusions)
        facts = (*self.puzzle.marks, *concluded)
        return {fact.edge: fact.line for fact in facts if isinstance(fact, Mark)}

    def lines(self) -> frozenset[Edge]:
        return frozenset(edge for edge, line in self.position().items() if line)


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    """The steps and those inside their cases, in the order of their ids."""
    for step in steps:
        yield step
        for case in step.cases:
            yield from every_step(case.steps)


def assumptions_of(steps: Iterable[Step]) -> tuple[Fact, ...]:
    """What they take on trust. A what-if cites all that its cases do."""
    return (UNIQUE,) if any(UNIQUE in step.premises for step in steps) else ()


def marks_of(steps: Iterable[Step]) -> tuple[Mark, ...]:
    return tuple(fact for step in steps for fact in step.conclusions if isinstance(fact, Mark))


# Steps that rest on nothing but the clues, the marks and one another.
Chain = tuple[Step, ...]
