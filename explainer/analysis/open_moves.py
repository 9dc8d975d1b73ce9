"""Every move that is open in a position. As with a hint, mistakes come first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set

from attrs import evolve

from explainer import engine
from explainer.analysis.closed_loops import finished_loop
from explainer.analysis.hints import caution_for, hint
from explainer.analysis.mistakes import Check, check_marks
from explainer.analysis.solving import WHAT_IF_BUDGET
from explainer.analysis.uniqueness import rules_for
from explainer.language.catalogue import say
from explainer.language.grammar import counted
from explainer.model.audit import NONE, SEVERAL
from explainer.model.budget import Budget, OutOfBudgetError, deadline_after, seconds_until
from explainer.model.effort import effort_of, idea_of
from explainer.model.facts import Mark
from explainer.model.geometry import Edge
from explainer.model.hint import EITHER, HINT, OpenMove, OpenMoves
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import LOOP, PATTERNS, TIERS, WHAT_IF, height
from explainer.model.trace import Chain, marks_of
from explainer.rulebook.book import Rulebook, shipped_rules


def moves(
    puzzle: Puzzle,
    *,
    rules: Rulebook | None = None,
    all: bool = False,
    time_limit: float | None = None,
    assume_unique: bool = False,
) -> OpenMoves:
    """Those of the easiest tier that has any or, with `all`, of every tier."""
    deadline = deadline_after(time_limit)
    check = check_marks(puzzle, deadline)
    book, unassumed = rules_for(check, rules or shipped_rules(), assume_unique)
    found = _moves(puzzle, book, check, all, deadline)
    return evolve(found, caution=f"{found.caution} {unassumed}".strip())


def _moves(
    puzzle: Puzzle, book: Rulebook, check: Check, all: bool, deadline: float | None
) -> OpenMoves:
    chains, key = list[Chain](), "moves.found"
    if check.completions != NONE and not finished_loop(puzzle):
        budget, solution = Budget(WHAT_IF_BUDGET, deadline), next(iter(check.loops), None)
        try:
            chains += _direct(puzzle, book, budget, all)
            if (all or not chains) and check.completions != SEVERAL:
                chains += _what_ifs(puzzle, book, budget, solution)
        except OutOfBudgetError:
            key = "moves.cut-short"
    if not chains:
        # A hint has the verdict, or else the one move that takes a search.
        found = hint(puzzle, rules=book, want=EITHER, time_limit=seconds_until(deadline))
        if found.status != HINT:
            return OpenMoves(puzzle, found.status, found.words[0], caution=found.caution)
        chains = [found.steps]
    listed = tuple(_distinct(puzzle, chains, book))
    text = say(key, moves=counted(len(listed), "move"))
    return OpenMoves(puzzle, HINT, text, listed, caution_for(puzzle, HINT, check))


def _direct(position: Puzzle, book: Rulebook, budget: Budget, every_tier: bool) -> Iterator[Chain]:
    for tier in [LOOP] if every_tier else TIERS[: height(LOOP) + 1]:
        if chains := list(engine.moves(position, book.restricted(max_tier=tier), budget)):
            yield from chains
            return


def _what_ifs(
    position: Puzzle, book: Rulebook, budget: Budget, solution: Set[Edge] | None
) -> Iterator[Chain]:
    """By the first kind that gives any. The later kinds would only give those edges again."""
    for rule in (rule for rule in book if rule.tier == WHAT_IF):
        chains = engine.moves(position, book, budget, by=rule.id, solution=solution)
        if first := next(chains, None):
            yield first
            yield from chains
            return


def _distinct(position: Puzzle, chains: Iterable[Chain], book: Rulebook) -> list[OpenMove]:
    """One idea makes one move of the same marks, and of part of them at the same place."""
    settled = engine.reach(position, book.restricted(max_tier=PATTERNS)).to(PATTERNS)
    undecided = position.grid.edge_count - len(set(position.marks))
    kept: list[OpenMove] = []
    making: dict[tuple[str, Mark], list[OpenMove]] = defaultdict(list)
    for chain in sorted(chains, key=lambda chain: (-len(marks_of(chain)), effort_of(chain))):
        idea, marks = idea_of(chain, book.technique_of), marks_of(chain)
        if not marks:
            continue
        at = position.grid.nearest_cell(idea.at or marks[-1].edge)
        if not any(
            {*marks} == {*other.new_marks} or (other.at == at and {*marks} < {*other.new_marks})
            for other in making[idea.rule, marks[0]]
        ):
            left = settled.left_after(marks)
            opens = 0 if left is None else undecided - len(marks) - left
            kept.append(OpenMove(book.technique_of(idea), at, chain, marks, opens))
            for mark in marks:
                making[idea.rule, mark].append(kept[-1])
    return sorted(kept, key=lambda move: (book[move.technique.id].order, move.at))
