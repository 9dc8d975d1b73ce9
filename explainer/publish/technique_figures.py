"""A technique's example and near miss, and the loop that gives the lie to a claim."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve
from markupsafe import Markup

from explainer.analysis.sample_positions import puzzle_of
from explainer.analysis.teaching.examples import chain_in as chain_in
from explainer.model.budget import Budget, OutOfBudgetError
from explainer.model.errors import InputError
from explainer.model.facts import Fact, Mark, Relation
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Chain
from explainer.oracle.claims import CLAIM_BUDGET, loop_with
from explainer.oracle.truth import Deniable, denial
from explainer.publish import figures
from explainer.publish.figures import Panel, svg_of
from explainer.render.rule_text import onto_a_board
from explainer.render.scene import Scene
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Example, Rule, Template


def forms_of(rule: Rule, book: Rulebook) -> Iterator[tuple[Example, Chain]]:
    """The shapes that are whole as a picture, with what the engine makes of each."""
    for shape in rule.shapes:
        then = [fact for fact in shape.then if not isinstance(fact, Template)]
        if shape.match and then and not shape.when:
            turn, grid = onto_a_board(shape)
            puzzle, notes = puzzle_of((grid, tuple(map(turn.fact, shape.match))))
            example = Example(puzzle, notes, tuple(map(turn.fact, then)))
            if chain := chain_in(rule, example, book):
                yield example, chain


def picture_html(
    rule: Rule, example: Example, book: Rulebook, caption: Markup | str, *, named: bool
) -> Markup:
    if not (chain := chain_in(rule, example, book)):
        raise InputError(f"'{rule.id}' does not fire on this board")
    caption = caption or example.comment
    return figures.before_and_after(
        example.puzzle, example.notes, chain, caption, rule if named else None
    )


def near_miss_html(rule: Rule, example: Example, book: Rulebook, caption: Markup | str) -> Markup:
    """The tempting claim and, if one exists, a loop that fits the board but not the claim."""
    if chain_in(rule, example, book):
        raise InputError(f"this is no near miss: '{rule.id}' does give the claim")
    puzzle, notes = example.puzzle, example.notes
    # Both values of one edge may be claimed, but only one can be drawn.
    claims = list({_subject(f): f for f in example.then if isinstance(f, Deniable)}.values())
    loops = ((claim, counter_example(puzzle, notes, claim)) for claim in claims)
    broken, against = next((each for each in loops if each[1]), (None, None))
    first = (broken,) if broken else tuple(claims[:1])
    asked = evolve(figures.plain_scene(puzzle, notes), assumed=first, supposed=tuple(claims))
    if claims:
        labels = "Does this follow?", "No: this loop fits too"
    else:
        lines = loop_fitting(puzzle, notes)
        against = figures.loop_scene(puzzle, lines) if lines else None
        labels = "Is anything wrong?", "No: this loop fits"
    panels = [Panel(svg_of(asked, width=270), labels[0] if against else "Not by this technique")]
    panels += [Panel(svg_of(against, width=270), labels[1])] if against else []
    return figures.figure_html(panels, kind="near-miss", caption=caption or example.comment)


def loop_fitting(puzzle: Puzzle, facts: Sequence[Fact]) -> frozenset[Edge] | None:
    given = (*puzzle.clue_facts(), *puzzle.marks, *facts)
    try:
        loop = loop_with(puzzle.grid, given, Budget(CLAIM_BUDGET))
    except OutOfBudgetError:
        raise InputError("this board is too open to be checked; make it smaller") from None
    return frozenset(loop) if loop else None


def counter_example(puzzle: Puzzle, notes: Sequence[Fact], claim: Fact) -> Scene | None:
    if not isinstance(claim, Deniable):
        raise InputError(f"a claim is about an edge, a corner or a colour, not '{claim}'")
    if not (lines := loop_fitting(puzzle, (*notes, denial(claim)))):
        return None
    scene = figures.loop_scene(puzzle, lines)
    return evolve(scene, notes=(*scene.notes, *notes), used=(denial(claim),))


def _subject(fact: Deniable) -> object:
    if isinstance(fact, Relation):
        return fact.first, fact.second
    return fact.edge if isinstance(fact, Mark) else fact.corner
