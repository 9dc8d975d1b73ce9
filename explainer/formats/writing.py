"""Puzzles to text."""

from __future__ import annotations

import json

from explainer.formats.puzzle_json import puzzle_to_json
from explainer.formats.puzzlink import puzzlink_url
from explainer.formats.pzprv3 import write_pzprv3
from explainer.model.puzzle import Puzzle


def write(puzzle: Puzzle, format: str) -> str:
    """The puzzle's text, ending in a line break."""
    return {
        "grid": lambda: "\n".join(puzzle.clues) + "\n",
        "json": lambda: json.dumps(puzzle_to_json(puzzle), separators=(",", ":")) + "\n",
        "puzzlink": lambda: puzzlink_url(puzzle) + "\n",
        "pzprv3": lambda: write_pzprv3(puzzle),
    }[format]()
