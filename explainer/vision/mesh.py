"""Where a grid's dots lie in a picture, however it is tilted or bent."""

from __future__ import annotations

import numpy as np
from attrs import frozen

from explainer.model.geometry import Grid
from explainer.vision.pixels import Array, length

# The powers of x and y in each term of a warp, and how many cells such a term is likely to add.
_POWERS = np.array([(x, degree - x) for degree in range(5) for x in range(degree + 1)])
_LIKELY = np.array([0.15, 0.06, 0.008, 0.0004, 0.00001])[_POWERS.sum(axis=1)]
_SIGHTING_ERROR = 0.03


@frozen(eq=False)
class Warp:
    """From places on a grid, as (x, y) in cells, to points: a polynomial, bent from a guess."""

    guess: Array
    bend: Array

    @classmethod
    def flat(cls, origin: Array, across: Array, down: Array) -> Warp:
        guess = np.zeros((len(_POWERS), 2))
        guess[:3] = origin, down, across
        return cls(guess, np.zeros_like(guess))

    @classmethod
    def through(cls, places: Array, points: Array) -> Warp:
        terms = _terms(places.reshape(-1, 2)) * _LIKELY
        guess = np.linalg.lstsq(terms, points.reshape(-1, 2), rcond=None)[0] * _LIKELY[:, None]
        return cls(guess, np.zeros_like(guess))

    def __call__(self, places: Array) -> Array:
        return np.asarray(_terms(places) @ (self.guess + self.bend))

    def axes(self, places: Array) -> tuple[Array, Array]:
        steps = np.eye(2).reshape(2, *[1] * (places.ndim - 1), 2) / 2
        ahead, behind = self(np.array([places + steps, places - steps]))
        return ahead[0] - behind[0], ahead[1] - behind[1]

    def fitted(self, places: Array, points: Array, *, is_flat: bool = False) -> Warp:
        """Least squares, in which a few points far from the rest count for little."""
        likely = _LIKELY * (_POWERS.sum(axis=1) < 2) if is_flat else _LIKELY
        terms, misses = _terms(places) * likely, points - _terms(places) @ self.guess
        error = _SIGHTING_ERROR * length(self.guess[1])
        weights = np.ones((len(places), 1))
        for _ in range(3):
            normal = terms.T @ (terms * weights) + _SIGHTING_ERROR**2 * np.eye(len(_POWERS))
            bend = np.linalg.solve(normal, terms.T @ (misses * weights))
            weights = 1 / (1 + (length(misses - terms @ bend)[:, None] / error) ** 2)
        return Warp(self.guess, bend * likely[:, None])


def _terms(places: Array) -> Array:
    powers = np.vander(places.ravel(), _POWERS.max() + 1, True).reshape(
        *places.shape, _POWERS.max() + 1
    )
    return np.asarray(powers[..., 0, _POWERS[:, 0]] * powers[..., 1, _POWERS[:, 1]])


def places_in(left: int, top: int, right: int, bottom: int) -> Array:
    """Shaped (row, column, 2), with both ends."""
    return np.stack(np.meshgrid(np.arange(left, right + 1), np.arange(top, bottom + 1)), axis=-1)


@frozen(eq=False)
class Mesh:
    """`dots` is points shaped (row, column, 2)."""

    dots: Array

    @property
    def grid(self) -> Grid:
        return Grid(len(self.dots) - 1, self.dots.shape[1] - 1)

    def cells(self) -> tuple[Array, Array, Array]:
        """The centre of each in reading order, and its vectors across and down."""
        a, b = self.dots[:-1, :-1].reshape(-1, 2), self.dots[:-1, 1:].reshape(-1, 2)
        c, d = self.dots[1:, :-1].reshape(-1, 2), self.dots[1:, 1:].reshape(-1, 2)
        return (a + b + c + d) / 4, (b + d - a - c) / 2, (c + d - a - b) / 2

    def edges(self) -> tuple[Array, Array, Array]:
        """The middle of each, in the grid's order, and its vectors along and across."""
        down, across = np.gradient(self.dots, axis=(0, 1))
        level = (self.dots[:, :-1], self.dots[:, 1:], down[:, 1:])
        upright = (self.dots[:-1], self.dots[1:], across[1:])
        starts, ends, aside = (
            np.concatenate([each.reshape(-1, 2) for each in pair])
            for pair in zip(level, upright, strict=True)
        )
        return (starts + ends) / 2, ends - starts, aside

    def covers(self, points: Array) -> Array:
        corners = self.dots[(0, 0, -1, -1), (0, -1, -1, 0)]
        sides, to_points = np.roll(corners, -1, axis=0) - corners, points[:, None] - corners
        turns = sides[:, 0] * to_points[..., 1] - sides[:, 1] * to_points[..., 0]
        return np.asarray((turns > 0).all(axis=1))

    def offsets(self, points: Array) -> Array:
        """How far each point is from the nearest cell's centre, in cells."""
        centres, across, down = self.cells()
        nearest = length(points[:, None] - centres).argmin(axis=1)
        return length(in_cells(points - centres[nearest], across[nearest], down[nearest]))


def in_cells(vectors: Array, across: Array, down: Array) -> Array:
    (x, y), (a, b), (c, d) = (np.moveaxis(each, -1, 0) for each in (vectors, across, down))
    return np.asarray(np.stack([x * d - y * c, y * a - x * b], -1) / (a * d - b * c)[..., None])
