"""A picture's pixels, and small upright patches cut from them.

A point is (x, y) in pixels of the full picture, whose first pixel has its centre at (0.5, 0.5).
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

# Brightness, and two colour differences. Those count for less, as they do to the eye and to JPEG.
_TO_TONES = np.array([[0.30, -0.10, 0.30], [0.59, -0.20, -0.25], [0.11, 0.30, -0.05]], np.float32)


class Picture:
    def __init__(self, rgb: Array) -> None:
        """`rgb` is bytes, shaped (height, width, 3)."""
        self.height, self.width = rgb.shape[:2]
        self._levels = [np.ascontiguousarray(rgb)]

    def level(self, halvings: int) -> Array:
        while len(self._levels) <= halvings:
            last = self._levels[-1]
            if min(last.shape[:2]) < 4:
                last = np.pad(last, ((0, 4), (0, 4), (0, 0)), mode="edge")
            height, width = last.shape[0] // 2 * 2, last.shape[1] // 2 * 2
            rows = last[0:height:2, :width].astype(np.uint16) + last[1:height:2, :width]
            self._levels.append(((rows[:, ::2] + rows[:, 1::2] + 2) >> 2).astype(np.uint8))
        return self._levels[halvings]

    def holds(self, points: Array, margin: float = 0) -> Array:
        inside = (points >= margin) & (points <= np.array([self.width, self.height]) - margin)
        return np.asarray(inside.all(axis=-1))

    def patches(self, centres: Array, across: Array, down: Array, side: int) -> Array:
        """Tones shaped (patch, side, side, 3). Each patch spans its vectors `across` and `down`."""
        centres, across, down = (
            each.reshape(-1, 2).astype(np.float32)
            for each in np.broadcast_arrays(centres, across, down)
        )
        steps = np.sqrt(length(across) * length(down)) / side
        halvings = np.log2(np.maximum(steps * 1.4, 1)).astype(int)
        ticks = ticks_of(side)
        cut = np.empty((len(centres), side, side, 3), np.float32)
        for count in set(halvings.tolist()):
            some = halvings == count
            xs, ys = (
                centres[some, axis, None, None]
                + across[some, axis, None, None] * ticks
                + down[some, axis, None, None] * ticks[:, None]
                for axis in (0, 1)
            )
            cut[some] = _between_pixels(self.level(count), xs / 2**count, ys / 2**count)
        return (cut.reshape(-1, 3) @ _TO_TONES).reshape(cut.shape)


def opaque(pixels: Array) -> Array:
    """RGB or RGBA as RGB: on white or, if nearly all that is drawn is light, on black."""
    rgb, alpha = pixels[..., :3], pixels[..., 3:]
    if alpha.min(initial=255) == 255:
        return rgb
    drawn = rgb[..., 1][alpha[..., 0] > 127]
    paper = 0 if drawn.size and (drawn < 128).mean() < 0.005 else 255
    alpha = alpha.astype(np.uint16)
    return np.asarray((rgb * alpha + paper * (255 - alpha)) // 255, np.uint8)


def _between_pixels(rgb: Array, xs: Array, ys: Array) -> Array:
    """Bilinear. Beyond the picture, its border goes on."""
    height, width = rgb.shape[:2]
    xs, ys = np.clip(xs - 0.5, 0, width - 1.01), np.clip(ys - 0.5, 0, height - 1.01)
    left, top = np.floor(xs), np.floor(ys)
    first = top.astype(np.intp) * width + left.astype(np.intp)
    flat = rgb.reshape(-1, 3)
    a, b, c, d = (
        flat.take(first + offset, axis=0, mode="clip").astype(np.float32)
        for offset in (0, 1, width, width + 1)
    )
    right, below = (xs - left)[..., None], (ys - top)[..., None]
    a += (b - a) * right
    c += (d - c) * right
    return np.asarray(a + (c - a) * below)


def ticks_of(side: int) -> Array:
    """Where a patch's samples lie, between -0.5 and 0.5."""
    return (np.arange(side, dtype=np.float32) + 0.5) / side - 0.5


def length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("...i,...i->...", vectors, vectors)))


def usual_tone(patches: Array) -> Array:
    """The median of each patch, shaped to be subtracted from it."""
    count, height, width, _ = patches.shape
    tones = np.sort(patches.reshape(count, height * width, 3).transpose(0, 2, 1), axis=2)
    return np.asarray(tones[:, None, None, :, height * width // 2])
