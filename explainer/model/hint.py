"""What a learner is told about their position: a next move, a mistake, or a verdict."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from attrs import evolve, frozen

from explainer.model.area import Area
from explainer.model.errors import InputError
from explainer.model.facts import Clue, Mark
from explainer.model.geometry import Cell, Edge
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Step, Technique

HINT, MISTAKE = "hint", "mistake"

LEVELS = (1, 2, 3)
WHERE, WHICH_TECHNIQUE, WHOLE_REASON = LEVELS

WANTS = ("lines", "crosses", "either")
LINES, CROSSES, EITHER = WANTS


@frozen
class Hint:
    """`words` holds what to say at each level, from 1; each stands alone.

    `steps` start from the clues and marks. For a hint they end in the `new_marks`. For a mistake
    they are about the `explained` mark, and end in a contradiction or in that edge's other value.

    `mistakes` are in no solution. `incompatible` marks are each in some solution, but not all in
    one. `unmet` are the clues that a closed loop misses, and `conflict` clues that cannot all
    hold. `caution` is what a learner should know of the puzzle itself.
    """

    puzzle: Puzzle
    status: str
    words: tuple[str, ...]
    at: Cell | None = None
    area: Area | None = None
    technique: Technique | None = None
    techniques: tuple[Technique, ...] = ()
    steps: tuple[Step, ...] = ()
    new_marks: tuple[Mark, ...] = ()
    mistakes: tuple[Mark, ...] = ()
    explained: Mark | None = None
    incompatible: tuple[Mark, ...] = ()
    unmet: tuple[Clue, ...] = ()
    conflict: tuple[Clue, ...] = ()
    solutions: tuple[tuple[Edge, ...], ...] = ()
    caution: str = ""

    @property
    def level(self) -> int:
        return len(self.words)

    @property
    def text(self) -> str:
        return self.words[-1]

    def at_level(self, level: int) -> Hint:
        """The hint with all that a later level would reveal taken out, so no view can leak it."""
        if level not in LEVELS:
            raise InputError(f"there is no level {level}; the levels are 1, 2 and 3")
        if level == WHOLE_REASON:
            return self
        where = Hint(
            self.puzzle, self.status, self.words[:level], self.at, self.area, caution=self.caution
        )
        if level == WHERE:
            return where
        return evolve(where, technique=self.technique, unmet=self.unmet)


@frozen
class OpenMove:
    """`steps` start from the clues and marks, and end in the `new_marks`.

    `opens` is how many further edges then fall to the basics and patterns.
    """

    technique: Technique
    at: Cell
    steps: tuple[Step, ...]
    new_marks: tuple[Mark, ...]
    opens: int


@frozen
class OpenMoves(Sequence[OpenMove]):
    """The moves of a position, easiest first. `status`, `text` and `caution` are as in a hint."""

    puzzle: Puzzle
    status: str
    text: str
    moves: tuple[OpenMove, ...] = ()
    caution: str = ""

    def __len__(self) -> int:
        return len(self.moves)

    def __getitem__(self, index: Any) -> Any:
        return self.moves[index]
