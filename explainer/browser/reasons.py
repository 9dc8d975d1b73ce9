"""The answers that come with steps: a hint, and why an edge is what it is."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from attrs import evolve

from explainer.analysis.closed_loops import finished_loop
from explainer.analysis.hints import hint
from explainer.analysis.mistakes import check_marks
from explainer.analysis.why import answer_in, why
from explainer.browser import verdicts
from explainer.browser.cards import Cards
from explainer.language.catalogue import capitalised
from explainer.language.phrases import Phrases
from explainer.model import hint as hints
from explainer.model.audit import NONE
from explainer.model.facts import Mark
from explainer.model.geometry import parse_edge
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Step
from explainer.render.arguments import thoughts_of
from explainer.render.hint_scene import hint_scene
from explainer.render.playable import highlight_of
from explainer.render.player_data import Json
from explainer.render.scene import Scene
from explainer.render.step_scenes import beat_scenes, ending_scenes, steps_scene
from explainer.render.story import marks_in, why_opening


class Reasons:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._frames: Callable[[], list[Scene]] = list

    def hint(self, puzzle: Puzzle) -> Json:
        """A card for each stage, and what to `add` or `erase` after the last."""
        if finished_loop(puzzle) or _has_no_solution(puzzle):
            return verdicts.on_marks(self._cards, puzzle)
        # Someone who has only crosses so far is still after lines.
        want = None if any(mark.line for mark in puzzle.marks) else hints.EITHER
        found = hint(puzzle, rules=self._cards.book, want=want)
        self._tell(puzzle, found.steps)
        if found.status not in (hints.HINT, hints.MISTAKE):
            said = [found.caution, found.text]
            card = self._cards.card("No move from here", said, hint_scene(found), steps=found.steps)
            return {"status": found.status, "cards": [card]}
        is_move = found.status == hints.HINT
        return {
            "status": found.status,
            "cards": [self._stage(found.at_level(level)) for level in hints.LEVELS],
            "add": _concluded(found.steps) if is_move else [],
            "erase": [str(mark) for mark in found.mistakes + found.incompatible],
            "together": bool(found.incompatible),
        }

    def _stage(self, found: hints.Hint) -> Json:
        title = found.technique.name if found.technique else "Where to look"
        return self._cards.card(
            title if found.status == hints.HINT else "There is a mistake",
            [found.caution, found.text],
            hint_scene(found),
            outline=None if found.level == hints.WHOLE_REASON else found.area,
            steps=found.steps,
            idea=found.technique,
            techniques=found.techniques,
        )

    def why(self, puzzle: Puzzle, edge: str) -> Json:
        if _has_no_solution(puzzle):
            return verdicts.on_clues(self._cards, puzzle)
        trace = why(puzzle, asked := parse_edge(edge), rules=self._cards.book)
        self._tell(trace.puzzle, trace.steps)
        if not (mark := answer_in(trace, asked)):
            card = self._cards.card("Not decided", [trace.reason], ending_scenes(trace)[0])
            return {"status": trace.status, "cards": [card]}
        title = Phrases(puzzle.grid, echo=trace.steps[-1].sentence).fact(mark)
        left_out = {*puzzle.marks} - {*trace.puzzle.marks, mark, mark.flipped()}
        said = [
            "Your mark there is wrong." * (mark.flipped() in puzzle.marks),
            why_opening(trace),
            "Other marks that are or may be wrong are left out of this." * bool(left_out),
        ]
        scene = steps_scene(trace.puzzle, marks_in(trace.puzzle.marks), trace.steps[-1:])
        earlier = (f for step in trace.steps[:-1] for f in step.conclusions if isinstance(f, Mark))
        card = self._cards.card(
            capitalised(title),
            said,
            evolve(scene, following=tuple(earlier)),
            steps=trace.steps,
            techniques=trace.techniques,
        )
        return {"status": "decided", "cards": [card], "add": _concluded(trace.steps)}

    def _tell(self, puzzle: Puzzle, steps: Sequence[Step]) -> None:
        """A long reason has many frames, so each is drawn only when it is asked for."""
        marks = marks_in(puzzle.marks)
        frames = beat_scenes(puzzle, marks, steps, beats=thoughts_of(steps, puzzle.grid))
        self._frames = cache(lambda: [scene for _, scene in frames])

    def frame(self, index: int) -> Json:
        """The highlight for one sentence of the last reason given."""
        frames = self._frames()
        return {"highlight": highlight_of(frames[index]) if index < len(frames) else None}


def _has_no_solution(puzzle: Puzzle) -> bool:
    return check_marks(evolve(puzzle, marks=())).solutions == NONE


def _concluded(steps: Iterable[Step]) -> list[str]:
    return [str(fact) for step in steps for fact in step.conclusions]
