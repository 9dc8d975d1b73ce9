"""The coverage report as pages: the overview, the teaching order, and a page for each puzzle."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from statistics import median
from urllib.parse import quote

from attrs import frozen
from markupsafe import Markup

from explainer.formats.audit_coverage import coverage_csv
from explainer.formats.writing import write_all
from explainer.language.grammar import counted
from explainer.language.phrases import puzzle_name
from explainer.model.audit import BANDS, ONE, Audit
from explainer.model.coverage import Coverage
from explainer.model.geometry import Edge
from explainer.model.plain_text import one_line
from explainer.model.tiers import TIERS
from explainer.model.trace import Technique
from explainer.render.auditing import pictures, profile, wording
from explainer.render.auditing.coverage_text import left_out
from explainer.render.auditing.files import (
    AUDIT_PAGES,
    INDEX,
    ORDER,
    ORDER_FILE,
    SCRIPT,
    STYLES,
    TABLE,
    page_paths,
)
from explainer.render.frame import framed, templates
from explainer.render.palette import board_css, site_file

ROWS_A_PAGE = 50


@frozen
class Page:
    """What goes inside `<main>`. `root` leads from the page to the report's own folder.

    The page must load `coverage.css` from there, and `coverage.js` after its body.
    """

    path: str
    title: str
    body: Markup
    root: str


@frozen
class Links:
    """Addresses, from the report's own folder. A walkthrough is asked for by the puzzle's index."""

    technique: Callable[[str], str | None] = lambda _: None
    walkthrough: Callable[[int], str | None] = lambda _: None


def own_frame(page: Page) -> str:
    return framed(
        page.title, page.body, kind="audit-alone", root=page.root, styles=[STYLES], scripts=[SCRIPT]
    )


def coverage_pages(
    coverage: Coverage,
    techniques: Sequence[Technique],
    *,
    title: str = "Coverage",
    links: Links | None = None,
    frame: Callable[[Page], str] = own_frame,
) -> Iterator[tuple[str, str]]:
    """Each file's relative path and text, one at a time; `dict` gathers them.

    `techniques` are those of the rulebook, basics included. `frame` makes a page of a body.
    """
    report = _Report(
        coverage,
        one_line(title),
        {technique.id: technique for technique in techniques},
        page_paths(AUDIT_PAGES, (audit.id for audit in coverage.audits)),
        links or Links(),
    )
    yield STYLES, board_css() + site_file(STYLES)
    yield SCRIPT, site_file(SCRIPT)
    yield TABLE, coverage_csv(coverage)
    yield ORDER_FILE, order_text(coverage)
    for page in report.pages():
        yield page.path, frame(page)


def order_text(coverage: Coverage) -> str:
    """The graded puzzles in teaching order, each once, as a puzzle file."""
    return "".join(
        write_all([coverage.audits[each.index].puzzle for each in coverage.order], "json")
    )


@frozen
class _Report:
    coverage: Coverage
    title: str
    techniques: dict[str, Technique]
    paths: list[str]
    links: Links

    def pages(self) -> Iterator[Page]:
        yield from self._puzzle_pages()
        title = f"{self.title}: teaching order"
        yield self._page(ORDER, title, "coverage-order", left_out=left_out(self.coverage))
        yield self._page(INDEX, self.title, "coverage-index", **self._overview())

    def technique(self, rule_id: str) -> Technique:
        return self.techniques.get(rule_id) or Technique(rule_id, rule_id, "")

    def by_tier(self, counts: Mapping[str, int]) -> list[tuple[str, list[tuple[str, int]]]]:
        groups = groupby(counts.items(), lambda item: self.technique(item[0]).tier)
        return [(tier, list(items)) for tier, items in groups]

    def address(self, index: int) -> str:
        return quote(self.paths[index])

    def _page(self, path: str, title: str, template: str, **values: object) -> Page:
        root = "../" * path.count("/")
        body = templates().get_template(f"templates/{template}.html")
        shared = {"report": self, "coverage": self.coverage, "root": root, "tiers": TIERS}
        helpers = {"wording": wording, "counted": counted, "name_of": puzzle_name}
        text = body.render(**shared, **helpers, charts=profile, **values)
        return Page(path, title, Markup(text), root)

    def _puzzle_pages(self) -> Iterator[Page]:
        for index, audit in enumerate(self.coverage.audits):
            name = f"{puzzle_name(audit.puzzle)}: audit"
            yield self._page(self.paths[index], name, "audit-puzzle", **self._of_puzzle(index))

    def _of_puzzle(self, index: int) -> dict[str, object]:
        audit = self.coverage.audits[index]
        copies = (other for group in self.coverage.duplicates if index in group for other in group)
        return {
            "audit": audit,
            "pictures": pictures,
            "walkthrough": self.links.walkthrough(index),
            "crux_edges": _crux_edges(audit),
            "names": {rule: f"“{each.name}”" for rule, each in self.techniques.items()},
            "copies": [other for other in copies if other != index],
            "mislabelled": [each for each in self.coverage.mislabelled if each.index == index],
        }

    def _overview(self) -> dict[str, object]:
        audits = self.coverage.audits
        columns = [use.technique for use in self.coverage.techniques if use.used]
        scores = [audit.difficulty for audit in audits if audit.difficulty is not None]
        return {
            "columns": columns,
            "groups": [(tier, len(list(each))) for tier, each in groupby(c.tier for c in columns)],
            "cells": lambda audit: _cells(audit, columns),
            "sound": sum(audit.solutions == ONE for audit in audits),
            "troubled": [n for n, each in enumerate(audits) if each.unfinished or not each.grade],
            "median": median(scores) if scores else None,
            "bands": list(zip(BANDS, [*BANDS[1:], ("", profile.TOP_OF_SCALE)], strict=True)),
            "in_band": Counter(audit.band for audit in audits),
            "labelled": any(audit.puzzle.label for audit in audits),
            "rows_a_page": ROWS_A_PAGE,
            "one_line": one_line,
            "css_text": _css_text,
        }


def _crux_edges(audit: Audit) -> list[Edge]:
    """A walkthrough has move numbers of its own, and opens at the first of these that it decides.

    A crux that finds nothing stands for all the edges that are left.
    """
    if not audit.grade:
        return []
    crux = audit.grade.crux
    if crux.finds:
        return [mark.edge for mark in crux.finds]
    decided = {mark.edge for mark in crux.position.marks()}
    return [edge for edge in audit.puzzle.grid.edges() if edge not in decided]


def _css_text(text: str) -> str:
    """For a string in a style sheet, which nothing in it can end."""
    return re.sub(r"[^\w ]", lambda found: f"\\{ord(found[0]):06x} ", one_line(text))


def _cells(audit: Audit, columns: Sequence[Technique]) -> Markup:
    """Terse, with no end tags, since a large matrix has 200,000 cells."""
    required, cells = audit.required or (), []
    for technique in columns:
        count = audit.used.get(technique.id, 0)
        if technique.id in required:
            cells.append(f"<td class=r>{count:d}<i> required</i>")
        else:
            cells.append(f"<td class=u>{count:d}" if count else "<td>")
    return Markup("".join(cells))
