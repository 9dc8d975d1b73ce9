"""The moves that are open in a position, as plain text."""

from __future__ import annotations

import textwrap
from itertools import groupby

from explainer.language.catalogue import say
from explainer.language.grammar import counted
from explainer.language.phrases import Phrases, cell_words, puzzle_name
from explainer.model.effort import effort_of
from explainer.model.geometry import Grid
from explainer.model.hint import OpenMove, OpenMoves
from explainer.model.plain_text import one_line
from explainer.render.story import marks_in
from explainer.render.text import NEW_MARKS_KEY, board_text, paragraph


def moves_text(found: OpenMoves, *, width: int | None = None) -> str:
    """Grouped by technique, and drawn on one board."""
    puzzle = found.puzzle
    said = " ".join(filter(None, (found.caution, found.text)))
    parts = [f"{puzzle_name(puzzle)}\n{paragraph(said, '', width)}"]
    for technique, moves in groupby(found.moves, lambda move: move.technique):
        lines = (paragraph(_told(move, puzzle.grid), "  - ", width) for move in moves)
        parts.append("\n".join([f"{one_line(technique.name)} ({technique.tier})", *lines]))
    if new := marks_in(mark for move in found.moves for mark in move.new_marks):
        board = board_text(puzzle, {**marks_in(puzzle.marks), **new}, new=new)
        parts += [paragraph(NEW_MARKS_KEY, "", width), textwrap.indent(board, "    ")]
    return "\n\n".join(parts)


def _told(move: OpenMove, grid: Grid) -> str:
    marks = Phrases(grid, [move.at], it=move.at).statement(move.new_marks)
    said = [say("moves.move", cell=cell_words(move.at), marks=marks)]
    if (steps := effort_of(move.steps).steps) > 1:
        said.append(say("moves.steps", steps=counted(steps, "step")))
    if move.opens:
        said.append(say("moves.opens", edges=counted(move.opens, "edge")))
    return " ".join(said)
