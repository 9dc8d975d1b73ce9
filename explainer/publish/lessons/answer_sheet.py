"""All that an exercise's script may need to say, worked out beforehand."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from attrs import astuple, define, evolve, field

from explainer.analysis import hint_words
from explainer.analysis.hint_places import area_of
from explainer.model.facts import Fact, Mark
from explainer.model.geometry import Edge
from explainer.model.hint import HINT, Hint
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Chain, Technique, marks_of
from explainer.publish.figures import sentence_html
from explainer.render import step_scenes
from explainer.render.playable import highlight_of
from explainer.render.player_data import Json
from explainer.render.scene import Scene
from explainer.render.story import Beat, beats_of, marks_in

_BEFORE_A_TAG = re.compile(r"(?=<g transform|<p>)|(?<=\)\">)")


@define
class AnswerSheet:
    """A reason is some sentences, their highlight, and the marks that it `needs` on the board.

    `answers` finish the exercise and `helps` are notes on the way; each maps a fact to its reason.
    `against` lists, for an edge, the reasons why its wrong mark is wrong, the best first.
    `culprit` names the mark that was put in to cause a clash.
    """

    position: Puzzle
    solution: frozenset[Edge]
    answers: dict[str, int] = field(factory=dict)
    helps: dict[str, int] = field(factory=dict)
    against: dict[str, list[int]] = field(factory=dict)
    culprit: str = ""
    _hints: list[Json] = field(factory=list)
    _reasons: list[Json] = field(factory=list)
    _numbers: dict[object, int] = field(factory=dict)
    _pieces: dict[str, int] = field(factory=dict)

    def reason(self, chain: Chain, *, in_frames: bool = False) -> int:
        """With frames, each sentence has a highlight of its own. The number is returned."""
        if chain in self._numbers:
            return self._numbers[chain]
        position, marks = self.position, marks_in(self.position.marks)
        beats = list(beats_of(chain, position.grid))
        cases = (
            [scene for _, scene in step_scenes.case_scenes(position, marks, chain)]
            if beats[1:]
            else []
        )
        whole = cases[0] if len(cases) == 1 else step_scenes.steps_scene(position, marks, chain)
        frames = step_scenes.beat_scenes(position, marks, chain) if in_frames and beats[1:] else ()
        number = self._add(beats, whole, self._needs(chain), [scene for _, scene in frames])
        return self._numbers.setdefault(chain, number)

    def verdict(self, chain: Chain) -> int:
        """Only the last sentence, for a reason that few will see."""
        if chain in self._numbers:
            return self._numbers[chain]
        return self.reason((evolve(chain[-1], cases=()),))

    def clash(self, wrong: Mark, chain: Chain) -> int:
        scene = step_scenes.steps_scene(self.position, {}, chain)
        used = tuple(fact for fact in scene.used if fact != wrong)
        beats = list(beats_of(chain, self.position.grid, depth=1))
        needs = [mark for mark in self._needs(chain) if mark != wrong]
        return self._add(beats, evolve(scene, used=used, assumed=(wrong,)), needs, clash=True)

    def add_hint(self, chain: Chain, technique: Technique, spot: str) -> None:
        """Hints are offered in order; one whose marks are all made is passed over."""
        grid, made = self.position.grid, marks_of(chain)
        idea = next((step for step in reversed(chain) if step.rule == technique.id), chain[-1])
        at = grid.nearest_cell(idea.at or (made[0].edge if made else next(grid.cells())))
        area = area_of(chain, at, grid)
        hint = Hint(self.position, HINT, (), at, area, technique, steps=chain)
        scene = step_scenes.steps_scene(self.position, {}, chain)
        assumed = tuple(fact for step in chain for case in step.cases[:1] for fact in case.assume)
        what = evolve(scene, found=(), clash=None, assumed=assumed)
        openings = (beat.text for beat in beats_of(chain, grid) if beat.opens)
        self._hints.append(
            {
                "marks": list(map(str, made)),
                "where": hint_words.where_to_look(hint, idea.at),
                "outline": astuple(area),
                "name": technique.name,
                "what": next(openings, spot),
                "used": self._light(what),
                "reason": self.reason(chain, in_frames=True),
            }
        )

    def to_json(self, goal: str) -> Json:
        return {
            "goal": goal,
            "lines": sorted(map(str, self.solution)),
            "answers": self.answers,
            "helps": self.helps,
            "against": self.against,
            "culprit": self.culprit,
            "hints": self._hints,
            "reasons": self._reasons,
            "pieces": list(self._pieces),
        }

    def _needs(self, chain: Chain) -> list[Mark]:
        known: set[Fact] = {*self.position.marks, *marks_of(chain)}
        cited = (fact for step in chain for fact in step.premises if isinstance(fact, Mark))
        return [mark for mark in dict.fromkeys(cited) if mark not in known]

    def _add(
        self,
        beats: Iterable[Beat],
        scene: Scene,
        needs: Iterable[Mark],
        frames: Sequence[Scene] = (),
        clash: bool = False,
    ) -> int:
        self._reasons.append(
            {
                "words": self._packed("".join(map(sentence_html, beats))),
                "light": self._light(scene),
                "frames": list(map(self._light, frames)),
                "needs": list(map(str, needs)),
                "clash": clash,
            }
        )
        return len(self._reasons) - 1

    def _light(self, scene: Scene) -> Json:
        """The sentences say all that its label would."""
        light = highlight_of(scene)
        packed = {layer: self._packed(str(light[layer])) for layer in ("under", "over")}
        return {**packed, **{key: light[key] for key in ("key", "named", "areas")}}

    def _packed(self, markup: str) -> list[int]:
        """The same few shapes recur in every reason, so each piece is stored once."""
        pieces = filter(None, _BEFORE_A_TAG.split(markup))
        return [self._pieces.setdefault(piece, len(self._pieces)) for piece in pieces]
