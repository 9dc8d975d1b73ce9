"""Finds the fixed patterns that a new fact completes, looking only round that fact."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from explainer.engine.board import Board
from explainer.engine.patterns import Pattern
from explainer.engine.slots import CLUE, KIND, PAIR, is_corner

Match = tuple[Pattern, int]
# A pattern seen from one of its facts: the anchor's offset from that fact's slot, and the
# masks that it still needs at other offsets.
_Sought = tuple[Pattern, int, dict[int, int]]
# A decision tree: the patterns that are complete here, each with its anchor's offset and its
# conclusions as (offset, the values ruled out); then slots to read, with a branch for each value.
_Node = tuple[
    list[tuple[Pattern, int, tuple[tuple[int, int], ...]]], list[tuple[int, dict[int, "_Node"]]]
]


class Matcher:
    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._sought: dict[int, list[tuple[int, _Sought]]] = defaultdict(list)
        self._trees: dict[int, _Node | None] = {}
        for pattern in patterns:
            masks: dict[int, int] = {}
            for slot, mask in pattern.match:
                masks[slot] = masks.get(slot, mask) & mask
            for slot, mask in masks.items():
                rest = {other - slot: needed for other, needed in masks.items() if other != slot}
                self._sought[slot & KIND].append((mask, (pattern, -slot, rest)))

    def matches(self, board: Board, since: int) -> dict[Match, None]:
        """Each match, with news or a clash, that uses a fact from this time on."""
        values, trees = board.values, self._trees
        found: dict[Match, None] = {}
        for entry in board.trail[since:]:
            slot = entry[0]
            kind = slot & KIND
            if kind == PAIR:
                continue
            key = values[slot] << 5 | kind
            tree = trees[key] if key in trees else self._grow(key)
            if tree is None:
                continue
            nodes = [tree]
            for complete, tests in nodes:
                for pattern, to_anchor, conclusions in complete:
                    for offset, ruled_out in conclusions:
                        if values[slot + offset] & ruled_out:
                            found[pattern, slot + to_anchor] = None
                            break
                for offset, branches in tests:
                    if (value := values[slot + offset]) in branches:
                        nodes.append(branches[value])
        return found

    def _grow(self, key: int) -> _Node | None:
        value, kind = divmod(key, 32)
        sought = [each for mask, each in self._sought[kind] if not value & ~mask]
        self._trees[key] = _tree(sought, kind) if sought else None
        return self._trees[key]


def _tree(sought: list[_Sought], kind: int) -> _Node:
    complete = [(each[0], each[1], _news_tests(each)) for each in sought if not each[2]]
    waiting = [each for each in sought if each[2]]
    tests = []
    while waiting:
        # Clues rule out the most, and after them the slot that most patterns ask about.
        demand = Counter(offset for _, _, rest in waiting for offset in rest)
        offset = max(demand, key=lambda at: ((at + kind) & KIND == CLUE, demand[at]))
        by_value: dict[int, list[_Sought]] = defaultdict(list)
        for pattern, to_anchor, rest in waiting:
            if (mask := rest.get(offset)) is not None:
                others = {at: needed for at, needed in rest.items() if at != offset}
                for value in range(1, 7) if is_corner(offset + kind) else (mask,):
                    if mask and not value & ~mask:
                        by_value[value].append((pattern, to_anchor, others))
        tests.append((offset, {value: _tree(each, kind) for value, each in by_value.items()}))
        waiting = [each for each in waiting if offset not in each[2]]
    return complete, tests


def _news_tests(sought: _Sought) -> tuple[tuple[int, int], ...]:
    pattern, to_anchor, _ = sought
    if pattern.is_contradiction or pattern.templates:
        return ((0, 0xFF),)
    return tuple((to_anchor + slot, ~mask & 0xFF) for slot, mask in pattern.then)
