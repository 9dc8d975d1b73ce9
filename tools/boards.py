"""Draws boards in the styles of apps and print, to train the picture reader and to test it."""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

import numpy as np
from attrs import frozen
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from explainer.model.geometry import Edge, Grid

Colour = tuple[int, ...]
Point = tuple[float, float]

# Signs that no font need have.
RING, DISC, BLOCK, ELBOW, SPECK = "○●■└·"
BLOT = "blot"


@frozen
class Style:
    """Lengths are in cells. A share is of the cells or edges, which are picked at random."""

    font: str | None = None
    paper: Colour = (255, 255, 255)
    ink: Colour = (0, 0, 0)
    digit_height: float = 0.5
    digit_weight: float = 0
    faded_share: float = 0
    fade: float = 0.3
    badge_share: float = 0
    shaded_share: float = 0
    shades: Sequence[Colour] = ((255, 240, 170), (190, 225, 255))
    dot: float = 0.06
    square_dots: bool = False
    dot_colour: Colour = (0, 0, 0)
    rule: float = 0
    rule_colour: Colour = (190, 190, 190)
    dashes: int = 0
    erased_share: float = 0
    border: float = 0
    line: float = 0.1
    line_colours: Sequence[Colour] = ((0, 0, 0),)
    line_gap: float = 0
    cross: float = 0.1
    cross_width: float = 0.03
    cross_aspect: float = 1
    cross_colour: Colour = (200, 0, 0)
    wobble: float = 0
    arc_share: float = 0
    margin: float = 0.6


def mixed(start: Colour, end: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))


def random_style(random: Random, font: str | None) -> Style:
    between, chance = random.uniform, lambda share: random.random() < share
    is_dark = chance(0.3)
    level = between(0, 60) if is_dark else between(190, 275)
    paper = tuple(int(min(255, max(0, level + between(-14, 14)))) for _ in range(3))
    full = (255,) * 3 if is_dark else (0,) * 3

    def colour(least: float) -> Colour:
        hue = tuple(random.randrange(256) for _ in range(3)) if chance(0.5) else full
        return mixed(paper, mixed(hue, full, 0.35), between(least, 1))

    is_ruled, line = chance(0.45), between(0.04, 0.2)
    cross = between(0.055, 0.19)
    return Style(
        font=font,
        paper=paper,
        ink=colour(0.7),
        digit_height=between(0.3, 0.72),
        digit_weight=between(0, 0.04) * chance(0.2),
        faded_share=0.3 * chance(0.4),
        fade=between(0.12, 0.5),
        badge_share=0.4 * chance(0.15),
        shaded_share=0.5 * chance(0.25),
        shades=[mixed(paper, colour(1), between(0.1, 0.35)) for _ in range(2)],
        dot=between(0.035, 0.15) * (not is_ruled or chance(0.5)),
        square_dots=chance(0.3),
        dot_colour=colour(0.5),
        rule=between(0.015, min(0.07, line * 0.6)) * is_ruled,
        rule_colour=mixed(paper, colour(1), between(0.12, 0.5)),
        dashes=random.randint(2, 9) * chance(0.4),
        erased_share=0.3 * chance(0.2),
        line=line,
        line_colours=[colour(0.7)],
        line_gap=between(0.05, 0.18) * chance(0.2),
        cross=cross,
        cross_width=cross * between(0.15, 0.55),
        cross_aspect=between(0.75, 1.3) if chance(0.3) else 1,
        cross_colour=colour(0.35),
        wobble=between(0.01, 0.05) * chance(0.15),
        arc_share=0.3 * chance(0.1),
    )


@lru_cache(maxsize=256)
def _glyph(font: str | None, symbol: str, height: int, weight: int) -> Image.Image:
    """A mask with the symbol in its middle, scaled so that the font's 3 is `height` high."""
    sized = _font(font, 100)
    _, top, _, bottom = sized.getbbox("3")
    sized = _font(font, round(100 * height / (bottom - top)))
    _, top, _, bottom = sized.getbbox("3", anchor="ms")
    mask = Image.new("L", (2 * height, 2 * height))
    baseline = height - (top + bottom) / 2
    ImageDraw.Draw(mask).text((height, baseline), symbol, 255, sized, "ms", stroke_width=weight)
    return mask


