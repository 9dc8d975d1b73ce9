"""Looking for drills. Every puzzle is searched for all the techniques that still lack some."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random

from attrs import define, evolve, field

from explainer.analysis.counting.loop import Loop
from explainer.analysis.generating import GaveUpError, generate
from explainer.analysis.solutions import solutions
from explainer.analysis.teaching.drills.positions import (
    drills_in,
    is_later_what_if,
    leans,
    without_assuming,
)
from explainer.analysis.teaching.drills.variations import Core, traded
from explainer.model.drill import Drill, Position
from explainer.model.errors import InputError
from explainer.model.facts import Clue
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import LOOP, WHAT_IF
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule

_SIZES = ("5x5", "5x5", "6x6", "6x6", "7x7", "7x7")
# A technique may lean on a harder one once it has gone so many puzzles without a drill.
_PATIENCE = 12
# It is rare once so many puzzles in a row that were made for it have had none.
_RARE_AFTER = 2
_AIMED_ATTEMPTS, _DRILLS_PER_CORE = 3, 4


@define
class Search:
    """`lacking` counts the drills still wanted, by rule id. No loop gives a technique two.

    It gives a technique up after `tries` new puzzles in a row have had no drill of it.
    """

    lacking: Counter[str]
    book: Rulebook
    random: Random
    tries: int
    _found: dict[str, dict[Loop, Position]] = field(factory=lambda: defaultdict(dict))
    _unled: Counter[str] = field(factory=Counter)
    _failures: Counter[str] = field(factory=Counter)
    _rare: set[str] = field(factory=set)

    def note(self, rule_id: str, position: Position) -> bool:
        """Whether its loop is new to the technique, however it is turned."""
        loop = min(Loop.from_edges(position.puzzle.grid, position.solution).images())
        start = evolve(position, puzzle=Puzzle(position.puzzle.clues))
        return self._found[rule_id].setdefault(loop, start) is start

    def among(self, puzzles: Iterable[Position]) -> Iterator[Drill]:
        for start in puzzles:
            if not (wanted := self._wanted()):
                return
            self._unled.update(rule.id for rule in wanted)
            yield from self._harvest(start, wanted)

    def afresh(self) -> Iterator[Drill]:
        """In new puzzles, made for each technique in turn."""
        while wanted := self._wanted():
            for rule in (each for each in wanted if self.lacking[each.id] > 0):
                if self._failures[rule.id] >= _RARE_AFTER:
                    self._rare.add(rule.id)
                self._failures[rule.id] += 1
                has_core = self._found[rule.id] and _is_direct(rule)
                is_rare = rule.id in self._rare
                yield from self._near_one_found(rule) if is_rare and has_core else self._new(rule)

    def _wanted(self) -> list[Rule]:
        lacking = (rule for rule in self.book if self.lacking[rule.id] > 0)
        return [rule for rule in lacking if self._failures[rule.id] < self.tries]

    def _harvest(self, start: Position, wanted: list[Rule]) -> Iterator[Drill]:
        leaning = [rule for rule in wanted if rule.lazy or self._unled[rule.id] > _PATIENCE]
        for drill in drills_in(start, wanted, self.book, leaning):
            if self.note(rule_id := drill.technique.id, drill.position):
                self.lacking[rule_id] -= 1
                self._failures[rule_id] = 0
                if not leans(drill, self.book):
                    self._unled[rule_id] = 0
                yield drill

    def _new(self, rule: Rule) -> Iterator[Drill]:
        if not (start := self._made_for(rule)):
            return
        yield from self.among([start])
        wanted = [each.id for each in self._wanted() if _is_direct(each)]
        for varied, used in traded(start, wanted, without_assuming(self.book), self.random):
            yield from self._harvest(varied, [self.book[each] for each in used])

    def _near_one_found(self, rule: Rule) -> Iterator[Drill]:
        """One core serves until it fails, or has served a few times."""
        found = list(self._found[rule.id].values())
        # A small board is far quicker to change.
        (start,) = self.random.choices(found, [each.puzzle.grid.edge_count**-2 for each in found])
        core = Core.of(start, rule, self.book, self.random)
        for _ in range(min(_DRILLS_PER_CORE, self.lacking[rule.id])):
            if not (nearby := core.redrawn(self.random)):
                return
            yield from self._harvest(nearby, [rule])

    def _made_for(self, rule: Rule) -> Position | None:
        """The generator can plant a picture of clues. Most other techniques turn up unasked."""
        is_pictured = any(isinstance(f, Clue) for shape in rule.shapes for f in shape.match)
        is_aimed = is_later_what_if(rule, self.book) or (
            _is_direct(rule) and (is_pictured or rule.id in self._rare)
        )
        tier = WHAT_IF if rule.is_trial or rule.only_refutes else LOOP
        with suppress(GaveUpError, InputError):
            made = generate(
                self.random.choice(_SIZES),
                features=[rule.id] * is_aimed,
                max_tier=None if is_aimed else tier,
                seed=self.random.getrandbits(32),
                attempts=_AIMED_ATTEMPTS,
                rules=without_assuming(self.book),
            )
            return with_solution(next(made))
        return None


def with_solution(puzzle: Puzzle) -> Position:
    return Position(puzzle, solutions(puzzle)[1][0])


def _is_direct(rule: Rule) -> bool:
    """Whether a quick solve of any set of clues shows if it has a move."""
    return not (rule.is_trial or rule.only_refutes or rule.assumes_unique)
