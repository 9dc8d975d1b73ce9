"""Looks for the supposition with the shortest way to a contradiction."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import define, evolve, field, frozen

from explainer.engine.board import Board
from explainer.engine.derivation import length_of
from explainer.engine.firing import Firing
from explainer.engine.patterns import Pattern
from explainer.engine.pool import Point
from explainer.engine.probing import UNLIMITED, Option, Prober
from explainer.engine.slots import KIND, LEFT, PAIR, Literal, centre_of, pair_of, row_col


@frozen
class Effort:
    """How far to follow each supposition, and the length that is then short enough to take."""

    waves: float
    wide: bool
    short_enough: float


EFFORTS = (
    Effort(3, False, 4),
    Effort(6, False, 7),
    Effort(12, False, 10),
    Effort(UNLIMITED, False, 10),
    Effort(UNLIMITED, True, UNLIMITED),
)


@frozen
class _Outcome:
    """Of one supposition. It is trusted until something changes near the cells in `footprint`."""

    footprint: int
    waves: float
    wide: bool
    refuted: bool = False
    length: tuple[int, int] | None = None


@define
class Refuter:
    """Remembers outcomes from one what-if to the next, but gives up only on fresh ones."""

    prober: Prober
    _outcomes: dict[Literal, _Outcome] = field(factory=dict)
    _checked_until: int = 0

    def shortest(
        self, patterns: Sequence[Pattern], origin: Point, efforts: Sequence[Effort] = EFFORTS
    ) -> Firing | None:
        for options in self._rounds(patterns, origin):
            best: tuple[tuple[int, int], Option, bool] | None = None
            for effort in efforts:
                for option in options:
                    # A case is at least as long as its waves.
                    waves = min(effort.waves, best[0][0] - 1) if best else effort.waves
                    outcome = self._outcome(
                        option, UNLIMITED if effort.wide else waves, effort.wide
                    )
                    if outcome.refuted and (not best or outcome.waves < best[0][0]):
                        length = outcome.length or self._measured(option, outcome)
                        if length and (not best or length[0] < best[0][0]):
                            best = length, option, outcome.wide
                # The what-if itself is one of the steps counted.
                if best and (best[0][0] - 1 <= effort.short_enough or effort is efforts[-1]):
                    if firing := self.prober.explained(best[1], wide=best[2]):
                        return firing
                    break
        return None

    def first(self, patterns: Sequence[Pattern], origin: Point) -> Firing | None:
        """Any refutation, unexplained: enough to learn where the rules lead."""
        for options in self._rounds(patterns, origin):
            for effort in EFFORTS:
                for option in options:
                    if self._outcome(option, effort.waves, effort.wide).refuted:
                        return self.prober.refutation(option)
        return None

    def _rounds(self, patterns: Sequence[Pattern], origin: Point) -> Iterator[list[Option]]:
        def distance(option: Option) -> int:
            row, col = centre_of(option.cases[0][0])
            return (row - origin[0]) ** 2 + (col - origin[1]) ** 2

        options = sorted(self.prober.options(patterns), key=distance)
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

    def _outcome(self, option: Option, waves: float, wide: bool) -> _Outcome:
        literal = option.cases[0]
        known = self._outcomes.get(literal)
        if known and (known.refuted or (known.waves >= waves and known.wide >= wide)):
            return known
        board = self.prober.board
        with self.prober.supposing(option, literal, wide=wide) as run:
            refuted = run.fail(waves)
            followed = UNLIMITED if run.is_quiet else run.count
            outcome = _Outcome(_footprint(board, run.start), followed, wide, refuted)
            if run.is_quiet:
                # What follows from a harmless supposition is harmless too.
                for slot, _, mask, _, _ in board.trail[run.start :]:
                    if slot & KIND <= LEFT:
                        self._outcomes[slot, mask] = outcome
        self._outcomes[literal] = outcome
        return outcome

    def _measured(self, option: Option, outcome: _Outcome) -> tuple[int, int] | None:
        firing = self.prober.explained(option, wide=outcome.wide)
        length = length_of(firing, self.prober.is_shown) if firing else None
        self._outcomes[option.cases[0]] = evolve(outcome, refuted=bool(firing), length=length)
        return length


def _width(board: Board) -> int:
    return board.grid.cols + 4


def _footprint(board: Board, since: int) -> int:
    """One bit for each cell with an edge or a note from this time on."""
    width, bits = _width(board), 0
    cells = {
        pair_of(slot)[0] if slot & KIND == PAIR else slot & ~KIND
        for slot, _, _, reason, _ in board.trail[since:]
        if reason
    }
    for cell in cells:
        row, col = row_col(cell)
        bits |= 1 << max(0, row * width + col)
    return bits
