"""A lesson's file: its front matter, its text, and the puzzles that it names."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from pathlib import Path

from attrs import evolve, frozen

from explainer.formats.decoding import text_of
from explainer.formats.sources import read
from explainer.formats.yaml_nodes import Node, parse_yaml, suggestion
from explainer.model.errors import InputError, located
from explainer.model.puzzle import Puzzle
from explainer.rulebook.book import Rulebook

_FILE_STEM = re.compile(r"(?:([0-9]+)-)?([a-z0-9]+(?:-[a-z0-9]+)*)")
_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)---[ \t]*(?:\n|\Z)", re.DOTALL)
_KEYS = ("title", "summary", "part", "techniques", "puzzles")
_ROWS = re.compile(r"[0-4.]+(?:\s*/\s*[0-4.]+)*")


@frozen
class Lesson:
    """`text` has blank lines in place of the front matter, so that its lines keep their numbers."""

    name: str
    source: Path
    title: str
    summary: str
    part: str
    techniques: tuple[str, ...]
    puzzles: Mapping[str, Node]
    text: str

    def error(self, line: int | None, cause: str) -> InputError:
        return InputError(located(shown_path(self.source), line, cause))

    def line_with(self, link: str) -> int | None:
        """The first line that holds a link's ending, which is the part that its author wrote."""
        ending = link[link.find("#") :] if "#" in link else link
        lines = enumerate(self.text.split("\n"), 1)
        return next((number for number, line in lines if ending in line), None)

    def puzzle(self, name: str) -> Puzzle:
        if name not in self.puzzles:
            advice = suggestion(name, self.puzzles) if self.puzzles else "name it under 'puzzles'"
            raise InputError(f"there is no puzzle {name!r} in the front matter; {advice}")
        node = self.puzzles[name]
        text = node.text().strip()
        try:
            if os.path.isfile(file := self.source.parent / text):
                return evolve(read(file), id=name)
            return evolve(puzzle_from_rows(text) or read(text), id=name)
        except InputError as error:
            raise node.error(str(error)) from None


def puzzle_from_rows(text: str) -> Puzzle | None:
    return Puzzle(tuple(row.strip() for row in text.split("/"))) if _ROWS.fullmatch(text) else None


def shown_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def lesson_files(folder: Path) -> list[Path]:
    """In the order of their numbers. A README is not a lesson."""
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder of lessons")
    files = [file for file in folder.glob("[!.]*.md") if file.stem.lower() != "readme"]
    return sorted(files, key=lambda file: (_number_and_name(file), file))


def read_lesson(file: Path, book: Rulebook) -> Lesson:
    source = shown_path(file)
    try:
        text = text_of(file.read_bytes(), source)
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from None
    if not (front := _FRONT_MATTER.match(text)) or not front[1].strip():
        advice = "start it with '---', then 'title:' and 'summary:' lines, then '---'"
        raise InputError(located(source, 1, f"a lesson needs front matter; {advice}"))
    fields = parse_yaml("\n" + front[1], source).fields(_KEYS, required=("title", "summary"))
    techniques = fields["techniques"].items() if "techniques" in fields else []
    return Lesson(
        name=_number_and_name(file)[1],
        source=file,
        title=fields["title"].prose(),
        summary=fields["summary"].prose(),
        part=fields["part"].prose() if "part" in fields else "",
        techniques=tuple(dict.fromkeys(_rule_id(node, book) for node in techniques)),
        puzzles=_puzzles(fields["puzzles"]) if "puzzles" in fields else {},
        text="\n" * front[0].count("\n") + text[front.end() :],
    )


def _number_and_name(file: Path) -> tuple[float, str]:
    if not (found := _FILE_STEM.fullmatch(file.stem)):
        advice = "name it like 10-twin-threes.md, in small letters, digits and hyphens"
        raise InputError(f"{shown_path(file)}: this cannot name a page; {advice}")
    return float(found[1] or "inf"), found[2]


def _rule_id(node: Node, book: Rulebook) -> str:
    rule_id = node.text()
    try:
        return book.assuming_unique()[rule_id].id
    except InputError as error:
        raise node.error(str(error)) from None


def _puzzles(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        raise node.error("give each puzzle a name, on a line such as 'pond: 3.3/.../13.'")
    return node.value
