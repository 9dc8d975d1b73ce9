"""The trace as JSON, and back."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeVar

from explainer.formats.puzzle_json import puzzle_from_json, puzzle_to_json
from explainer.model.errors import InputError, located
from explainer.model.facts import Clue, parse_fact
from explainer.model.geometry import parse_edge, parse_place
from explainer.model.moves import Move, moves_of
from explainer.model.tiers import BASICS, TIERS, height
from explainer.model.trace import STATUSES, Case, Step, Technique, Trace

FORMAT = "slitherlink-trace"
VERSION = 1

Json = dict[str, object]
Value = TypeVar("Value")

_KIND_NAMES = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}
# A fact is cited many times over.
_parse_fact = lru_cache(maxsize=1 << 16)(parse_fact)


def trace_to_json(trace: Trace) -> Json:
    value: Json = {
        "format": FORMAT,
        "version": VERSION,
        "puzzle": puzzle_to_json(trace.puzzle),
        "status": trace.status,
        "tier": trace.tier,
    }
    if trace.reason:
        value["reason"] = trace.reason
    value["steps"] = [step_to_json(step) for step in trace.steps]
    value["moves"] = [_move_to_json(move) for move in moves_of(trace)]
    value["techniques"] = [
        {key: getattr(technique, key) for key in ("id", "name", "tier", "rank", "routine", "why")}
        for technique in trace.techniques
    ]
    if trace.solutions:
        value["solutions"] = [[str(edge) for edge in lines] for lines in trace.solutions]
    if trace.conflict:
        value["conflict"] = [str(clue) for clue in trace.conflict]
    return value


def step_to_json(step: Step) -> Json:
    value: Json = {
        "id": step.id,
        "rule": step.rule,
        "tier": step.tier,
        "text": step.text,
        "premises": [str(fact) for fact in step.premises],
        "conclusions": [str(fact) for fact in step.conclusions],
    }
    if step.at:
        value["at"] = str(step.at)
    if step.cases:
        value["cases"] = [
            {
                "assume": [str(fact) for fact in case.assume],
                "steps": [step_to_json(inner) for inner in case.steps],
            }
            for case in step.cases
        ]
    return value


def _move_to_json(move: Move) -> Json:
    return {
        "number": move.number,
        "title": move.title,
        "rule": move.technique.id,
        "tier": move.technique.tier,
        "at": str(move.at),
        "key": move.key,
        "steps": [step.id for step in move.steps],
        "follow_ups": [step.id for step in move.follow_ups],
    }


def read_traces(text: str, source: str | None = None) -> Iterator[Trace]:
    """Traces one a line, or laid out over many."""
    decoder = json.JSONDecoder()
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise InputError(located(source, None, "it is empty; 'solve --json' writes a trace"))
    start, line = 0, 1
    while start < len(text):
        if text[start].isspace():
            line += text[start] == "\n"
            start += 1
            continue
        try:
            value, end = decoder.raw_decode(text, start)
            trace = trace_from_json(value)
        except json.JSONDecodeError as error:
            raise InputError(located(source, error.lineno, f"not JSON: {error.msg}")) from None
        except RecursionError:
            raise InputError(located(source, line, "it is nested too deeply")) from None
        except ValueError as error:
            raise InputError(located(source, line, str(error))) from None
        yield trace
        line += text.count("\n", start, end)
        start = end


def trace_from_json(value: object) -> Trace:
    """Moves are not read: they follow from the steps."""
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise InputError(f'not a trace: its "format" is not "{FORMAT}"')
    if (version := _field(value, "version", int)) != VERSION:
        raise InputError(f"a trace of version {version}; this release reads version {VERSION}")
    if (status := _field(value, "status", str)) not in STATUSES:
        raise InputError(f"{status!r} is no status; it is one of {', '.join(STATUSES)}")
    steps = tuple(map(_step, _field(value, "steps", list)))
    conflict = _texts(value, "conflict", parse_fact, required=False)
    if not all(isinstance(fact, Clue) for fact in conflict):
        raise InputError('"conflict" may list only clues')
    return Trace(
        puzzle=puzzle_from_json(value.get("puzzle")),
        status=status,
        tier=_tier(value) if value.get("tier") is not None else BASICS,
        steps=steps,
        techniques=tuple(map(_technique, _field(value, "techniques", list, []))),
        solutions=tuple(
            _texts({"solutions": lines}, "solutions", parse_edge)
            for lines in _field(value, "solutions", list, [])
        ),
        conflict=tuple(fact for fact in conflict if isinstance(fact, Clue)),
        reason=_field(value, "reason", str, ""),
    )


def _step(value: object) -> Step:
    step_id = _field(value, "id", int)
    try:
        at = _field(value, "at", str, "")
        return Step(
            id=step_id,
            rule=_field(value, "rule", str),
            tier=_tier(value),
            text=_field(value, "text", str, ""),
            premises=_texts(value, "premises", _parse_fact),
            conclusions=_texts(value, "conclusions", _parse_fact),
            at=parse_place(at) if at else None,
            cases=tuple(map(_case, _field(value, "cases", list, []))),
        )
    except InputError as error:
        raise InputError(f"step {step_id}: {error}") from None


def _case(value: object) -> Case:
    return Case(
        _texts(value, "assume", parse_fact), tuple(map(_step, _field(value, "steps", list)))
    )


def _technique(value: object) -> Technique:
    return Technique(
        id=_field(value, "id", str),
        name=_field(value, "name", str),
        tier=_tier(value),
        rank=_field(value, "rank", int, 0),
        routine=_field(value, "routine", bool, False),
        why=_field(value, "why", str, ""),
    )


def _tier(value: object) -> str:
    return TIERS[height(_field(value, "tier", str))]


def _field(value: object, key: str, kind: type[Value], default: Value | None = None) -> Value:
    if not isinstance(value, dict):
        raise InputError(f'expected an object with "{key}"')
    found = value.get(key)
    if found is None:
        found = default
    if not isinstance(found, kind) or (kind is int and isinstance(found, bool)):
        raise InputError(f'"{key}" must be {_KIND_NAMES[kind]}')
    return found


def _texts(
    value: object, key: str, parse: Callable[[str], Value], required: bool = True
) -> tuple[Value, ...]:
    items = _field(value, key, list, None if required else [])
    if not all(isinstance(item, str) for item in items):
        raise InputError(f'"{key}" must be a list of text')
    return tuple(parse(item) for item in items)
