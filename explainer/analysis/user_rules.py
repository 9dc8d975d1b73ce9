"""The shipped rules plus a user's own, which are checked before use."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from explainer.model.errors import InputError, located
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
    """Raises RefusedRuleError for a rule that is unsound or undecided."""
    book = unchecked_rules(folders)
    shipped = shipped_rules().ids
    for rule in book:
        if rule.id not in shipped:
            from explainer.analysis.rule_checking import check_rule

            if not (check := check_rule(rule, book, examples=False)).is_sound:
                raise RefusedRuleError(check)
    return book


def unchecked_rules(folders: Iterable[Path]) -> Rulebook:
    """For showing and checking rules, never for solving. A file named twice is read once."""
    added: dict[Path, Rule] = {
        Path(rule.source).resolve(): rule for folder in folders for rule in rules_in(Path(folder))
    }
    if not added:
        return shipped_rules()
    for rule in shipped_rules():
        added.pop(Path(rule.source).resolve(), None)
    return shipped_rules().plus(added.values())
