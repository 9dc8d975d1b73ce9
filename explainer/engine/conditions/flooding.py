"""Splits a graph into its pieces without walking all of the largest."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable

from explainer.engine.conditions.strands import Joins

Neighbours = Callable[[int], Iterable[int]]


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


def piece_of(start: int, neighbours: Neighbours) -> set[int]:
    piece, queue = {start}, [start]
    for node in queue:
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
