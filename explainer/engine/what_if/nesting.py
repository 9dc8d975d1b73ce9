"""What-ifs within what-ifs, for the puzzles that nothing else finishes."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import define

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.firing import Branch, Firing
from explainer.engine.state.slots import Literal, centre_of, negation
from explainer.engine.what_if.probing import Option, Prober
from explainer.engine.what_if.refuting import Pursuit, Refuter
from explainer.model.budget import UNLIMITED, OutOfWorkError

MAX_DEPTH = 40
_INNER_PURSUITS = (
    Pursuit(UNLIMITED, UNLIMITED, notes=False),
    Pursuit(4, UNLIMITED),
    Pursuit(UNLIMITED, UNLIMITED),
)


class _NoContradictionError(Exception):
    """The supposition led to a finished loop."""


@define
class Nester:
    """Once it has stumbled on a loop, it supposes only what that loop belies."""

    inner: Sequence[Pattern]
    _loop: bytes | None = None

    def refutation(self, prober: Prober, patterns: Sequence[Pattern]) -> Firing | None:
        # The first try may be of a true fact. The second cannot be, unless there are two loops.
        for _ in range(2):
            try:
                return self._refuted(prober, patterns)
            except _NoContradictionError:
                continue
        return None

    def refutation_of(
        self, prober: Prober, patterns: Sequence[Pattern], option: Option
    ) -> Firing | None:
        try:
            return self._refuted(prober, patterns, option)
        except _NoContradictionError:
            return None

    def _refuted(
        self, prober: Prober, patterns: Sequence[Pattern], option: Option | None = None
    ) -> Firing:
        board = prober.board
        if board.depth >= MAX_DEPTH:
            raise OutOfWorkError
        option = option or self._most_telling(prober, patterns)
        literal = option.first_case
        with prober.supposing(literal, wide=True) as waves:
            refuter = Refuter(prober)
            while not (contradictions := waves.first_contradictions()):
                if not board.undecided:
                    self._loop = bytes(board.values)
                    raise _NoContradictionError
                firing = refuter.shortest(self.inner, centre_of(literal[0]), _INNER_PURSUITS)
                firing = firing or self._refuted(prober, patterns)
                board.add(firing.conclusions[0], firing)
            branch = Branch(waves.supposed, prober.shortest(contradictions))
        return prober.refutation(option, [branch])

    def _most_telling(self, prober: Prober, patterns: Sequence[Pattern]) -> Option:
        """The supposition that settles the most edges, whether it is true or false."""
        board, loop = prober.board, self._loop
        options = list(prober.options(patterns))
        settled: dict[Literal, int] = {}
        for option in options:
            undecided = board.undecided
            with prober.supposing(option.first_case, wide=False) as waves:
                failed = waves.fails(UNLIMITED)
                settled[option.first_case] = undecided - (0 if failed else board.undecided)
        if loop and not board.depth:
            options = [
                each for each in options if not loop[each.first_case[0]] & each.first_case[1]
            ]
        if not options:
            raise _NoContradictionError

        def worth(option: Option) -> tuple[int, int]:
            own = settled[option.first_case]
            return own * settled.get(negation(option.first_case), 1), own

        return max(options, key=worth)
