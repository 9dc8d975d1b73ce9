"""The trace as JSON, and back."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import starmap
from typing import TypeVar

from explainer.formats.puzzle_json import puzzle_from_json, puzzle_to_json
from explainer.formats.spans_json import sentence_from_json, spans_to_json
from explainer.language.headings import chapter_titles
from explainer.model.errors import InputError, located
from explainer.model.facts import Clue, Filling, Mark, Twins, parse_fact
from explainer.model.geometry import parse_edge, parse_place
from explainer.model.moves import Move, chapters_of, moves_of
from explainer.model.notes import Notes
from explainer.model.tiers import BASICS, TIERS, height
from explainer.model.trace import (
    STATUSES,
    Case,
    Stated,
    StatedMove,
    Step,
    Technique,
    Trace,
    assumptions_of,
)

FORMAT = "slitherlink-trace"
VERSION = 1

Json = dict[str, object]
Value = TypeVar("Value")

_KIND_NAMES = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
# Files that are joined may each begin with a byte order mark.
_START = re.compile(r"[^\s\ufeff]")
# A line that opens a trace, and not an object inside one that is laid out over many lines.
_OPENING = re.compile(r'\n(?=\ufeff?\{|[ \t]+\{.*"format")')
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
        value["reason"] = str(trace.reason)
    if trace.caution:
        value["caution"] = str(trace.caution)
    value |= assumptions_to_json(trace.steps)
    value["steps"] = [step_to_json(step, briefs=trace.is_planned) for step in trace.steps]
    moves = moves_of(trace)
    value["moves"] = [_move_to_json(move) for move in moves]
    if trace.is_planned:
        chapters = chapters_of(moves)
        value["chapters"] = [
            {"title": title, "moves": [move.number for move in run]}
            for run, title in zip(
                chapters, chapter_titles(chapters, trace.puzzle.grid), strict=True
            )
        ]
    if trace.notes != Notes():
        value["notes"] = _notes_to_json(trace.notes)
    value["techniques"] = [
        {key: getattr(technique, key) for key in ("id", "name", "tier", "rank", "routine", "why")}
        | ({"last_resort": True} if technique.last_resort else {})
        for technique in trace.techniques
    ]
    if trace.solutions:
        value["solutions"] = [[str(edge) for edge in lines] for lines in trace.solutions]
    if trace.conflict:
        value["conflict"] = [str(clue) for clue in trace.conflict]
    if edge := trace.stated.edge:
        value |= {"edge": str(edge), "answer": trace.stated.answer and str(trace.stated.answer)}
    return value


def assumptions_to_json(steps: Iterable[Step]) -> Json:
    assumed = assumptions_of(steps)
    return {"assumes": [str(fact) for fact in assumed]} if assumed else {}


def step_to_json(step: Step, *, briefs: bool = False) -> Json:
    value: Json = {
        "id": step.id,
        "rule": step.rule,
        "tier": step.tier,
        "text": step.text,
        "premises": [str(fact) for fact in step.premises],
        "conclusions": [str(fact) for fact in step.conclusions],
    }
    if spans := spans_to_json(step.sentence, step.conclusions):
        value["spans"] = spans
    if briefs and (brief := step.brief):
        value |= {"brief": str(brief), "brief_spans": spans_to_json(brief, step.conclusions)}
    value |= {key: words for key, words in (("name", step.name), ("chain", step.chain)) if words}
    if step.at:
        value["at"] = str(step.at)
    if step.twins:
        value["twins"] = [[[str(mark) for mark in way] for way in pair] for pair in step.twins]
    if step.fillings:
        value["fillings"] = [[str(mark) for mark in way] for way in step.fillings]
    if step.cases:
        value["cases"] = [
            {
                "assume": [str(fact) for fact in case.assume],
                "steps": [step_to_json(inner, briefs=briefs) for inner in case.steps],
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


def _notes_to_json(notes: Notes) -> Json:
    return {
        "title": notes.title,
        "intro": notes.intro,
        "route": [str(edge) for edge in notes.route],
        "remarks": {str(edge): remark for edge, remark in notes.remarks.items()},
        "pictures": None if notes.pictures is None else [str(edge) for edge in notes.pictures],
    }


def read_traces(
    text: str, source: str | None = None, *, on_error: Callable[[InputError], None] | None = None
) -> Iterator[Trace]:
    """Traces one a line, or laid out over many. With `on_error`, a bad one is passed over."""
    if not _START.search(text):
        raise InputError(located(source, None, "it is empty; 'solve --json' writes a trace"))
    start, end, line = 0, 0, 1
    while begun := _START.search(text, end):
        start, line = begun.start(), line + text.count("\n", start, begun.start())
        found, end = _trace_at(text, start)
        if isinstance(found, Trace):
            yield found
        else:
            cause, place = found
            error = InputError(located(source, line + text.count("\n", start, place), cause))
            if not on_error:
                raise error
            on_error(error)


def _trace_at(text: str, start: int) -> tuple[Trace | tuple[str, int], int]:
    """The trace, or else what is wrong and where; and where to read on."""
    following = _OPENING.search(text, start)
    end = following.start() if following else len(text)
    try:
        value, stop = json.JSONDecoder().raw_decode(text, start)
        end = stop if isinstance(value, dict) else max(stop, end)
        return trace_from_json(value), end
    except json.JSONDecodeError as error:
        return (f"not JSON: {error.msg}", min(error.pos, end)), end
    except RecursionError:
        return ("it is nested too deeply", start), end
    except ValueError as error:
        return (str(error), start), end


def trace_from_json(value: object) -> Trace:
    """Its moves are kept only to be verified: views work them out from the steps."""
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
    hardest = max((step.tier for step in steps), key=height, default=BASICS)
    return Trace(
        puzzle=puzzle_from_json(value.get("puzzle")),
        status=status,
        tier=_tier(value) if value.get("tier") is not None else hardest,
        steps=steps,
        techniques=tuple(map(_technique, _field(value, "techniques", list, []))),
        solutions=tuple(
            _texts({"solutions": lines}, "solutions", parse_edge)
            for lines in _field(value, "solutions", list, [])
        ),
        conflict=tuple(fact for fact in conflict if isinstance(fact, Clue)),
        reason=_field(value, "reason", str, ""),
        is_planned=value.get("chapters") is not None,
        notes=Notes() if value.get("notes") is None else _notes(value["notes"]),
        caution=_field(value, "caution", str, ""),
        stated=_stated(value),
    )


def _notes(value: object) -> Notes:
    try:
        remarks, pictures = _field(value, "remarks", dict, {}), _optional(value, "pictures", list)
        return Notes(
            title=_field(value, "title", str, ""),
            intro=_field(value, "intro", str, ""),
            route=_texts(value, "route", parse_edge, required=False),
            remarks={parse_edge(edge): _field(remarks, edge, str) for edge in remarks},
            pictures=None if pictures is None else _texts(value, "pictures", parse_edge),
        )
    except InputError as error:
        raise InputError(f"notes: {error}") from None


def _stated(value: Json) -> Stated:
    edge, answer = _optional(value, "edge", str), _optional(value, "answer", str)
    mark = None if answer is None else parse_fact(answer)
    if not isinstance(mark, Mark | None):
        raise InputError('"answer" must be a line or a cross, such as "line Hr1c1", or null')
    moves, chapters = _optional(value, "moves", list), _optional(value, "chapters", list)
    return Stated(
        edge=None if edge is None else parse_edge(edge),
        answer=mark,
        moves=None if moves is None else tuple(starmap(_move, enumerate(moves, 1))),
        chapters=None if chapters is None else tuple(starmap(_chapter, enumerate(chapters, 1))),
        assumes=_texts(value, "assumes", parse_fact, required=False),
    )


def _chapter(number: int, value: object) -> tuple[int, ...]:
    try:
        _field(value, "title", str)
        if not all(type(each) is int for each in _field(value, "moves", list)):
            raise InputError('"moves" must be a list of numbers')
        return tuple(_field(value, "moves", list))
    except InputError as error:
        raise InputError(f"chapter {number}: {error}") from None


def _move(number: int, value: object) -> StatedMove:
    try:
        steps, follow_ups = _field(value, "steps", list), _field(value, "follow_ups", list, [])
        if not all(type(each) is int for each in steps + follow_ups):
            raise InputError('"steps" and "follow_ups" must be lists of ids')
        at = _field(value, "at", str, "")
        return StatedMove(
            steps=tuple(steps),
            follow_ups=tuple(follow_ups),
            number=_optional(value, "number", int),
            rule=_optional(value, "rule", str),
            tier=_optional(value, "tier", str),
            at=parse_place(at) if at else None,
        )
    except InputError as error:
        raise InputError(f"move {number}: {error}") from None


def _step(value: object) -> Step:
    step_id = _field(value, "id", int)
    try:
        at, text = _field(value, "at", str, ""), _field(value, "text", str, "")
        conclusions = _texts(value, "conclusions", _parse_fact)
        assert isinstance(value, dict)
        spans, brief = value.get("spans"), _field(value, "brief", str, "")
        return Step(
            id=step_id,
            rule=_field(value, "rule", str),
            tier=_tier(value),
            text=text,
            premises=_texts(value, "premises", _parse_fact),
            conclusions=conclusions,
            at=parse_place(at) if at else None,
            cases=tuple(map(_case, _field(value, "cases", list, []))),
            worded=partial(sentence_from_json, text, spans, conclusions) if spans else None,
            shortened=partial(sentence_from_json, brief, value.get("brief_spans"), conclusions),
            name=_field(value, "name", str, ""),
            chain=_field(value, "chain", str, ""),
            twins=tuple(map(_twins, _field(value, "twins", list, []))),
            fillings=tuple(map(partial(_filling, "fillings"), _field(value, "fillings", list, []))),
        )
    except InputError as error:
        raise InputError(f"step {step_id}: {error}") from None


def _twins(value: object) -> Twins:
    if not isinstance(value, list) or len(value) != 2:
        raise InputError('each of "twins" must be two lists of lines and crosses')
    return _filling("twins", value[0]), _filling("twins", value[1])


def _filling(key: str, value: object) -> Filling:
    facts = _texts({key: value}, key, _parse_fact)
    if (marks := tuple(fact for fact in facts if isinstance(fact, Mark))) != facts:
        raise InputError(f'"{key}" must hold lists of lines and crosses')
    return marks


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
        last_resort=_field(value, "last_resort", bool, False),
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


def _optional(value: object, key: str, kind: type[Value]) -> Value | None:
    return None if isinstance(value, dict) and value.get(key) is None else _field(value, key, kind)


def _texts(
    value: object, key: str, parse: Callable[[str], Value], required: bool = True
) -> tuple[Value, ...]:
    items = _field(value, key, list, None if required else [])
    if not all(isinstance(item, str) for item in items):
        raise InputError(f'"{key}" must be a list of text')
    return tuple(parse(item) for item in items)
