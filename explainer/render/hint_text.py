"""A hint, and the reason for one edge, as plain text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator

from explainer.language.catalogue import say
from explainer.language.grammar import listed
from explainer.language.phrases import Phrases
from explainer.model.area import Area
from explainer.model.facts import Mark, cells_of
from explainer.model.hint import HINT, MISTAKE, Hint
from explainer.model.plain_text import one_line
from explainer.model.trace import Trace
from explainer.render import story
from explainer.render.text import (
    CONFLICT_CAPTION,
    NEW_MARKS_KEY,
    board_text,
    steps_board_text,
    steps_text,
    unlisted_clues,
    walkthrough_text,
)


def hint_text(hint: Hint, *, width: int | None = None) -> str:
    """All that the hint holds. Sentences are wrapped only if a `width` is given."""
    parts = [_wrapped(sentence, width) for sentence in (hint.caution, hint.text) if sentence]
    if hint.steps:
        parts.append(steps_text(hint.steps, hint.puzzle.grid, indent=1, width=width))
    for caption, picture in _pictures(hint):
        parts += [_wrapped(caption, width), textwrap.indent(picture, "    ")]
    return "\n\n".join(parts)


def _pictures(hint: Hint) -> Iterator[tuple[str, str]]:
    puzzle, grid = hint.puzzle, hint.puzzle.grid
    marks = story.marks_in(puzzle.marks)
    if hint.status == HINT and hint.steps:
        yield NEW_MARKS_KEY, steps_board_text(puzzle, marks, hint.steps)
    if hint.status == MISTAKE and (blamed := hint.mistakes + hint.incompatible):
        area = Area.around(cell for mark in blamed for cell in cells_of(mark, grid)).grown(2, grid)
        what = "The marks in question are" if hint.incompatible else "What is wrong is"
        yield (
            f"{what} {_drawn_as(blamed)}:",
            board_text(puzzle, marks, new=story.marks_in(blamed), area=area),
        )
    if hint.status != HINT and (found := story.marks_found(hint.steps)):
        # Other wrong marks play no part, and would seem to.
        aside = {*hint.mistakes} - {hint.explained}
        kept = story.marks_in(mark for mark in puzzle.marks if mark not in aside)
        heavy = _drawn_as(Mark(edge, line) for edge, line in found.items())
        yield f"What these steps find is {heavy}:", steps_board_text(puzzle, kept, hint.steps)
    yield from unlisted_clues(CONFLICT_CAPTION, hint.conflict, grid)
    if len(hint.solutions) > 1:
        differing = set(hint.solutions[0]) ^ set(hint.solutions[1])
        area = Area.around(grid.nearest_cell(edge) for edge in differing).grown(1, grid)
        for caption, lines in zip(("One way:", "Another:"), hint.solutions, strict=False):
            drawn = dict.fromkeys(lines, True)
            yield caption, board_text(puzzle, {**marks, **drawn}, new=differing, area=area)


def why_text(trace: Trace, answer: Mark | None, *, width: int | None = None) -> str:
    """Of a trace that is cut down to this answer. With no answer, it tells why there is none."""
    if not answer:
        if trace.steps or trace.solutions:
            return walkthrough_text(trace, width=width)
        return _wrapped(f"{trace.reason} {trace.caution}".strip(), width)
    puzzle, edge = trace.puzzle, answer.edge
    phrases = Phrases(puzzle.grid, echo=trace.steps[-1].sentence)
    own = {step.rule for step in trace.steps}
    ideas = [each for each in reversed(trace.techniques) if each.id in own and not each.routine]
    opening = f"{say('why.answer', fact=phrases.fact(answer))} {story.why_opening(trace, ideas)}"
    marks = {**story.marks_in(puzzle.marks), **story.marks_found(trace.steps)}
    facts = (fact for step in trace.steps for fact in step.premises + step.conclusions)
    area = Area.around(cell for fact in facts for cell in cells_of(fact, puzzle.grid))
    picture = board_text(puzzle, marks, new=[edge], area=area.grown(1, puzzle.grid))
    name = phrases.place(edge)
    return "\n\n".join(
        [
            _wrapped(f"{opening} {story.on_uniqueness(trace)}".strip(), width),
            steps_text(trace.steps, puzzle.grid, indent=1, width=width),
            _wrapped(f"After these steps, with {name} {_drawn_as([answer])}:", width),
            textwrap.indent(picture, "    "),
        ]
    )


def _drawn_as(marks: Iterable[Mark]) -> str:
    strokes = {("===" if m.edge.axis == "H" else "#") if m.line else "X" for m in marks}
    return f"drawn as {listed(sorted(strokes))}"


def _wrapped(text: str, width: int | None) -> str:
    text = one_line(text)
    return textwrap.fill(text, width, break_on_hyphens=False) if width else text
