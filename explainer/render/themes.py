"""What a puzzle is built round: the theme of its clues, and the idea that its key moves repeat."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from explainer.language.catalogue import messages, say
from explainer.language.grammar import counted, listed
from explainer.language.phrases import cell_words, technique_words
from explainer.model.facts import Clue
from explainer.model.geometry import Cell
from explainer.model.moves import Move
from explainer.model.plain_text import one_line
from explainer.model.puzzle import Puzzle
from explainer.model.sentence import Sentence
from explainer.model.symmetry import TURNS
from explainer.model.tiers import BASICS, LOOP
from explainer.model.trace import Step, Trace, every_step
from explainer.render.step_scenes import clash_of

# A theme takes so many clues, and one of a value or a lattice so large a share of all.
_CLUES, _NEARLY_ALL = 12, 0.85
# A group is a motif if it has so many clues, comes so often, and so makes up half of them.
_GROUP, _REPEATS = 4, 4
# An idea recurs if it is in so many key moves, and in a third of them.
_RECURRING = 3


def theme_of(puzzle: Puzzle) -> Iterator[Sentence]:
    clues = list(puzzle.clue_facts())
    if len(clues) < _CLUES:
        return
    (value, count), *others = Counter(clue.value for clue in clues).most_common()
    if count >= _NEARLY_ALL * len(clues):
        key = "theme.mostly" if others else "theme.all"
        yield say(f"{key}-lattice" if _is_lattice(puzzle, clues) else key, value=value)
        if (gloss := f"theme.of-{value}") in messages():
            yield say(gloss)
    elif groups := _motif(clues):
        values = Counter(sorted((clue.value for clue in groups[0]), reverse=True))
        parts = [counted(number, str(each), spelled=True) for each, number in values.items()]
        times, cell = counted(len(groups), "time", spelled=True), cell_words(groups[0][0].cell)
        yield say("theme.motif", clues=listed(parts), cell=cell, times=times)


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
            outlines = (_outline([turn.fact(clue) for clue in group]) for turn in TURNS)
            alike[min(outlines)].append(group)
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


def _outline(facts: Sequence[object]) -> tuple[tuple[int, int, int], ...]:
    placed = sorted((f.cell.row, f.cell.col, f.value) for f in facts if isinstance(f, Clue))
    top, left, _ = placed[0]
    return tuple((row - top, col - left, value) for row, col, value in placed)


def recurring_in(trace: Trace, keys: Sequence[Move]) -> Iterator[Sentence]:
    """The technique on clues that most key moves use, and the way in which most cases fail."""
    steps = [list(every_step(move.lead)) for move in keys]
    on_clues = ([s.rule for s in each if _reads_clues(s)] for each in steps)
    moves = Counter(rule for rules in on_clues for rule in dict.fromkeys(rules))
    for technique in trace.techniques:
        if (count := moves[technique.id]) >= max(_RECURRING, len(keys) / 3, *moves.values()):
            yield say("theme.recurring", technique=technique_words(technique), count=count)
            if why := one_line(technique.why).strip():
                yield Sentence(why)
            break
    ends = [step for each in steps for step in each if step.is_contradiction]
    count = sum(step.tier == LOOP or bool(clash_of(step).loop) for step in ends)
    if count >= max(_RECURRING, len(ends) / 2):
        yield say("theme.one-loop" if count < len(ends) else "theme.always-one-loop")


def _reads_clues(step: Step) -> bool:
    return bool(step.clues) and step.tier != BASICS and not step.cases
