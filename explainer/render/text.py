"""Walkthroughs, steps and boards as plain text."""

from __future__ import annotations

import textwrap
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from functools import partial, reduce
from itertools import zip_longest

from explainer.language.catalogue import say
from explainer.language.grammar import MOST_LISTED
from explainer.language.phrases import puzzle_name
from explainer.model.area import Area
from explainer.model.facts import Clue, Relation, cells_of
from explainer.model.geometry import Cell, Dot, Edge, Grid, Place
from explainer.model.moves import moves_of
from explainer.model.plain_text import one_line, paragraphs_in
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.trace import SOLVED, Step, Trace
from explainer.render import story
from explainer.render.account import SOLVER, Account, Block, account_of, blocks_of
from explainer.render.arguments import thoughts_of
from explainer.render.history import Marks, laid_over
from explainer.render.scene import Scene
from explainer.render.shading import PRIME, shades_of
from explainer.render.step_scenes import readable, steps_scene
from explainer.render.story import Passage

NEW_MARKS_KEY = "New lines are === and #, and new crosses are X."
_PICTURES_KEY = "In the pictures, new or supposed lines are === and #, and such crosses are X."
SHADES_KEY = "Cells marked i are inside and o outside; A and a are opposite colours."
_DOTS_KEY = "The marked dots, or those of the area, are *."
CONFLICT_CAPTION = "The clues that cannot all hold:"

# By axis, then by whether the edge is a line: as an old mark, and as a new one.
_STROKES = {
    "H": {None: ("   ", "   "), True: ("---", "==="), False: (" x ", " X ")},
    "V": {None: (" ", " "), True: ("|", "#"), False: ("x", "X")},
}
_INDENT = "  "
WIDTH = 100


