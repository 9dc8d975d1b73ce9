"""Looks for the supposition with the shortest way to a contradiction."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from attrs import define, evolve, field, frozen

from explainer.engine.agenda import Point
from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import KIND, LEFT, TO_OUTSIDE, Literal, centre_of, row_col
from explainer.engine.telling.derivation import length_of
from explainer.engine.what_if.probing import Option, Prober
from explainer.model.budget import UNLIMITED

Length = tuple[int, int]


@frozen
class Effort:
    """How to follow each supposition, and the length that is then short enough to take."""

    waves: float
    short_enough: float
    notes: bool = True
    wide: bool = False


EFFORTS = (
    Effort(UNLIMITED, 4, notes=False),
    Effort(3, 7),
    Effort(6, 10),
    Effort(UNLIMITED, 13),
    Effort(UNLIMITED, UNLIMITED, wide=True),
)
# Of the suppositions that fail, those that fail soonest are explained and compared.
_MOST_MEASURED = 10


@frozen
class _Outcome:
    """Of one supposition. It is trusted until something changes near the cells in `footprint`."""

    footprint: int
    waves: float
    wide: bool
    refuted: bool = False
    length: Length | None = None

    def answers(self, effort: Effort) -> bool:
        return self.refuted or (self.waves >= effort.waves and self.wide >= effort.wide)


class _Best(NamedTuple):
    length: Length
    option: Option
    notes: bool
    wide: bool


@define
class Refuter:
    """Remembers outcomes from one what-if to the next, but gives up only on fresh ones.

    `true_marks` can lead to no contradiction, so leaving them untried changes no step.
    """

    prober: Prober
    true_marks: Collection[Literal] = ()
    _outcomes: dict[tuple[Literal, bool], _Outcome] = field(factory=dict)
    _checked_until: int = 0

    def shortest(
        self, patterns: Sequence[Pattern], origin: Point, efforts: Sequence[Effort] = EFFORTS
    ) -> Firing | None:
        for options in self._rounds(patterns, origin):
            best: _Best | None = None
            for effort in efforts:
                best = self._improved(best, options, effort)
                # The what-if itself is one of the steps counted.
                if best and (best.length[0] - 1 <= effort.short_enough or effort is efforts[-1]):
                    if firing := self._prober(best.notes).explained(best.option, wide=best.wide):
                        return firing
                    break
        return None

    def first(self, patterns: Sequence[Pattern], origin: Point) -> Firing | None:
        """Any refutation, unexplained: enough to learn where the rules lead."""
        for options in self._rounds(patterns, origin):
            for effort in EFFORTS:
                for option, _ in self._refuted(options, effort):
                    return self.prober.refutation(option)
        return None

    def _improved(self, best: _Best | None, options: list[Option], effort: Effort) -> _Best | None:
        if best and not effort.wide:
            # A case has at least as many steps as waves.
            effort = evolve(effort, waves=min(effort.waves, best.length[0] - 2))
        # Whole-board searches are dear, so the nearest few that work will do.
        refuted = islice(self._refuted(options, effort), _MOST_MEASURED if effort.wide else None)
        unmeasured = count()
        for option, outcome in sorted(refuted, key=lambda each: each[1].waves):
            if best and not outcome.wide and outcome.waves >= best.length[0] - 1:
                break
            length = outcome.length
            if not length and next(unmeasured) < _MOST_MEASURED:
                length = self._measured(option, outcome, effort.notes)
            if length and (not best or length[0] < best.length[0]):
                best = _Best(length, option, effort.notes, outcome.wide)
        return best

    def _prober(self, notes: bool) -> Prober:
        prober = self.prober
        return prober if notes else evolve(prober, program=prober.program.without_notes)

    def _rounds(self, patterns: Sequence[Pattern], origin: Point) -> Iterator[list[Option]]:
        def distance(option: Option) -> int:
            row, col = centre_of(option.first_case[0])
            return (row - origin[0]) ** 2 + (col - origin[1]) ** 2

        everything = self.prober.options(patterns)
        options = [each for each in everything if each.first_case not in self.true_marks]
        options.sort(key=distance)
        self._forget_changed()
        remembered = bool(self._outcomes)
        yield options
        if remembered:
            self._outcomes.clear()
            yield options

    def _forget_changed(self) -> None:
        board = self.prober.board
        changed = _footprint(board, self._checked_until)
        self._checked_until = len(board.trail)
        width = _width(board)
        for _ in range(2):
            changed |= changed << 1 | changed >> 1
            changed |= changed << width | changed >> width
        kept = self._outcomes.items()
        self._outcomes = {key: outcome for key, outcome in kept if not outcome.footprint & changed}

    def _refuted(self, options: list[Option], effort: Effort) -> Iterator[tuple[Option, _Outcome]]:
        prober = self._prober(effort.notes)
        for option in options:
            outcome = self._outcomes.get((option.first_case, effort.notes))
            if not outcome or not outcome.answers(effort):
                outcome = self._followed(prober, option, effort)
            if outcome.refuted:
                yield option, outcome

    def _followed(self, prober: Prober, option: Option, effort: Effort) -> _Outcome:
        board, literal = prober.board, option.first_case
        with prober.supposing(option, literal, wide=effort.wide) as run:
            refuted = run.fail(effort.waves)
            followed = UNLIMITED if run.is_quiet else run.count
            outcome = _Outcome(_footprint(board, run.start), followed, effort.wide, refuted)
            if run.is_quiet:
                # What follows from a harmless supposition is harmless too.
                for slot, _, mask, _, _ in board.trail[run.start :]:
                    if slot & KIND <= LEFT:
                        self._outcomes[(slot, mask), effort.notes] = outcome
        self._outcomes[literal, effort.notes] = outcome
        return outcome

    def _measured(self, option: Option, outcome: _Outcome, notes: bool) -> Length | None:
        firing = self._prober(notes).explained(option, wide=outcome.wide)
        length = length_of(firing, self.prober.is_shown) if firing else None
        measured = evolve(outcome, refuted=bool(firing), length=length)
        self._outcomes[option.first_case, notes] = measured
        return length


def _width(board: Board) -> int:
    return board.grid.cols + 4


def _footprint(board: Board, since: int) -> int:
    """One bit for each cell with an edge or a corner note from this time on."""
    width, bits = _width(board), 0
    for cell in {entry[0] & ~KIND for entry in board.trail[since:] if entry[0] & KIND < TO_OUTSIDE}:
        row, col = row_col(cell)
        bits |= 1 << max(0, row * width + col)
    return bits
