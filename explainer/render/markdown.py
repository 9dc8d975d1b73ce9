"""A walkthrough as Markdown, with its pictures, for a blog or a forum."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from itertools import count
from urllib.parse import quote

from attrs import define, evolve, field

from explainer.formats.puzzlink import puzzlink_url
from explainer.language.catalogue import messages, say
from explainer.language.phrases import puzzle_name
from explainer.model.geometry import Grid
from explainer.model.moves import moves_of
from explainer.model.plain_text import one_line, paragraphs_in
from explainer.model.puzzle import Puzzle
from explainer.model.sentence import CELL, RESULT, TECHNIQUE, pieces
from explainer.model.trace import Step, Trace
from explainer.render import step_scenes, story
from explainer.render.account import SOLVER, Account, Block, Paragraph, account_of, blocks_of
from explainer.render.board import alt_text, board_svg
from explainer.render.history import Marks
from explainer.render.pictures import case_pictures
from explainer.render.png import to_png
from explainer.render.scene import Scene
from explainer.render.stamps import stamps_of
from explainer.render.story import Beat, Passage

_KEY = "In the pictures, amber is what a move uses and blue is what it finds."
_WHAT_IF_KEY = " Dashed violet marks are only supposed, and red is where they clash."
# What could start markup in a line, or at its start.
_MARKUP = re.compile(r"[\\`*_\[\]#~|$!]|^[-+=]|(?<=\d)[.)](?=\s|$)")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


@define
class _Album:
    """Keeps the pictures, and gives the Markdown that shows each."""

    folder: str
    crop: bool
    png: bool
    files: dict[str, bytes] = field(factory=dict)
    _explained: set[str] = field(factory=set)

    def key_to(self, scene: Scene) -> list[str]:
        """A line on the marks that no picture before has shown, if there are any."""
        keys = dict.fromkeys(f"key.{stamp.meaning}" for stamp in stamps_of(scene))
        new = [key for key in keys if key in messages() and key not in self._explained]
        self._explained.update(new)
        return [f"*{_escaped(' '.join(map(say, new)))}*"] * bool(new)

    def add(self, stem: str, scene: Scene, *, whole: bool = False) -> str:
        scene = step_scenes.windowed(scene) if self.crop and not whole else scene
        name, svg = f"{stem}.{'png' if self.png else 'svg'}", board_svg(scene)
        self.files[name] = to_png(svg) if self.png else svg.encode()
        path = f"{self.folder.rstrip('/')}/{name}" if self.folder else name
        return f"![{_escaped(alt_text(scene))}]({quote(path)})"


def walkthrough_markdown(
    trace: Trace,
    *,
    picture_folder: str,
    level: str | None = None,
    key_moves: bool = False,
    moves: Container[int] | None = None,
    crop: bool = False,
    spoilers: bool = False,
    png: bool = False,
) -> tuple[str, dict[str, bytes]]:
    """The text, and its pictures by file name. The text looks for them in `picture_folder`."""
    puzzle = trace.puzzle
    album = _Album(picture_folder, crop or step_scenes.is_too_large(puzzle.grid), png)
    if level or trace.is_planned:
        account = account_of(trace, level or SOLVER, moves=moves, key_moves=key_moves)
        return "\n\n".join(_account(account, album, spoilers)) + "\n", album.files
    passages = story.passages_of(trace, key_moves=key_moves, moves=moves)
    start = passages[0].before if passages else story.marks_in(puzzle.marks)
    parts = [
        f"# {_escaped(puzzle_name(puzzle))}",
        _escaped(story.opening(trace, moves_of(trace))),
        *_start(puzzle, start, [step for passage in passages for step in passage.steps], album),
    ]
    walks = step_scenes.walks_in(trace.steps, puzzle.grid)
    for passage in passages:
        title = "" if passage.folded else passage.moves[0].title
        title += " (key move)" * passage.moves[0].key
        parts += _section(passage.label, title, _passage(passage, puzzle, walks, album), spoilers)
    if story.reaches_the_end(trace, passages):
        parts += _ending(trace, story.ending_of(trace), album, spoilers)
    return "\n\n".join(parts) + "\n", album.files


def _account(account: Account, album: _Album, spoilers: bool) -> Iterator[str]:
    puzzle, paragraphs = account.trace.puzzle, account.paragraphs
    start = paragraphs[0].before if paragraphs else story.marks_in(puzzle.marks)
    opening = _escaped(" ".join(account.opening))
    yield f"# {_escaped(account.title)}"
    yield from map(_escaped, paragraphs_in(account.intro))
    # The opening names the crux, which is a spoiler too.
    yield from _section("Overview", "", [opening], True) if spoilers else [opening]
    yield from _start(puzzle, start, [s for p in paragraphs if p.pictured for s in p.steps], album)
    for chapter in account.chapters:
        body = [part for each in chapter.paragraphs for part in _paragraph(account, each, album)]
        if spoilers:
            yield from _section(chapter.label, chapter.title, body, spoilers)
        else:
            yield from (f"## {_escaped(chapter.title)} ({chapter.label.lower()})", *body)
    if account.ending:
        yield from _ending(account.trace, account.ending, album, spoilers)


def _start(puzzle: Puzzle, marks: Marks, shown: Sequence[Step], album: _Album) -> Iterator[str]:
    yield album.add("start", Scene(puzzle, marks), whole=True)
    yield f"[Play it on puzz.link]({puzzlink_url(evolve(puzzle, marks=()))})."
    if shown:
        yield _KEY + _WHAT_IF_KEY * any(step.cases for step in shown)


def _paragraph(account: Account, paragraph: Paragraph, album: _Album) -> Iterator[str]:
    stem, cases = f"move-{paragraph.moves[0].number:03}", count(1)
    verdict = paragraph.moves[0].lead[-1] if paragraph.key else None
    for block in blocks_of(account, paragraph):
        if isinstance(block, Block):
            said = (
                _sentence(
                    beat, (RESULT,) if beat.step is verdict and not beat.opens else (TECHNIQUE,)
                )
                for beat in block.sentences
            )
            yield "> " * block.depth + " ".join(said)
            continue
        if block.caption:
            yield f"*{_escaped(block.caption)}*"
            yield album.add(f"{stem}-case-{next(cases)}", block.scene)
        else:
            yield album.add(stem, block.scene)
        yield from album.key_to(block.scene)
    for remark in paragraph.remarks:
        yield from map(_escaped, paragraphs_in(remark))


def _ending(trace: Trace, ending: story.Ending, album: _Album, spoiler: bool) -> list[str]:
    body = [_escaped(sentence) for sentence in ending.sentences]
    for number, scene in enumerate(step_scenes.ending_scenes(trace), 1):
        body += [f"Solution {number}, with violet where it differs:"] * bool(trace.solutions)
        body.append(album.add(f"end-{number}" if trace.solutions else "end", scene, whole=True))
    return _section("The end", ending.title, body, spoiler)


def _section(label: str, title: str, body: Iterable[str], spoiler: bool) -> list[str]:
    """A technique's name is a hint in itself, so a spoiler hides the title too."""
    if spoiler:
        named = [f"**{_escaped(title)}**"] * bool(title)
        return [f"<details>\n<summary>{label}</summary>", *named, *body, "</details>"]
    return [f"## {label}: {_escaped(title)}" if title else f"## {label}", *body]


