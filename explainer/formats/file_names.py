"""Names for output files, made from puzzles' ids."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

_LONGEST = 50


def file_stems(ids: Iterable[str]) -> Iterator[str]:
    """One for each id. None leaves its folder, and no two clash, even where case is ignored."""
    taken: set[str] = set()
    repeats: dict[str, int] = {}
    for text in ids:
        stem = base = re.sub(r"[^\w.-]+", "-", text)[:_LONGEST].strip(".-") or "puzzle"
        while stem.casefold() in taken:
            repeats[base] = repeats.get(base, 1) + 1
            stem = f"{base}-{repeats[base]}"
        taken.add(stem.casefold())
        yield stem
