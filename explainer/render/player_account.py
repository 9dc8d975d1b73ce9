"""The account at each level, tied to the player's sentences and to pictures on its board."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import define, field, frozen

from explainer.model.trace import Case, Step, Trace, every_step
from explainer.render import step_scenes
from explainer.render.account import LEVELS, Account, Paragraph, Picture, account_of, pictures_of
from explainer.render.citations import Citations, Spot
from explainer.render.history import Marks, laid_over
from explainer.render.player_data import PlayerData
from explainer.render.scene import Scene
from explainer.render.story import Beat, marks_found


@frozen
class Said:
    """It stands for the player's sentences from `first` to `last`. Several have a `view`."""

    beat: Beat
    first: Spot
    last: Spot
    view: int | None = None


@frozen
class Told:
    """The frames of the `view` are the `pictures`, of which the last shows it whole."""

    paragraph: Paragraph
    first: Spot
    sentences: tuple[Said, ...]
    view: int
    pictures: tuple[Picture, ...]

    @property
    def is_played(self) -> bool:
        return any(said.beat.opens for said in self.sentences)


@frozen
class Level:
    """Each chapter is its title and its paragraphs. One with nothing to say is left out."""

    account: Account
    chapters: tuple[tuple[str, tuple[Told, ...]], ...]


def levels_of(
    trace: Trace, citations: Citations, data: PlayerData, first: str, key_moves: bool
) -> list[Level]:
    """In their usual order. `first` is the one that the page opens at, and must be a level."""
    tying = _Tying(trace, citations, data)
    accounts = {level: account_of(trace, level, key_moves=key_moves) for level in {first, *LEVELS}}
    return [tying.level(accounts[level]) for level in LEVELS]


@define
class _Tying:
    trace: Trace
    citations: Citations
    data: PlayerData
    # By the first and last sentence, so that levels which cut the steps alike share them.
    _views: dict[tuple[Spot, Spot], int] = field(factory=dict)

    def level(self, account: Account) -> Level:
        chapters = (
            (chapter.title, tuple(self._paragraphs(account, chapter.paragraphs)))
            for chapter in account.chapters
        )
        return Level(account, tuple(chapter for chapter in chapters if chapter[1]))

    def _paragraphs(self, account: Account, paragraphs: Sequence[Paragraph]) -> Iterator[Told]:
        for each in paragraphs:
            if not (each.sentences or each.remarks or each.pictured):
                continue
            pictures = pictures_of(account, each)
            view = self.data.add_view([it.scene for it in pictures], len(each.before))
            said = tuple(self._said(account, each, beat) for beat in each.sentences)
            yield Told(each, self._span(each.steps)[0], said, view, pictures)

    def _said(self, account: Account, paragraph: Paragraph, beat: Beat) -> Said:
        if not beat.earlier:
            spot = self.citations.spot_of(beat.opens or beat.step)
            return Said(beat, spot, spot)
        span = self._span(beat.steps)
        if beat.depth:
            return Said(beat, *span)
        if span not in self._views:
            spot_of = self.citations.spot_of
            found = marks_found(step for step in paragraph.steps if spot_of(step) < span[0])
            scene = self._scene(account, laid_over(found, paragraph.before), beat.steps)
            self._views[span] = self.data.add_view([scene], len(paragraph.before) + len(found))
        return Said(beat, *span, self._views[span])

    def _scene(self, account: Account, before: Marks, steps: Sequence[Step]) -> Scene:
        lead = [step for step in steps if not self.trace.technique_of(step).routine]
        rest = [step for step in steps if self.trace.technique_of(step).routine]
        return step_scenes.steps_scene(
            self.trace.puzzle, before, lead, follow_ups=rest, walks=account.walks
        )

    def _span(self, steps: Sequence[Step]) -> tuple[Spot, Spot]:
        told: list[Step | Case] = [*every_step(steps), *(c for step in steps for c in step.cases)]
        spots = list(map(self.citations.spot_of, told))
        return min(spots), max(spots)
