"""Trains the picture reader's two networks, on boards that it draws, and writes their weights.

apt-get install --no-install-recommends $(python -m tools.train_vision --fonts)
OMP_NUM_THREADS=1 python -m tools.train_vision
"""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np

from explainer.model.geometry import Grid
from explainer.vision import ink
from explainer.vision.network import LAYERS, WEIGHTS, Weights, forward, softmax
from explainer.vision.pixels import Array, Picture
from tools import boards

SEED = 1
BOARDS = 2600
GRID = Grid(7, 7)
FONT_PACKAGES = """
    b612 cabin cantarell comfortaa comic-neue crosextra-caladea crosextra-carlito dejavu-core
    dejavu-extra dkg-handwriting firacode freefont-ttf hack humor-sans inconsolata inter
    jetbrains-mono jura karla lato league-spartan liberation2 manrope open-sans oxygen paratype play
    quicksand roboto-slab roboto-unhinted sil-andika urw-base35 vlgothic
"""
NO_PLAIN_DIGITS = ("D050000L", "StandardSymbols", "Math", "Hairline", "Thin")
SIGNS = "ABCEFGHKMNPRSTUVWXYabcdefghkmnprstuvwxy+#%&@<>=" + "○●■└" * 4
# The width of each layer, and how often training goes through the samples.
NETWORKS = {"digit": ((16, 32, 96, len(ink.SYMBOLS)), 14), "edge": ((10, 16, 32, 3), 8)}
BATCH = 128
EDGES_A_BOARD = 40
MIDDLES = {None: ink.NOTHING, "line": ink.NOTHING, "cross": ink.CROSS, boards.BLOT: ink.BLOT}

Samples = tuple[Array, Array]


def packages() -> list[str]:
    return [f"fonts-{name}" for name in FONT_PACKAGES.split()]


def font_families() -> list[list[str]]:
    """Fonts by the start of their names, so that a family of many weights counts once."""
    files = subprocess.check_output(["dpkg", "--listfiles", *packages()], text=True).splitlines()
    families: dict[str, list[str]] = {}
    for path in map(Path, sorted(files)):
        if path.suffix in (".ttf", ".otf") and not any(w in path.name for w in NO_PLAIN_DIGITS):
            families.setdefault(path.stem.split("-")[0][:12], []).append(str(path))
    return list(families.values())


def random_symbol(random: Random) -> tuple[str, int, str]:
    """What to draw, its quarter turns, and what it is to be read as."""
    weights = (18, 12, 13, 13, 13, 5, 2, 9, 9, 4, 2)
    kind = random.choices([*ink.SYMBOLS, "tipped", boards.SPECK], weights)[0]
    if kind == "tipped":
        symbol, turns = random.choice(["01", "11", "13", "21", "23", "31", "32", "32", "33"])
        return symbol, int(turns), ink.SIGN
    drawn = {ink.HIGH_DIGIT: "56789", ink.SIGN: SIGNS}.get(kind, kind)
    return random.choice(drawn), 0, "." if kind == boards.SPECK else kind


def board_samples(seed: int, families: list[list[str]]) -> tuple[Samples, Samples]:
    random, shake = Random(seed), np.random.default_rng(seed)
    between, chance = random.uniform, lambda share: random.random() < share
    family = random.choice(families)
    upright = [font for font in family if "Ital" not in font and "Obli" not in font]
    style = boards.random_style(random, random.choice((chance(0.8) and upright) or family))
    cells = {place: random_symbol(random) for place in np.ndindex(GRID.rows, GRID.cols)}
    clues = ["".join(cells[r, c][0] for c in range(GRID.cols)) for r in range(GRID.rows)]
    kinds = {edge: random.choices(list(MIDDLES), (40, 26, 30, 4))[0] for edge in GRID.edges()}
    marks = {edge: kind for edge, kind in kinds.items() if kind}
    turns = {place: each[1] for place, each in cells.items()}
    cell = max(between(14, 50), 7 / style.digit_height, 1.7 / style.cross)
    image = boards.draw_board(clues, marks, style, cell, random, turns)
    blur = between(0, 0.09) * cell * min(style.digit_height, 4 * style.cross) * chance(0.4)
    noise, quality = between(0, 6) * chance(0.3), random.randint(35, 95) * chance(0.5)
    picture = Picture(np.asarray(boards.worn(image, blur, noise, quality, seed)))
    cell = picture.width / (GRID.cols + 2 * style.margin)

    def axes(count: int, span: float, slack: float) -> Array:
        """Two vectors a sample: its own size, and a little stretched, turned and slanted."""
        bent = np.eye(2)[:, None] + shake.normal(0, slack, (2, count, 2))
        return bent * span * np.exp(shake.normal(0, slack, (count, 1)))

    height = style.digit_height * cell
    centres = (np.array(list(cells))[:, ::-1] + 0.5 + style.margin) * cell
    centres += shake.normal(0, 0.075 * height, centres.shape)
    digits, _ = ink.digit_ink(picture, centres, *axes(len(cells), height, 0.08))

    edges = random.sample(list(kinds), EDGES_A_BOARD)
    along, across = axes(len(edges), cell, 0.04)
    upright_edges = np.array([[edge.axis == "V"] for edge in edges])
    middles = np.array([(edge.col, edge.row) for edge in edges]) - 1 + style.margin
    middles = (middles + np.where(upright_edges, (0, 0.5), (0.5, 0))) * cell
    middles += shake.normal(0, 0.022 * cell, middles.shape)
    along, across = np.where(upright_edges, (across, along), (along, across))
    crosses, _ = ink.edge_ink(ink.edge_tones(picture, middles, along, across))
    return (
        (digits.astype(np.float16), np.array([ink.SYMBOLS.index(c[2]) for c in cells.values()])),
        (crosses.astype(np.float16), np.array([MIDDLES[kinds[edge]] for edge in edges])),
    )


