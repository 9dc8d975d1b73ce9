"""Looks for a dot, a crossing of rules or the turn of a line, near where a grid should have one."""

from __future__ import annotations

import numpy as np
from attrs import frozen

from explainer.vision.pixels import Array, Picture, length, ticks_of

_SPAN, _SIDE = 0.6, 18
_TICKS = ticks_of(_SIDE)[1:-1] * _SPAN
# Fades out before the digits and crosses begin.
_WINDOW = np.clip((0.27 - np.hypot(_TICKS, _TICKS[:, None])) / 0.07, 0, 1)
_OFF_THE_LINES = np.minimum(abs(_TICKS), abs(_TICKS[:, None])) > 0.135
_ASIDE = np.flatnonzero((abs(_TICKS) > 0.135) & (abs(_TICKS) < 0.23))
_LEAST_CONTRAST = 5


@frozen(eq=False)
class Sightings:
    """`misses` are in cells. A `strength` of 0 means that nothing was seen.

    Where only a straight line `passes`, there may or may not be a dot under it.
    """

    points: Array
    misses: Array
    strengths: Array
    passes: Array

    def within(self, reach: float) -> Array:
        return np.asarray((self.strengths > 0) & (self.misses < reach))


def sight(picture: Picture, points: Array, across: Array, down: Array) -> Sightings:
    tones = picture.patches(points, across * _SPAN, down * _SPAN, _SIDE)
    sideways, downwards = tones[:, :, 2:] - tones[:, :, :-2], tones[:, 2:] - tones[:, :-2]
    steps_x = length(sideways[:, :-2] + 2 * sideways[:, 1:-1] + sideways[:, 2:]) / 4
    steps_y = length(downwards[:, :, :-2] + 2 * downwards[:, :, 1:-1] + downwards[:, :, 2:]) / 4
    (x, _), strength_x = _centre(_unframed(steps_x))
    (y, _), strength_y = _centre(_unframed(steps_y.swapaxes(1, 2)))
    offsets, strengths = np.stack([x, y], axis=1), np.minimum(strength_x, strength_y)
    passes = np.where(strength_x > strength_y, abs(x), abs(y)) < 0.08
    passes &= strengths < 0.2 * np.maximum(strength_x, strength_y)
    strengths[passes & (strengths < 2 * _LEAST_CONTRAST)] = 0

    # A frame beside a dot pulls those centres off it, but is too straight to show in this one.
    twist, twist_strength = _centre(length(sideways[:, 2:] - sideways[:, :-2]))
    is_better = (length(offsets) > 0.05) & (length(twist.T) < length(offsets) - 0.03)
    is_better &= (twist_strength > 0.3 * strengths) & (strengths > 0)
    offsets[is_better] = twist.T[is_better]
    seen = points + offsets[:, :1] * across + offsets[:, 1:] * down
    strengths[~picture.holds(seen, -2)] = 0
    return Sightings(seen, length(offsets), strengths, passes)


def _unframed(steps: Array) -> Array:
    """Without any upright line that passes to one side."""
    return np.asarray(
        steps - steps[:, 2:-2].min(axis=1, keepdims=True) * 1.3 * (abs(_TICKS) > 0.15)
    )


def _centre(steps: Array) -> tuple[Array, Array]:
    """Of the steps in tone that stand out from the noise; and the greatest, if not clutter."""
    noise = np.sort(steps.reshape(len(steps), -1), axis=1)[:, _WINDOW.size // 4, None, None]
    steps = np.maximum(steps - 4 * noise, 0)
    corners, steps = steps[:, _ASIDE[:, None], _ASIDE], steps * _WINDOW
    peaks = steps.max(axis=(1, 2))
    weights = np.maximum(steps - 0.25 * peaks[:, None, None], 0)
    total = weights.sum(axis=(1, 2)) + 1e-6
    centre = np.array([weights.sum(axis=1) @ _TICKS, weights.sum(axis=2) @ _TICKS]) / total
    is_clear = (weights * _OFF_THE_LINES).sum(axis=(1, 2)) < 0.2 * total
    # Writing is as busy at the patch's corners as at its middle, and a grid is bare there.
    is_clear &= (corners > 0.4 * peaks[:, None, None]).mean(axis=(1, 2)) < 0.12
    return centre, peaks * (is_clear & (peaks > _LEAST_CONTRAST))
