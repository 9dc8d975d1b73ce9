"""One lesson as a page. Every fault in it is found, not just the first."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import quote

from attrs import define, field, frozen
from markupsafe import Markup

from explainer.formats.yaml_nodes import suggestion
from explainer.model.errors import InputError
from explainer.model.geometry import Grid, parse_size
from explainer.publish import addresses, frame
from explainer.publish.lessons import counting, examples, exercises, pictures
from explainer.publish.lessons.context import Context, Placed
from explainer.publish.lessons.course import Course
from explainer.publish.lessons.directive import Directive, parse_directive
from explainer.publish.lessons.lesson import Lesson
from explainer.publish.lessons.prose import Prose

Draw = Callable[[Context, Directive], Markup]


class _Kind(NamedTuple):
    draw: Draw
    usage: str
    options: Sequence[str] = ("caption",)
    sits_abreast: bool = False


def _of_grid(draw: Callable[[Grid, Markup], Markup]) -> _Kind:
    return _Kind(lambda at, told: draw(parse_size(told.arguments[0]), at.caption(told)), "SIZE")


_POSITION = ("caption", "board", "marks")
_CLAIM = (*_POSITION, "notes", "claim")
_MARKED = (*_POSITION, "notes", "used", "found", "supposed", "clash", "inside", "labels")
_KINDS = {
    "picture": _Kind(pictures.picture, "ID", _CLAIM),
    "why": _Kind(pictures.remark, "ID", ()),
    "spot": _Kind(pictures.remark, "ID", ()),
    "near-miss": _Kind(pictures.near_miss, "ID", _CLAIM),
    "technique": _Kind(pictures.technique, "ID"),
    "move": _Kind(examples.move, "PUZZLE ID", ("caption", "moment", "only")),
    "example": _Kind(examples.example, "PUZZLE ID", ("caption", "moment", "only")),
    "walkthrough": _Kind(examples.walkthrough, "PUZZLE", ("caption", "only")),
    "exercise": _Kind(exercises.exercise, "PUZZLE [ID]", ("prompt", "moment", "goal", "only")),
    "board": _Kind(pictures.board, "[PUZZLE]", _MARKED, True),
    "loops": _Kind(pictures.loops, "[PUZZLE]", (*_POSITION, "labels"), True),
    "counter-example": _Kind(pictures.counter_example, "[PUZZLE]", (*_CLAIM, "labels"), True),
    "all-loops": _of_grid(counting.all_loops_html),
    "loop-counts": _of_grid(counting.loop_counts_html),
    "twins": _of_grid(counting.twins_html),
    "tier-shares": _of_grid(counting.tier_shares_html),
}
_OUTSIDE_SCHEMES = ("http", "https", "mailto")


def _read(context: Context, directive: Directive, kind: _Kind) -> None:
    """Raises for a name, a number or a fact that is miswritten."""
    named = dict(zip(re.findall("[A-Z]+", kind.usage), directive.arguments, strict=False))
    for rule_id in (*filter(None, [named.get("ID")]), *directive.listed("only")):
        context.taught(rule_id)
    if "SIZE" in named:
        parse_size(named["SIZE"])
    puzzle = context.lesson.puzzle(named["PUZZLE"]) if "PUZZLE" in named else None
    pictures.read_position(directive, puzzle)
    directive.number("moment")
    directive.word("goal", exercises.GOALS)
    context.caption(directive)
    context.caption(directive, "prompt")


@frozen
class LessonPage:
    """`dangling` are the links to lessons and walkthroughs that do not exist."""

    lesson: Lesson
    html: str
    placed: tuple[Placed, ...]
    faults: tuple[str, ...]
    dangling: tuple[str, ...]


class _DanglingError(InputError):
    """A link to something that a course in the making may yet have."""


def lesson_page(
    lesson: Lesson, course: Course, walkthroughs: Mapping[str, tuple[str, str]]
) -> LessonPage:
    """`walkthroughs` has the address and the name of each, by its puzzle's id."""
    return _Builder(lesson, course.seen_from(lesson), walkthroughs).page()


