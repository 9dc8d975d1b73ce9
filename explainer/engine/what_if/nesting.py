"""What-ifs within what-ifs, for the puzzles that nothing else finishes."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from attrs import define

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.firing import Branch, Firing
from explainer.engine.state.slots import Literal, negation
from explainer.engine.what_if.probing import Option, Prober
from explainer.model.budget import UNLIMITED, OutOfWorkError

MAX_DEPTH = 40
# Within a case, only so many suppositions are tried: those that told most outside it.
_TRIED_WITHIN = 80

# How many facts follow from each supposition. One that fails counts as all that are known.
_Sizes = dict[Literal, int]


class _NoContradictionError(Exception):
    """The supposition led to a finished loop."""


@define
class Nester:
    """Once it has stumbled on a loop, it supposes only what that loop belies."""

    inner: Sequence[Pattern]
    _true_marks: Collection[Literal] = ()

    def refutation(self, prober: Prober, patterns: Sequence[Pattern]) -> Firing | None:
        self._true_marks = self._true_marks or prober.true_marks
        sizes: _Sizes = {}
        options = list(prober.options(patterns))
        _try_each(prober, options, sizes)
        # The first try may be of a true fact. The second cannot be, unless there are two loops.
        for _ in range(2):
            if doubtful := [each for each in options if each.first_case not in self._true_marks]:
                option = _most_telling(doubtful, sizes)
                if firing := self.refutation_of(prober, patterns, option, sizes):
                    return firing
        return None

    def refutation_of(
        self,
        prober: Prober,
        patterns: Sequence[Pattern],
        option: Option,
        sizes: _Sizes | None = None,
    ) -> Firing | None:
        try:
            return self._refuted(prober, patterns, option, sizes or {})
        except _NoContradictionError:
            return None

    def _refuted(
        self, prober: Prober, patterns: Sequence[Pattern], option: Option, outer: _Sizes
    ) -> Firing:
        board, sizes, failing = prober.board, dict(outer), iter(list[Literal]())
        if board.depth >= MAX_DEPTH:
            raise OutOfWorkError
        with prober.supposing(option.first_case, wide=True) as waves:
            while not (contradictions := waves.first_contradictions()):
                firing = self._plain_refutation(prober, failing)
                if not firing:
                    options = self._promising(prober, patterns, sizes)
                    failing = iter(_try_each(prober, options, sizes))
                    firing = self._plain_refutation(prober, failing) or self._refuted(
                        prober, patterns, _most_telling(options, sizes), sizes
                    )
                board.add(firing.conclusions[0], firing)
            branch = Branch(waves.supposed, prober.shortest(contradictions))
        return prober.refutation(option, [branch])

    def _promising(
        self, prober: Prober, patterns: Sequence[Pattern], sizes: _Sizes
    ) -> list[Option]:
        options = sorted(prober.options(patterns), key=lambda each: -_worth(each, sizes))
        if not options:
            board = prober.board
            self._true_marks = {(edge, board.values[edge]) for edge in board.layout.edges}
            raise _NoContradictionError
        return options[: _TRIED_WITHIN if sizes else None]

    def _plain_refutation(self, prober: Prober, failing: Iterator[Literal]) -> Firing | None:
        """Of the next that is still open."""
        inner = {each.first_case: each for each in prober.options(self.inner)}
        found = (prober.explained(inner[each], wide=False) for each in failing if each in inner)
        return next(filter(None, found), None)


def _try_each(prober: Prober, options: list[Option], sizes: _Sizes) -> list[Literal]:
    """Notes how much each leads to. Returns those that fail, the soonest first."""
    failing = []
    for option in options:
        with prober.supposing(literal := option.first_case, wide=False) as waves:
            if fails := waves.fails(UNLIMITED):
                failing.append((waves.count, literal))
            sizes[literal] = len(prober.board.trail) - (0 if fails else waves.start)
    return [literal for _, literal in sorted(failing)]


def _worth(option: Option, sizes: _Sizes) -> int:
    """A supposition is worth most if much follows whether it is true or false."""
    return sizes.get(option.first_case, 1) * sizes.get(negation(option.first_case), 1)


def _most_telling(options: list[Option], sizes: _Sizes) -> Option:
    return max(options, key=lambda each: (_worth(each, sizes), sizes[each.first_case]))
