"""Solving makes many objects and few cycles, so collecting garbage often only costs time."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def collect_seldom() -> None:
    """For a process of our own."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For a call from someone else's, whose setting is put back."""
    usual = gc.get_threshold()
    is_eager = 0 < usual[0] < _OBJECTS_BETWEEN_COLLECTIONS
    if is_eager:
        collect_seldom()
    try:
        yield
    finally:
        if is_eager:
            gc.set_threshold(*usual)
