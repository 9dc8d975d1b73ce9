"""Trains the picture reader's networks, on boards that it draws, and writes their weights.

apt-get install --no-install-recommends $(python -m tools.train_vision --fonts)
OMP_NUM_THREADS=1 python -m tools.train_vision [digit] [edge] [dot]

Networks that are not named keep their weights. With no name, all are trained.
"""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
from attrs import evolve

from explainer.model.geometry import Dot, Grid
from explainer.vision import ink
from explainer.vision.network import LAYERS, WEIGHTS, Weights, forward, softmax
from explainer.vision.pixels import Array, Picture
from tools import boards

SEED = 1
BOARDS = 2600
SCENES = 2400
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
NETWORKS = {
    "digit": ((16, 32, 96, len(ink.SYMBOLS)), 14),
    "edge": ((10, 16, 32, 3), 8),
    "dot": ((12, 24, 48, 5), 12),
}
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


def scene_samples(seed: int, families: list[list[str]]) -> Samples:
    """For the dot network: a small board and what may lie round it. A label is kind, x and y."""
    random, shake = Random(seed), np.random.default_rng(seed)
    between, chance = random.uniform, lambda share: random.random() < share
    grid, margin = Grid(4, 4), 1.6
    style = evolve(
        boards.random_style(random, random.choice(random.choice(families))), margin=margin
    )
    border = between(0.04, 0.12) * (style.rule > 0 and chance(0.2))
    dot = between(0.018, 0.04) if chance(0.15) else style.dot * between(0.9, 1.2) * chance(0.93)
    style = evolve(style, border=border, dot=dot, erased_share=0, wobble=style.wobble / 2)
    clues = ["".join(random.choices("....0123", k=grid.cols)) for _ in range(grid.rows)]
    shares = (1, *random.choice([(0, 0), (0.3, 0.3), (1, 0), (3, 3)]))
    kinds = {edge: random.choices([None, "line", "cross"], shares)[0] for edge in grid.edges()}
    marks = {edge: kind for edge, kind in kinds.items() if kind}
    cell = max(between(16, 56), 0.6 / style.dot if style.dot else 0)
    image = boards.draw_board(clues, marks, style, cell, random)
    cell = image.width / (grid.cols + 2 * margin)
    frame = random.choice([between(0.18, 0.8), between(0.18, 0.5), between(0.8, 1.3), None, None])
    boards.surround(image, style, cell, frame, random)
    blur, noise = between(0, 0.04) * cell * chance(0.4), between(0, 6) * chance(0.3)
    quality = random.randint(35, 95) * chance(0.5)
    picture = Picture(np.asarray(boards.worn(image, blur, noise, quality, seed)))

    def kind_at(x: int, y: int) -> int:
        if (dot := Dot(y + 1, x + 1)) not in grid:
            return ink.STRAIGHT if frame and abs(frame - 1) < 0.15 else ink.BARE
        lines = [kinds.get(edge) == "line" for edge in dot.edges]
        if lines in ([1, 0, 1, 0], [0, 1, 0, 1]) and not style.line_gap:
            return ink.DOT if style.rule or style.dot > 0.65 * style.line else ink.STRAIGHT
        return ink.DOT if style.rule or style.dot or any(lines) else ink.BARE

    rows = [(x - 1, y - 1, kind_at(x - 1, y - 1)) for y, x in np.ndindex(7, 7)]
    # The middle of a cell is no dot, nor is a cross.
    rows += [(random.randrange(4) + 0.5, random.randrange(4) + 0.5, ink.BARE) for _ in range(4)]
    crosses = [edge for edge, kind in marks.items() if kind == "cross" and edge.axis == "H"]
    rows += [(edge.col - 0.5, edge.row - 1, ink.BARE) for edge in crosses[:3]]
    places, count = np.array(rows), len(rows)
    offsets = shake.uniform(-1, 1, (count, 2)) * shake.choice([0.05, 0.12, 0.2], (count, 1))
    across, down = (np.eye(2)[:, None] + shake.normal(0, 0.05, (2, count, 2))) * cell
    points = (places[:, :2] + margin) * cell - offsets[:, :1] * across - offsets[:, 1:] * down
    inks, contrasts = ink.dot_ink(picture, points, across, down)
    labels = np.column_stack([places[:, 2], offsets * ink.DOT_OUTPUTS_A_CELL])
    return inks[contrasts > 3].astype(np.float16), labels[contrasts > 3].astype(np.float32)


def errors(outputs: Array, labels: Array) -> Array:
    """The slope of the loss: cross entropy and, for a dot, Huber's loss of its offset."""
    if labels.ndim > 1:
        kinds = labels[:, :1].astype(int)
        misses = np.clip(outputs[:, 3:] - labels[:, 1:], -0.25, 0.25) * 2 * (kinds == ink.DOT)
        return np.hstack([errors(outputs[:, :3], kinds[:, 0]), misses / len(labels)])
    error = softmax(outputs)
    # Labels are smoothed a little, so that the network's certainty stays worth something.
    error[np.arange(len(labels)), labels] -= 0.995
    return (error - 0.005 / error.shape[1]) / len(labels)


def gradients(weights: Weights, inks: Array, labels: Array) -> list[Array]:
    """For each matrix and bias in turn."""
    layers = forward(weights, inks)
    error = errors(layers[-1][1][:, 0, 0], labels)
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
    report(name, forward(weights, inks[:kept].astype(np.float32))[-1][1][:, 0, 0], labels[:kept])
    return weights


def report(name: str, outputs: Array, labels: Array) -> None:
    if labels.ndim > 1:
        misses = abs(outputs[:, 3:] - labels[:, 1:])[labels[:, 0] == ink.DOT]
        print(f"{name}: off by {misses.mean() / ink.DOT_OUTPUTS_A_CELL:.3f} cells on average")
        outputs, labels = outputs[:, :3], labels[:, 0]
    chances = softmax(outputs)
    wrong = chances.argmax(axis=1) != labels
    sure = wrong & (chances.max(axis=1) > 0.95)
    print(f"{name}: of {len(labels)} kept back, {wrong.sum()} wrong, {sure.sum()} confidently")


def main(names: list[str]) -> None:
    families, samples = font_families(), {}
    if "digit" in names or "edge" in names:
        drawn = (board_samples(SEED * BOARDS + number, families) for number in range(BOARDS))
        samples["digit"], samples["edge"] = zip(*drawn, strict=True)
    if "dot" in names:
        samples["dot"] = [scene_samples(SEED * SCENES + n, families) for n in range(SCENES)]
    stored = dict(np.load(WEIGHTS)) if WEIGHTS.exists() else {}
    for name in names:
        inks, labels = map(np.concatenate, zip(*samples[name], strict=True))
        for index, layer in enumerate(trained(name, inks, labels)):
            stored[f"{name}{index}"] = np.vstack(layer).astype(np.float16)
    np.savez_compressed(WEIGHTS, **stored)


if __name__ == "__main__":
    print(*packages()) if "--fonts" in sys.argv else main(sys.argv[1:] or list(NETWORKS))
