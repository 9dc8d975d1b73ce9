"""A trace as a solver would write it up: an opening, chapters of paragraphs, and an ending."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import groupby

from attrs import field, frozen

from explainer.language.headings import chapter_titles
from explainer.language.phrases import puzzle_name
from explainer.model.errors import InputError
from explainer.model.moves import Move, chapters_of, moves_of
from explainer.model.plain_text import one_line
from explainer.model.trace import Step, Trace
from explainer.render import step_scenes, story
from explainer.render.history import History, Marks
from explainer.render.scene import Scene
from explainer.render.story import Beat, Ending

LEVELS = ("learner", "solver", "expert")
LEARNER, SOLVER, EXPERT = LEVELS


@frozen
class Paragraph:
    """A `key` one argues a key move, and any other tells a run of easier moves.

    It tells the `steps`, which take the marks from `before` to `after`. Its level may leave some
    of them unsaid. The `remarks` are the writer's own, and follow the sentences.
    """

    sentences: tuple[Beat, ...]
    moves: tuple[Move, ...]
    steps: tuple[Step, ...]
    before: Marks
    after: Marks
    key: bool = False
    pictured: bool = False
    remarks: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return story.moves_label(self.moves)


@frozen
class Chapter:
    """A key move and all that it opens, or else the opening. They are numbered from 1."""

    number: int
    title: str
    moves: tuple[Move, ...]
    paragraphs: tuple[Paragraph, ...]


@frozen
class Account:
    """The writer's `intro` comes before the `opening`. Cut short, it has no `ending`."""

    trace: Trace
    level: str
    title: str
    intro: str
    opening: tuple[str, ...]
    chapters: tuple[Chapter, ...]
    ending: Ending | None
    walks: step_scenes.Walks = field(eq=False, repr=False)

    @property
    def paragraphs(self) -> tuple[Paragraph, ...]:
        return tuple(each for chapter in self.chapters for each in chapter.paragraphs)


@frozen
class Picture:
    """It stands `after` so many of its paragraph's sentences."""

    scene: Scene
    after: int
    caption: str = ""


def account_of(
    trace: Trace,
    level: str = SOLVER,
    *,
    moves: Container[int] | None = None,
    key_moves: bool = False,
) -> Account:
    """`moves` holds the numbers of those to tell. With `key_moves`, the rest are only summed up."""
    if level not in LEVELS:
        raise InputError(f"there is no level {level!r}; the levels are {', '.join(LEVELS)}")
    every, grid = moves_of(trace), trace.puzzle.grid
    wanted = story.numbers_wanted(trace, every, moves)
    runs, history = chapters_of(every), History()
    history.add(story.marks_in(trace.puzzle.marks))
    chapters = []
    for number, (run, title) in enumerate(zip(runs, chapter_titles(runs, grid), strict=True), 1):
        paragraphs = tuple(_paragraphs(trace, run, wanted, history))
        if told := tuple(move for move in run if move.number in wanted):
            chapters.append(Chapter(number, title, told, paragraphs))
    return Account(
        trace=trace,
        level=level,
        title=one_line(trace.notes.title).strip() or puzzle_name(trace.puzzle),
        intro=trace.notes.intro.strip(),
        opening=(story.opening(trace, every),),
        chapters=tuple(chapters),
        ending=story.ending_of(trace) if not every or len(every) in wanted else None,
        walks=step_scenes.walks_in(trace.steps, grid),
    )


def _paragraphs(
    trace: Trace, run: tuple[Move, ...], wanted: Container[int], history: History
) -> Iterator[Paragraph]:
    notes = trace.notes
    for (is_wanted, key), group in groupby(run, lambda move: (move.number in wanted, move.key)):
        moves = tuple(group)
        steps = tuple(step for move in moves for step in move.steps)
        found = story.marks_found(steps)
        before, after = history.add({}), history.add(found)
        if is_wanted:
            beats = tuple(story.beats_of(steps, trace.puzzle.grid))
            pictured = key if notes.pictures is None else any(e in found for e in notes.pictures)
            remarks = tuple(notes.remarks[edge] for edge in found if edge in notes.remarks)
            yield Paragraph(beats, moves, steps, before, after, key, pictured, remarks)


def pictures_of(account: Account, paragraph: Paragraph) -> tuple[Picture, ...]:
    """Each case of a what-if, and then the whole. They are given even if it is not `pictured`."""
    puzzle, marks, walks = account.trace.puzzle, paragraph.before, account.walks
    if not paragraph.key:
        following = tuple(f for s in paragraph.steps for f in s.conclusions if not s.is_note)
        return (Picture(Scene(puzzle, marks, following=following), len(paragraph.sentences)),)
    move = paragraph.moves[0]
    ends = {id(step): at for at, beat in enumerate(paragraph.sentences, 1) for step in beat.steps}
    cases = step_scenes.case_scenes(puzzle, marks, move.lead, walks)
    whole = step_scenes.move_scene(puzzle, marks, move, walks)
    return (
        *(Picture(scene, ends[id(step)]) for step, scene in cases),
        Picture(whole, len(paragraph.sentences)),
    )
