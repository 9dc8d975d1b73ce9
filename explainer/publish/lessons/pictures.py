"""The directives that draw a technique's own pictures, and the author's positions."""

from __future__ import annotations

from attrs import evolve
from markupsafe import Markup

from explainer.analysis.counting.solutions import find_solutions
from explainer.model.errors import InputError
from explainer.model.facts import Clue, Mark
from explainer.model.puzzle import Puzzle
from explainer.publish import figures, technique_figures
from explainer.publish.figures import Panel, svg_of
from explainer.publish.frame import parts
from explainer.publish.lessons import positions
from explainer.publish.lessons.context import Context
from explainer.publish.lessons.directive import Directive
from explainer.publish.lessons.naming import Shown, shown_by
from explainer.publish.lessons.positions import facts_on
from explainer.render.scene import Clash
from explainer.rulebook.rule import Example, Rule

_MOST_LOOPS = 12
# In pixels, so that two boards fit side by side.
_WIDTH = 290


def picture(context: Context, directive: Directive) -> Markup:
    rule = context.taught(directive.arguments[0])
    forms = (form for form, _ in technique_figures.forms_of(rule, context.course.book))
    example = _own_example(context, directive) or rule.example
    example = example or _kept(rule, next(forms, None), "example")
    context.record(evolve(directive, name="picture"), rule.id)
    book = context.course.book
    context.prose.picture = lambda: shown_by(
        example.puzzle, [technique_figures.chain_in(rule, example, book) or ()], example.notes
    )
    caption = context.caption(directive)
    named = directive.name == "picture"
    return technique_figures.picture_html(rule, example, book, caption, named=named)


def near_miss(context: Context, directive: Directive) -> Markup:
    rule = context.taught(directive.arguments[0])
    example = _own_example(context, directive) or _kept(rule, rule.near_miss, "near-miss")
    if not example.then:
        raise InputError("say what does not follow here, as in 'claim: line Hr1c1'")
    context.record(evolve(directive, name="near-miss"), rule.id)
    context.prose.picture = lambda: Shown(example.puzzle, example.notes, supposes=example.then)
    book, caption = context.course.book, context.caption(directive)
    return technique_figures.near_miss_html(rule, example, book, caption)


def remark(context: Context, directive: Directive) -> Markup:
    """`why` or `spot`."""
    rule = context.taught(directive.arguments[0])
    if not (text := rule.why if directive.name == "why" else rule.spot):
        raise InputError(f"the file of '{rule.id}' has no '{directive.name}'; add it")
    html: Markup = parts().remark(directive.name, text)
    return html


def technique(context: Context, directive: Directive) -> Markup:
    """What the rule's file lacks, save a picture, is left out."""
    rule = context.taught(directive.arguments[0])
    drawn = [picture(context, directive)]
    remarks = (("why", rule.why), ("spot", rule.spot))
    drawn += (parts().remark(kind, text) for kind, text in remarks if text)
    if rule.near_miss:
        drawn.append(near_miss(context, evolve(directive, options={})))
    has_section = bool(context.prose.headings)
    html: Markup = parts().technique(rule, context.prose.anchor(rule.name), drawn, has_section)
    return html


def board(context: Context, directive: Directive) -> Markup:
    puzzle = _position(context, directive)
    notes, used, found, supposed = (
        facts_on(puzzle, directive, key) for key in ("notes", "used", "found", "supposed")
    )
    for fact in used:
        if not isinstance(fact, Clue) and fact not in (*puzzle.marks, *notes, *supposed):
            raise InputError(f"'{fact}' is listed as used, but is not on the board")
    for fact in found:
        if technique_figures.counter_example(puzzle, (*notes, *supposed), fact):
            raise InputError(f"'{fact}' is listed as found, but a loop fits the board without it")
    context.prose.picture = lambda: Shown(puzzle, notes, used, found, supposed)
    clash = positions.places_on(puzzle, directive, "clash")
    old = [mark for mark in puzzle.marks if mark not in (*found, *supposed)]
    scene = evolve(
        figures.plain_scene(evolve(puzzle, marks=old), notes),
        used=used,
        found=found,
        assumed=supposed,
        inside=positions.cells_on(puzzle, directive, "inside"),
        clash=Clash(clash) if clash else None,
    )
    panel = Panel(svg_of(scene, labels=_has_labels(directive), width=_WIDTH))
    return figures.figure_html([panel], kind="small", caption=context.caption(directive))


