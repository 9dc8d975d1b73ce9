"""Splits a graph into its pieces without walking all of the largest."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from math import inf

Neighbours = Callable[[int], Iterable[int]]


class Joins:
    """Union-find without undo."""

    def __init__(self) -> None:
        self._parent: dict[int, int] = {}

    def root(self, item: int) -> int:
        parent = self._parent
        while item in parent:
            grandparent = parent.get(parent[item], parent[item])
            parent[item], item = grandparent, grandparent
        return item

    def join(self, one: int, other: int) -> bool:
        """False if they were joined already."""
        one, other = self.root(one), self.root(other)
        if one != other:
            self._parent[one] = other
        return one != other


def small_pieces(starts: Iterable[int], neighbours: Neighbours) -> list[set[int]]:
    """Flood from all starts at one pace, until one flood is left. Return the others."""
    owner = {start: start for start in starts}
    edge_size = dict.fromkeys(owner, 1)
    queue, joins, finished = deque(owner), Joins(), []
    while len(edge_size) > 1:
        node = queue.popleft()
        flood = joins.root(owner[node])
        for other in neighbours(node):
            if other not in owner:
                owner[other] = flood
                edge_size[flood] += 1
                queue.append(other)
            elif (met := joins.root(owner[other])) != flood:
                joins.join(met, flood)
                edge_size[flood] += edge_size.pop(met)
        edge_size[flood] -= 1
        if not edge_size[flood]:
            del edge_size[flood]
            finished.append(flood)
    return [piece_of(flood, neighbours) for flood in finished]


def piece_of(start: int, neighbours: Neighbours, most: float = inf) -> set[int]:
    """The flood stops once it has more than `most` nodes."""
    piece, queue = {start}, [start]
    for node in queue:
        if len(piece) > most:
            break
        for other in neighbours(node):
            if other not in piece:
                piece.add(other)
                queue.append(other)
    return piece


def all_pieces(starts: Iterable[int], neighbours: Neighbours) -> list[set[int]]:
    pieces: list[set[int]] = []
    seen: set[int] = set()
    for start in starts:
        if start not in seen:
            pieces.append(piece_of(start, neighbours))
            seen |= pieces[-1]
    return pieces
