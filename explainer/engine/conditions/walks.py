"""The lazy rules' steps, made only when another step cites the relation."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import groupby

from attrs import frozen

from explainer.engine.compile.program import Program
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Firing, Need, Witness
from explainer.engine.state.slots import (
    KIND,
    LINE,
    OPPOSITE,
    OUTSIDE,
    PAIR,
    SAME,
    SIDES,
    Literal,
    pair_of,
    pair_slot,
)
from explainer.rulebook.rule import Variable

# A hop goes over an edge or a note, given by its slot, to a cell.
Hop = tuple[int, int]
# A cell, plus 1 if an odd number of lines lie on the way to it.
_State = int

# A note must be explained in steps of its own; an edge is there for all to see.
_NOTE_COST = 8
_HEADINGS = {side: compass for (side, _), compass in zip(SIDES, "NESW", strict=True)}


@frozen
class Router:
    """Sees only what was known before `time`."""

    board: Board
    program: Program
    time: int

    def derive(self, literal: Literal) -> Firing:
        """The firing that states a relation which the board holds, given by its pair slot."""
        slot, mask = literal
        if noted := self._note(literal):
            return noted
        start, goal = pair_of(slot)
        legs = self._legs(start, goal, mask == OPPOSITE)
        if "notes" not in self.program.routes:
            return self.walk(start, _joined(legs))
        needs = [need for origin, hops in legs for need in self._links(origin, hops)]
        if len(needs) == 1:
            return needs[0].sources[0]
        return self._firing("notes", (start, goal), mask, needs, {})

    def walk(self, start: int, hops: list[Hop]) -> Firing:
        board = self.board
        needs = [self._known(edge) for edge, _ in hops]
        lines = sum(board.values[edge] == LINE for edge, _ in hops)
        cells = [start, *(cell for _, cell in hops)]
        legs = [(heading, len(list(run))) for heading, run in groupby(map(_heading, cells, hops))]
        shown = {"way": Evidence("walk", legs=legs), "crossing": Evidence("lines", lines=lines)}
        return self._firing(
            "edges", (start, cells[-1]), OPPOSITE if lines % 2 else SAME, needs, shown
        )

    def _note(self, literal: Literal) -> Firing | None:
        time = self.board.latest.get(literal[0], self.time)
        if time < self.time and self.board.trail[time][2] == literal[1]:
            return self.board.trail[time][3]
        return None

    def _known(self, slot: int) -> Need:
        _, _, mask, reason, _ = self.board.trail[self.board.latest[slot]]
        return Need((slot, mask), (reason,) if reason else ())

    def _legs(self, start: int, goal: int, unlike: bool) -> list[tuple[int, list[Hop]]]:
        """One leg from start to goal or, if that is longer, one from each to the outside."""
        by_outside: list[tuple[int, list[Hop]]] = []
        limit = None
        outward: dict[_State, tuple[_State, int]] = {}
        for cost, state in self._search(start, goal, outward):
            if limit is not None and cost > limit:
                break
            if state == goal + unlike:
                return [(start, _hops_to(outward, state))]
            if state & ~1 == OUTSIDE and goal != OUTSIDE and limit is None:
                inward: dict[_State, tuple[_State, int]] = {}
                for rest, end in self._search(goal, OUTSIDE, inward):
                    if end == state ^ unlike:
                        legs = _hops_to(outward, state), _hops_to(inward, end)
                        by_outside, limit = [(start, legs[0]), (goal, legs[1])], cost + rest
                        break
        assert by_outside, "a relation was used before it was known"
        return by_outside

    def _search(
        self, start: int, goal: int, came_by: dict[_State, tuple[_State, int]]
    ) -> Iterator[tuple[int, _State]]:
        """The goal, the outside and the first cell at each distance, as a flood reaches them.

        It never passes through the outside.
        """
        board, now, farthest = self.board, self.time, 0
        latest, values, on_grid = board.latest, board.values, board.layout.on_grid
        sides = SIDES if "edges" in self.program.routes else ()
        notes = board.relation_notes if "notes" in self.program.routes else {}
        queue = [(0, start, start, 0)]
        while queue:
            cost, state, previous, over = heappop(queue)
            if state in came_by:
                continue
            came_by[state] = previous, over
            cell, flipped = state & ~1, state & 1
            if cost > farthest or cell in (goal, OUTSIDE):
                yield (farthest := cost), state
                if cell == OUTSIDE:
                    continue
            for side, step in sides:
                if latest.get(edge := cell + side, now) < now:
                    beyond = cell + step if cell + step in on_grid else OUTSIDE
                    if (onward := beyond + (flipped ^ (values[edge] == LINE))) not in came_by:
                        heappush(queue, (cost + 1, onward, state, edge))
            for other, time in notes.get(cell, ()):
                if time < now:
                    slot, _, mask, _, _ = board.trail[time]
                    if (onward := other + (flipped ^ (mask == OPPOSITE))) not in came_by:
                        heappush(queue, (cost + _NOTE_COST, onward, state, slot))

    def _links(self, origin: int, hops: list[Hop]) -> Iterator[Need]:
        """A route as relations: each note on it, and a walk for each run of edges."""
        for over_notes, group in groupby(hops, lambda hop: hop[0] & KIND == PAIR):
            run = list(group)
            if over_notes:
                yield from (self._known(slot) for slot, _ in run)
            else:
                walk = self.walk(origin, run)
                yield Need(walk.conclusions[0], (walk,))
            origin = run[-1][1]

    def _firing(
        self,
        over: str,
        ends: tuple[int, int],
        mask: int,
        needs: list[Need],
        shown: dict[str, Evidence],
    ) -> Firing:
        pattern = self.program.routes[over][mask]
        arguments = pattern.shape.when[0].arguments
        said = {
            variable.name: evidence
            for key, evidence in shown.items()
            if isinstance(variable := arguments.get(key), Variable)
        }
        for variable, cell in zip(pattern.templates[0].subjects, ends, strict=True):
            if variable:
                said[variable.name] = Evidence("cells", cells=[cell])
        depth = max((source.depth for need in needs for source in need.sources), default=0)
        return Firing(
            pattern,
            anchor=max(ends),
            time=self.time,
            depth=depth,
            conclusions=[(pair_slot(*ends), mask)],
            witnesses=[Witness((), said)],
            needs=tuple(needs),
        )


def _hops_to(came_by: dict[_State, tuple[_State, int]], state: _State) -> list[Hop]:
    hops = []
    while (previous := came_by[state][0]) != state:
        hops.append((came_by[state][1], state & ~1))
        state = previous
    return hops[::-1]


def _joined(legs: list[tuple[int, list[Hop]]]) -> list[Hop]:
    """The legs as one walk: out to the border and, if there are two, back in."""
    hops = list(legs[0][1])
    for origin, outward in legs[1:]:
        cells = [origin, *(cell for _, cell in outward)]
        hops += reversed([(edge, cell) for (edge, _), cell in zip(outward, cells, strict=False)])
    return hops


def _heading(cell: int, hop: Hop) -> str | int:
    """A point of the compass or, from the outside, the edge by which the walk comes in."""
    return hop[0] if cell == OUTSIDE else _HEADINGS[hop[0] - cell]
