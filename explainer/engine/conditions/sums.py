"""The condition `sum`: clues and dots that count every undecided edge twice or never, but one.

Decided edges join cells into groups. Each clue is an equation, modulo 2, in the groups round it.
Some clues will do for an edge if their equations add up to just the two groups beside that edge.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import partial

from attrs import frozen

from explainer.engine.conditions.flooding import Joins
from explainer.engine.conditions.query import Found, Query
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Witness
from explainer.engine.state.slots import (
    ARMS,
    KIND,
    LINE,
    OUTSIDE,
    SIDES,
    UNDECIDED,
    dot_at,
    ends_of,
)

Groups = frozenset[int]
Clues = frozenset[int]
_NONE: frozenset[int] = frozenset()


def sums(query: Query) -> Iterator[Found]:
    """Only those of the fewest clues."""
    board, most = query.board, query["most-clues"]
    assert isinstance(most, int)
    values = board.values
    for edge, clues, dots in board.view(_Smallest(most)):
        drawn = sum(values[cell + side] == LINE for cell in clues for side, _ in SIDES)
        wanted = sum(board.clues[cell] for cell in clues) - drawn
        ends = sum(sum(values[dot + arm] == LINE for arm, _ in ARMS) % 2 for dot in dots)
        if (wanted + ends) % 2 == (query["total"] == "odd"):
            witness = partial(_witness, board, edge, clues, dots, wanted, ends)
            yield Found({"sum": (edge,)}, witness, edge & ~KIND)


def _witness(
    board: Board, edge: int, clues: list[int], dots: list[int], wanted: int, ends: int
) -> Witness:
    edges = {cell + side for cell in clues for side, _ in SIDES}
    edges.update(dot + arm for dot in dots for arm, _ in ARMS)
    cited = [*clues, *(each for each in sorted(edges) if board.values[each] != UNDECIDED)]
    kind = "clues-and-dots" if clues and dots else "clues-alone" if clues else "dots-alone"
    parts = {"together": clues, "wanted": wanted, "loose": ends}
    evidence = {
        "sum": Evidence("edges", edges=[edge]),
        "of": Evidence(kind, map(dot_at, dots), **parts),
    }
    return Witness([(slot, board.values[slot]) for slot in cited], evidence)


@frozen(cache_hash=True)
class _Smallest:
    """A view of the board: edges, each with its clues and its dots."""

    most: int

    def __call__(self, board: Board) -> list[tuple[int, list[int], list[int]]]:
        joins, beside = Joins(), board.layout.beside
        for edge, cells in beside.items():
            if board.values[edge] != UNDECIDED:
                joins.join(*cells)

        def odd_groups(cells: Collection[int]) -> Groups:
            on_grid = board.layout.on_grid
            counts = Counter(joins.root(cell if cell in on_grid else OUTSIDE) for cell in cells)
            return frozenset(group for group, count in counts.items() if count % 2)

        around = ((cell, odd_groups([cell + step for _, step in SIDES])) for cell in board.clues)
        system = _System({cell: groups for cell, groups in around if groups})
        targets = {edge: odd_groups(beside[edge]) for edge in board.view(Board.undecided_edges)}
        usable = {each: clues for each in {*targets.values()} if (clues := system.usable(each))}
        usable[_NONE] = _NONE
        for size in range(self.most + 1):
            found = {each: system.adding_to(each, clues, size) for each, clues in usable.items()}
            if decided := [e for e, target in targets.items() if found.get(target) is not None]:
                chosen = ((edge, sorted(found[targets[edge]] or ())) for edge in decided)
                return [(edge, clues, _dots(board, edge, clues)) for edge, clues in chosen]
        return []


class _System:
    """Elimination tells which clues a sum can take, and a search then finds the fewest."""

    def __init__(self, equations: Mapping[int, Groups]) -> None:
        self._equations = equations
        self._rows: dict[int, tuple[Groups, Clues]] = {}
        # Those in some sum that comes to nothing, which can be added to any other.
        self._idle: Clues = _NONE
        for clue, groups in equations.items():
            left, clues = self._reduced(groups, frozenset([clue]))
            if left:
                self._rows[max(left)] = left, clues
            else:
                self._idle |= clues

    def _reduced(self, groups: Groups, clues: Clues) -> tuple[Groups, Clues]:
        while groups and (row := self._rows.get(max(groups))):
            groups, clues = groups ^ row[0], clues ^ row[1]
        return groups, clues

    def usable(self, target: Groups) -> Clues:
        left, clues = self._reduced(target, _NONE)
        return _NONE if left else clues | self._idle

    def adding_to(self, target: Groups, usable: Clues, most: int) -> Clues | None:
        if not target:
            return _NONE
        if len(target) > most * len(SIDES):
            return None
        having = ([c for c in usable if group in self._equations[c]] for group in sorted(target))
        fewest = min(having, key=len)
        for clue in sorted(fewest):
            usable -= {clue}
            rest = self.adding_to(target ^ self._equations[clue], usable, most - 1)
            if rest is not None:
                return rest | {clue}
        return None


def _dots(board: Board, edge: int, clues: list[int]) -> list[int]:
    """The edges that the clues count once cut the undecided ones in two. These are one side."""
    odd, dots = {edge}, list[int]()
    for cell in clues:
        odd ^= {cell + side for side, _ in SIDES if board.values[cell + side] == UNDECIDED}
    seen: set[int] = set()
    for start in (ends_of(each)[0] for each in sorted(odd)):
        if start in seen:
            continue
        sides, queue = {start: False}, [start]
        for dot in queue:
            for arm, step in ARMS:
                if board.values[dot + arm] == UNDECIDED and dot + step not in sides:
                    sides[dot + step] = sides[dot] != (dot + arm in odd)
                    queue.append(dot + step)
        seen.update(sides)
        halves = [[dot for dot in sides if sides[dot] == which] for which in (True, False)]
        smaller = min(halves, key=len)
        dots += smaller
    return sorted(dots)
