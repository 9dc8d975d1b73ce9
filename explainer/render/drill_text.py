"""A drill as plain text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from explainer.language.catalogue import say
from explainer.model.drill import Drill
from explainer.model.plain_text import one_line
from explainer.render.story import marks_in
from explainer.render.text import NEW_MARKS_KEY, board_text, paragraph, steps_text


def task_of(drill: Drill) -> str:
    key = "drill.suppose" if drill.is_for_a_clash else "drill.use"
    task = say(key, technique=one_line(drill.technique.name))
    return f"{say('drill.unique')} {task}" if drill.assumes_unique else task


def drill_text(drill: Drill, *, answers: bool = False, width: int | None = None) -> str:
    return "\n\n".join(_parts(drill, answers, width))


def _parts(drill: Drill, answers: bool, width: int | None) -> Iterator[str]:
    puzzle, found = drill.puzzle, marks_in(drill.answers if answers else ())
    yield f"{puzzle.id}\n{paragraph(task_of(drill), '', width)}"
    if answers:
        yield from (steps_text(chain, puzzle.grid, indent=1, width=width) for chain in drill.uses)
        yield paragraph(NEW_MARKS_KEY, "", width)
    board = board_text(puzzle, {**marks_in(puzzle.marks), **found}, new=found)
    yield textwrap.indent(board, "    ")
