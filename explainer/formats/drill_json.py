"""A drill as JSON. It is a puzzle too, so any command reads it as the position."""

from __future__ import annotations

from attrs import asdict

from explainer.formats.puzzle_json import puzzle_to_json, texts_of
from explainer.formats.trace_json import Json, step_to_json
from explainer.model.drill import Drill
from explainer.model.facts import UNIQUE
from explainer.model.trace import marks_of


def drill_to_json(drill: Drill) -> Json:
    return {
        **puzzle_to_json(drill.puzzle),
        "technique": {key: asdict(drill.technique)[key] for key in ("id", "name", "tier")},
        "answers": texts_of(drill.answers),
        "steps": [step_to_json(step) for step in drill.steps],
        "moves": [texts_of(marks_of(chain)) for chain in drill.uses],
        **({"assumes": [str(UNIQUE)]} if drill.assumes_unique else {}),
    }