def slips_in(
    lesson: Lesson,
    course: Course,
    walkthroughs: Mapping[str, tuple[str, str]],
    *,
    links_may_dangle: bool = False,
) -> list[str]:
    """The faults that show from reading alone, with nothing solved, counted or drawn."""
    return _Builder(lesson, course.seen_from(lesson), walkthroughs).slips(links_may_dangle)


@define
class _Builder:
    lesson: Lesson
    course: Course
    walkthroughs: Mapping[str, tuple[str, str]]
    _faults: list[tuple[int, InputError]] = field(factory=list)

    def slips(self, links_may_dangle: bool) -> list[str]:
        self._text(Prose(self._resolve, self._report, only_reads=True))
        dangling = () if links_may_dangle else self._reported(dangling=True)
        return [*self._reported(dangling=False), *dangling]

    def page(self) -> LessonPage:
        lesson, course = self.lesson, self.course
        prose = Prose(self._resolve, self._report)
        text, placed = self._text(prose)
        number = course.number_of(lesson)
        body = frame.rendered(
            "lesson",
            root="../",
            lesson=lesson,
            number=number,
            text=text,
            headings=prose.headings,
            rules=[course.book[rule_id] for rule_id in lesson.techniques],
            earlier=course.lessons[: number - 1][-1:],
            later=course.lessons[number:][:1],
        )
        path = addresses.lesson(lesson.name)
        html = frame.page_html(
            path, lesson.title, body, section="lessons", description=lesson.summary
        )
        faults, dangling = self._reported(dangling=False), self._reported(dangling=True)
        return LessonPage(lesson, html, placed, faults, dangling)

    def _text(self, prose: Prose) -> tuple[Markup, tuple[Placed, ...]]:
        prose.anchor("main")
        context = Context(self.lesson, self.course, prose)
        text = prose.html(self.lesson.text, lambda source, line: self._place(context, source, line))
        return text, tuple(context.placed)

    def _report(self, line: int, error: InputError) -> None:
        self._faults.append((line, error))

    def _reported(self, *, dangling: bool) -> tuple[str, ...]:
        return tuple(
            str(self.lesson.error(line, str(error)))
            for line, error in sorted(self._faults, key=lambda fault: fault[0])
            if isinstance(error, _DanglingError) == dangling
        )

    def _place(self, context: Context, source: str, line: int) -> tuple[Markup, bool]:
        try:
            directive = parse_directive(source, line)
            if not (kind := _KINDS.get(directive.name)):
                advice = suggestion(directive.name, _KINDS)
                raise InputError(f"there is no directive {directive.name!r}; {advice}")
            directive.check(kind.usage, kind.options)
            if context.prose.only_reads:
                _read(context, directive, kind)
                return Markup(), False
            return kind.draw(context, directive), kind.sits_abreast
        except InputError as error:
            self._report(line, error)
            return Markup(), False

    def _resolve(self, link: str) -> tuple[str, str]:
        """A link that is not of the course's own kinds is left as it is, and has no label."""
        target, mark, anchor = link.partition("#")
        scheme, colon, name = target.partition(":")
        if not colon or scheme.lower() in _OUTSIDE_SCHEMES:
            return link, ""
        address, label = self._target(scheme, name)
        return f"../{quote(address)}{mark}{quote(anchor)}", label

    def _target(self, scheme: str, name: str) -> tuple[str, str]:
        if scheme == "technique":
            return addresses.technique(name), self.course.book.assuming_unique()[name].name
        known = {
            "lesson": {
                each.name: (addresses.lesson(each.name), each.title) for each in self.course
            },
            "walkthrough": self.walkthroughs,
            "page": {page: (path, page) for page, path in addresses.PAGES.items()},
        }
        if scheme not in known:
            advice = suggestion(scheme, [*known, "technique", *_OUTSIDE_SCHEMES])
            raise InputError(f"a link cannot start with '{scheme}:'; {advice}")
        if name not in known[scheme]:
            cause = f"broken link: there is no {scheme} {name!r}; {suggestion(name, known[scheme])}"
            raise InputError(cause) if scheme == "page" else _DanglingError(cause)
        return known[scheme][name]
