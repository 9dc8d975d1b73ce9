"""Finds the patterns that a new fact completes, all at once.

Each pattern that the fact could be part of has a bit. A table for each slot nearby turns that
slot's value into the bits that it rules out. The clues are read first, and leave few patterns;
those read few slots, whose values keep recurring, so the answers are remembered.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import chain, pairwise
from operator import getitem, or_
from struct import Struct
from typing import NamedTuple
from weakref import WeakKeyDictionary

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.board import Board
from explainer.engine.state.layout import Layout
from explainer.engine.state.slots import CLUE, COL, KIND, NO_CLUE

Match = tuple[Pattern, int]
_Values = tuple[int, ...]

# Above any value of a slot.
_VALUES = 2 * NO_CLUE
_KEYS = _VALUES * COL
# Of answers, in one sieve. It forgets them all between two boards if it has more.
_MOST_REMEMBERED = 5000
# More cells than this seldom show the same clues twice.
_FEW_CLUES = 4


class _Sought(NamedTuple):
    """A pattern seen from one of its facts: its anchor, and the masks that it needs elsewhere."""

    pattern: Pattern
    to_anchor: int
    rest: dict[int, int]


class Index:
    """Some patterns, by each fact that they match."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._by_kind: dict[int, list[tuple[int, _Sought]]] = defaultdict(list)
        self._by_fact: dict[tuple[int, int], list[_Sought]] = {}
        for pattern in patterns:
            masks: dict[int, int] = {}
            for slot, mask in pattern.match:
                masks[slot] = masks.get(slot, mask) & mask
            for slot, mask in masks.items():
                rest = {other - slot: needed for other, needed in masks.items() if other != slot}
                self._by_kind[slot & KIND].append((mask, _Sought(pattern, -slot, rest)))
        self.kinds = frozenset(self._by_kind)

    def sought(self, kind: int, value: int) -> list[_Sought]:
        if (kind, value) not in self._by_fact:
            fitting = [(each, each.rest) for mask, each in self._by_kind[kind] if not value & ~mask]
            self._by_fact[kind, value] = _in_order(fitting, kind)
        return self._by_fact[kind, value]


def _in_order(waiting: list[tuple[_Sought, dict[int, int]]], kind: int) -> list[_Sought]:
    """Those that ask the same of a slot go together: clues first, and then the most asked about.

    Of two ways to one note, this order decides which is told.
    """
    ordered = [each for each, rest in waiting if not rest]
    waiting = [each for each in waiting if each[1]]
    while len(waiting) > 1:
        demand = Counter(chain.from_iterable([rest for _, rest in waiting]))
        clues = [offset for offset in demand if (offset + kind) & KIND == CLUE]
        offset, by_mask = max(clues or demand, key=demand.__getitem__), defaultdict(list)
        for each, rest in waiting:
            if offset in rest:
                others = dict(rest)
                by_mask[others.pop(offset)].append((each, others))
        for alike in by_mask.values():
            ordered += _in_order(alike, kind)
        waiting = [each for each in waiting if offset not in each[1]]
    return ordered + [each for each, _ in waiting]


class _Table(dict[int, int]):
    """From a slot's value to the bits of those `masks` that do not hold of it."""

    def __init__(self) -> None:
        self.masks: dict[int, int] = defaultdict(int)
        self.bits = 0

    def add(self, mask: int, bit: int) -> None:
        self.masks[mask] |= bit
        self.bits |= bit

    def __missing__(self, value: int) -> int:
        self[value] = sum(bits for mask, bits in self.masks.items() if value & ~mask)
        return self[value]


class _Reader:
    """Reads scattered slots in one call."""

    __slots__ = ("_tables", "start", "unpack")

    def __init__(self, tables: Mapping[int, _Table]) -> None:
        offsets = sorted(tables)
        self.start = offsets[0] if offsets else 0
        gaps = [later - earlier - 1 for earlier, later in pairwise([self.start - 1, *offsets])]
        self.unpack = Struct("".join([f"{gap}xB" for gap in gaps])).unpack_from
        self._tables = [tables[offset] for offset in offsets]

    def bits(self, values: _Values) -> int:
        return reduce(or_, map(getitem, self._tables, values), 0)


class _Answers(dict[_Values, tuple[Match, ...]]):
    """For the patterns that some clues leave: from what the `reader` sees to those that match."""

    __slots__ = ("_left", "_sieve", "reader")

    def __init__(self, sieve: _Sieve, left: int) -> None:
        self._sieve, self._left = sieve, left
        self.reader = sieve.reader(left | left << len(sieve.sought))

    def __missing__(self, values: _Values) -> tuple[Match, ...]:
        sieve, failing = self._sieve, self.reader.bits(values)
        matching = self._left & ~failing & (failing >> len(sieve.sought) | sieve.always_news)
        sieve.remembered += 1
        answer = self[values] = tuple([sieve.sought[number] for number in _numbers(matching)])
        return answer


