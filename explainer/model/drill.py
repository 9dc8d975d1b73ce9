"""A position to practise a technique on."""

from __future__ import annotations

from attrs import frozen

from explainer.model.facts import UNIQUE, Mark
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle
from explainer.model.slicing import renumbered
from explainer.model.trace import Chain, Technique, marks_of


@frozen
class Position:
    """A puzzle with the marks of a solve that is under way, and the lines of its solution."""

    puzzle: Puzzle
    solution: frozenset[Edge]


@frozen
class Drill:
    """`uses` are the moves that the technique makes or serves there, the plainest first."""

    technique: Technique
    puzzle: Puzzle
    solution: frozenset[Edge]
    uses: tuple[Chain, ...]

    @property
    def answers(self) -> tuple[Mark, ...]:
        return tuple(dict.fromkeys(mark for chain in self.uses for mark in marks_of(chain)))

    @property
    def steps(self) -> Chain:
        """Those of every use. A note that several take is made once."""
        alike = (renumbered([step])[0] for chain in self.uses for step in chain)
        return renumbered(dict.fromkeys(alike))

    @property
    def is_for_a_clash(self) -> bool:
        """Whether the technique only ends the what-if that makes the move."""
        return all(step.rule != self.technique.id for step in self.uses[0])

    @property
    def assumes_unique(self) -> bool:
        return any(UNIQUE in step.premises for chain in self.uses for step in chain)

    @property
    def position(self) -> Position:
        return Position(self.puzzle, self.solution)
