"""The order of learning that finishes most of a collection soonest.

How often a technique is used says little: a few general ones may do the work of dozens, and some
finish nothing until their partners are known. So whole families are tried, on a sample. Each puzzle
that the best of them leave then says what it lacks, and those wants are met, cheapest first.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate

from attrs import evolve

from explainer.analysis.auditing.needs import sufficient_with
from explainer.analysis.auditing.reach import NO_RULES, Reach, Rules
from explainer.analysis.solutions import solutions
from explainer.analysis.solving import WHAT_IF_BUDGET
from explainer.model.audit import ONE, Audit, Position
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.coverage import Learning, Learnt
from explainer.model.facts import Mark
from explainer.model.tiers import BASICS, WHAT_IF, height
from explainer.rulebook.book import Rulebook
from explainer.rulebook.families import families

# The search is of a fixed size, however large the collection.
_SAMPLE, _ROUNDS = 16, 2


class _Puzzle:
    """If the budget runs out, what the audit found sufficient stands."""

    def __init__(self, audit: Audit, loop: Position, book: Rulebook) -> None:
        self.sufficient = audit.sufficient or ()
        self.reach = Reach(audit.puzzle, loop, book, Budget(WHAT_IF_BUDGET))

    def lacks(self, known: Sequence[str], first: Sequence[str] = ()) -> Rules:
        """What it needs besides, of which none can be dropped. Those in `first` are preferred."""
        others = [rule for rule in dict.fromkeys([*first, *self.sufficient]) if rule not in known]
        with suppress(OutOfWorkError):
            return frozenset(sufficient_with(self.reach, others, frozenset(known)))
        return frozenset(self.sufficient).difference(known)

    def finished_after(self, order: Sequence[str], known: int = 0) -> int:
        """How many of the order it takes, at least `known`; one more than all, if they fail."""
        places = [
            order.index(rule) + 1 if rule in order else len(order) + 1 for rule in self.sufficient
        ]
        surely = max([known, *places])
        with suppress(OutOfWorkError):
            if surely > known:
                rest = order[known : surely - 1]
                return known + self.reach.fewest_added(frozenset(order[:known]), rest)
        return surely


def learning_of(audits: Sequence[Audit], book: Rulebook) -> Learning:
    """What-ifs come last, or they would come first: with patience they finish nearly anything."""
    known = [audit for audit in audits if audit.needs]
    plain = [audit for audit in known if audit.tier != WHAT_IF]
    order = _best_families(plain, book)
    relatives = [
        rule.id
        for rules in families(book).values()
        if any(rule.id in order for rule in rules)
        for rule in rules
        if rule.tier != BASICS and not rule.is_trial
    ]
    finishes: Counter[int] = Counter()
    left = []
    for puzzle in _puzzles(plain, book):
        if (count := puzzle.finished_after(order)) <= len(order):
            finishes[count] += 1
        else:
            left.append(puzzle)
    supposing = list(_puzzles((audit for audit in known if audit.tier == WHAT_IF), book))
    for group, first in ((left, relatives), (supposing, [])):
        start, wants = len(order), [puzzle.lacks(order, first) for puzzle in group]
        order += _meeting(wants, book)
        finishes.update(puzzle.finished_after(order, start) for puzzle in group)
    family = {rule.id: name for name, rules in families(book).items() for rule in rules}
    basics, *totals = accumulate(finishes[count] for count in range(max(finishes, default=0) + 1))
    steps = (Learnt(book[r].technique, family[r], n) for r, n in zip(order, totals, strict=False))
    return Learning(finishes.total(), basics, tuple(steps))


def _puzzles(audits: Iterable[Audit], book: Rulebook) -> Iterator[_Puzzle]:
    for audit in audits:
        assert audit.grade
        grid = audit.puzzle.grid
        verdict, loops = solutions(evolve(audit.puzzle, marks=audit.grade.crux.position.marks()))
        if verdict == ONE:
            lines = set(loops[0])
            loop = Position.of(grid, (Mark(edge, edge in lines) for edge in grid.edges()))
            yield _Puzzle(audit, loop, book)


def _best_families(audits: Sequence[Audit], book: Rulebook) -> list[str]:
    """In each round, the part of a family that finishes most of the sample for its size."""
    chosen = _sample([audit for audit in audits if audit.sufficient])
    top = max((height(audit.tier or BASICS) for audit in chosen), default=0)
    groups = families(rule for rule in book if 0 < height(rule.tier) <= top).values()
    sample = list(_puzzles(chosen, book))
    order: list[str] = []
    for _ in range(_ROUNDS):
        known = frozenset(order)
        options = [
            _wants_within([rule.id for rule in rules if rule.id not in known], known, sample)
            for rules in groups
        ]
        own = [frozenset(puzzle.sufficient) - known for puzzle in sample]
        options += ([other for other in own if other <= want] for want in own)
        if not (options := [wants for wants in options if wants]):
            break
        best = max(options, key=lambda wants: len(wants) / len(NO_RULES.union(*wants)))
        order += _meeting(best, book)
        sample = [puzzle for puzzle in sample if not puzzle.reach.finishes(frozenset(order))]
    return order


def _wants_within(family: Sequence[str], known: Rules, sample: Sequence[_Puzzle]) -> list[Rules]:
    """What each puzzle that the family finishes needs of it. Each prefers what others took."""
    wants: list[Rules] = []
    for puzzle in sample:
        if puzzle.reach.finishes(known.union(family)):
            taken = Counter(rule for want in wants for rule in want)
            preferred = sorted(family, key=lambda rule: -taken[rule])
            wants.append(frozenset(sufficient_with(puzzle.reach, preferred, known)))
    return wants


def _sample(audits: Sequence[Audit]) -> list[Audit]:
    """Spread over the difficulties of the smaller puzzles, which are quick to try."""
    by_size = sorted(audits, key=lambda audit: (audit.puzzle.grid.edge_count, audit.puzzle.clues))
    small = by_size[: max(_SAMPLE, 3 * len(audits) // 4)]
    small.sort(key=lambda audit: audit.difficulty or 0)
    count = min(_SAMPLE, len(small))
    return [small[(2 * n + 1) * len(small) // (2 * count)] for n in range(count)]


def _meeting(wants: Sequence[Rules], book: Rulebook) -> list[str]:
    """Next comes the want that meets most wants for each technique, its most wanted one first."""
    order: list[str] = []
    while unmet := Counter(filter(None, (want.difference(order) for want in wants))):
        ranks = {want: sorted(map(book.ids.index, want)) for want in unmet}
        best = min(
            unmet,
            key=lambda want: (
                -sum(count for other, count in unmet.items() if other <= want) / len(want),
                ranks[want],
            ),
        )
        within = Counter(rule for want in unmet.elements() if want <= best for rule in want)
        order.append(min(best, key=lambda rule: (-within[rule], book.ids.index(rule))))
    return order
