"""Tells what earlier runs wrote into a folder from the puzzles that it holds."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from attrs import define, field

from explainer.formats.file_kinds import AUDITS, EMPTY, PAGE, PUZZLES, Kind, kind_of, puzzles_in
from explainer.formats.saving import Guard, Identity, identity
from explainer.model.puzzle import BLANK, UNKNOWN_CLUE, Puzzle
from explainer.publish.output import MANIFEST, written_before
from explainer.render.auditing import files

# Where an output may lie, and what it would hold. With no kind, the place alone is enough.
Place = tuple[Path, Kind | None]

_STANDARD_OUTPUT, _STANDARD_ERROR = 1, 2
# No puzzle has this id, so one that is named after its file is not taken for another.
_NO_ID = "\0"


def report_places(folder: Path) -> Iterator[Place]:
    is_report = os.path.isfile(folder / files.STYLES)
    for name, kind in files.FIXED_FILES.items():
        # A report's own list of puzzles goes out of date when one of them is edited.
        yield folder / name, None if is_report and kind == PUZZLES else kind
    yield folder / files.JOURNAL, AUDITS
    for pages in (files.AUDIT_PAGES, files.WALKTHROUGHS):
        yield from ((path, PAGE) for path in listing(folder / pages))


def listing(folder: Path) -> list[Path]:
    """Empty if there is no such folder yet."""
    try:
        return list(folder.iterdir())
    except OSError:
        return []


@define
class EarlierOutputs:
    """The command's own outputs, and any report or site that is met on the way."""

    _kinds: dict[Identity, Kind | None] = field(factory=dict)
    _puzzle_files: list[Path] = field(factory=list)

    def add(self, places: Iterable[Place]) -> None:
        for path, kind in places:
            # A site lists its reports, whose own places must not undo that.
            if (found := identity(path)) and (kind is None or found not in self._kinds):
                self._kinds[found] = kind

    def look_in(self, folder: Path, names: Sequence[str]) -> None:
        if MANIFEST in names:
            with suppress(OSError):
                self.add((folder / path, None) for path in written_before(folder))
        if files.STYLES in names and files.ORDER in names:
            self.add(report_places(folder))

    def includes(self, path: Path) -> bool:
        if not (found := identity(path)):
            return False
        try:
            if found in (identity(_STANDARD_OUTPUT), identity(_STANDARD_ERROR)):
                return kind_of(path) != PUZZLES
            if found not in self._kinds:
                return False
            if (kind := self._kinds[found]) is None:
                return True
            holds = kind_of(path)
        except OSError:
            return False
        if holds == kind == PUZZLES:
            self._puzzle_files.append(path)
        return holds in (kind, EMPTY)

    def keep_originals(self, read: Sequence[Puzzle], guard: Guard) -> None:
        """A file of puzzles passes for an earlier output only if they all came from the inputs."""
        if not self._puzzle_files:
            return
        known = {key for puzzle in read for key in _keys(puzzle)}
        marked = {(puzzle.clues, frozenset(puzzle.marks)) for puzzle in read}
        for path in self._puzzle_files:
            if not all(
                (each.clues, frozenset(each.marks)) in marked
                if each.marks
                else known.intersection(_keys(each))
                for each in puzzles_in(path.read_bytes(), _NO_ID)
            ):
                guard.keep(path, "it lies among the inputs, and holds a puzzle that no other has")


def _keys(puzzle: Puzzle) -> tuple[object, ...]:
    """The id outlasts an edit, and the clues a format that has no ids and no `?`."""
    return puzzle.id, tuple(row.replace(UNKNOWN_CLUE, BLANK) for row in puzzle.clues)
