"""Whether conclusions follow from premises, given only that the lines make one loop."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from explainer.model.area import Area
from explainer.model.budget import Budget, OutOfBudgetError
from explainer.model.facts import (
    CONTRADICTION,
    Blank,
    Clue,
    CornerNote,
    Fact,
    Mark,
    Relation,
    Twins,
    is_note,
)
from explainer.model.geometry import Cell, Edge, Grid
from explainer.oracle.lattice import lattice_of
from explainer.oracle.mending import EDGE_WORK
from explainer.oracle.solutions import UNDECIDED, Oracle
from explainer.oracle.truth import Deniable, closes_wrongly, denial
from explainer.oracle.window import Window

CLAIM_BUDGET = 20_000_000

# A window reaches one cell past its facts; a border further off than that is out of its sight.
SIGHT = 2
_WINDOW_SHARES = 4
_REMEMBERED = 100_000
_SET_UP_WORK = 25 * EDGE_WORK
_CASE_WORK = 50

_local_truths: set[object] = set()


@frozen
class Claim:
    """Each group in `excluded` is known not to hold as a whole."""

    premises: tuple[Fact, ...]
    conclusions: tuple[Fact, ...]
    excluded: tuple[tuple[Deniable, ...], ...] = ()

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.premises + self.conclusions + sum(self.excluded, ())


@frozen
class CounterExample:
    """A real loop that fits the premises, but not the conclusion `broken`."""

    grid: Grid
    loop: frozenset[Edge]
    premises: tuple[Fact, ...]
    broken: Fact

    def to_json(self) -> dict[str, object]:
        return {
            "rows": self.grid.rows,
            "cols": self.grid.cols,
            "premises": [str(fact) for fact in self.premises],
            "broken": str(self.broken),
            "loop": [str(edge) for edge in sorted(self.loop)],
        }


@frozen
class Doubt:
    """Facts that, if a loop fits them and the premises, show `conclusion` to be wrong."""

    conclusion: Fact
    facts: tuple[Fact, ...]


def claim_with(
    premises: tuple[Fact, ...], conclusions: tuple[Fact, ...], twins: Iterable[Twins]
) -> Claim:
    """The only solution takes neither of two twins."""
    return Claim(premises, conclusions, tuple(way for pair in twins for way in pair))


def is_plain(grid: Grid, claim: Claim) -> bool:
    """Whether denying it closes a ring too soon: half the work of a large trace, and no search."""
    denials = ([denial(each)] if isinstance(each, Deniable) else [] for each in claim.conclusions)
    return all(closes_wrongly(grid, (*claim.premises, *denied)) for denied in denials)


def counter_example(grid: Grid, claim: Claim, budget: Budget) -> CounterExample | None:
    """None if the claim is true on this grid. Raises OutOfBudgetError if that stays unknown."""
    if is_plain(grid, claim):
        return None
    for doubt in doubts(grid, claim, budget):
        if loop := loop_with(grid, claim.premises + doubt.facts, budget):
            return CounterExample(grid, loop, claim.premises, doubt.conclusion)
    return None


def doubts(grid: Grid, claim: Claim, budget: Budget, also: Iterable[Fact] = ()) -> Iterator[Doubt]:
    """The ways to be wrong that a window on the claim, and on `also`, does not rule out."""
    key = _up_to_translation(grid, claim) if not also else None
    if key in _local_truths:
        return
    window = Window(lattice_of(grid), claim.premises, (*claim.facts, *also))
    settled = True
    for conclusion in claim.conclusions:
        assert not isinstance(conclusion, Clue)
        denied = (denial(conclusion),) if isinstance(conclusion, Deniable) else ()
        for facts in _unrefuted(window, denied, claim.excluded, budget):
            settled = False
            yield Doubt(conclusion, facts)
    if key and settled and not window.flooded:
        if len(_local_truths) >= _REMEMBERED:
            _local_truths.clear()
        _local_truths.add(key)


def _unrefuted(
    window: Window,
    facts: tuple[Fact, ...],
    excluded: Sequence[Sequence[Deniable]],
    budget: Budget,
) -> Iterator[tuple[Fact, ...]]:
    """The facts, with each choice of denials that breaks every group, unless that is impossible."""
    budget.spend(_CASE_WORK)
    with budget.share(budget.work // _WINDOW_SHARES) as share:
        if window.refutes(facts, share):
            return
    whole = [group for group in excluded if not any(denial(each) in facts for each in group)]
    if not whole:
        yield facts
    for group in whole[:1]:
        for index, each in enumerate(group):
            chosen = (*facts, *group[:index], denial(each))
            yield from _unrefuted(window, chosen, whole[1:], budget)


def loop_with(grid: Grid, facts: tuple[Fact, ...], budget: Budget) -> frozenset[Edge] | None:
    """A loop that fits all the facts, or None if there is none. May raise OutOfBudgetError."""
    if CONTRADICTION in facts:
        return None
    budget.spend(_SET_UP_WORK * grid.edge_count)
    oracle = Oracle(
        grid,
        clues=(fact for fact in facts if isinstance(fact, Clue)),
        marks=(fact for fact in facts if isinstance(fact, Mark)),
        notes=filter(is_note, facts),
    )
    answer = oracle.solutions(limit=1, budget=int(budget.work), deadline=budget.deadline)
    budget.work -= oracle.spent
    if answer.verdict == UNDECIDED:
        raise OutOfBudgetError
    return answer.loops[0] if answer.loops else None


def cells_named(fact: Fact) -> tuple[Cell, ...]:
    """The cells that a fact speaks of, on the grid or off it."""
    match fact:
        case Clue(cell, _) | Blank(cell):
            return (cell,)
        case Mark(edge, _):
            return edge.cells
        case CornerNote(corner, _):
            return (corner.cell,)
        case Relation(first, second, _):
            return (first, second) if second else (first,)
    return ()


def _up_to_translation(grid: Grid, claim: Claim) -> object:
    area = Area.around([cell for fact in claim.facts for cell in cells_named(fact)] or [Cell(1, 1)])
    gaps = area.top - 1, area.left - 1, grid.rows - area.bottom, grid.cols - area.right

    def moved(fact: Fact) -> object:
        cells = tuple((cell.row - area.top, cell.col - area.left) for cell in cells_named(fact))
        match fact:
            case CornerNote(corner, counts):
                return CornerNote, cells, corner.compass, counts
            case Clue(_, value) | Mark(_, value) | Relation(_, _, value):
                return type(fact), cells, value
        return None

    groups = (claim.premises, claim.conclusions, *claim.excluded)
    return tuple(min(gap, SIGHT) for gap in gaps), *(frozenset(map(moved, g)) for g in groups)
