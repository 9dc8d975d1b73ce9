"""Patches as the networks see them: how far each sample is from the paper, whatever the theme."""

from __future__ import annotations

import numpy as np

from explainer.vision.network import SIDE
from explainer.vision.pixels import Array, Picture, length, usual_tone

# What the digit network tells apart. A high digit is one of 5 to 9, and a sign is anything else.
HIGH_DIGIT, SIGN = "5", "*"
SYMBOLS = ".01234?" + HIGH_DIGIT + SIGN
# What the edge network finds half way along an edge, whether or not a stroke runs through it.
NOTHING, CROSS, BLOT = range(3)

# A digit's patch, in heights of the digit; an edge's, in cells.
DIGIT_SPAN = 1.5
EDGE_SPAN = 0.6

# Faint ink is brought up to full strength, but not the last few levels, which are noise.
_FLOOR = 8


def digit_ink(picture: Picture, centres: Array, across: Array, down: Array) -> tuple[Array, Array]:
    """The ink and its contrast. `across` and `down` are as long as a digit is high."""
    patches = picture.patches(centres, across * DIGIT_SPAN, down * DIGIT_SPAN, SIDE)
    ink = length(patches - usual_tone(patches[:, 2:-2, 2:-2]))
    return scaled(ink, ink[:, 5:-5, 6:-6])


def edge_tones(picture: Picture, middles: Array, along: Array, across: Array) -> Array:
    """Each edge lying level, less all that the paper of the cells on its two sides explains."""
    patches = picture.patches(middles, along * EDGE_SPAN, across * EDGE_SPAN, SIDE)
    # The patch's corners are the farthest from digits, dots and crosses.
    ends = patches[:, :, np.r_[:4, -4:0]]
    above, below = usual_tone(ends[:, :5]), usual_tone(ends[:, -5:])
    patches -= above
    step = below - above
    share = np.einsum("nyxt,nt->nyx", patches, step[:, 0, 0]) / (length(step) ** 2 + 1)
    return np.asarray(patches - np.clip(share, 0, 1)[..., None] * step)


def edge_ink(tones: Array) -> tuple[Array, Array]:
    ink = length(tones)
    return scaled(ink, ink[:, 7:-7, 6:-6])


def scaled(ink: Array, middle: Array) -> tuple[Array, Array]:
    contrast = middle.max(axis=(1, 2), initial=0)
    return np.minimum(ink / (contrast[:, None, None] + _FLOOR), 1), contrast
