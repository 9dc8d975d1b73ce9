"""The conditions `twins` and `reroute`: two ways through a few cells that no clue tells apart.

One is the other with the outline of some cells flipped. Places here are offsets from the first
cell, so that what is worked out for one state of the surroundings serves wherever it recurs.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, product
from typing import NamedTuple

from explainer.engine.conditions.flooding import all_pieces
from explainer.engine.conditions.query import Found, Query
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Witness
from explainer.engine.state.slots import (
    ARMS,
    AROUND,
    CROSS,
    LINE,
    NO_CLUE,
    SIDES,
    UNDECIDED,
    Literal,
    cell_at,
    centre_of,
    distance,
    ends_of,
    marks_of,
)
from explainer.model.facts import Mark, Twins

Cells = tuple[int, ...]
Lines = frozenset[int]
# The mask of each slot near the cells.
State = Mapping[int, int]

_ANY_CLUE = 2 * NO_CLUE - 1


class _Swap(NamedTuple):
    """Of these `edges`, the loop has those `taken`, and could have the `spare` ones instead."""

    cells: Cells
    edges: Cells
    taken: Lines
    spare: Lines

    @property
    def pair(self) -> frozenset[Lines]:
        return frozenset((self.taken, self.spare))

    def twins(self, board: Board, home: int, shared: Sequence[Literal] = ()) -> Twins:
        def way(lines: Lines) -> tuple[Mark, ...]:
            masks = dict(shared) | {edge: LINE if edge in lines else CROSS for edge in self.edges}
            placed = ((home + edge, mask) for edge, mask in sorted(masks.items()))
            return marks_of(each for each in placed if each[0] in board.layout.beside)

        return way(self.taken), way(self.spare)


def twins(query: Query) -> Found | None:
    """Holds if the cells are on the grid. Its twins are those of all that the rule matches."""
    board, listed = query.board, sorted(query.anchor + each for each in query.listed("twins"))
    if not board.layout.on_grid.issuperset(listed):
        return None
    home, cells = listed[0], tuple(cell - listed[0] for cell in listed)

    def witness() -> Witness:
        state = {slot: _unknown(board, home + slot) for slot in _surroundings(cells)}
        state |= {query.anchor + slot - home: mask for slot, mask in query.pattern.match}
        swaps = filter(None, (_swap(cells, state, each) for each in _fillings(cells, state)))
        pairs = {swap.pair: swap for swap in swaps}.values()
        return Witness(twins=tuple(swap.twins(board, home) for swap in pairs))

    return Found({}, witness)


def reroute(query: Query) -> Iterator[Found]:
    """Edges that, one way, leave only twins."""
    board, values, most = query.board, query.board.values, query["most-cells"]
    assert isinstance(most, int)
    being, seen = LINE if query["being"] == "line" else CROSS, set[int]()
    near = {e - offset for e in board.view(Board.undecided_edges) for offset in _spokes((0,))}
    for home, cells in _unwatched(board.layout.cells, frozenset(board.clues), most):
        if not near.isdisjoint(home + cell for cell in cells):
            masks = tuple([values[home + slot] for slot in _surroundings(cells)])
            for edge, mask in _leaving_twins(cells, masks):
                if mask == being and home + edge not in seen:
                    seen.add(home + edge)
                    witness = partial(_witness, board, home, cells, (edge, being))
                    yield Found({"reroute": (home + edge,)}, witness, home)


def _witness(board: Board, home: int, cells: Cells, supposed: Literal) -> Witness:
    """Each fact is left out that can be, the farthest first."""
    state = {slot: board.values[home + slot] for slot in _surroundings(cells)} | dict([supposed])
    ways, origin = _only_twins(cells, state), centre_of(home + supposed[0])
    cited = []
    for slot in sorted(state, key=lambda each: -distance(origin, home + each)):
        if slot != supposed[0] and state[slot] != (unknown := _unknown(board, home + slot)):
            if _only_twins(cells, state | {slot: unknown}) == ways:
                state[slot] = unknown
            else:
                cited.append((home + slot, state[slot]))
    swap = min(ways, key=lambda each: sorted(each.taken))
    area = [home + cell for cell in swap.cells]
    focus = list(map(cell_at, area))
    taken, spare = (sorted(home + edge for edge in way) for way in (swap.taken, swap.spare))
    kind = "either-way" if len(ways) > 1 else "one-way"
    evidence = {
        "reroute": Evidence("edges", edges=[home + supposed[0]], focus=focus),
        "at": Evidence("cells", cells=area),
        "ways": Evidence(kind, taken=taken, spare=spare, focus=focus),
    }
    # What the supposition forces goes in both ways, so that their picture shows it.
    forced = [
        (edge, mask)
        for edge, mask in _forced(cells, state)
        if edge not in swap.edges and board.values[home + edge] == UNDECIDED
    ]
    is_open = _ends(swap.taken.union(edge for edge, mask in forced if mask == LINE))
    return Witness(sorted(cited), evidence, (swap.twins(board, home, forced if is_open else ()),))


def _forced(cells: Cells, state: State) -> Iterator[Literal]:
    fillings = list(_fillings(cells, state))
    for edge in _spokes(cells):
        if len(masks := {LINE if edge in lines else CROSS for lines in fillings}) == 1:
            yield edge, masks.pop()


def _unknown(board: Board, slot: int) -> int:
    return _ANY_CLUE if slot in board.layout.on_grid else board.layout.blank[slot]


@lru_cache(maxsize=8)
def _unwatched(grid: Cells, clues: frozenset[int], most: int) -> list[tuple[int, Cells]]:
    """The groups of cells whose outline has an even number of each clue's sides."""
    on_grid, found = frozenset(grid), []
    for cells in _groups(most):
        beside = (cell + step for cell in cells for _, step in SIDES if cell + step not in cells)
        odd = [cell for cell, count in Counter(beside).items() if count % 2]
        odd += (cell for cell in cells if sum(cell + step in cells for _, step in SIDES) % 2)
        found += [
            (home, cells)
            for home in grid
            if clues.isdisjoint([home + cell for cell in odd])
            and on_grid.issuperset([home + cell for cell in cells])
        ]
    return found


