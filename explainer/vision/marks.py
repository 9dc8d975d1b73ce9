"""The lines and crosses on a grid.

A line in one app looks like a rule in another, so strokes are sorted by their look within one
picture. Those of a look that branches everywhere, as no loop does, are the grid's own rules.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from explainer.model.facts import Mark
from explainer.model.geometry import Edge, Grid
from explainer.vision.clues import Clues
from explainer.vision.ink import CROSS, NOTHING, edge_ink, edge_tones
from explainer.vision.mesh import Mesh
from explainer.vision.network import chances
from explainer.vision.pixels import Array, Picture, length

_LEAST_CONTRAST = 9
# As a share of the contrast of the digits.
_FAINTEST_MARK = 0.11
_SURE = 0.9
# Looks within this share of each other's weight are the same.
_ALIKE = 0.25
_FEWEST_RULES = 8
# How many times heavier than a rule a line must be.
_BOLDER = 1.5
# Across an edge. What lies to one side is more likely the rim of a highlight in the cell.
_CENTRED = np.array([0.15, 0.35, 0.7, 1, 1, 1, 1, 0.7, 0.35, 0.15], np.float32)[:, None, None]


def marks_on(picture: Picture, mesh: Mesh, clues: Clues) -> tuple[list[Mark], list[Edge]]:
    """The marks as drawn, right or wrong, and the edges that are in doubt."""
    tones = edge_tones(picture, *mesh.edges())
    inks, contrasts = edge_ink(tones)
    middles = np.eye(3)[np.full(len(inks), NOTHING)]
    noise = np.quantile(length(tones[:, (4, 5, -6, -5)]), 0.3, axis=(1, 2))
    noise = np.clip(noise, np.median(noise), 3 * np.median(noise) + 2)
    is_inked = contrasts > _LEAST_CONTRAST + 4 * noise
    middles[is_inked] = chances("edge", inks[is_inked])
    # Much fainter than the digits, only the plainest cross is more than a smudge.
    is_inked &= (contrasts > _FAINTEST_MARK * clues.contrast) | (middles[:, CROSS] > 0.97)
    middles[~is_inked] = np.eye(3)[NOTHING]
    crosses = middles.argmax(axis=1) == CROSS
    looks, is_solid = _strokes(tones, noise)
    looks[crosses] = 0
    lines, doubts = _lines(_Edges(mesh.grid, clues.rows), looks, is_solid)
    lines &= is_inked
    # With nothing to compare it with, the merest trace of a line is not taken on trust.
    doubts = (doubts & is_inked) | (lines & (length(looks) < 0.25 * clues.contrast))
    certainty = np.where(crosses, middles[:, CROSS], middles[:, NOTHING])
    doubts |= certainty < np.where(lines, 0.5, _SURE)
    edges = list(mesh.grid.edges())
    marks = [Mark(edges[index], bool(lines[index])) for index in np.flatnonzero(lines | crosses)]
    return marks, [edges[index] for index in np.flatnonzero(doubts)]


def _strokes(tones: Array, noise: Array) -> tuple[Array, Array]:
    """Each edge's look, and whether it runs unbroken.

    A look is the stroke's tone summed across its width, which blur and scaling leave as it is.
    """
    band = tones[:, 5:-5] * _CENTRED
    ink = length(band)
    peaks = ink.max(axis=1)
    slices = (band * (ink > 0.2 * peaks[:, None])[..., None]).sum(axis=1)
    order = np.argsort(length(slices), axis=1)
    slices = np.take_along_axis(slices, order[..., None], axis=1)
    looks = slices[:, 11:16].mean(axis=1)
    looks[np.sort(peaks, axis=1)[:, 12] < _LEAST_CONTRAST + 4 * noise] = 0
    return looks, length(slices[:, 3]) > 0.35 * length(looks)


class _Edges:
    """Asks about sets of edges, which are masks in the grid's order."""

    def __init__(self, grid: Grid, clues: Sequence[str]) -> None:
        self._rows, self._cols = grid.rows, grid.cols
        self._most = np.array([[int(c) if c.isdigit() else 4 for c in row] for row in clues])
        self.border = np.array([not all(c in grid for c in e.cells) for e in grid.edges()])

    def impossible(self, chosen: Array) -> Array:
        """Those that branch, are too many for a clue, or run right through the grid."""
        count = (self._rows + 1) * self._cols
        level = chosen[:count].reshape(-1, self._cols).astype(int)
        upright = chosen[count:].reshape(self._rows, -1).astype(int)
        wide, tall = np.pad(level, ((0, 0), (1, 1))), np.pad(upright, ((1, 1), (0, 0)))
        forks = wide[:, 1:] + wide[:, :-1] + tall[1:] + tall[:-1] > 2
        full = np.pad(level[1:] + level[:-1] + upright[:, 1:] + upright[:, :-1] > self._most, 1)
        faults = (
            forks[:, 1:] | forks[:, :-1] | full[1:, 1:-1] | full[:-1, 1:-1],
            forks[1:] | forks[:-1] | full[1:-1, 1:] | full[1:-1, :-1],
        )
        through = (level.all(axis=1).repeat(self._cols), np.tile(upright.all(axis=0), self._rows))
        is_faulty = np.concatenate([each.ravel() for each in faults])
        return np.asarray(chosen & (is_faulty | (np.concatenate(through) & ~self.border)))


