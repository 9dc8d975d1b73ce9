"""The files of a coverage report, from its folder. Apart from the pages, which are slow to load."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.formats.file_kinds import MATRIX, PAGE, PUZZLES, Kind
from explainer.formats.file_names import file_stems

INDEX, ORDER, STYLES, SCRIPT = "index.html", "order.html", "coverage.css", "coverage.js"
TABLE, ORDER_FILE, JOURNAL = "coverage.csv", "order.jsonl", "audits.jsonl"
AUDIT_PAGES, WALKTHROUGHS = "puzzles", "walkthroughs"

# What every report has. Styles and scripts have no kind that could be told.
FIXED_FILES: dict[str, Kind | None] = {
    STYLES: None,
    SCRIPT: None,
    TABLE: MATRIX,
    ORDER_FILE: PUZZLES,
    ORDER: PAGE,
    INDEX: PAGE,
}


def page_paths(folder: str, ids: Iterable[str]) -> list[str]:
    return [f"{folder}/{stem}.html" for stem in file_stems(ids)]
