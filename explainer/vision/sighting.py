"""Looks for a dot, a crossing of rules or the turn of a line, near where a grid should have one."""

from __future__ import annotations

import numpy as np
from attrs import frozen

from explainer.vision.ink import DOT, DOT_OUTPUTS_A_CELL, STRAIGHT, dot_ink
from explainer.vision.network import outputs
from explainer.vision.pixels import Array, Picture, length

_LEAST_CONTRAST = 4


@frozen(eq=False)
class Sightings:
    """`misses` are in cells. A `strength` of 0 means that no dot was seen.

    Where only a straight line `passes`, there may or may not be a dot under it.
    """

    points: Array
    misses: Array
    strengths: Array
    passes: Array

    def within(self, reach: float) -> Array:
        return np.asarray((self.strengths > 0) & (self.misses < reach))


def sight(picture: Picture, points: Array, across: Array, down: Array) -> Sightings:
    inks, contrasts = dot_ink(picture, points, across, down)
    found = np.zeros((len(inks), 5))
    found[contrasts > _LEAST_CONTRAST] = outputs("dot", inks[contrasts > _LEAST_CONTRAST])
    kinds, offsets = found[:, :3].argmax(axis=1), found[:, 3:] / DOT_OUTPUTS_A_CELL
    seen = points + offsets[:, :1] * across + offsets[:, 1:] * down
    is_dot = (kinds == DOT) & picture.holds(seen, -2)
    return Sightings(seen, length(offsets), contrasts * is_dot, kinds == STRAIGHT)
