"""What a site is made from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from attrs import field, frozen

from explainer.analysis.teaching.drills.bank import shipped_bank
from explainer.formats.drill_bank import Banked
from explainer.formats.file_names import file_stems
from explainer.formats.sources import read_all
from explainer.language.phrases import puzzle_name
from explainer.model.puzzle import Puzzle
from explainer.publish import addresses
from explainer.publish.lessons.course import Course
from explainer.render.auditing.files import AUDIT_PAGES, page_paths
from explainer.resources import data_folder


class Collection(NamedTuple):
    """Puzzles that get a walkthrough each, and a coverage report together."""

    title: str
    puzzles: Sequence[Puzzle]


class Entry(NamedTuple):
    """A puzzle, the number of its collection, the name of its page, and its `report` page."""

    puzzle: Puzzle
    collection: int
    stem: str
    report: str


class Material(NamedTuple):
    """For practice: the positions of drills, and the whole puzzles that follow the chapters."""

    bank: Sequence[Banked] = ()
    puzzles: Sequence[Puzzle] = ()

    @classmethod
    def shipped(cls) -> Material:
        return cls(shipped_bank(), read_all(data_folder("lessons") / "puzzles" / "chapters.jsonl"))


@frozen(slots=False)
class Plan:
    course: Course
    collections: Sequence[Collection] = ()
    pyodide: Path | None = None
    practice: Material = field(factory=Material)

    @cached_property
    def entries(self) -> list[Entry]:
        listed = [(p, n) for n, each in enumerate(self.collections) for p in each.puzzles]
        stems = file_stems(puzzle.id for puzzle, _ in listed)
        reports = (
            folder + path
            for each, folder in self.reports()
            for path in page_paths(AUDIT_PAGES, (puzzle.id for puzzle in each.puzzles))
        )
        return [
            Entry(*each, stem, report)
            for each, stem, report in zip(listed, stems, reports, strict=True)
        ]

    def reports(self) -> Iterator[tuple[Collection, str]]:
        """Each collection, with the folder of its report."""
        stems = file_stems(each.title.lower() for each in self.collections)
        return zip(self.collections, map(addresses.report, stems), strict=True)

    def walkthroughs(self) -> dict[str, tuple[str, str]]:
        """The address and the name of each, by id. Of two with one id, the first."""
        return {
            each.puzzle.id: (addresses.walkthrough(each.stem), puzzle_name(each.puzzle))
            for each in reversed(self.entries)
        }
