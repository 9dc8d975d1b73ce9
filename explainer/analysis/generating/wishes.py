"""What is asked of a new puzzle."""

from __future__ import annotations

from attrs import frozen

from explainer.analysis.auditing.difficulty import hardness, search_difficulty
from explainer.model.drafts import NO_SYMMETRY
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, LOOP, SEARCH, TIERS, WHAT_IF, height
from explainer.rulebook.book import Rulebook, shipped_rules
from explainer.rulebook.rule import Rule


@frozen
class Wishes:
    """See `generate`. No `rules` stands for the shipped ones, which a worker loads for itself."""

    grid: Grid
    tier: str | None = None
    max_tier: str | None = None
    only: tuple[str, ...] | None = None
    without: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    difficulty: tuple[float, float] | None = None
    symmetry: str = NO_SYMMETRY
    rules: Rulebook | None = None
    draft: Puzzle | None = None

    @property
    def book(self) -> Rulebook:
        return self.rules or shipped_rules()

    @property
    def named(self) -> list[Rule]:
        ids = dict.fromkeys((*self.requires, *self.needs, *self.features))
        return [self.book[rule] for rule in ids]

    @property
    def top(self) -> str:
        """The highest tier that may be used: by default no higher than the wishes call for."""
        if given := self.tier or self.max_tier:
            return given
        tiers = [lowest_tier(rule) for rule in self.named]
        if self.only is not None and not self.requires:
            tiers += [BASICS, *(self.book[rule].tier for rule in self.only)]
        elif self.difficulty:
            tiers.append(_tier_for(*self.difficulty))
        return max(tiers, key=height, default=LOOP)

    @property
    def allowed(self) -> Rulebook:
        """The rules that must finish the puzzle. A named technique is always among `only`."""
        only = None if self.only is None else (*self.only, *(rule.id for rule in self.named))
        return self.book.restricted(max_tier=self.top, only=only, without=self.without)


def lowest_tier(rule: Rule) -> str:
    """Of a puzzle that uses the rule. A sound one meets a contradiction only inside a what-if."""
    return max(rule.tier, WHAT_IF if rule.only_refutes else BASICS, key=height)


def _tier_for(least: float, most: float) -> str:
    """The highest tier that starts within the range, and within a point of any lower bound."""
    if least >= search_difficulty(0):
        return SEARCH
    reach = min(most, least + 1 if least else most)
    tiers = (tier for tier in TIERS[:-1] if hardness(tier, 0) <= reach)
    return max(tiers, key=height, default=BASICS)