@lru_cache(maxsize=8)
def _font(font: str | None, size: int) -> ImageFont.FreeTypeFont:
    if font:
        return ImageFont.truetype(font, size, layout_engine=ImageFont.Layout.BASIC)
    return ImageFont.load_default(size)


class _Pen:
    """Draws in cells, from the grid's first dot."""

    def __init__(self, grid: Grid, style: Style, cell: int, random: Random) -> None:
        size = [round((count + 2 * style.margin) * cell) for count in (grid.cols, grid.rows)]
        self.image = Image.new("RGB", size, style.paper)
        self.draw = ImageDraw.Draw(self.image)
        self.style, self.cell, self.random = style, cell, random

    def at(self, x: float, y: float) -> Point:
        return (x + self.style.margin) * self.cell, (y + self.style.margin) * self.cell

    def box(self, x: float, y: float, reach: float) -> list[float]:
        right, bottom = self.at(x + reach, y + reach)
        return [*map(round, (*self.at(x - reach, y - reach), right - 1, bottom - 1))]

    def blob(self, x: float, y: float, reach: float, colour: Colour, is_square: bool) -> None:
        (self.draw.rectangle if is_square else self.draw.ellipse)(self.box(x, y, reach), colour)

    def stroke(
        self, ends: Sequence[Point], width: float, colour: Colour, wobble: float = 0
    ) -> None:
        shake = self.random.gauss
        points = [self.at(shake(x, wobble), shake(y, wobble)) for x, y in ends]
        self.draw.line(points, colour, max(1, round(width * self.cell)))

    def along(self, edge: Edge, share: float) -> Point:
        is_level = edge.axis == "H"
        return edge.col - 1 + share * is_level, edge.row - 1 + share * (not is_level)

    def rule(self, edge: Edge) -> None:
        style, count = self.style, self.style.dashes
        for dash in range(count or 1):
            span = ((dash + 0.22) / count, (dash + 0.78) / count) if count else (0, 1)
            self.stroke([self.along(edge, end) for end in span], style.rule, style.rule_colour)

    def mark(self, edge: Edge, kind: str) -> None:
        style, (x, y) = self.style, self.along(edge, 0.5)
        if kind == "line":
            gap = style.line_gap or -style.line / 2
            ends = [self.along(edge, share) for share in (gap, 0.5, 1 - gap)]
            self.stroke(ends, style.line, self.random.choice(style.line_colours), style.wobble)
        elif kind == BLOT:
            self.blob(x, y, self.random.uniform(0.09, 0.2), style.cross_colour, False)
        else:
            for rise in (style.cross * style.cross_aspect, -style.cross * style.cross_aspect):
                ends = [(x - style.cross, y - rise), (x + style.cross, y + rise)]
                self.stroke(ends, style.cross_width, style.cross_colour, style.wobble / 2)

    def cell_of(self, x: float, y: float, symbol: str, turns: int) -> None:
        style, random = self.style, self.random
        paper = style.paper
        if random.random() < style.shaded_share:
            paper = random.choice(style.shades)
            self.blob(x, y, 0.5, paper, True)
        if random.random() < style.arc_share:
            dx, dy = random.choice((-0.5, 0.5)), random.choice((-0.5, 0.5))
            ends = [(x + dx * 0.4, y + dy), (x + dx * 0.55, y + dy * 0.55), (x + dx, y + dy * 0.4)]
            self.stroke(ends, 0.03, style.cross_colour)
        if symbol == ".":
            return
        if random.random() < style.badge_share:
            paper = style.shades[0]
            reach = min(0.46, style.digit_height * random.uniform(0.65, 1))
            self.blob(x, y, reach, paper, style.square_dots)
        ink = mixed(paper, style.ink, style.fade if random.random() < style.faded_share else 1)
        self._symbol(x, y, symbol, turns, ink)

    def _symbol(self, x: float, y: float, symbol: str, turns: int, ink: Colour) -> None:
        style, random = self.style, self.random
        reach = style.digit_height * random.uniform(0.45, 0.65)
        if symbol == RING:
            self.draw.ellipse(self.box(x, y, reach), None, ink, random.randint(1, 4))
        elif symbol in (DISC, BLOCK, SPECK):
            self.blob(x, y, reach / 4 if symbol == SPECK else reach, ink, symbol == BLOCK)
        elif symbol == ELBOW:
            dx, dy = (random.choice((-reach, reach)) for _ in "xy")
            self.stroke([(x - dx, y + dy), (x + dx, y + dy), (x + dx, y - dy)], 0.05, ink)
        else:
            height = round(style.digit_height * self.cell)
            mask = _glyph(style.font, symbol, height, round(style.digit_weight * height))
            left, top = (round(each) - height for each in self.at(x, y))
            self.image.paste(ink, (left, top), mask.rotate(90 * turns))


