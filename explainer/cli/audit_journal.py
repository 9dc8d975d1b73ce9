"""Saves each audit as it arrives, and reads them back for `--resume`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from attrs import define, evolve, field

from explainer.cli.console import write_file
from explainer.formats.audit_journal import read_journal
from explainer.model.audit import Audit
from explainer.model.errors import InputError
from explainer.model.puzzle import Puzzle
from explainer.version import VERSION

_AFRESH = "leave out --resume to start afresh"


@define
class Journal:
    """The file only grows until the run is over, so that a second interruption loses nothing."""

    path: Path
    _earlier: dict[tuple[str, tuple[str, ...]], Audit] = field(factory=dict)
    _lines: list[bytes] = field(factory=list)

    def start(self) -> None:
        write_file(self.path, b"")

    def resume(self, puzzles: Sequence[Puzzle], rules_hash: str) -> None:
        lines = []
        wanted = {(puzzle.id, puzzle.clues) for puzzle in puzzles}
        try:
            with self.path.open("rb") as file:
                for audit, line in read_journal(file, str(self.path)):
                    self._check(audit, rules_hash, (audit.id, audit.puzzle.clues) in wanted)
                    self._earlier[audit.id, audit.puzzle.clues] = audit
                    lines.append(line)
        except FileNotFoundError:
            pass
        except OSError as error:
            raise InputError(f"cannot read {self.path}: {error.strerror}") from None
        write_file(self.path, b"".join(lines))

    def earlier(self, puzzle: Puzzle) -> Audit | None:
        """With the puzzle's title, author and label as they are now."""
        audit = self._earlier.get((puzzle.id, puzzle.clues))
        return evolve(audit, puzzle=evolve(puzzle, marks=())) if audit else None

    def add(self, line: str, is_new: bool) -> None:
        data = f"{line}\n".encode()
        if self._earlier:
            self._lines.append(data)
        if is_new:
            try:
                with self.path.open("ab") as file:
                    file.write(data)
            except OSError as error:
                raise InputError(f"cannot write {self.path}: {error.strerror}") from None

    def finish(self) -> None:
        """After a resumed run, leave what one unbroken run would have written."""
        if self._earlier:
            write_file(self.path, b"".join(self._lines))

    def _check(self, audit: Audit, rules_hash: str, is_wanted: bool) -> None:
        if (audit.version, audit.rules_hash) != (VERSION, rules_hash):
            raise InputError(f"{self.path} was made with other rules or another version; {_AFRESH}")
        if not is_wanted:
            cause = f"it holds {audit.id!r}, which is not among these puzzles or has changed"
            raise InputError(f"{self.path}: {cause}; {_AFRESH}")
