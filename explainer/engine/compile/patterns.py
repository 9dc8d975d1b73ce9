"""A rule's shapes, turned all eight ways and compiled to offsets."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from attrs import frozen

from explainer.engine.state.slots import (
    KIND,
    ORIGIN,
    Literal,
    centre_of,
    is_edge,
    literal_of,
    offset_of,
)
from explainer.model.facts import CONTRADICTION, Fact, is_note
from explainer.model.geometry import Place
from explainer.model.symmetry import TURNS, Turn
from explainer.rulebook.rule import Condition, Rule, Shape, Template
from explainer.rulebook.shapes import finder_of, fixed_facts, fixed_places


@frozen(eq=False)
class Pattern:
    """One shape, one way up. Literals are offsets from an anchor cell.

    A plain pattern has no conditions and supposes nothing.
    """

    rule: Rule
    shape: Shape
    turn: Turn
    order: tuple[str, int]
    ease: tuple[int, int]
    match: tuple[Literal, ...]
    then: tuple[Literal, ...]
    templates: tuple[Template, ...]
    cases: tuple[Literal, ...]
    is_contradiction: bool
    is_note: bool
    is_plain: bool
    centre: tuple[int, int]
    finder: Condition | None

    def offsets(self, places: Iterable[Place]) -> tuple[int, ...]:
        return tuple(offset_of(self.turn.place(place)) for place in places)


def patterns_of(rule: Rule) -> list[Pattern]:
    return [
        _compile(rule, shape, turn, len(TURNS) * index + serial)
        for index, shape in enumerate(rule.shapes)
        for serial, turn in enumerate(distinct_turns(shape))
    ]


def distinct_turns(shape: Shape) -> Iterator[Turn]:
    """A symmetrical shape needs fewer than eight."""
    cases = (shape.refute,) if shape.refute else shape.split
    parts = [shape.match, _fixed(shape.then), cases]
    places = [fixed_places(condition) for condition in shape.when]
    if not any(fixed_facts(shape)) and not any(places):
        yield TURNS[0]
        return
    seen = set()
    for turn in TURNS:
        groups = [sorted(_literals(facts, turn)) for facts in parts]
        groups += [sorted((offset_of(turn.place(place)), 0) for place in each) for each in places]
        first = next(group[0][0] for group in groups if group) & ~KIND
        key = tuple(tuple((slot - first, mask) for slot, mask in group) for group in groups)
        if key not in seen:
            seen.add(key)
            yield turn


def _fixed(conclusions: tuple[Fact | Template, ...]) -> tuple[Fact, ...]:
    facts = (fact for fact in conclusions if not isinstance(fact, Template))
    return tuple(fact for fact in facts if fact != CONTRADICTION)


def _literals(facts: tuple[Fact, ...], turn: Turn) -> tuple[Literal, ...]:
    return tuple([_turned(fact)[turn] for fact in facts])


@lru_cache(maxsize=4096)
def _turned(fact: Fact) -> dict[Turn, Literal]:
    """The same few facts make up most shapes."""
    return {turn: literal_of(turn.fact(fact), 0) for turn in TURNS}


def _compile(rule: Rule, shape: Shape, turn: Turn, serial: int) -> Pattern:
    match, then = _literals(shape.match, turn), _literals(_fixed(shape.then), turn)
    templates = tuple(each for each in shape.then if isinstance(each, Template))
    is_contradiction = CONTRADICTION in shape.then
    concludes_edge = any(is_edge(slot) for slot, _ in then) or any(
        template.kind in ("line", "cross") for template in templates
    )
    if shape.is_trial:
        concludes_edge = not (shape.refute and is_note(shape.refute))
    return Pattern(
        rule=rule,
        shape=shape,
        turn=turn,
        order=(rule.id, serial),
        ease=rule.order[:2],
        match=match,
        then=then,
        templates=templates,
        cases=_literals((shape.refute,) if shape.refute else shape.split, turn),
        is_contradiction=is_contradiction,
        is_note=not concludes_edge and not is_contradiction,
        is_plain=not shape.when and not shape.is_trial,
        centre=_centre(match + then),
        finder=finder_of(shape),
    )


def _centre(literals: tuple[Literal, ...]) -> tuple[int, int]:
    if not literals:
        return 0, 0
    rows, cols = zip(*(centre_of(ORIGIN + slot) for slot, _ in literals), strict=True)
    top, left = centre_of(ORIGIN)
    return (min(rows) + max(rows)) // 2 - top, (min(cols) + max(cols)) // 2 - left
