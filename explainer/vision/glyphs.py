"""Finds what look like digits anywhere in a picture. Every style has them, so grids start here."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from attrs import evolve, frozen

from explainer.vision.ink import HIGH_DIGIT, SYMBOLS, digit_ink
from explainer.vision.network import chances
from explainer.vision.pixels import Array, Picture

_DIGITS = [SYMBOLS.index(symbol) for symbol in "01234" + HIGH_DIGIT]
_SURROUNDINGS = 31
_SEARCHED_PIXELS = 1_500_000
_LEAST_HEIGHT = 6
_MOST_BLOBS = 1200


@frozen(eq=False)
class Glyphs:
    """`certainties` are of being a 2 or a 3: a bar may pass for a 1, and a ring for a 0."""

    centres: Array
    heights: Array
    certainties: Array

    def __len__(self) -> int:
        return len(self.heights)

    def __getitem__(self, which: Array) -> Glyphs:
        return Glyphs(self.centres[which], self.heights[which], self.certainties[which])

    def digits(self, picture: Picture) -> Glyphs:
        some = self[np.arange(min(len(self), _MOST_BLOBS))]
        across, down = np.eye(2)[:, None] * some.heights[:, None]
        inks, _ = digit_ink(picture, some.centres, across, down)
        seen = chances("digit", inks)
        some = evolve(some, certainties=seen[:, _DIGITS[2:4]].sum(axis=1))
        return some[seen[:, _DIGITS].sum(axis=1) > 0.6]


def search_level(picture: Picture) -> int:
    """How often to halve the picture before searching it."""
    return max(0, int(np.ceil(np.log2(picture.width * picture.height / _SEARCHED_PIXELS) / 2)))


def blobs_in(picture: Picture, halvings: int, contrast: int) -> Iterator[Glyphs]:
    """Those shaped like a digit, largest first: a batch for dark ink, and one for light."""
    red, green, blue = np.moveaxis(picture.level(halvings).astype(np.int16), 2, 0)
    grey = (red + 2 * green + blue) >> 2
    darker = _mean_round(grey) - grey
    for mask in (darker > contrast, darker < -contrast):
        left, top, right, bottom, area = boxes_in(mask)
        width, height = right - left, bottom - top
        fits = (height >= _LEAST_HEIGHT) & (width <= 1.05 * height) & (width >= 0.12 * height)
        is_solid = (area > 0.72 * width * height) & (width > 0.8 * height)
        fits &= ~is_solid & (area > 0.12 * width * height)
        centres = np.stack([left + right, top + bottom], axis=1) / 2
        blobs = Glyphs(centres * 2**halvings, height * 2.0**halvings, np.zeros(len(height)))[fits]
        yield blobs[np.argsort(-blobs.heights, kind="stable")]


def _mean_round(grey: Array) -> Array:
    reach, span = _SURROUNDINGS // 2, _SURROUNDINGS
    sums = np.pad(grey, (reach + 1, reach), mode="edge").cumsum(axis=0, dtype=np.int32)
    sums = (sums[span:] - sums[:-span]).cumsum(axis=1, dtype=np.int32)
    return np.asarray((sums[:, span:] - sums[:, :-span]) // span**2, np.int16)


def boxes_in(mask: Array) -> Array:
    """The left, top, right, bottom and area of each connected part, found from its runs."""
    stride = mask.shape[1] + 2
    flat = np.pad(mask, ((0, 0), (1, 1))).ravel()
    starts, ends = np.flatnonzero(flat[1:] != flat[:-1]).reshape(-1, 2).T
    # The runs that each touches in the row below lie together, from `first` on.
    first = np.searchsorted(ends, starts + stride)
    counts = np.searchsorted(starts, ends + stride, side="right") - first
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.repeat(first - counts.cumsum() + counts, counts) + np.arange(len(upper))
    roots = np.arange(len(starts))
    while len(upper):
        roots[np.maximum(upper, lower)] = np.minimum(upper, lower)
        while (roots != (above := roots[roots])).any():
            roots = above
        apart = roots[upper] != roots[lower]
        upper, lower = roots[upper[apart]], roots[lower[apart]]
    order = np.argsort(roots, kind="stable")
    parts = np.flatnonzero(np.diff(roots[order], prepend=-1))
    starts, ends = starts[order], ends[order]
    return np.array(
        [
            np.minimum.reduceat(starts % stride, parts),
            starts[parts] // stride,
            np.maximum.reduceat(ends % stride, parts),
            np.maximum.reduceat(starts // stride, parts) + 1,
            np.add.reduceat(ends - starts, parts),
        ]
    )
