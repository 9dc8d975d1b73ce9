"""The grid between four corners that somebody has pointed out."""

from __future__ import annotations

import numpy as np

from explainer.language.catalogue import say
from explainer.model.errors import InputError
from explainer.model.geometry import Grid
from explainer.vision.finding import settled
from explainer.vision.mesh import Mesh, Warp, places_in
from explainer.vision.pixels import Array, Picture, length

_LEAST_CELL = 8
_SAMPLES = 512


def mesh_between(picture: Picture, corners: Array, size: Grid | None) -> Mesh:
    """The corners go clockwise from the top left. Without a size, the cells are counted."""
    rough = Mesh(corners[[0, 1, 3, 2]].reshape(2, 2, 2))
    sides = length(corners - np.roll(corners, 1, axis=0))
    middles = (corners + np.roll(corners, 1, axis=0) + corners.mean(axis=0)) / 3
    if sides.min() < _LEAST_CELL or not rough.covers(middles).all():
        raise InputError(str(say("scan.crossed_corners")))
    sizes = [size] if size else _likely_sizes(picture, corners)
    share, mesh = max((_fitted(picture, corners, each) for each in sizes), key=lambda fit: fit[0])
    if share < 0.5 and not size:
        raise InputError(str(say("scan.uncounted")))
    return mesh


def _in_perspective(corners: Array, shares: Array) -> Array:
    """The points that lie these shares of the way across and down."""
    first, right, far, below = corners
    leans = np.linalg.solve(np.stack([right - far, below - far], axis=1), first - far)
    sides = np.array([right * leans[0] - first, below * leans[1] - first])
    return np.asarray((first + shares @ sides) / (1 + shares @ (leans - 1))[..., None])


def _likely_sizes(picture: Picture, corners: Array) -> list[Grid]:
    """Ink repeats once a cell, or some times a cell, both across and down."""
    shares = places_in(0, 0, _SAMPLES - 1, _SAMPLES - 1) / (_SAMPLES - 1)
    step = np.eye(2) * length(corners[2] - corners[0]) / _SAMPLES / 1.4
    tones = picture.patches(_in_perspective(corners, shares), step[0], step[1], 1)
    grey = tones[:, 0, 0, 0].reshape(_SAMPLES, _SAMPLES)
    counts = []
    for turned in (grey.T, grey):
        beats = abs(np.fft.rfft(abs(np.diff(turned, axis=1)).sum(axis=0)))[2:100]
        strongest = (np.argsort(-beats)[:3] + 2).tolist()
        counts.append({n // k for n in strongest for k in (1, 2, 3, 4) if n % k == 0 and n > k})
    width, height = length(corners[1] - corners[0]), length(corners[3] - corners[0])
    sizes = [Grid(rows, cols) for rows in sorted(counts[0]) for cols in sorted(counts[1])]
    square = [each for each in sizes if 0.6 < width * each.rows / (height * each.cols) < 1.6]
    return square or sizes


def _fitted(picture: Picture, corners: Array, size: Grid) -> tuple[float, Mesh]:
    """With the share of its dots that are seen. Every other dot fits too, so size adds to it."""
    places = places_in(0, 0, size.cols, size.rows)
    points = _in_perspective(corners, places / (size.cols, size.rows))
    centred = places - np.array([size.cols, size.rows]) / 2
    warp, seen = settled(picture, Warp.through(centred, points), centred.reshape(-1, 2))
    share = (seen.within(0.08) | seen.passes).mean()
    return float(share + 0.04 * np.log(places.size)), Mesh(warp(centred) if share > 0.5 else points)
