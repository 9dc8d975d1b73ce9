"""The conditions that `when` may use: their arguments, and the variables that they bind."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from attrs import frozen

from explainer.formats.yaml_nodes import Node, suggestion
from explainer.model.errors import InputError
from explainer.model.facts import Clue
from explainer.model.geometry import Cell, Dot, Edge, Place, parse_place
from explainer.rulebook.pictures import read_facts
from explainer.rulebook.rule import Argument, Condition, Link, Variable
from explainer.rulebook.sentences import is_built_in

# The types of variables.
EDGES, CELLS, RING, PART, WORDS = "edges", "cells", "ring", "part", "words"

# The conditions that find twins, and how many cells the two may differ by.
TWINNING, MOST_SWAPPED = ("reroute", "twins"), 4

# Their searches grow fast with these numbers, and so does what a reader must take in.
_LIMITS = {"most-cells": MOST_SWAPPED, "most-clues": 16, "most-ways": 6}

_VARIABLE = re.compile(r"\$([a-z]+)")


@frozen
class Parameter:
    """What an argument may be: a new or bound variable, fixed places, a word, links or a number.

    A new variable `holds` one of these kinds of witness, or else the kind named after its type.
    """

    binds: str | None = None
    holds: tuple[str, ...] = ()
    takes: str | None = None
    places: type[Place] | None = None
    words: tuple[str, ...] = ()
    pair: bool = False
    links: bool = False
    number: bool = False
    optional: bool = False


@frozen
class Signature:
    """A finder searches the board and comes first in `when`; a filter tests what was found."""

    finder: bool
    parameters: Mapping[str, Parameter]


def _finder(**parameters: Parameter) -> Signature:
    return Signature(True, {key.replace("_", "-"): value for key, value in parameters.items()})


def _filter(**parameters: Parameter) -> Signature:
    return Signature(False, _finder(**parameters).parameters)


def _said(*holds: str) -> Parameter:
    return Parameter(binds=WORDS, holds=holds, optional=True)


_OTHER_COLOUR = _said("border", "cell", "coloured-cell", "beside-line", "needed-by-clue")
_LOOP_FAULT = _said(
    "line-left-out", "clue-too-many", "clue-too-few", "clue-at-most", "clue-empty", "off-grid"
)
_AREAS = ("area", "area-at", "ragged-area")
_PARITY = Parameter(words=("even", "odd"))
_SIDE = Parameter(words=("inside", "outside", "either"))

SIGNATURES = {
    "closed": _finder(closed=Parameter(binds=RING)),
    "closes": _finder(
        closes=Parameter(binds=EDGES, places=Edge),
        by=Parameter(words=("edge", "corridor", "route", "linked"), optional=True),
        way=_said("edges"),
        ring=Parameter(binds=RING, holds=("ring", "ring-through")),
        through=Parameter(links=True, optional=True),
    ),
    "dead-end": _finder(dead_end=Parameter(binds=EDGES, places=Edge), way=_said("edges")),
    "every-edge": _finder(every_edge=Parameter(words=("cross",))),
    "route": _finder(
        route=Parameter(binds=CELLS, pair=True),
        over=Parameter(words=("edges", "notes")),
        flips=_PARITY,
        way=_said("walk"),
        crossing=_said("lines"),
    ),
    "last-in-line": _finder(
        last_in_line=Parameter(binds=EDGES),
        lines=_PARITY,
        along=_said("row", "column"),
        crossing=_said("lines"),
    ),
    "part": _finder(
        part=Parameter(binds=PART, holds=_AREAS),
        joined_by=Parameter(words=("nothing", "one-dot", "one-edge", "two-edges")),
        doors=Parameter(binds=EDGES, optional=True),
        edges=Parameter(binds=EDGES, optional=True),
        gate=_said("dots"),
    ),
    "fence": _finder(
        fence=Parameter(binds=PART, holds=_AREAS),
        ends=_PARITY,
        round=Parameter(places=Dot, optional=True),
        most_dots=Parameter(number=True, optional=True),
        doors=Parameter(binds=EDGES, places=Edge, optional=True),
        holding=_said("ends"),
    ),
    "cut-off": _finder(
        cut_off=Parameter(binds=CELLS),
        side=_SIDE,
        wall=Parameter(binds=CELLS, optional=True),
        edges=Parameter(binds=EDGES, optional=True),
        holding=_OTHER_COLOUR,
        away_from=_OTHER_COLOUR,
    ),
    "bottleneck": _finder(
        bottleneck=Parameter(binds=CELLS),
        side=_SIDE,
        wall=Parameter(binds=CELLS, optional=True),
        room=_said("cells"),
        holding=_OTHER_COLOUR,
        away_from=_OTHER_COLOUR,
    ),
    "reroute": _finder(
        reroute=Parameter(binds=EDGES),
        being=Parameter(words=("line", "cross")),
        most_cells=Parameter(number=True),
        at=_said("cells"),
        ways=_said("one-way", "either-way"),
    ),
    "only-ring": _finder(only_ring=Parameter(binds=EDGES, holds=("ring",))),
    "sum": _finder(
        sum=Parameter(binds=EDGES),
        total=_PARITY,
        most_clues=Parameter(number=True),
        of=_said("clues-and-dots", "clues-alone", "dots-alone"),
    ),
    "fillings": _finder(
        fillings=Parameter(binds=WORDS, holds=("clues",)),
        most_clues=Parameter(number=True),
        most_ways=Parameter(number=True),
        lines=Parameter(binds=EDGES),
        crosses=Parameter(binds=EDGES),
        ways=_said("single-way", "few-ways"),
        against=_said("objections"),
    ),
    "twins": _filter(twins=Parameter(places=Cell)),
    "not-the-loop": _filter(not_the_loop=Parameter(takes=RING, places=Cell), because=_LOOP_FAULT),
    "undecided": _filter(undecided=Parameter(binds=EDGES)),
    "visits": _filter(
        visits=Parameter(takes=PART),
        where=Parameter(words=("within", "beyond")),
        because=_said("line", "clue"),
    ),
}


def read_when(node: Node, types: dict[str, str]) -> tuple[Condition, ...]:
    """Read a list of conditions, adding the variables that they bind to `types`."""
    conditions = []
    for index, item in enumerate(node.items()):
        name = _name_of(item)
        signature = SIGNATURES[name]
        if signature.finder and index:
            raise item.error(f"'{name}' searches the board, so it must be the first condition")
        parameters = signature.parameters
        required = [key for key, parameter in parameters.items() if not parameter.optional]
        arguments = {
            key: _argument(value, parameters[key], types)
            for key, value in item.fields(parameters, required).items()
        }
        if name == "fence":
            _check_fence(item, arguments)
        for key, limit in _LIMITS.items():
            if isinstance(most := arguments.get(key), int) and most > limit:
                raise item.error(f"'{key}' may be up to {limit}")
        conditions.append(Condition(name, arguments))
    return tuple(conditions)


def _check_fence(node: Node, arguments: Mapping[str, Argument]) -> None:
    dots, doors = arguments.get("round"), arguments.get("doors")
    if not dots and "most-dots" not in arguments:
        raise node.error("give 'most-dots' to search for an area, or list its dots in 'round'")
    if dots and isinstance(doors, Variable) and "most-dots" in arguments:
        raise node.error("an area that grows from 'round' must know its doors; list them")
    listed = dots if isinstance(dots, tuple) else ()
    for door in doors if isinstance(doors, tuple) else ():
        if isinstance(door, Edge) and sum(dot in listed for dot in door.dots) != 1:
            raise node.error(f"the door {door} needs one of its ends in 'round', and not the other")


def witness_kinds(conditions: Iterable[Condition]) -> dict[str, dict[str, None]]:
    """For each variable that these conditions bind, the kinds of witness that it can hold."""
    kinds: dict[str, dict[str, None]] = {}
    for condition in conditions:
        for key, argument in condition.arguments.items():
            parameter = SIGNATURES[condition.name].parameters[key]
            for each in argument if isinstance(argument, tuple) else (argument,):
                if parameter.binds and isinstance(each, Variable):
                    holds = parameter.holds or (parameter.binds,)
                    kinds.setdefault(each.name, {}).update(dict.fromkeys(holds))
    return kinds


def _name_of(item: Node) -> str:
    if not isinstance(item.value, dict) or not item.value:
        raise item.error("write each condition as a mapping, such as {closed: $ring}")
    for key in item.value:
        if key in SIGNATURES:
            return key
    first = next(iter(item.value))
    raise item.error(f"{first!r} is not a condition; {suggestion(first, SIGNATURES)}")


def _argument(node: Node, parameter: Parameter, types: dict[str, str]) -> Argument:
    if parameter.words:
        return node.word(parameter.words)
    if parameter.links:
        return tuple(_link(item) for item in node.items())
    if parameter.number:
        if not re.fullmatch("[1-9][0-9]{0,2}", node.text()):
            raise node.error(f"{node.text()!r} is not a whole number from 1 to 999")
        return int(node.text())
    if parameter.places and (
        isinstance(node.value, list) or not (parameter.binds or parameter.takes)
    ):
        return _places(node, parameter.places)
    if parameter.takes:
        variable = _variable(node)
        if types.get(variable.name) != parameter.takes:
            raise node.error(f"{variable} is not a {parameter.takes} bound by an earlier condition")
        return variable
    assert parameter.binds
    if not parameter.pair:
        return _bind(node, parameter.binds, types)
    if len(node.items()) != 2:
        raise node.error("it takes two variables, such as [$a, $b]")
    return tuple(_bind(item, parameter.binds, types) for item in node.items())


def _variable(node: Node) -> Variable:
    if not (found := _VARIABLE.fullmatch(node.text())):
        raise node.error(f"{node.text()!r} is not a variable; write $ and small letters, as in $e")
    return Variable(found[1])


def _bind(node: Node, kind: str, types: dict[str, str]) -> Variable:
    variable = _variable(node)
    if variable.name in types or is_built_in(variable.name):
        raise node.error(f"{variable} already has a meaning; choose another name")
    types[variable.name] = kind
    return variable


def _places(node: Node, kind: type[Place]) -> tuple[Place, ...]:
    texts = [item.text() for item in node.items()]
    try:
        places = tuple(parse_place(text) for text in texts)
    except InputError as error:
        raise node.error(str(error)) from None
    if not places or not all(isinstance(place, kind) for place in places):
        sample = {Cell: "r1c1", Edge: "Hr1c1", Dot: "Dr1c1"}[kind]
        raise node.error(f"list {kind.__name__.lower()}s here, such as [{sample}]")
    return places


def _link(node: Node) -> Link:
    fields = node.fields(("match", "joins"), required=("match", "joins"))
    match = read_facts(fields["match"].items()).facts
    home = Cell(1, 1)
    if not any(isinstance(fact, Clue) and fact.cell == home for fact in match):
        raise node.error("a link's 'match' needs a clue on r1c1; add one")
    dots = tuple(dot for dot in _places(fields["joins"], Dot) if isinstance(dot, Dot))
    if not {dot for side in home.sides for dot in side.dots}.issuperset(dots):
        raise node.error("a link joins only dots of r1c1: Dr1c1, Dr1c2, Dr2c1 and Dr2c2")
    return Link(match, dots)
