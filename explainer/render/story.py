"""The order of telling, which every view shares: the opening, the sentences and the ending."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import groupby

from attrs import frozen

from explainer.language.catalogue import capitalised, say
from explainer.language.grammar import counted, listed
from explainer.language.phrases import Phrases, clues_words, technique_words
from explainer.model.errors import InputError
from explainer.model.facts import Fact, Mark, is_note
from explainer.model.geometry import Edge, Grid
from explainer.model.moves import Move, moves_of
from explainer.model.plain_text import one_line
from explainer.model.sentence import Sentence, joined
from explainer.model.trace import (
    AMBIGUOUS,
    SOLVED,
    STUCK,
    UNSOLVABLE,
    Case,
    Step,
    Technique,
    Trace,
    assumptions_of,
)
from explainer.render.chains import disagreement_words
from explainer.render.history import History, Marks


class NoSuchMoveError(InputError):
    """The moves asked for lie beyond the end of one walkthrough."""


@frozen
class Beat:
    """One sentence. It `opens` a case of its step, or else tells it, after the `earlier` ones."""

    text: str
    step: Step
    depth: int = 0
    opens: Case | None = None
    earlier: tuple[Step, ...] = ()

    @property
    def steps(self) -> tuple[Step, ...]:
        """All that it tells. One that opens a case tells none."""
        return () if self.opens else (*self.earlier, self.step)

    @property
    def sentence(self) -> str:
        """The text with its spans, for a view that uses them."""
        return self.text if isinstance(self.text, Sentence) else one_line(self.step.sentence)

    @property
    def facts(self) -> tuple[Fact, ...]:
        """What it says, which leaves out the notes that its own steps pass on."""
        if self.opens:
            return self.opens.assume
        passed = {fact for step in self.steps for fact in step.premises if is_note(fact)}
        return tuple(f for step in self.steps for f in step.conclusions if f not in passed)


def beats_of(
    steps: Iterable[Step], grid: Grid, depth: int = 0, earlier: Iterable[Step] = ()
) -> Iterator[Beat]:
    """A sentence for each step. A what-if is told as its cases, and only then its verdict."""
    told = list(earlier)
    for step in steps:
        for index, case in enumerate(step.cases):
            yield Beat(supposition(step, index, grid), step, depth, case)
            yield from beats_of(case.steps, grid, depth + 1, told)
        if chains := step.is_contradiction and disagreement_words(step, told, grid):
            yield Beat(one_line(joined([step.sentence, chains], " ")), step, depth)
        else:
            yield Beat(one_line(step.text), step, depth)
        told.append(step)


def supposition(step: Step, index: int, grid: Grid, *, terse: bool = False) -> Sentence:
    """The sentence that opens one of the step's cases."""
    phrases = Phrases(grid, echo=step.sentence, terse=terse)
    facts = phrases.statement(step.cases[index].assume, result=True)
    return say("step.suppose-instead" if index else "step.suppose", facts=facts)


def marks_in(facts: Iterable[Fact]) -> dict[Edge, bool]:
    return {fact.edge: fact.line for fact in facts if isinstance(fact, Mark)}


def marks_found(steps: Iterable[Step]) -> dict[Edge, bool]:
    return marks_in(fact for step in steps for fact in step.conclusions)


def marks_words(steps: Iterable[Step]) -> str:
    found = list(marks_found(steps).values())
    kinds = [(found.count(True), "line", "lines"), (found.count(False), "cross", "crosses")]
    return " and ".join(counted(*kind) for kind in kinds if kind[0]) or say("passage.no-marks")


@frozen
class Passage:
    """A move, or a `folded` run of moves that is only summed up, and the marks around it."""

    moves: tuple[Move, ...]
    before: Marks
    after: Marks
    folded: bool = False

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for move in self.moves for step in move.steps)

    @property
    def label(self) -> str:
        return moves_label(self.moves)

    @property
    def summary(self) -> str:
        names = list(dict.fromkeys(one_line(move.title) for move in self.moves))
        return say("passage.summary", marks=marks_words(self.steps), techniques=listed(names, 5))


def moves_label(moves: Sequence[Move]) -> str:
    first, last = moves[0].number, moves[-1].number
    return say("passage.move" if first == last else "passage.moves", first=first, last=last)


