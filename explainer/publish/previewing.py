"""Help for a lesson's author: that lesson alone, and puzzles that would suit it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from explainer.analysis.solutions import solutions
from explainer.analysis.teaching.moments import NEEDED, POSSIBLE, Study
from explainer.formats.saving import Guard
from explainer.model.audit import ONE
from explainer.model.effort import effort_of
from explainer.model.errors import InputError
from explainer.model.puzzle import Puzzle
from explainer.model.trace import SOLVED
from explainer.publish import addresses, frame
from explainer.publish.faults import BuildError
from explainer.publish.lessons.context import moment_words
from explainer.publish.lessons.course import Course
from explainer.publish.lessons.page import LessonPage, lesson_page, slips_in
from explainer.publish.output import replacing
from explainer.publish.plan import Plan

_MOST_SUGGESTED = 8


def preview(plan: Plan, name: str, out: Path, guard: Guard) -> LessonPage:
    """Its links to other pages lead nowhere, since those are not built."""
    if (out / addresses.PAGES["home"]).exists() and not guard.force:
        raise InputError(
            f"{out} holds a whole site, which one lesson would replace; choose another"
        )
    lesson, walkthroughs = plan.course[name], plan.walkthroughs()
    if slips := slips_in(lesson, plan.course, walkthroughs, links_may_dangle=True):
        raise BuildError(slips)
    page = lesson_page(lesson, plan.course, walkthroughs)
    if page.faults:
        raise BuildError(page.faults)
    with replacing(out, guard) as draft:
        for path, content in (*frame.assets(), (addresses.lesson(name), page.html)):
            draft.write(path, content)
    return page


def suggestions(course: Course, name: str, puzzles: Iterable[Puzzle]) -> Iterator[str]:
    """For each technique of the lesson, a heading and then a line for each puzzle, best first."""
    lesson = course[name]
    course = course.seen_from(lesson)
    rules = course.book.keeping(course.allowed_in(lesson))
    sound = (each for each in puzzles if solutions(each)[0] == ONE)
    studies = [Study(puzzle, rules) for puzzle in sound]
    for rule_id in lesson.techniques:
        found = []
        for study in studies:
            if moment := next(study.moments(course.book[rule_id]), None):
                rank = moment.kind != NEEDED, moment.kind == POSSIBLE, study.trace.status != SOLVED
                said = f"  {'/'.join(study.puzzle.clues)}  {moment_words(study, moment)}"
                found.append((rank, effort_of(moment.uses[0]).steps, said))
        yield f"{rule_id}: {len(found)} of {len(studies)} puzzles"
        yield from (said for *_, said in sorted(found)[:_MOST_SUGGESTED])
