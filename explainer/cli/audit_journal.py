"""Saves each audit as it arrives, and reads them back for `--resume`."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from attrs import define, evolve, field

from explainer.cli.console import tell
from explainer.formats.audit_journal import is_interrupted, read_journal
from explainer.formats.file_kinds import AUDITS
from explainer.formats.saving import Guard, Output
from explainer.language.grammar import counted
from explainer.model.audit import FORMULA, Audit
from explainer.model.errors import InputError
from explainer.model.puzzle import Puzzle
from explainer.version import VERSION


@define
class Journal:
    """The file only grows until the run is over, so that a second interruption loses nothing."""

    output: Output
    _earlier: dict[tuple[str, tuple[str, ...]], Audit] = field(factory=dict)
    # For a resumed run, what one unbroken run would have written so far.
    _lines: list[bytes] | None = None

    @classmethod
    def start(
        cls, path: Path, guard: Guard, puzzles: Sequence[Puzzle], last_page: Path | None
    ) -> Journal:
        """`last_page` is written when the audits are over, so a newer one shows that they were."""
        output = guard.claim(path, AUDITS)
        if not guard.force and is_interrupted(_saved(path), puzzles, _is_newer(last_page, path)):
            guard.refuse(path, "it holds an audit that was interrupted", "go on with --resume")
        output.write(b"")
        return cls(output)

    @classmethod
    def resume(
        cls, path: Path, guard: Guard, puzzles: Sequence[Puzzle], rules_hash: str
    ) -> Journal:
        output = guard.claim(path, None)
        saved = list(read_journal(_saved(path), str(path)))
        latest = {(audit.id, audit.puzzle.clues): audit for audit, _ in saved}
        wanted = {(puzzle.id, puzzle.clues) for puzzle in puzzles}
        strays = [audit.id for key, audit in latest.items() if key not in wanted]
        if strays and not guard.force:
            cause = f"it holds {strays[0]!r}, which is not among these puzzles or has changed"
            raise InputError(f"{path}: {cause}; add --force to drop such audits and keep the rest")
        earlier = {
            key: audit
            for key, audit in latest.items()
            if (audit.version, audit.rules_hash) == (VERSION, rules_hash)
            and (not audit.grade or audit.grade.formula == FORMULA)
        }
        if stale := len(wanted & (latest.keys() - earlier.keys())):
            tell(f"{path}: redoing {counted(stale, 'audit')} from other rules or another version")
        output.write(b"".join(line for _, line in saved))
        return cls(output, earlier, [] if saved else None)

    def earlier(self, puzzle: Puzzle) -> Audit | None:
        """With the puzzle's title, author and label as they are now."""
        audit = self._earlier.get((puzzle.id, puzzle.clues))
        return evolve(audit, puzzle=evolve(puzzle, marks=())) if audit else None

    def add(self, line: str, is_new: bool) -> None:
        data = f"{line}\n".encode()
        if self._lines is not None:
            self._lines.append(data)
        if is_new:
            self.output.append(data)

    def finish(self) -> None:
        if self._lines is not None:
            self.output.write(b"".join(self._lines))


def _saved(path: Path) -> list[bytes]:
    try:
        return path.read_bytes().splitlines(keepends=True) if path.is_file() else []
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def _is_newer(path: Path | None, other: Path) -> bool:
    try:
        return path is not None and os.path.getmtime(path) >= os.path.getmtime(other)
    except OSError:
        return False
