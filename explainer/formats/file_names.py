"""Names for output files, made from puzzles' ids."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator

_LONGEST, _LONGEST_ENDING = 50, 80
# File systems allow 255, and a name has other parts.
_MOST_BYTES = 150
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def file_stems(ids: Iterable[str], after: str = "") -> Iterator[str]:
    """One for each id. None leaves its folder, and no two clash, even where case is ignored.

    With `after`, each stem is that, a hyphen and the id.
    """
    taken: set[str] = set()
    repeats: dict[str, int] = {}
    for text in ids:
        if after:
            stem = base = f"{after}-{_spelt(text, '_-', _LONGEST_ENDING)}"
        else:
            stem = base = _spelt(text, "_-.", _LONGEST).strip(".-") or "puzzle"
        while stem.casefold() in taken:
            repeats[base] = repeats.get(base, 1) + 1
            stem = f"{base}-{repeats[base]}"
        taken.add(stem.casefold())
        yield stem


def _spelt(text: str, punctuation: str, longest: int) -> str:
    """Words of any script stay, a symbol gets its name, and what parts them becomes a hyphen."""
    plain = unicodedata.normalize("NFC", _VARIATION_SELECTORS.sub("", text))
    spaced = "".join(char if char in punctuation else _letters(char) for char in plain)
    stem = re.sub(" +", "-", spaced if text.isascii() else spaced.strip())[:longest]
    return stem.encode()[:_MOST_BYTES].decode(errors="ignore")


def _letters(char: str) -> str:
    category = unicodedata.category(char)
    if category[0] in "LMN":
        return char
    return f" {unicodedata.name(char, '').lower()} " if category == "So" else " "
