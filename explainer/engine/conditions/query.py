"""What a condition is asked, and what it answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from attrs import define

from explainer.engine.compile.patterns import Pattern
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Witness
from explainer.model.geometry import Place
from explainer.rulebook.rule import Argument, Condition, Variable
from explainer.rulebook.shapes import fixed_places


@define
class Found:
    """`values` and the witness's evidence are keyed by the condition's own parameters.

    Edges and cells are tuples of slots. The witness is asked for only if the step is explained.
    """

    values: Mapping[str, Any]
    witness: Callable[[], Witness]
    anchor: int = 0


@define
class Query:
    board: Board
    pattern: Pattern
    condition: Condition
    anchor: int
    bound: Mapping[str, Any]

    def __getitem__(self, parameter: str) -> Argument | None:
        return self.condition.arguments.get(parameter)

    @property
    def subject(self) -> Any:
        """The value of the variable that the condition is about; None if it lists places."""
        argument = self[self.condition.name]
        return self.bound.get(argument.name) if isinstance(argument, Variable) else None

    @property
    def offsets(self) -> tuple[int, ...]:
        """The places that the condition lists, turned with the pattern."""
        return self.pattern.offsets(fixed_places(self.condition))

    def listed(self, parameter: str) -> tuple[int, ...]:
        """The same for one argument alone."""
        argument = self[parameter]
        items = argument if isinstance(argument, tuple) else ()
        return self.pattern.offsets(item for item in items if isinstance(item, Place))
