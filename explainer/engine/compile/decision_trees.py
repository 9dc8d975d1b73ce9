"""Patterns compiled to decision trees, as Python functions.

Walking a tree as data took most of a solve, so each is written out as `if`s. Only
integers reach that source: nothing that a rule file says is ever run.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.board import Board
from explainer.engine.state.layout import Layout
from explainer.engine.state.slots import CLUE, COL, KIND, PAIR

Match = tuple[Pattern, int]
# Given the board's values and a slot, it records each match with news that uses that slot.
Tree = Callable[[bytearray, int, dict[Match, None]], None]

# Each level is a call, and the stack is finite.
_DEEPEST = 60


class _Sought(NamedTuple):
    """A pattern seen from one of its facts: its anchor, and the masks that it needs elsewhere."""

    number: int
    to_anchor: int
    rest: dict[int, int]


class Forest:
    """One tree for each value that each kind of slot can take, grown when first needed."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._patterns = list(patterns)
        self._scope: dict[str, Any] = {"patterns": self._patterns}
        self._serials = count()
        self._sought: dict[int, list[tuple[int, _Sought]]] = defaultdict(list)
        self._trees: dict[tuple[int, int], Tree | None] = {}
        for number, pattern in enumerate(self._patterns):
            masks: dict[int, int] = {}
            for slot, mask in pattern.match:
                masks[slot] = masks.get(slot, mask) & mask
            for slot, mask in masks.items():
                rest = {other - slot: needed for other, needed in masks.items() if other != slot}
                self._sought[slot & KIND].append((mask, _Sought(number, -slot, rest)))
        self.kinds = frozenset(self._sought)

    def tree(self, kind: int, value: int) -> Tree | None:
        if (kind, value) not in self._trees:
            sought = [each for mask, each in self._sought[kind] if not value & ~mask]
            self._trees[kind, value] = self._compiled(sought, kind, 0) if sought else None
        return self._trees[kind, value]

    def _compiled(self, sought: list[_Sought], kind: int, depth: int) -> Tree:
        lines = ["def tree(values, slot, found):", *self._lines(sought, kind, depth)]
        made: dict[str, Tree] = {}
        exec("\n ".join(lines), self._scope, made)
        return made["tree"]

    def _branch(self, sought: list[_Sought], kind: int, depth: int) -> str:
        """A fork is a tree of its own, compiled when first reached. Most never are."""
        if len(sought) == 1:
            return self._leaf(sought[0])
        name = f"branch{next(self._serials)}"

        def grow(values: bytearray, slot: int, found: dict[Match, None]) -> None:
            tree = self._scope[name] = self._compiled(sought, kind, depth)
            tree(values, slot, found)

        self._scope[name] = grow
        return f"{name}(values, slot, found)"

    def _lines(self, sought: list[_Sought], kind: int, depth: int) -> Iterator[str]:
        yield from (self._leaf(each) for each in sought if not each.rest)
        waiting = [each for each in sought if each.rest]
        while len(waiting) > 1 and depth < _DEEPEST:
            # Clues rule out the most, and after them the slot that most patterns ask about.
            demand = Counter(offset for each in waiting for offset in each.rest)
            offset = max(demand, key=lambda at: ((at + kind) & KIND == CLUE, demand[at]))
            by_mask: dict[int, list[_Sought]] = defaultdict(list)
            for number, to_anchor, rest in waiting:
                if offset in rest:
                    others = {at: mask for at, mask in rest.items() if at != offset}
                    by_mask[rest[offset]].append(_Sought(number, to_anchor, others))
            value = _read(offset)
            if len(by_mask) > 1:
                yield f"value = {value}"
                value = "value"
            for mask, branch in by_mask.items():
                yield f"if {_test(value, mask)}:"
                yield f" {self._branch(branch, kind, depth + 1)}"
            waiting = [each for each in waiting if offset not in each.rest]
        yield from map(self._leaf, waiting)

    def _leaf(self, sought: _Sought) -> str:
        pattern = self._patterns[sought.number]
        tests = [_test(_read(offset), mask) for offset, mask in sought.rest.items()]
        if not pattern.is_contradiction and not pattern.templates:
            news = (
                f"{_read(sought.to_anchor + slot)} & {~mask & 0xFF}" for slot, mask in pattern.then
            )
            tests.append(f"({' or '.join(news)})")
        record = f"found[patterns[{sought.number}], slot + {sought.to_anchor}] = None"
        return f"if {' and '.join(tests)}: {record}" if tests else record


def _read(offset: int) -> str:
    return f"values[slot + {offset}]"


def _test(value: str, mask: int) -> str:
    return f"{value} == {mask}" if mask.bit_count() < 2 else f"not {value} & {~mask & 0xFF}"


class Matcher(dict[int, list[Tree]]):
    """The trees to run for a slot, by its value and kind."""

    def __init__(self, forests: Sequence[Forest]) -> None:
        self._forests = forests
        self._rims: WeakKeyDictionary[Layout, list[int]] = WeakKeyDictionary()

    def __missing__(self, key: int) -> list[Tree]:
        value, kind = divmod(key, COL)
        self[key] = [tree for forest in self._forests if (tree := forest.tree(kind, value))]
        return self[key]

    def matches(self, board: Board, since: int) -> dict[Match, None]:
        """Each match, with news or a clash, that uses a fact from this time on."""
        values = board.values
        found: dict[Match, None] = {}
        start = max(since, board.first_mark)
        slots = {entry[0]: None for entry in board.trail[start:]}
        if since < start:
            slots = dict.fromkeys([*board.clues, *self._rim(board.layout), *slots])
        for slot in slots:
            if (kind := slot & KIND) != PAIR:
                for tree in self[values[slot] * COL + kind]:
                    tree(values, slot, found)
        return found

    def _rim(self, layout: Layout) -> list[int]:
        """Most of what the border settles is of no interest to any pattern."""
        if layout not in self._rims:
            kinds = {kind for forest in self._forests for kind in forest.kinds}
            self._rims[layout] = [entry[0] for entry in layout.rim if entry[0] & KIND in kinds]
        return self._rims[layout]
