"""What the setter's page lays over its board."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from explainer.model.facts import Mark
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.render.board import old_path
from explainer.render.playable import highlight_of
from explainer.render.player_data import Json
from explainer.render.scene import Scene


def forced_svg(forced: Mapping[str, Sequence[Mark]]) -> str:
    """A group for each tier, which the style sheet colours."""
    groups = []
    for tier, marks in forced.items():
        crosses, lines = (
            old_path((mark.edge for mark in marks if mark.line == line), line=line)
            for line in (False, True)
        )
        paths = f'<path class="x" d="{crosses}"/><path d="{lines}"/>'
        groups.append(f'<g class="tier-{tier}">{paths}</g>')
    return "".join(groups)


def rival_scenes(clues: Puzzle, loops: Sequence[frozenset[Edge]]) -> list[Scene]:
    shared = dict.fromkeys(sorted(loops[0] & loops[1]), True)
    return [Scene(clues, shared, differing=tuple(sorted(loop - {*shared}))) for loop in loops]


def in_place_of_marks(scene: Scene) -> Json:
    """A highlight that shows the scene's own old marks, and not the board's."""
    return highlight_of(scene) | {"facts": [str(Mark(*each)) for each in scene.marks.items()]}
