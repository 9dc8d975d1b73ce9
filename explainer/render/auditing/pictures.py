"""The boards on a puzzle's page."""

from __future__ import annotations

from attrs import evolve
from markupsafe import Markup

from explainer.model.area import Area
from explainer.model.audit import Ambiguity, Audit, Position, Repair
from explainer.model.facts import Mark
from explainer.model.puzzle import Puzzle
from explainer.render.board import Clash, Scene, board_svg, cropped
from explainer.render.story import marks_in

_CELL = 40
# A board with a longer side is shown through a window on what matters.
_SHOWN_WHOLE = 14


def puzzle_picture(audit: Audit) -> Markup:
    """Clues that conflict are ringed."""
    cells = tuple(clue.cell for clue in audit.conflict)
    return _picture(Scene(audit.puzzle, clash=Clash(cells) if cells else None))


def spare_picture(audit: Audit) -> Markup:
    return _picture(Scene(audit.puzzle, used=tuple(each.clue for each in audit.spare_clues or ())))


def repair_picture(puzzle: Puzzle, repair: Repair) -> Markup:
    return _picture(Scene(puzzle.with_clues(repair.clues), used=repair.clues))


def position_picture(puzzle: Puzzle, position: Position, finds: tuple[Mark, ...]) -> Markup:
    """What is found there is blue. With nothing found, a large board shows what is undecided."""
    marks, grid = marks_in(position.marks()), puzzle.grid
    scene = Scene(puzzle, marks, found=finds)
    if _is_large(puzzle) and finds:
        scene = cropped(scene, 4)
    elif _is_large(puzzle):
        left = (grid.nearest_cell(edge) for edge in grid.edges() if edge not in marks)
        scene = evolve(scene, window=Area.around(left).grown(2, grid))
    return _picture(scene)


def solution_pictures(puzzle: Puzzle, found: Ambiguity) -> list[Markup]:
    """The first also shows the clues that would make it the only one."""
    shared = dict.fromkeys(sorted(set(found.loops[0]) & set(found.loops[1])), True)
    scenes = [
        Scene(puzzle, shared, differing=tuple(edge for edge in loop if edge not in shared))
        for loop in found.loops
    ]
    scenes[0] = evolve(scenes[0], puzzle=puzzle.with_clues(found.fix), used=found.fix)
    window = Area.around([*found.differing, *(clue.cell for clue in found.fix)])
    shown = window.grown(2, puzzle.grid) if _is_large(puzzle) else None
    return [_picture(evolve(scene, window=shown)) for scene in scenes]


def _is_large(puzzle: Puzzle) -> bool:
    return max(puzzle.rows, puzzle.cols) > _SHOWN_WHOLE


def _picture(scene: Scene) -> Markup:
    return Markup(board_svg(scene, standalone=False, cell_size=_CELL))
