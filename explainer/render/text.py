"""Walkthroughs, steps and boards as plain text."""

from __future__ import annotations

import textwrap
from collections.abc import Collection, Container, Iterable, Iterator, Sequence

from explainer.language.grammar import MOST_LISTED
from explainer.language.phrases import puzzle_name
from explainer.model.area import Area
from explainer.model.facts import Clue, cells_of
from explainer.model.geometry import Cell, Edge, Grid
from explainer.model.moves import moves_of
from explainer.model.plain_text import one_line
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.trace import SOLVED, Step, Trace
from explainer.render import story
from explainer.render.account import SOLVER, Account, account_of
from explainer.render.history import Marks, laid_over
from explainer.render.step_scenes import readable
from explainer.render.story import Passage

NEW_MARKS_KEY = "New lines are === and #, and new crosses are X."
CONFLICT_CAPTION = "The clues that cannot all hold:"

# By axis, then by whether the edge is a line: as an old mark, and as a new one.
_STROKES = {
    "H": {None: ("   ", "   "), True: ("---", "==="), False: (" x ", " X ")},
    "V": {None: (" ", " "), True: ("|", "#"), False: ("x", "X")},
}
_INDENT = "  "


def board_text(
    puzzle: Puzzle, marks: Marks, *, new: Collection[Edge] = (), area: Area | None = None
) -> str:
    """The board, or an area of it, with its labels. The `new` edges among `marks` stand out."""
    area = area or Area.whole(puzzle.grid)
    cols, fresh = range(area.left, area.right + 1), frozenset(new)
    margin = len(f"r{area.bottom} ")

    def stroke(edge: Edge) -> str:
        return _STROKES[edge.axis][marks.get(edge)][edge in fresh]

    lines = [
        " " * margin + "".join(f" c{col}".ljust(4) if col < 100 else f"c{col}" for col in cols)
    ]
    for row in range(area.top, area.bottom + 2):
        cells = [Cell(row, col) for col in cols]
        lines.append(" " * margin + "".join(f"+{stroke(cell.top)}" for cell in cells) + "+")
        if row <= area.bottom:
            clues = puzzle.clues[row - 1].replace(BLANK, " ")
            middle = "".join(f"{stroke(cell.left)} {clues[cell.col - 1]} " for cell in cells)
            lines.append(f"r{row}".ljust(margin) + middle + stroke(cells[-1].right))
    return "\n".join(line.rstrip() for line in lines)


def unlisted_clues(caption: str, clues: Sequence[Clue], grid: Grid) -> Iterator[tuple[str, str]]:
    """Clues that are too many for a sentence to name, alone on their part of the board."""
    if len(clues) > MOST_LISTED:
        rows = [[BLANK] * grid.cols for _ in range(grid.rows)]
        for clue in clues:
            rows[clue.cell.row - 1][clue.cell.col - 1] = str(clue.value)
        area = Area.around(clue.cell for clue in clues)
        yield caption, board_text(Puzzle(tuple(map("".join, rows))), {}, area=area)


def steps_text(
    steps: Iterable[Step], grid: Grid, *, indent: int = 0, width: int | None = None
) -> str:
    """A sentence to a bullet, with each case of a what-if set in under its supposition."""
    return "\n".join(
        paragraph(beat.text, _INDENT * (indent + beat.depth) + "- ", width)
        for beat in story.beats_of(steps, grid)
    )


def steps_board_text(puzzle: Puzzle, marks: Marks, steps: Collection[Step]) -> str:
    """The part of the board that these steps are about, with their marks made on `marks`."""
    grid, found = puzzle.grid, story.marks_found(steps)
    facts = (fact for step in steps for fact in step.premises + step.conclusions)
    cells = [cell for fact in facts for cell in cells_of(fact, grid)]
    heart = [grid.nearest_cell(edge) for edge in found]
    area = readable(Area.around(cells).grown(1, grid), heart, grid) if cells else None
    return board_text(puzzle, laid_over(found, marks), new=found, area=area)


