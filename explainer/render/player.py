"""The player's markup: every move as readable HTML, and the data that brings it to life."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby

from attrs import define, evolve, field, frozen
from markupsafe import Markup

from explainer.formats.puzzlink import puzzlink_url
from explainer.model.area import Area
from explainer.model.facts import Mark
from explainer.model.moves import Move
from explainer.model.trace import Trace
from explainer.render import step_scenes, story
from explainer.render.board import board_layers, board_svg
from explainer.render.frame import templates
from explainer.render.icons import bullet
from explainer.render.player_data import PlayerData
from explainer.render.scene import Scene
from explainer.render.story import Beat, Passage

# In characters: what pictures and links may add for readers without JavaScript, and the
# size that they may not take a player past.
_STILLS_BUDGET = 400_000
_PLAYER_BUDGET = 1_850_000
# A longer list of moves is folded into chapters, of about this many moves.
_FLAT_LIST = 40
_CHAPTER = range(10, 30)
_LARGEST_UNCROPPED = 10


@frozen
class Link:
    """In `url`, the player puts the move's puzz.link position, escaped, for `{position}`."""

    label: str
    url: str


Links = Callable[[Move], Iterable[Link]]


@define
class _Entry:
    """A move as the template shows it."""

    move: Move
    passage: Passage
    scene: Scene
    lead: list[Beat]
    follow_ups: list[Beat]
    links: list[Link]
    stills: list[Markup] = field(factory=list)
    position_url: str = ""


def player_html(
    trace: Trace,
    *,
    key_moves: bool = False,
    links: Links | None = None,
    prefix: str = "",
    fill_page: bool = False,
    heading: int = 2,
    stills: bool = True,
) -> str:
    """One player, for a page that has `player_css()` and `player_js()`.

    Players on one page need different `prefix`es, which start their ids and fragments. One that
    may `fill_page` takes the window's height and the arrow keys. `stills` are the pictures for
    readers without JavaScript.
    """
    puzzle, data = trace.puzzle, PlayerData(trace.puzzle)
    start, ends = Scene(puzzle, story.marks_in(puzzle.marks)), step_scenes.ending_scenes(trace)
    walks = step_scenes.walks_in(trace.steps, puzzle.grid)
    for mark in puzzle.marks:
        data.decide(mark, 0)
    data.add([start])
    entries = [_entry(trace, each, walks, data, links) for each in story.passages_of(trace)]
    solutions = range(1, len(trace.solutions) + 1)
    data.add([ends[0], *ends[: len(solutions)]], stops=solutions or (0,))

    beats = (beat for entry in entries for beat in entry.lead + entry.follow_ups)
    icons = {icon: number for number, icon in enumerate(dict.fromkeys(map(bullet, beats)))}
    render = partial(
        templates().get_template("player.html").render,
        prefix=prefix,
        heading=f"h{heading}",
        fill_page=fill_page,
        key_moves=key_moves,
        puzzle=puzzle,
        board=Markup(board_layers(start, Area.whole(puzzle.grid))),
        opening=story.opening(trace, [entry.move for entry in entries]),
        ending=story.ending_of(trace),
        solutions=solutions,
        start_stills=[_still(start)] * stills,
        end_stills=[_still(scene) for scene in ends if stills],
        entries=entries,
        runs=[list(run) for _, run in groupby(entries, lambda entry: entry.move.key)],
        chapters=list(_chapters([entry.move for entry in entries])),
        icons={Markup(icon): number for icon, number in icons.items()},
        icon_of=lambda beat: icons[bullet(beat)],
        moves_label=story.moves_label,
        puzzle_url=puzzlink_url(evolve(puzzle, marks=())),
        data=Markup(_script_safe(json.dumps(data.to_json(), separators=(",", ":")))),
    )
    # The data is now text, and its lists are half of what a large page holds.
    del data
    bare = render()
    room = min(_STILLS_BUDGET, _PLAYER_BUDGET - len(bare))
    if not stills or room <= 0:
        return bare
    _add_stills(entries, walks, room)
    return render()


def _entry(
    trace: Trace, passage: Passage, walks: step_scenes.Walks, data: PlayerData, links: Links | None
) -> _Entry:
    (move,), puzzle = passage.moves, trace.puzzle
    whole = step_scenes.move_scene(puzzle, passage.before, move, walks)
    lead = list(story.beats_of(move.lead, puzzle.grid))
    follow_ups = list(story.beats_of(move.follow_ups, puzzle.grid))
    frames = (
        scene for _, scene in step_scenes.beat_scenes(puzzle, passage.before, move.steps, walks)
    )
    # A what-if is played a sentence at a time, and the whole move stands for its verdict.
    played = range(1, len(lead)) if any(beat.opens for beat in lead) else ()
    data.add(chain([whole], frames), stops=[*played, 0], key=move.key)
    for frame, beat in enumerate(lead + follow_ups, 1):
        for fact in beat.facts:
            if isinstance(fact, Mark) and not (beat.depth or beat.opens):
                data.decide(fact, frame)
    return _Entry(move, passage, whole, lead, follow_ups, list(links(move)) if links else [])


def _add_stills(entries: Sequence[_Entry], walks: step_scenes.Walks, room: int) -> None:
    """Key moves come first, since a large board has no room for a picture of every move."""
    for entry in sorted(entries, key=lambda entry: (not entry.move.key, not entry.move.lead)):
        puzzle, before = entry.scene.puzzle, entry.passage.before
        cases = [
            scene for _, scene in step_scenes.case_scenes(puzzle, before, entry.move.lead, walks)
        ]
        large = max(puzzle.rows, puzzle.cols) > _LARGEST_UNCROPPED
        stills = [_still(step_scenes.windowed(s) if large else s) for s in (*cases, entry.scene)]
        marks = (Mark(edge, line) for edge, line in before.items())
        url = "" if large else puzzlink_url(evolve(puzzle, marks=marks))
        room -= sum(map(len, stills)) + len(url)
        if room < 0:
            return
        entry.stills, entry.position_url = stills, url


def _still(scene: Scene) -> Markup:
    return Markup(board_svg(scene, standalone=False))


def _chapters(moves: Sequence[Move]) -> Iterator[list[Move]]:
    """A chapter begins at a key move, where there is one near."""
    chapter: list[Move] = []
    for move in moves:
        enough = _CHAPTER.start if move.key else _CHAPTER.stop
        if len(moves) > _FLAT_LIST and len(chapter) >= enough:
            yield chapter
            chapter = []
        chapter.append(move)
    if chapter:
        yield chapter


def _script_safe(text: str) -> str:
    return text.replace("</", "<\\/").replace("<!", "\\u003c!")
