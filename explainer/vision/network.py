"""Small convolutional networks, run on numpy. `tools/train_vision.py` makes their weights."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from explainer.vision.pixels import Array

WEIGHTS = Path(__file__).with_name("weights.npz")
SIDE = 20
# The window and the stride of each layer. The last two see all that is left, so they are dense.
LAYERS = ((4, 2), (3, 2), (4, 1), (1, 1))

Weights = list[tuple[Array, Array]]


@cache
def _weights(name: str) -> Weights:
    with np.load(WEIGHTS) as stored:
        matrices = [stored[f"{name}{index}"].astype(np.float32) for index in range(len(LAYERS))]
    return [(matrix[:-1], matrix[-1]) for matrix in matrices]


def chances(name: str, inks: Array) -> Array:
    """For patches shaped (patch, SIDE, SIDE), the chance of each class."""
    return softmax(outputs(name, inks))


def outputs(name: str, inks: Array) -> Array:
    return forward(_weights(name), inks)[-1][1][:, 0, 0]


def forward(weights: Weights, inks: Array) -> list[tuple[Array, Array]]:
    """Each layer's windows and its output, which training needs too."""
    layers, values = [], inks[..., None]
    for index, ((window, stride), (matrix, bias)) in enumerate(zip(LAYERS, weights, strict=True)):
        seen = sliding_window_view(values, (window, window), axis=(1, 2))[:, ::stride, ::stride]
        windows = seen.transpose(0, 1, 2, 4, 5, 3).reshape(-1, len(matrix))
        values = (windows @ matrix + bias).reshape(*seen.shape[:3], len(bias))
        if index < len(LAYERS) - 1:
            np.maximum(values, 0, out=values)
        layers.append((windows, values))
    return layers


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))