def board_text(
    puzzle: Puzzle,
    marks: Marks,
    *,
    new: Collection[Edge] = (),
    area: Area | None = None,
    shades: Mapping[Cell, str] | None = None,
    starred: Container[Place] = (),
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
        dots = ["*" if Dot(row, col) in starred else "+" for col in range(area.left, cols.stop + 1)]
        tops = (dot + stroke(cell.top) for dot, cell in zip(dots, cells, strict=False))
        lines.append(" " * margin + "".join(tops) + dots[-1])
        if row <= area.bottom:
            clues = puzzle.clues[row - 1].replace(BLANK, " ")
            middle = "".join(
                f"{stroke(cell.left)} {clues[cell.col - 1]}{(shades or {}).get(cell, ' ')}"
                for cell in cells
            )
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
    """A thought to a bullet, with each case of a what-if set in under its supposition."""
    return _bullets(thoughts_of(steps, grid), indent, width)


def _bullets(beats: Iterable[story.Beat], indent: int, width: int | None) -> str:
    return "\n".join(
        paragraph(beat.text, _INDENT * (indent + beat.depth) + "- ", width) for beat in beats
    )


def steps_board_text(puzzle: Puzzle, marks: Marks, steps: Collection[Step]) -> str:
    """The part of the board that these steps are about, with their marks made on `marks`."""
    grid, found = puzzle.grid, story.marks_found(steps)
    facts = (fact for step in steps for fact in step.premises + step.conclusions)
    cells = [cell for fact in facts for cell in cells_of(fact, grid)]
    heart = [grid.nearest_cell(edge) for edge in found]
    area = readable(Area.around(cells).grown(1, grid), heart, grid) if cells else None
    scene = steps_scene(puzzle, marks, list(steps))
    board = board_text(puzzle, laid_over(found, marks), new=found, area=area, starred={*scene.area})
    return board + _ways_text(scene)


def _ways_text(scene: Scene) -> str:
    def drawn(way: Scene) -> str:
        tried = story.marks_in(way.supposed + way.found) | dict.fromkeys(way.differing, True)
        new = way.differing or tried
        return board_text(way.puzzle, {**way.marks, **tried}, new=new, area=way.window)

    join = partial(side_by_side, gap=f"  {say('unique.or')}  ")
    rows = [reduce(join, map(drawn, row)) for row in scene.ways()]
    twins, fillings = rows[: len(scene.twins)], rows[len(scene.twins) :]
    text = "".join(f"\n\n{say('unique.ways')}\n{pair}" for pair in twins)
    if fillings:
        text += f"\n\n{say('fillings.heading')}\n" + f"\n{say('unique.or')}\n".join(fillings)
    return text


def side_by_side(left: str, right: str, gap: str) -> str:
    """One above the other, if they are too wide."""
    rows = list(zip_longest(left.split("\n"), right.split("\n"), fillvalue=""))
    width = max(len(row) for row, _ in rows)
    if 2 * width + len(gap) > WIDTH:
        return f"{left}\n{gap.rstrip()}\n{right}"
    return "\n".join(
        f"{one:{width}}{gap if index == len(rows) // 2 else '':{len(gap)}}{other}".rstrip()
        for index, (one, other) in enumerate(rows)
    )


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
        parts += _ending(trace, story.ending_of(trace), width)
    else:
        parts.append(f"The position after move {passages[-1].moves[-1].number}:")
        parts.append(board_text(puzzle, passages[-1].after))
    return "\n\n".join(parts)


def _account(account: Account, width: int | None) -> Iterator[str]:
    puzzle, paragraphs = account.trace.puzzle, account.paragraphs
    yield account.title
    yield from _own_words(account.intro, "", width)
    yield paragraph(" ".join(account.opening), "", width)
    if paragraphs:
        yield board_text(puzzle, paragraphs[0].before)
    keys = [_PICTURES_KEY, SHADES_KEY, _DOTS_KEY]
    for chapter in account.chapters:
        heading = f"{chapter.title} ({chapter.label.lower()})"
        yield f"{heading}\n{'-' * min(len(heading), width or len(heading))}"
        for each in chapter.paragraphs:
            sums_up = each is chapter.paragraphs[-1] and not chapter.moves[0].key
            for block in blocks_of(account, each):
                if isinstance(block, Block):
                    said = " ".join(beat.text for beat in block.sentences)
                    yield paragraph(said, _INDENT * block.depth, width)
                # A verdict adds one mark to what its cases have shown.
                elif block.caption or not (each.key and each.moves[0].lead[-1].cases):
                    needed = {
                        SHADES_KEY: _shades(block.scene),
                        _PICTURES_KEY: _new_marks(block.scene),
                        _DOTS_KEY: [each for each in block.scene.area if isinstance(each, Dot)],
                    }
                    due = [key for key in keys if needed[key]]
                    keys = [key for key in keys if key not in due]
                    if block.caption:
                        yield paragraph(block.caption, _INDENT * 2, width)
                    yield textwrap.indent(scene_text(block.scene, whole=sums_up), _INDENT * 2)
                    if due:
                        yield paragraph(" ".join(due), _INDENT * 2, width)
            for remark in each.remarks:
                yield from _own_words(remark, "> ", width)
    if account.ending:
        yield from _ending(account.trace, account.ending, width)


def _own_words(text: str, bullet: str, width: int | None) -> Iterator[str]:
    return (paragraph(each, bullet, width) for each in paragraphs_in(text))


def _shades(scene: Scene) -> dict[Cell, str]:
    facts = scene.used + scene.supposed + scene.found + scene.assumed
    relations = [fact for fact in facts if isinstance(fact, Relation)]
    shades = shades_of(relations, scene.carriers, scene.puzzle.grid)
    # "in" and "out" by their initials, and a primed letter as a small one.
    return {c: name[0].lower() if PRIME in name else name[0] for c, name in shades.items()}


def _new_marks(scene: Scene) -> dict[Edge, bool]:
    return story.marks_in(scene.following + scene.assumed + scene.supposed + scene.found)


def scene_text(scene: Scene, *, whole: bool = False) -> str:
    """The part of the board that a scene is about, with its colours as letters."""
    new = _new_marks(scene)
    grid = scene.puzzle.grid
    focus = Area.whole(grid) if whole else scene.focus()
    area = readable(focus.grown(1, grid), [*map(grid.nearest_cell, new)], grid) if focus else None
    marks = laid_over(new, scene.marks)
    shades, starred = _shades(scene), frozenset(scene.area)
    board = board_text(scene.puzzle, marks, new=new, area=area, shades=shades, starred=starred)
    return board + _ways_text(scene)


def _passage(passage: Passage, puzzle: Puzzle, width: int | None) -> str:
    if passage.folded:
        return paragraph(f"{passage.label}: {passage.summary}", "", width)
    (move,) = passage.moves
    lines = [f"{passage.label}: {one_line(move.title)} (at {move.at}{', a key move' * move.key})"]
    lines.append(_bullets(story.beats_of(move.lead or move.follow_ups, puzzle.grid), 1, width))
    if move.key:
        picture = steps_board_text(puzzle, passage.before, move.lead or move.follow_ups)
        lines.append(f"\n{textwrap.indent(picture, _INDENT * 2)}\n")
    if move.lead and move.follow_ups:
        lines += [
            f"{_INDENT}Then:",
            _bullets(story.beats_of(move.follow_ups, puzzle.grid), 2, width),
        ]
    return "\n".join(lines).rstrip()


def _ending(trace: Trace, ending: story.Ending, width: int | None) -> Iterator[str]:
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
