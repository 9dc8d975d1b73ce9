"""Hints and open moves as JSON. It holds all that a hint does, so cut that to its level first."""

from __future__ import annotations

from attrs import asdict

from explainer.formats.puzzle_json import puzzle_to_json, texts_of
from explainer.formats.trace_json import Json, assumptions_to_json, step_to_json
from explainer.model.hint import Hint, OpenMoves
from explainer.model.trace import Technique

FORMAT, MOVES_FORMAT = "slitherlink-hint", "slitherlink-moves"
VERSION = 1


def hint_to_json(hint: Hint) -> Json:
    """Every key but `assumes` is always there: null, or empty, where there is nothing."""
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
        "technique": _named(hint.technique) if hint.technique else None,
        "steps": [step_to_json(step) for step in hint.steps],
        "techniques": [asdict(each) for each in hint.techniques],
        "new_marks": texts_of(hint.new_marks),
        "mistakes": texts_of(hint.mistakes),
        "explained": str(hint.explained) if hint.explained else None,
        "incompatible": texts_of(hint.incompatible),
        "unmet": texts_of(hint.unmet),
        "conflict": texts_of(hint.conflict),
        "solutions": [texts_of(lines) for lines in hint.solutions],
        **assumptions_to_json(hint.steps),
    }


def moves_to_json(found: OpenMoves) -> Json:
    return {
        "format": MOVES_FORMAT,
        "version": VERSION,
        "puzzle": puzzle_to_json(found.puzzle),
        "status": found.status,
        "text": found.text,
        "caution": found.caution or None,
        "moves": [
            {
                "technique": _named(move.technique),
                "at": str(move.at),
                "steps": [step_to_json(step) for step in move.steps],
                "new_marks": texts_of(move.new_marks),
                "opens": move.opens,
            }
            for move in found.moves
        ],
        **assumptions_to_json(step for move in found.moves for step in move.steps),
    }


def _named(technique: Technique) -> Json:
    return {"id": technique.id, "name": technique.name, "tier": technique.tier}
