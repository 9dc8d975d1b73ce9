"""A trace as a solver would write it up: an opening, chapters of paragraphs, and an ending."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence

from attrs import evolve, field, frozen

from explainer.language.catalogue import say
from explainer.language.grammar import counted, listed
from explainer.language.headings import chapter_titles
from explainer.language.phrases import puzzle_name
from explainer.model.errors import InputError
from explainer.model.facts import Fact, is_note
from explainer.model.moves import Move, chapters_of, moves_of
from explainer.model.plain_text import one_line
from explainer.model.sentence import joined
from explainer.model.tiers import PATTERNS, height
from explainer.model.trace import SOLVED, Step, Trace, marks_of
from explainer.render import step_scenes, story
from explainer.render.arguments import Arguer, Detail
from explainer.render.history import History, Marks
from explainer.render.overview import opening_of, parts_settled
from explainer.render.pictures import case_pictures
from explainer.render.runs import RunTeller, is_worth_a_clause
from explainer.render.scene import Scene
from explainer.render.story import Beat, Ending

LEVELS = ("learner", "solver", "expert")
LEARNER, SOLVER, EXPERT = LEVELS

_DETAIL = {LEARNER: Detail.FULL, SOLVER: Detail.SHORT, EXPERT: Detail.BARE}
_IDEAS_IN_A_PARAGRAPH = {LEARNER: 4, SOLVER: 9, EXPERT: 9}
_MOST_PARTS = 3
# In characters. A longer argument is broken where a new thread begins.
_LONG_BLOCK = 450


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

    @property
    def label(self) -> str:
        return story.moves_label(self.moves)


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


@frozen
class Block:
    """Sentences that run on as prose."""

    sentences: tuple[Beat, ...]

    @property
    def depth(self) -> int:
        """How many what-ifs it lies within, counting one that it opens."""
        return _level_of(self.sentences[0])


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
    writer, runs = _Writer(trace, every, level, wanted, key_moves), chapters_of(every)
    chapters = []
    for number, (run, title) in enumerate(zip(runs, chapter_titles(runs, grid), strict=True), 1):
        paragraphs = tuple(writer.paragraphs(run))
        if told := tuple(move for move in run if move.number in wanted):
            chapters.append(Chapter(number, title, told, paragraphs))
    return Account(
        trace=trace,
        level=level,
        title=one_line(trace.notes.title).strip() or puzzle_name(trace.puzzle),
        intro=trace.notes.intro.strip(),
        opening=tuple(opening_of(trace, every)),
        chapters=tuple(chapters),
        ending=story.ending_of(trace, retell_clash=False)
        if not every or len(every) in wanted
        else None,
        walks=step_scenes.walks_in(trace.steps, grid),
    )


class _Writer:
    """Give it each chapter's moves in turn, whether or not they are wanted."""

    def __init__(
        self, trace: Trace, every: Sequence[Move], level: str, wanted: set[int], key_moves: bool
    ) -> None:
        self._trace, self._level, self._wanted = trace, level, wanted
        self._sums_up = key_moves or (level == EXPERT and len(wanted) == len(every))
        self._last = len(every) if trace.status == SOLVED else None
        self._settled = parts_settled(trace, every)
        self._runs = RunTeller(trace.puzzle.grid, trace.technique_of)
        told = [move for move in reversed(every) if move.lead and move.number in wanted]
        self._firsts = set({move.technique.id: move.number for move in told}.values())
        self._recalled: dict[Fact, int] = {}
        self._last_cited = {
            note: move.number
            for move in every
            for step in move.lead
            for note in filter(is_note, step.premises)
        }
        self._history = History()
        self._history.add(story.marks_in(trace.puzzle.marks))

    def paragraphs(self, chapter: Sequence[Move]) -> Iterator[Paragraph]:
        notes = self._trace.notes
        for moves in self._groups(chapter):
            head, steps = moves[0], tuple(step for move in moves for step in move.steps)
            found = story.marks_found(steps)
            before, after = self._history.add({}), self._history.add(found)
            if head.number in self._wanted:
                known = len(self._runs.argued)
                beats = tuple(self._beats(moves, chapter))
                if notes.pictures is not None:
                    pictured = any(edge in found for edge in notes.pictures)
                else:
                    is_opening = moves[-1] is chapter[-1] and not chapter[0].key
                    is_opening = is_opening and any(move.lead for move in chapter)
                    is_new = len(self._runs.argued) > known
                    pictured = head.key or is_new or (is_opening and not self._sums_up)
                remarks = tuple(notes.remarks[edge] for edge in found if edge in notes.remarks)
                key = _is_argued(head)
                yield Paragraph(beats, moves, steps, before, after, key, pictured, remarks)
            for move in moves:
                stated = (fact for step in move.lead for fact in step.conclusions if is_note(fact))
                self._recalled.update(dict.fromkeys(stated, move.number))

    def _groups(self, chapter: Sequence[Move]) -> Iterator[tuple[Move, ...]]:
        group: list[Move] = []
        for move in chapter:
            if group and not self._goes_on(group, move):
                yield tuple(group)
                group = []
            group.append(move)
        yield tuple(group)

    def _goes_on(self, group: Sequence[Move], move: Move) -> bool:
        """Whether the move belongs in this paragraph."""
        last = group[-1]
        if (last.number in self._wanted) != (move.number in self._wanted):
            return False
        if self._is_singled_out(last) or self._is_singled_out(move) or _is_argued(move):
            return False
        if self._sums_up or not move.lead:
            return True
        if self._level == LEARNER and (
            move.number in self._firsts or group[0].number in self._firsts
        ):
            return False
        ideas = sum(bool(each.lead) for each in group)
        return not _is_argued(group[0]) and ideas < _IDEAS_IN_A_PARAGRAPH[self._level]

    def _is_singled_out(self, move: Move) -> bool:
        """The writer has something to say of it or to show, so it is told at any level."""
        notes = self._trace.notes
        edges = (mark.edge for mark in marks_of(move.steps))
        return any(edge in notes.remarks or edge in (notes.pictures or ()) for edge in edges)

    def _beats(self, moves: Sequence[Move], chapter: Sequence[Move]) -> Iterator[Beat]:
        head, rest = moves[0], [step for move in moves for step in move.steps]
        if _is_argued(head):
            # Where a pattern is the crux, its name is not enough.
            is_hard = height(head.technique.tier) > height(PATTERNS)
            detail = _DETAIL[self._level] if is_hard else Detail.FULL
            kept = {note for note, number in self._last_cited.items() if number > head.number}
            arguer = Arguer(self._trace.puzzle.grid, detail, self._recalled, kept)
            yield from arguer.beats(head.lead)
            del rest[: len(head.lead)]
        if not rest:
            return
        is_end = moves[-1].number == self._last
        if self._sums_up and (_is_argued(head) or not self._is_singled_out(head)):
            yield Beat(self._sum(moves, rest), rest[-1], earlier=tuple(rest[:-1]))
            return
        last = max((rest.index(move.lead[-1]) for move in moves[1:] if move.lead), default=-1)
        if head.lead and not _is_argued(head):
            last = max(last, len(head.lead) - 1)
        told, left = (rest[: last + 1], rest[last + 1 :]) if is_end else (rest, [])
        tell = self._runs.for_learner if self._level == LEARNER else self._runs.for_solver
        is_slight = _is_argued(head) and self._level != LEARNER and not is_worth_a_clause(told)
        beats = [] if is_slight else list(tell(told))
        if left:
            beats.append(Beat(say("account.finishes"), left[-1], earlier=tuple(left[:-1])))
        elif beats and not is_end and moves[-1] is chapter[-1] and (parts := self._parts(chapter)):
            said = joined([beats[-1].sentence, say("account.settles", parts=parts)], " ")
            beats[-1] = evolve(beats[-1], text=said)
        yield from beats

    def _sum(self, moves: Sequence[Move], steps: Sequence[Step]) -> str:
        if moves[-1].number == self._last:
            return say("account.easy-finish")
        if parts := self._parts(moves):
            key = (
                "account.opens-and-settles" if _is_argued(moves[0]) else "account.easy-and-settles"
            )
        else:
            key = "account.opens" if _is_argued(moves[0]) else "account.easy"
        edges = counted(len(marks_of(steps)), "more edge" if moves[0].number > 1 else "edge")
        return say(key, edges=edges, parts=parts)

    def _parts(self, moves: Sequence[Move]) -> str:
        """Those that these moves complete."""
        numbers = range(moves[0].number, moves[-1].number + 1)
        parts = [part for part, number in self._settled.items() if number in numbers]
        if len(parts) > _MOST_PARTS:
            return say("account.many-parts")
        return listed([say("account.part", part=say(f"part.{part}")) for part in parts])


