"""What an audit finds out about one puzzle."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from attrs import field, frozen

from explainer.model.facts import Clue, Mark
from explainer.model.geometry import Cell, Edge, Grid
from explainer.model.puzzle import Puzzle

VERDICTS = ("none", "one", "several", "undecided")
NONE, ONE, SEVERAL, UNDECIDED = VERDICTS

# Each band with the difficulty at which it starts.
BANDS = (
    ("gentle", 0),
    ("easy", 2),
    ("medium", 3),
    ("hard", 4.5),
    ("very hard", 6.5),
    ("extreme", 9),
)
# The edition of the difficulty formula. Grades of different editions cannot be compared.
FORMULA = 2
REQUIRED, USED, UNUSED = "required", "used", "unused"


def band_of(difficulty: float) -> str:
    return [name for name, start in BANDS if difficulty >= start][-1]


@frozen
class Position:
    """Some decided edges, a bit for each of `grid.edges()`: a collection keeps thousands."""

    grid: Grid
    decided: int = 0
    lines: int = 0

    @classmethod
    def of(cls, grid: Grid, marks: Iterable[Mark]) -> Position:
        values = {mark.edge: mark.line for mark in marks}
        bits = [(1 << n, values[edge]) for n, edge in enumerate(grid.edges()) if edge in values]
        return cls(grid, sum(bit for bit, _ in bits), sum(bit for bit, line in bits if line))

    @property
    def undecided(self) -> int:
        return self.grid.edge_count - self.decided.bit_count()

    def marks(self) -> tuple[Mark, ...]:
        return tuple(
            Mark(edge, bool(self.lines >> n & 1))
            for n, edge in enumerate(self.grid.edges())
            if self.decided >> n & 1
        )


@frozen
class Wave:
    """All the easiest steps that were on offer at once: how many edges they decided, how hard."""

    tier: str
    edges: int
    difficulty: float


@frozen
class Crux:
    """The hardest wave: its place among the waves, and what it `finds` in its `position`."""

    wave: int
    rules: tuple[str, ...]
    position: Position
    finds: tuple[Mark, ...]


@frozen
class Grade:
    """At tier `search` the last wave stands for all that single what-ifs leave undecided."""

    tier: str
    difficulty: float
    waves: tuple[Wave, ...]
    crux: Crux
    formula: int = FORMULA


@frozen
class Needs:
    """What a solver must know.

    `required` gives each such technique the position in which the others get stuck, and
    `openings` the edges that are decided first from there, once it is allowed.
    `alternatives` gives another of `sufficient` those that can stand in for it: a solver must
    know it or one of them. They are named for the techniques of the puzzle's own tier, when none
    of that tier is required.
    """

    required: Mapping[str, Position] = field(hash=False)
    sufficient: tuple[str, ...]
    alternatives: Mapping[str, tuple[str, ...]] = field(hash=False)
    openings: Mapping[str, tuple[Mark, ...]] = field(hash=False)


@frozen
class Ambiguity:
    """Two solutions, and the cells that are inside only one of them.

    With the clues in `fix`, the first is the only solution. It is empty if none were found.
    """

    loops: tuple[tuple[Edge, ...], ...]
    differing: tuple[Cell, ...]
    fix: tuple[Clue, ...]


@frozen
class Repair:
    """With these clues added, and those put in place of others, there is one solution."""

    added: tuple[Clue, ...]
    changed: tuple[Clue, ...]
    tier: str

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self.added + self.changed


@frozen
class SpareClue:
    clue: Clue
    tier: str


@frozen
class Audit:
    """Only a puzzle with one solution has a `grade`, and only one below `search` has `needs`.

    `used`, `longest_what_if` (in steps) and `crux_move` are read off the walkthrough.
    `unfinished` says why an audit stopped early; what it had found by then is kept.
    """

    puzzle: Puzzle
    version: str
    rules_hash: str
    solutions: str = UNDECIDED
    grade: Grade | None = None
    used: Mapping[str, int] = field(factory=dict, hash=False)
    longest_what_if: int | None = None
    crux_move: int | None = None
    needs: Needs | None = None
    ambiguity: Ambiguity | None = None
    conflict: tuple[Clue, ...] = ()
    spare_clues: tuple[SpareClue, ...] | None = None
    unfinished: str = ""
    repairs: tuple[Repair, ...] | None = None

    @property
    def id(self) -> str:
        return self.puzzle.id

    @property
    def tier(self) -> str | None:
        return self.grade.tier if self.grade else None

    @property
    def difficulty(self) -> float | None:
        return self.grade.difficulty if self.grade else None

    @property
    def band(self) -> str | None:
        return band_of(self.grade.difficulty) if self.grade else None

    @property
    def required(self) -> tuple[str, ...] | None:
        return tuple(self.needs.required) if self.needs else None

    @property
    def sufficient(self) -> tuple[str, ...] | None:
        return self.needs.sufficient if self.needs else None

    def use_of(self, rule_id: str) -> str:
        if self.needs and rule_id in self.needs.required:
            return REQUIRED
        return USED if rule_id in self.used else UNUSED
