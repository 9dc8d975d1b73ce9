"""A card is one thing that the page says: its words, and the highlight that goes with them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from attrs import define, field

from explainer.browser.plain_card import plain_card
from explainer.model.area import Area
from explainer.model.audit import NONE, Audit
from explainer.model.facts import Fact
from explainer.model.geometry import Place
from explainer.model.plain_text import one_line
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, SEARCH
from explainer.model.trace import Step, Technique
from explainer.render.arguments import thoughts_of
from explainer.render.frame import templates
from explainer.render.playable import highlight_of
from explainer.render.player_data import Json
from explainer.render.scene import Scene
from explainer.render.step_scenes import beat_scenes
from explainer.render.story import marks_in
from explainer.render.text import steps_text
from explainer.rulebook.book import Rulebook


@define
class Cards:
    """`lessons` has the address of each technique's lesson, where there is one."""

    book: Rulebook
    lessons: Mapping[str, str]
    _frames: Callable[[], list[Scene]] = field(default=list, init=False)

    def card(
        self,
        title: str,
        sentences: Iterable[str],
        scene: Scene,
        *,
        outline: Area | None = None,
        ringed: Iterable[Place] = (),
        steps: Sequence[Step] = (),
        idea: Technique | None = None,
        techniques: Iterable[Technique] = (),
        links: Sequence[tuple[str, str]] = (),
        facts: Iterable[Fact] | None = None,
    ) -> Json:
        """The `idea` is explained, and it and the other `techniques` are linked to.

        The `ringed` places are all alike, where a clash in the scene singles one out. With `facts`,
        the board shows those in place of its own marks.
        """
        grid = scene.puzzle.grid
        said = [one_line(sentence) for sentence in sentences if sentence]
        others = [each for each in techniques if not each.routine and each != idea]
        linked = [each for each in (idea, *others) if each and each.id in self.lessons]
        html = plain_card(
            one_line(title),
            said,
            beats=thoughts_of(steps, grid),
            why=one_line(idea.why) if idea and steps else "",
            lessons=[(each.name, self.lessons[each.id]) for each in linked],
            links=links,
        )
        earlier = {} if facts is None else {"facts": [str(fact) for fact in facts]}
        return {
            "html": html,
            "highlight": _ringing(highlight_of(scene, outline=outline), ringed) | earlier,
            "text": "\n".join([*said, steps_text(steps, grid)]) if steps else "",
        }

    def page(self, title: str, highlight: Json, **values: object) -> Json:
        """A card of one of the template's other kinds."""
        return {"html": self._rendered(title=title, **values), "highlight": highlight}

    def follow(self, puzzle: Puzzle, steps: Sequence[Step]) -> None:
        """The steps for `frame` to draw. A long reason has many frames, so none is drawn yet."""
        marks = marks_in(puzzle.marks)
        frames = beat_scenes(puzzle, marks, steps, beats=thoughts_of(steps, puzzle.grid))
        self._frames = cache(lambda: [scene for _, scene in frames])

    def frame(self, index: int) -> Json:
        """The highlight for one sentence of the last reason given."""
        frames = self._frames()
        return {"highlight": highlight_of(frames[index]) if index < len(frames) else None}

    def audit_card(self, audit: Audit) -> Json:
        from explainer.render.auditing import wording

        needs, faults, outline, ringed = audit.needs, [], None, []
        if audit.ambiguity:
            faults = wording.ambiguity(audit.ambiguity)
            outline = Area.around(audit.ambiguity.differing)
        elif audit.solutions == NONE and audit.conflict:
            faults = [wording.conflict(audit.conflict)]
            ringed = [clue.cell for clue in audit.conflict]
        html = self._rendered(
            title="Audit",
            audit=audit,
            faults=faults,
            wording=wording,
            at_search=audit.tier == SEARCH,
            choices=[[rule, *others] for rule, others in needs.alternatives.items()]
            if needs
            else [],
            used=[rule for rule in audit.used if self.book[rule].tier != BASICS],
        )
        highlight = highlight_of(Scene(audit.puzzle), outline=outline)
        return {"html": html, "highlight": _ringing(highlight, ringed)}

    def _rendered(self, **values: object) -> str:
        template = templates().get_template("solve/cards.html")
        return template.render(book=self.book.assuming_unique(), lessons=self.lessons, **values)


def _ringing(highlight: Json, places: Iterable[Place]) -> Json:
    return {**highlight, "wrong": [str(place) for place in places]}
