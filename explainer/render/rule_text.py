"""Rules, their checks and counter-examples as plain text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from explainer.language.catalogue import say
from explainer.language.grammar import listed
from explainer.language.phrases import Phrases
from explainer.model.facts import CONTRADICTION, UNIQUE, Blank, Clue, Fact, Mark, is_note
from explainer.model.geometry import Cell, Edge, Grid
from explainer.model.plain_text import one_line
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.symmetry import Turn
from explainer.model.trace import Step
from explainer.render.text import NEW_MARKS_KEY, WIDTH, board_text, side_by_side, steps_text
from explainer.rulebook.rule import Argument, Condition, Example, Link, Rule, Shape, Template
from explainer.rulebook.shapes import fixed_facts, places_of

if TYPE_CHECKING:
    from explainer.analysis.rule_checking import CounterExample, RuleCheck

_INDENT = "  "
_ARROW = "   =>   "


def list_text(rules: Sequence[Rule]) -> str:
    width = max(len(rule.id) for rule in rules)
    return "\n\n".join(
        "\n".join([tier, *(f"{_INDENT}{r.id:{width}}  {_name(r)}" for r in group)])
        for tier, group in groupby(rules, key=lambda rule: rule.tier)
    )


def _name(rule: Rule) -> str:
    return one_line(rule.name) + f" ({say('unique.needs-option')})" * rule.assumes_unique


def rule_text(rule: Rule, step: Step | None = None) -> str:
    """`step` is what the rule makes of its example, to be told as a walkthrough would."""
    heading = [f"{one_line(rule.name)} ({rule.id})", f"Tier: {rule.tier}"]
    heading[-1] += f" ({say('unique.needs-option')})" * rule.assumes_unique
    if rule.aka:
        heading.append(_wrapped(f"Also called: {', '.join(rule.aka)}"))
    parts = ["\n".join(heading)]
    prose = (("Why", rule.why), ("How to spot it", rule.spot))
    parts += (_wrapped(f"{label}: {text}") for label, text in prose if text)
    for number, shape in enumerate(rule.shapes, 1):
        parts.append(_section(f"Shape {number}" if rule.shapes[1:] else "Shape", _shape(shape)))
    if rule.example:
        parts.append(_section("Example", _example(rule.example, step)))
    if rule.near_miss:
        parts.append(_section("Near miss", _near_miss(rule.near_miss)))
    if any(_ARROW in part for part in parts):
        parts.append(f"{NEW_MARKS_KEY} A rule holds however it is turned or mirrored.")
    return "\n\n".join(parts)


def check_text(check: RuleCheck, id_width: int = 0) -> str:
    lines = [f"{check.rule.id:{id_width}}  {check.verdict:6}  {check.reason}"]
    if not check.passed:
        lines.append(f"{_INDENT}File: {one_line(check.rule.source)}")
    lines += (f"{_INDENT}Fault: {problem}" for problem in check.problems)
    if check.counter_example:
        lines.append(f"\n{textwrap.indent(counter_example_text(check.counter_example), _INDENT)}\n")
    return "\n".join(lines)


def counter_example_text(found: CounterExample) -> str:
    grid, broken = found.grid, found.broken
    puzzle, marks = _puzzle(grid, found.premises), _marks(found.premises)
    loop = dict.fromkeys(found.loop, True)
    stressed = [broken.edge] if isinstance(broken, Mark) else []
    loop.update({edge: edge in found.loop for edge in stressed})
    pictures = (
        f"The premises\n{board_text(puzzle, marks)}",
        f"A loop that fits them\n{board_text(puzzle, loop, new=stressed)}",
    )
    lines = [side_by_side(*pictures, gap=" " * len(_ARROW))]
    lines += _said("Also given:", filter(is_note, found.premises), grid)
    if broken != CONTRADICTION:
        lines.append(f"In this loop it is false that {Phrases(grid).fact(broken)}.")
    return "\n".join(lines)


def onto_a_board(shape: Shape) -> tuple[Turn, Grid]:
    """The shift that a shape needs if it names row or column 0, and the grid that then holds it."""
    facts = list(fixed_facts(shape))
    places = [Cell(1, 1), *(place for fact in facts for place in places_of(fact))]
    turn = Turn(shift=(1 - min(p.row for p in places), 1 - min(p.col for p in places)))
    return turn, _grid_round(map(turn.fact, facts))


def _shape(shape: Shape) -> Iterator[str]:
    then = [fact for fact in shape.then if not isinstance(fact, Template)]
    if any(isinstance(fact, Clue | Mark) for fact in (*shape.match, *then)):
        turn, board = onto_a_board(shape)
        match, drawn = list(map(turn.fact, shape.match)), list(map(turn.fact, then))
        yield _before_and_after(board, match, drawn)
        if any(turn.shift):
            yield f"(The cell drawn as {turn.place(Cell(1, 1))} is the rule's r1c1.)"
    grid = _grid_round(fixed_facts(shape))
    given = [fact for fact in shape.match if is_note(fact) or isinstance(fact, Blank)]
    yield from _said("Given:", given + [UNIQUE] * shape.unique, grid)
    yield from (_wrapped(f"When: {_condition(condition)}") for condition in shape.when)
    yield from _said("Then:", (fact for fact in then if not isinstance(fact, Mark)), grid)
    yield from (f"Then: {each}" for each in shape.then if isinstance(each, Template))
    if shape.refute:
        yield f"Suppose that {Phrases(grid).fact(shape.refute)}, and find a contradiction."
    for number, case in enumerate(shape.split, 1):
        yield f"Case {number}: suppose that {Phrases(grid).fact(case)}."
    if shape.split:
        yield "Keep what all the cases agree on."


def _condition(condition: Condition) -> str:
    return ", ".join(f"{key}: {_argument(value)}" for key, value in condition.arguments.items())


def _argument(argument: Argument) -> str:
    if not isinstance(argument, tuple):
        return str(argument)
    items = (" and ".join(map(str, i.match)) if isinstance(i, Link) else str(i) for i in argument)
    return f"[{', '.join(items)}]"


def _example(example: Example, step: Step | None) -> Iterator[str]:
    puzzle = example.puzzle
    yield _before_and_after(puzzle.grid, [*puzzle.clue_facts(), *puzzle.marks], example.then)
    yield from _said("Given:", example.notes, puzzle.grid)
    if step:
        yield steps_text([step], puzzle.grid, width=WIDTH - len(_INDENT))
    else:
        yield from _said("Then:", example.then, puzzle.grid)
    if example.comment:
        yield _wrapped(example.comment)


def _near_miss(example: Example) -> Iterator[str]:
    puzzle = example.puzzle
    yield board_text(puzzle, _marks(puzzle.marks))
    yield from _said("Given:", example.notes, puzzle.grid)
    yield from _said("Here the rule does not show that", example.then, puzzle.grid)
    if example.comment:
        yield _wrapped(example.comment)


def _before_and_after(grid: Grid, given: Sequence[Fact], then: Sequence[Fact]) -> str:
    puzzle, old, new = _puzzle(grid, given), _marks(given), _marks(then)
    before = board_text(puzzle, old)
    return side_by_side(before, board_text(puzzle, old | new, new=new), _ARROW) if new else before


def _grid_round(facts: Iterable[Fact]) -> Grid:
    """The smallest grid, from r1c1, that holds the facts."""
    places = [place for fact in facts for place in places_of(fact)]
    rows = (p.row - (isinstance(p, Edge) and p.axis == "H") for p in places)
    cols = (p.col - (isinstance(p, Edge) and p.axis == "V") for p in places)
    return Grid(max([1, *rows]), max([1, *cols]))


def _puzzle(grid: Grid, facts: Iterable[Fact]) -> Puzzle:
    clues = {fact.cell: str(fact.value) for fact in facts if isinstance(fact, Clue)}
    symbols = "".join(clues.get(cell, BLANK) for cell in grid.cells())
    return Puzzle(tuple(textwrap.wrap(symbols, grid.cols)))


def _marks(facts: Iterable[Fact]) -> dict[Edge, bool]:
    return {fact.edge: fact.line for fact in facts if isinstance(fact, Mark)}


def _said(opening: str, facts: Iterable[Fact], grid: Grid) -> Iterator[str]:
    if words := list(map(Phrases(grid).fact, facts)):
        yield _wrapped(f"{opening} {listed(words, None)}.")


def _section(title: str, parts: Iterable[str]) -> str:
    return title + "\n" + textwrap.indent("\n".join(parts), _INDENT)


def _wrapped(text: str) -> str:
    return textwrap.fill(one_line(text), WIDTH - len(_INDENT), break_on_hyphens=False)
