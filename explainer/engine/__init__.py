"""The engine's front door: five questions, with model values in and model values out.

A position is a puzzle with its marks. Each question may raise `OutOfBudgetError`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence, Set

from explainer.engine import listing
from explainer.engine.compile.program import program_of
from explainer.engine.loop import finish
from explainer.engine.offers import Offer, Offers
from explainer.engine.policies import (
    EasiestFirst,
    Impartially,
    InWaves,
    MainLine,
    Nearby,
    NotesOnly,
    Towards,
)
from explainer.engine.solving import Gain, Solving
from explainer.engine.state.board import Board
from explainer.engine.state.slots import CROSS, LINE, Literal, is_edge, literal_of
from explainer.engine.telling.derivation import effort_of
from explainer.engine.what_if.probing import BreadthFirst
from explainer.model.budget import UNLIMITED, Budget
from explainer.model.facts import Fact, Mark
from explainer.model.geometry import Cell, Edge
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, CORNERS, LOOP, PATTERNS, SEARCH, height
from explainer.model.trace import Chain
from explainer.rulebook.book import Rulebook

__all__ = [
    "Gain",
    "Offer",
    "Offers",
    "Solving",
    "decide",
    "explain",
    "moves",
    "offers",
    "reach",
    "refute",
]

# The tiers to follow a fact with, and how many steps each must save to be worth its difficulty.
_REACHES = ((BASICS, 0), (PATTERNS, 2), (CORNERS, 4), (LOOP, 5))
_CONTRADICTIONS_COMPARED = 12


def explain(
    position: Puzzle, rules: Rulebook, budget: Budget | None = None, *, guided: bool = False
) -> Solving:
    """A solve that tells its steps, the easiest first.

    One that is `guided` takes the nearest basics and patterns, and must be given each harder move.
    """
    kind = Nearby if guided else EasiestFirst
    return Solving(kind(Board(position), program_of(rules), budget or Budget()))


def offers(position: Puzzle, rules: Rulebook, budget: Budget, solution: Set[Edge] | None) -> Offers:
    """`moves` for a planner, whose position keeps changing. None is put into words."""
    line = MainLine(Board(position), program_of(rules), budget)
    if solution is not None:
        Solving(line).expect(solution)
    return Offers(line)


def reach(
    position: Puzzle,
    rules: Rulebook,
    budget: Budget | None = None,
    *,
    notes: Iterable[Fact] = (),
    reserve: Sequence[str] = (),
    impartially: bool = False,
) -> Solving:
    """A solve that keeps no reasons, and so is quicker. It stops where `explain` would.

    Those of the rules that are in `reserve` are taken up one by one, each when all is stuck.
    `impartially` makes the waves the same however the puzzle is turned, which takes longer.
    """
    kind = Impartially if impartially else InWaves
    policy = kind(Board(position), program_of(rules), budget or Budget(), reserve)
    policy.give(notes)
    return Solving(policy)


def moves(
    position: Puzzle,
    rules: Rulebook,
    budget: Budget | None = None,
    *,
    by: str | None = None,
    notes: Collection[Fact] = (),
    as_it_stands: bool = False,
    solution: Set[Edge] | None = None,
) -> Iterator[Chain]:
    """Every way to a new line or cross that needs no other first, with the notes that it takes.

    `by` names a rule that each must use; without it, none is a what-if. With `as_it_stands`
    no note is made first, and each use of that rule is given, whatever it concludes.
    """
    rule = rules[by] if by else None

    def afresh() -> MainLine:
        line = NotesOnly(Board(position), program_of(rules), budget or Budget())
        line.give(notes)
        if solution is not None:
            Solving(line).expect(solution)
        return line

    if rule and as_it_stands:
        return listing.as_it_stands(afresh(), rule)
    if rule and rule.is_trial:
        return listing.what_ifs(afresh, rule)
    chains = listing.direct_moves(afresh(), rule)
    return (chain for chain in chains if not by or any(step.rule == by for step in chain))


def refute(
    position: Puzzle,
    fact: Fact | None,
    rules: Rulebook,
    budget: Budget | None = None,
    *,
    notes: Collection[Fact] = (),
    directly: bool = False,
) -> Iterator[Chain]:
    """The ways from a fact to a clash with no what-if, the shortest first.

    With no fact, those from the position itself. `directly` follows only what the fact sets off.
    """
    best: tuple[float, Iterable[Chain]] = UNLIMITED, ()
    for tier, handicap in _REACHES[-1:] if directly else _REACHES:
        if best[0] <= 1 + handicap:
            break
        line = MainLine(Board(position), program_of(rules).up_to(tier), budget or Budget())
        line.give(notes)
        start = len(line.board.trail) if directly else 0
        line.give([fact] if fact else ())
        following = BreadthFirst(line.board, line.program, line.budget, start, wide=not directly)
        found = sorted(following.first_contradictions(), key=lambda each: bool(each.clash))
        line.deriver.derive(found := found[:_CONTRADICTIONS_COMPARED])
        found.sort(key=lambda each: effort_of(each).total)
        if found and (cost := effort_of(found[0]).total + handicap) < best[0]:
            best = cost, map(line.told, found)
    return iter(best[1])


def decide(
    position: Puzzle,
    wanted: Mark | Collection[bool],
    rules: Rulebook,
    budget: Budget | None = None,
    *,
    near: Cell,
    supposing: bool = True,
    sparing: Iterable[Edge] = (),
) -> Chain:
    """The steps to this mark, or to any of these kinds (true for a line); none if none get there.

    They are of the lowest tier that does, unless a pattern or corner is far quicker, and hold a
    what-if only if `supposing`. On an impossible board they may end in a contradiction instead.
    Short of a what-if, they decide none of the edges in `sparing` on the way.
    """
    exact = literal_of(wanted) if isinstance(wanted, Mark) else None
    masks = () if isinstance(wanted, Mark) else {LINE if line else CROSS for line in wanted}

    def goal(literal: Literal) -> bool:
        return literal == exact or (literal[1] in masks and is_edge(literal[0]))

    budget = budget or Budget()
    spared = {literal_of(Mark(edge, True))[0] for edge in sparing}
    finish(line := Towards(Board(position), program_of(rules), budget, goal, near, spared))
    if last := next(iter(line.contradictions), line.best):
        return line.told(last)
    if not supposing:
        return ()
    onward = EasiestFirst(Board(position), line.program, budget)
    onward.top = height(SEARCH)
    made = (firing for _, firings in onward.waves() for firing in firings)
    last = next((each for each in made if any(map(goal, each.conclusions))), None)
    last = next(iter(onward.contradictions), last)
    return onward.told(last) if last else ()
