"""The shipped rules plus a user's own, which are checked before use."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from explainer.analysis.solutions import has_sat_solver
from explainer.model.budget import Budget, OutOfBudgetError
from explainer.model.errors import InputError, located
from explainer.model.facts import Fact, Twins
from explainer.model.geometry import Grid
from explainer.rulebook.book import Rulebook, rules_in, shipped_rules
from explainer.rulebook.rule import Rule

if TYPE_CHECKING:
    from explainer.analysis.rule_checking import RuleCheck


class RefusedRuleError(InputError):
    """A rule not shown to be sound. `render.rule_text.check_text(error.check)` draws why."""

    def __init__(self, check: RuleCheck) -> None:
        cause = f"the rule '{check.rule.id}' is refused as {check.verdict}: {check.reason}"
        super().__init__(located(check.rule.source, None, cause))
        self.check = check

    def __reduce__(self) -> tuple[type[RefusedRuleError], tuple[RuleCheck]]:
        return type(self), (self.check,)


def load_rules(folders: Iterable[Path]) -> Rulebook:
    """Raises RefusedRuleError for a rule that is unsound or undecided.

    Whatever runs the rules raises it too, at the first step of an added rule that does not follow.
    """
    book = unchecked_rules(folders)
    shipped = shipped_rules().assuming_unique().ids
    for rule in book.assuming_unique():
        if rule.id not in shipped:
            from explainer.analysis.rule_checking import check_rule

            if not (check := check_rule(rule, book, examples=False)).is_sound:
                raise RefusedRuleError(check)
    return guarded(book)


def guarded(book: Rulebook) -> Rulebook:
    """A test on small grids can miss a fault, so added rules that are not proved get a guard."""
    every = book.assuming_unique()
    if not (added := {*every.ids} - {*shipped_rules().assuming_unique().ids}):
        return book
    from explainer.analysis.rule_checking import is_provable

    return Rulebook(()).plus(
        evolve(rule, guard=_follows) if rule.id in added and not is_provable(rule) else rule
        for rule in every
    )


@lru_cache(maxsize=1 << 12)
def _follows(
    rule: Rule,
    grid: Grid,
    premises: tuple[Fact, ...],
    conclusions: tuple[Fact, ...],
    twins: tuple[Twins, ...],
) -> bool:
    """A step that can be neither proved nor disproved is simply not taken."""
    from explainer.analysis.rule_checking import UNSOUND, RuleCheck
    from explainer.oracle.claims import CLAIM_BUDGET, claim_with, counter_example, is_plain

    claim = claim_with(premises, conclusions, twins)
    if not has_sat_solver():
        return is_plain(grid, claim)
    try:
        found = counter_example(grid, claim, Budget(CLAIM_BUDGET))
    except OutOfBudgetError:
        return False
    if found:
        reason = f"on this {grid} grid a loop fits the premises of a step, but not '{found.broken}'"
        raise RefusedRuleError(RuleCheck(rule, UNSOUND, reason, found))
    return True


def unchecked_rules(folders: Iterable[Path]) -> Rulebook:
    """For showing and checking rules, never for solving. A file named twice is read once."""
    added: dict[Path, Rule] = {
        Path(rule.source).resolve(): rule for folder in folders for rule in rules_in(Path(folder))
    }
    if not added:
        return shipped_rules()
    for rule in shipped_rules().assuming_unique():
        added.pop(Path(rule.source).resolve(), None)
    return shipped_rules().plus(added.values())
