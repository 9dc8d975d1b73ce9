"""A walkthrough as Markdown, with its pictures, for a blog or a forum."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from urllib.parse import quote

from attrs import define, evolve, field

from explainer.formats.puzzlink import puzzlink_url
from explainer.language.phrases import puzzle_name
from explainer.model.geometry import Grid
from explainer.model.moves import moves_of
from explainer.model.plain_text import one_line
from explainer.model.puzzle import Puzzle
from explainer.model.sentence import pieces
from explainer.model.trace import Step, Trace
from explainer.render import step_scenes, story
from explainer.render.account import SOLVER, Account, account_of, pictures_of
from explainer.render.board import alt_text, board_svg
from explainer.render.png import to_png
from explainer.render.scene import Scene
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
    what_if = any(step.cases for passage in passages for step in passage.steps)
    parts = [
        f"# {_escaped(puzzle_name(puzzle))}",
        _escaped(story.opening(trace, moves_of(trace))),
        album.add("start", Scene(puzzle, start), whole=True),
        f"[Play it on puzz.link]({puzzlink_url(evolve(puzzle, marks=()))}).",
        *[_KEY + _WHAT_IF_KEY * what_if] * bool(passages),
    ]
    walks = step_scenes.walks_in(trace.steps, puzzle.grid)
    for passage in passages:
        title = "" if passage.folded else passage.moves[0].title
        title += " (key move)" * passage.moves[0].key
        parts += _section(passage.label, title, _passage(passage, puzzle, walks, album), spoilers)
    if story.reaches_the_end(trace, passages):
        parts += _ending(trace, album, spoilers)
    return "\n\n".join(parts) + "\n", album.files


def _account(account: Account, album: _Album, spoilers: bool) -> Iterator[str]:
    yield f"# {_escaped(account.title)}"
    yield _escaped(" ".join([account.intro, *account.opening]).strip())
    for chapter in account.chapters:
        body = []
        for each in chapter.paragraphs:
            body.append(" ".join(map(_sentence, each.sentences)))
            body += map(_escaped, each.remarks)
            for number, picture in enumerate(pictures_of(account, each) if each.pictured else ()):
                body.append(album.add(f"move-{each.moves[0].number:03}-{number}", picture.scene))
        yield from _section(f"Chapter {chapter.number}", chapter.title, body, spoilers)
    if account.ending:
        yield from _ending(account.trace, album, spoilers)


def _ending(trace: Trace, album: _Album, spoiler: bool) -> list[str]:
    ending = story.ending_of(trace)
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
    cases = step_scenes.case_scenes(puzzle, passage.before, move.lead, walks)
    pictures = {
        id(step): album.add(f"{stem}-case-{number}", scene)
        for number, (step, scene) in enumerate(cases, 1)
    }
    # A what-if's picture follows its case, and the move's own follows the verdict.
    told = _bullets(move.lead or move.follow_ups, puzzle.grid, pictures)
    yield from (told, whole) if pictures else (whole, told)
    if move.lead and move.follow_ups:
        yield "Then:"
        yield _bullets(move.follow_ups, puzzle.grid, {})


def _bullets(steps: Iterable[Step], grid: Grid, pictures: dict[int, str]) -> str:
    lines = []
    for beat in story.beats_of(steps, grid):
        lines.append(f"{'  ' * beat.depth}- {_sentence(beat)}")
        if not beat.opens and id(beat.step) in pictures:
            lines.append(f"\n  {pictures[id(beat.step)]}\n")
    return "\n".join(lines)


def _sentence(beat: Beat) -> str:
    # Spaces at the start would make a block of code, or hide markup from `_escaped`.
    said = beat.text.strip() if beat.text.startswith(" ") else beat.sentence
    return "".join(
        f"**{_escaped(text)}**" if kind else _escaped(text) for kind, text in pieces(said)
    ).rstrip()


def _escaped(text: str) -> str:
    line = one_line(text)

    def escape(found: re.Match[str]) -> str:
        is_prose = found[0] in ".)" and not line[: found.start()].strip().isdigit()
        return found[0] if is_prose else f"\\{found[0]}"

    return _MARKUP.sub(escape, line).translate(_ENTITIES)
