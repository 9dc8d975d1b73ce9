"""For each sentence of a player, the facts that it cites and the sentence that gave each."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from explainer.language.catalogue import say
from explainer.language.phrases import Phrases
from explainer.model.facts import CONTRADICTION, Clue, Fact, Mark
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Case, Step
from explainer.render.player_data import Json, half_cells
from explainer.render.story import Beat


class Spot(NamedTuple):
    """A sentence, by its passage and its frame there."""

    passage: int
    frame: int

    def __str__(self) -> str:
        return f"{self.passage}.{self.frame}"


Scope = dict[Fact, Spot]


class Citations:
    """Passages are added in order. A fact is worded once, however many sentences cite it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._phrases, self._given = Phrases(puzzle.grid), frozenset(puzzle.marks)
        self._known: ChainMap[Fact, Spot] = ChainMap()
        self._numbers: dict[tuple[Fact, Spot | None, int], int] = {}
        self._spots: dict[int, Spot] = {}
        self._scopes: dict[int, Scope] = {}
        # Each is its words and then, unless it is part of the puzzle, its spot.
        self.facts: list[list[str | int]] = []

    def spot_of(self, told: Step | Case) -> Spot:
        return self._spots[id(told)]

    def add(self, passage: int, beats: Sequence[Beat]) -> Json:
        """What each sentence `cites`, and each `supposed` edge with the frames that it lasts."""
        cites: list[list[int]] = []
        supposed: list[list[int]] = []
        scopes = self._known.maps
        for frame, beat in enumerate(beats, 1):
            while len(scopes) > beat.depth + 1:
                for fact, (_, since) in scopes.pop(0).items():
                    if isinstance(fact, Mark):
                        supposed.append([*half_cells(fact.edge), since, frame - 1])
            spot = self._spots[id(beat.opens or beat.step)] = Spot(passage, frame)
            if beat.opens:
                scopes.insert(0, self._scopes.setdefault(id(beat.opens), {}))
            cites.append([] if beat.opens else list(self._cited(beat.step)))
            for fact in beat.facts:
                scopes[0].setdefault(fact, spot)
        return {"cites": cites, "supposed": supposed}

    def _cited(self, step: Step) -> Iterator[int]:
        """How each case ends, then what earlier steps gave, and the clues last."""
        for case in step.cases:
            scope = self._scopes.pop(id(case))
            ends = [CONTRADICTION] if CONTRADICTION in scope else step.conclusions
            yield from (self._number(fact, scope[fact], case) for fact in ends if fact in scope)
        for fact in sorted(step.premises, key=lambda fact: isinstance(fact, Clue)):
            yield self._number(fact, None if fact in self._given else self._known.get(fact))

    def _number(self, fact: Fact, spot: Spot | None, case: Case | None = None) -> int:
        number = self._numbers.setdefault((fact, spot, id(case)), len(self.facts))
        if number == len(self.facts):
            self.facts.append([str(self._words(fact, case)), *(spot or ())])
        return number

    def _words(self, fact: Fact, case: Case | None) -> str:
        words = self._phrases.fact(fact)
        if case:
            key = "cited.clash" if fact == CONTRADICTION else "cited.case"
            return say(key, supposed=self._phrases.statement(case.assume), fact=words)
        return say("cited.given", fact=words) if fact in self._given else words
