"""Where each page lives. Addresses are from the site's root, so that no id can clash with one."""

from __future__ import annotations

from urllib.parse import quote

from explainer.formats.puzzlink import puzzlink_url
from explainer.model.puzzle import Puzzle

PAGES = {
    "home": "index.html",
    "lessons": "lessons.html",
    "practice": "practice.html",
    "techniques": "techniques.html",
    "map": "technique-map.html",
    "walkthroughs": "walkthroughs.html",
    "coverage": "coverage.html",
    "solve": "solve.html",
    "set": "set.html",
}
SOLVE_FROM = PAGES["solve"] + "#puzzle="
PROGRESS_SCRIPT = "assets/progress.js"


def lesson(name: str) -> str:
    return f"lessons/{name}.html"


def technique(rule_id: str) -> str:
    return f"techniques/{rule_id}.html"


def drills(rule_id: str) -> str:
    return f"{PAGES['practice']}#technique={rule_id}"


def lesson_drills(name: str) -> str:
    return f"{PAGES['practice']}#lesson={name}"


def chapter_puzzles(part: str) -> str:
    return f"{PAGES['practice']}#chapter={quote(part, safe='')}"


def drills_script(rule_id: str) -> str:
    return f"practice/drills/{rule_id}.js"


def chapter_puzzle(name: str) -> str:
    return f"{PAGES['practice']}#puzzle={quote(name, safe='')}"


def walkthrough(stem: str) -> str:
    return f"walkthroughs/{stem}.html"


def proof(stem: str, move: int) -> str:
    return f"proofs/{stem}/move-{move}.html"


def report(stem: str) -> str:
    """The folder of a collection's coverage report."""
    return f"coverage/{stem}/"


def solve_from(position: Puzzle) -> str:
    return SOLVE_FROM + quote(puzzlink_url(position), safe="")


def root_of(path: str) -> str:
    return "../" * path.count("/")
