"""The move on the home page."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import evolve
from markupsafe import Markup

from explainer.analysis.planning import walkthrough
from explainer.model.moves import Move, moves_of
from explainer.model.tiers import LOOP, height
from explainer.model.trace import marks_of
from explainer.publish import figures
from explainer.publish.frame import parts
from explainer.publish.walkthroughs import Walkthrough
from explainer.render.step_scenes import scene_of_move
from explainer.render.story import beats_of
from explainer.rulebook.book import Rulebook

# What reads well at a glance: a board of about this side, this far solved, and so few letters.
_SIDE, _PROGRESS, _LETTERS = 6, 0.55, 170


def showpiece_html(walkthroughs: Sequence[Walkthrough], book: Rulebook) -> Markup:
    """A short move from the middle of a small puzzle that needs no guessing."""
    graded = (each for each in walkthroughs if each.audit.tier and each.entry.collection == 0)
    fit = [each for each in graded if 0 < height(each.audit.tier or "") <= height(LOOP)]
    if not fit:
        return Markup()
    chosen = min(fit, key=lambda each: (_misfit(each), -each.moves))
    trace = walkthrough(chosen.audit.puzzle, rules=book)
    moves = moves_of(trace)

    def clumsiness(move: Move) -> tuple[bool, bool, float]:
        draws_a_line = any(mark.line for mark in marks_of(move.lead))
        letters = sum(len(step.text) for step in move.lead)
        return not draws_a_line, letters > _LETTERS, abs(move.number / len(moves) - _PROGRESS)

    move = min(moves, key=clumsiness)
    scene = evolve(scene_of_move(trace, move.number), following=())
    html: Markup = parts().showpiece(
        walkthrough=chosen,
        move=move,
        board=figures.svg_of(scene, cell=60, width=360),
        key=figures.key_html([scene], always=True),
        words=figures.sentences_html(beats_of(move.lead or move.steps[:1], trace.puzzle.grid)),
    )
    return html


def _misfit(walkthrough: Walkthrough) -> int:
    grid = walkthrough.entry.puzzle.grid
    return abs(grid.rows - _SIDE) + abs(grid.cols - _SIDE)
