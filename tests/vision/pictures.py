"""Pictures of a puzzle of our own, in a font that the digit network was not trained on."""

import io
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from explainer.analysis.solutions import solutions
from explainer.model.puzzle import Puzzle
from tools.boards import Style, draw_board

CLUES = ("22322.3", ".1222..", "..22..2", "312....", "....21.", "3...2.3")
LOOP = solutions(Puzzle(CLUES))[1][0]
HALF_SOLVED = {
    edge: "line" if edge in LOOP else "cross"
    for edge in Puzzle(CLUES).grid.edges()
    if edge.row + edge.col < 8
}
PLAIN = Style()
CELL = 44


def facts(marks):
    return {f"{kind} {edge}" for edge, kind in marks.items()}


def board(style=PLAIN, marks=HALF_SOLVED, clues=CLUES, cell=CELL):
    return draw_board(clues, marks, style, cell, Random(1))


def middle_of(row, col, cell=CELL):
    """Rows and columns count from 1."""
    return np.array([col - 0.5 + PLAIN.margin, row - 0.5 + PLAIN.margin]) * cell


def smudged(image, row, col):
    """With a blot over the whole of that cell's digit."""
    middle = middle_of(row, col)
    ImageDraw.Draw(image).ellipse([*middle - 13, *middle + 13], "black")
    return image


def on_a_phone(image):
    """Between toolbars, which have digits of their own."""
    screen = Image.new("RGB", (image.width + 20, image.height + 300), (150, 60, 80))
    pen, font = ImageDraw.Draw(screen), ImageFont.load_default(28)
    pen.text((12, 60), "Puzzle 213    6x7    01:32", "white", font)
    pen.text((12, image.height + 125), "Undo   Redo   3   2   1   Hint", "white", font)
    screen.paste(image, (10, 120))
    return screen


def photographed(image):
    """At a slant, on a desk, and darker towards one side."""
    width, height = image.size
    corners = np.array([-0.2, -0.1, -0.05, 1.15, 1.1, 1.08, 1.2, -0.22]) * ([width, height] * 4)
    size = (width * 3 // 2, height * 3 // 2)
    slanted = image.transform(
        size, Image.Transform.QUAD, list(corners), Image.Resampling.BICUBIC, fillcolor=(90, 70, 50)
    )
    light = np.linspace(0.5, 0.95, size[0])[:, None]
    return Image.fromarray((np.asarray(slanted) * light).astype(np.uint8))


def encoded(image, format="PNG", **options):
    image.save(saved := io.BytesIO(), format, **options)
    return saved.getvalue()
