"""What the directives of one lesson share while it is built."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from attrs import define, field
from markupsafe import Markup

from explainer.analysis.solutions import solutions
from explainer.analysis.teaching.moments import Moment, Study
from explainer.language.grammar import counted
from explainer.model.audit import NONE, ONE, SEVERAL, UNDECIDED
from explainer.model.effort import effort_of
from explainer.model.errors import InputError
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS
from explainer.model.trace import SOLVED
from explainer.publish.frame import parts
from explainer.publish.lessons.course import Course
from explainer.publish.lessons.directive import Directive
from explainer.publish.lessons.lesson import Lesson
from explainer.publish.lessons.naming import shown_by
from explainer.publish.lessons.prose import Prose
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule

_UNSOUND = {
    NONE: "has no solution",
    SEVERAL: "has more than one solution",
    UNDECIDED: "could not be shown to have one solution",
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
class _Series:
    """A technique's moments in one puzzle, worked out only as far as they are asked for."""

    rest: Iterator[Moment]
    found: list[Moment] = field(factory=list)
    last_taken: int = 0


@define
class Context:
    lesson: Lesson
    course: Course
    prose: Prose
    placed: list[Placed] = field(factory=list)
    _puzzles: dict[str, tuple[Puzzle, frozenset[Edge]]] = field(factory=dict)
    _studies: dict[tuple[str, frozenset[str]], Study] = field(factory=dict)
    _series: dict[tuple[Study, str, bool], _Series] = field(factory=dict)

    @property
    def known(self) -> Rulebook:
        return self.course.book.keeping(self.course.allowed_in(self.lesson))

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

    def puzzle(self, name: str) -> tuple[Puzzle, frozenset[Edge]]:
        """With its solution."""
        if name not in self._puzzles:
            puzzle = self.lesson.puzzle(name)
            verdict, loops = solutions(puzzle)
            if verdict != ONE:
                raise InputError(f"the puzzle '{name}' {_UNSOUND[verdict]}")
            self._puzzles[name] = puzzle, loops[0]
        return self._puzzles[name]

    def study(self, directive: Directive) -> Study:
        """By the taught techniques or, with `only`, by the basics and those named."""
        (name, *own), book = directive.arguments, self.course.book
        allowed = self.course.allowed_in(self.lesson)
        if "only" in directive.options:
            named = [self.taught(rule_id).id for rule_id in (*directive.listed("only"), *own)]
            allowed = allowed.intersection(book.restricted(only=named).ids)
        study = Study(self.puzzle(name)[0], book.keeping(allowed))
        return self._studies.setdefault((name, allowed), study)

    def handicap(self, directive: Directive) -> Markup:
        """Tells the reader what `only` leaves in play."""
        if "only" not in directive.options:
            return Markup()
        allowed = self.study(directive).rules.ids
        kept = [rule for rule in self.course.book if rule.id in allowed and rule.tier != BASICS]
        html: Markup = parts().handicap(kept)
        return html

    def finished(self, directive: Directive) -> Study:
        study, name = self.study(directive), directive.arguments[0]
        if study.trace.status != SOLVED:
            raise InputError(f"'{name}' needs a technique not yet taught: {_stall(study)}")
        self.prose.picture = lambda: shown_by(study.puzzle, [study.trace.steps])
        return study

    def moment(self, directive: Directive, *, of_note: bool = False) -> tuple[Study, Rule, Moment]:
        """The one asked for, or else the next that this lesson has not used."""
        name, rule_id = directive.arguments
        rule, study = self.taught(rule_id), self.study(directive)
        every = study.note_moments(rule) if of_note else study.moments(rule)
        series = self._series.setdefault((study, rule_id, of_note), _Series(every))
        number = series.last_taken = directive.number("moment") or series.last_taken + 1
        found = series.found
        found += islice(series.rest, max(0, number - len(found)))
        if len(found) >= number:
            moment = found[number - 1]
            # An exercise takes any use as its answer.
            uses = moment.uses if directive.name == "exercise" else moment.uses[:1]
            self.prose.picture = lambda: shown_by(moment.position, uses, moment.notes)
            return study, rule, moment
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
        f"{moment.kind}, {counted(effort_of(moment.uses[0]).steps, 'step')}, "
        f"{counted(len(moment.uses), 'answer')}, {counted(left, 'edge')} open; {ending}"
    )


def _stall(study: Study) -> str:
    left = study.puzzle.grid.edge_count - len(study.trace.position())
    return f"the allowed ones leave {counted(left, 'edge')} undecided"
