"""An audit as JSON, and back."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from explainer.formats.puzzle_json import puzzle_from_json, puzzle_to_json, texts_of
from explainer.model.audit import (
    VERDICTS,
    Ambiguity,
    Audit,
    Crux,
    Grade,
    Needs,
    Position,
    Repair,
    SpareClue,
    Wave,
)
from explainer.model.errors import InputError
from explainer.model.facts import Clue, Mark, parse_fact
from explainer.model.geometry import Grid, parse_cell, parse_edge
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import TIERS

FORMAT = "slitherlink-audit"

Json = dict[str, Any]
Kind = TypeVar("Kind", Clue, Mark)


def audit_to_json(audit: Audit) -> Json:
    """Every key is always there, with null for what does not apply or was not found out."""
    grade, needs, ambiguity, spare = audit.grade, audit.needs, audit.ambiguity, audit.spare_clues
    return {
        "format": FORMAT,
        "id": audit.id,
        "solutions": audit.solutions,
        "tier": audit.tier,
        "difficulty": audit.difficulty,
        "band": audit.band,
        "used": dict(audit.used),
        "required": needs and list(needs.required),
        "sufficient": needs and list(needs.sufficient),
        "alternatives": needs and {rule: list(each) for rule, each in needs.alternatives.items()},
        "longest_what_if": audit.longest_what_if,
        "spare_clues": None
        if spare is None
        else [{"clue": str(each.clue), "tier": each.tier} for each in spare],
        "conflict": texts_of(audit.conflict) or None,
        "ambiguity": ambiguity
        and {
            "fix": texts_of(ambiguity.fix),
            "differing": texts_of(ambiguity.differing),
            "loops": [texts_of(loop) for loop in ambiguity.loops],
        },
        "repairs": None
        if audit.repairs is None
        else [_repair_to_json(each, audit.puzzle) for each in audit.repairs],
        "unfinished": audit.unfinished or None,
        "version": audit.version,
        "rules_hash": audit.rules_hash,
        "formula": grade and grade.formula,
        "puzzle": puzzle_to_json(audit.puzzle),
        "waves": grade and [[wave.tier, wave.edges, wave.difficulty] for wave in grade.waves],
        "crux": grade
        and {
            "wave": grade.crux.wave + 1,
            "move": audit.crux_move,
            "rules": list(grade.crux.rules),
            "finds": texts_of(grade.crux.finds),
            "marks": texts_of(grade.crux.position.marks()),
        },
        "stuck": needs and {rule: texts_of(at.marks()) for rule, at in needs.required.items()},
        "openings": needs and {rule: texts_of(marks) for rule, marks in needs.openings.items()},
    }


def _repair_to_json(repair: Repair, puzzle: Puzzle) -> Json:
    return {
        "add": texts_of(repair.added),
        "change": texts_of(repair.changed),
        "tier": repair.tier,
        "clues": list(puzzle.with_clues(repair.clues).clues),
    }


def audit_from_json(value: Any) -> Audit:
    try:
        if value["format"] == FORMAT and value["solutions"] in VERDICTS:
            return _audit(value)
    except (LookupError, TypeError, ValueError, AttributeError):
        pass
    raise InputError("it is not an audit, as 'audit --json' writes one")


def _audit(value: Json) -> Audit:
    puzzle = puzzle_from_json(value["puzzle"])
    crux, spare, longest = value["crux"], value["spare_clues"], value["longest_what_if"]
    repairs = value.get("repairs")
    return Audit(
        puzzle=puzzle,
        version=str(value["version"]),
        rules_hash=str(value["rules_hash"]),
        solutions=value["solutions"],
        grade=_grade(value, puzzle.grid) if crux else None,
        used={rule: int(count) for rule, count in value["used"].items()},
        longest_what_if=None if longest is None else int(longest),
        crux_move=int(crux["move"]) if crux and crux["move"] else None,
        needs=None if value["sufficient"] is None else _needs(value, puzzle.grid),
        ambiguity=_ambiguity(value["ambiguity"]) if value["ambiguity"] else None,
        conflict=_facts(value["conflict"] or (), Clue),
        spare_clues=None if spare is None else tuple(map(_spare_clue, spare)),
        unfinished=str(value["unfinished"] or ""),
        repairs=None if repairs is None else tuple(map(_repair, repairs)),
    )


def _grade(value: Json, grid: Grid) -> Grade:
    waves = tuple(Wave(_tier(tier), int(n), float(score)) for tier, n, score in value["waves"])
    crux = value["crux"]
    position = Position.of(grid, _facts(crux["marks"], Mark))
    hardest = range(len(waves)).index(crux["wave"] - 1)
    found = Crux(hardest, tuple(texts_of(crux["rules"])), position, _facts(crux["finds"], Mark))
    formula = int(value.get("formula", 1))
    return Grade(_tier(value["tier"]), float(value["difficulty"]), waves, found, formula)


def _needs(value: Json, grid: Grid) -> Needs:
    return Needs(
        {rule: Position.of(grid, _facts(marks, Mark)) for rule, marks in value["stuck"].items()},
        tuple(texts_of(value["sufficient"])),
        {rule: tuple(texts_of(others)) for rule, others in value["alternatives"].items()},
        {rule: _facts(marks, Mark) for rule, marks in value["openings"].items()},
    )


def _ambiguity(value: Json) -> Ambiguity:
    loops = tuple(tuple(map(parse_edge, loop)) for loop in value["loops"])
    return Ambiguity(loops, tuple(map(parse_cell, value["differing"])), _facts(value["fix"], Clue))


def _repair(value: Json) -> Repair:
    return Repair(_facts(value["add"], Clue), _facts(value["change"], Clue), _tier(value["tier"]))


def _spare_clue(value: Json) -> SpareClue:
    return SpareClue(_facts([value["clue"]], Clue)[0], _tier(value["tier"]))


def _tier(name: str) -> str:
    return TIERS[TIERS.index(name)]


def _facts(texts: Iterable[str], kind: type[Kind]) -> tuple[Kind, ...]:
    facts = [parse_fact(text) for text in texts]
    of_kind = tuple(fact for fact in facts if isinstance(fact, kind))
    if len(of_kind) < len(facts):
        raise InputError("a fact is of the wrong kind")
    return of_kind
