"""What an exercise can say about each mark and note, as steps that rest on its board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from attrs import evolve, field, frozen

from explainer import engine
from explainer.analysis.solving import SEARCH_BUDGET
from explainer.analysis.teaching.moments import Moment, Study
from explainer.analysis.teaching.notes import pencilled_by
from explainer.analysis.teaching.uses import SOON, has_untold_uses, uses_as_it_stands
from explainer.model import tiers
from explainer.model.area import Area
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.facts import OPEN_COUNTS, CornerNote, Fact, Mark, Relation, cells_of, is_note
from explainer.model.geometry import COMPASS, Corner, Edge
from explainer.model.moves import moves_of
from explainer.model.puzzle import Puzzle
from explainer.model.slicing import steps_behind
from explainer.model.trace import Chain, Step, Trace, marks_of
from explainer.oracle.truth import holds, states
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule

EDGE, NOTE, MISTAKE, FINISH = "edge", "note", "mistake", "finish"
CORNERS, SHADE = "corners", "shade"

# In steps: a longer way to a clash is no easier to follow than the solve itself.
_LONGEST_CLASH = 6
_CLASHES_COMPARED = 3
# In steps: where the solve gets to a mark so soon, only the basics are tried on its opposite.
_NEAR = 10
# Notes are called useful if they serve one of so many of the plainest uses.
_USES_WITH_NOTES = 6


class Lead(NamedTuple):
    """A move, with every note that it takes, and the technique that it is named after."""

    steps: Chain
    rule: str


@frozen
class Replies:
    """`notes` are given with the position. `tool` is the kind of note that the technique makes.

    `answers` finish the exercise, and `helps` are notes on the way. `against` leads from a wrong
    mark or note to a clash. These rest on the position alone. The `road` is the rest of the solve,
    of which each move may cite the marks of earlier ones; it does not reach the marks `beyond`.
    """

    goal: str
    position: Puzzle
    solution: frozenset[Edge]
    hints: tuple[Lead, ...]
    notes: tuple[Fact, ...] = ()
    tool: str = ""
    answers: Mapping[Fact, Chain] = field(factory=dict)
    helps: Mapping[Fact, Chain] = field(factory=dict)
    against: Mapping[Fact, Chain] = field(factory=dict)
    road: tuple[Chain, ...] = ()
    beyond: tuple[Mark, ...] = ()
    culprit: Mark | None = None
    takes_any_mark: bool = False
    known: Rulebook | None = None

    def open_marks(self) -> list[Mark]:
        """What the solution has on each edge that the position leaves open."""
        decided = {mark.edge for mark in self.position.marks}
        edges = (edge for edge in self.position.grid.edges() if edge not in decided)
        return [Mark(edge, edge in self.solution) for edge in edges]


def replies_to(
    moment: Moment,
    rule: Rule,
    solution: frozenset[Edge],
    *,
    goal: str = EDGE,
    known: Rulebook | None = None,
) -> Replies:
    """With the rules that the learner has come to know, other marks get their reasons too."""
    position, grid, first = moment.position, moment.position.grid, moment.uses[0]
    asked = Replies(goal, position, solution, (Lead(first, rule.id),), moment.notes)
    if moment.wrong:
        clashing = (
            (fact, chain)
            for chain in moment.uses
            for fact in chain[-1].premises
            if isinstance(fact, Mark)
        )
        return evolve(asked, goal=MISTAKE, answers=_first_of_each(clashing), culprit=moment.wrong)
    easier = list(_easier_notes(moment, rule, known)) if goal == NOTE and known else []
    given = [
        (fact, chain)
        for chain in moment.uses
        for fact in (marks_of(chain) if goal == EDGE else pencilled_by(chain[-1], grid))
        if chain is first or (_is_news(fact, position) and not _is_among(easier, fact, chain[-1]))
    ]
    on_the_way = [
        (fact, steps_behind(chain, [fact]))
        for chain in moment.uses[:_USES_WITH_NOTES]
        for step in chain
        for fact in pencilled_by(step, grid)
    ]
    notes = [fact for step in first for fact in pencilled_by(step, grid)]
    replies = evolve(
        asked,
        tool="" if not notes else CORNERS if isinstance(notes[-1], CornerNote) else SHADE,
        answers=_first_of_each([*given, *_weaker(given, position)]),
        helps=_first_of_each([*on_the_way, *_weaker(on_the_way, position)]),
        takes_any_mark=goal == EDGE and has_untold_uses(rule),
    )
    return _explained(replies, known, _leads(Study(position, known).trace)) if known else replies


def replies_to_puzzle(puzzle: Puzzle, solution: frozenset[Edge], known: Rulebook) -> Replies:
    """The known rules must be able to finish it."""
    leads = _leads(Study(puzzle, known).trace)
    return _explained(Replies(FINISH, puzzle, solution, leads), known, leads)


def within_reach(position: Puzzle, rules: Rulebook) -> frozenset[Mark]:
    solving = engine.reach(position, rules, Budget(SEARCH_BUDGET))
    with suppress(OutOfWorkError):
        solving.to(tiers.SEARCH)
    return frozenset(solving.marks())


def _explained(replies: Replies, known: Rulebook, leads: Sequence[Lead]) -> Replies:
    road = tuple(lead.steps for lead in leads)
    reached = {mark for chain in road for mark in marks_of(chain)}
    marks, basics = replies.open_marks(), known.restricted(max_tier=tiers.BASICS)
    steps = [step for chain in road for step in chain]
    clashes: dict[Fact, Chain] = {}
    for mark in marks:
        # On a whole puzzle the learner's own marks soon make a shorter way than any from the start.
        is_near = replies.goal == FINISH or 0 < len(steps_behind(steps, [mark])) <= _NEAR
        clashes[mark.flipped()] = _clash(replies, mark.flipped(), basics if is_near else known)
    clashes.update((note, _clash(replies, note, known)) for note in _wrong_notes(replies))
    # Against an answer, a clash that breaks no named rule is only the technique told backwards.
    answered = {fact.flipped() for fact in replies.answers if isinstance(fact, Mark)}
    against = {
        fact: chain
        for fact, chain in clashes.items()
        if chain and (fact not in answered or known[chain[-1].rule].only_refutes)
    }
    beyond = tuple(mark for mark in marks if mark not in reached)
    return evolve(replies, against=against, road=road, beyond=beyond, known=known)


def _leads(trace: Trace) -> tuple[Lead, ...]:
    """A trace states a note once, but a move that is told alone must make it again."""
    noting = {step.id for step in trace.steps if any(map(is_note, step.conclusions))}
    leads = []
    for move in moves_of(trace):
        for steps in filter(marks_of, (move.lead, *((step,) for step in move.follow_ups))):
            wanted = noting.union(step.id for step in steps)
            at_hand = [step for step in trace.steps if step.id in wanted]
            rule = move.technique.id if steps is move.lead else steps[0].rule
            leads.append(Lead(steps_behind(at_hand, marks_of(steps)), rule))
    return tuple(leads)


def _clash(replies: Replies, wrong: Fact, book: Rulebook) -> Chain:
    """The shortest that comes soon, if any does. One that a rule names is preferred."""
    position, notes = replies.position, replies.notes
    with suppress(OutOfWorkError):
        found = engine.refute(position, wrong, book, Budget(SOON), notes=notes, directly=True)
        short = (
            chain for chain in islice(found, _CLASHES_COMPARED) if len(chain) <= _LONGEST_CLASH
        )
        return min(short, key=lambda chain: not book[chain[-1].rule].only_refutes, default=())
    return ()


def _wrong_notes(replies: Replies) -> Iterator[Fact]:
    """Those of the technique's own kind: any shade, or an open corner near the first answer."""
    grid = replies.position.grid
    cells = grid.cells()
    notes: Iterable[Fact] = ()
    if replies.tool == SHADE:
        notes = (Relation(cell, None, same) for cell in cells for same in (True, False))
    elif replies.tool == CORNERS:
        undecided = {mark.edge for mark in replies.open_marks()}
        made = (fact for step in replies.hints[0].steps for fact in step.conclusions)
        area = Area.around([cell for fact in made for cell in cells_of(fact, grid)]).grown(1, grid)
        corners = (Corner(cell, compass) for cell in cells if cell in area for compass in COMPASS)
        notes = (
            CornerNote(corner, counts)
            for corner in corners
            if not undecided.isdisjoint(corner.sides)
            for counts in OPEN_COUNTS
        )
    return (note for note in notes if not holds(note, replies.solution))


