"""A clash of colours, as the two chains of steps that disagree."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from explainer.language.catalogue import say
from explainer.language.phrases import cells_words, clues_together
from explainer.model.facts import Fact, Relation, cells_of, is_note
from explainer.model.geometry import Grid
from explainer.model.sentence import FACT, Sentence
from explainer.model.trace import Step


class Chain(NamedTuple):
    """The `steps` that lead to a colour `fact`. There are none if it was supposed or known."""

    fact: Relation
    steps: tuple[Step, ...]


def disagreement(step: Step, earlier: Sequence[Step]) -> tuple[Chain, Chain] | None:
    """The older chain and then the step's own, if it runs into a colour that is known."""
    named = [span.subjects for span in step.sentence.spans if span.kind == FACT]
    match named[-2:] if step.is_contradiction else []:
        case [(Relation() as new,), (Relation() as known,)] if new == _flipped(known):
            others = [fact for fact in step.premises if fact != known]
            own = Chain(new, (*_sources(others, earlier), step))
            return Chain(known, _sources([known], earlier)), own
    return None


def _flipped(fact: Relation) -> Relation:
    return Relation(fact.first, fact.second, not fact.same)


def _sources(facts: Iterable[Fact], earlier: Sequence[Step]) -> tuple[Step, ...]:
    wanted, found = set(filter(is_note, facts)), []
    for step in reversed(earlier):
        if wanted.intersection(step.conclusions):
            wanted.update(filter(is_note, step.premises))
            found.append(step)
    return tuple(reversed(found))


def _way(chain: Chain, grid: Grid) -> Sentence:
    """By the clues that it uses or, if it only counts lines, by the cells that it passes."""
    ends = {chain.fact.first, chain.fact.second}
    if clues := [clue for step in chain.steps for clue in step.clues]:
        return say("chains.by-clues", clues=clues_together(clues))
    facts = (fact for step in chain.steps for fact in step.premises)
    cells = dict.fromkeys(c for fact in facts for c in cells_of(fact, grid) if c not in ends)
    if cells:
        return say("chains.by-cells", cells=cells_words(list(cells)))
    return say("chains.direct" if chain.steps else "chains.given")


def disagreement_words(step: Step, earlier: Sequence[Step], grid: Grid) -> Sentence:
    if not (chains := disagreement(step, earlier)):
        return Sentence()
    old, new = (_way(chain, grid) for chain in chains)
    was, now = (_value(chain.fact) for chain in chains)
    return say("chains.disagree", old=old, new=new, old_value=was, new_value=now)


def _value(fact: Relation) -> Sentence:
    if fact.second:
        return say("value.same-colour" if fact.same else "value.opposite-colour")
    return say("value.outside" if fact.same else "value.inside")
