"""The move on the home page."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from explainer.analysis.solving import solve
from explainer.model.moves import Move, moves_of
from explainer.model.tiers import LOOP, height
from explainer.publish import figures
from explainer.publish.frame import parts
from explainer.publish.walkthroughs import Walkthrough
from explainer.render.scenes import scene_of_move
from explainer.render.story import beats_of
from explainer.rulebook.book import Rulebook

# What reads well at a glance: a board of about this side, and a move of about so many sentences.
_SIDE, _SENTENCES = 6, 2


def showpiece_html(walkthroughs: Sequence[Walkthrough], book: Rulebook) -> Markup:
    """A short move from the middle of a small puzzle that needs no guessing."""
    graded = (each for each in walkthroughs if each.audit.tier and each.entry.collection == 0)
    fit = [each for each in graded if 0 < height(each.audit.tier or "") <= height(LOOP)]
    if not fit:
        return Markup()
    chosen = min(fit, key=lambda each: (_misfit(each), -each.moves))
    trace = solve(chosen.audit.puzzle, rules=book)
    moves = moves_of(trace)

    def clumsiness(move: Move) -> tuple[bool, float]:
        lateness = abs(move.number / len(moves) - 0.6)
        return not move.lead, abs(len(move.lead) - _SENTENCES) / 4 + lateness

    move = min(moves, key=clumsiness)
    scene = scene_of_move(trace, move.number)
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