@cache
def _groups(most: int) -> list[Cells]:
    """Of up to so many cells that touch, if only at a dot. The smallest come first."""
    if most == 1:
        return [(0,)]
    fewer = _groups(most - 1)
    grown = (sorted({*cells, cell + step}) for cells in fewer for cell in cells for step in AROUND)
    return list(dict.fromkeys([*fewer, *(tuple(c - each[0] for c in each) for each in grown)]))


@lru_cache(maxsize=1 << 14)
def _leaving_twins(cells: Cells, masks: tuple[int, ...]) -> list[Literal]:
    state, lone = dict(zip(_surroundings(cells), masks, strict=True)), list[Lines]()
    edges = (edge for edge in _spokes(cells) if state[edge] == UNDECIDED)
    return [
        (edge, mask)
        for edge, mask in product(edges, (LINE, CROSS))
        if not any((edge in lines) == (mask == LINE) for lines in lone)
        and _only_twins(cells, state | {edge: mask}, lone.append)
    ]


def _only_twins(
    cells: Cells, state: State, on_lone: Callable[[Lines], None] = lambda _: None
) -> set[_Swap]:
    """The ways that are left, if they are one pair of twins. `on_lone` hears of one with none."""
    ways: set[_Swap] = set()
    for lines in _fillings(cells, state):
        if not (swap := _swap(cells, state, lines)):
            on_lone(lines)
            return set()
        if any(swap.pair != other.pair for other in ways):
            return set()
        ways.add(swap)
    return ways


