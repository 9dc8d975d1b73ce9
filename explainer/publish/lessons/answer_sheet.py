"""An exercise's replies as the data that its script reads: sentences, and what each lights up."""

from __future__ import annotations

import re
from collections.abc import Mapping

from attrs import astuple, define, evolve, field

from explainer.analysis import hint_words
from explainer.analysis.hint_places import area_of
from explainer.analysis.teaching.replies import MISTAKE, Lead, Replies
from explainer.language.phrases import Phrases
from explainer.model.errors import InputError
from explainer.model.facts import Fact, Mark, is_note
from explainer.model.hint import HINT, Hint
from explainer.model.trace import Chain, marks_of
from explainer.publish.figures import sentence_html
from explainer.publish.lessons.reply_check import untrue_replies
from explainer.render import step_scenes
from explainer.render.playable import highlight_of
from explainer.render.player_data import Json
from explainer.render.scene import Scene
from explainer.render.story import beats_of, marks_in
from explainer.rulebook.book import Rulebook

_BEFORE_A_TAG = re.compile(r"(?=<g transform|<p>)|(?<=\)\">)")
# Besides the hints, so many of the plainest answers have a picture for each sentence.
_TOLD_IN_FRAMES = 2


def sheet_of(replies: Replies, book: Rulebook) -> Json:
    """Raises `InputError` if a reply is not true of the board."""
    writer = AnswerSheet(replies, book)
    sheet = writer.to_json()
    if fault := next(untrue_replies(sheet, writer.chains, replies), None):
        raise InputError(f"a reply of this exercise is untrue: {fault}")
    return sheet


@define
class AnswerSheet:
    """A reason is some sentences and their highlight. `chains` has the steps of each, by number.

    It `needs` the marks that it cites and the exercise does not give, and may suppose one fact.
    """

    replies: Replies
    book: Rulebook
    chains: list[Chain] = field(factory=list)
    _reasons: list[Json] = field(factory=list)
    _numbers: dict[tuple[Chain, Fact | None], int] = field(factory=dict)
    _pieces: dict[str, int] = field(factory=dict)

    def to_json(self) -> Json:
        replies = self.replies
        hints = list(map(self._hint, replies.hints))
        for chain in list(dict.fromkeys(replies.answers.values()))[:_TOLD_IN_FRAMES]:
            self._reason(chain, in_frames=True)
        road = {mark: chain for chain in reversed(replies.road) for mark in marks_of(chain)}
        phrases = Phrases(replies.position.grid, echo=replies.hints[0].steps[-1].sentence)
        return {
            "goal": replies.goal,
            "tool": replies.tool,
            "lines": sorted(map(str, replies.solution)),
            "answers": self._numbered(replies.answers),
            "weaker": [
                str(fact)
                for fact, chain in replies.answers.items()
                if is_note(fact) and fact not in chain[-1].conclusions
            ],
            "takesAnyMark": replies.takes_any_mark,
            "helps": self._numbered(replies.helps),
            "against": {str(f): self._reason(chain, f) for f, chain in replies.against.items()},
            "road": {str(mark): self._reason(chain) for mark, chain in road.items()},
            "beyond": list(map(str, replies.beyond)),
            "culprit": phrases.mark(replies.culprit) if replies.culprit else "",
            "hints": hints,
            "reasons": self._reasons,
            "pieces": list(self._pieces),
        }

    def _numbered(self, chains: Mapping[Fact, Chain]) -> dict[str, int]:
        """A mistake is found by choosing an edge, and not by marking it."""
        by_edge = self.replies.goal == MISTAKE
        return {
            str(fact.edge if by_edge and isinstance(fact, Mark) else fact): self._reason(chain)
            for fact, chain in chains.items()
        }

    def _hint(self, lead: Lead) -> Json:
        """Hints are offered in order; one whose marks are all made is passed over."""
        position, chain, rule = self.replies.position, lead.steps, self.book[lead.rule]
        grid, made = position.grid, marks_of(chain)
        idea = next((step for step in reversed(chain) if step.rule == rule.id), chain[-1])
        at = grid.nearest_cell(idea.at or (made[0].edge if made else next(grid.cells())))
        area = area_of(chain, at, grid)
        hint = Hint(position, HINT, (), at, area, rule.technique, steps=chain)
        scene = step_scenes.steps_scene(position, {}, chain)
        assumed = tuple(fact for step in chain for case in step.cases[:1] for fact in case.assume)
        openings = (beat.text for beat in beats_of(chain, grid) if beat.opens)
        return {
            "marks": list(map(str, made)),
            "where": hint_words.where_to_look(hint, idea.at),
            "outline": astuple(area),
            "name": rule.name,
            "what": next(openings, rule.spot),
            "used": self._light(evolve(scene, found=(), clash=None, assumed=assumed)),
            "reason": self._reason(chain, in_frames=True),
        }

    def _reason(self, chain: Chain, wrong: Fact | None = None, *, in_frames: bool = False) -> int:
        """Its number. The chain may lead from a `wrong` fact to a clash."""
        if (chain, wrong) in self._numbers:
            return self._numbers[chain, wrong]
        position, marks = self.replies.position, marks_in(self.replies.position.marks)
        beats = list(beats_of(chain, position.grid, depth=int(bool(wrong))))
        frames = step_scenes.beat_scenes(position, marks, chain) if in_frames and beats[1:] else ()
        at_hand = {*position.marks, *marks_of(chain), wrong}
        cited = dict.fromkeys(fact for step in chain for fact in step.premises)
        self.chains.append(chain)
        self._reasons.append(
            {
                "words": self._packed("".join(map(sentence_html, beats))),
                "light": self._light(self._scene(chain, wrong)),
                "frames": [self._light(scene) for _, scene in frames],
                "needs": [str(f) for f in cited if isinstance(f, Mark) and f not in at_hand],
                "supposes": str(wrong or ""),
            }
        )
        return self._numbers.setdefault((chain, wrong), len(self._reasons) - 1)

    def _scene(self, chain: Chain, wrong: Fact | None) -> Scene:
        """A what-if with one case is shown at its clash."""
        position, marks = self.replies.position, marks_in(self.replies.position.marks)
        cases = [scene for _, scene in step_scenes.case_scenes(position, marks, chain)]
        scene = cases[0] if len(cases) == 1 else step_scenes.steps_scene(position, marks, chain)
        if not wrong:
            return scene
        return evolve(scene, used=tuple(f for f in scene.used if f != wrong), assumed=(wrong,))

    def _light(self, scene: Scene) -> Json:
        """The sentences say all that its label would."""
        light = highlight_of(scene, labelled=False)
        packed = {layer: self._packed(str(light[layer])) for layer in ("under", "over")}
        return {**packed, **{key: light[key] for key in ("key", "named", "areas")}}

    def _packed(self, markup: str) -> list[int]:
        """The same few shapes recur in every reason, so each piece is stored once."""
        pieces = filter(None, _BEFORE_A_TAG.split(markup))
        return [self._pieces.setdefault(piece, len(self._pieces)) for piece in pieces]
