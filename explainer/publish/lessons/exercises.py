"""The `exercise` directive: what to ask, what to accept, and why a wrong mark is wrong."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import evolve
from markupsafe import Markup

from explainer.analysis.teaching.moments import Moment, Study
from explainer.analysis.teaching.notes import pencilled_by
from explainer.analysis.teaching.uses import AT_ONCE, SOON, clashes_of, has_untold_uses
from explainer.language.grammar import counted
from explainer.language.phrases import Phrases
from explainer.model.errors import InputError
from explainer.model.facts import CornerNote, Fact, Mark
from explainer.model.geometry import Edge
from explainer.model.moves import moves_of
from explainer.model.trace import Chain, marks_of
from explainer.publish import addresses, figures
from explainer.publish.frame import parts
from explainer.publish.lessons.answer_sheet import AnswerSheet
from explainer.publish.lessons.context import Context, moment_words
from explainer.publish.lessons.directive import Directive
from explainer.render import step_scenes
from explainer.render.playable import playable_html
from explainer.render.stamps import NOTE_NAMES
from explainer.render.story import beats_of, marks_in
from explainer.rulebook.rule import Rule

EDGE, NOTE, MISTAKE, FINISH = "edge", "note", "mistake", "finish"

# Of the plainest uses, so many are told in full, and so many a sentence at a time.
_TOLD_IN_FULL, _TOLD_IN_FRAMES = 6, 2
_LONGEST_CLASH = 4


def exercise(context: Context, directive: Directive) -> Markup:
    if not directive.arguments[1:]:
        return _whole_puzzle(context, directive)
    goal = directive.word("goal", (EDGE, NOTE))
    study, rule, moment = context.moment(directive, of_note=goal == NOTE)
    position, first = moment.position, moment.uses[0]
    sheet = AnswerSheet(position, context.puzzle(study.puzzle.id)[1])
    sheet.add_hint(first, rule.technique, rule.spot)
    if moment.wrong:
        goal = MISTAKE
        _accept_clashing_marks(sheet, moment)
    else:
        _accept_uses(sheet, moment, goal)
        _explain_wrong_marks(sheet, study, moment.uses if goal == EDGE else ())
        if goal == EDGE and has_untold_uses(rule):
            _accept_every_true_mark(sheet)
    answer = evolve(
        step_scenes.steps_scene(position, marks_in(position.marks), first), notes=moment.notes
    )
    notes = [fact for step in first for fact in pencilled_by(step, position.grid)]
    html: Markup = parts().exercise(
        **_shared(context, directive, sheet, goal, rule, moment_words(study, moment)),
        board=Markup(playable_html(position, notes=moment.notes, area=answer.focus())),
        tool="" if not notes else "corners" if isinstance(notes[-1], CornerNote) else "shade",
        answer=figures.svg_of(answer),
        sentences=figures.sentences_html(beats_of(first, position.grid)),
        onward=addresses.solve_from(position),
    )
    return html


def _whole_puzzle(context: Context, directive: Directive) -> Markup:
    if strays := [key for key in directive.options if key not in ("prompt", "only")]:
        raise InputError(f"'{strays[0]}' goes with a technique; name one after the puzzle")
    study = context.finished(directive)
    puzzle, moves = study.puzzle, moves_of(study.trace)
    sheet = AnswerSheet(puzzle, context.puzzle(study.puzzle.id)[1])
    for move in moves:
        for chain in filter(None, (move.lead, *((step,) for step in move.follow_ups))):
            rule = context.course.book[move.technique.id if chain is move.lead else chain[0].rule]
            sheet.add_hint(chain, rule.technique, rule.spot)
    _explain_clashes_to_come(sheet, study)
    _explain_wrong_marks(sheet, study, ())
    html: Markup = parts().exercise(
        **_shared(context, directive, sheet, FINISH, None, counted(len(moves), "move")),
        board=Markup(playable_html(puzzle)),
        tool="",
        answer=figures.svg_of(figures.loop_scene(puzzle, sheet.solution)),
        sentences="",
        onward=addresses.solve_from(puzzle),
    )
    return html


def _shared(
    context: Context,
    directive: Directive,
    sheet: AnswerSheet,
    goal: str,
    rule: Rule | None,
    remark: str,
) -> dict[str, object]:
    placed = context.record(directive, rule.id if rule else "", remark)
    return {
        "anchor": placed.anchor,
        "name": f"{context.lesson.name}#{placed.anchor}",
        "number": placed.number,
        "goal": goal,
        "rule": rule,
        "prompt": context.caption(directive, "prompt"),
        "handicap": context.handicap(directive),
        "data": figures.script_data(sheet.to_json(goal)),
    }


def _accept_clashing_marks(sheet: AnswerSheet, moment: Moment) -> None:
    assert moment.wrong
    for chain in moment.uses:
        for fact in chain[-1].premises:
            if isinstance(fact, Mark):
                sheet.answers.setdefault(str(fact.edge), sheet.reason(chain))
    phrases = Phrases(moment.position.grid, echo=moment.uses[0][-1].sentence)
    sheet.culprit = phrases.mark(moment.wrong)


def _accept_uses(sheet: AnswerSheet, moment: Moment, goal: str) -> None:
    grid = moment.position.grid
    for index, chain in enumerate(moment.uses):
        in_full = index < _TOLD_IN_FULL or (not chain[1:] and not chain[0].cases)
        told = (
            sheet.reason(chain, in_frames=index < _TOLD_IN_FRAMES)
            if in_full
            else sheet.verdict(chain)
        )
        for fact in marks_of(chain) if goal == EDGE else pencilled_by(chain[-1], grid):
            for implied in _with_weaker(fact):
                sheet.answers.setdefault(str(implied), told)
        for step in chain if in_full else ():
            for fact in pencilled_by(step, grid):
                if str(fact) not in sheet.helps:
                    sheet.helps[str(fact)] = sheet.verdict((step,))


def _accept_every_true_mark(sheet: AnswerSheet) -> None:
    for mark in _true_marks(sheet):
        if reasons := sheet.against.get(str(mark.edge)):
            sheet.answers.setdefault(str(mark), reasons[-1])


def _with_weaker(fact: Fact) -> Iterator[Fact]:
    yield fact
    if isinstance(fact, CornerNote):
        wider = (counts for counts in NOTE_NAMES if set(fact.counts) < set(counts))
        yield from (CornerNote(fact.corner, counts) for counts in wider)


def _true_marks(sheet: AnswerSheet) -> list[Mark]:
    """Of the edges that are still open."""
    decided = marks_in(sheet.position.marks)
    edges = (edge for edge in sheet.position.grid.edges() if edge not in decided)
    return [Mark(edge, edge in sheet.solution) for edge in edges]


def _explain_wrong_marks(sheet: AnswerSheet, study: Study, uses: tuple[Chain, ...]) -> None:
    """By a clash that soon follows; else by the technique; else by the step that decides it."""
    shown_by = {mark: chain for chain in reversed(uses) for mark in marks_of(chain)}
    decided_by = {mark: (step,) for step in study.trace.steps for mark in marks_of([step])}
    for mark in _true_marks(sheet):
        wrong, reasons = mark.flipped(), sheet.against.setdefault(str(mark.edge), [])
        clashes = clashes_of(sheet.position, wrong, study.basics, SOON)
        if clashes and len(clashes[0]) <= _LONGEST_CLASH:
            reasons.append(sheet.clash(wrong, clashes[0]))
        elif chain := shown_by.get(mark) or decided_by.get(mark):
            reasons.append(sheet.verdict(chain))


def _explain_clashes_to_come(sheet: AnswerSheet, study: Study) -> None:
    """As the board fills, a wrong mark breaks a clue or a dot with the right ones beside it."""
    for mark in _true_marks(sheet):
        wrong, grid = mark.flipped(), study.puzzle.grid
        near = [Mark(edge, edge in sheet.solution) for edge in _beside(mark.edge) if edge in grid]
        clashes = clashes_of(evolve(study.puzzle, marks=near), wrong, study.basics, AT_ONCE)
        direct = (chain for chain in clashes if len(chain) == 1 and wrong in chain[0].premises)
        sheet.against[str(mark.edge)] = [sheet.clash(wrong, chain) for chain in direct]


def _beside(edge: Edge) -> list[Edge]:
    sides = (side for cell in edge.cells for side in cell.sides)
    spokes = (spoke for dot in edge.dots for spoke in dot.edges)
    return sorted({*sides, *spokes} - {edge})
