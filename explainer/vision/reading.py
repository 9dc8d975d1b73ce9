"""From pixels to puzzles, with what is doubtful in each."""

from __future__ import annotations

import numpy as np
from attrs import evolve, frozen

from explainer.formats.context import unnamed_puzzle
from explainer.language.catalogue import say
from explainer.model.errors import InputError
from explainer.model.geometry import Cell, Edge, Grid
from explainer.model.puzzle import Puzzle
from explainer.vision.clues import Options, clues_on
from explainer.vision.corners import mesh_between
from explainer.vision.finding import meshes_in
from explainer.vision.marks import marks_on
from explainer.vision.mesh import Mesh
from explainer.vision.pixels import Array, Picture, length


@frozen(eq=False)
class Reading:
    """`dots` is where each dot lies in the picture, shaped (row, column, 2).

    `at_border` means that the picture ends within a cell of the grid, which may go on past it.
    """

    puzzle: Puzzle
    dots: Array
    doubtful_cells: dict[Cell, Options]
    doubtful_edges: tuple[Edge, ...]
    at_border: bool


class OtherGenreError(InputError):
    """There is a square grid, but it holds what no Slitherlink does."""


def readings_of(rgb: Array) -> tuple[list[Reading], list[str]]:
    """Every whole puzzle in reading order, and a warning for each grid that is passed over.

    `rgb` is bytes, shaped (height, width, 3). A picture that gives none is tried on its sides and
    upside down, since a camera held flat cannot tell which way is up.
    """
    refusal = InputError(str(say("scan.no_grid")))
    for turns in (0, 3, 1, 2):
        picture = Picture(np.rot90(rgb, turns))
        readings: list[Reading] = []
        refusals = []
        for mesh in _in_reading_order(meshes_in(picture, is_thorough=not turns)):
            try:
                readings += filter(_is_legible, [_read(picture, mesh)])
            except OtherGenreError as error:
                refusals.append(error)
        if turns:
            readings = [_turned_back(each, picture, turns) for each in readings if _is_clear(each)]
        elif refusals:
            refusal = refusals[0]
        if readings:
            whole = [each for each in readings if not _is_a_part(each, readings)]
            skipped = [say("scan.other_grid", cause=error) for error in refusals]
            skipped += [say("scan.part", size=r.puzzle.grid) for r in readings if r not in whole]
            return whole, list(map(str, skipped))
    raise refusal


def reading_between(rgb: Array, corners: Array, size: Grid | None = None) -> Reading:
    """The puzzle whose outermost dots are near these points, clockwise from its top left."""
    picture = Picture(rgb)
    return _read(picture, mesh_between(picture, corners, size))


def _read(picture: Picture, mesh: Mesh) -> Reading:
    clues = clues_on(picture, mesh)
    if clues.foreign:
        raise OtherGenreError(clues.foreign)
    marks, edges = marks_on(picture, mesh, clues)
    dots = mesh.dots
    beyond = [
        2 * rim[end] - rim[3 * end + 1] for rim in (dots, dots.swapaxes(0, 1)) for end in (0, -1)
    ]
    at_border = not picture.holds(np.concatenate(beyond)).all()
    return Reading(unnamed_puzzle(clues.rows, marks), dots, clues.doubtful, tuple(edges), at_border)


def _is_legible(reading: Reading) -> bool:
    """A chance pattern may pass for a grid, but what lies in its cells does not pass for clues."""
    clues, unsure = reading.puzzle.clue_facts(), reading.doubtful_cells
    return sum(clue.cell not in unsure for clue in clues) >= max(2, len(unsure) / 2)


def _is_clear(reading: Reading) -> bool:
    """A 0 and a 1 are much the same upside down, so they do not show which way is up."""
    telling = [clue for clue in reading.puzzle.clue_facts() if clue.value in (2, 3)]
    return len(telling) > max(2, 3 * len(reading.doubtful_cells))


def _turned_back(reading: Reading, picture: Picture, turns: int) -> Reading:
    dots, width, height = reading.dots, picture.width, picture.height
    for _ in range(turns):
        dots, width, height = np.stack([height - dots[..., 1], dots[..., 0]], -1), height, width
    return evolve(reading, dots=dots)


def _is_a_part(reading: Reading, readings: list[Reading]) -> bool:
    """Whether it is at the picture's border, and smaller than another with cells of its size."""
    grid = reading.puzzle.grid
    return reading.at_border and any(
        grid != other.puzzle.grid
        and grid.rows <= other.puzzle.rows
        and grid.cols <= other.puzzle.cols
        and 0.75 < _cell_size(reading) / _cell_size(other) < 1.33
        for other in readings
    )


def _cell_size(reading: Reading) -> float:
    return float(length(np.diff(reading.dots, axis=0)).mean())


def _in_reading_order(meshes: list[Mesh]) -> list[Mesh]:
    left = sorted(meshes, key=lambda mesh: mesh.dots[..., 1].min())
    ordered: list[Mesh] = []
    while left:
        row = [mesh for mesh in left if mesh.dots[..., 1].min() < left[0].dots[..., 1].mean()]
        ordered += sorted(row, key=lambda mesh: mesh.dots[..., 0].min())
        left = left[len(row) :]
    return ordered