def _is_argued(move: Move) -> bool:
    """A pattern that needs notes, or that ends in a clash, cannot just be named."""
    is_plain = not any(step.is_note or step.is_contradiction for step in move.lead)
    return bool(move.lead) and (move.key or not is_plain)


def pictures_of(account: Account, paragraph: Paragraph) -> tuple[Picture, ...]:
    """Each case of a what-if, and then the whole. They are given even if it is not `pictured`."""
    puzzle, marks, walks = account.trace.puzzle, paragraph.before, account.walks
    head, sentences = paragraph.moves[0], paragraph.sentences
    if not paragraph.key:
        if len(paragraph.moves) == 1:
            return (Picture(step_scenes.move_scene(puzzle, marks, head, walks), len(sentences)),)
        ideas = marks_of(step for move in paragraph.moves for step in move.lead)
        scene = Scene(puzzle, marks, found=ideas, following=marks_of(paragraph.steps))
        return (Picture(scene, len(sentences)),)
    ends = {id(step): at for at, beat in enumerate(sentences, 1) for step in beat.steps}
    cases = case_pictures(puzzle, marks, head.lead, walks)
    # What follows is left out, so that nothing stands in the picture but the argument.
    whole = step_scenes.steps_scene(puzzle, marks, head.lead, walks=walks)
    return (
        *(Picture(scene, ends[id(step)], caption) for step, scene, caption in cases),
        Picture(whole, len(sentences)),
    )


def blocks_of(account: Account, paragraph: Paragraph) -> Iterator[Block | Picture]:
    """In reading order. A case of a what-if is a block of its own, and so is what follows it."""
    pictures = pictures_of(account, paragraph) if paragraph.pictured else ()
    block: list[Beat] = []
    for number, beat in enumerate(paragraph.sentences, 1):
        # The last sentence of a case, or of the paragraph, does not stand alone.
        is_last = beat.step.is_contradiction or number == len(paragraph.sentences)
        is_fresh = not (is_last or any(is_note(f) for s in beat.steps[:1] for f in s.premises))
        is_long = paragraph.key and sum(len(each.text) for each in block) > _LONG_BLOCK
        if block and (beat.opens or beat.depth < _level_of(block[-1]) or (is_long and is_fresh)):
            yield Block(tuple(block))
            block = []
        block.append(beat)
        if here := [picture for picture in pictures if picture.after == number]:
            yield Block(tuple(block))
            yield from here
            block = []
    if block:
        yield Block(tuple(block))


def _level_of(beat: Beat) -> int:
    return beat.depth + bool(beat.opens)