def _lines(edges: _Edges, looks: Array, is_solid: Array) -> tuple[Array, Array]:
    """Which edges are lines, and which are in doubt."""
    weights, rules = length(looks), _rules(edges, looks, is_solid)
    strokes, boldness = weights > 0, np.full(len(looks), np.inf)
    for group in rules:
        strokes &= ~group
        boldness = np.minimum(boldness, _boldness(looks, looks[group].mean(axis=0)))

    # A frame is unbroken, so it looks as the faintest of the border's edges do.
    doubts, rim = np.zeros(len(looks), bool), np.flatnonzero(edges.border)
    faintest = rim[np.argsort(weights[rim])[: len(rim) // 8 + 1]]
    if weights[faintest].all() and (boldness[faintest] > 1.2).all():
        over_frame = _boldness(looks, looks[faintest].mean(axis=0))
        inner = strokes & (boldness > _BOLDER) & is_solid & ~edges.border
        if inner.any() and np.median(over_frame[inner]) < _BOLDER:
            doubts |= edges.border & (over_frame < _BOLDER)
        boldness[rim] = np.minimum(boldness, over_frame)[rim]

    lines = strokes & (boldness > _BOLDER) & is_solid
    doubts |= strokes & (boldness > 0.9 * _BOLDER) & ((boldness < 1.15 * _BOLDER) | ~is_solid)
    if lines.any():
        shares = weights / np.average(weights[lines], weights=weights[lines])
        faint = lines & (shares < 0.45)
        # These may be the last few rules that are not yet erased.
        is_ruled = edges.impossible(lines)[faint].sum() > 0.6 * faint.sum() > 1
        doubts |= faint & ~is_ruled
        doubts &= shares > np.where(boldness > _BOLDER, 0.2, 0.6)
        lines &= ~faint | ((shares > 0.25) & (not rules) & ~is_ruled)
    if edges.impossible(lines).sum() > max(_FEWEST_RULES, 0.3 * lines.sum()):
        doubts |= edges.impossible(lines)
    return lines, doubts


def _rules(edges: _Edges, looks: Array, is_solid: Array) -> list[Array]:
    """The groups that cannot be lines: alone or, in a solved puzzle, along with the bolder ones."""
    weights, rules = length(looks), []
    drawn = np.zeros(len(looks), bool)
    for group in sorted(_by_look(looks), key=lambda group: -weights[group].mean()):
        bolder = drawn & (weights > 1.3 * weights[group].mean())
        alone = (edges.impossible(group) | ~is_solid)[group].mean()
        along = edges.impossible(group | bolder)[group].mean()
        if group.sum() >= _FEWEST_RULES and (alone > (0.4 if bolder.any() else 0.6) or along > 0.8):
            rules.append(group)
        else:
            drawn |= group
    return rules


def _by_look(looks: Array) -> list[Array]:
    """Groups of edges, each gathered round the commonest look that is left."""
    weights, groups = length(looks), []
    left = weights > 0
    while left.any():
        some = looks[left][:: left.sum() // 60 + 1]
        are_alike = (length(looks - some[:, None]) <= _ALIKE * length(some)[:, None]) & left
        groups.append(are_alike[are_alike.sum(axis=1).argmax()])
        left &= ~groups[-1]
    return groups


def _boldness(looks: Array, plain: Array) -> Array:
    """How many times heavier each look is than a plain one. Another colour counts for more."""
    weights, usual = length(looks), length(plain)
    likeness = looks @ plain / (weights * usual + 1e-6)
    return np.asarray(weights / usual * np.interp(likeness, (0.88, 0.97), (2.2, 1)))
