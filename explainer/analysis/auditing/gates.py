"""An author's own checks on a puzzle."""

from __future__ import annotations

import re
from collections.abc import Iterator

from attrs import frozen

from explainer.analysis.solving import solve
from explainer.model.audit import Audit
from explainer.model.errors import InputError
from explainer.model.tiers import BASICS, SEARCH, height
from explainer.model.trace import SOLVED
from explainer.rulebook.book import Rulebook, shipped_rules

_NUMBER = r"\s*([0-9]{1,9}(?:\.[0-9]{1,9})?)?\s*"


def parse_difficulty(text: str) -> tuple[float, float]:
    """`2..4.5`, `2..` or `..4.5`."""
    if (found := re.fullmatch(rf"{_NUMBER}\.\.{_NUMBER}", text)) and any(found.groups()):
        least, most = float(found[1] or 0), float(found[2] or "inf")
        if least <= most:
            return least, most
    raise InputError(f"--difficulty {text}: write a rising range, such as 2..4.5, 2.. or ..4.5")


@frozen
class Gates:
    """A gate that the audit cannot answer fails, for a pass is a certificate."""

    expect_tier: str | None = None
    max_tier: str | None = None
    must_require: tuple[str, ...] = ()
    must_not_require: tuple[str, ...] = ()
    only: tuple[str, ...] | None = None
    difficulty: tuple[float, float] | None = None
    max_what_if: int | None = None

    def check_ids(self, book: Rulebook) -> None:
        book.restricted(only=self.only)
        for rule in (*self.must_require, *self.must_not_require):
            if book[rule].tier == BASICS:
                raise InputError(f"'{rule}' is one of the basics, which are never called required")

    def failures(
        self, audit: Audit, rules: Rulebook | None = None, time_limit: float | None = None
    ) -> tuple[str, ...]:
        """A line for each gate that fails. A puzzle with no grade fails them all, in one line."""
        if self == Gates():
            return ()
        if not audit.grade:
            return ("no check can pass, since the puzzle has no grade",)
        return (
            *self._of_grade(audit.grade.tier, audit.grade.difficulty),
            *self._of_required(audit),
            *self._of_only(audit, rules or shipped_rules(), time_limit),
            *self._of_what_ifs(audit.longest_what_if),
        )

    def _of_grade(self, tier: str, difficulty: float) -> Iterator[str]:
        if self.expect_tier and tier != self.expect_tier:
            yield f"--expect-tier {self.expect_tier}: the tier is {tier}"
        if self.max_tier and height(tier) > height(self.max_tier):
            yield f"--max-tier {self.max_tier}: the tier is {tier}"
        if self.difficulty:
            least, most = self.difficulty
            if not least <= difficulty <= most:
                bound = f"below {least:g}" if difficulty < least else f"above {most:g}"
                yield f"--difficulty: it is {difficulty:.2f}, which is {bound}"

    def _of_required(self, audit: Audit) -> Iterator[str]:
        for option, rules, wanted in (
            ("--must-require", self.must_require, True),
            ("--must-not-require", self.must_not_require, False),
        ):
            for rule in rules:
                if audit.required is None:
                    why = "the tier is search" if audit.tier == SEARCH else audit.unfinished
                    yield f"{option} {rule}: that is not known, since {why}"
                elif (rule in audit.required) != wanted:
                    yield f"{option} {rule}: it is {'not ' * wanted}required"

    def _of_only(self, audit: Audit, book: Rulebook, time_limit: float | None) -> Iterator[str]:
        if self.only is None or (audit.needs and set(audit.needs.sufficient) <= set(self.only)):
            return
        trace = solve(audit.puzzle, rules=book, only=self.only, time_limit=time_limit)
        if trace.status != SOLVED:
            missing = ", ".join(rule for rule in audit.required or () if rule not in self.only)
            yield f"--only: {trace.reason}" + (f" It requires {missing}." if missing else "")

    def _of_what_ifs(self, longest: int | None) -> Iterator[str]:
        if self.max_what_if is not None and (longest is None or longest > self.max_what_if):
            found = f"the longest has {longest}" if longest else "the walkthrough is not finished"
            yield f"--max-what-if {self.max_what_if}: {found}"
