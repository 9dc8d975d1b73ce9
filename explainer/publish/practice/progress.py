"""The script that knows the course, and so can say what a learner has learned."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence

from explainer.publish import addresses
from explainer.publish.lessons.context import Placed
from explainer.publish.lessons.course import Course
from explainer.publish.reference.entries import learning_order
from explainer.render.playable import one_script

_SCRIPTS = ("practice/record.js", "practice/contents.js")


def progress_script(
    course: Course, placed: Mapping[str, Sequence[Placed]], drills: Mapping[str, int]
) -> str:
    """It offers `Slitherlink.progress`. `drills` counts each technique's positions."""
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
        rule.id: {"name": rule.name, "tier": rule.tier, "drills": drills.get(rule.id, 0)}
        for rule in learning_order(course)
    }
    outline = json.dumps({"lessons": lessons, "techniques": techniques}, separators=(",", ":"))
    return f"const COURSE = {outline};\n{one_script(_SCRIPTS)}"
