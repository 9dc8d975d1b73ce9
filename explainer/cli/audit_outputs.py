"""Where `explainer audit` writes, checked before a long run rather than after it."""

from __future__ import annotations

import os
from pathlib import Path

from attrs import frozen

from explainer.cli.console import input_files
from explainer.model.errors import InputError

JOURNAL = "audits.jsonl"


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

    def check(self) -> None:
        """Each can be written, and none would replace an input or another output."""
        paths = [self.journal, self.csv, self.coverage, self.order]
        if self.html:
            from explainer.render.auditing.pages import INDEX, ORDER_FILE

            same = self.order and self.order.resolve() == (self.html / ORDER_FILE).resolve()
            paths += [self.html / INDEX, None if same else self.html / ORDER_FILE]
        taken: set[Path] = set()
        for path in filter(None, paths):
            if os.path.exists(path) and not path.is_file():
                continue  # a pipe or a device
            place = path.resolve()
            if place in taken:
                raise InputError(f"{path} is named for two outputs; choose another name")
            if place in input_files():
                raise InputError(f"cannot write {path}: the puzzles were read from it")
            folder = next(parent for parent in place.parents if os.path.exists(parent))
            if not folder.is_dir() or not os.access(folder, os.W_OK):
                raise InputError(f"cannot write {path}: {folder} is not a folder open to writing")
            taken.add(place)
