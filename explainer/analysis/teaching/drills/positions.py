"""What makes a position a drill, and the drills that one solve passes through.

A drill is a stop of an easiest-first solve: no easier technique decides any edge there.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from attrs import evolve

from explainer import engine
from explainer.analysis.solving import WHAT_IF_BUDGET
from explainer.analysis.teaching.uses import plainest_of, uses_of
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.drill import Drill, Position
from explainer.model.effort import effort_of
from explainer.model.facts import Mark
from explainer.model.tiers import CORNERS, LOOP, PATTERNS, SEARCH, WHAT_IF, height
from explainer.model.trace import Chain
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule

# The height of a tier, and a rank in it.
Level = tuple[int, int]

# With more uses than this there is nothing to find, and a longer move is no drill of one idea.
_MOST_USES, _MOST_STEPS, _MOST_SUPPOSED_STEPS = 10, 14, 20
# Of one solve's stops, only so many are put into words for each technique.
_STOPS_TRIED = 3


class Stop(NamedTuple):
    """The `level` of the easiest move at a position, and the `rules` that fire on the way to it."""

    position: Position
    level: Level
    rules: frozenset[str]


def rules_for(rule_id: str, book: Rulebook) -> Rulebook:
    """The rules that assume one solution take part in their own drills only.

    A last resort would forestall nearly every short what-if, in which a clash is drilled.
    """
    if (rule := book.assuming_unique()[rule_id]).assumes_unique:
        return book.assuming_unique()
    book = without_assuming(book)
    return book.without_last_resorts() if rule.only_refutes else book


def without_assuming(book: Rulebook) -> Rulebook:
    sound = {rule.id for rule in book if not rule.assumes_unique}
    return book if len(sound) == len(book) else book.keeping(sound)


def is_later_what_if(rule: Rule, book: Rulebook) -> bool:
    """The first what-if hardly ever leaves such a one a move."""
    return rule.is_trial and rule != _supposing_an_edge(book)


def drill_at(position: Position, rule: Rule, book: Rulebook) -> Drill | None:
    """None unless the rule makes or serves one of the easiest moves here."""
    with suppress(OutOfWorkError):
        stop = _stop_at(position, book, rule.tier if is_later_what_if(rule, book) else LOOP)
        return _drill_of(stop, rule, book) if _may_drill(stop, rule, book) else None
    return None


def trusted_drill(position: Position, rule: Rule, book: Rulebook) -> Drill | None:
    """`drill_at` for a position that is known to be one, which saves asking the easier rules."""
    with suppress(OutOfWorkError):
        own = (
            None if rule.lazy else _drill_of(Stop(position, _level(rule), frozenset()), rule, book)
        )
        return own or drill_at(position, rule, book)
    return None


def drills_in(
    start: Position, wanted: Collection[Rule], book: Rulebook, leaning: Collection[Rule]
) -> Iterator[Drill]:
    """For each wanted rule, a plain drill from this solve, if it has one.

    In those of a `leaning` rule the move may also take a harder rule of its tier.
    """
    stops = list(_stops(start, wanted, book))
    for rule in wanted:
        may_lean = rule.is_trial or rule.only_refutes or rule in leaning
        # The later first, since a fuller board hides the move better.
        own = [s for s in stops[::-1] if may_lean or s.level == _level(rule)]
        own = sorted((s for s in own if _may_drill(s, rule, book)), key=lambda s: s.level)
        with suppress(OutOfWorkError):
            drills = (_drill_of(stop, rule, book) for stop in own[:_STOPS_TRIED])
            yield from islice((drill for drill in drills if drill and _is_plain(drill)), 1)


def leans(drill: Drill, book: Rulebook) -> bool:
    rule = book[drill.technique.id]
    return not rule.only_refutes and any(_level(book[s.rule]) > _level(rule) for s in drill.uses[0])


def length_of(drill: Drill) -> int:
    return effort_of(drill.uses[0]).steps


def _stops(start: Position, wanted: Collection[Rule], book: Rulebook) -> Iterator[Stop]:
    last = SEARCH if any(rule.is_trial or rule.only_refutes for rule in wanted) else LOOP
    solving = engine.reach(start.puzzle, book, Budget(WHAT_IF_BUDGET))
    solving.expect(start.solution)
    marks, level, fired = start.puzzle.marks, (0, 0), frozenset[str]()
    with suppress(OutOfWorkError):
        for gain in solving.gains(last):
            level, fired = max(level, (height(gain.tier), gain.rank)), fired | gain.rules
            if not gain.marks:
                continue
            is_what_if = level[0] >= height(WHAT_IF)
            if is_what_if or any(rule.lazy or rule.id in fired for rule in wanted):
                position = evolve(start, puzzle=evolve(start.puzzle, marks=marks))
                # The wave may lean on notes that a harder rule made before an earlier move.
                takes_notes = level[0] > height(PATTERNS) and not is_what_if
                yield _stop_at(position, book) if takes_notes else Stop(position, level, fired)
            marks, level, fired = marks + gain.marks, (0, 0), frozenset()


def _stop_at(position: Position, book: Rulebook, last: str = LOOP) -> Stop:
    level, fired = (0, 0), frozenset[str]()
    for gain in engine.reach(position.puzzle, book, Budget(WHAT_IF_BUDGET)).gains(last):
        level, fired = max(level, (height(gain.tier), gain.rank)), fired | gain.rules
        if gain.marks:
            return Stop(position, level, fired)
    return Stop(position, (height(WHAT_IF), 0), frozenset())


def _may_drill(stop: Stop, rule: Rule, book: Rulebook) -> bool:
    if rule.only_refutes or rule == _supposing_an_edge(book):
        return stop.level[0] >= height(WHAT_IF)
    if not rule.lazy and rule.id not in stop.rules:
        return False
    return _level(rule) <= stop.level and stop.level[0] <= max(map(height, (rule.tier, CORNERS)))


def _drill_of(stop: Stop, rule: Rule, book: Rulebook) -> Drill | None:
    position, supposing = stop.position, _supposing_an_edge(book)
    uses: list[Chain] = []
    if supposing and (rule.only_refutes or rule == supposing):
        # The supposition is followed as a learner would follow it, with no notes.
        followed = book.restricted(max_tier=rule.tier if rule.only_refutes else PATTERNS)
        chains = _refutations(position, book.keeping({*followed.ids, supposing.id}), supposing.id)
        uses = plainest_of(each for each in chains if rule == supposing or _ends_in(each, rule))
    elif not rule.only_refutes:
        top = max(stop.level, _level(rule))
        allowed = book.keeping({each.id for each in book if _level(each) <= top})
        uses = uses_of(rule, position.puzzle, allowed)
    return Drill(rule.technique, position.puzzle, position.solution, tuple(uses)) if uses else None


@lru_cache(maxsize=8)
def _refutations(position: Position, rules: Rulebook, by: str) -> list[Chain]:
    """All the rules that find clashes ask for the same ones."""
    budget = Budget(WHAT_IF_BUDGET)
    return list(engine.moves(position.puzzle, rules, budget, by=by, solution=position.solution))


def _ends_in(chain: Chain, rule: Rule) -> bool:
    return any(case.steps[-1].rule == rule.id for case in chain[-1].cases if case.steps)


@lru_cache(maxsize=8)
def _supposing_an_edge(book: Rulebook) -> Rule | None:
    """The easiest what-if, which is the move that a rule serves by finding a clash."""
    what_ifs = (rule for rule in book if rule.tier == WHAT_IF)
    return next((r for r in what_ifs if any(isinstance(s.refute, Mark) for s in r.shapes)), None)


def _is_plain(drill: Drill) -> bool:
    if any(step.cases for step in drill.uses[0]):
        return length_of(drill) <= _MOST_SUPPOSED_STEPS
    return length_of(drill) <= _MOST_STEPS and len(drill.uses) <= _MOST_USES


def _level(rule: Rule) -> Level:
    return rule.order[:2]
