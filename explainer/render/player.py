"""The player's markup: every move as readable HTML, and the data that brings it to life."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby

from attrs import define, evolve, field, frozen
from markupsafe import Markup

from explainer.formats.puzzlink import puzzlink_url
from explainer.model.area import Area
from explainer.model.facts import Mark
from explainer.model.moves import Move
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Step, Trace
from explainer.render import step_scenes, story
from explainer.render.account import SOLVER
from explainer.render.board import board_layers, board_svg, ways_svg
from explainer.render.citations import Citations
from explainer.render.frame import templates
from explainer.render.icons import bullet
from explainer.render.player_account import Level, levels_of
from explainer.render.player_data import Json, PlayerData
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


@frozen
class _Still:
    """A picture for readers without JavaScript. Each level that has it shows the one `svg`."""

    svg: Markup

    @classmethod
    def of(cls, scene: Scene) -> _Still:
        return cls(Markup(board_svg(scene, standalone=False)))

    @classmethod
    def of_move(cls, scene: Scene) -> _Still:
        return cls.of(step_scenes.windowed(scene) if _is_large(scene.puzzle) else scene)

    @property
    def frame(self) -> Markup:
        """The label and size of the picture, as attributes."""
        return self.svg[self.svg.index(" role=") : self.svg.index(" viewBox=")]

    @property
    def size(self) -> str:
        return " ".join(re.findall(r' (?:width|height)="(\d+)"', self.frame))


@define
class _Entry:
    """A move as the template shows it."""

    move: Move
    passage: Passage
    scene: Scene
    lead: list[Beat]
    follow_ups: list[Beat]
    links: list[Link]
    stills: list[_Still] = field(factory=list)
    position_url: str = ""


def player_html(
    trace: Trace,
    *,
    level: str = SOLVER,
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
    readers without JavaScript. A planned trace opens as its account, at this `level`.
    """
    puzzle, data = trace.puzzle, PlayerData(trace.puzzle)
    start, ends = Scene(puzzle, story.marks_in(puzzle.marks)), step_scenes.ending_scenes(trace)
    walks = step_scenes.walks_in(trace.steps, puzzle.grid)
    for mark in puzzle.marks:
        data.decide(mark, 0)
    data.add([start])
    citations = Citations(puzzle)
    entries = [
        _entry(trace, each, walks, data, citations, links) for each in story.passages_of(trace)
    ]
    solutions = range(1, len(trace.solutions) + 1)
    data.add([ends[0], *ends[: len(solutions)]], stops=solutions or (0,))

    levels = levels_of(trace, citations, data, level, key_moves) if trace.is_planned else []
    told = [each for it in levels for _, paragraphs in it.chapters for each in paragraphs]
    beats = [beat for entry in entries for beat in entry.lead + entry.follow_ups]
    beats += (beat for each in told if each.paragraph.key for beat in each.paragraph.sentences)
    drawn: dict[int, list[_Still]] = {}
    icons = {icon: number for number, icon in enumerate(dict.fromkeys(map(bullet, beats)))}
    render = partial(
        templates().get_template("player.html").render,
        prefix=prefix,
        heading=f"h{heading}",
        fill_page=fill_page,
        key_moves=key_moves,
        puzzle=puzzle,
        level=level,
        levels=levels,
        drawn=drawn,
        legend={meaning: Markup(icon) for meaning, icon in data.key().items()},
        board=Markup(board_layers(start, Area.whole(puzzle.grid))),
        opening=story.opening(trace, [entry.move for entry in entries]),
        ending=story.ending_of(trace),
        solutions=solutions,
        start_stills=[_Still.of(start)] * stills,
        end_stills=[_Still.of(scene) for scene in ends if stills],
        entries=entries,
        runs=[list(run) for _, run in groupby(entries, lambda entry: entry.move.key)],
        chapters=list(_chapters([entry.move for entry in entries])),
        icons={Markup(icon): number for icon, number in icons.items()},
        icon_of=lambda beat: icons[bullet(beat)],
        ways_of=lambda beat: map(Markup, ways_svg(_ways_scene(puzzle, beat.step))),
        moves_label=story.moves_label,
        puzzle_url=puzzlink_url(evolve(puzzle, marks=())),
        data=Markup(_script_safe({**data.to_json(), "facts": citations.facts})),
    )
    # The data is now text, and its lists are half of what a large page holds.
    del data
    bare = render()
    room = min(_STILLS_BUDGET, _PLAYER_BUDGET - len(bare))
    if not stills or room <= 0:
        return bare
    if levels:
        drawn.update(_account_stills(levels, level, room))
    else:
        _add_stills(entries, walks, room)
    return render()


def _entry(
    trace: Trace,
    passage: Passage,
    walks: step_scenes.Walks,
    data: PlayerData,
    citations: Citations,
    links: Links | None,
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
    reasons = citations.add(move.number, lead + follow_ups)
    data.add(chain([whole], frames), stops=[*played, 0], key=move.key, reasons=reasons)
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
        stills = [_Still.of_move(scene) for scene in (*cases, entry.scene)]
        marks = (Mark(edge, line) for edge, line in before.items())
        url = "" if _is_large(puzzle) else puzzlink_url(evolve(puzzle, marks=marks))
        room -= sum(len(still.svg) for still in stills) + len(url)
        if room < 0:
            return
        entry.stills, entry.position_url = stills, url


def _account_stills(
    levels: Sequence[Level], first: str, room: int
) -> Iterator[tuple[int, list[_Still]]]:
    """By the number of their view, while there is room. The `first` level is served first."""
    ordered = sorted(levels, key=lambda level: level.account.level != first)
    told = (each for level in ordered for _, paragraphs in level.chapters for each in paragraphs)
    for view, pictures in {it.view: it.pictures for it in told if it.paragraph.pictured}.items():
        stills = [_Still.of_move(picture.scene) for picture in pictures]
        room -= sum(len(still.svg) + len(levels) * len(still.frame) for still in stills)
        if room < 0:
            return
        yield view, stills


def _ways_scene(puzzle: Puzzle, step: Step) -> Scene:
    return Scene(puzzle, story.marks_in(step.premises), twins=step.twins, fillings=step.fillings)


def _is_large(puzzle: Puzzle) -> bool:
    return max(puzzle.rows, puzzle.cols) > _LARGEST_UNCROPPED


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


def _script_safe(data: Json) -> str:
    text = json.dumps(data, separators=(",", ":"))
    return text.replace("</", "<\\/").replace("<!", "\\u003c!")
