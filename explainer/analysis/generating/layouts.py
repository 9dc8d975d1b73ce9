"""Which cells of a new puzzle must hold clues, which may, and which go together."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import field, frozen

from explainer.language.catalogue import say
from explainer.model.drafts import held_cells, open_cells, orbits, turns_named
from explainer.model.errors import InputError
from explainer.model.geometry import Cell, Grid
from explainer.model.puzzle import BLANK, Puzzle

# A group is a cell with its images under the symmetry. It goes by its first cell's index.
Shown = frozenset[int]


@frozen
class Layout:
    """`group_of` is in reading order. The `fixed` groups are among the `usable` ones."""

    group_of: Mapping[Cell, int] = field(hash=False)
    usable: Shown
    fixed: Shown

    @property
    def is_tight(self) -> bool:
        """Choosing clues may not be enough, so the loop must be shaped to suit the cells."""
        groups = len(set(self.group_of.values()))
        return len(self.usable) < groups or 3 * len(self.fixed) > groups


def layout_of(grid: Grid, symmetry: str, draft: Puzzle | None) -> Layout:
    draft = draft or Puzzle([BLANK * grid.cols] * grid.rows)
    held = held_cells(draft)
    allowed = held | open_cells(draft)
    group_of, usable, fixed = dict.fromkeys(grid.cells(), 0), set(), set()
    for orbit in orbits(grid, turns_named(symmetry, grid)):
        group = (orbit[0].row - 1) * grid.cols + orbit[0].col - 1
        group_of.update(dict.fromkeys(orbit, group))
        if allowed.issuperset(orbit):
            usable.add(group)
        if clued := held.intersection(orbit):
            fixed.add(group)
            if closed := set(orbit) - allowed:
                cause = say(
                    "draft.lopsided", symmetry=symmetry, clued=min(clued), closed=min(closed)
                )
                raise InputError(cause)
    return Layout(group_of, frozenset(usable), frozenset(fixed))
