"""What the directives of one lesson share while it is built."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from attrs import define, field
from markupsafe import Markup

from explainer.analysis import soundness
from explainer.engine.program import Program, program_of
from explainer.model.errors import InputError
from explainer.model.geometry import Edge
from explainer.model.trace import SOLVED
from explainer.publish.lessons.course import Course
from explainer.publish.lessons.directive import Directive
from explainer.publish.lessons.lesson import Lesson
from explainer.publish.lessons.prose import Prose
from explainer.publish.teaching.moments import Moment, Study
from explainer.publish.teaching.uses import length_of
from explainer.render.words import counted
from explainer.rulebook.nodes import suggestion
from explainer.rulebook.rule import Rule

_UNSOUND = {
    soundness.NONE: "has no solution",
    soundness.SEVERAL: "has more than one solution",
    soundness.UNDECIDED: "could not be shown to have one solution",
}


class Placed(NamedTuple):
    """A directive that was drawn. `remark` tells the author what the builder found for it."""

    kind: str
    number: int
    technique: str
    anchor: str
    line: int
    remark: str


@define
class Context:
    lesson: Lesson
    course: Course
    prose: Prose
    placed: list[Placed] = field(factory=list)
    _studies: dict[str, Study] = field(factory=dict)
    _solutions: dict[Study, frozenset[Edge]] = field(factory=dict)
    _moments: dict[tuple[str, str, bool], tuple[list[Moment], Iterator[Moment]]] = field(
        factory=dict
    )
    _taken: dict[tuple[str, str, bool], int] = field(factory=dict)

    @property
    def program(self) -> Program:
        return program_of(self.course.book).only(self.course.allowed_in(self.lesson))

    def caption(self, directive: Directive, key: str = "caption") -> Markup:
        return self.prose.inline(directive.options.get(key, ""), directive.line)

    def record(self, directive: Directive, technique: str = "", remark: str = "") -> Placed:
        number = 1 + sum(each.kind == directive.name for each in self.placed)
        anchor = self.prose.anchor(f"{directive.name} {number}")
        self.placed.append(
            Placed(directive.name, number, technique, anchor, directive.line, remark)
        )
        return self.placed[-1]

    def taught(self, rule_id: str) -> Rule:
        rule = self.course.book[rule_id]
        if rule_id not in self.course.taught_by(self.lesson):
            later = self.course.lesson_of(rule_id)
            when = f"it comes in '{later.name}'" if later else "add it to 'techniques'"
            raise InputError(f"the technique '{rule_id}' is not yet taught; {when}")
        return rule

    def study(self, name: str) -> Study:
        if name not in self.lesson.puzzles:
            known = self.lesson.puzzles
            advice = suggestion(name, known) if known else "name it under 'puzzles'"
            raise InputError(f"there is no puzzle {name!r} in the front matter; {advice}")
        if name not in self._studies:
            puzzle = self.lesson.puzzle(name)
            verdict, loops = soundness.solutions(puzzle)
            if verdict != soundness.ONE:
                raise InputError(f"the puzzle '{name}' {_UNSOUND[verdict]}")
            self._studies[name] = study = Study(puzzle, self.program)
            self._solutions[study] = loops[0]
        return self._studies[name]

    def solution(self, study: Study) -> frozenset[Edge]:
        return self._solutions[study]

    def finished(self, name: str) -> Study:
        study = self.study(name)
        if study.trace.status != SOLVED:
            raise InputError(f"'{name}' needs a technique not yet taught: {_stall(study)}")
        return study

    def moment(self, directive: Directive, *, of_note: bool = False) -> tuple[Study, Rule, Moment]:
        """The one asked for, or else the next that this lesson has not used."""
        name, rule_id = directive.arguments
        rule, study, key = self.taught(rule_id), self.study(name), (name, rule_id, of_note)
        chosen = directive.options.get("moment", str(self._taken.get(key, 0) + 1))
        if not chosen.isdecimal() or not 0 < int(chosen) < 1000:
            raise InputError(f"'moment' is a number from 1, not {chosen!r}")
        number = self._taken[key] = int(chosen)
        every = study.note_moments(rule) if of_note else study.moments(rule)
        found, rest = self._moments.setdefault(key, ([], every))
        found += islice(rest, max(0, number - len(found)))
        if len(found) >= number:
            return study, rule, found[number - 1]
        if found:
            raise InputError(f"'{name}' has only {counted(len(found), 'moment')} for '{rule_id}'")
        what = "gives no note that a learner can draw" if of_note else "does not fire"
        if study.trace.status == SOLVED:
            raise InputError(f"'{rule_id}' {what} in '{name}'")
        raise InputError(
            f"'{rule_id}' {what} in '{name}' before a technique not yet taught is needed: "
            + _stall(study)
        )


def moment_words(study: Study, moment: Moment) -> str:
    left = study.puzzle.grid.edge_count - len(moment.position.marks)
    ending = "can be finished" if study.trace.status == SOLVED else "CANNOT yet be finished"
    return (
        f"{moment.kind}, {counted(length_of(moment.uses[0]), 'step')}, "
        f"{counted(len(moment.uses), 'answer')}, {counted(left, 'edge')} open; {ending}"
    )


def _stall(study: Study) -> str:
    left = study.puzzle.grid.edge_count - len(study.trace.position())
    return f"the taught ones leave {counted(left, 'edge')} undecided"
