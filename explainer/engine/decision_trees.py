"""Patterns compiled to decision trees, as Python functions.

Walking a tree as data took most of a solve, so each is written out as nested `if`s. Only
integers reach that source: nothing that a rule file says is ever run.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from explainer.engine.patterns import Pattern
from explainer.engine.slots import CLUE, KIND

Match = tuple[Pattern, int]
# Given the board's values and a slot, it records each match with news that uses that slot.
Tree = Callable[[bytearray, int, dict[Match, None]], None]

# Python allows 100 levels of indentation.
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
        self._sought: dict[int, list[tuple[int, _Sought]]] = defaultdict(list)
        self._trees: dict[tuple[int, int], Tree | None] = {}
        for number, pattern in enumerate(self._patterns):
            masks: dict[int, int] = {}
            for slot, mask in pattern.match:
                masks[slot] = masks.get(slot, mask) & mask
            for slot, mask in masks.items():
                rest = {other - slot: needed for other, needed in masks.items() if other != slot}
                self._sought[slot & KIND].append((mask, _Sought(number, -slot, rest)))

    def tree(self, kind: int, value: int) -> Tree | None:
        if (kind, value) not in self._trees:
            sought = [each for mask, each in self._sought[kind] if not value & ~mask]
            self._trees[kind, value] = self._compiled(sought, kind) if sought else None
        return self._trees[kind, value]

    def _compiled(self, sought: list[_Sought], kind: int) -> Tree:
        scope: dict[str, Any] = {"patterns": self._patterns}
        exec("\n".join(["def tree(values, slot, found):", *self._lines(sought, kind, 1)]), scope)
        tree: Tree = scope["tree"]
        return tree

    def _lines(self, sought: list[_Sought], kind: int, depth: int) -> Iterator[str]:
        indent = " " * depth
        yield from (indent + self._leaf(each) for each in sought if not each.rest)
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
                yield f"{indent}value{depth} = {value}"
                value = f"value{depth}"
            for mask, branch in by_mask.items():
                yield f"{indent}if {_test(value, mask)}:"
                yield from self._lines(branch, kind, depth + 1)
            waiting = [each for each in waiting if offset not in each.rest]
        yield from (indent + self._leaf(each) for each in waiting)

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
