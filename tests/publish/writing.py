"""Lessons written on the spot."""

import json
import re
from textwrap import dedent

from explainer.publish.lessons.course import load_course
from explainer.publish.lessons.page import lesson_page
from explainer.rulebook.book import shipped_rules

ROUTINE = "zero, clue-full, clue-needs-rest, dot-full, dot-continue, dot-dead-end"
PUZZLES = {
    "small": ".2./.03/.3.",
    "meadow": ".13./3.../3012/....",
    "pond": ".2233/..02./..2../..233/3.2..",
    "lone": "..2./2.11/..22/2..3",
    "open": "2./..",
    "broken": "30/03",
}
# The line on which a lesson's text starts.
FIRST_LINE = 7 + len(PUZZLES)


def write_lesson(folder, text="", name="10-mine", teaches=ROUTINE, title="Mine"):
    puzzles = "".join(f"  {key}: {rows}\n" for key, rows in PUZZLES.items())
    front = f"title: {json.dumps(title)}\nsummary: Of mine.\ntechniques: [{teaches}]\npuzzles:\n"
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.md").write_text(f"---\n{front}{puzzles}---\n{dedent(text).strip()}\n")
    return folder


def page_of(folder, text, **front):
    course = load_course([write_lesson(folder, text, **front)], shipped_rules())
    return lesson_page(course["mine"], course, {"pond": ("walkthroughs/pond.html", "The pond")})


def sheets_in(html):
    """Each exercise's board and answer sheet."""
    data = r'class="sl-play-data">(.*?)</script>.*?class="sheet">(.*?)</script>'
    return [tuple(map(json.loads, pair)) for pair in re.findall(data, html, re.DOTALL)]
