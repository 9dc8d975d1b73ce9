"""The parts of the last build, so that a rebuild works out only those that have changed."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar, cast

from attrs import astuple, evolve

from explainer.compiled import digest_of, keep
from explainer.model.errors import InputError
from explainer.publish.lessons.course import Course
from explainer.publish.lessons.lesson import Lesson
from explainer.resources import data_folder
from explainer.rulebook.book import Rulebook

Item = TypeVar("Item")
Result = TypeVar("Result")

_LIBRARIES = ("jinja2", "markdown-it-py", "pygraphviz", "python-sat")
_SUFFIX = ".part"


class Parts:
    """A part's file is named by a digest of all that went into it, so it cannot be out of date.

    That is the program, its templates and the rules, and whatever else its caller says.
    """

    def __init__(self, folder: Path, book: Rulebook) -> None:
        self._folder = folder
        self._used: set[Path] = set()
        program = digest_of([Path(__file__).parents[1], data_folder("site")])
        rules = [evolve(rule, guard=None) for rule in book.assuming_unique()]
        # A technique's page shows its file, comments and all.
        files = [path.read_bytes() for r in rules if (path := Path(r.source)).is_file()]
        self._base = sha256(repr((program, [*map(version, _LIBRARIES)], rules, files)).encode())

    def each(
        self,
        make: Callable[[Sequence[Item]], Iterable[Result]],
        items: Sequence[Item],
        inputs: Callable[[Item], object],
    ) -> Iterator[Result]:
        """In order. `make` is given the items that are new; the `repr` of `inputs` tells which."""
        files = [self._file(inputs(item)) for item in items]
        self._used.update(files)
        kept = [_bytes_of(file) for file in files]
        fresh = iter(make([item for item, old in zip(items, kept, strict=True) if not old]))
        for file, old in zip(files, kept, strict=True):
            yield cast(Result, pickle.loads(old)) if old else self._keep(file, next(fresh))
        # Its workers and its progress bar end only when it is read to the end.
        next(fresh, None)

    def drop_unused(self) -> None:
        with suppress(OSError):
            for file in set(self._folder.glob(f"*{_SUFFIX}")) - self._used:
                file.unlink()

    def _file(self, inputs: object) -> Path:
        digest = self._base.copy()
        digest.update(repr(inputs).encode())
        return self._folder / f"{digest.hexdigest()}{_SUFFIX}"

    def _keep(self, file: Path, result: Result) -> Result:
        data = pickle.dumps(result)
        keep(file, sha256(data).digest() + data)
        return result


def _bytes_of(file: Path) -> bytes | None:
    """None if it is missing or damaged."""
    with suppress(OSError):
        stored, size = file.read_bytes(), sha256().digest_size
        return stored[size:] if sha256(stored[size:]).digest() == stored[:size] else None
    return None


def outline_of(course: Course) -> object:
    """All that one lesson's page can show of the others."""
    return [astuple(evolve(lesson, puzzles={}, text=""), recurse=False) for lesson in course]


def contents_of(lesson: Lesson) -> object:
    """A puzzle may be in a file of its own."""

    def puzzle(name: str) -> object:
        try:
            return lesson.puzzle(name)
        except InputError as error:
            return str(error)

    return lesson.name, lesson.text, [puzzle(name) for name in lesson.puzzles]