def gradients(weights: Weights, inks: Array, labels: Array) -> list[Array]:
    """Of the cross entropy, for each matrix and bias in turn."""
    layers = forward(weights, inks)
    error = softmax(layers[-1][1])
    # Labels are smoothed a little, so that the network's certainty stays worth something.
    error[np.arange(len(labels)), labels] -= 0.995
    error = (error - 0.005 / error.shape[1]) / len(labels)
    found: list[Array] = []
    for index in reversed(range(len(LAYERS))):
        (windows, output), (window, stride) = layers[index], LAYERS[index]
        error = error.reshape(len(windows), -1)
        found[:0] = [windows.T @ error, error.sum(axis=0)]
        if index:
            before, reach = layers[index - 1][1], stride * output.shape[1]
            spread = (error @ weights[index][0].T).reshape(*output.shape[:3], window, window, -1)
            error = np.zeros_like(before)
            for y, x in np.ndindex(window, window):
                error[:, y : y + reach : stride, x : x + reach : stride] += spread[:, :, :, y, x]
            error *= before > 0
    return found


def trained(name: str, inks: Array, labels: Array) -> Weights:
    """By Adam. The first twentieth of the samples is kept back to report on."""
    (widths, passes), random = NETWORKS[name], np.random.default_rng(SEED)
    weights = []
    for (window, _), before, width in zip(LAYERS, (1, *widths), widths, strict=False):
        inputs = window * window * before
        matrix = random.normal(0, (2 / inputs) ** 0.5, (inputs, width)).astype(np.float32)
        weights.append((matrix, np.zeros(width, np.float32)))
    values = [each for layer in weights for each in layer]
    means, squares = ([np.zeros_like(each) for each in values] for _ in "ms")
    kept = len(labels) // 20
    order = np.concatenate([kept + random.permutation(len(labels) - kept) for _ in range(passes)])
    steps = len(order) // BATCH
    for step, batch in enumerate(order[: steps * BATCH].reshape(steps, BATCH)):
        rate = 0.004 * min((step + 1) / 300, 1 - step / steps)
        seen = inks[batch].astype(np.float32) ** float(np.exp(random.normal(0, 0.2)))
        slopes = gradients(weights, seen, labels[batch])
        for value, mean, square, slope in zip(values, means, squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            # Numbers near zero are very slow to compute with.
            mean += 1e-20
            square += 1e-20
            value -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.03 * value)
    chances = softmax(forward(weights, inks[:kept].astype(np.float32))[-1][1])
    wrong = chances.argmax(axis=1) != labels[:kept]
    sure = wrong & (chances.max(axis=1) > 0.95)
    print(f"{name}: of {kept} kept back, {wrong.sum()} wrong, {sure.sum()} of them confidently")
    return weights


def main() -> None:
    families = font_families()
    drawn = [board_samples(SEED * BOARDS + number, families) for number in range(BOARDS)]
    print(f"drew {BOARDS} boards in {len(families)} families of fonts", flush=True)
    stored = {}
    for name, samples in zip(NETWORKS, zip(*drawn, strict=True), strict=True):
        inks, labels = map(np.concatenate, zip(*samples, strict=True))
        for index, layer in enumerate(trained(name, inks, labels)):
            stored[f"{name}{index}"] = np.vstack(layer).astype(np.float16)
    np.savez_compressed(WEIGHTS, **stored)


if __name__ == "__main__":
    print(*packages()) if "--fonts" in sys.argv else main()
