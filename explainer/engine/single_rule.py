"""What one rule makes of a position as it stands: for examples, checks and exercises."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations

from explainer.engine.compile.patterns import Pattern
from explainer.engine.compile.program import Program, program_of
from explainer.engine.conditions import firings_found, firings_matched
from explainer.engine.conditions.colouring import colour
from explainer.engine.conditions.walks import Router
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import OUTSIDE, UNRELATED, Literal, literal_of, pair_slot
from explainer.engine.telling.derivation import Deriver
from explainer.engine.telling.narration import Narrator
from explainer.engine.what_if.nesting import Searcher
from explainer.engine.what_if.probing import Prober
from explainer.engine.what_if.splitting import every_split
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.facts import Fact
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import SEARCH
from explainer.model.trace import Step
from explainer.rulebook.book import Rulebook, shipped_rules
from explainer.rulebook.rule import Rule

_SEARCH_WORK = 200_000


def steps_of(
    rule: Rule, puzzle: Puzzle, notes: Iterable[Fact] = (), book: Rulebook | None = None
) -> list[Step]:
    """Every use of the rule on the puzzle's marks and these notes.

    The book supplies the lazy rules, which relate cells, and whatever a what-if runs.
    """
    return [steps[-1] for steps in explanations_of(rule, puzzle, notes, book)]


def explanations_of(
    rule: Rule, puzzle: Puzzle, notes: Iterable[Fact] = (), book: Rulebook | None = None
) -> Iterator[tuple[Step, ...]]:
    """Like `steps_of`, with each step after the lazy ones that it cites."""
    book = book or shipped_rules()
    if rule not in book.rules:
        book = Rulebook((rule, *(other for other in book if other.id != rule.id)))
    program, board = program_of(book), Board(puzzle)
    patterns = [each for stage in program.stages for each in stage.patterns if each.rule == rule]
    given = _give(board, notes, patterns[0])
    if program.routes and colour(board, program) is not None and rule.lazy:
        return
    for firing in list(_firings(board, program, patterns, given)):
        Deriver(board, program).derive([firing])
        narrator = Narrator(board, given)
        narrator.tell_whole(firing)
        yield narrator.steps()


def _give(board: Board, notes: Iterable[Fact], pattern: Pattern) -> list[Literal]:
    given = []
    for literal in map(literal_of, notes):
        if (value := board.value(literal[0])) & ~literal[1] and value & literal[1]:
            supposition = Firing(pattern, 0, len(board.trail), 0, [literal])
            supposition.is_supposition = supposition.derived = True
            board.add(literal, supposition)
            given.append(board.stated(literal))
    return given


def _firings(
    board: Board, program: Program, patterns: list[Pattern], given: list[Literal]
) -> Iterator[Firing]:
    rule = patterns[0].rule
    if rule.lazy:
        yield from (each for each in _routes(board, program) if each.pattern.rule == rule)
        return
    stage = next(stage for stage in program.stages if stage.tier == rule.tier)
    for pattern, anchor in stage.compiled.matcher.matches(board, 0):
        if pattern.rule.id == rule.id:
            yield from firings_matched(board, pattern, anchor) or ()
    for pattern in patterns:
        if pattern.finder:
            yield from firings_found(board, pattern)
    prober = Prober(board, program, Budget(), [], given.__contains__)
    yield from every_split(prober, [pattern for pattern in patterns if pattern.shape.split])
    for option in prober.options([pattern for pattern in patterns if pattern.shape.refute]):
        if rule.tier == SEARCH:
            prober.budget.work = _SEARCH_WORK
            try:
                firing = Searcher(program.edge_refutations).refutation_of(prober, patterns, option)
            except OutOfWorkError:
                continue
        else:
            firing = prober.explained(option, wide=True)
        if firing:
            yield firing


def _routes(board: Board, program: Program) -> Iterator[Firing]:
    router = Router(board, program, len(board.trail))
    for cells in combinations((OUTSIDE, *board.layout.cells), 2):
        if (mask := board.value(slot := pair_slot(*cells))) != UNRELATED:
            firing = router.derive((slot, mask))
            if not firing.is_supposition:
                yield firing
