"""One shape of a rule file, read and checked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from explainer.formats.yaml_nodes import Node
from explainer.model.facts import (
    UNIQUE,
    Blank,
    Clue,
    Contradiction,
    CornerNote,
    Fact,
    Mark,
    Relation,
    Unique,
)
from explainer.model.geometry import Cell, Place
from explainer.rulebook.pictures import Drawn, is_picture, read_fact, read_facts
from explainer.rulebook.rule import Condition, Link, Shape, Template, Variable
from explainer.rulebook.sentences import read_say
from explainer.rulebook.vocabulary import (
    CELLS,
    EDGES,
    MOST_SWAPPED,
    SIGNATURES,
    TWINNING,
    read_when,
)

SHAPE_KEYS = ("match", "when", "then", "refute", "split", "say", "say-at-border", "brief", "chain")

# The engine keeps a margin round the grid, and follows relations between near cells only.
MAX_COORDINATE = 10
MAX_RELATION_STEPS = 4


def read_shape(node: Node, fields: dict[str, Node]) -> Shape:
    """`fields` are the shape's own keys over those that it inherits from the rule."""
    if len({"then", "refute", "split"} & fields.keys()) != 1:
        raise node.error("give the key 'then' (or, for a what-if, one of 'refute' and 'split')")
    if "say" not in fields:
        raise node.error("the key 'say' is missing; add the sentence that explains the step")
    types: dict[str, str] = {}
    match = _match(fields["match"]) if "match" in fields else Drawn((), None)
    when = read_when(fields["when"], types) if "when" in fields else ()
    border, is_unique = fields.get("say-at-border"), UNIQUE in match.facts
    if is_unique and not any(each.name in TWINNING for each in when):
        when += _twins_in(match)
    shape = Shape(
        match=tuple(fact for fact in match.facts if fact != UNIQUE),
        when=when,
        unique=is_unique,
        then=_then(fields["then"], match, types) if "then" in fields else (),
        say=read_say(fields["say"], types),
        say_at_border=read_say(border, types) if border else None,
        refute=_supposed(fields["refute"]) if "refute" in fields else None,
        split=tuple(map(_supposed, fields["split"].items())) if "split" in fields else (),
        brief=read_say(fields["brief"], types).removesuffix(".") if "brief" in fields else "",
        chain=fields["chain"].prose() if "chain" in fields else "",
    )
    _check_uniqueness(node, shape)
    _check_anchoring(node, shape)
    _check_reach(node, shape)
    return shape


def swapped_cells(shape: Shape) -> list[Cell]:
    """Those on whose sides a fixed shape's twins may differ."""
    places = (place for each in shape.when if each.name == "twins" for place in fixed_places(each))
    return [place for place in places if isinstance(place, Cell)]


def finder_of(shape: Shape) -> Condition | None:
    return shape.when[0] if shape.when and SIGNATURES[shape.when[0].name].finder else None


def fixed_facts(shape: Shape) -> Iterator[Fact]:
    for fact in (*shape.match, *shape.then, *shape.split, shape.refute):
        if fact is not None and not isinstance(fact, Template | Contradiction):
            yield fact


def fixed_places(condition: Condition) -> list[Place]:
    lists = (argument for argument in condition.arguments.values() if isinstance(argument, tuple))
    return [item for items in lists for item in items if isinstance(item, Place)]


def links_of(condition: Condition) -> list[Link]:
    lists = (argument for argument in condition.arguments.values() if isinstance(argument, tuple))
    return [item for items in lists for item in items if isinstance(item, Link)]


def places_of(fact: Fact) -> tuple[Place, ...]:
    match fact:
        case Clue(cell, _) | Blank(cell):
            return (cell,)
        case Mark(edge, _):
            return (edge,)
        case CornerNote(corner, _):
            return (corner.cell,)
        case Relation(first, second, _):
            return (first, second) if second else (first,)
    return ()


def _match(node: Node) -> Drawn:
    drawn = read_facts(node.items())
    for fact in drawn.facts:
        if isinstance(fact, Contradiction):
            raise node.error("'contradiction' can only be concluded; move it to 'then'")
        if isinstance(fact, Mark) and fact.flipped() in drawn.facts:
            raise node.error(f"{fact.edge} is both a line and a cross; keep one")
    return drawn


