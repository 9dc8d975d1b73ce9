"""What a puzzle is built round: the theme of its clues, and the idea that its key moves repeat."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from attrs import evolve

from explainer.language.catalogue import say
from explainer.language.grammar import counted
from explainer.language.phrases import cell_words, technique_words
from explainer.model.facts import Clue
from explainer.model.geometry import Cell, Edge
from explainer.model.moves import Move
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.sentence import Sentence
from explainer.model.symmetry import TURNS, Turn
from explainer.model.tiers import BASICS, LOOP
from explainer.model.trace import Step, Trace, every_step, marks_of
from explainer.render.step_scenes import clash_of

_Outline = tuple[tuple[Cell, int], ...]

# A theme takes so many clues, and one of a value or a lattice so large a share of all.
_CLUES, _NEARLY_ALL = 12, 0.85
# A group is a motif if it has so many clues, comes so often, and so makes up half of them.
_GROUP, _REPEATS = 4, 4
# An idea recurs if it is in so many key moves, and in a third of them.
_RECURRING = 3
# A band of so few of the rows or columns, with so many of the key moves, is worth naming.
_NARROW, _CROWDED = 0.4, 2 / 3
_GLOSSES = ("theme.of-0", "theme.of-1", "theme.of-2", "theme.of-3")


def theme_of(puzzle: Puzzle, moves: Sequence[Move]) -> Iterator[Sentence]:
    clues = list(puzzle.clue_facts())
    if len(clues) < _CLUES:
        return
    (value, count), *others = Counter(clue.value for clue in clues).most_common()
    if count >= _NEARLY_ALL * len(clues):
        yield say("theme.mostly" if others else "theme.all", value=value)
        if _is_lattice(puzzle, clues):
            yield say("theme.lattice", value=value)
        yield from map(say, _GLOSSES[value : value + 1])
    elif groups := _motif(clues):
        times, cell = counted(len(groups), "time", spelled=True), cell_words(groups[0][0].cell)
        yield say("theme.motif", rows=_rows(groups[0]), cell=cell, times=times)
        easy = takewhile(lambda move: not (move.key and move.lead), moves)
        lines = {mark.edge for move in easy for mark in marks_of(move.steps) if mark.line}
        if shared := _shared(groups, lines):
            yield say("theme.pieces", lines=counted(len(shared), "line", spelled=True))


def _is_lattice(puzzle: Puzzle, clues: Sequence[Clue]) -> bool:
    def kind(cell: Cell) -> tuple[int, int]:
        return cell.row % 2, cell.col % 2

    (commonest, count), *_ = Counter(kind(clue.cell) for clue in clues).most_common()
    room = sum(kind(cell) == commonest for cell in puzzle.grid.cells())
    return count >= _NEARLY_ALL * max(room, len(clues))


def _motif(clues: Sequence[Clue]) -> list[list[Clue]]:
    """The groups of clues that are all alike, whichever way up, if they are most of the clues."""
    alike = defaultdict(list)
    for group in _groups(clues):
        if _GROUP <= len(group) <= len(clues) // _REPEATS:
            alike[_upright(group)[0]].append(group)
    groups = max(alike.values(), key=lambda each: sum(map(len, each)), default=[])
    return groups if len(groups) >= _REPEATS and 2 * sum(map(len, groups)) >= len(clues) else []


def _groups(clues: Sequence[Clue]) -> Iterator[list[Clue]]:
    """Of clues that share a side."""
    left = {clue.cell: clue for clue in clues}
    for first in clues:
        group = [left.pop(first.cell)] if first.cell in left else []
        for clue in group:
            around = (cell for side in clue.cell.sides for cell in side.cells)
            group += (left.pop(cell) for cell in around if cell in left)
        yield group


def _upright(group: Sequence[Clue]) -> tuple[_Outline, Turn]:
    """One outline for all the groups that are alike, and the turn that lays this one so."""
    return min((_outline(group, turn) for turn in TURNS), key=lambda each: each[0])


def _outline(group: Sequence[Clue], turn: Turn) -> tuple[_Outline, Turn]:
    """The group when turned, and the same turn with the shift that puts its first clue at r0c0."""
    first = min(turn.place(clue.cell) for clue in group)
    turn = evolve(turn, shift=(-first.row, -first.col))
    return tuple(sorted((turn.place(clue.cell), clue.value) for clue in group)), turn


def _rows(group: Sequence[Clue]) -> str:
    """Each in quotes, from the top down."""
    values = {clue.cell: str(clue.value) for clue in group}
    rows, cols = sorted({cell.row for cell in values}), sorted({cell.col for cell in values})
    written = ("".join(values.get(Cell(row, col), BLANK) for col in cols) for row in rows)
    return f" {say('theme.over')} ".join(f'"{row}"' for row in written)


def _shared(groups: Sequence[Sequence[Clue]], lines: set[Edge]) -> set[Edge]:
    """The sides that are lines in every one of the groups, when all are laid the same way up."""
    laid = []
    for group in groups:
        _, turn = _upright(group)
        laid.append({turn.place(side) for clue in group for side in lines & {*clue.cell.sides}})
    return set.intersection(*laid)


def recurring_in(trace: Trace, keys: Sequence[Move]) -> Iterator[Sentence]:
    """Where the key moves crowd, the technique that most use, and how most of their cases fail."""
    yield from _band(trace, keys)
    steps = [list(every_step(move.lead)) for move in keys]
    users = defaultdict(list)
    for move, own in zip(keys, steps, strict=True):
        for rule in dict.fromkeys(step.rule for step in own if _reads_clues(step)):
            users[rule].append(move.number)
    least = max(_RECURRING, len(keys) / 3, *map(len, users.values()))
    for technique in trace.techniques:
        if len(numbers := users[technique.id]) >= least:
            named = technique_words(technique)
            often = counted(len(numbers), "key move", spelled=True)
            yield say("theme.recurring", technique=named, count=often, move=numbers[0])
            break
    ends = [step for each in steps for step in each if step.is_contradiction]
    count = sum(step.tier == LOOP or bool(clash_of(step).loop) for step in ends)
    if count >= max(_RECURRING, len(ends) / 2):
        yield say("theme.one-loop" if count < len(ends) else "theme.always-one-loop")


def _band(trace: Trace, keys: Sequence[Move]) -> Iterator[Sentence]:
    grid, least = trace.puzzle.grid, max(2 * _RECURRING, _CROWDED * len(keys))
    for key, size, places in (
        ("theme.rows", grid.rows, sorted(move.at.row for move in keys)),
        ("theme.columns", grid.cols, sorted(move.at.col for move in keys)),
    ):
        bands = ([at for at in places if 0 <= at - first < _NARROW * size] for first in places)
        if len(band := max(bands, key=len)) >= least and band[0] < band[-1]:
            yield say(key, first=band[0], last=band[-1])
            return


def _reads_clues(step: Step) -> bool:
    return bool(step.clues) and step.tier != BASICS and not step.cases
