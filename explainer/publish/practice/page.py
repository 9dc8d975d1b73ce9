"""The practice page, and the work that goes into it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from attrs import frozen
from markupsafe import Markup

from explainer.analysis.teaching.drills.search import with_solution
from explainer.analysis.teaching.replies import within_reach
from explainer.formats.file_names import file_stems
from explainer.model.puzzle import Puzzle
from explainer.publish import addresses, frame
from explainer.publish.lessons.context import Placed
from explainer.publish.lessons.course import Course
from explainer.publish.plan import Plan
from explainer.publish.practice.progress import every_technique, progress_script
from explainer.publish.practice.sheets import DrillSet, drill_set, puzzle_script
from explainer.publish.reuse import outline_of
from explainer.render.palette import site_file
from explainer.render.playable import playable_html

# Does the work on each item, and is told what the items are.
Each = Callable[[Callable[[Any], Any], Sequence[Any], str, Callable[[Any], object]], Iterable[Any]]

_STYLES, _SCRIPT = "assets/practice.css", "assets/practice.js"
_OWN_SCRIPTS = ("turning", "shelf", "sessions", "placement", "drilling", "backup", "overview")


class ChapterPuzzle(NamedTuple):
    name: str
    part: str
    size: str
    script: str

    @property
    def path(self) -> str:
        return f"practice/puzzles/{self.name}.js"


@frozen(slots=False)
class Practice:
    sets: Sequence[DrillSet] = ()
    puzzles: Sequence[ChapterPuzzle] = ()

    @cached_property
    def counts(self) -> dict[str, int]:
        """Of each technique's positions, if it has any."""
        return {each.rule_id: len(each.needs) for each in self.sets}

    def puzzles_after(self, part: str) -> list[ChapterPuzzle]:
        return [each for each in self.puzzles if each.part == part]

    def files(
        self, course: Course, placed: Mapping[str, Sequence[Placed]]
    ) -> Iterator[tuple[str, str]]:
        order = [rule.id for rule in every_technique(course)]
        needs = {
            each.rule_id: min(each.needs, key=lambda ids: max(map(order.index, ids), default=-1))
            for each in self.sets
        }
        script = partial(progress_script, course, placed, self.counts, needs)
        yield addresses.PROGRESS_SCRIPT, script()
        yield _SCRIPT, script(["playable/places.js", *(f"practice/{n}.js" for n in _OWN_SCRIPTS)])
        yield _STYLES, site_file("practice/practice.css")
        yield from ((addresses.drills_script(each.rule_id), each.script) for each in self.sets)
        yield from ((each.path, each.script) for each in self.puzzles)
        board = Markup(playable_html(Puzzle(["."])))
        exercise = frame.parts().exercise_frame("drill", board)
        body = frame.rendered(
            "practice",
            practice=self,
            course=course,
            exercise=exercise,
            rules=[r for r in every_technique(course) if r.id in self.counts],
        )
        path = addresses.PAGES["practice"]
        html = frame.page_html(
            path,
            "Practice",
            body,
            section="practice",
            layout=frame.WIDE,
            styles=[_STYLES],
            scripts=[_SCRIPT],
        )
        yield path, html


def practice_of(plan: Plan, each: Each) -> Practice:
    course, (bank, puzzles) = plan.course, plan.practice
    banked = {rule_id for line in bank for rule_id in line.decided}
    ids = [rule_id for rule_id in course.book.assuming_unique().ids if rule_id in banked]
    work = partial(drill_set, bank=bank, book=course.book)
    sets = each(work, ids, "Drills", lambda it: (it, [line for line in bank if it in line.decided]))
    found = [drills for drills in sets if drills.needs]
    named = list(zip(file_stems(puzzle.id for puzzle in puzzles), puzzles, strict=True))
    outline, placing = outline_of(course), partial(_chapter_puzzle, course=course)
    placed = each(placing, named, "Puzzles", lambda it: (outline, it))
    return Practice(found, list(filter(None, placed)))


def _chapter_puzzle(named: tuple[str, Puzzle], course: Course) -> ChapterPuzzle | None:
    """It follows the first chapter whose techniques, with the earlier ones, finish it."""
    name, puzzle = named
    for part, lessons in course.parts():
        known = course.book.keeping(course.allowed_in(lessons[-1]))
        if len(within_reach(puzzle, known)) == puzzle.grid.edge_count:
            script = puzzle_script(with_solution(puzzle), known)
            return ChapterPuzzle(name, part, f"{puzzle.rows}×{puzzle.cols}", script)
    return None
