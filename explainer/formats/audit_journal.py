"""The file of audits that an interrupted run leaves, one JSON object a line."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator

from explainer.formats.audit_json import FORMAT, audit_from_json
from explainer.model.audit import Audit
from explainer.model.errors import InputError, located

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
