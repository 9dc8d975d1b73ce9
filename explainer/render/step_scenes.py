"""Scenes of steps, of moves and of endings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import evolve

from explainer.model.area import Area
from explainer.model.facts import CONTRADICTION, Fact, Mark, Relation, cells_of, is_note
from explainer.model.geometry import Cell, Dot, Edge, Grid, Place
from explainer.model.moves import Move, moves_of
from explainer.model.puzzle import Puzzle
from explainer.model.sentence import AREA
from explainer.model.trace import SOLVED, Step, Trace
from explainer.render.history import Marks, laid_over
from explainer.render.scene import Clash, Scene
from explainer.render.shading import walk_of
from explainer.render.story import Beat, beats_of, differences, marks_found, marks_in

# For each relation, the edges and relations on the walk that showed it, if a walk did.
Walks = Mapping[Fact, tuple[Fact, ...]]

CROP_MARGIN = 2
_HEART_MARGIN = 6
_MOST_TWINS = 2
# In cells. A picture of more than this cannot be read, and one for each move would fill a disk.
LARGEST_PICTURE = 40 * 40


def walks_in(steps: Iterable[Step], grid: Grid) -> dict[Fact, tuple[Fact, ...]]:
    return {
        fact: walk_of(fact, step.premises, grid)
        for step in steps
        for fact in step.conclusions
        if isinstance(fact, Relation)
    }


def steps_scene(
    puzzle: Puzzle,
    marks: Marks,
    steps: Sequence[Step],
    *,
    follow_ups: Sequence[Step] = (),
    walks: Walks | None = None,
) -> Scene:
    """These steps on this position. `walks` lets shading from earlier steps show its way in."""
    own = walks_in(steps, puzzle.grid)
    found, following = _conclusions(steps), _conclusions(follow_ups)
    cited: dict[Fact, None] = {}
    for step in steps or follow_ups:
        # Among other steps, a walk is shown by its shading and by the lines that it crosses.
        quiet = len(steps) > 1 and any(own.get(fact) for fact in step.conclusions)
        cited.update(dict.fromkeys(fact for fact in step.premises if not quiet or _is_line(fact)))
    # A shade that is read off the board counts as used, not as found.
    found = tuple(fact for fact in found if not (own.get(fact) and fact in cited))
    made = {*found, *following}
    used = tuple(fact for fact in cited if fact not in made)
    known = laid_over(own, walks or {})
    carriers = [link for fact in dict.fromkeys((*used, *own)) for link in known.get(fact, ())]
    carriers += [link for fact in dict.fromkeys(carriers) for link in known.get(fact, ())]
    return Scene(
        puzzle,
        marks,
        used=used,
        found=found,
        following=following,
        carriers=tuple(dict.fromkeys(carriers)),
        clash=next((clash_of(step) for step in steps if step.is_contradiction), None),
        area=next(filter(None, map(_area_of, reversed(steps))), ()),
        twins=tuple(pair for step in steps for pair in step.twins)[-_MOST_TWINS:],
        fillings=next((step.fillings for step in reversed(steps) if step.fillings), ()),
    )


def _area_of(step: Step) -> tuple[Place, ...]:
    """Two in one picture could not be told apart, so a scene shows only the last."""
    spans = (span for span in step.sentence.spans if span.kind == AREA)
    return tuple(each for span in spans for each in span.subjects if isinstance(each, Place))


def move_scene(puzzle: Puzzle, marks: Marks, move: Move, walks: Walks | None = None) -> Scene:
    """A whole move, on the marks made before it. Of a what-if it shows the verdict."""
    if len(move.steps) == 1:
        return steps_scene(puzzle, marks, move.steps, walks=walks)
    return steps_scene(puzzle, marks, move.lead, follow_ups=move.follow_ups, walks=walks)


def scene_of_move(trace: Trace, number: int) -> Scene:
    """The move with this number, from 1."""
    moves = moves_of(trace)
    earlier = [step for move in moves[: number - 1] for step in move.steps]
    marks = {**marks_in(trace.puzzle.marks), **marks_found(earlier)}
    return move_scene(trace.puzzle, marks, moves[number - 1], walks_in(earlier, trace.puzzle.grid))


def before_and_after(puzzle: Puzzle, marks: Marks, step: Step) -> tuple[Scene, Scene]:
    """What the step uses, and then what it finds as well."""
    after = steps_scene(puzzle, marks, [step])
    return evolve(after, found=(), carriers=(), clash=None, twins=(), fillings=()), after


def beat_scenes(
    puzzle: Puzzle,
    marks: Marks,
    steps: Sequence[Step],
    walks: Walks | None = None,
    *,
    beats: Iterable[Beat] | None = None,
) -> Iterator[tuple[Beat, Scene]]:
    """A scene for each sentence, which is one a step unless the `beats` are given.

    A case's marks appear a sentence at a time, and go when it ends.
    """
    settled: list[Fact] = []
    cases: list[tuple[tuple[Fact, ...], list[Fact]]] = []
    known = laid_over({}, walks or {})
    for beat in beats_of(steps, puzzle.grid) if beats is None else beats:
        del cases[beat.depth :]
        if beat.opens:
            cases.append((beat.opens.assume, []))
            scene = Scene(puzzle, marks, found=beat.opens.assume)
        else:
            scene = steps_scene(puzzle, marks, beat.steps, walks=known)
            known.update(walks_in(beat.steps, puzzle.grid))
        supposed = (fact for _, facts in cases for fact in facts)
        yield (
            beat,
            evolve(
                scene,
                following=tuple(f for f in settled if not is_note(f) or f in scene.used),
                assumed=tuple(fact for assume, _ in cases for fact in assume),
                supposed=tuple(f for f in supposed if not is_note(f) or f in scene.used),
            ),
        )
        if not beat.opens:
            (cases[-1][1] if cases else settled).extend(scene.found)


def case_scenes(
    puzzle: Puzzle, marks: Marks, steps: Sequence[Step], walks: Walks | None = None
) -> Iterator[tuple[Step, Scene]]:
    """Each outermost case as it stands at its last step, with that step."""
    ends = {id(case.steps[-1]) for step in steps for case in step.cases if case.steps}
    for beat, scene in beat_scenes(puzzle, marks, steps, walks) if ends else ():
        if not beat.opens and id(beat.step) in ends:
            yield beat.step, scene


def ending_scenes(trace: Trace) -> list[Scene]:
    """The loop, the position reached, the clash, or a scene for each solution."""
    puzzle, position = trace.puzzle, trace.position()
    if trace.solutions:
        differing = differences(trace)
        return [
            Scene(
                puzzle,
                position,
                notes=tuple(
                    Mark(edge, True)
                    for edge in lines
                    if not (edge in differing or edge in position)
                ),
                differing=tuple(edge for edge in lines if edge in differing),
                inside=puzzle.grid.cells_inside(lines),
                old_crosses=False,
            )
            for lines in trace.solutions
        ]
    if trace.status == SOLVED:
        return [
            Scene(
                puzzle, position, inside=puzzle.grid.cells_inside(trace.lines()), old_crosses=False
            )
        ]
    last = trace.steps[-1:]
    clash = clash_of(last[0]) if last and last[0].is_contradiction else None
    if trace.conflict:
        places = (*(clash.places if clash else ()), *(clue.cell for clue in trace.conflict))
        clash = Clash(tuple(dict.fromkeys(places)), clash.loop if clash else ())
    return [Scene(puzzle, position, clash=clash)]


def cropped(scene: Scene, margin: int = CROP_MARGIN) -> Scene:
    focus = scene.focus()
    return evolve(scene, window=focus.grown(margin, scene.puzzle.grid)) if focus else scene


def is_too_large(area: Area | Grid) -> bool:
    return area.rows * area.cols > LARGEST_PICTURE


def readable(area: Area, heart: Sequence[Cell], grid: Grid) -> Area:
    """The area or, if that is too large, the part round the `heart`, or round its first cell."""
    for cells in heart, heart[:1]:
        if cells and is_too_large(area):
            area = Area.around(cells).grown(_HEART_MARGIN, grid)
    return area


def windowed(scene: Scene) -> Scene:
    """Cropped to all of the action if that can be read, and otherwise to what comes of it."""
    grid, window = scene.puzzle.grid, cropped(scene).window
    heart = [grid.nearest_cell(place) for place in scene.clash.places] if scene.clash else []
    heart += (cell for fact in scene.found or scene.following for cell in cells_of(fact, grid))
    return evolve(scene, window=readable(window, heart, grid)) if window else scene


def _conclusions(steps: Iterable[Step]) -> tuple[Fact, ...]:
    return tuple(fact for step in steps for fact in step.conclusions if fact != CONTRADICTION)


def _is_line(fact: Fact) -> bool:
    return isinstance(fact, Mark) and fact.line


def clash_of(step: Step) -> Clash:
    """Lines with a loose end are dropped until only a closed path, if any, is left."""
    lines = [] if step.cases else [e for e, line in marks_in(step.premises).items() if line]
    at: defaultdict[Dot, set[Edge]] = defaultdict(set)
    for edge in lines:
        for dot in edge.dots:
            at[dot].add(edge)
    waiting = list(at)
    while waiting:
        if len(edges := at[waiting.pop()]) == 1:
            (loose,) = edges
            for dot in loose.dots:
                at[dot].remove(loose)
                waiting.append(dot)
    closed = tuple(edge for edge in lines if edge in at[edge.dots[0]])
    return Clash((step.at,) if step.at else (), closed)
