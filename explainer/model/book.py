"""What a printed book holds. How it falls on pages is a view's business."""

from __future__ import annotations

from attrs import frozen

from explainer.model.audit import ONE, Grade
from explainer.model.facts import Fact
from explainer.model.geometry import Edge
from explainer.model.hint import Hint
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Chain, Technique

PARTS = ("cover", "contents", "rules", "grades", "credits", "hints", "techniques", "solutions")
COVER, CONTENTS, RULES, GRADES, CREDITS, HINTS, TECHNIQUES, SOLUTIONS = PARTS
SORTS = ("given", "difficulty", "teaching")
GIVEN, DIFFICULTY, TEACHING = SORTS
DEFAULT_TITLE = "Slitherlink"


@frozen
class Entry:
    """`loop` is a solution, if one was looked for and found.

    The `hint` is for the position at the crux. `needs` are the ids of the techniques that finish
    the puzzle or that its hint uses, and `new` those that the order of teaching brings in here.
    """

    puzzle: Puzzle
    verdict: str = ONE
    loop: tuple[Edge, ...] = ()
    grade: Grade | None = None
    hint: Hint | None = None
    needs: frozenset[str] = frozenset()
    new: tuple[Technique, ...] = ()


@frozen
class Illustration:
    """A position, and either the `steps` that apply there or a `claim` that does not follow."""

    puzzle: Puzzle
    notes: tuple[Fact, ...]
    comment: str
    steps: Chain = ()
    claim: tuple[Fact, ...] = ()


@frozen
class Article:
    """All that a book says of a technique."""

    technique: Technique
    family: str
    aka: tuple[str, ...]
    spot: str
    example: Illustration | None
    near_miss: Illustration | None


@frozen
class Book:
    """`entries` are in the order of printing. `emblem` adorns the cover, and `sample` the rules."""

    title: str
    parts: frozenset[str]
    entries: tuple[Entry, ...]
    articles: tuple[Article, ...] = ()
    emblem: Entry | None = None
    sample: Entry | None = None
