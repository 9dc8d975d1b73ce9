"""The file of audits that an interrupted run leaves, one JSON object a line."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence

from explainer.formats.audit_json import FORMAT, audit_from_json
from explainer.model.audit import Audit
from explainer.model.errors import InputError, located
from explainer.model.puzzle import Puzzle

# The key that says how many audits of the run were still to come.
REMAINING = "remaining"
_OPENING = f'{{"format":"{FORMAT}"'.encode()


def read_journal(lines: Iterable[bytes], source: str) -> Iterator[tuple[Audit, bytes]]:
    """Each audit with its line. One that the interruption cut short is passed over."""
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            yield audit_from_json(json.loads(line)), line.rstrip() + b"\n"
        except (ValueError, RecursionError):
            if line.endswith(b"\n") or not _OPENING.startswith(line[: len(_OPENING)]):
                cause = "it is not an audit, so the run cannot be resumed from this file"
                raise InputError(located(source, number, cause)) from None


def is_interrupted(lines: Sequence[bytes], puzzles: Sequence[Puzzle], was_summed_up: bool) -> bool:
    """Whether the run that wrote these lines stopped early.

    An old journal does not say. Unless its run `was_summed_up`, it counts as interrupted if it
    holds the first of `puzzles`, and not the last.
    """
    lines = [line for line in lines if line.strip()]
    if not lines:
        return False
    try:
        last = json.loads(lines[-1])
        if REMAINING in last:
            return bool(last[REMAINING])
        if was_summed_up:
            return False
        done = {(audit.id, audit.puzzle.clues) for audit, _ in read_journal(lines, "")}
    except (ValueError, TypeError, RecursionError):
        return not lines[-1].endswith(b"\n")
    wanted = list(dict.fromkeys((puzzle.id, puzzle.clues) for puzzle in puzzles))
    return len(done) < len(wanted) and done == set(wanted[: len(done)])
