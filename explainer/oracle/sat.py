"""The SAT solver, its budget, and clauses that count."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, product

from explainer.model.budget import Budget

Clause = list[int]

# The clock is read between slices, so a deadline ends a search but never steers it.
_SLICE_CONFLICTS = 1_000


class Sat:
    def __init__(self, clauses: Iterable[Sequence[int]] = ()) -> None:
        from pysat.solvers import Glucose4

        self._solver = Glucose4()
        self._propagations = 0
        self.add(clauses)

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        for clause in clauses:
            self._solver.add_clause(clause)

    def prefer(self, literals: Iterable[int]) -> None:
        self._solver.set_phases(list(literals))

    def model(self, budget: Budget, assumptions: Sequence[int] = ()) -> list[int] | None:
        """The literal of variable n is at index n - 1. `None` means that there is no model."""
        while True:
            budget.spend(1)
            self._solver.conf_budget(_SLICE_CONFLICTS)
            # Otherwise the solver takes over Ctrl-C, and Python never hears of it.
            answer = self._solver.solve_limited(assumptions, expect_interrupt=True)
            before, self._propagations = (
                self._propagations,
                self._solver.accum_stats()["propagations"],
            )
            budget.work -= self._propagations - before
            if answer is not None:
                return self._solver.get_model() if answer else None

    def core(self) -> set[int]:
        """After no model was found: assumptions that are enough for that."""
        return set(self._solver.get_core() or ())


def counting(variables: Sequence[int], counts: Collection[int]) -> Iterator[Clause]:
    """Clauses that hold just when the number of true variables is one of `counts`."""
    for pattern in _counting_patterns(len(variables), frozenset(counts)):
        yield [sign * variables[index] for index, sign in pattern]


@cache
def _counting_patterns(size: int, counts: frozenset[int]) -> list[list[tuple[int, int]]]:
    """Each partial assignment that leaves no allowed count, if no smaller one does, negated."""
    patterns: list[list[tuple[int, int]]] = []
    for length in range(size + 1):
        for indices in combinations(range(size), length):
            for signs in product((1, -1), repeat=length):
                true, pattern = signs.count(-1), list(zip(indices, signs, strict=True))
                hopeless = counts.isdisjoint(range(true, true + size - length + 1))
                if hopeless and not any(set(shorter) <= set(pattern) for shorter in patterns):
                    patterns.append(pattern)
    return patterns
