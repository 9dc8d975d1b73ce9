"""What the site's search looks through. It is a script, since a `file:` page cannot fetch."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from typing import TypedDict
from urllib.parse import quote

from explainer.language.phrases import puzzle_name
from explainer.publish import addresses
from explainer.publish.frame import PAGE_TITLES, SEARCH_INDEX
from explainer.publish.lessons.page import LessonPage
from explainer.publish.plan import Plan
from explainer.publish.reference.entries import learning_order
from explainer.rulebook.rule import Rule

# Most of a lesson's page, and none of its prose.
_DRAWING = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
# Answers stay out, so that a search spoils no exercise.
_NOT_PROSE = frozenset({"header", "nav", "aside", "footer", "figure", "section", "script"})
_BLOCKS = frozenset({"p", "li", "td", "th", "h3", "pre"})


class _Record(TypedDict):
    """As `Findable` in site/search/matching.js."""

    url: str
    title: str
    kind: str
    names: list[str]
    text: str


def search_index(plan: Plan, lessons: Iterable[LessonPage]) -> tuple[str, str]:
    """The file's path and text. Of two equally good results, the earlier here is listed first."""
    records = [
        *(
            _record(path, PAGE_TITLES[page], "Page")
            for page, path in addresses.PAGES.items()
            if page in PAGE_TITLES
        ),
        *map(_technique, learning_order(plan.course)),
        *(each for number, page in enumerate(lessons, 1) for each in _sections(number, page)),
        *(
            _record(
                quote(addresses.walkthrough(each.stem)),
                puzzle_name(each.puzzle),
                f"Walkthrough · {each.puzzle.rows}×{each.puzzle.cols}",
            )
            for each in plan.entries
        ),
    ]
    return SEARCH_INDEX, f"window.slitherlinkIndex = {json.dumps(records)};\n"


def _record(url: str, title: str, kind: str, text: str = "", names: Iterable[str] = ()) -> _Record:
    return _Record(url=url, title=title, kind=kind, names=list(names), text=" ".join(text.split()))


def _technique(rule: Rule) -> _Record:
    return _record(
        addresses.technique(rule.id),
        rule.name,
        f"Technique · {rule.family or rule.tier}",
        f"{rule.why} {rule.spot}",
        filter(None, [*rule.aka, rule.name_at_crosses, rule.id]),
    )


def _sections(number: int, page: LessonPage) -> Iterator[_Record]:
    lesson, prose = page.lesson, _Prose()
    prose.feed(_DRAWING.sub("", page.html[page.html.index("<main") : page.html.index("</main>")]))
    url, (opening, *sections) = addresses.lesson(lesson.name), prose.sections
    yield _record(url, lesson.title, f"Lesson {number}", f"{lesson.summary} {opening['text']}")
    for each in sections:
        kind = f"Lesson {number} · {lesson.title}"
        yield _record(f"{url}#{each['anchor']}", each["heading"], kind, each["text"])


class _Prose(HTMLParser):
    """A page's words as the reader has them, cut at its headings."""

    def __init__(self) -> None:
        super().__init__()
        self.sections = [{"anchor": "", "heading": "", "text": ""}]
        self._part, self._depth = "text", 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._depth += tag in _NOT_PROSE
        if tag == "h2" and not self._depth:
            self.sections.append({"anchor": dict(attrs).get("id") or "", "heading": "", "text": ""})
            self._part = "heading"
        elif tag in _BLOCKS:
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        self._depth -= tag in _NOT_PROSE
        if tag == "h2":
            self._part = "text"

    def handle_data(self, data: str) -> None:
        if not self._depth:
            self.sections[-1][self._part] += data