def _first_of_each(pairs: Iterable[tuple[Fact, Chain]]) -> dict[Fact, Chain]:
    firsts: dict[Fact, Chain] = {}
    for fact, chain in pairs:
        firsts.setdefault(fact, chain)
    return firsts


def _weaker(pairs: Iterable[tuple[Fact, Chain]], position: Puzzle) -> Iterator[tuple[Fact, Chain]]:
    """What shows "exactly one" shows "at most one" too."""
    for fact, chain in pairs:
        if isinstance(fact, CornerNote):
            wider = (counts for counts in OPEN_COUNTS if set(fact.counts) < set(counts))
            notes = (CornerNote(fact.corner, counts) for counts in wider)
            yield from ((note, chain) for note in notes if _is_news(note, position))


def _easier_notes(moment: Moment, rule: Rule, known: Rulebook) -> Iterator[Step]:
    """The steps by which an easier corner technique makes a note on the board as it stands."""
    for other in known:
        if other.tier == tiers.CORNERS and other.order < rule.order:
            uses = uses_as_it_stands(other, moment.position, moment.notes, known)
            yield from (chain[0] for chain in uses if len(chain) == 1)


def _is_among(easier: Iterable[Step], fact: Fact, use: Step) -> bool:
    """If so, the use is only a side case of its technique, and is not what is being practised."""
    cited = set(use.premises)
    alike = (step for step in easier if cited.issuperset(step.premises))
    return any(states(found, fact) for step in alike for found in step.conclusions)


def _is_news(fact: Fact, position: Puzzle) -> bool:
    """A corner note is none if the marks on its own two sides say as much."""
    if not isinstance(fact, CornerNote):
        return True
    lines, crosses = (
        sum(Mark(side, line) in position.marks for side in fact.corner.sides)
        for line in (True, False)
    )
    return any(str(count) not in fact.counts for count in range(lines, 3 - crosses))
