"""What one picture of a board shows."""

from __future__ import annotations

from attrs import field, frozen

from explainer.model.area import Area
from explainer.model.facts import Fact, cells_of
from explainer.model.geometry import Cell, Edge, Place
from explainer.model.puzzle import Puzzle
from explainer.render.history import Marks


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
