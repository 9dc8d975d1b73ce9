"""Parts of the board, and the headings of a walkthrough's chapters."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from attrs import evolve

from explainer.language.catalogue import capitalised, say
from explainer.language.phrases import Phrases, cell_words, technique_words
from explainer.model.geometry import Cell, Grid
from explainer.model.moves import Move
from explainer.model.plain_text import one_line
from explainer.model.trace import marks_of

_MOST_PARTS = 4


def part_of(cell: Cell, grid: Grid) -> str:
    """The ninth of the board that holds the cell, as a point of the compass, or "middle"."""
    down = ("N", "", "S")[(6 * cell.row - 3) // (2 * grid.rows)]
    across = ("W", "", "E")[(6 * cell.col - 3) // (2 * grid.cols)]
    return down + across or "middle"


def part_of_move(move: Move, grid: Grid) -> str:
    """As `part_of`, or "all" for a move that has no one place."""
    parts = {part_of(grid.nearest_cell(mark.edge), grid) for mark in marks_of(move.lead)}
    return "all" if len(parts) > _MOST_PARTS else part_of(move.at, grid)


def where_words(cell: Cell, grid: Grid) -> str:
    """As in "at the top left"."""
    return say(f"where.{part_of(cell, grid)}")


def idea_words(move: Move) -> str:
    """What the move is, to stand inside a sentence."""
    named = technique_words(evolve(move.technique, name=one_line(move.title)))
    return _form(move) or say("idea.named", technique=named)


def _form(move: Move) -> str:
    if any(step.cases for step in move.lead):
        return say("idea.what-if")
    links = [step for step in move.lead if step.chain and step.clues]
    is_chain = len(links) > 1 and links[0].tier == move.technique.tier
    return say("idea.chain", way=one_line(links[0].chain)) if is_chain else ""


def chapter_titles(chapters: Iterable[Sequence[Move]], grid: Grid) -> list[str]:
    """By place and idea. Only the opening has no key move at its head."""
    return [str(_title(moves[0], grid)) for moves in chapters]


def _title(head: Move, grid: Grid) -> str:
    if not (head.key and head.lead):
        return say("chapter.opening")
    part, last = capitalised(say(f"part.{part_of_move(head, grid)}")), head.lead[-1]
    if len(last.cases) == 1:
        facts = Phrases(grid, echo=last.sentence, terse=True).statement(last.cases[0].assume)
        return say("chapter.what-if", part=part, facts=facts)
    name = one_line(head.title)
    idea = _form(head) or (name if name[1:2].isupper() else name[:1].lower() + name[1:])
    return say("chapter.key", part=part, cell=cell_words(head.at), idea=idea)
