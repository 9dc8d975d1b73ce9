"""Every way in which one technique decides an edge of a position, with the notes that it takes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from explainer.analysis.solving import SEARCH_BUDGET
from explainer.engine.agenda import Agenda, Pool
from explainer.engine.compile.program import Program
from explainer.engine.next_mark import effort_of, told_alone
from explainer.engine.solver import Solver
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import Literal, is_edge
from explainer.engine.telling.derivation import Deriver
from explainer.engine.what_if.probing import Option, Prober
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.facts import CONTRADICTION, Fact, Mark, is_note
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import LOOP, PATTERNS, SEARCH, WHAT_IF, height
from explainer.model.trace import Step, every_step
from explainer.publish.teaching.splits import short_splits
from explainer.rulebook.rule import Rule

# Steps that rest on nothing but the clues, the marks and one another.
Chain = tuple[Step, ...]

# Hundreds of notes may be refuted, so only a few are followed to an edge.
_NOTES_FOLLOWED = 3


def is_trial(rule: Rule) -> bool:
    return any(shape.is_trial for shape in rule.shapes)


def has_untold_uses(rule: Rule) -> bool:
    """Whether `uses_of` gives only the plainest few, because nearly any true mark would follow."""
    refuted = (shape.refute for shape in rule.shapes if shape.refute)
    splits = any(shape.split for shape in rule.shapes)
    return rule.tier == SEARCH or splits or any(map(is_note, refuted))


def is_contradiction(rule: Rule) -> bool:
    return all(shape.then == (CONTRADICTION,) for shape in rule.shapes)


def marks_of(steps: Iterable[Step]) -> tuple[Mark, ...]:
    return tuple(fact for step in steps for fact in step.conclusions if isinstance(fact, Mark))


def length_of(chain: Chain) -> int:
    return sum(1 for _ in every_step(chain))


def uses_of(rule: Rule, position: Puzzle, program: Program) -> list[Chain]:
    """The plainest first. Each chain holds a step of the rule, and ends in a line or a cross."""
    if rule.tier == SEARCH:
        found = [_first_move(position, program)]
    else:
        found = list(_Finder(rule, position, program).chains())
    kept: dict[frozenset[Mark], Chain] = {}
    for chain in sorted(found, key=difficulty_of):
        if any(step.rule == rule.id for step in chain):
            kept.setdefault(frozenset(marks_of(chain)), chain)
    return list(kept.values())


def difficulty_of(chain: Chain) -> tuple[bool, int, int, int]:
    """A split with a case that fails is a refutation in disguise, so it comes last.

    A step above the patterns counts double.
    """
    splits = (step.cases for step in chain if len(step.cases) > 1)
    ends = (case.steps[-1] for cases in splits for case in cases if case.steps)
    cited = sum(len(step.premises) for step in chain)
    disguised = any(step.is_contradiction for step in ends)
    hard = sum(height(step.tier) > height(PATTERNS) for step in every_step(chain))
    return disguised, length_of(chain) + hard, -len(marks_of(chain)), cited


def _first_move(position: Puzzle, program: Program) -> Chain:
    solver = Solver(position, program, Budget(SEARCH_BUDGET))
    with suppress(OutOfWorkError):
        while solver.step() and not solver.steps():
            pass
    return solver.steps()


def _needs_notes(rule: Rule) -> bool:
    named = (fact for shape in rule.shapes for fact in (*shape.match, *shape.then))
    return height(rule.tier) > height(PATTERNS) or any(
        isinstance(fact, Fact) and is_note(fact) for fact in named
    )


class _Finder:
    """Makes every note that the position allows, and no line or cross."""

    def __init__(self, rule: Rule, position: Puzzle, program: Program) -> None:
        self._given = rule, position, program
        self._rule, self._program = rule, program
        self._board = Board(position)
        self._agenda = Agenda(self._board, program)
        self._top = height(LOOP if _needs_notes(rule) else rule.tier)
        stage = next(stage for stage in program.stages if stage.tier == rule.tier)
        self._patterns = [pattern for pattern in stage.patterns if pattern.rule.id == rule.id]

    def chains(self) -> Iterator[Chain]:
        self._make_notes()
        if self._rule.tier == WHAT_IF:
            return self._what_ifs()
        return self._direct(only_its_own=not any(each.is_note for each in self._patterns))

    def _pools(self) -> Iterator[Pool]:
        return (pool for pool in self._agenda.pools(self._top) if isinstance(pool, Pool))

    def _make_notes(self) -> None:
        while any(self._fire(pool.all()) for pool in self._pools() if pool.level.is_note):
            pass

    def _fire(self, firings: list[Firing]) -> bool:
        time = len(self._board.trail)
        for firing in firings:
            firing.take_witnesses()
        for firing in firings:
            if firing.refresh(self._board) and not firing.is_contradiction:
                firing.apply(self._board)
        return len(self._board.trail) > time

    def _direct(self, only_its_own: bool) -> Iterator[Chain]:
        for pool in self._pools():
            is_its_level = any(each in self._patterns for each in pool.level.patterns)
            if pool.level.is_note or (only_its_own and not is_its_level):
                continue
            for firing in pool.all():
                wanted = firing.pattern in self._patterns or not only_its_own
                if wanted and firing.refresh(self._board) and _decides_an_edge(firing):
                    yield self._told(firing)

    def _what_ifs(self) -> Iterator[Chain]:
        prober, splits = self._prober(), [each for each in self._patterns if each.shape.split]
        by_edge: dict[Literal, list[Firing]] = {}
        for firing in short_splits(prober, splits):
            by_edge.setdefault(firing.conclusions[0], []).append(firing)
        for firings in by_edge.values():
            yield self._told(min(firings, key=effort_of))

        notes = []
        for option in prober.options([each for each in self._patterns if each.shape.refute]):
            if refuted := prober.explained(option, wide=not option.pattern.is_note):
                if option.pattern.is_note:
                    notes.append((effort_of(refuted), option))
                else:
                    yield self._told(refuted)
        # Each is followed on a board of its own, as a person would make one such note at a time.
        notes.sort(key=lambda each: each[0])
        followed = (list(_Finder(*self._given).after(option)) for _, option in notes)
        for chains in islice(filter(None, followed), _NOTES_FOLLOWED):
            yield from chains

    def after(self, option: Option) -> Iterator[Chain]:
        """The edges that follow from refuting this one note."""
        self._make_notes()
        if refuted := self._prober().explained(option, wide=False):
            self._fire([refuted])
            self._make_notes()
            yield from self._direct(only_its_own=False)

    def _prober(self) -> Prober:
        held_back = self._agenda.held_back()
        return Prober(self._board, self._program, Budget(), held_back, lambda _: False)

    def _told(self, firing: Firing) -> Chain:
        Deriver(self._board, self._program).derive([firing])
        return told_alone(self._board, firing)


def _decides_an_edge(firing: Firing) -> bool:
    return any(is_edge(slot) for slot, _ in firing.conclusions)
