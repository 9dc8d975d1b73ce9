"""All that the reference says of a technique that does not depend on the rest of the site."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, frozen
from markupsafe import Markup

from explainer.analysis.rule_checking import check_rule
from explainer.analysis.teaching.examples import chain_in
from explainer.analysis.teaching.foundations import foundations_of
from explainer.formats.decoding import text_of
from explainer.model.errors import InputError, located
from explainer.model.trace import Chain
from explainer.publish import figures
from explainer.publish.faults import BuildError
from explainer.publish.figures import Panel, svg_of
from explainer.publish.lessons.course import Course
from explainer.publish.technique_figures import forms_of, near_miss_html
from explainer.render import step_scenes
from explainer.render.story import beats_of, marks_in
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Example, Rule


@frozen
class Entry:
    """`forms` draw each of the rule's shapes. `bases` are the techniques that it builds on."""

    rule: Rule
    verdict: str
    reason: str
    picture: Markup
    thumbnail: Markup
    near_miss: Markup
    forms: tuple[Markup, ...]
    bases: frozenset[str]
    source: str


def learning_order(course: Course) -> list[Rule]:
    """As the lessons teach them, and then any that no lesson does."""
    taught = [rule_id for lesson in course for rule_id in lesson.techniques]
    every = course.book.assuming_unique()
    return [every[rule_id] for rule_id in dict.fromkeys([*taught, *every.ids])]


def entry_of(rule: Rule, earlier: Sequence[Rule], book: Rulebook) -> Entry:
    """A rule with no example is pictured by its first shape."""
    book = book.assuming_unique() if rule.assumes_unique else book
    forms = list(forms_of(rule, book))
    try:
        shown = next(iter(forms), None)
        if rule.example:
            if not (chain := chain_in(rule, rule.example, book)):
                raise InputError("it does not fire in its example")
            shown = rule.example, chain
        near_miss = near_miss_html(rule, rule.near_miss, book, "") if rule.near_miss else Markup()
        source = text_of(Path(rule.source).read_bytes())
    except (InputError, OSError) as error:
        raise BuildError([located(rule.source, None, str(error))]) from None
    picture, thumbnail, bases = Markup(), Markup(), frozenset[str]()
    if shown:
        example, chain = shown
        picture = figures.before_and_after(example.puzzle, example.notes, chain, example.comment)
        scene = figures.chain_scenes(example.puzzle, chain)[0][1]
        thumbnail = svg_of(step_scenes.cropped(scene, margin=0), labels=False, cell=48)
        bases = foundations_of(evolve(rule, example=example), chain, earlier, book)
    check = check_rule(rule, book, examples=False)
    drawn = tuple(_form_html(*form) for form in forms) if forms[1:] else ()
    return Entry(
        rule, check.verdict, check.reason, picture, thumbnail, near_miss, drawn, bases, source
    )


def _form_html(example: Example, chain: Chain) -> Markup:
    puzzle = example.puzzle
    scene = evolve(
        step_scenes.steps_scene(puzzle, marks_in(puzzle.marks), chain), notes=example.notes
    )
    words = figures.sentences_html(beats_of(chain, puzzle.grid))
    return figures.figure_html([Panel(svg_of(scene, width=240))], kind="move", words=words)
