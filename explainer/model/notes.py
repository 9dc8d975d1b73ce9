"""A writer's own part in a walkthrough. It goes by edge, so it outlives a change of rules."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import field, frozen

from explainer.model.geometry import Edge


@frozen
class Notes:
    """The edges of the `route` are decided first, in that order.

    Each of the `remarks` is told with the move that decides its edge. If `pictures` are given,
    just the moves that decide those edges are drawn.
    """

    title: str = ""
    intro: str = ""
    route: tuple[Edge, ...] = ()
    remarks: Mapping[Edge, str] = field(factory=dict, hash=False)
    pictures: tuple[Edge, ...] | None = None
