"""Runs a pattern's `when`. A condition knows no rule."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import Any

from attrs import evolve

from explainer.engine.compile.patterns import Pattern
from explainer.engine.conditions import (
    closing,
    fences,
    fillings,
    forced_routes,
    parts,
    regions,
    rings,
    sums,
    tallies,
    twins,
)
from explainer.engine.conditions.query import Found, Query
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing, Witness, firing_of
from explainer.engine.state.slots import (
    CROSS,
    LINE,
    OPPOSITE,
    OUTSIDE,
    SAME,
    UNRELATED,
    Literal,
    fact_of,
    is_relation,
    pair_slot,
)
from explainer.model.facts import CONTRADICTION, Fact
from explainer.rulebook.rule import LAST_RESORTS, Condition, Template, Variable

# `route` is not here: lazy rules are run by `colouring` and `walks`.
FINDERS: dict[str, Callable[[Query], Iterator[Found]]] = {
    "closed": rings.closed,
    "closes": closing.closes,
    "dead-end": forced_routes.dead_end,
    "every-edge": tallies.every_edge,
    "last-in-line": tallies.last_in_line,
    "part": parts.part,
    "fence": fences.fence,
    "cut-off": regions.cut_off,
    "bottleneck": regions.bottleneck,
    "reroute": twins.reroute,
    "only-ring": tallies.only_ring,
    "sum": sums.sums,
    "fillings": fillings.fillings,
}
# The basics ask these after every step, and the answer is nearly always no.
_ONLY_IF: dict[str, Callable[[Board], object]] = {
    "closed": lambda board: board.paths.closing_lines,
    "every-edge": lambda board: not board.undecided,
}
FILTERS: dict[str, Callable[[Query], Found | None]] = {
    "not-the-loop": rings.not_the_loop,
    "undecided": tallies.undecided,
    "visits": parts.visits,
    "twins": twins.twins,
}
# These are too much to look for there.
_NOT_IN_WHAT_IFS = (*LAST_RESORTS, "reroute")
_MASKS = {"line": LINE, "cross": CROSS, "same": SAME, "opposite": OPPOSITE}


def firings_matched(board: Board, pattern: Pattern, anchor: int) -> list[Firing] | None:
    """None if the match has nothing left to add; an empty list if its conditions fail for now."""
    if not pattern.templates:
        if (firing := firing_of(board, pattern, anchor, pattern.then, anchor)) is None:
            return None
        if pattern.is_plain:
            return [firing]
    completed = _completed(board, pattern, anchor, [])
    return [completed] if completed else []


@lru_cache(maxsize=1024)
def gate_of(pattern: Pattern) -> Callable[[Board], object] | None:
    """A quick test, if there is one, that must hold for the pattern's search to find anything."""
    assert pattern.finder
    if pattern.finder.name == "closes" and closing.seeks_gaps(pattern):
        return closing.gaps
    return _ONLY_IF.get(pattern.finder.name)


def firings_found(board: Board, pattern: Pattern) -> list[Firing]:
    assert pattern.finder
    name = pattern.finder.name
    if (gate := gate_of(pattern)) and not gate(board):
        return []
    if board.depth and name in _NOT_IN_WHAT_IFS:
        return []
    answers = FINDERS[name](Query(board, pattern, pattern.finder, 0, {}))
    firings = [_completed(board, pattern, found.anchor, [found]) for found in answers]
    return [firing for firing in firings if firing]


def _completed(board: Board, pattern: Pattern, anchor: int, answers: list[Found]) -> Firing | None:
    when = pattern.shape.when
    bound = _by_variable(when[0], answers[0].values) if answers else {}
    for condition in when[len(answers) :]:
        found = FILTERS[condition.name](Query(board, pattern, condition, anchor, bound))
        if found is None:
            return None
        answers.append(found)
        bound |= _by_variable(condition, found.values)
    claimed = [(anchor + slot, mask) for slot, mask in pattern.then]
    claimed += (literal for template in pattern.templates for literal in _filled(template, bound))
    if (firing := firing_of(board, pattern, anchor, claimed)) is None:
        return None
    firing.pending = [partial(_witness, *each) for each in zip(when, answers, strict=True)]
    return None if pattern.rule.guard and not _passes(board, firing, claimed) else firing


def _passes(board: Board, firing: Firing, claimed: Sequence[Literal]) -> bool:
    pattern, blank = firing.pattern, board.layout.blank
    assert pattern.rule.guard
    firing.take_witnesses(board)
    cited = [(firing.anchor + slot, mask) for slot, mask in pattern.match]
    cited += (fact for witness in firing.witnesses for fact in witness.facts)

    def start(slot: int) -> int:
        """What the border alone leaves open."""
        if not is_relation(slot):
            return -1 if slot in board.layout.on_grid else blank[slot]
        return SAME if len(set(board.pair(slot))) == 1 else UNRELATED

    def facts(literals: Sequence[Literal]) -> tuple[Fact, ...]:
        return tuple(fact_of(board.stated(each)) for each in literals if start(each[0]) & ~each[1])

    is_absurd = pattern.is_contradiction or any(not start(slot) & mask for slot, mask in claimed)
    conclusions = (CONTRADICTION,) if is_absurd else facts(claimed)
    return pattern.rule.guard(pattern.rule, board.grid, facts(cited), conclusions, firing.twins)


def _by_variable(condition: Condition, by_parameter: Any) -> dict[str, Any]:
    return {
        argument.name: by_parameter[parameter]
        for parameter, argument in condition.arguments.items()
        if isinstance(argument, Variable) and parameter in by_parameter
    }


def _witness(condition: Condition, found: Found) -> Witness:
    witness = found.witness()
    return evolve(witness, evidence=_by_variable(condition, witness.evidence))


def _filled(template: Template, bound: dict[str, Any]) -> Iterator[Literal]:
    sets = [bound[subject.name] if subject else (OUTSIDE,) for subject in template.subjects]
    for slots in product(*sets):
        yield slots[0] if len(slots) == 1 else pair_slot(*slots), _MASKS[template.kind]
