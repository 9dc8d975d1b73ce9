"""The page's questions about a picture, which its canvas has decoded."""

from __future__ import annotations

import numpy as np

from explainer.analysis.doubts import checked
from explainer.browser.cards import Cards
from explainer.formats.puzzle_json import puzzle_to_json
from explainer.model.geometry import parse_size
from explainer.render.player_data import Json
from explainer.vision.pixels import opaque
from explainer.vision.reading import reading_between, readings_of


class Questions:
    def __init__(self, cards: Cards) -> None:
        """No answer here is a card."""

    def on_read(
        self,
        pixels: bytes,
        width: int,
        has_one_solution: bool,
        corners: list[list[float]] | None = None,
        size: str = "",
    ) -> Json:
        """`pixels` is RGBA. With `corners`, the grid between them is read, and no other sought."""
        rgb = opaque(np.frombuffer(pixels, np.uint8).reshape(-1, width, 4))
        skipped: list[str] = []
        if corners:
            grid = parse_size(size) if size.strip() else None
            readings = [reading_between(rgb, np.array(corners, float), grid)]
        else:
            readings, skipped = readings_of(rgb)
        found = []
        for reading in readings:
            result = checked(reading, has_one_solution=has_one_solution)
            shown = {
                "dots": reading.dots.round(1).tolist(),
                "warnings": [*result.warnings, *skipped],
            }
            found.append(puzzle_to_json(result.puzzle) | shown)
        return {"readings": found}
