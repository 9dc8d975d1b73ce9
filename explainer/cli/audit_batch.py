"""Runs a batch of audits, and sends the results to the terminal and to files."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

import click
from attrs import evolve, frozen

from explainer.analysis.auditing import Gates, coverage_of
from explainer.analysis.batches import in_order_despite_failures
from explainer.cli.audit_journal import Journal
from explainer.cli.audit_outputs import Outputs
from explainer.cli.audit_work import Result, Task, Work
from explainer.cli.console import tell, with_progress
from explainer.cli.inputs import Complaints
from explainer.cli.walkthroughs import terminal_width
from explainer.formats.audit_coverage import coverage_csv, coverage_to_json
from explainer.formats.audit_journal import REMAINING
from explainer.formats.audit_json import audit_to_json
from explainer.formats.saving import Output
from explainer.language.grammar import counted
from explainer.model.audit import ONE
from explainer.model.coverage import Coverage, FailedCheck
from explainer.model.puzzle import Puzzle
from explainer.render.auditing.coverage_text import coverage_text, left_out
from explainer.render.auditing.files import AUDIT_PAGES, INDEX, WALKTHROUGHS, page_paths
from explainer.render.auditing.text import audit_line, audit_text
from explainer.rulebook.book import shipped_rules

_LONGEST_ID = 40
_WIDTH = 100


@frozen
class AuditBatch:
    puzzles: Sequence[Puzzle]
    reading: Complaints
    work: Work
    outputs: Outputs
    files: Mapping[Path, Output]
    journal: Journal | None

    def run(self, jobs: int) -> bool:
        """Whether every puzzle is sound, fully audited and through the gates."""
        out, count = self.outputs, len(self.puzzles)
        summarise = count + len(self.reading.errors) > 1 and not out.as_json
        sum_up = summarise or out.html or out.csv or out.coverage or out.order
        paths = page_paths(WALKTHROUGHS, (puzzle.id for puzzle in self.puzzles))
        id_width = min(max(len(puzzle.id) for puzzle in self.puzzles), _LONGEST_ID)
        work, tasks = self.work, self._tasks(paths)
        results = in_order_despite_failures(work.result_of, tasks, work.failure_of, jobs=jobs)
        audits, passed, stopped = [], True, 0
        failed: list[FailedCheck] = []
        for index, result in enumerate(with_progress(results, count, "Auditing")):
            if out.html and result.walkthrough:
                self.files[out.html / paths[index]].write(result.walkthrough)
            self._send(result, id_width, count - index - 1)
            passed &= result.audit.solutions == ONE and not result.audit.unfinished
            stopped += bool(result.failures)
            if sum_up:
                audits.append(result.audit)
            if result.audit.grade:
                failed += (FailedCheck(index, failure) for failure in result.failures)
        if self.journal:
            self.journal.finish()
        if sum_up:
            coverage = evolve(
                coverage_of(audits, self.work.rules, learning=bool(out.html or out.coverage)),
                unread=tuple(self.reading.errors),
                warnings=tuple(self.reading.warnings),
                failed=tuple(failed),
            )
            if summarise:
                click.echo(f"\n{coverage_text(coverage, terminal_width() or _WIDTH)}")
            self._write(coverage, paths)
        if self.work.gates != Gates():
            unread = len(self.reading.errors)
            more = f" Not read, and so not checked: {counted(unread, 'input')}." * bool(unread)
            tell(f"Checks passed: {count - stopped:,} of {counted(count, 'puzzle')}.{more}")
        return passed and not stopped

    def _tasks(self, paths: Sequence[str]) -> Iterator[Task]:
        folder = self.outputs.html if self.outputs.walkthroughs else None
        reports = page_paths(AUDIT_PAGES, (puzzle.id for puzzle in self.puzzles))
        for puzzle, path, report in zip(self.puzzles, paths, reports, strict=True):
            earlier = self.journal.earlier(puzzle) if self.journal else None
            is_there = folder and earlier and not earlier.unfinished and (folder / path).is_file()
            yield Task(puzzle, earlier, bool(folder) and not is_there, f"../{quote(report)}")

    def _send(self, result: Result, id_width: int, remaining: int) -> None:
        audit, out = result.audit, self.outputs
        if self.journal or out.as_json:
            value = {**audit_to_json(audit), "failed": list(result.failures), REMAINING: remaining}
            line = json.dumps(value, separators=(",", ":"))
            if self.journal:
                self.journal.add(line, result.is_new)
        if out.as_json:
            click.echo(line)
        elif out.details or len(self.puzzles) == 1:
            techniques = [rule.technique for rule in self.work.rules or shipped_rules()]
            width = terminal_width() or _WIDTH
            text = audit_text(audit, techniques, width=width, evidence=out.details)
            click.echo(text + "\n" * (len(self.puzzles) > 1))
        else:
            click.echo(audit_line(audit, id_width))
        for failure in result.failures:
            tell(f"{audit.id} fails {failure}" if audit.grade else f"{audit.id}: {failure}")

    def _write(self, coverage: Coverage, walkthroughs: Sequence[str]) -> None:
        out = self.outputs
        if out.csv:
            self.files[out.csv].write(coverage_csv(coverage))
        if out.coverage:
            self.files[out.coverage].write(json.dumps(coverage_to_json(coverage)) + "\n")
        if not out.order and not out.html:
            return
        from explainer.render.auditing.pages import Links, coverage_pages, order_text

        if out.order:
            self.files[out.order].write(order_text(coverage))
            if missing := left_out(coverage):
                tell(f"{out.order} leaves out {missing}")
        if out.html:
            linked = {
                index: quote(path)
                for index, path in enumerate(walkthroughs)
                if out.walkthroughs and coverage.audits[index].grade
            }
            techniques = [rule.technique for rule in self.work.rules or shipped_rules()]
            links = Links(walkthrough=linked.get)
            for path, text in coverage_pages(coverage, techniques, title=out.title, links=links):
                self.files[out.html / path].write(text)
            tell(f"Open {out.html / INDEX}")
