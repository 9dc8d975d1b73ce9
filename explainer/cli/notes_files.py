"""Finds each puzzle's notes, in the file or the folder that `--notes` names."""

from __future__ import annotations

import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from explainer.cli.inputs import Batch, warn
from explainer.cli.outputs import guard
from explainer.formats.file_kinds import NOTES
from explainer.formats.file_names import file_stems
from explainer.language.grammar import listed
from explainer.model.errors import InputError


@frozen
class NotesFiles:
    """`folder` is None if the one file was named."""

    files: tuple[Path, ...]
    folder: Path | None = None

    @classmethod
    def at(cls, named: Path) -> NotesFiles:
        """None of them may then be written over."""
        if not os.path.exists(named):
            raise InputError(f"{named}: no such file or folder of notes")
        found = cls(tuple(sorted(_below(named))), named) if named.is_dir() else cls((named,))
        if not found.files:
            warn(f"{named}: the folder holds no notes; their names end in .yaml")
        for file in found.files:
            guard().keep(file, "notes were read from it")
        return found

    def matched(self, batch: Batch) -> list[list[Path]]:
        """For each puzzle, the files that are named after it."""
        if not self.folder:
            if len(batch.puzzles) > 1:
                raise InputError(
                    f"{self.files[0]} holds the notes of one puzzle, but there are "
                    f"{len(batch.puzzles)}; give --notes a folder, with a file named after each"
                )
            return [list(self.files) for _ in batch.puzzles]
        by_name = defaultdict(list)
        for file in self.files:
            for name in {_folded(file.stem), _folded(file.stem).removesuffix(".notes")}:
                by_name[name].append(file)
        puzzles_in, matched = Counter(batch.files), []
        for puzzle, source in zip(batch.puzzles, batch.files, strict=True):
            names = [puzzle.id, *file_stems([puzzle.id])]
            names += [source.stem, source.name] if source and puzzles_in[source] == 1 else []
            files = sorted({file for name in names for file in by_name[_folded(name)]})
            matched.append(self._nearest(files, source))
        for file in sorted(set(self.files).difference(*matched)):
            warn(f"{file}: no puzzle has this id or file name, so these notes are not used")
        return matched

    def _nearest(self, files: list[Path], source: Path | None) -> list[Path]:
        """Puzzles of one name in several subfolders each take the notes in their own."""
        above = source.parent.name if source else None
        own = [file for file in files if file.parent.name == above]
        return own or files


def only_one(files: list[Path]) -> Path:
    if len(files) > 1:
        raise InputError(f"{listed(list(map(str, files)))} are each named after it; keep one")
    return files[0]


def _below(folder: Path) -> Iterator[Path]:
    for parent, subfolders, names in os.walk(folder):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        yield from (path for path in paths if path.suffix.lower() in NOTES.endings)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
