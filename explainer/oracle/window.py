"""Refuting a few facts by SAT on the cells round them, with flood fills for the rest of the grid.

Lines make one loop just when the inside is one piece and so is the outside. Whenever a model of
the window walls two cells of one colour off from each other, that wall is forbidden. Nothing is
assumed of the cells beyond the window, so what is refuted here is impossible.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count

from explainer.model.budget import Budget
from explainer.model.facts import Clue, Fact, Mark, Relation
from explainer.oracle.encoding import clauses_of, edges_of, rules_of_the_game
from explainer.oracle.lattice import Lattice
from explainer.oracle.sat import Clause, Sat

# Python's work on a cell in a flood fill, in the solver's propagations.
_FLOOD_WORK = 4


class Window:
    def __init__(self, lattice: Lattice, premises: Sequence[Fact], others: Iterable[Fact]) -> None:
        """The window takes in the premises, which always hold, and the other facts' places."""
        self._lattice = lattice
        self._premises = premises
        self._fresh = count(1)
        self._variables: dict[int, int] = defaultdict(self._fresh.__next__)
        self._switches: dict[Fact, int] = {}
        dots = sorted({dot for fact in (*premises, *others) for dot in self._dots_of(fact)})
        self._sat = Sat(map(self._local, rules_of_the_game(lattice, dots)))
        for fact in premises:
            self._sat.add(map(self._local, clauses_of(lattice, fact)))
        self._cells = [number for number in self._variables if number >= lattice.outside]
        if len(self._cells) > len(lattice.cells):
            self._sat.add([self._local(self._cells)])
        self.flooded = False
        """Whether any refutation so far has leant on the grid beyond the window."""

    def refutes(self, facts: Sequence[Fact], budget: Budget) -> bool:
        """True if no loop fits these facts and the premises. False proves nothing."""
        assumptions = [self._switch(fact) for fact in facts]
        while (model := self._sat.model(budget, assumptions)) is not None:
            self.flooded = True
            true = {number for number, local in self._variables.items() if model[local - 1] > 0}
            # A wall of what the facts speak of is likely to stand in every model, so it goes first.
            cited = self._cited((*self._premises, *facts))
            if not any(self._forbid_walls(true, each, budget) for each in (cited, self._variables)):
                return False
        return True

    def _forbid_walls(self, true: set[int], usable: Collection[int], budget: Budget) -> bool:
        """Forbid each wall of usable lines and cells that splits a colour. False if none does."""
        found = False
        for sign in (1, -1):
            budget.spend(_FLOOD_WORK * len(self._lattice.cells) + len(self._variables))
            coloured = [cell for cell in self._cells if (cell in true) == (sign > 0)]
            blocked = {cell for cell in self._cells if cell in usable}.difference(coloured)
            lines = {edge for edge in true if edge < self._lattice.outside and edge in usable}
            pieces = list(self._pieces(coloured, blocked, lines))
            for piece, wall in pieces if len(pieces) > 1 else ():
                found = True
                budget.spend(_FLOOD_WORK * len(self._cells))
                within, beyond = next(self._fresh), next(self._fresh)
                self._sat.add(
                    [within if cell in piece else beyond, -sign * self._variables[cell]]
                    for cell in self._cells
                )
                breaches = (-each if each in lines else sign * each for each in sorted(wall))
                self._sat.add([[-within, -beyond, *self._local(breaches)]])
        return found

    def _pieces(
        self, starts: list[int], blocked: set[int], lines: set[int]
    ) -> Iterator[tuple[set[int], set[int]]]:
        """The cells that can be reached from each start, and the lines and cells in the way."""
        neighbours = self._lattice.neighbours
        seen: set[int] = set()
        for start in starts:
            if start in seen:
                continue
            piece, queue, stops = {start}, [start], []
            for cell in queue:
                for edge, other in neighbours[cell]:
                    if edge in lines or other in blocked:
                        stops.append((edge, other))
                    elif other not in piece:
                        piece.add(other)
                        queue.append(other)
            seen |= piece
            yield piece, {e if e in lines else other for e, other in stops if other not in piece}

    def _cited(self, facts: Iterable[Fact]) -> set[int]:
        lattice = self._lattice
        cited = {lattice.outside}
        for fact in facts:
            edges = edges_of(lattice, fact)
            cited.update(edges)
            if isinstance(fact, Relation):
                cited.update(map(lattice.colour, (fact.first, fact.second)))
            elif _gives_only_crosses(fact):
                cited.update(cell for edge in edges for cell in lattice.beside[edge])
        return cited

    def _dots_of(self, fact: Fact) -> Iterator[int]:
        lattice = self._lattice
        edges = edges_of(lattice, fact)
        if isinstance(fact, Relation):
            cells = (cell for cell in (fact.first, fact.second) if cell)
            edges = lattice.numbers(side for cell in cells for side in cell.sides)
        return (dot for edge in edges for dot in lattice.ends[edge])

    def _switch(self, fact: Fact) -> int:
        if fact not in self._switches:
            switch = self._switches[fact] = next(self._fresh)
            self._sat.add([-switch, *self._local(each)] for each in clauses_of(self._lattice, fact))
        return self._switches[fact]

    def _local(self, clause: Iterable[int]) -> Clause:
        variables = self._variables
        return [variables[each] if each > 0 else -variables[-each] for each in clause]


def _gives_only_crosses(fact: Fact) -> bool:
    return (isinstance(fact, Mark) and not fact.line) or (isinstance(fact, Clue) and not fact.value)
