"""A card is one thing that the page says: its words, and the highlight that goes with them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from attrs import frozen
from markupsafe import Markup

from explainer.model.area import Area
from explainer.model.audit import NONE, Audit
from explainer.model.plain_text import one_line
from explainer.model.tiers import BASICS, SEARCH
from explainer.model.trace import Step, Technique
from explainer.render.arguments import thoughts_of
from explainer.render.auditing import wording
from explainer.render.frame import templates
from explainer.render.icons import bullet
from explainer.render.playable import highlight_of
from explainer.render.player_data import Json
from explainer.render.scene import Scene
from explainer.render.text import steps_text
from explainer.rulebook.book import Rulebook


@frozen
class Cards:
    """`lessons` has the address of each technique's lesson, where there is one."""

    book: Rulebook
    lessons: Mapping[str, str]

    def card(
        self,
        title: str,
        sentences: Iterable[str],
        scene: Scene,
        *,
        outline: Area | None = None,
        steps: Sequence[Step] = (),
        idea: Technique | None = None,
        techniques: Iterable[Technique] = (),
    ) -> Json:
        """The `idea` is explained, and it and the other `techniques` are linked to."""
        grid = scene.puzzle.grid
        said = [one_line(sentence) for sentence in sentences if sentence]
        others = [each for each in techniques if not each.routine and each != idea]
        html = self._rendered(
            title=one_line(title),
            sentences=said,
            beats=[(beat, Markup(bullet(beat))) for beat in thoughts_of(steps, grid)],
            why=one_line(idea.why) if idea and steps else "",
            linked=[each.id for each in (idea, *others) if each and each.id in self.lessons],
        )
        return {
            "html": html,
            "highlight": highlight_of(scene, outline=outline),
            "text": "\n".join([*said, steps_text(steps, grid)]) if steps else "",
        }

    def audit_card(self, audit: Audit, scene: Scene, outline: Area | None = None) -> Json:
        needs, faults = audit.needs, []
        if audit.ambiguity:
            faults = wording.ambiguity(audit.ambiguity)
        elif audit.solutions == NONE and audit.conflict:
            faults = [wording.conflict(audit.conflict)]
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
        return {"html": html, "highlight": highlight_of(scene, outline=outline)}

    def _rendered(self, **values: object) -> str:
        template = templates().get_template("solve/cards.html")
        return template.render(book=self.book, lessons=self.lessons, **values)
