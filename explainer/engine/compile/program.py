"""A rulebook made ready to run."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property, lru_cache
from itertools import groupby

from attrs import evolve, frozen

from explainer.engine.compile.matching import Index, Matcher
from explainer.engine.compile.patterns import Pattern, patterns_of
from explainer.engine.compile.watched_relations import Interests, interests_of
from explainer.engine.state.slots import OPPOSITE, SAME
from explainer.model.tiers import BASICS, PATTERNS, TIERS, WHAT_IF, height
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule


@frozen
class Level:
    """Rules that are equally easy. Those that only make notes wait for those that decide edges."""

    tier: str
    rank: int
    is_note: bool
    patterns: tuple[Pattern, ...]
    finders: tuple[Pattern, ...]
    trials: tuple[Pattern, ...]
    is_plain: bool

    @property
    def refutations(self) -> list[Pattern]:
        return [pattern for pattern in self.trials if pattern.shape.refute]

    @property
    def splits(self) -> list[Pattern]:
        return [pattern for pattern in self.trials if pattern.shape.split]


@frozen(slots=False, eq=False)
class _Compiled:
    """Each tier is compiled when a puzzle first needs it, and shared by every subset of a book."""

    rules: tuple[Rule, ...]

    @cached_property
    def patterns(self) -> list[Pattern]:
        return [pattern for rule in self.rules for pattern in patterns_of(rule)]

    @cached_property
    def index(self) -> Index:
        return Index(filter(_is_fixed, self.patterns))

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher([self.index])


@lru_cache(maxsize=32)
def _matcher_of(tiers: tuple[_Compiled, ...]) -> Matcher:
    return Matcher([tier.index for tier in tiers])


def _is_fixed(pattern: Pattern) -> bool:
    return pattern.finder is None and not pattern.cases


@frozen(slots=False, eq=False)
class Stage:
    """The allowed rules of one tier."""

    tier: str
    compiled: _Compiled
    allowed: frozenset[str]

    @cached_property
    def patterns(self) -> list[Pattern]:
        return [pattern for pattern in self.compiled.patterns if pattern.rule.id in self.allowed]

    @cached_property
    def levels(self) -> list[Level]:
        def ease(pattern: Pattern) -> tuple[int, bool]:
            return pattern.rule.rank, pattern.is_note

        levels = []
        eager = sorted((pattern for pattern in self.patterns if not pattern.rule.lazy), key=ease)
        for (rank, is_note), group in groupby(eager, ease):
            patterns = tuple(group)
            finders = tuple(pattern for pattern in patterns if pattern.finder)
            trials = tuple(pattern for pattern in patterns if pattern.cases)
            is_plain = all(pattern.is_plain for pattern in patterns)
            levels.append(Level(self.tier, rank, is_note, patterns, finders, trials, is_plain))
        return levels

    @cached_property
    def height(self) -> int:
        return TIERS.index(self.tier)

    @cached_property
    def has_lazy_rule(self) -> bool:
        return any(pattern.rule.lazy for pattern in self.patterns)


@frozen(slots=False, eq=False)
class Program:
    book: Rulebook
    allowed: frozenset[str]
    _tiers: dict[str, _Compiled]

    def only(self, rule_ids: Collection[str]) -> Program:
        return _subset(self, self.allowed & frozenset(rule_ids))

    def up_to(self, tier: str) -> Program:
        return self.only([rule.id for rule in self.book if height(rule.tier) <= height(tier)])

    @cached_property
    def stages(self) -> list[Stage]:
        tiers = {rule.tier for rule in self.book if rule.id in self.allowed}
        return [Stage(tier, self._tiers[tier], self.allowed) for tier in TIERS if tier in tiers]

    @cached_property
    def matcher(self) -> Matcher:
        """For all tiers at once. Like a tier's own, it also finds patterns that are not allowed."""
        return _matcher_of(tuple(stage.compiled for stage in self.stages))

    @cached_property
    def plain(self) -> frozenset[Pattern]:
        return frozenset(each for stage in self.stages for each in stage.patterns if each.is_plain)

    @cached_property
    def finders(self) -> list[Pattern]:
        return [each for stage in self.stages for level in stage.levels for each in level.finders]

    @cached_property
    def basic_finders(self) -> list[Pattern]:
        return [pattern for pattern in self.finders if pattern.rule.tier == BASICS]

    @cached_property
    def edge_refutations(self) -> list[Pattern]:
        """The what-ifs that a search may use inside its cases."""
        trials = (each for stage in self.stages for level in stage.levels for each in level.trials)
        return [
            each
            for each in trials
            if each.rule.tier == WHAT_IF and each.shape.refute and not each.is_note
        ]

    @cached_property
    def routes(self) -> dict[str, dict[int, Pattern]]:
        """The lazy patterns by what they go over, and then by the relation that they conclude."""
        routes: dict[str, dict[int, Pattern]] = {}
        for rule in self.book:
            if rule.lazy and rule.id in self.allowed:
                for pattern in patterns_of(rule):
                    arguments = pattern.shape.when[0].arguments
                    mask = SAME if arguments["flips"] == "even" else OPPOSITE
                    routes.setdefault(str(arguments["over"]), {}).setdefault(mask, pattern)
        return {over: patterns for over, patterns in routes.items() if len(patterns) == 2}

    @cached_property
    def interests(self) -> Interests:
        return interests_of(pattern for stage in self.stages for pattern in stage.patterns)

    @cached_property
    def without_notes(self) -> Program:
        """The rules that read and decide edges alone."""
        return self.up_to(PATTERNS)

    @cached_property
    def with_searches_for_notes(self) -> Program:
        """Those, and the rules that search the board for an edge."""
        searching = {each.rule.id for each in self.finders if not each.is_note}
        return self.only(self.without_notes.allowed | searching)


@lru_cache(maxsize=256)
def _subset(program: Program, allowed: frozenset[str]) -> Program:
    return program if allowed == program.allowed else evolve(program, allowed=allowed)


def program_of(book: Rulebook) -> Program:
    return _compiled(book.whole or book).only(book.ids)


@lru_cache(maxsize=8)
def _compiled(book: Rulebook) -> Program:
    tiers = {tier: _Compiled(tuple(rule for rule in book if rule.tier == tier)) for tier in TIERS}
    return Program(book, frozenset(book.ids), tiers)
