"""What a hint says at each level. The steps carry their own sentences."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from attrs import evolve

from explainer.analysis.blame import SHORT_CHAIN
from explainer.language.catalogue import say
from explainer.language.grammar import area_words, counted, listed
from explainer.language.phrases import Phrases, cell_words, clues_words, technique_words
from explainer.model.area import Area
from explainer.model.facts import Clue, Mark
from explainer.model.geometry import Cell, Dot, Place
from explainer.model.hint import LEVELS, Hint
from explainer.model.moves import name_in
from explainer.model.sentence import Sentence, joined
from explainer.model.trace import every_step

Words = tuple[str, ...]

SOLVED, SEVERAL, UNCHECKED = say("hint.solved"), say("hint.several"), say("hint.unchecked")
AMBIGUOUS, NO_MOVE = say("hint.ambiguous"), say("hint.no-move")
OUT_OF_TIME = say("hint.stopped", cause=say("stopped.time"))
OUT_OF_WORK = say("hint.stopped", cause=say("stopped.budget"))
NO_SOLUTION, NO_COMPLETION = say("hint.no-solution"), say("hint.no-completion")

# An area with sides no longer than this is taken in at a glance.
_GLANCE = 3


def at_every_level(sentence: str) -> Words:
    return (sentence,) * len(LEVELS)


def for_move(hint: Hint, place: Place | None, wanted: Sequence[Mark]) -> Words:
    """`place` is where the idea applies, and `wanted` the marks that the hint is for."""
    where = where_to_look(hint, place)
    idea = _text(where, _of_technique("hint.idea", hint))
    # A note that is only handed on takes one step, however far it goes.
    ways = [step.chain for step in every_step(hint.steps)]
    if (steps := sum(1 if way else len(list(run)) for way, run in groupby(ways))) < 2:
        return where, idea, idea
    length = say("hint.length", steps=counted(steps, "step", spelled=True))
    shows = say("hint.shows", facts=_phrases(hint).statement(wanted))
    return where, _text(idea, length), _text(idea, shows)


def for_mistake(hint: Hint) -> Words:
    area = _area(hint)
    where = say("mistake.within" if area else "mistake.somewhere", area=area)
    if hint.incompatible:
        keys = "mistake.incompatible", "mistake.which-incompatible"
    elif len(hint.mistakes) == 1:
        keys = "mistake.one", "mistake.which-one"
    else:
        keys = "mistake.many", "mistake.which-many"
    count = counted(len(hint.mistakes), "mark", spelled=True)
    marks = listed(list(map(_phrases(hint).mark, hint.incompatible or hint.mistakes)))
    kind, which = (say(key, count=count, marks=marks) for key in keys)
    if hint.technique:
        key = "mistake.look-for" if hint.steps[-1].is_contradiction else "mistake.takes"
        kind = _text(kind, _of_technique(key, hint))
    loop = say("mistake.unmet", clues=clues_words(hint.unmet)) if hint.unmet else ""
    return where, _text(where, loop, kind), _text(loop, which, _lead_in(hint))


def for_no_solution(hint: Hint, verdict: str) -> Words:
    clues = say("hint.conflict", clues=clues_words(hint.conflict)) if hint.conflict else ""
    return verdict, verdict, _text(verdict, clues)


def _lead_in(hint: Hint) -> str:
    """The sentence that the steps follow."""
    if not hint.steps or not hint.explained:
        return say("mistake.all-clash" if hint.steps else "mistake.no-reason")
    if hint.steps[-1].is_contradiction:
        key = "mistake.it-clashes" if len(hint.mistakes) == 1 else "mistake.one-clashes"
        return say(key, mark=_phrases(hint).mark(hint.explained))
    is_long = len(hint.steps) > SHORT_CHAIN or any(step.cases for step in hint.steps)
    other_way = _phrases(hint).fact(hint.explained.flipped())
    return say("mistake.shown-at-length" if is_long else "mistake.shown", fact=other_way)


def where_to_look(hint: Hint, place: Place | None) -> str:
    """An edge is never named: that would be half of the answer."""
    assert hint.at
    assert hint.area
    clue = hint.puzzle.clue_at(hint.at)
    if isinstance(place, Dot):
        spot = say("hint.at-dot", dot=_phrases(hint).place(place))
    elif isinstance(place, Cell) and clue is not None:
        spot = say("hint.at-clue", clue=clues_words([Clue(hint.at, clue)]))
    else:
        spot = say("hint.around", cell=cell_words(hint.at))
    area = _area(hint) if max(hint.area.rows, hint.area.cols) > _GLANCE else ""
    return say("hint.look-within" if area else "hint.look", area=area, spot=spot)


def _area(hint: Hint) -> str:
    assert hint.area
    return "" if hint.area == Area.whole(hint.puzzle.grid) else area_words(hint.area)


def _of_technique(key: str, hint: Hint) -> str:
    assert hint.technique
    here = evolve(hint.technique, name=name_in(hint.steps, hint.technique))
    return say(key, technique=technique_words(here), tier=hint.technique.tier)


def _phrases(hint: Hint) -> Phrases:
    """Edges are named after the cells that the last step names them after."""
    last = hint.steps[-1].premises if hint.steps else ()
    clues = [fact.cell for fact in last if isinstance(fact, Clue)]
    return Phrases(hint.puzzle.grid, [*clues, *filter(None, [hint.at])])


def _text(*sentences: str) -> Sentence:
    return joined(sentences, " ")
