"""One walled-off region, and the evidence of the other colour within it and beyond it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from attrs import frozen

from explainer.engine.conditions.rings import nearest, nearest_clue
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Witness
from explainer.engine.state.slots import (
    CROSS,
    LINE,
    OPPOSITE,
    OUTSIDE,
    SAME,
    SIDES,
    UNDECIDED,
    Literal,
    cell_at,
    pair_slot,
)

_Shown = tuple[list[Literal], Evidence]


@frozen(slots=False)
class Region:
    """`walls` are one colour, or two that are supposed to be the same.

    A region that has shrunk to nothing is known by the cells of its `rim`.
    """

    board: Board
    patches: set[int]
    walls: tuple[int, ...]
    rim: tuple[int, ...] = ()

    @cached_property
    def cells(self) -> list[int]:
        members = self.board.patches().members
        cells = (cell for patch in self.patches for cell in members[patch])
        return sorted(cells, key=lambda cell: (cell == OUTSIDE, cell))

    @cached_property
    def _own(self) -> frozenset[int]:
        return frozenset(self.cells)

    @cached_property
    def _boundary(self) -> list[tuple[int, int]]:
        """Each edge that leads out of the region, with the cell beyond."""
        beside, own = self.board.layout.beside, self._own
        return [
            (edge, beside[edge][beside[edge][0] in own])
            for edge in self._edges
            if (beside[edge][0] in own) != (beside[edge][1] in own)
        ]

    @cached_property
    def _edges(self) -> list[int]:
        edges = {cell + side for cell in self.cells if cell != OUTSIDE for side, _ in SIDES}
        if OUTSIDE in self._own:
            edges.update(
                edge for edge, cells in self.board.layout.beside.items() if OUTSIDE in cells
            )
        return sorted(edges)

    @cached_property
    def _wall_cells(self) -> list[int]:
        values = self.board.values
        beyond = (cell for edge, cell in self._boundary if values[edge] != LINE)
        return list(dict.fromkeys((*beyond, *self.rim)))

    def undecided_edges(self) -> list[int]:
        return [edge for edge in self._edges if self.board.values[edge] == UNDECIDED]

    def reference(self, colour: int) -> int:
        """The cell that stands for a wall's colour."""
        label = self.board.colours.label
        if colour == OUTSIDE:
            return OUTSIDE
        group = self.board.colours.members[colour & ~1]
        return next(cell for cell in (*self._wall_cells, *group) if label[cell] == colour)

    @cached_property
    def within(self) -> bool:
        return bool(
            any(True for _ in self._unlike(self.patches))
            or self._lines_within()
            or any(self._is_hungry(cell) for cell in self.cells if cell in self.board.clues)
            or any(map(self._leans_on_region, self._wall_cells))
        )

    @cached_property
    def beyond(self) -> bool:
        board = self.board
        return bool(
            any(map(self._is_clear, board.paths.lines))
            or self._unlike_beyond()
            or any(map(self._leans_away, board.clues))
        )

    def _unlike(self, cells: Iterable[int]) -> Iterator[int]:
        label = self.board.colours.label
        return (cell for cell in cells if label[cell] ^ 1 in self.walls)

    def _unlike_beyond(self) -> list[int]:
        groups = (self.board.colours.members[wall & ~1] for wall in self.walls)
        return [cell for group in groups for cell in self._unlike(group) if cell not in self._own]

    def _lines_within(self) -> list[int]:
        beside, values = self.board.layout.beside, self.board.values
        return [e for e in self._edges if values[e] == LINE and self._own.issuperset(beside[e])]

    def _is_clear(self, edge: int) -> bool:
        return self._own.isdisjoint(self.board.layout.beside[edge])

    def _leans_away(self, cell: int) -> bool:
        """Whether a clue needs a line that has no cell of the region beside it."""
        sides = (cell + side for side, _ in SIDES if self.board.values[cell + side] != CROSS)
        return self.board.clues[cell] > sum(not self._is_clear(side) for side in sides)

    def _is_hungry(self, cell: int) -> bool:
        lines = sum(self.board.values[cell + side] == LINE for side, _ in SIDES)
        return self.board.clues[cell] > lines

    def _wall_cells_at(self, cell: int) -> dict[int, int]:
        """By undecided side, the neighbours of a cell that are in the wall."""
        board, sides = self.board, (cell + side for side, _ in SIDES)
        across = {
            s: sum(board.layout.beside[s]) - cell for s in sides if board.values[s] == UNDECIDED
        }
        return {s: other for s, other in across.items() if board.colours.label[other] in self.walls}

    def _leans_on_region(self, cell: int) -> bool:
        """Whether a clue in the wall needs a line between itself and the region."""
        if cell not in self.board.clues:
            return False
        sides = {cell + side for side, _ in SIDES} - self._wall_cells_at(cell).keys()
        others = [
            side for side in sides if self.board.values[side] != CROSS and self._is_clear(side)
        ]
        return self.board.clues[cell] > len(others)

    def witness(self, holding: bool, neck: int, wall: int) -> Witness:
        """`neck` and `wall` are the cells by which the step names the two colours."""
        board = self.board
        facts = [fact for cell in (*self._wall_cells, neck, wall) for fact in self._colour_of(cell)]
        facts += [(edge, LINE) for edge, _ in self._boundary if board.values[edge] == LINE]
        far_facts, away_from = self._evidence_beyond()
        evidence = {
            "cut-off": self._room(),
            "room": self._room(),
            "bottleneck": Evidence("cells", cells=[neck]),
            "wall": Evidence("cells", cells=[wall]),
            "edges": Evidence("edges", edges=self.undecided_edges()),
            "away-from": away_from,
        }
        if holding:
            near_facts, evidence["holding"] = self._evidence_within()
            facts += near_facts
        return Witness(facts + far_facts, evidence)

    def _room(self) -> Evidence:
        cells = self.cells or list(self.rim)
        return Evidence("cells", (cell_at(cell) for cell in cells if cell != OUTSIDE), cells=cells)

    def _colour_of(self, cell: int) -> list[Literal]:
        label = self.board.colours.label
        wall = next(wall for wall in self.walls if label[cell] ^ wall < 2)
        reference = OUTSIDE if wall < 2 else self.reference(wall)
        mask = SAME if label[cell] == label[reference] else OPPOSITE
        return [] if cell == reference else [(pair_slot(cell, reference), mask)]

    @cached_property
    def _origin(self) -> int:
        neck = self.reference(self.walls[-1])
        return neck if neck != OUTSIDE else self.cells[0]

    def _evidence_within(self) -> _Shown:
        return self._evidence(
            list(self._unlike(self.cells)),
            self._lines_within(),
            lambda cell: (
                (cell in self._own and self._is_hungry(cell))
                or (cell in self._wall_cells and self._leans_on_region(cell))
            ),
        )

    def _evidence_beyond(self) -> _Shown:
        return self._evidence(
            self._unlike_beyond(),
            filter(self._is_clear, self.board.paths.lines),
            self._leans_away,
        )

    def _evidence(
        self, cells: list[int], lines: Iterable[int], is_clue: Callable[[int], bool]
    ) -> _Shown:
        board = self.board
        colour = {0: "inside", 1: "outside"}.get(self.walls[0], "other")
        if OUTSIDE in cells:
            return [], Evidence("border")
        if (cell := nearest(self._origin, cells)) is not None:
            kind = "coloured-cell" if board.colours.label[cell] < 2 else "cell"
            return self._colour_of(cell), Evidence(kind, colour=colour, cell=cell)
        if (line := nearest(self._origin, lines)) is not None:
            return [(line, LINE)], Evidence("beside-line", colour=colour, edge=line)
        clue = nearest_clue(board, self._origin, is_clue)
        assert clue is not None
        sides = [(clue + side, board.values[clue + side]) for side, _ in SIDES]
        facts = [(clue, board.values[clue]), *(side for side in sides if side[1] == CROSS)]
        if clue in self._wall_cells:
            facts += [
                f for other in self._wall_cells_at(clue).values() for f in self._colour_of(other)
            ]
        return facts, Evidence("needed-by-clue", colour=colour, clue=clue)
