"""Prose that names facts through a picture, so that it fails the build when the two part ways."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from explainer.language.catalogue import capitalised, say
from explainer.language.grammar import listed
from explainer.language.phrases import Phrases, cells_words, clues_together, direction
from explainer.model.errors import InputError
from explainer.model.facts import Clue, CornerNote, Fact, Mark, Relation, parse_fact
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Chain, every_step

_NAMING = re.compile(r"\s*(below\s+)?(has|uses|finds|supposes)\s+([^:]*)(?::(.*))?", re.IGNORECASE)
_MOST_OFFERED = 8


class Shown(NamedTuple):
    """What a picture has on its board, and what it draws in amber, blue and violet."""

    position: Puzzle
    notes: tuple[Fact, ...] = ()
    uses: tuple[Fact, ...] = ()
    finds: tuple[Fact, ...] = ()
    supposes: tuple[Fact, ...] = ()

    @property
    def has(self) -> tuple[Fact, ...]:
        return (*self.position.clue_facts(), *self.position.marks, *self.notes)


# Most pictures are never named through, so what they show is worked out only if it is asked for.
Picture = Callable[[], Shown]


def shown_by(position: Puzzle, chains: Iterable[Chain], notes: Iterable[Fact] = ()) -> Shown:
    """What is found only under a supposition is not among the finds."""
    outer = [step for chain in chains for step in chain]
    steps = list(every_step(outer))
    return Shown(
        position,
        tuple(notes),
        uses=tuple(fact for step in steps for fact in step.premises),
        finds=tuple(fact for step in outer for fact in step.conclusions),
        supposes=tuple(fact for step in steps for case in step.cases for fact in case.assume),
    )


class Naming(NamedTuple):
    """Each of the `wanted` is a fact, or a number that stands for the clues of that value."""

    verb: str
    wanted: tuple[Fact | int, ...]
    own_words: str
    is_below: bool
    opens_a_sentence: bool

    def words(self, picture: Picture | None) -> str:
        if not picture:
            where = "below" if self.is_below else "above"
            raise InputError(f"there is no board {where} for '{self.verb}' to name facts of")
        shown = picture()
        drawn = list(dict.fromkeys(getattr(shown, self.verb)))
        facts = [fact for wanted in self.wanted for fact in self._among(drawn, wanted)]
        clues = [fact for fact in facts if isinstance(fact, Clue)]
        others = [_noun(fact, shown.position) for fact in facts if fact not in clues]
        words = self.own_words or listed([clues_together(clues)] * bool(clues) + others, None)
        return capitalised(words) if self.opens_a_sentence else str(words)

    def _among(self, drawn: list[Fact], wanted: Fact | int) -> list[Fact]:
        found = [f for f in drawn if f == wanted or (isinstance(f, Clue) and f.value == wanted)]
        if found:
            return found
        kind = Clue if isinstance(wanted, int) else type(wanted)
        alike = [str(fact) for fact in drawn if isinstance(fact, kind)] or ["nothing of that kind"]
        named = f"a {wanted}" if isinstance(wanted, int) else f"'{wanted}'"
        raise InputError(
            f"the text says that the picture {self.verb} {named}, "
            f"but it {self.verb} {listed(alike, _MOST_OFFERED)}"
        )


def naming_in(text: str) -> Naming | None:
    """None if the text between the braces is of another kind."""
    if not (found := _NAMING.fullmatch(text)):
        return None
    below, verb, facts, words = found.groups("")
    items = (item.strip() for item in facts.split(","))
    wanted = tuple(int(item) if re.fullmatch("[0-4]", item) else parse_fact(item) for item in items)
    return Naming(verb.lower(), wanted, words.strip(), bool(below), text.lstrip()[0].isupper())


def _noun(fact: Fact, position: Puzzle) -> str:
    match fact:
        case Mark():
            return Phrases(position.grid).mark(fact)
        case CornerNote(corner, _):
            return say("place.corner", part=direction(corner.compass), cell=corner.cell)
        case Relation(first, second, _):
            return cells_words([first, second] if second else [first])
    return say("fact.contradiction")
