"""The picture that goes with a hint."""

from __future__ import annotations

from attrs import evolve

from explainer.model.facts import Mark
from explainer.model.hint import HINT, Hint
from explainer.render.scene import Clash, Scene
from explainer.render.step_scenes import steps_scene
from explainer.render.story import marks_in


def hint_scene(hint: Hint) -> Scene:
    """The move, or what is to blame. A hint that holds neither shows just the area to look at."""
    puzzle, marks = hint.puzzle, marks_in(hint.puzzle.marks)
    if hint.status == HINT and hint.steps:
        return steps_scene(puzzle, marks, hint.steps)
    blamed = [mark.edge for mark in hint.mistakes + hint.incompatible]
    if not blamed and not hint.conflict:
        return Scene(puzzle, marks, window=hint.area)
    clash = Clash((*blamed, *(clue.cell for clue in hint.conflict)))
    scene = Scene(puzzle, marks, clash=clash)
    if not blamed or not hint.steps or not hint.steps[-1].is_contradiction:
        return scene
    chain = steps_scene(puzzle, marks, hint.steps)
    supposed = tuple(f for f in chain.found if isinstance(f, Mark) and f.edge not in marks)
    return evolve(scene, used=chain.used, supposed=supposed)
