"""The script that knows the course, and so can say what a learner has learned."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence

from attrs import evolve

from explainer.publish import addresses
from explainer.publish.lessons.context import Placed
from explainer.publish.lessons.course import Course
from explainer.publish.reference.entries import learning_order
from explainer.render.playable import one_script
from explainer.rulebook.rule import Rule

_SCRIPTS = ("practice/record.js", "practice/contents.js")


def every_technique(course: Course) -> list[Rule]:
    """In the order of learning, with those that assume one solution."""
    return learning_order(evolve(course, book=course.book.assuming_unique()))


def progress_script(
    course: Course,
    placed: Mapping[str, Sequence[Placed]],
    drills: Mapping[str, int],
    needs: Mapping[str, Sequence[str]] | None = None,
    more: Sequence[str] = (),
) -> str:
    """It offers `Slitherlink.progress`, and shares its scope with `more` scripts.

    `drills` counts each technique's positions, and `needs` is what else its easiest one takes.
    """
    lessons = [
        {
            "name": lesson.name,
            "title": lesson.title,
            "part": lesson.part,
            "address": addresses.lesson(lesson.name),
            "techniques": lesson.techniques,
            "exercises": {
                f"{lesson.name}#{each.anchor}": each.technique
                for each in placed.get(lesson.name, ())
                if each.kind == "exercise"
            },
        }
        for lesson in course
    ]
    techniques = {
        rule.id: {
            "name": rule.name,
            "routine": rule.routine,
            "drills": drills.get(rule.id, 0),
            "needs": (needs or {}).get(rule.id, ()),
        }
        for rule in every_technique(course)
    }
    outline = json.dumps({"lessons": lessons, "techniques": techniques}, separators=(",", ":"))
    return f"const COURSE = {outline};\n{one_script([*_SCRIPTS, *more])}"
