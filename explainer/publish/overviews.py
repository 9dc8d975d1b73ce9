"""The pages that draw on the whole site: the home page, the indexes and the reference."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from attrs import field, frozen

from explainer.analysis.auditing import coverage_of
from explainer.analysis.teaching.foundations import without_short_cuts
from explainer.model.audit import Audit
from explainer.model.coverage import Coverage
from explainer.model.tiers import BASICS, TIERS
from explainer.publish import addresses, frame
from explainer.publish.lessons.context import Placed
from explainer.publish.lessons.lesson import Lesson
from explainer.publish.plan import Plan
from explainer.publish.practice.page import Practice
from explainer.publish.reference.entries import Entry
from explainer.publish.reference.mapping import tier_maps
from explainer.publish.runtime import solve_page
from explainer.publish.runtime.page import SolvePage
from explainer.publish.runtime.set_page import set_files
from explainer.publish.walkthroughs import Walkthrough
from explainer.render.auditing import pages as report_pages
from explainer.render.auditing.files import SCRIPT, STYLES

File = tuple[str, str | bytes]

_INDEXES = {
    "lessons": ("Lessons", frame.PROSE),
    "techniques": ("Techniques", frame.WIDE),
    "map": ("Technique map", frame.WIDE),
    "walkthroughs": ("Walkthroughs", frame.WIDE),
    "coverage": ("Coverage", frame.WIDE),
}


class Appearance(NamedTuple):
    lesson: Lesson
    placed: Placed

    @property
    def address(self) -> str:
        return f"{addresses.lesson(self.lesson.name)}#{self.placed.anchor}"


@frozen(slots=False)
class Site:
    """`placed` is by the lesson's name. `entries` are by rule id, in the order of learning."""

    plan: Plan
    placed: Mapping[str, Sequence[Placed]]
    entries: Mapping[str, Entry]
    walkthroughs: Sequence[Walkthrough]
    practice: Practice = field(factory=Practice)
    # For each of the plan's reports. Without them, they are worked out when they are written.
    coverages: Sequence[Coverage] = ()

    @cached_property
    def bases(self) -> dict[str, frozenset[str]]:
        return without_short_cuts({rule_id: each.bases for rule_id, each in self.entries.items()})

    def by_tier(self) -> list[tuple[str, list[Entry]]]:
        entries = self.entries.values()
        tiers = ((tier, [each for each in entries if each.rule.tier == tier]) for tier in TIERS)
        return [(tier, found) for tier, found in tiers if found]

    def exercises(self, lesson: Lesson) -> list[str]:
        """By the names under which the browser keeps them."""
        placed = self.placed[lesson.name]
        return [f"{lesson.name}#{each.anchor}" for each in placed if each.kind == "exercise"]

    def appearances(self, rule_id: str, kind: str) -> list[Appearance]:
        return [
            Appearance(lesson, each)
            for lesson in self.plan.course
            for each in self.placed[lesson.name]
            if (each.technique, each.kind) == (rule_id, kind)
        ]

    def users(self, rule_id: str) -> list[Walkthrough]:
        """Those that require the technique first, and then the shortest."""
        found = (each for each in self.walkthroughs if rule_id in each.first_moves)
        return sorted(found, key=lambda w: (rule_id not in (w.audit.required or ()), w.moves))

    def shelves(self, collection: int) -> list[tuple[str | None, list[Walkthrough]]]:
        """A collection by tier, the easiest first. Puzzles with no tier come last."""
        own = self.shelved(collection)
        own.sort(key=lambda w: ([*TIERS, None].index(w.audit.tier), w.moves))
        return [(tier, list(run)) for tier, run in groupby(own, lambda w: w.audit.tier)]

    def shelved(self, collection: int) -> list[Walkthrough]:
        return [each for each in self.walkthroughs if each.entry.collection == collection]

    def audits(self) -> list[list[Audit]]:
        """For each of the plan's reports."""
        numbers = range(len(list(self.plan.reports())))
        return [[each.audit for each in self.shelved(number)] for number in numbers]

    def files(self, showpiece: str) -> Iterator[File]:
        yield self._page("home", "Learn Slitherlink", frame.WIDE, showpiece=showpiece)
        maps = list(tier_maps(self.plan.course.book, self.bases))
        for page, (title, layout) in _INDEXES.items():
            yield self._page(page, title, layout, maps=maps)
        yield from self.practice.files(self.plan.course, self.placed)
        yield from map(self._technique, self.entries.values())
        yield from self._reports()
        yield from self._solve()

    def _page(self, page: str, title: str, layout: str, **values: object) -> File:
        body = frame.rendered(page, root="", site=self, course=self.plan.course, **values)
        section = "techniques" if page == "map" else page
        path = addresses.PAGES[page]
        return path, frame.page_html(
            path, title, body, section=section, layout=layout, scripts=[addresses.PROGRESS_SCRIPT]
        )

    def _technique(self, entry: Entry) -> File:
        rule = entry.rule
        body = frame.rendered(
            "technique",
            root="../",
            site=self,
            entry=entry,
            lesson=self.plan.course.lesson_of(rule.id),
            is_basic=rule.tier == BASICS,
            bases=[
                each.rule for each in self.entries.values() if each.rule.id in self.bases[rule.id]
            ],
            leads=[
                each.rule for each in self.entries.values() if rule.id in self.bases[each.rule.id]
            ],
        )
        path = addresses.technique(rule.id)
        return path, frame.page_html(
            path, rule.name, body, section="techniques", description=rule.why
        )

    def _reports(self) -> Iterator[File]:
        book = self.plan.course.book
        coverages = self.coverages or [coverage_of(audits, book) for audits in self.audits()]
        for number, (collection, folder) in enumerate(self.plan.reports()):
            root = addresses.root_of(folder)
            walkthroughs = [root + quote(each.path) for each in self.shelved(number)]
            techniques = {rule_id: root + addresses.technique(rule_id) for rule_id in book.ids}
            for path, text in report_pages.coverage_pages(
                coverages[number],
                [rule.technique for rule in book],
                title=f"{collection.title}: coverage",
                links=report_pages.Links(techniques.get, walkthroughs.__getitem__),
                frame=partial(_framed, folder),
            ):
                yield folder + path, text

    def _solve(self) -> Iterator[File]:
        course = self.plan.course
        urls = {rule_id: addresses.technique(rule_id) for rule_id in self.entries}
        for rule_id in self.entries:
            if lesson := course.lesson_of(rule_id):
                urls[rule_id] = addresses.lesson(lesson.name)
        page = solve_page(
            rules=course.book,
            technique_urls=urls,
            pyodide=self.plan.pyodide,
            lessons=[(each.title, addresses.lesson(each.name), each.techniques) for each in course],
            gallery=[each.audit for each in self.walkthroughs],
        )
        yield from solve_files(page, [addresses.PROGRESS_SCRIPT])
        yield from set_files(course.book, page.runtime)


def solve_files(page: SolvePage, scripts: Sequence[str] = ()) -> Iterator[File]:
    """The page in the site's frame, and all that it loads."""
    path = addresses.PAGES["solve"]
    yield from page.files.items()
    html = frame.page_html(
        path,
        page.title,
        page.body,
        section="solve",
        layout=frame.BOARD,
        styles=page.styles,
        scripts=[*scripts, *page.scripts],
    )
    yield path, html


def _framed(folder: str, page: report_pages.Page) -> str:
    return frame.page_html(
        folder + page.path,
        page.title,
        page.body,
        layout=frame.REPORT,
        styles=[quote(folder + STYLES)],
        scripts=[quote(folder + SCRIPT)],
    )
