"""Limits on a search: work, which is the same on every machine, and a deadline if one is set."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from attrs import define

UNLIMITED = float("inf")


class OutOfBudgetError(Exception):
    """The question is left undecided."""


class OutOfTimeError(OutOfBudgetError):
    pass


class OutOfWorkError(OutOfBudgetError):
    pass


def deadline_after(seconds: float | None) -> float | None:
    return None if seconds is None else time.monotonic() + seconds


def is_past(deadline: float | None) -> bool:
    return deadline is not None and time.monotonic() >= deadline


def seconds_until(deadline: float | None) -> float | None:
    return None if deadline is None else deadline - time.monotonic()


@define
class Budget:
    """Each search has its own unit of `work`. `deadline` is a reading of `time.monotonic`."""

    work: float = UNLIMITED
    deadline: float | None = None

    def spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise OutOfWorkError
        if self.deadline is not None and time.monotonic() >= self.deadline:
            raise OutOfTimeError

    @contextmanager
    def share(self, work: float) -> Iterator[Budget]:
        """Part of this budget, for an attempt that is simply dropped if the part runs out."""
        granted = min(work, self.work)
        part = Budget(granted, self.deadline)
        with suppress(OutOfBudgetError):
            yield part
        self.work -= granted - part.work