def numbers_wanted(trace: Trace, every: Sequence[Move], moves: Container[int] | None) -> set[int]:
    wanted = {move.number for move in every if moves is None or move.number in moves}
    if moves is not None and not wanted:
        raise NoSuchMoveError(
            f"{trace.puzzle.id}: no such move: the walkthrough has {counted(len(every), 'move')}"
        )
    return wanted


def passages_of(
    trace: Trace, *, key_moves: bool = False, moves: Container[int] | None = None
) -> list[Passage]:
    """`moves` holds the numbers, from 1, of the moves to tell."""
    every = moves_of(trace)
    numbers = numbers_wanted(trace, every, moves)

    def run_of(move: Move) -> tuple[bool, int]:
        return move.number in numbers, move.number if move.key or not key_moves else 0

    passages, history = [], History()
    before = history.add(marks_in(trace.puzzle.marks))
    for (wanted, number), run in groupby(every, run_of):
        told = tuple(run)
        after = history.add(marks_found(step for move in told for step in move.steps))
        if wanted:
            passages.append(Passage(told, before, after, folded=not number))
        before = after
    return passages


def reaches_the_end(trace: Trace, passages: Sequence[Passage]) -> bool:
    return not passages or passages[-1].steps[-1] is trace.steps[-1]


def opening(trace: Trace, moves: Sequence[Move]) -> str:
    puzzle = trace.puzzle
    details = [str(puzzle.grid)]
    if puzzle.author:
        details.append(say("opening.author", author=one_line(puzzle.author)))
    if puzzle.marks:
        details.append(say("opening.marks", marks=counted(len(puzzle.marks), "mark")))
    said = say("opening.grid", details=joined(details, ", "))
    keys = counted(sum(move.key for move in moves), "key move")
    length = say("opening.moves", moves=counted(len(moves), "move"), keys=keys, tier=trace.tier)
    return joined([said, length if moves else "", on_uniqueness(trace)], " ")


def on_uniqueness(trace: Trace) -> str:
    """That it is assumed, or why it is not though that was asked for."""
    return say("unique.assumed") if assumptions_of(trace.steps) else one_line(trace.caution)


@frozen
class Ending:
    title: str
    sentences: tuple[str, ...]


def differences(trace: Trace) -> frozenset[Edge]:
    """The edges that are lines in one solution and not in another."""
    solutions = [frozenset(solution) for solution in trace.solutions] or [frozenset()]
    return frozenset.union(*solutions) - frozenset.intersection(*solutions)


def ending_of(trace: Trace, *, retell_clash: bool = True) -> Ending:
    said = list(_last_words(trace))
    last = trace.steps[-1] if trace.status == UNSOLVABLE and trace.steps else None
    if retell_clash and last and last.is_contradiction:
        said.append(say("ending.clash", step=one_line(last.sentence)))
    return Ending(say(f"title.{trace.status}"), tuple(said))


def _last_words(trace: Trace) -> Iterator[str]:
    grid, reason = trace.puzzle.grid, one_line(trace.reason).strip()
    if trace.status == SOLVED:
        yield say("ending.solved", lines=counted(len(trace.lines()), "line"))
        return
    # The stock reason for several solutions would only repeat the title.
    if reason and reason != say("reason.several"):
        yield capitalised(reason + "." * (reason[-1] not in ".!?"))
    elif trace.status == STUCK:
        yield say("ending.stuck", decided=f"{len(trace.position()):,}", all=f"{grid.edge_count:,}")
    if trace.status == AMBIGUOUS and (edges := sorted(differences(trace))):
        names = listed(list(map(Phrases(grid).place, edges)))
        yield say("ending.differ", count=counted(len(edges), "edge"), edges=names)
    if trace.status == UNSOLVABLE and trace.conflict:
        key = "ending.conflict-with-marks" if trace.puzzle.marks else "ending.conflict"
        yield say(key, clues=clues_words(trace.conflict))


def why_opening(trace: Trace, techniques: Sequence[Technique] = ()) -> str:
    """How the answer in a trace from `why` is reached."""
    start = say("why.clues-and-marks" if trace.puzzle.marks else "why.clues")
    names = listed([joined(['"', technique_words(each), '"']) for each in techniques], 5)
    key = "why.follows-using" if names else "why.follows"
    return say(key, start=start, steps=counted(len(trace.steps), "step"), techniques=names)
