"""Packages that the worker fetches only when a question first imports them.

An import cannot wait for a download. It ends the question instead, and the worker asks again.
"""

from __future__ import annotations

import gc
import json
import sys
from collections.abc import Callable, Iterable
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from explainer.browser.questions import start_answering
from explainer.collecting import collect_seldom

# Any first hint compiles the easy tiers. Done now, that is a part of the snapshot.
_WARM_UP = {"ask": "hint", "puzzle": {"clues": ["1..2", "3..3", "3..2", "3220"]}}


def started(folder: str, settings: str) -> Parts:
    """The worker's way in. It keeps a snapshot of Python's memory as this leaves it."""
    given = json.loads(settings)
    parts = Parts(start_answering(folder, json.dumps(given["lessons"])), given["parts"])
    parts.answer(json.dumps(_WARM_UP))
    gc.freeze()
    collect_seldom()
    gc.enable()
    return parts


class _NotFetched(BaseException):
    """No `except ImportError` or `except Exception` may take it for a package that is absent."""


class Parts:
    """Stands in for each module until it is `settled`: fetched, or found to be out of reach."""

    def __init__(self, answer: Callable[..., str], modules: Iterable[str]) -> None:
        self._answer, self._awaited = answer, set(modules)
        sys.meta_path.insert(0, self)

    def answer(self, question: str, **arrays: Any) -> str:
        """The `arrays` are JavaScript's typed arrays."""
        try:
            return self._answer(question, **{key: each.to_bytes() for key, each in arrays.items()})
        except _NotFetched as needed:
            return json.dumps({"needs": needed.args[0]})

    def settle(self, module: str) -> None:
        self._awaited.discard(module)
        invalidate_caches()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self._awaited else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        raise _NotFetched(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """Never reached, but a loader must have it."""
