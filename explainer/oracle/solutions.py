"""Whether a puzzle has no solution, one or several."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from typing import Protocol

from attrs import frozen

from explainer.model.audit import NONE, ONE, SEVERAL, UNDECIDED
from explainer.model.budget import Budget, OutOfBudgetError
from explainer.model.facts import Clue, CornerNote, Fact, Mark
from explainer.model.geometry import Edge, Grid
from explainer.model.puzzle import Puzzle
from explainer.oracle.encoding import clauses_of, rules_of_the_game
from explainer.oracle.lattice import Ring, lattice_of
from explainer.oracle.mending import EDGE_WORK, Mender
from explainer.oracle.sat import Sat
from explainer.oracle.truth import holds
from explainer.oracle.window import Window

__all__ = [
    "DEFAULT_BUDGET",
    "NONE",
    "ONE",
    "SEVERAL",
    "UNDECIDED",
    "Counter",
    "Oracle",
    "Solutions",
    "solutions_of",
]

DEFAULT_BUDGET = 150_000_000

_LOADED_AT_ONCE = 5000
_FIRST_MENDING = 16
_MENDING_SHARE = 4
_FIRST_WALL_SEARCH = 128


@frozen
class Solutions:
    """With `limit=1` the search stops at the first loop, so `one` means at least one.

    An `undecided` answer keeps the loop that was found before the budget ran out, if any.
    """

    verdict: str
    loops: tuple[frozenset[Edge], ...] = ()


def solutions_of(
    puzzle: Puzzle, *, limit: int = 2, budget: int = DEFAULT_BUDGET, deadline: float | None = None
) -> Solutions:
    """Up to `limit` loops that fit the clues and marks. `deadline` is in `time.monotonic`."""
    oracle = Oracle(puzzle.grid, puzzle.clue_facts(), puzzle.marks)
    return oracle.solutions(limit=limit, budget=budget, deadline=deadline)


class Counter(Protocol):
    """What `Oracle` offers, and whatever stands in for it where there is no SAT solver."""

    blamed: tuple[Clue, ...]
    spent: int

    def solutions(
        self,
        clues: Iterable[Clue] = (),
        *,
        besides: Iterable[Collection[Edge]] = (),
        limit: int = 2,
        budget: int = DEFAULT_BUDGET,
        deadline: float | None = None,
    ) -> Solutions: ...


class Oracle:
    """Answers many questions about one grid, and keeps what it learns from each.

    The facts given here hold in every question; those given to `solutions` in that one.
    """

    def __init__(
        self,
        grid: Grid,
        clues: Iterable[Clue] = (),
        marks: Iterable[Mark] = (),
        notes: Iterable[Fact] = (),
    ) -> None:
        self._lattice = lattice = lattice_of(grid)
        self._variables = count(lattice.outside + len(lattice.cells) + 1)
        self._sat = Sat([list(lattice.edges)])
        self._switches: dict[Clue, int] = {}
        self._clues, self._marks, self._notes = tuple(clues), tuple(marks), tuple(notes)
        self._loading = self._load()
        self.blamed: tuple[Clue, ...] = ()
        """After the verdict `none`: those of the question's clues that are enough for it."""
        self.spent = 0
        """The work that the last question took."""

    def _load(self) -> Iterator[None]:
        """A large grid takes seconds to put into clauses, so this pauses for the deadline."""
        lattice, sat = self._lattice, self._sat
        clauses = rules_of_the_game(lattice, lattice.dots.values())
        while some := list(islice(clauses, _LOADED_AT_ONCE)):
            sat.add(some)
            yield
        sat.prefer(-variable for variable in (*lattice.edges, *lattice.cells.values()))
        for clue in self._clues:
            sat.add([[self._switch(clue, always=True)]])
            yield
        sat.add([self._literal(mark)] for mark in self._marks)
        sat.add(clause for note in self._notes for clause in clauses_of(lattice, note))

    def solutions(
        self,
        clues: Iterable[Clue] = (),
        marks: Iterable[Mark] = (),
        *,
        besides: Iterable[Collection[Edge]] = (),
        limit: int = 2,
        budget: int = DEFAULT_BUDGET,
        deadline: float | None = None,
    ) -> Solutions:
        """The loops in `besides` do not count: `none` then means that there is no other."""
        known = [frozenset(self._lattice.numbers(loop)) for loop in besides if loop]
        allowance = Budget(budget, deadline)
        try:
            for _ in self._loading:
                allowance.spend(0)
        except OutOfBudgetError:
            return Solutions(UNDECIDED)
        question = next(self._variables)
        found: list[Ring] = []
        verdict = UNDECIDED
        with suppress(OutOfBudgetError):
            for loop in self._loops(tuple(clues), tuple(marks), known, question, allowance):
                found.append(loop)
                if len(found) >= limit:
                    break
            verdict = (NONE, ONE, SEVERAL)[min(len(found), 2)]
        self._sat.add([[-question]])
        self.spent = int(budget - allowance.work)
        return Solutions(verdict, tuple(map(self._lattice.named, found)))

    def _loops(
        self,
        clues: tuple[Clue, ...],
        marks: tuple[Mark, ...],
        known: list[Ring],
        question: int,
        budget: Budget,
    ) -> Iterator[Ring]:
        lattice, sat = self._lattice, self._sat
        literals = tuple(map(self._literal, marks))
        assumptions = [question, *map(self._switch, clues), *literals]
        literals += tuple(map(self._literal, self._marks))
        lines = [literal for literal in literals if literal > 0]
        # A small ring misses a high clue, and a cut that blames a lasting clue lasts too.
        witnesses = sorted(self._clues + clues, key=lambda clue: not clue.value)
        values = {clue.cell: clue.value for clue in witnesses}
        sat.add(_without(loop, question) for loop in known)
        corners = (note.corner for note in self._notes if isinstance(note, CornerNote))
        settled = set(map(abs, literals)).union(*(lattice.numbers(c.sides) for c in corners))
        next_mending, round_work = _FIRST_MENDING, EDGE_WORK * len(lattice.edges)
        for round_number in count(1):
            if (model := sat.model(budget, assumptions)) is None:
                core = sat.core()
                self.blamed = tuple(clue for clue in clues if self._switches[clue] in core)
                return
            budget.spend(round_work)
            rings = list(lattice.rings(edge for edge in model[: len(lattice.edges)] if edge > 0))
            loops = []
            for ring in rings:
                if witness := self._witness_against(ring, witnesses, lines):
                    sat.add([_without(ring, witness)])
                elif self._fits_notes(ring):
                    loops.append(ring)
                else:
                    sat.add([_without(ring, question)])
            if round_number == _FIRST_WALL_SEARCH and self._is_walled((*clues, *marks), budget):
                self.blamed = clues
                return
            if not loops and round_number >= next_mending:
                next_mending = 2 * round_number
                # Mending gets a share of the work so far, so a hopeless try costs little.
                with budget.share(_MENDING_SHARE * round_number * round_work) as share:
                    mended = Mender(lattice, values, settled, known, share).mended(rings)
                    if mended and self._fits_notes(mended):
                        loops.append(mended)
                        next_mending = round_number + 1
            for loop in loops:
                known.append(loop)
                sat.add([_without(loop, question)])
                yield loop

    def _is_walled(self, facts: tuple[Fact, ...], budget: Budget) -> bool:
        """Rings on both sides of a wall of 0s or crosses are too many to forbid one by one."""
        facts += self._clues + self._marks + self._notes
        with budget.share(_FIRST_WALL_SEARCH * EDGE_WORK * len(self._lattice.edges)) as share:
            return Window(self._lattice, facts, ()).refutes((), share)
        return False

    def _fits_notes(self, ring: Ring) -> bool:
        lines = self._lattice.named(ring if self._notes else ())
        return all(holds(note, lines) for note in self._notes)

    def _witness_against(self, ring: Ring, clues: list[Clue], lines: list[int]) -> int | None:
        """A literal that now holds, and that the ring would break if it were the whole loop."""
        for line in lines:
            if line not in ring:
                return line
        for clue in clues:
            if self._lattice.lines_round(clue.cell, ring) != clue.value:
                return self._switches[clue]
        return None

    def _switch(self, clue: Clue, always: bool = False) -> int:
        """The variable that turns a clue on."""
        if clue not in self._switches:
            switch = self._switches[clue] = next(self._variables)
            clauses = clauses_of(self._lattice, clue)
            self._sat.add(clauses if always else ([-switch, *clause] for clause in clauses))
        return self._switches[clue]

    def _literal(self, mark: Mark) -> int:
        number = self._lattice.number[mark.edge]
        return number if mark.line else -number


def _without(ring: Ring, condition: int) -> list[int]:
    return [-condition, *(-edge for edge in sorted(ring))]