def draw_board(
    clues: Sequence[str],
    marks: Mapping[Edge, str],
    style: Style,
    cell: float,
    random: Random,
    turns: Mapping[tuple[int, int], int] | None = None,
) -> Image.Image:
    """`cell` is in pixels. A mark is "line", "cross" or `BLOT`. `turns` tips some symbols over."""
    grid = Grid(len(clues), len(clues[0]))
    pen = _Pen(grid, style, max(60, 2 * round(cell)), random)
    for row, symbols in enumerate(clues):
        for col, symbol in enumerate(symbols):
            pen.cell_of(col + 0.5, row + 0.5, symbol, (turns or {}).get((row, col), 0))
    for edge in grid.edges() if style.rule else ():
        if random.random() >= style.erased_share:
            pen.rule(edge)
    if style.border:
        corners = [(0, 0), (grid.cols, 0), (grid.cols, grid.rows), (0, grid.rows), (0, 0)]
        pen.stroke(corners, style.border, style.ink)
    for edge, kind in marks.items():
        pen.mark(edge, kind)
    for y, x in np.ndindex(grid.rows + 1, grid.cols + 1) if style.dot else ():
        pen.blob(x, y, style.dot, style.dot_colour, style.square_dots)
    size = [round(each * cell / pen.cell) for each in pen.image.size]
    return pen.image.resize(size, random.choice((Image.Resampling.BOX, Image.Resampling.BICUBIC)))


def surround(
    image: Image.Image, style: Style, cell: float, frame: float | None, random: Random
) -> None:
    """Draws in a board's margin: writing, buttons, and a frame so many cells from its dots."""
    draw, between = ImageDraw.Draw(image), random.uniform
    if frame:
        inset = (style.margin - frame) * cell
        box = [inset, inset, image.width - inset, image.height - inset]
        if random.random() < 0.5:
            desk = Image.new("RGB", image.size, tuple(random.randrange(256) for _ in "rgb"))
            hole = Image.new("L", image.size, 255)
            ImageDraw.Draw(hole).rectangle(box, 0)
            image.paste(desk, mask=hole)
        draw.rectangle(box, None, style.ink, round(between(0, 0.08) * cell))
    room = (style.margin - 0.4) * cell
    for _ in range(4):
        font = _font(style.font, round(between(0.25, 0.8) * cell) + 4)
        strip = Image.new("L", (image.width, round(room)))
        pen, y = ImageDraw.Draw(strip), between(-0.2, 0.7) * room
        kind = random.choice(("bare", "writing", "writing", "buttons"))
        if kind == "writing":
            letters = "abcdeghkmnoprstuwyABEHPST0123456789" + " " * random.choice((6, 40))
            pen.text((0, y), "".join(random.choices(letters, k=40)), 255, font)
        for x in range(0, image.width, round(between(1.2, 3) * cell)) if kind == "buttons" else ():
            box = [x, y, x + between(0.6, 1.5) * cell, y + between(0.6, 1.2) * cell]
            pen.rounded_rectangle(box, int(0.15 * cell), random.choice((0, 90)), 255)
        image.paste(style.ink, (0, 0), strip)
        image.paste(image.transpose(Image.Transpose.ROTATE_90))


def worn(image: Image.Image, blur: float, noise: float, quality: int, seed: int) -> Image.Image:
    """As a lens, a sensor and JPEG leave it. A quality of 0 is no JPEG."""
    if blur:
        image = image.filter(ImageFilter.GaussianBlur(blur))
    if noise:
        grain = np.random.default_rng(seed).standard_normal((*image.size[::-1], 1), np.float32)
        image = Image.fromarray(np.clip(np.asarray(image) + grain * noise, 0, 255).astype(np.uint8))
    if quality:
        image.save(saved := io.BytesIO(), "JPEG", quality=quality)
        image = Image.open(saved)
    return image