def _passage(
    passage: Passage, puzzle: Puzzle, walks: step_scenes.Walks, album: _Album
) -> Iterator[str]:
    move, stem = passage.moves[0], f"move-{passage.moves[0].number:03}"
    if passage.folded:
        found = tuple(
            fact for step in passage.steps if not step.is_note for fact in step.conclusions
        )
        scene = Scene(puzzle, passage.before, following=found)
        # A run has no heart to look at, so it is shown whole or not at all.
        if not step_scenes.is_too_large(step_scenes.cropped(scene).window or puzzle.grid):
            yield album.add(stem, scene)
        yield _escaped(passage.summary)
        return
    whole = album.add(stem, step_scenes.move_scene(puzzle, passage.before, move, walks))
    cases = case_pictures(puzzle, passage.before, move.lead, walks)
    pictures: defaultdict[int, list[str]] = defaultdict(list)
    for number, (step, scene, _) in enumerate(cases, 1):
        pictures[id(step)].append(album.add(f"{stem}-case-{number}", scene))
    # A what-if's picture follows its case, and the move's own follows the verdict.
    told = _bullets(move.lead or move.follow_ups, puzzle.grid, pictures)
    yield from (told, whole) if pictures else (whole, told)
    if move.lead and move.follow_ups:
        yield "Then:"
        yield _bullets(move.follow_ups, puzzle.grid, {})


def _bullets(steps: Iterable[Step], grid: Grid, pictures: Mapping[int, list[str]]) -> str:
    lines = []
    for beat in story.beats_of(steps, grid):
        lines.append(f"{'  ' * beat.depth}- {_sentence(beat)}")
        if not beat.opens and id(beat.step) in pictures:
            lines.append(f"\n  {' '.join(pictures[id(beat.step)])}\n")
    return "\n".join(lines)


def _sentence(beat: Beat, stressed: Collection[str] = (CELL, RESULT)) -> str:
    # Spaces at the start would make a block of code, or hide markup from `_escaped`.
    said = beat.text.strip() if beat.text.startswith(" ") else beat.sentence
    return "".join(
        f"**{_escaped(text)}**" if kind else _escaped(text) for kind, text in pieces(said, stressed)
    ).rstrip()


def _escaped(text: str) -> str:
    line = one_line(text)

    def escape(found: re.Match[str]) -> str:
        is_prose = found[0] in ".)" and not line[: found.start()].strip().isdigit()
        return found[0] if is_prose else f"\\{found[0]}"

    return _MARKUP.sub(escape, line).translate(_ENTITIES)
