"""Patches as the networks see them: how far each sample is from the paper, whatever the theme."""

from __future__ import annotations

import numpy as np

from explainer.vision.network import SIDE
from explainer.vision.pixels import Array, Picture, length, ticks_of, usual_tone

# What the digit network tells apart. A high digit is one of 5 to 9, and a sign is anything else.
HIGH_DIGIT, SIGN = "5", "*"
SYMBOLS = ".01234?" + HIGH_DIGIT + SIGN
# What the edge network finds half way along an edge, whether or not a stroke runs through it.
NOTHING, CROSS, BLOT = range(3)
# What the dot network finds: nothing; a dot, a crossing or a turn; or only a straight line.
# Its last two outputs say where the dot is.
BARE, DOT, STRAIGHT = range(3)
DOT_OUTPUTS_A_CELL = 10

# A digit's patch, in heights of the digit; the others, in cells.
DIGIT_SPAN = 1.5
EDGE_SPAN = 0.6
DOT_SPAN = 0.8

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
    # These strips lie between the thickest line and the tallest digit.
    above, below = usual_tone(patches[:, 3:7]), usual_tone(patches[:, -7:-3])
    patches -= above
    step = below - above
    share = np.einsum("nyxt,nt->nyx", patches, step[:, 0, 0]) / (length(step) ** 2 + 1)
    # Near the edge itself the paper may be either, or any blend of the two.
    ticks = ticks_of(SIDE)[:, None] * EDGE_SPAN
    share = np.clip(share, np.clip(ticks * 20 - 1, 0, 1), np.clip(ticks * 20 + 2, 0, 1))
    return np.asarray(patches - share[..., None] * step)


def edge_ink(tones: Array) -> tuple[Array, Array]:
    ink = length(tones)
    return scaled(ink, ink[:, 7:-7, 6:-6])


def dot_ink(picture: Picture, points: Array, across: Array, down: Array) -> tuple[Array, Array]:
    patches = picture.patches(points, across * DOT_SPAN, down * DOT_SPAN, SIDE)
    ink = length(patches - usual_tone(patches[:, ::2, ::2]))
    ink, contrasts = scaled(ink, ink[:, 4:-4, 4:-4])
    # A faint rule must still show beside a bold line.
    return ink**0.7, contrasts


def scaled(ink: Array, middle: Array) -> tuple[Array, Array]:
    contrast = middle.max(axis=(1, 2), initial=0)
    return np.minimum(ink / (contrast[:, None, None] + _FLOOR), 1), contrast
