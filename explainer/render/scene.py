"""What one picture of a board shows."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import field, frozen

from explainer.model.area import Area
from explainer.model.facts import Fact, Filling, Twins, cells_of
from explainer.model.geometry import Cell, Edge, Place
from explainer.model.puzzle import Puzzle
from explainer.render.history import Marks, marks_within


@frozen
class Clash:
    """The cells, dots or edges that break, and the lines of a loop that closes too early."""

    places: tuple[Place, ...] = ()
    loop: tuple[Edge, ...] = ()


@frozen
class Scene:
    """`marks` are the old lines and crosses, and `notes` any other facts to show in plain ink.

    `used` facts are amber, `found` ones heavy blue and `following` ones plain blue. `assumed` facts
    open a hypothesis and `supposed` ones follow from it; while one is open, `found` is violet too.
    Shading spreads over the edges and relations in `carriers`, which are not marked themselves.
    `differing` lines tell one solution from another. The dots or cells of the `area` are tinted.
    Each pair of `twins` is drawn side by side under the board, and so are the `fillings`.
    """

    puzzle: Puzzle
    marks: Marks = field(factory=dict[Edge, bool])
    notes: tuple[Fact, ...] = ()
    used: tuple[Fact, ...] = ()
    found: tuple[Fact, ...] = ()
    following: tuple[Fact, ...] = ()
    assumed: tuple[Fact, ...] = ()
    supposed: tuple[Fact, ...] = ()
    carriers: tuple[Fact, ...] = ()
    differing: tuple[Edge, ...] = ()
    inside: tuple[Cell, ...] = ()
    clash: Clash | None = None
    window: Area | None = None
    old_crosses: bool = True
    area: tuple[Place, ...] = ()
    twins: tuple[Twins, ...] = ()
    fillings: tuple[Filling, ...] = ()

    def focus(self, *, in_full: bool = True) -> Area | None:
        """Where the action is. In full, that takes in follow-ups and the whole hypothesis."""
        grid = self.puzzle.grid
        facts = self.used + self.found
        places = self.differing + (self.clash.places if self.clash else ())
        if in_full or not (facts or places):
            facts += self.following + self.assumed + self.supposed + self.notes + self.carriers
        cells = [cell for fact in facts for cell in cells_of(fact, grid)]
        cells += map(grid.nearest_cell, places)
        return Area.around(cells) if cells else None

    def ways(self) -> list[tuple[Scene, ...]]:
        """The rows of small boards. Twins have the cells that they pass and those beside."""
        filled = list(self._filled()) if self.fillings else []
        is_narrow = len(filled) == 3 and filled[0].window and filled[0].window.cols <= 3
        each = 3 if is_narrow else 2
        return [
            *((self._way(one, other), self._way(other, one)) for one, other in self.twins),
            *(tuple(filled[start : start + each]) for start in range(0, len(filled), each)),
        ]

    def _filled(self) -> Iterator[Scene]:
        """What all the fillings share is found, and the rest supposed."""
        grid, ways = self.puzzle.grid, self.fillings
        window = Area.around(cell for way in ways for mark in way for cell in cells_of(mark, grid))
        shared = tuple(mark for mark in ways[0] if all(mark in way for way in ways))
        marks = marks_within(self.marks, window)
        for way in ways:
            own = tuple(mark for mark in way if mark not in shared)
            yield Scene(self.puzzle, marks, found=shared, supposed=own, window=window)

    def _way(self, way: Filling, other: Filling) -> Scene:
        grid, own = self.puzzle.grid, [mark for mark in way if mark not in other]
        supposed = tuple(m for m in way if m in other and m.edge not in self.marks)
        cells = [cell for mark in own for cell in cells_of(mark, grid)]
        window = Area.around([*cells, *(grid.nearest_cell(mark.edge) for mark in supposed)])
        changing = {mark.edge for mark in own}
        marks = {e: on for e, on in marks_within(self.marks, window).items() if e not in changing}
        lines = tuple(mark.edge for mark in own if mark.line)
        return Scene(self.puzzle, marks, supposed=supposed, differing=lines, window=window)