def loops(context: Context, directive: Directive) -> Markup:
    puzzle = _position(context, directive)
    found = sorted(
        find_solutions(puzzle, _MOST_LOOPS + 1), key=lambda loop: (len(loop), sorted(loop))
    )
    if not 0 < len(found) <= _MOST_LOOPS:
        count = f"more than {_MOST_LOOPS} loops fit" if found else "no loop fits"
        raise InputError(f"{count} this board")
    marks = (Mark(edge, edge in found[0]) for edge in puzzle.grid.edges())
    in_all = tuple(mark for mark in marks if all((mark.edge in it) == mark.line for it in found))
    context.prose.picture = lambda: Shown(puzzle, finds=in_all)
    size = {"cell": 40} if found[1:] else {"width": _WIDTH}
    labels = _has_labels(directive) and not found[1:]
    panels = [
        Panel(svg_of(figures.loop_scene(puzzle, each), labels=labels, **size)) for each in found
    ]
    return figures.figure_html(panels, kind="small", caption=context.caption(directive))


def counter_example(context: Context, directive: Directive) -> Markup:
    puzzle = _position(context, directive)
    claims, notes = facts_on(puzzle, directive, "claim"), facts_on(puzzle, directive, "notes")
    if len(claims) != 1:
        raise InputError("give the one fact that the loop breaks, as in 'claim: line Hr1c1'")
    if not (scene := technique_figures.counter_example(puzzle, notes, claims[0])):
        raise InputError(f"there is no counter-example: no loop that fits breaks '{claims[0]}'")
    marks = tuple(Mark(edge, line) for edge, line in scene.marks.items())
    context.prose.picture = lambda: Shown(puzzle, notes, scene.used, marks)
    panel = Panel(svg_of(scene, labels=_has_labels(directive), width=_WIDTH))
    return figures.figure_html([panel], kind="small", caption=context.caption(directive))


def read_position(directive: Directive, puzzle: Puzzle | None) -> None:
    """Raises for a slip in the board or its lists of facts. `puzzle` is the one that it names."""
    if "board" in directive.options:
        puzzle = positions.drawn_board(directive.options["board"])
    _has_labels(directive)
    if puzzle:
        positions.with_marks(puzzle, directive)
        positions.places_on(puzzle, directive, "clash")
        positions.cells_on(puzzle, directive, "inside")
        for key in ("notes", "used", "found", "supposed", "claim"):
            facts_on(puzzle, directive, key)


def _has_labels(directive: Directive) -> bool:
    return directive.word("labels", ("yes", "no")) == "yes"


def _position(context: Context, directive: Directive, named: bool = True) -> Puzzle:
    names = directive.arguments if named else ()
    if bool(names) == ("board" in directive.options):
        raise InputError("give either the name of a puzzle or a 'board'")
    if names:
        return positions.with_marks(context.puzzle(names[0])[0], directive)
    return positions.with_marks(positions.drawn_board(directive.options["board"]), directive)


def _own_example(context: Context, directive: Directive) -> Example | None:
    if "board" not in directive.options:
        if strays := [key for key in directive.options if key != "caption"]:
            raise InputError(f"'{strays[0]}' goes with a 'board' of your own")
        return None
    puzzle = _position(context, directive, named=False)
    return Example(
        puzzle, facts_on(puzzle, directive, "notes"), facts_on(puzzle, directive, "claim")
    )


def _kept(rule: Rule, example: Example | None, key: str) -> Example:
    if not example:
        raise InputError(f"the file of '{rule.id}' has no '{key}'; add one, or give a 'board' here")
    return example