def _fillings(cells: Cells, state: State) -> Iterator[Lines]:
    """Each choice of lines at the cells' dots that those dots and the clues allow."""
    values, spokes = dict(state), _spokes(cells)
    counts = {edge: list[tuple[Cells, set[int]]]() for edge in spokes}
    rules: list[tuple[Cells, set[int]]] = [(_arms(dot), {0, 2}) for dot in _dots(cells)]
    clues = (cell for cell in _touching(cells) if state[cell] < NO_CLUE)
    rules += ((_sides((cell,)), {state[cell].bit_length() - 1}) for cell in clues)
    for rule in rules:
        for edge in counts.keys() & rule[0]:
            counts[edge].append(rule)

    def can_hold(edges: Cells, allowed: set[int]) -> bool:
        masks = [values[edge] for edge in edges]
        least = masks.count(LINE)
        return not allowed.isdisjoint(range(least, least + masks.count(UNDECIDED) + 1))

    def filled(edges: Sequence[int]) -> Iterator[Lines]:
        if not edges:
            yield frozenset(edge for edge in spokes if values[edge] == LINE)
            return
        for values[edges[0]] in (CROSS, LINE):
            if all(can_hold(*rule) for rule in counts[edges[0]]):
                yield from filled(edges[1:])
        values[edges[0]] = UNDECIDED

    if all(can_hold(*rule) for rule in rules):
        yield from filled([edge for edge in spokes if state[edge] == UNDECIDED])


def _swap(cells: Cells, state: State, lines: Lines) -> _Swap | None:
    for size in range(1, len(cells) + 1):
        for flipped in combinations(cells, size):
            if way := _flip(flipped, lines.intersection(_sides(flipped))):
                swap, noticing = way
                if all(state[cell] == NO_CLUE for cell in noticing) and (
                    lines.intersection(swap.edges) == swap.taken
                ):
                    return swap
    return None


@cache
def _flip(cells: Cells, taken: Lines) -> tuple[_Swap, list[int]] | None:
    """If the other way joins the same ends: that, and the cells whose counts it changes."""
    spare = taken
    for cell in cells:
        spare = spare.symmetric_difference(_sides((cell,)))
    if not (ends := _ends(taken)) or ends != _ends(spare):
        return None
    # The rest of the loop must keep clear of a dot that only one of the ways passes.
    clear = (edge for d in _dots(cells) if _differ(_arms(d), taken, spare) for edge in _arms(d))
    noticing = [cell for cell in _touching(cells) if _differ(_sides((cell,)), taken, spare)]
    return _Swap(cells, tuple(sorted({*_sides(cells), *clear})), taken, spare), noticing


def _differ(edges: Cells, one: Lines, other: Lines) -> bool:
    return len(one.intersection(edges)) != len(other.intersection(edges))


def _ends(lines: Lines) -> set[frozenset[int]] | None:
    """The two ends of each path; None if one is a ring, or branches."""

    def onward(dot: int) -> list[int]:
        return [dot + step for arm, step in ARMS if dot + arm in lines]

    paths = all_pieces((ends_of(edge)[0] for edge in lines), onward)
    ends = {frozenset(dot for dot in path if len(onward(dot)) == 1) for path in paths}
    is_branched = any(len(onward(dot)) > 2 for path in paths for dot in path)
    return ends if all(ends) and not is_branched else None


@cache
def _sides(cells: Cells) -> Cells:
    return tuple(dict.fromkeys(cell + side for cell in cells for side, _ in SIDES))


@cache
def _dots(cells: Cells) -> Cells:
    return tuple(dict.fromkeys(dot for side in _sides(cells) for dot in ends_of(side)))


@cache
def _arms(dot: int) -> Cells:
    return tuple(dot + arm for arm, _ in ARMS)


@cache
def _spokes(cells: Cells) -> Cells:
    """The edges at the cells' dots, their own sides first."""
    return tuple(dict.fromkeys([*_sides(cells), *(e for d in _dots(cells) for e in _arms(d))]))


@cache
def _touching(cells: Cells) -> Cells:
    return tuple(dict.fromkeys(cell + step for cell in cells for step in AROUND))


@cache
def _surroundings(cells: Cells) -> Cells:
    return _touching(cells) + _sides(_touching(cells))
