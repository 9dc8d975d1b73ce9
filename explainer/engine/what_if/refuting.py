"""Three choices among refutations: the shortest, any at all, and all that fail soonest."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from attrs import define, evolve, field, frozen

from explainer.engine.agenda import Point
from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import KIND, TO_OUTSIDE, Literal, distance, row_col
from explainer.engine.telling.derivation import effort_of, supposed_steps
from explainer.engine.what_if.probing import Option, Prober
from explainer.model.budget import UNLIMITED
from explainer.model.effort import Effort


@frozen
class Pursuit:
    """How to follow each supposition, and the length that is then short enough to take."""

    waves: float
    short_enough: float
    notes: bool = True
    wide: bool = False


PURSUITS = (
    Pursuit(UNLIMITED, 4, notes=False),
    Pursuit(3, 7),
    Pursuit(6, 10),
    Pursuit(UNLIMITED, 13),
    Pursuit(UNLIMITED, UNLIMITED, wide=True),
)
# Of the suppositions that fail, those that fail soonest are explained and compared.
_MOST_MEASURED = 10
# With searches of the whole board: how many that fail will do, and how many to try for a better.
_ENOUGH_WIDE, _MOST_TRIED_WIDE = 5, 40
# A proof seldom has fewer steps than this for each wave but the first two.
_STEPS_PER_WAVE = 3
# How many waves a supposition is followed for, and whether whole-board searches join in.
_REACHES = ((3, False), (6, False), (12, False), (UNLIMITED, False), (UNLIMITED, True))


@frozen
class _Outcome:
    """Of one supposition. It is trusted until something changes near the cells in `footprint`."""

    footprint: int
    waves: float
    wide: bool
    refuted: bool = False
    length: Effort | None = None

    def answers(self, pursuit: Pursuit) -> bool:
        return self.refuted or (self.waves >= pursuit.waves and self.wide >= pursuit.wide)


class _Best(NamedTuple):
    length: Effort
    option: Option
    notes: bool
    wide: bool


@define
class Refuter:
    """Remembers outcomes between what-ifs, but if thorough gives up only on fresh ones."""

    prober: Prober
    is_thorough: bool = True
    _outcomes: dict[tuple[Literal, bool], _Outcome] = field(factory=dict)
    _checked_until: int = 0
    _last_length: int = 0

    def shortest(self, patterns: Sequence[Pattern], origin: Point) -> Firing | None:
        # After a long what-if, the first few waves are not worth a round of their own.
        was_long = self._last_length > PURSUITS[2].short_enough
        pursuits = [each for each in PURSUITS if not (was_long and each is PURSUITS[1])]
        for options in self._rounds(patterns, origin):
            best: _Best | None = None
            for pursuit in pursuits:
                best = self._improved(best, options, pursuit)
                # The what-if itself is one of the steps counted.
                if best and best.length.steps - 1 <= pursuit.short_enough:
                    self._last_length = best.length.steps - 1
                    if firing := self._prober(best.notes).explained(best.option, wide=best.wide):
                        return firing
                    break
        return None

    def _improved(
        self, best: _Best | None, options: list[Option], pursuit: Pursuit
    ) -> _Best | None:
        if best and not pursuit.wide:
            steps = best.length.steps
            most = min(pursuit.waves, steps - 2, 2 + steps // _STEPS_PER_WAVE)
            pursuit = evolve(pursuit, waves=most)
        tried = options[:_MOST_TRIED_WIDE] if pursuit.wide and best else options
        refuted = islice(self._refuted(tried, pursuit), _ENOUGH_WIDE if pursuit.wide else None)
        unmeasured = count()
        for option, outcome in sorted(refuted, key=lambda each: each[1].waves):
            if best and not outcome.wide and outcome.waves >= best.length.steps - 1:
                break
            length = outcome.length
            if not length and next(unmeasured) < _MOST_MEASURED:
                length = self._measured(option, outcome, pursuit.notes)
            if length and (not best or length.steps < best.length.steps):
                best = _Best(length, option, pursuit.notes, outcome.wide)
        return best

    def _prober(self, notes: bool) -> Prober:
        prober = self.prober
        return prober if notes else evolve(prober, program=prober.program.without_notes)

    def _rounds(self, patterns: Sequence[Pattern], origin: Point) -> Iterator[list[Option]]:
        options = self.prober.doubtful(patterns)
        options.sort(key=lambda option: distance(origin, option.first_case[0]))
        self._forget_changed()
        remembered = bool(self._outcomes)
        yield options
        if remembered and self.is_thorough:
            self._outcomes.clear()
            yield options

    def _forget_changed(self) -> None:
        board = self.prober.board
        changed = near(board, self._checked_until)
        self._checked_until = len(board.trail)
        kept = self._outcomes.items()
        self._outcomes = {key: outcome for key, outcome in kept if not outcome.footprint & changed}

    def _refuted(
        self, options: list[Option], pursuit: Pursuit
    ) -> Iterator[tuple[Option, _Outcome]]:
        prober = self._prober(pursuit.notes)
        for option in options:
            outcome = self._outcomes.get((option.first_case, pursuit.notes))
            if not outcome or not outcome.answers(pursuit):
                outcome = self._followed(prober, option, pursuit)
            if outcome.refuted:
                yield option, outcome

    def _followed(self, prober: Prober, option: Option, pursuit: Pursuit) -> _Outcome:
        board, literal = prober.board, option.first_case
        with prober.supposing(literal, wide=pursuit.wide) as run:
            refuted = run.fails(pursuit.waves)
            followed = UNLIMITED if run.is_quiet else run.count
            outcome = _Outcome(footprint(board, run.start), followed, pursuit.wide, refuted)
            if run.is_quiet:
                # What follows from a harmless supposition is harmless too.
                for slot, _, mask, _, _ in board.trail[run.start :]:
                    self._outcomes[(slot, mask), pursuit.notes] = outcome
        self._outcomes[literal, pursuit.notes] = outcome
        return outcome

    def _measured(self, option: Option, outcome: _Outcome, notes: bool) -> Effort | None:
        firing = self._prober(notes).explained(option, wide=outcome.wide)
        length = effort_of(firing, self.prober.is_shown) if firing else None
        measured = evolve(outcome, refuted=bool(firing), length=length)
        if firing:
            # Its length now depends on the places of the proof alone.
            places = [slot for step in supposed_steps(firing) for slot, _ in step.conclusions]
            measured = evolve(measured, footprint=_bits(self.prober.board, places))
        self._outcomes[option.first_case, notes] = measured
        return length


@define
class Sweep:
    """The quickest way to learn where what-ifs lead: go round the board, take any that works."""

    _untried: dict[Pattern, list[Option]] = field(factory=dict)

    def refutation(self, prober: Prober, patterns: Sequence[Pattern]) -> Firing | None:
        """Finish the round that is under way; give up only after a whole round finds nothing."""
        untried, program = self._untried.setdefault(patterns[0], []), prober.program
        harmless: set[tuple[Literal, bool]] = set()
        has_searches = len(program.finders) > len(program.basic_finders)
        for number, wide in enumerate((False, False, True)[: 2 + has_searches]):
            if number:
                untried += prober.doubtful(patterns)
            while untried:
                slot, mask = (option := untried.pop()).first_case
                is_open = (value := prober.board.value(slot)) & mask and value & ~mask
                if is_open and _fails(prober, (slot, mask), UNLIMITED, wide, harmless):
                    return prober.refutation(option)
        return None


def soonest_refutations(prober: Prober, patterns: Sequence[Pattern]) -> tuple[int, list[Firing]]:
    """How far they had to be followed, from 0 to 4, and all that fail by then, unexplained."""
    options, harmless = prober.doubtful(patterns), set[tuple[Literal, bool]]()
    for reach, (waves, wide) in enumerate(_REACHES):
        refuted = [o for o in options if _fails(prober, o.first_case, waves, wide, harmless)]
        if refuted:
            return reach, list(map(prober.refutation, refuted))
    return len(_REACHES) - 1, []


def _fails(
    prober: Prober, literal: Literal, waves: float, wide: bool, harmless: set[tuple[Literal, bool]]
) -> bool:
    """`harmless` gathers the facts that lead to no contradiction, while the board is unchanged."""
    if (literal, wide) in harmless:
        return False
    with prober.supposing(literal, wide=wide) as run:
        refuted = run.fails(waves)
        if run.is_quiet:
            harmless.update(((each[0], each[2]), wide) for each in prober.board.trail[run.start :])
    return refuted


def _width(board: Board) -> int:
    return board.grid.cols + 4


def footprint(board: Board, since: int) -> int:
    """One bit for each cell with an edge or a corner note from this time on."""
    return _bits(board, [entry[0] for entry in board.trail[since:]])


def _bits(board: Board, slots: list[int]) -> int:
    width, bits = _width(board), 0
    for cell in {slot & ~KIND for slot in slots if slot & KIND < TO_OUTSIDE}:
        row, col = row_col(cell)
        bits |= 1 << max(0, row * width + col)
    return bits


def near(board: Board, since: int) -> int:
    """That footprint, and two cells all round it."""
    width, bits = _width(board), footprint(board, since)
    for _ in range(2):
        bits |= bits << 1 | bits >> 1
        bits |= bits << width | bits >> width
    return bits
