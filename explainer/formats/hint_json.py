"""A hint as JSON. It holds just what the hint does, so cut the hint to its level first."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import asdict

from explainer.formats.puzzle_json import puzzle_to_json
from explainer.formats.trace_json import Json, step_to_json
from explainer.model.hint import Hint

FORMAT = "slitherlink-hint"
VERSION = 1


def hint_to_json(hint: Hint) -> Json:
    """Every key is always there: null, or empty, where the hint or its level has nothing."""
    technique = hint.technique
    return {
        "format": FORMAT,
        "version": VERSION,
        "puzzle": puzzle_to_json(hint.puzzle),
        "status": hint.status,
        "level": hint.level,
        "text": str(hint.text),
        "caution": str(hint.caution) or None,
        "at": str(hint.at) if hint.at else None,
        "area": asdict(hint.area) if hint.area else None,
        "technique": technique
        and {"id": technique.id, "name": technique.name, "tier": technique.tier},
        "steps": [step_to_json(step) for step in hint.steps],
        "techniques": [asdict(each) for each in hint.techniques],
        "new_marks": _texts(hint.new_marks),
        "mistakes": _texts(hint.mistakes),
        "explained": str(hint.explained) if hint.explained else None,
        "incompatible": _texts(hint.incompatible),
        "unmet": _texts(hint.unmet),
        "conflict": _texts(hint.conflict),
        "solutions": [_texts(lines) for lines in hint.solutions],
    }


def _texts(items: Iterable[object]) -> list[str]:
    return [str(item) for item in items]
