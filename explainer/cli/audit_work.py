"""One puzzle's share of `explainer audit`, as a worker process does it."""

from __future__ import annotations

from typing import NamedTuple

from attrs import frozen

from explainer.analysis.auditing import Gates, audit_and_trace
from explainer.analysis.auditing.puzzles import failed_audit
from explainer.analysis.planning import walkthrough
from explainer.model.audit import ONE, Audit
from explainer.model.puzzle import Puzzle
from explainer.rulebook.book import Rulebook


class Task(NamedTuple):
    """`report` leads from the puzzle's walkthrough to its page in the report."""

    puzzle: Puzzle
    earlier: Audit | None
    wants_walkthrough: bool
    report: str = ""


class Result(NamedTuple):
    audit: Audit
    is_new: bool
    failures: tuple[str, ...]
    walkthrough: str | None


@frozen
class Work:
    """What a worker needs. `rules` is None for the shipped ones, which it has already."""

    rules: Rulebook | None
    gates: Gates
    spare_clues: bool
    time_limit: float | None

    def failure_of(self, task: Task, error: Exception) -> Result:
        audit = failed_audit(task.puzzle, error, self.rules)
        return Result(audit, True, self.gates.failures(audit), None)

    def result_of(self, task: Task) -> Result:
        audit, trace, page = task.earlier, None, None
        if audit is None or audit.unfinished or self._lacks_spare_clues(audit):
            audit, trace = audit_and_trace(
                task.puzzle,
                rules=self.rules,
                spare_clues=self.spare_clues,
                time_limit=self.time_limit,
            )
        if task.wants_walkthrough and audit.grade:
            from explainer.render.page import walkthrough_page

            told = walkthrough(
                audit.puzzle, rules=self.rules, time_limit=self.time_limit, log=trace
            )
            page = walkthrough_page(told, report=task.report)
        failures = self.gates.failures(audit, self.rules, self.time_limit)
        return Result(audit, audit is not task.earlier, failures, page)

    def _lacks_spare_clues(self, audit: Audit) -> bool:
        return self.spare_clues and audit.solutions == ONE and audit.spare_clues is None
