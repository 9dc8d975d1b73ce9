"""The order of telling, which every view shares: the opening, the sentences and the ending."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from attrs import frozen

from explainer.language.grammar import counted, listed
from explainer.language.phrases import clues_words
from explainer.model.errors import InputError
from explainer.model.facts import Fact, Mark
from explainer.model.geometry import Edge, Grid
from explainer.model.moves import Move, moves_of
from explainer.model.plain_text import one_line
from explainer.model.trace import AMBIGUOUS, SOLVED, STUCK, Case, Step, Trace
from explainer.render.history import History, Marks
from explainer.render.words import edge_words, fact_words


class NoSuchMoveError(InputError):
    """The moves asked for lie beyond the end of one walkthrough."""


@frozen
class Beat:
    """One sentence. It `opens` a case of its step, or else is the step's own."""

    text: str
    step: Step
    depth: int = 0
    opens: Case | None = None

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.opens.assume if self.opens else self.step.conclusions


def beats_of(steps: Iterable[Step], grid: Grid, depth: int = 0) -> Iterator[Beat]:
    """A what-if is told as its cases, and only then its verdict."""
    for step in steps:
        for index, case in enumerate(step.cases):
            supposed = listed([fact_words(fact, grid, step.text) for fact in case.assume])
            opening = "Suppose instead that" if index else "Suppose that"
            yield Beat(f"{opening} {supposed}.", step, depth, case)
            yield from beats_of(case.steps, grid, depth + 1)
        yield Beat(one_line(step.text), step, depth)


def marks_in(facts: Iterable[Fact]) -> dict[Edge, bool]:
    return {fact.edge: fact.line for fact in facts if isinstance(fact, Mark)}


def marks_found(steps: Iterable[Step]) -> dict[Edge, bool]:
    return marks_in(fact for step in steps for fact in step.conclusions)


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
        found = list(marks_found(self.steps).values())
        kinds = [(found.count(True), "line", "lines"), (found.count(False), "cross", "crosses")]
        marks = " and ".join(counted(*kind) for kind in kinds if kind[0]) or "No new marks"
        names = list(dict.fromkeys(one_line(move.title) for move in self.moves))
        return f"{marks} ({listed(names, 5)})."


def moves_label(moves: Sequence[Move]) -> str:
    first, last = moves[0].number, moves[-1].number
    return f"Move {first}" if first == last else f"Moves {first} to {last}"


def passages_of(
    trace: Trace, *, key_moves: bool = False, moves: range | None = None
) -> list[Passage]:
    """`moves` holds the numbers, from 1, of the moves to tell."""
    every = moves_of(trace)
    if moves is not None and not any(move.number in moves for move in every):
        raise NoSuchMoveError(
            f"{trace.puzzle.id}: no such move: the walkthrough has {counted(len(every), 'move')}"
        )

    def run_of(move: Move) -> tuple[bool, int]:
        wanted = moves is None or move.number in moves
        return wanted, move.number if move.key or not key_moves else 0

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
    author = f", set by {one_line(puzzle.author)}" if puzzle.author else ""
    marked = f", with {counted(len(puzzle.marks), 'mark')} already made" if puzzle.marks else ""
    said = f"The grid is {puzzle.grid}{author}{marked}."
    if not moves:
        return said
    keys = counted(sum(move.key for move in moves), "key move")
    length = f"The walkthrough has {counted(len(moves), 'move')}, including {keys}."
    return f"{said} {length} The hardest tier is {trace.tier}."


@frozen
class Ending:
    title: str
    sentences: tuple[str, ...]


def differences(trace: Trace) -> frozenset[Edge]:
    """The edges that are lines in one solution and not in another."""
    solutions = [frozenset(solution) for solution in trace.solutions] or [frozenset()]
    return frozenset.union(*solutions) - frozenset.intersection(*solutions)


def ending_of(trace: Trace) -> Ending:
    grid = trace.puzzle.grid
    reason = one_line(trace.reason).strip()
    said = [reason[0].upper() + reason[1:] + "." * (reason[-1] not in ".!?")] if reason else []
    if trace.status == SOLVED:
        lines = counted(len(trace.lines()), "line")
        return Ending("Solved", (f"One loop of {lines} meets every clue.",))
    if trace.status == STUCK:
        decided = f"{len(trace.position()):,} of the {grid.edge_count:,} edges are decided"
        return Ending("Stuck", tuple(said) or (f"In the position reached, {decided}.",))
    if trace.status == AMBIGUOUS:
        if differing := [edge_words(edge, grid) for edge in sorted(differences(trace))]:
            edges = counted(len(differing), "edge")
            said.append(f"Two solutions differ on {edges}: {listed(differing)}.")
        title = "More than one solution"
        return Ending(title, tuple(each for each in said if title.lower() not in each.lower()))
    if trace.conflict:
        marks = ", given the marks already made" * bool(trace.puzzle.marks)
        said.append(f"These clues cannot all hold{marks}: {clues_words(trace.conflict)}.")
    if trace.steps and trace.steps[-1].is_contradiction:
        said.append(f"The last move ends in a clash. {one_line(trace.steps[-1].text)}")
    return Ending("No solution", tuple(said))