def _numbers(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits).bit_length() - 1
        bits ^= lowest


class _Sieve(dict[_Values, _Answers]):
    """For one value of one kind of slot: the answers, by the clues nearby.

    A pattern has a second, higher bit, for a conclusion that does not hold yet.
    """

    def __init__(self, sought: Sequence[_Sought], kind: int) -> None:
        self.sought = [(pattern, to_anchor) for pattern, to_anchor, _ in sought]
        self.tables: dict[int, _Table] = defaultdict(_Table)
        self.needing_clues = self.always_news = self.remembered = 0
        clues: dict[int, _Table] = defaultdict(_Table)
        for number, (pattern, to_anchor, rest) in enumerate(sought):
            for offset, mask in rest.items():
                is_clue = (offset + kind) & KIND == CLUE and mask < NO_CLUE
                self.needing_clues |= is_clue << number
                (clues if is_clue else self.tables)[offset].add(mask, 1 << number)
            if pattern.is_contradiction or pattern.templates:
                self.always_news |= 1 << number
            for offset, mask in pattern.then:
                self.tables[to_anchor + offset].add(mask, 1 << len(sought) + number)
        self.clues = _Reader(clues)
        self._answers: dict[int, _Answers] = {}
        self._readers: dict[tuple[int, ...], _Reader] = {}

    def __missing__(self, clues: _Values) -> _Answers:
        answers = self.without(self.clues.bits(clues))
        if len(clues) <= _FEW_CLUES:
            self[clues] = answers
        return answers

    def without(self, ruled_out: int) -> _Answers:
        if (answers := self._answers.get(ruled_out)) is None:
            self.remembered += 1
            left = ~ruled_out & (1 << len(self.sought)) - 1
            answers = self._answers[ruled_out] = _Answers(self, left)
        return answers

    def reader(self, asked: int) -> _Reader:
        """Of the slots on which these bits depend."""
        offsets = tuple([at for at, table in self.tables.items() if table.bits & asked])
        if offsets not in self._readers:
            self._readers[offsets] = _Reader({at: self.tables[at] for at in offsets})
        return self._readers[offsets]

    def forget(self) -> None:
        for kept in (self, self._answers, self._readers):
            kept.clear()
        self.remembered = 0


class Matcher(dict[int, _Sieve]):
    """A sieve for each kind and value. A fact is known here by `slot * _VALUES + value`."""

    def __init__(self, indexes: Sequence[Index]) -> None:
        self._indexes = tuple(indexes)
        self._kinds = frozenset[int]().union(*(index.kinds for index in indexes))
        self._rims: WeakKeyDictionary[Layout, list[int]] = WeakKeyDictionary()

    def __missing__(self, key: int) -> _Sieve:
        kind, value = divmod(key, _VALUES)
        sought = [each for index in self._indexes for each in index.sought(kind, value)]
        sieve = self[key] = _Sieve(sought, kind)
        return sieve

    def matches(self, board: Board, since: int) -> dict[Match, None]:
        """Each match, with news or a clash, that uses a fact from this time on."""
        if since < board.first_mark:
            return self._all(board)
        values, kinds, known = board.values, self._kinds, board.by_clues[self._indexes]
        found: dict[Match, None] = {}
        for entry in board.trail[since:]:
            if (slot := entry[0]) & KIND in kinds:
                if (answers := known.get(fact := slot * _VALUES + values[slot])) is None:
                    clues = (sieve := self[fact % _KEYS]).clues
                    answers = known[fact] = sieve[clues.unpack(values, slot + clues.start)]
                reader = answers.reader
                for pattern, to_anchor in answers[reader.unpack(values, slot + reader.start)]:
                    found[pattern, slot + to_anchor] = None
        return found

    def _all(self, board: Board) -> dict[Match, None]:
        """A match with a clue is found from that clue, so other facts need seek only the rest."""
        for sieve in self.values():
            if sieve.remembered > _MOST_REMEMBERED:
                sieve.forget()
        values, kinds = board.values, self._kinds
        found: dict[Match, None] = {}
        marks = [entry[0] for entry in board.trail[board.first_mark :] if entry[0] & KIND in kinds]
        for slot in (*board.clues, *self._rim(board.layout), *marks):
            sieve = self[(slot * _VALUES + values[slot]) % _KEYS]
            if slot & KIND == CLUE:
                clues = sieve.clues
                answers = sieve[clues.unpack(values, slot + clues.start)]
            else:
                answers = sieve.without(sieve.needing_clues)
            reader = answers.reader
            for pattern, to_anchor in answers[reader.unpack(values, slot + reader.start)]:
                found[pattern, slot + to_anchor] = None
        return found

    def _rim(self, layout: Layout) -> list[int]:
        """Most of what the border settles is of no interest to any pattern."""
        if layout not in self._rims:
            self._rims[layout] = [each[0] for each in layout.rim if each[0] & KIND in self._kinds]
        return self._rims[layout]
