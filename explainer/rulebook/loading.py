"""A rule file, read and checked."""

from __future__ import annotations

import re
from pathlib import Path

from attrs import evolve

from explainer.formats.decoding import text_of
from explainer.formats.yaml_nodes import Node, parse_yaml
from explainer.model.errors import InputError, located
from explainer.model.facts import Clue, Mark, is_note
from explainer.model.geometry import Cell
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.tiers import TIERS, WHAT_IF, height
from explainer.rulebook.pictures import read_facts
from explainer.rulebook.rule import Example, Rule, Shape, Template
from explainer.rulebook.sentences import read_words
from explainer.rulebook.shapes import SHAPE_KEYS, finder_of, places_of, read_shape
from explainer.rulebook.vocabulary import witness_kinds

MAX_BYTES = 200_000
# Ahead of every shipped rule but the contradictions, so that a user's shape gets its name used.
DEFAULT_RANK = 5

_RULE_KEYS = (
    *("id", "name", "tier", "rank", "aka", "why", "spot", "routine", "lazy", "shapes"),
    *("family", "words", "name-at-crosses", "example", "near-miss", *SHAPE_KEYS),
)
_FLAGS = ("true", "false")
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")


def load_rule(path: Path) -> Rule:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise InputError(located(str(path), None, f"over {MAX_BYTES:,} bytes; split the rule"))
    except OSError as error:
        raise InputError(located(str(path), None, f"cannot be read: {error.strerror}")) from None
    return parse_rule(text_of(data, str(path)), str(path))


def parse_rule(text: str, source: str = "rule") -> Rule:
    root = parse_yaml(text, source)
    fields = root.fields(_RULE_KEYS, required=("id", "name", "tier"))
    if not _ID.fullmatch(fields["id"].text()):
        raise fields["id"].error("use up to 64 letters, digits and hyphens, as in 'my-rule'")
    shapes = _shapes(root, fields)
    conditions = (condition for shape in shapes for condition in shape.when)
    rule = Rule(
        id=fields["id"].text(),
        name=fields["name"].prose(),
        tier=fields["tier"].word(TIERS),
        shapes=shapes,
        rank=_rank(fields["rank"]) if "rank" in fields else DEFAULT_RANK,
        aka=tuple(item.prose() for item in fields["aka"].items()) if "aka" in fields else (),
        why=fields["why"].prose() if "why" in fields else "",
        spot=fields["spot"].prose() if "spot" in fields else "",
        routine=_flag(fields.get("routine")),
        lazy=_flag(fields.get("lazy")),
        example=_example(fields["example"]) if "example" in fields else None,
        near_miss=_example(fields["near-miss"]) if "near-miss" in fields else None,
        source=source,
        words=read_words(fields["words"], witness_kinds(conditions)) if "words" in fields else {},
        name_at_crosses=fields["name-at-crosses"].prose() if "name-at-crosses" in fields else "",
        family=fields["family"].prose() if "family" in fields else "",
    )
    for shape in rule.shapes:
        if shape.is_trial and height(rule.tier) < height(WHAT_IF):
            raise fields["tier"].error("a rule that supposes something belongs in tier 'what-if'")
        _check_laziness(root, rule, shape)
    return rule


def _shapes(root: Node, fields: dict[str, Node]) -> tuple[Shape, ...]:
    shared = {key: fields[key] for key in SHAPE_KEYS if key in fields}
    if "shapes" not in fields:
        return (read_shape(root, shared),)
    if not (nodes := fields["shapes"].items()):
        raise fields["shapes"].error("it is empty; list at least one shape")
    return tuple(read_shape(node, _inherited(shared, node.fields(SHAPE_KEYS))) for node in nodes)


def _inherited(shared: dict[str, Node], own: dict[str, Node]) -> dict[str, Node]:
    # The rule's sentence for the border goes with the rule's sentence, not with a shape's own.
    dropped = "say-at-border" if "say" in own else None
    return {key: node for key, node in shared.items() if key != dropped} | own


def _check_laziness(root: Node, rule: Rule, shape: Shape) -> None:
    finder = finder_of(shape)
    route = finder if finder and finder.name == "route" else None
    if rule.lazy != bool(route):
        raise root.error("'lazy: true' and the condition 'route' go together; give both or neither")
    if route:
        ends = route.arguments["route"]
        kind = "same" if route.arguments["flips"] == "even" else "opposite"
        stated = [(each.kind, each.subjects) for each in shape.then if isinstance(each, Template)]
        if stated != [(kind, ends)] or len(shape.when) > 1:
            raise root.error(f"this route can only conclude '{kind}' of its two ends; write that")


def _rank(node: Node) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", node.text()):
        raise node.error("write a whole number from 0 to 9999; lower ranks are tried first")
    return int(node.text())


def _flag(node: Node | None) -> bool:
    return node is not None and evolve(node, value=node.text().lower()).word(_FLAGS) == "true"


def _example(node: Node) -> Example:
    fields = node.fields(("board", "then", "comment"), required=("board", "then"))
    board = read_facts(fields["board"].items())
    if (grid := board.grid) is None:
        raise fields["board"].error("draw the whole board as a picture")
    then = tuple(
        fact for fact in read_facts(fields["then"].items()).facts if fact not in board.facts
    )
    if not then:
        raise fields["then"].error("it adds nothing to 'board'; list what follows")
    for fact in board.facts + then:
        if not all(place in grid for place in places_of(fact)):
            raise node.error(f"'{fact}' is off the {grid} board; move it or widen the picture")
    clues = {fact.cell: str(fact.value) for fact in board.facts if isinstance(fact, Clue)}
    rows = tuple(
        "".join(clues.get(Cell(row, col), BLANK) for col in range(1, grid.cols + 1))
        for row in range(1, grid.rows + 1)
    )
    try:
        puzzle = Puzzle(rows, tuple(fact for fact in board.facts if isinstance(fact, Mark)))
    except InputError as error:
        raise fields["board"].error(str(error)) from None
    comment = fields["comment"].prose() if "comment" in fields else ""
    return Example(puzzle, tuple(filter(is_note, board.facts)), then, comment)
