"""Where `explainer audit` writes, claimed before a long run rather than after it."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import frozen

from explainer.cli.earlier_outputs import Place, report_places
from explainer.formats.file_kinds import AUDITS, COVERAGE, MATRIX, PAGE, PUZZLES, Kind
from explainer.formats.saving import Guard, Output
from explainer.render.auditing import files


@frozen
class Outputs:
    title: str
    as_json: bool
    details: bool
    html: Path | None
    walkthroughs: bool
    journal: Path | None
    csv: Path | None
    coverage: Path | None
    order: Path | None

    def places(self) -> Iterator[Place]:
        """Where an earlier run would have written."""
        if self.journal:
            yield self.journal, AUDITS
        yield from self._named()
        if self.html:
            yield from report_places(self.html)

    def claim(self, guard: Guard, ids: Sequence[str]) -> dict[Path, Output]:
        """Every file but the journal."""
        report: dict[Path, Kind | None] = {}
        if self.html:
            pages = files.page_paths(files.AUDIT_PAGES, ids)
            pages += files.page_paths(files.WALKTHROUGHS, ids if self.walkthroughs else ())
            kinds = files.FIXED_FILES | dict.fromkeys(pages, PAGE)
            report = {self.html / path: kind for path, kind in kinds.items()}
        claimed = {path: guard.claim(path, kind) for path, kind in report.items()}
        for path, kind in self._named():
            # --csv and --order may name the report's own copies.
            place = os.path.realpath(path)
            twins = (p for p, k in report.items() if k == kind and os.path.realpath(p) == place)
            claimed[path] = (
                claimed[twin] if (twin := next(twins, None)) else guard.claim(path, kind)
            )
        return claimed

    def _named(self) -> Iterator[Place]:
        named = ((self.csv, MATRIX), (self.coverage, COVERAGE), (self.order, PUZZLES))
        return ((path, kind) for path, kind in named if path)