def _twins_in(match: Drawn) -> tuple[Condition, ...]:
    """The loop can be moved unnoticed only between cells whose clues, if any, are known."""
    known = {fact.cell for fact in match.facts if isinstance(fact, Clue | Blank)}
    beside = {cell: {c for side in cell.sides for c in side.cells} - {cell} for cell in known}
    near = Counter(other for others in beside.values() for other in others)
    cells = tuple(sorted(cell for cell, count in near.items() if count == len(cell.sides)))
    return (Condition("twins", {"twins": cells}),) if cells else ()


def _then(node: Node, match: Drawn, types: dict[str, str]) -> tuple[Fact | Template, ...]:
    open_items = [item for item in node.items() if "$" in item.text() and not is_picture(item)]
    drawn = read_facts([item for item in node.items() if item not in open_items])
    if drawn.grid and match.grid and drawn.grid != match.grid:
        raise node.error(
            f"this picture is {drawn.grid} but 'match' is {match.grid}; make them agree"
        )
    new = [fact for fact in drawn.facts if fact not in match.facts]
    for fact in new:
        if isinstance(fact, Clue | Blank | Unique):
            what = "the clue" if isinstance(fact, Clue) else "it"
            raise node.error(f"a rule cannot conclude '{fact}'; put {what} in 'match' too")
    then = (*new, *(_template(item, types) for item in open_items))
    if not then:
        raise node.error("it adds nothing to 'match'; draw or list what follows")
    if len(then) > 1 and any(isinstance(fact, Contradiction) for fact in new):
        raise node.error("'contradiction' must stand alone; remove the other conclusions")
    return then


def _template(node: Node, types: dict[str, str]) -> Template:
    kind, *names = node.text().split()
    arity, wanted = (1, EDGES) if kind in ("line", "cross") else (2, CELLS)
    if kind not in ("line", "cross", "same", "opposite") or len(names) != arity:
        raise node.error(f"{node.text()!r} is no conclusion; write 'cross $e' or 'same $a outside'")
    for name in names:
        if name != "outside" and not (name[0] == "$" and types.get(name[1:]) == wanted):
            raise node.error(f"{name} must be {wanted} bound by a condition; bind it in 'when'")
    return Template(
        kind, tuple(None if name == "outside" else Variable(name[1:]) for name in names)
    )


def _supposed(node: Node) -> Fact:
    fact = read_fact(node)
    if not isinstance(fact, Mark | CornerNote | Relation):
        raise node.error(f"'{fact}' cannot be supposed; name an edge, a corner or a relation")
    return fact


def _check_uniqueness(node: Node, shape: Shape) -> None:
    has_blank = any(isinstance(fact, Blank) for fact in shape.match)
    if not shape.unique and (has_blank or any(each.name in TWINNING for each in shape.when)):
        raise node.error("blank cells and twins say nothing by themselves; add 'unique' to 'match'")
    if shape.unique and shape.is_trial:
        raise node.error("a what-if cannot match 'unique'; its cases use any rule that does")
    if has_blank and all(isinstance(fact, Blank) for fact in shape.match):
        raise node.error("'match' has only blank cells; add a clue, a line or a cross")
    if len(swapped_cells(shape)) > MOST_SWAPPED:
        raise node.error(f"twins may differ by up to {MOST_SWAPPED} cells; list those in 'twins'")


def _check_anchoring(node: Node, shape: Shape) -> None:
    finder = finder_of(shape)
    if shape.is_trial:
        if shape.when or not (shape.refute or len(shape.split) > 1):
            raise node.error("a what-if takes no 'when', and 'split' needs two cases or more")
    elif finder is None:
        if not shape.match:
            raise node.error("the key 'match' is missing or empty; say what the rule looks for")
    elif not fixed_places(finder) and (
        any(fixed_facts(shape)) or any(map(fixed_places, shape.when))
    ):
        raise node.error(f"'{finder.name}' names no fixed place here, so use only its variables")


def _check_reach(node: Node, shape: Shape) -> None:
    facts = list(fixed_facts(shape))
    facts += [fact for each in shape.when for link in links_of(each) for fact in link.match]
    places = [place for fact in facts for place in places_of(fact)]
    for place in places + [place for each in shape.when for place in fixed_places(each)]:
        if not (0 <= place.row <= MAX_COORDINATE and 0 <= place.col <= MAX_COORDINATE):
            raise node.error(
                f"{place} is too far out; keep rows and columns in 0..{MAX_COORDINATE}"
            )
    for fact in facts:
        if isinstance(fact, Relation) and fact.second:
            steps = abs(fact.first.row - fact.second.row) + abs(fact.first.col - fact.second.col)
            if steps > MAX_RELATION_STEPS:
                raise node.error(f"'{fact}': keep the cells within {MAX_RELATION_STEPS} steps")