def walkthrough_text(
    trace: Trace,
    *,
    level: str | None = None,
    key_moves: bool = False,
    moves: Container[int] | None = None,
    width: int | None = None,
) -> str:
    """The account if the trace is planned or a `level` is given, and otherwise the complete log.

    `moves` holds move numbers, from 1. Sentences are wrapped only if a `width` is given.
    """
    if level or trace.is_planned:
        account = account_of(trace, level or SOLVER, moves=moves, key_moves=key_moves)
        return "\n\n".join(_account(account, width))
    puzzle = trace.puzzle
    passages = story.passages_of(trace, key_moves=key_moves, moves=moves)
    parts = [
        f"{puzzle_name(puzzle)}\n{paragraph(story.opening(trace, moves_of(trace)), '', width)}"
    ]
    if passages:
        parts.append(board_text(puzzle, passages[0].before))
    if any(passage.moves[0].key for passage in passages):
        parts.append(paragraph(f"Each key move has a picture. {NEW_MARKS_KEY}", "", width))
    parts += (_passage(passage, puzzle, width) for passage in passages)
    if story.reaches_the_end(trace, passages):
        parts += _ending(trace, width)
    else:
        parts.append(f"The position after move {passages[-1].moves[-1].number}:")
        parts.append(board_text(puzzle, passages[-1].after))
    return "\n\n".join(parts)


def _account(account: Account, width: int | None) -> Iterator[str]:
    puzzle = account.trace.puzzle
    yield account.title
    yield paragraph(" ".join([one_line(account.intro), *account.opening]).strip(), "", width)
    for chapter in account.chapters:
        yield chapter.title
        for each in chapter.paragraphs:
            yield paragraph(" ".join(beat.text for beat in each.sentences), "", width)
            yield from (paragraph(one_line(remark), "", width) for remark in each.remarks)
            if each.pictured:
                yield steps_board_text(puzzle, each.before, each.steps)
    if account.ending:
        yield from _ending(account.trace, width)


def _passage(passage: Passage, puzzle: Puzzle, width: int | None) -> str:
    if passage.folded:
        return paragraph(f"{passage.label}: {passage.summary}", "", width)
    (move,) = passage.moves
    lines = [f"{passage.label}: {one_line(move.title)} (at {move.at}{', a key move' * move.key})"]
    lines.append(steps_text(move.lead or move.follow_ups, puzzle.grid, indent=1, width=width))
    if move.key:
        picture = steps_board_text(puzzle, passage.before, move.lead or move.follow_ups)
        lines.append(f"\n{textwrap.indent(picture, _INDENT * 2)}\n")
    if move.lead and move.follow_ups:
        lines += [
            f"{_INDENT}Then:",
            steps_text(move.follow_ups, puzzle.grid, indent=2, width=width),
        ]
    return "\n".join(lines).rstrip()


def _ending(trace: Trace, width: int | None) -> Iterator[str]:
    ending = story.ending_of(trace)
    yield paragraph(" ".join([f"{ending.title}.", *ending.sentences]), "", width)
    differing = story.differences(trace)
    for number, lines in enumerate(trace.solutions, 1):
        yield f"Solution {number}, with === and # where it differs:"
        yield board_text(trace.puzzle, dict.fromkeys(lines, True), new=differing)
    if not trace.solutions:
        loop = dict.fromkeys(trace.lines(), True)
        yield board_text(trace.puzzle, loop if trace.status == SOLVED else trace.position())
    for captioned in unlisted_clues(CONFLICT_CAPTION, trace.conflict, trace.puzzle.grid):
        yield from captioned


def paragraph(text: str, bullet: str, width: int | None) -> str:
    if width is None:
        return bullet + text
    room = max(width, len(bullet) + 20)
    return textwrap.fill(
        text,
        room,
        initial_indent=bullet,
        subsequent_indent=" " * len(bullet),
        break_on_hyphens=False,
    )
