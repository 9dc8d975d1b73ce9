"""Cuts a list down to a part that still has some property, such as being impossible."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def ever_fewer(
    items: Iterable[Item], suffice: Callable[[tuple[Item, ...]], bool]
) -> Iterator[tuple[Item, ...]]:
    """The items, and then what is left each time that a run of them, ever shorter, can go."""
    yield (kept := tuple(items))
    run = len(kept)
    while run > 1:
        run, start = (run + 1) // 2, 0
        while start < len(kept):
            if suffice(rest := kept[:start] + kept[start + run :]):
                yield (kept := rest)
            else:
                start += run
