"""Steps grouped into moves: one idea, the notes that it needs, and its routine follow-ups."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import define, frozen

from explainer.model.area import Area
from explainer.model.effort import idea_of, weight
from explainer.model.facts import cells_of
from explainer.model.geometry import Cell, Grid
from explainer.model.tiers import PATTERNS, height
from explainer.model.trace import Step, Technique, Trace

# What the eye takes in at once: follow-ups past this start a move of their own.
MOVE_SPAN = 7
MOVE_FOLLOW_UPS = 16
ROUTINE_TITLE = "Routine steps"


@frozen
class Move:
    """`lead` is the idea, after the notes that it needs. A routine move has only `follow_ups`."""

    number: int
    title: str
    technique: Technique
    at: Cell
    key: bool
    lead: tuple[Step, ...]
    follow_ups: tuple[Step, ...]

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.lead + self.follow_ups


@define
class _Group:
    lead: list[Step]
    follow_ups: list[Step]
    area: Area


def moves_of(trace: Trace) -> tuple[Move, ...]:
    """A key move is one above `patterns` or, if there is none, the first of the hardest."""
    techniques = {step.rule: step for step in trace.steps}
    known = {rule: trace.technique_of(step) for rule, step in techniques.items()}
    groups = list(_groups(trace, known))
    ideas = [_idea(group, known) for group in groups]
    keys = {index for index, idea in enumerate(ideas) if height(idea.tier) > height(PATTERNS)}
    if ideas and not keys:
        keys = {max(range(len(ideas)), key=lambda index: weight(ideas[index]))}
    return tuple(
        Move(
            number=index + 1,
            title=_title(group, idea),
            technique=idea,
            at=place_of(group.lead[-1] if group.lead else group.follow_ups[0], trace.puzzle.grid),
            key=index in keys,
            lead=tuple(group.lead),
            follow_ups=tuple(group.follow_ups),
        )
        for index, (group, idea) in enumerate(zip(groups, ideas, strict=True))
    )


def chapters_of(moves: Sequence[Move]) -> tuple[tuple[Move, ...], ...]:
    """Each key move with all that it opens. What comes before the first is the opening."""
    starts = [index for index, move in enumerate(moves) if move.key or not index]
    return tuple(tuple(moves[start:end]) for start, end in pairwise([*starts, len(moves)]))


def _groups(trace: Trace, known: dict[str, Technique]) -> Iterator[_Group]:
    grid = trace.puzzle.grid
    group: _Group | None = None
    notes: list[Step] = []
    for step in trace.steps:
        if step.is_note and step is not trace.steps[-1]:
            notes.append(step)
            continue
        cells = [cell for fact in step.conclusions for cell in cells_of(fact, grid)]
        area = Area.around(cells or [place_of(step, grid)])
        plain = not notes and not step.is_contradiction
        routine = plain and known[step.rule].routine
        if group and (_has_room(group, area) if routine else plain and _completes(group, step)):
            (group.follow_ups if routine else group.lead).append(step)
            group.area = group.area.joined(area)
            continue
        if group:
            yield group
        group = _Group([], [step], area) if routine else _Group([*notes, step], [], area)
        notes = []
    if group:
        yield group


def _completes(group: _Group, step: Step) -> bool:
    return bool(group.lead) and not group.follow_ups and is_one_pattern(group.lead[0], step)


def is_one_pattern(first: Step, second: Step) -> bool:
    """Patterns that are made of the same clues, two or more, are parts of one."""
    fewer, more = sorted((set(first.clues), set(second.clues)), key=len)
    return first.tier == second.tier == PATTERNS and len(fewer) > 1 and fewer <= more


def plainest(parts: Sequence[Step]) -> Step:
    """The part of a pattern after which the whole is named."""
    return min(parts, key=lambda step: len(step.premises))


def _has_room(group: _Group, area: Area) -> bool:
    joined = group.area.joined(area)
    in_sight = joined == group.area or max(joined.rows, joined.cols) <= MOVE_SPAN
    return in_sight and len(group.follow_ups) < MOVE_FOLLOW_UPS


def _idea(group: _Group, known: dict[str, Technique]) -> Technique:
    if not group.lead:
        return known[Counter(step.rule for step in group.follow_ups).most_common(1)[0][0]]
    if is_one_pattern(group.lead[0], group.lead[-1]):
        return known[plainest(group.lead).rule]
    return known[idea_of(group.lead, lambda step: known[step.rule]).rule]


def name_in(steps: Sequence[Step], technique: Technique) -> str:
    """What the technique is called where these steps last use it."""
    names = (step.name for step in reversed(steps) if step.rule == technique.id)
    return next(names, "") or technique.name


def _title(group: _Group, idea: Technique) -> str:
    one_idea = group.lead or all(step.rule == idea.id for step in group.follow_ups)
    return name_in(group.lead, idea) if one_idea else ROUTINE_TITLE


def place_of(step: Step, grid: Grid) -> Cell:
    if step.at:
        return grid.nearest_cell(step.at)
    cells = (cell for fact in step.conclusions + step.premises for cell in cells_of(fact, grid))
    return next(cells, Cell(1, 1))
