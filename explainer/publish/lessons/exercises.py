"""The `exercise` directive: a board, a question, and the replies to whatever is marked on it."""

from __future__ import annotations

from attrs import evolve
from markupsafe import Markup

from explainer.analysis.teaching.replies import EDGE, NOTE, Replies, replies_to, replies_to_puzzle
from explainer.language.grammar import counted
from explainer.model.errors import InputError
from explainer.model.moves import moves_of
from explainer.publish import addresses, figures
from explainer.publish.frame import parts
from explainer.publish.lessons.answer_sheet import sheet_of
from explainer.publish.lessons.context import Context, moment_words
from explainer.publish.lessons.directive import Directive
from explainer.render import step_scenes
from explainer.render.playable import playable_html
from explainer.render.story import beats_of, marks_in
from explainer.rulebook.rule import Rule

GOALS = (EDGE, NOTE)


def exercise(context: Context, directive: Directive) -> Markup:
    if not directive.arguments[1:]:
        return _whole_puzzle(context, directive)
    goal = directive.word("goal", GOALS)
    study, rule, moment = context.moment(directive, of_note=goal == NOTE)
    position, first = moment.position, moment.uses[0]
    solution = context.puzzle(study.puzzle.id)[1]
    # `only` chooses the moment, but the learner still knows all that has been taught.
    replies = replies_to(moment, rule, solution, goal=goal, known=context.known)
    answer = evolve(
        step_scenes.steps_scene(position, marks_in(position.marks), first), notes=moment.notes
    )
    html: Markup = parts().exercise(
        **_shared(context, directive, replies, rule, moment_words(study, moment)),
        board=Markup(playable_html(position, notes=moment.notes, area=answer.focus())),
        answer=figures.svg_of(answer),
        sentences=figures.sentences_html(beats_of(first, position.grid)),
    )
    return html


def _whole_puzzle(context: Context, directive: Directive) -> Markup:
    if strays := [key for key in directive.options if key not in ("prompt", "only")]:
        raise InputError(f"'{strays[0]}' goes with a technique; name one after the puzzle")
    study = context.finished(directive)
    puzzle, solution = context.puzzle(study.puzzle.id)
    replies = replies_to_puzzle(puzzle, solution, study.rules)
    html: Markup = parts().exercise(
        **_shared(context, directive, replies, None, counted(len(moves_of(study.trace)), "move")),
        board=Markup(playable_html(puzzle)),
        answer=figures.svg_of(figures.loop_scene(puzzle, solution)),
        sentences="",
    )
    return html


def _shared(
    context: Context, directive: Directive, replies: Replies, rule: Rule | None, remark: str
) -> dict[str, object]:
    placed = context.record(directive, rule.id if rule else "", remark)
    return {
        "anchor": placed.anchor,
        "name": f"{context.lesson.name}#{placed.anchor}",
        "number": placed.number,
        "goal": replies.goal,
        "tool": replies.tool,
        "rule": rule,
        "prompt": context.caption(directive, "prompt"),
        "handicap": context.handicap(directive),
        "onward": addresses.solve_from(replies.position),
        "data": figures.script_data(sheet_of(replies, context.course.book)),
    }
