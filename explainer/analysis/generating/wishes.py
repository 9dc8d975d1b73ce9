"""What is asked of a new puzzle."""

from __future__ import annotations

from attrs import frozen

from explainer.model.geometry import Grid
from explainer.rulebook.book import Rulebook, shipped_rules


@frozen
class Wishes:
    """See `generate`. No `rules` stands for the shipped ones, which a worker loads for itself."""

    grid: Grid
    tier: str | None = None
    max_tier: str | None = None
    only: tuple[str, ...] | None = None
    without: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    difficulty: tuple[float, float] | None = None
    symmetry: str = "none"
    rules: Rulebook | None = None

    @property
    def book(self) -> Rulebook:
        return self.rules or shipped_rules()

    @property
    def named(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.requires, *self.needs, *self.features)))

    @property
    def offered(self) -> Rulebook:
        """The rules that the solver may use. A named technique is always among `only`."""
        only = None if self.only is None else (*self.only, *self.named)
        return self.book.restricted(max_tier=self.max_tier, only=only, without=self.without)
