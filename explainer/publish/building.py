"""The whole build: work out the parts, put the pages together, check the links, and write."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from attrs import define, evolve, field

from explainer.analysis.auditing import coverage_of
from explainer.analysis.batches import in_order
from explainer.formats.saving import Guard
from explainer.language.grammar import counted
from explainer.model.audit import Audit
from explainer.publish import addresses, frame, offline
from explainer.publish.faults import BuildError
from explainer.publish.lessons.context import Placed
from explainer.publish.lessons.page import lesson_page, slips_in
from explainer.publish.link_check import LinkCheck
from explainer.publish.output import Draft, replacing
from explainer.publish.overviews import File, Site
from explainer.publish.plan import Plan
from explainer.publish.practice.page import practice_of
from explainer.publish.reference.entries import Entry, entry_of, learning_order
from explainer.publish.reuse import Parts, contents_of, outline_of
from explainer.publish.search import search_index
from explainer.publish.showpiece import showpiece_html
from explainer.publish.walkthroughs import Walkthrough, walkthrough_of
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule

Item = TypeVar("Item")
Result = TypeVar("Result")
# Takes the results, their number and what they are, and passes the results on.
Watch = Callable[[Iterable[Any], int, str], Iterable[Any]]


def build(
    plan: Plan,
    out: Path,
    *,
    jobs: int = 1,
    watch: Watch | None = None,
    guard: Guard | None = None,
    cache: Path | None = None,
) -> Site:
    """Raises `BuildError`, and leaves `out` as it was, if anything is at fault.

    With a `cache`, that folder keeps the parts for the next build.
    """
    with replacing(out, guard) as draft:
        for path in _known_pages(plan):
            draft.check(path)
        parts = Parts(cache, plan.course.book) if cache else None
        return _Build(plan, draft, jobs, watch, parts, offline.Keeper(bool(plan.pyodide))).run()


def _known_pages(plan: Plan) -> Iterator[str]:
    """Those whose place can be checked before the work."""
    yield from addresses.PAGES.values()
    yield from (addresses.lesson(lesson.name) for lesson in plan.course)
    yield from map(addresses.technique, plan.course.book.ids)
    yield from (addresses.walkthrough(entry.stem) for entry in plan.entries)


def summary_of(site: Site) -> str:
    course = site.plan.course
    exercises = sum(len(site.exercises(lesson)) for lesson in course)
    return (
        f"Built {counted(len(course.lessons), 'lesson')} with {counted(exercises, 'exercise')}, "
        f"{counted(len(site.entries), 'technique')} and "
        f"{counted(len(site.walkthroughs), 'walkthrough')}."
    )


@define
class _Build:
    plan: Plan
    draft: Draft
    jobs: int
    watch: Watch | None
    parts: Parts | None
    _keeper: offline.Keeper
    _links: LinkCheck = field(factory=LinkCheck)

    def run(self) -> Site:
        """Lessons come first, since they are the likeliest to be at fault."""
        site = Site(self.plan, self._lessons(), self._entries(), list(self._walkthroughs()))
        covering = partial(coverage_of, rules=self.plan.course.book)
        site = evolve(
            site,
            practice=practice_of(self.plan, self._each),
            coverages=list(self._each(covering, site.audits(), "Reports", _puzzles_of)),
        )
        self._write(offline.registering(*asset) for asset in frame.assets())
        self._write(site.files(showpiece_html(site.walkthroughs, self.plan.course.book)))
        self._write(offline.installing_files())
        self._write([self._keeper.file()])
        if faults := list(self._broken_links()):
            raise BuildError(faults)
        if self.parts:
            self.parts.drop_unused()
        return site

    def _each(
        self,
        work: Callable[[Item], Result],
        items: Sequence[Item],
        what: str,
        inputs: Callable[[Item], object],
    ) -> Iterable[Result]:
        """`inputs` gives all that the work on an item depends on, besides the rules."""

        def make(new: Sequence[Item]) -> Iterable[Result]:
            results = in_order(work, new, jobs=self.jobs if new[1:] else 1)
            return self.watch(results, len(new), what) if self.watch else results

        if not self.parts:
            return make(items)
        return self.parts.each(make, items, lambda item: (what, inputs(item)))

    def _write(self, files: Iterable[File]) -> None:
        for path, content in files:
            self.draft.write(path, content)
            self._links.add(path, content)
            self._keeper.add(path, content)

    def _lessons(self) -> dict[str, Sequence[Placed]]:
        course, walkthroughs = self.plan.course, self.plan.walkthroughs()
        if slips := [slip for lesson in course for slip in slips_in(lesson, course, walkthroughs)]:
            raise BuildError(slips)
        work = partial(lesson_page, course=course, walkthroughs=walkthroughs)
        shared = outline_of(course), walkthroughs
        pages = list(
            self._each(work, course.lessons, "Lessons", lambda it: (shared, contents_of(it)))
        )
        if faults := [fault for page in pages for fault in page.faults + page.dangling]:
            raise BuildError(faults)
        self._write((addresses.lesson(page.lesson.name), page.html) for page in pages)
        self._write([search_index(self.plan, pages)])
        return {page.lesson.name: page.placed for page in pages}

    def _entries(self) -> dict[str, Entry]:
        order = learning_order(self.plan.course)
        work = partial(_entry_at, order, self.plan.course.book)
        ids = [rule.id for rule in order]
        entries = self._each(work, range(len(order)), "Techniques", lambda index: ids[: index + 1])
        return {each.rule.id: each for each in entries}

    def _walkthroughs(self) -> Iterator[Walkthrough]:
        work = partial(walkthrough_of, book=self.plan.course.book)
        for walkthrough, files in self._each(work, self.plan.entries, "Walkthroughs", repr):
            self._write(files)
            yield walkthrough

    def _broken_links(self) -> Iterator[str]:
        lessons = {addresses.lesson(lesson.name): lesson for lesson in self.plan.course}
        for path, link in self._links.broken():
            cause = f"broken link: nothing is at '{link}'"
            if lesson := lessons.get(path):
                yield str(lesson.error(lesson.line_with(link), cause))
            else:
                yield f"{path}: {cause}"


def _puzzles_of(audits: Sequence[Audit]) -> object:
    return [audit.puzzle for audit in audits]


def _entry_at(order: Sequence[Rule], book: Rulebook, index: int) -> Entry:
    return entry_of(order[index], order[:index], book)
