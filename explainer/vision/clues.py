"""What each cell holds, and what else it might hold."""

from __future__ import annotations

import numpy as np
from attrs import frozen

from explainer.language.catalogue import say
from explainer.model.geometry import Cell
from explainer.model.puzzle import BLANK, UNKNOWN_CLUE
from explainer.vision.glyphs import boxes_in
from explainer.vision.ink import HIGH_DIGIT, SIGN, SYMBOLS, digit_ink
from explainer.vision.mesh import Mesh
from explainer.vision.network import chances
from explainer.vision.pixels import Array, Picture, length, usual_tone

CLUES = SYMBOLS[: SYMBOLS.index(HIGH_DIGIT)]
# The network is trained on these about as often as on the others, but they are rarely printed.
_RARITY = np.array([0.15 if symbol in "4" + UNKNOWN_CLUE else 1 for symbol in CLUES])
_SURE = 0.95
_WORTH_TRYING = 0.004
# A second look is from these shifts, in heights of a digit, and at these sizes.
_GLANCES = ((0.08, 0, 1), (-0.08, 0, 1), (0, 0.08, 1), (0, -0.08, 1), (0, 0, 0.88), (0, 0, 1.12))

# Symbols with their chances, the likeliest first.
Options = tuple[tuple[str, float], ...]


@frozen
class Clues:
    """`contrast` is that of the boldest digits. `foreign` says why it is no Slitherlink."""

    rows: tuple[str, ...]
    doubtful: dict[Cell, Options]
    contrast: float
    foreign: str | None


def clues_on(picture: Picture, mesh: Mesh) -> Clues:
    seen, has_ink, contrast = _chances(picture, mesh)
    likely = seen[:, : len(CLUES)] * _RARITY + 1e-9
    likely /= likely.sum(axis=1, keepdims=True)
    best = likely.argmax(axis=1)
    is_sure = (likely.max(axis=1) > _SURE) & (seen[np.arange(len(best)), best] > 0.8)
    # A blank must be free of ink, whatever the network says. A large blot passes for paper with it.
    paper, middle = _papers(picture, mesh)
    has_ink |= length(middle - paper) > 0.5 * contrast + 8
    is_sure &= (best > 0) | ~has_ink
    likely[(best == 0) & has_ink] += 0.05 * (_RARITY == 1)
    doubtful = {
        cell: _options(likely[index])
        for index, cell in enumerate(mesh.grid.cells())
        if not is_sure[index]
    }
    rows = np.array(list(CLUES))[best].reshape(mesh.grid.rows, -1)
    return Clues(tuple(map("".join, rows)), doubtful, contrast, _foreign(seen, paper[:, 0]))


def _usual_digit(picture: Picture, mesh: Mesh) -> tuple[float, float, float]:
    """The height of this grid's digits, and their offset from a cell's centre, in cells."""
    side, span = 30, 0.94
    centres, across, down = (each[:: 1 + len(each) // 200] for each in mesh.cells())
    tones = picture.patches(centres, across * span, down * span, side)
    ink = length(tones - usual_tone(tones[:, 3:-3, 3:-3]))
    contrasts = ink[:, 9:-9, 10:-10].max(axis=(1, 2), keepdims=True)
    masks = (ink > 0.45 * contrasts) & (contrasts > 0.3 * contrasts.max())
    left, top, right, bottom, _ = boxes_in(
        np.pad(masks, ((0, 0), (0, 1), (0, 0))).reshape(-1, side)
    )
    heights, middles = bottom - top, np.stack([left + right, 2 * (top % (side + 1)) + bottom - top])
    heights, (xs, ys) = heights / side * span, (middles / side - 1) / 2 * span
    fits = (np.hypot(xs, ys) < 0.2) & (heights > 0.18) & (heights < 0.88)
    height, x, y = np.median([heights[fits], xs[fits], ys[fits]], 1) if fits.any() else (0.5, 0, 0)
    return height, x, y


def _chances(picture: Picture, mesh: Mesh) -> tuple[Array, Array, float]:
    height, x, y = _usual_digit(picture, mesh)
    centres, across, down = mesh.cells()
    centres, across, down = centres + x * across + y * down, across * height, down * height
    inks, contrasts = digit_ink(picture, centres, across, down)
    seen = np.eye(len(SYMBOLS))[np.zeros(len(inks), int)]
    seen[contrasts > 2] = chances("digit", inks[contrasts > 2])
    again = seen.max(axis=1) < 0.98
    for x, y, size in _GLANCES:
        shifted = (centres + x * across + y * down)[again]
        glanced, _ = digit_ink(picture, shifted, across[again] * size, down[again] * size)
        seen[again] += chances("digit", glanced)
    is_blank = seen.argmax(axis=1) == 0
    noise = np.quantile(contrasts[is_blank], 0.7) if is_blank.any() else 0
    has_ink = (contrasts > 3 * noise + 8) & (inks[:, 6:-6, 7:-7].mean(axis=(1, 2)) > 0.1)
    # The network sees one cell, so it cannot know that the blanks here are as smudged as this.
    bold = float(np.quantile(contrasts[~is_blank], 0.8)) if not is_blank.all() else 0
    is_smudge = (contrasts < 3 * noise + 8) & (contrasts < 0.25 * bold)
    seen[is_smudge, 0] *= 30
    return seen / seen.sum(axis=1, keepdims=True), has_ink, bold


def _papers(picture: Picture, mesh: Mesh) -> tuple[Array, Array]:
    """The tone of each cell near its sides, and in its middle."""
    centres, across, down = mesh.cells()
    tones = picture.patches(centres, across * 0.8, down * 0.8, 8)
    sides = np.concatenate([tones[:, (0, -1)], tones[:, :, (0, -1)].swapaxes(1, 2)], axis=1)
    return usual_tone(sides)[:, 0, 0], usual_tone(tones[:, 3:5, 3:5])[:, 0, 0]


def _options(likely: Array) -> Options:
    order = np.argsort(-likely, kind="stable")
    count = max(3, int((likely > _WORTH_TRYING).sum()))
    return tuple((CLUES[index], float(likely[index])) for index in order[:count])


def _foreign(seen: Array, paper: Array) -> str | None:
    symbols = np.array(list(SYMBOLS))[seen.argmax(axis=1)]
    is_filled, is_sure = symbols != BLANK, seen.max(axis=1) > 0.8
    # A 4 is a whole loop, so no Slitherlink has two.
    for cause, kinds, share in (
        ("scan.high_digits", ["4", HIGH_DIGIT], 0.1),
        ("scan.signs", [SIGN], 0.2),
    ):
        if (np.isin(symbols, kinds) & is_sure).sum() >= max(2, share * is_filled.sum()):
            return str(say(cause))
    if 2 < is_filled.sum() < len(paper) and (
        paper[is_filled].max() < min(90, np.median(paper[~is_filled]) - 100)
    ):
        return str(say("scan.black_cells"))
    return None
