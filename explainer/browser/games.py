"""New puzzles for the solving page."""

from __future__ import annotations

from attrs import evolve

from explainer.analysis.generating import GaveUpError, generate
from explainer.browser.cards import Cards
from explainer.formats.puzzle_json import puzzle_to_json
from explainer.language.catalogue import capitalised, say
from explainer.model.audit import BANDS
from explainer.render.player_data import Json

_HIGHEST = 10
# A grade has one decimal place.
_STEP = 0.1


class Questions:
    def __init__(self, cards: Cards) -> None:
        self._book = cards.book

    def on_new(self, size: str, band: str, seed: int) -> Json:
        """One that an audit puts in this band."""
        least = dict(BANDS)[band]
        most = min(
            (round(start - _STEP, 1) for _, start in BANDS if start > least), default=_HIGHEST
        )
        try:
            puzzle = next(generate(size, difficulty=(least, most), seed=seed, rules=self._book))
        except GaveUpError:
            return {"refusal": say("solving.gave-up", band=band)}
        return {"puzzles": [puzzle_to_json(evolve(puzzle, title=capitalised(band)))]}
