"""Strands: dots that the loop is known to join, by paths and by links through clues."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache

from attrs import frozen

from explainer.engine.conditions.flooding import Joins
from explainer.engine.state.board import Board
from explainer.engine.state.slots import (
    ARMS,
    CLUE,
    LINE,
    SIDES,
    Literal,
    ends_of,
    literal_of,
    offset_of,
)
from explainer.model.geometry import Cell
from explainer.model.symmetry import TURNS
from explainer.rulebook.rule import Link


@frozen(eq=False)
class Joint:
    """A link found on the board: some of the cell's sides join these dots."""

    cell: int
    dots: tuple[int, ...]
    facts: tuple[Literal, ...]


@frozen
class Circuit:
    closers: tuple[int, ...]
    lines: tuple[int, ...]
    joints: tuple[Joint, ...]


@frozen(slots=False)
class Strands:
    """`strand_of` has every dot at which a strand can still grow."""

    board: Board
    strand_of: dict[int, int]
    joints_at: dict[int, list[Joint]]
    joint_sides: dict[int, list[Joint]]

    @cached_property
    def pairs_by_step(self) -> dict[int, list[int]]:
        """For each step from one dot to a later dot of its strand, the earlier dots."""
        members = defaultdict(list)
        for dot in sorted(self.strand_of):
            members[self.strand_of[dot]].append(dot)
        pairs = defaultdict(list)
        for dots in members.values():
            for index, dot in enumerate(dots):
                for later in dots[index + 1 :]:
                    pairs[later - dot].append(dot)
        return dict(pairs)

    def circuit(self, edges: Sequence[int]) -> Circuit | None:
        """A ring that these undecided edges would close."""
        # A link may use its cell's sides itself, so a ring cannot have both it and one of them.
        kept = [edge for edge in edges if edge not in self.joint_sides]
        if (circuit := self._circuit(kept, ())) or len(kept) == len(edges):
            return circuit
        # A link that rests on more than its clue came later, and must not hide an earlier ring.
        joints = [joint for edge in edges for joint in self.joint_sides.get(edge, ())]
        late = [joint for joint in joints if len(joint.facts) > 1]
        freed = [e for e in edges if all(each in late for each in self.joint_sides.get(e, ()))]
        return self._circuit(freed, late) if late else None

    def _circuit(self, edges: Sequence[int], barred: Collection[Joint]) -> Circuit | None:
        joins, strand_of = Joins(), self.strand_of
        for index, edge in enumerate(edges):
            one, other = ends_of(edge)
            if not joins.join(strand_of.get(one, one), strand_of.get(other, other)) and (
                circuit := self._closed_by(edge, frozenset(edges[:index]), barred)
            ):
                return circuit
        return None

    def _closed_by(
        self, closer: int, others: frozenset[int], barred: Collection[Joint]
    ) -> Circuit | None:
        start, goal = ends_of(closer)
        came_by: dict[int, tuple[int, int | Joint]] = {start: (start, closer)}
        queue = deque([start])
        values, joints_at = self.board.values, self.joints_at
        while queue and goal not in came_by:
            dot = queue.popleft()
            for arm, step in ARMS:
                if dot + step not in came_by and (values[dot + arm] == LINE or dot + arm in others):
                    came_by[dot + step] = dot, dot + arm
                    queue.append(dot + step)
            for joint in joints_at.get(dot, ()):
                for onward in () if joint in barred else joint.dots:
                    if onward not in came_by:
                        came_by[onward] = dot, joint
                        queue.append(onward)
        if goal not in came_by:
            return None
        ways = []
        while goal != start:
            goal, way = came_by[goal]
            ways.append(way)
        edges = [way for way in ways if isinstance(way, int)]
        return Circuit(
            closers=(closer, *(edge for edge in edges if edge in others)),
            lines=tuple(edge for edge in edges if edge not in others),
            joints=tuple(way for way in ways if isinstance(way, Joint)),
        )


@frozen(cache_hash=True)
class StrandsThrough:
    """A view of the board, for `Board.view`."""

    links: tuple[Link, ...]

    def __call__(self, board: Board) -> Strands:
        other_end = board.paths.other_end
        joints = list(_joints(board, self.links))
        if not joints:
            plain = {end: min(end, other) for end, other in other_end.items()}
            return Strands(board, plain, {}, {})
        joins = Joins()
        for end, other in other_end.items():
            joins.join(end, other)
        joints_at, sides = defaultdict(list), defaultdict(list)
        for joint in joints:
            for side, _ in SIDES:
                sides[joint.cell + side].append(joint)
            for dot in joint.dots:
                joints_at[dot].append(joint)
                joins.join(dot, joint.dots[0])
                joins.join(dot, _an_end(board, dot))
        strand_of = {dot: joins.root(dot) for dot in (*other_end, *joints_at)}
        return Strands(board, strand_of, dict(joints_at), dict(sides))


def _an_end(board: Board, start: int) -> int:
    """An end of the path through a dot, or the dot itself if it is on none."""
    dot, previous = start, start
    for _ in board.paths.lines:
        if dot in board.paths.other_end:
            break
        lines = (dot + step for arm, step in ARMS if board.values[dot + arm] == LINE)
        previous, dot = dot, next((onward for onward in lines if onward != previous), dot)
        if dot == previous:
            break
    return dot


def _joints(board: Board, links: tuple[Link, ...]) -> Iterator[Joint]:
    values, turned = board.values, _turned(links)
    for cell in board.view(open_clues) if links else ():
        for match, dots in turned.get(values[cell], ()):
            for slot, mask in match:
                if values[cell + slot] & ~mask:
                    break
            else:
                facts = tuple([(cell + slot, mask) for slot, mask in match])
                yield Joint(cell, tuple([cell + dot for dot in dots]), facts)


def open_clues(board: Board) -> list[int]:
    """The clues that still have an undecided side."""
    beside, clues = board.layout.beside, board.clues
    cells = (cell for edge in board.view(Board.undecided_edges) for cell in beside[edge])
    return [cell for cell in dict.fromkeys(cells) if cell in clues]


@lru_cache(maxsize=64)
def _turned(
    links: tuple[Link, ...],
) -> dict[int, list[tuple[tuple[Literal, ...], tuple[int, ...]]]]:
    """Each link all ways up, as offsets from its clue, by that clue's mask."""
    by_clue: dict[int, list[tuple[tuple[Literal, ...], tuple[int, ...]]]] = defaultdict(list)
    for link in links:
        for turn in TURNS:
            home = offset_of(turn.place(Cell(1, 1)))
            match = tuple(sorted(literal_of(turn.fact(fact), -home) for fact in link.match))
            dots = tuple(sorted(offset_of(turn.place(dot)) - home for dot in link.joins))
            variants = by_clue[dict(match)[CLUE]]
            if (match, dots) not in variants:
                variants.append((match, dots))
    return dict(by_clue)
