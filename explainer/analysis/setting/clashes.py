"""Why no loop fits a draft."""

from __future__ import annotations

from attrs import evolve, frozen

from explainer.analysis.shrinking import ever_fewer
from explainer.analysis.solutions import conflict, solutions
from explainer.language.catalogue import say
from explainer.language.grammar import listed
from explainer.language.phrases import Phrases, clues_words
from explainer.model.audit import NONE
from explainer.model.facts import Clue, Mark
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle
from explainer.model.sentence import Sentence


@frozen
class Clashing:
    """These cannot all hold."""

    clues: tuple[Clue, ...]
    marks: tuple[Mark, ...]

    def told(self, grid: Grid) -> Sentence:
        parts = [clues_words(self.clues)] if self.clues else []
        parts += [listed(list(map(Phrases(grid).mark, self.marks)))] if self.marks else []
        if len(parts) > 1:
            return say("draft.clash-with-marks", clues=parts[0], marks=parts[1])
        is_one = len(self.clues) + len(self.marks) == 1
        return say("draft.misfit" if is_one else "draft.clash", facts=parts[0])


def clashing_in(draft: Puzzle, deadline: float | None = None) -> Clashing:
    """Of one that has no solution. A mark is blamed only if the clues alone have one."""

    def is_impossible(puzzle: Puzzle) -> bool:
        return solutions(puzzle, deadline)[0] == NONE

    marks = () if is_impossible(evolve(draft, marks=())) else draft.marks
    *_, marks = marks, *ever_fewer(marks, lambda some: is_impossible(evolve(draft, marks=some)))
    draft = evolve(draft, marks=marks)
    if marks and is_impossible(draft.with_clues(removed=draft.clue_facts())):
        return Clashing((), marks)
    return Clashing(conflict(draft, deadline)[0], marks)
