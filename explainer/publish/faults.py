"""A build reports all its faults at once."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.model.errors import InputError


class BuildError(InputError):
    """Each of the `faults` is one line, which names its file."""

    def __init__(self, faults: Iterable[str]) -> None:
        self.faults = tuple(dict.fromkeys(faults))
        super().__init__("; ".join(self.faults))

    def __reduce__(self) -> tuple[type[BuildError], tuple[tuple[str, ...]]]:
        return type(self), (self.faults,)
