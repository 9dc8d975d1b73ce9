"""Joining many rings into one loop, by redrawing a small window at a time.

Forbidding rings one by one never ends on a sparse grid, where each has countless near copies.
Mending only looks for a solution: when it fails, that proves nothing.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from explainer.model.area import Area
from explainer.model.budget import Budget
from explainer.model.geometry import Cell
from explainer.oracle.lattice import Lattice, Ring
from explainer.oracle.sat import Sat, counting

_RADII = (2, 3, 5, 8, 13, 21, 34)
_REDRAWINGS = 24
# Python's work on an edge, in the solver's propagations.
EDGE_WORK = 4


class Mender:
    def __init__(
        self,
        lattice: Lattice,
        clues: Mapping[Cell, int],
        marked: Collection[int],
        known: Collection[Ring],
        budget: Budget,
    ) -> None:
        self._lattice = lattice
        self._clues = clues
        self._marked = marked
        self._known = known
        self._budget = budget

    def mended(self, start: list[Ring]) -> Ring | None:
        """One loop, not among the known ones, that meets all that these rings meet together."""
        rings = list(start)
        while len(rings) > 1:
            smallest = min(rings, key=len)
            for area in self._windows(smallest, rings):
                if fewer := self._redrawn(area, rings):
                    rings = fewer
                    break
            else:
                return None
        return rings[0]

    def _windows(self, ring: Ring, rings: list[Ring]) -> Iterator[Area]:
        """Ever larger windows along the ring, in which another ring shows."""
        grid, edges = self._lattice.grid, self._lattice.edges
        cells = [grid.nearest_cell(edges[edge]) for edge in sorted(ring)]
        others = frozenset().union(*(other for other in rings if other is not ring))
        for radius in (*_RADII, max(grid.rows, grid.cols)):
            centres = {(cell.row // radius, cell.col // radius): cell for cell in cells}
            for centre in centres.values():
                area = Area.around([centre]).grown(radius, grid)
                if not others.isdisjoint(self._edges_in(area)):
                    yield area

    def _edges_in(self, area: Area) -> set[int]:
        self._budget.spend(EDGE_WORK * area.rows * area.cols)
        return {edge for cell in _cells_in(area) for edge in self._lattice.sides[cell]}

    def _redrawn(self, area: Area, rings: list[Ring]) -> list[Ring] | None:
        window = self._edges_in(area).difference(self._marked)
        passing = [ring for ring in rings if not ring.isdisjoint(window)]
        apart = [ring for ring in rings if ring.isdisjoint(window)]
        lines = frozenset().union(*passing)
        kept = lines - window
        free = sorted(window)
        variable = {edge: index for index, edge in enumerate(free, 1)}
        sat = self._encoded(area, variable, kept.union(*apart))
        sat.prefer(variable[edge] if edge in lines else -variable[edge] for edge in free)
        for _ in range(_REDRAWINGS):
            if not free or (model := sat.model(self._budget)) is None:
                break
            drawn = kept.union(free[literal - 1] for literal in model if literal > 0)
            self._budget.spend(EDGE_WORK * (len(drawn) + len(free)))
            new = list(self._lattice.rings(drawn))
            whole = apart + new
            if 0 < len(whole) < len(rings) and (len(whole) > 1 or whole[0] not in self._known):
                return whole
            sat.add([-variable[edge] for edge in sorted(ring & window)] for ring in new)
        return None

    def _encoded(self, area: Area, variable: Mapping[int, int], kept: Ring) -> Sat:
        lattice = self._lattice
        dots = sorted({dot for edge in variable for dot in lattice.ends[edge]})
        groups: list[tuple[tuple[int, ...], tuple[int, ...]]] = [
            (lattice.spokes[dot], (0, 2)) for dot in dots
        ]
        groups += [
            (lattice.sides[cell], (self._clues[cell],))
            for cell in _cells_in(area.grown(1, lattice.grid))
            if cell in self._clues
        ]
        self._budget.spend(10 * EDGE_WORK * len(groups))
        sat = Sat()
        for edges, counts in groups:
            drawn = len(kept.intersection(edges))
            unknown = [variable[edge] for edge in edges if edge in variable]
            sat.add(counting(unknown, [count - drawn for count in counts]))
        return sat


def _cells_in(area: Area) -> Iterator[Cell]:
    for row in range(area.top, area.bottom + 1):
        for col in range(area.left, area.right + 1):
            yield Cell(row, col)
