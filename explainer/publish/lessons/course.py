"""The lessons in order, and what has been taught by each point."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from attrs import evolve, frozen

from explainer.formats.yaml_nodes import suggestion
from explainer.model.errors import InputError
from explainer.publish.faults import BuildError
from explainer.publish.lessons.lesson import Lesson, lesson_files, read_lesson, shown_path
from explainer.rulebook.book import Rulebook

_FIRST_PART, _ADDED_PART = "Lessons", "More lessons"


@frozen
class Course:
    lessons: tuple[Lesson, ...]
    book: Rulebook

    def __iter__(self) -> Iterator[Lesson]:
        return iter(self.lessons)

    def __getitem__(self, name: str) -> Lesson:
        names = {lesson.name: lesson for lesson in self}
        if name not in names:
            raise InputError(f"there is no lesson {name!r}; {suggestion(name, names)}")
        return names[name]

    def seen_from(self, lesson: Lesson) -> Course:
        """Only a lesson that itself teaches such a technique may assume one solution."""
        assumes_unique = any(rule.id in lesson.techniques for rule in self.book.dormant)
        return evolve(self, book=self.book.assuming_unique()) if assumes_unique else self

    def number_of(self, lesson: Lesson) -> int:
        return [each.name for each in self].index(lesson.name) + 1

    def lesson_of(self, rule_id: str) -> Lesson | None:
        """The first that teaches the technique."""
        return next((lesson for lesson in self if rule_id in lesson.techniques), None)

    def taught_by(self, lesson: Lesson) -> frozenset[str]:
        """In this lesson or before it."""
        earlier = self.lessons[: self.number_of(lesson)]
        return frozenset(rule_id for each in earlier for rule_id in each.techniques)

    def allowed_in(self, lesson: Lesson) -> frozenset[str]:
        """What is taught, and the ways to break the rules of the game, which need no teaching."""
        return self.taught_by(lesson) | {rule.id for rule in self.book if rule.only_refutes}

    def parts(self) -> list[tuple[str, list[Lesson]]]:
        return [(part, list(run)) for part, run in groupby(self, lambda lesson: lesson.part)]


def load_course(folders: Iterable[Path], book: Rulebook) -> Course:
    lessons: dict[str, Lesson] = {}
    faults = []
    for index, folder in enumerate(folders):
        part, files = _ADDED_PART if index else _FIRST_PART, lesson_files(folder)
        if not files:
            faults.append(f"{folder}: it holds no lessons; a lesson is a file that ends in .md")
        for file in files:
            try:
                lesson = read_lesson(file, book)
            except InputError as error:
                faults.append(str(error))
                continue
            part = lesson.part or part
            first = lessons.setdefault(lesson.name, evolve(lesson, part=part))
            if first.source.resolve() != file.resolve():
                cause = f"{shown_path(first.source)} has the same name; rename one of them"
                faults.append(str(lesson.error(None, cause)))
    if faults:
        raise BuildError(faults)
    return Course(tuple(lessons.values()), book)
