"""Limits on a solve: work, which is the same on every machine, and a time limit if one is set."""

from __future__ import annotations

import time

from attrs import define


class OutOfTimeError(Exception):
    pass


class OutOfWorkError(Exception):
    pass


def deadline_after(seconds: float | None) -> float | None:
    return None if seconds is None else time.monotonic() + seconds


def seconds_until(deadline: float | None) -> float | None:
    return None if deadline is None else deadline - time.monotonic()


@define
class Budget:
    """A unit of work is about one fact added, or a few edges scanned."""

    deadline: float | None = None
    work_left: float = float("inf")

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise OutOfWorkError
        if self.deadline is not None and time.monotonic() > self.deadline:
            raise OutOfTimeError
